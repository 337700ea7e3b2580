"""Added games in the commands, the library, the page and on phones."""

import shutil
import sys

import pytest

from ludolux.games import find
from ludolux.games.base import LaptopGame
from ludolux.library import Library
from ludolux.records import parse_record, read_record
from ludolux.story import Story
from ludolux.viewers import seat_scenes
from ludolux.viewers.phone import Phone
from ludolux_engine import installed
from support import added_games
from support.added_games import GUESS, NIM, PAIRS, UR, variant
from support.cable import Cable
from support.cli import CONFORMANCE, ludolux
from support.page import served
from support.rig import Rig
from support.table import Table

WHOLE_GAME = CONFORMANCE / "ur-game.ludo"
MIDDLE = "game: ur\nposition: 2,5,13/7 A\nA 2\n"


@pytest.fixture(autouse=True)
def games(install):
    install(ur=UR, nim=NIM, pairs=PAIRS, guess=GUESS)


@pytest.fixture
def record(tmp_path):
    def written(text):
        (tmp_path / "a.ludo").write_text(text)
        return tmp_path / "a.ludo"

    return written


def test_moves_and_hint(record):
    file = record(MIDDLE)
    moves = ludolux("moves", "--json", file).objects()[0]["moves"]
    assert moves == ["A 2 2-4", "A 2 5-7", "A 2 13-off"]
    assert ludolux("hint", "--json", record("game: nim\nA 1\n")).objects()[0]["move"] == "B 1"


def test_analysis_finds_the_move_that_lost_a_won_game(record):
    found = ludolux("analyse", record("game: nim\nA 2\nB 1\nA 1\nB 2\nA 1\nB 3\n")).out
    assert "A 3 was better by 100.0" in found
    assert "Cyan's moves gave up 0.0" in found


def test_a_game_of_three_with_lines_of_two_choices_is_analysed(record):
    lines = "A 9 0\nB 8 1\nC 6 5\nA 2 3\n"
    assert "A 2 7 was better" in ludolux("analyse", record(f"game: pairs\n{lines}")).out


@pytest.mark.parametrize("game", ["nim", "ur"])
def test_level_3_beats_random_play(game):
    row = ludolux("match", game, "hard", "random", "--games", 10, "--jobs", 1, "--json").objects()
    assert row[0]["result"]["value"] >= 80


def test_a_move_is_told_and_drawn_in_the_terminal(record):
    shown = ludolux("replay", "--terminal", record(MIDDLE[:-1] + " 5-7\n")).out
    assert "Orange threw 2 and played 5-7, taking a piece." in shown
    assert "  .    .    O  * * *" in shown


@pytest.mark.parametrize("kind", ["gif", "png", "svg"])
def test_it_is_exported(record, kind):
    file = record(MIDDLE[:-1] + " 5-7\n")
    assert ludolux("export", file, file.with_suffix(f".{kind}"), "--width", 200).status == 0
    assert file.with_suffix(f".{kind}").stat().st_size > 1000


def test_it_counts_in_the_standings(record, tmp_path):
    record("name-a: Light\nname-b: Dark\n" + WHOLE_GAME.read_text())
    rows = ludolux("stats", "--library", tmp_path, "--game", "ur").out
    assert rows.index("Dark") < rows.index("Light")


def test_the_page_lists_replays_and_explains_it(tmp_path):
    shutil.copy(WHOLE_GAME, tmp_path / "a.ludo")
    with served(tmp_path) as page:
        assert page.get("/api/setup")["games"][-1]["title"] == "The Royal Game of Ur"
        assert page.get("/api/games")["games"][0]["standing"].startswith("Cyan wins")
        assert page.get("/api/games/a.ludo/moves/3")["told"] == "Orange threw 3 and played 1-4."
        assert "rosette" in page.get("/api/rules/ur")["chapters"][0]["paragraphs"][-1]
        assert page.fetch("/api/covers/ur")[0] == 200


@pytest.mark.parametrize("build", ["starter", "senet-keys", "table"])
def test_the_pages_offers_play_a_whole_game_that_is_saved(tmp_path, build):
    table = Table(tmp_path, build)
    table.play_on(parse_record("game: ur\nposition: 11,13/12,14 A\n", "a"))
    while not (now := table.until(lambda now: now.playing)).moment.game.winners():
        table.pause(0.7)
        advice = table.now().advice
        table.do((advice.usual or advice.choices[-1]).commands)
    assert table.until(lambda now: "wins!" in now.advice.headline)
    assert read_record(now.snapshot.path).game().winners()


def test_a_phone_plays_by_touching_the_piece_and_then_its_goal(tmp_path):
    table, phone = Table(tmp_path, "starter"), Phone(0)
    table.play_on(parse_record(MIDDLE, "a"))
    now, centres = table.until(lambda now: now.playing), {}
    for square in (10, 12):
        centres[square] = next(
            cell for cell, at in now.surface.centres.items() if at == (80 + square % 10 * 100, 180)
        )
        choices = phone.options(now).choices
        index = next(at for at, one in enumerate(choices) if centres[square] in one.cells)
        line = phone.choose(now, phone.ticket, index)
    assert line == "A 2 5-7"


def test_a_secret_draw_shows_only_on_its_own_phone(tmp_path):
    table = Table(tmp_path, "starter")
    table.do(["new guess person person", "ok"], "Cyan to play")
    now = table.now()
    assert "An empty board." in seat_scenes.public(now)["game"]["scene"]["picture"]
    hands = [seat_scenes.own(now, Phone(seat))["hand"] for seat in (0, 1)]
    assert len(hands[0]) > len(hands[1])


def test_a_draw_is_told_only_once_the_game_has_left_the_board():
    record = parse_record("game: guess\nA 3\nB 1\n", "a")
    notes = [Story(record, on_board=in_play).at(0).notes for in_play in (True, False)]
    assert notes == [[], ["Orange drew 3."]]


def test_a_record_of_a_game_that_has_gone_names_it_and_is_kept(record, tmp_path, install):
    file = record(MIDDLE)
    assert len(ludolux("games", "--library", tmp_path, "--json").objects()) == 1
    added_games.uninstall_all()
    listed = ludolux("games", "--library", tmp_path)
    assert "unknown game 'ur': install its package" in listed.out + listed.err
    assert file.read_text() == MIDDLE
    install(ur=UR)
    assert ludolux("games", "--library", tmp_path, "--json").objects()[0]["game"] == "ur"


def listed_with(install, folder, body):
    """What the library says once Nim, as the game `odd`, has been rewritten with these lines."""
    added_games.uninstall_all()
    if body is not None:
        variant(install, body)
    result = ludolux("games", "--library", folder)
    return " ".join((result.out + result.err).split())


def test_the_library_follows_a_game_as_its_author_changes_it(record, tmp_path, install):
    record("game: odd\nA 3\n")
    for body, said in [
        ("import numpty", "No module named 'numpty'"),
        ("import humpty_dumpty", "No module named 'humpty_dumpty'"),
        (None, "unknown game 'odd'"),
        ("def score(self, seat): return 7", "Orange 7, Cyan 7"),
        ("def score(self, seat): return 88", "Orange 88, Cyan 88"),
    ]:
        assert said in listed_with(install, tmp_path, body)


def test_a_fault_in_one_games_rules_hides_no_other_record(record, tmp_path, install):
    record("game: odd\nA 3\n")
    (tmp_path / "b.ludo").write_text("game: senet\nA 1 9-10\n")
    said = listed_with(install, tmp_path, "def apply(self, action): raise KeyError(action)")
    assert "1 of 1 games" in said
    assert "a.ludo: the game 'odd' has a fault: KeyError: 3" in said


def test_a_command_that_meets_a_fault_in_the_rules_names_the_game_and_the_line(record, install):
    variant(install, "def apply(self, action): raise KeyError(action)")
    result = ludolux("check", record("game: odd\nA 3\n"))
    assert result.status == 1
    assert "the game 'odd' has a fault: KeyError: 3" in result.err
    assert "odd.py, line" in result.err


def test_a_game_with_no_scores_shows_none(record, tmp_path):
    file = record("game: nim\nname-a: Al\nname-b: Bo\nA 3\nB 3\nA 1\nB 3\n")
    assert ludolux("check", file).out.endswith("nim, won by B\n")
    assert "Al, Bo " in ludolux("games", "--library", tmp_path).out
    assert "a turn" not in ludolux("stats", "--library", tmp_path).out
    assert "Cyan: Bo\n" in ludolux("replay", "--terminal", file).out
    assert ludolux("export", file, tmp_path / "a.svg").status == 0
    assert ">1<" not in (tmp_path / "a.svg").read_text()
    with served(tmp_path) as page:
        assert page.get("/api/games")["games"][0]["players"][1] == ["Bo", None, True]
        assert page.get("/api/games/a.ludo/moves/4")["players"][1]["score"] is None


def test_a_square_has_one_name_on_the_keys_and_in_the_pictures_description(tmp_path):
    table = Table(tmp_path, "senet-keys")
    table.play_on(parse_record(MIDDLE, "a"))
    now = table.until(lambda now: now.playing)
    assert "Cyan on 7." in seat_scenes.public(now)["game"]["scene"]["picture"]
    assert set(now.surface.labels.values()) == {str(place) for place in range(15)}


def test_a_board_keeps_a_game_that_the_laptop_lacks_until_it_is_installed(tmp_path, install):
    rig = Rig("starter", header={"game": "ur"}, lines=["A 2 0-2"])
    rig.power_on()
    rig.menu(game="senet")
    added_games.uninstall_all()
    cable = Cable(rig, Library(tmp_path))
    cable.settle()
    assert "unknown game 'ur'" in cable.mirror.warnings["archive"]
    install(ur=UR)
    Cable(rig, Library(tmp_path)).settle()
    assert [read_record(file).lines for file in tmp_path.glob("*-ur-*")] == [["A 2 0-2"]]


BROKEN = {
    "import numpty": "ModuleNotFoundError: No module named 'numpty'",
    "raise SystemExit(3)": "SystemExit: 3",
    "def": "SyntaxError",
    "Game = 7": "subclass of ludolux_engine.grid.GridGame",
    "from ludolux_nim import Nim as Game": 'name = "broken"',
}


@pytest.fixture(params=BROKEN)
def broken(request, install, monkeypatch):
    (install.folder / "broken.py").write_text(request.param)
    monkeypatch.delitem(sys.modules, "broken", raising=False)
    install(broken="broken:Game", nim=NIM)
    return BROKEN[request.param]


def test_a_package_that_fails_is_named_with_the_cause(broken, record):
    result = ludolux("check", record("game: broken\n"))
    assert "'broken' (broken:Game) can't be loaded" in result.out + result.err
    assert broken in result.out + result.err


@pytest.mark.parametrize("broken", ["import numpty"], indirect=True)
def test_a_package_that_fails_stops_nothing_else(broken, tmp_path):
    with served(tmp_path, "starter") as page:
        assert "broken" not in [game["name"] for game in page.get("/api/setup")["games"]]
        page.do(["menu", "menu", "peek", "peek"], "Game: ")
        page.do(["back", "new nim"], "choose a move")


def test_an_entry_point_with_a_bad_or_a_taken_name_is_named_and_left_out(install):
    install(**{"senet": NIM, "Two Words": NIM})
    assert [fault.split("'")[1] for fault in installed.ignored] == ["Two Words", "senet"]
    assert find("senet").title == "Senet"


def test_a_misspelt_hook_of_our_own_games_is_refused_even_without_override():
    with pytest.raises(TypeError, match="Careless.pictur is not one of LaptopGame's hooks"):

        class Careless(LaptopGame):
            def pictur(self, step): ...
