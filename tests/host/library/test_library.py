import csv
import io
import subprocess
import sys
from dataclasses import replace

import pytest

from ludolux.errors import UserError
from ludolux.library import Library, Result, results
from ludolux.records import read_record
from support.cli import CONFORMANCE, ludolux

GAME = read_record(CONFORMANCE / "records" / "senet-game-2.ludo")  # A wins.


def state(count, record_id="ab-1-00", **header):
    return replace(
        GAME, header={"game": "senet", "id": record_id, **header}, lines=GAME.lines[:count]
    )


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "games")


def lengths(library):
    return sorted(entry.lines for entry in library.entries().games)


def test_the_folder_is_the_option_then_the_variable_then_the_data_folder(tmp_path, monkeypatch):
    assert Library().folder.name == "games"
    monkeypatch.setenv("LUDOLUX_LIBRARY", str(tmp_path / "set"))
    assert (Library().folder.name, Library(tmp_path / "given").folder.name) == ("set", "given")


def test_an_earlier_state_never_replaces_a_later_one(library):
    library.store(state(9), 12)
    Library(library.folder).store(state(20), 11)
    assert lengths(library) == [9]


def test_a_renamed_file_is_still_the_same_game(library):
    _, path = library.store(state(5), 6)
    path.rename(path.with_name("the final.ludo"))
    assert library.store(state(6), 7)[1].name == "the final.ludo" and lengths(library) == [6]


def test_what_the_user_wrote_survives_a_take_back(library):
    _, path = library.store(state(5), 6)
    text = path.read_text().replace("date:", "place: Home\nname-a: Light\ndate:")
    text = text.replace("\n\n", "\n\n# a slow start\n").rstrip() + " # risky\n# tea\n"
    path.write_text("The final\n" + text, newline="\r\n")
    library.store(state(3), 7)
    for words in ("The final", "place: Home", "name-a: Light", "a slow start", "risky", "tea"):
        assert words in path.read_text()
    assert lengths(library) == [3]


def test_moves_that_the_user_typed_on_are_kept_as_a_game_of_their_own(library):
    _, path = library.store(state(5), 6)
    path.write_text(path.read_text() + "\n".join(GAME.lines[5:9]))
    for revision in (7, 8):
        library.store(state(6), revision)
    assert lengths(library) == [6, 9]


def test_a_file_that_the_user_broke_is_not_overwritten(library):
    _, path = library.store(state(5), 6)
    path.write_text(broken := path.read_text() + "my notes\n")
    for revision in (7, 8):
        library.store(state(revision), revision)
    assert path.read_text() == broken and lengths(library) == [8]


WRITER = """
import os, sys
from pathlib import Path
from ludolux.library import Library
from ludolux.records import read_record
record, library = read_record(sys.argv[2]), Library(Path(sys.argv[1]))
lines = record.lines
if sys.argv[3] == "die":
    os.fsync = lambda descriptor: os._exit(9)
for count in range(10, 40):
    record.header["id"], record.lines = f"ab-{count % 3}-00", lines[:count]
    library.store(record, count)
"""


def writer(library, fate):
    game = CONFORMANCE / "records" / "senet-game-2.ludo"
    return subprocess.Popen([sys.executable, "-c", WRITER, library.folder, game, fate])


def test_copies_of_the_tool_that_write_at_once_double_nothing(library):
    assert [process.wait() for process in [writer(library, "live") for _ in range(3)]] == [0] * 3
    assert lengths(library) == [37, 38, 39]


def test_a_kill_in_mid_write_leaves_the_old_record_and_no_lock(library):
    library.store(state(5), 6)
    assert writer(library, "die").wait() == 9
    assert lengths(library) == [5] and not library.entries().bad
    library.store(state(6), 7)
    assert lengths(library) == [6]


def test_a_listing_follows_changes_and_survives_a_spoilt_cache(library):
    _, path = library.store(state(5), 6)
    assert lengths(library) == [5]
    library.name_players(path, {"b": " Dark\nHorse "})
    assert library.entries().games[0].names == {"A": "", "B": "Dark Horse"}
    for junk in ("", "[]", '["1 0.1.0", {"x": 1}]', "{"):
        (library.folder / ".index.json").write_text(junk)
        assert lengths(library) == [5]


def test_only_the_folders_own_records_can_be_named(library):
    library.store(state(5), 6)
    for key in ("../games/x.ludo", ".lock", ""):
        with pytest.raises(UserError):
            library.path(key)


def test_a_real_boards_game_stays_in_play_and_a_virtual_boards_ends_with_it(library):
    other = Library(library.folder)
    library.note_in_play("ab", state(1, "ab-1-00"))
    library.note_passing("cd")
    library.note_in_play("cd", state(1, "cd-1-00"))
    games = [state(1, record_id) for record_id in ("ab-1-00", "ab-2-00", "cd-1-00")]
    assert [other.in_play(game) for game in games] == [True, False, True]
    library._passing["cd"].release()
    assert [other.in_play(game) for game in games] == [True, False, False]


def test_a_record_is_in_play_while_a_game_played_on_from_it_is(library):
    library.note_in_play("ab", state(9))
    assert library.in_play(GAME)
    library.note_in_play("ab", None)
    assert not library.in_play(GAME)


@pytest.fixture
def stocked(library):
    library.store(
        state(None, "ab-1-00", date="2026-01-05", **{"name-a": "Light", "name-b": "=1+1"}), 1
    )
    library.store(state(None, "ab-2-00", date="2026-02-05", **{"name-b": "light"}), 1)
    library.store(state(7, "ab-3-00", date="2026-03-05", **{"name-a": "Light"}), 1)
    return library


def test_results_count_finished_games_by_name(stocked):
    assert results(stocked.entries().games) == [
        Result("light", 2, 1, 0, 1),
        Result("=1+1", 1, 0, 0, 1),
    ]


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("", "321"),
        ("--finished", "21"),
        ("--unfinished", "3"),
        ("--game delhi", ""),
        ("--player =1+1", "1"),
        ("--since 2026-02-05 --until 2026-03-04", "2"),
    ],
)
def test_games_filters(stocked, options, numbers):
    result = ludolux("games", "--library", stocked.folder, "--json", *options.split())
    assert "".join(game["id"][3] for game in result.objects()) == numbers and result.status == 0


def test_a_name_is_no_formula_in_csv(stocked):
    rows = list(
        csv.DictReader(io.StringIO(ludolux("games", "--library", stocked.folder, "--csv").out))
    )
    assert (rows[2]["name-b"], rows[2]["score-a"], rows[2]["winners"]) == ("'=1+1", "5", "A")


def test_a_name_cannot_steer_the_terminal(library):
    library.folder.mkdir()
    (library.folder / "a.ludo").write_text("game: senet\nname-a: \x1b[2J[red]x\n")
    out = ludolux("games", "--library", library.folder).out
    assert "[2J[red]x" in out and "\x1b" not in out


def test_a_bad_file_is_named_and_hides_no_other(stocked):
    (stocked.folder / "bad.ludo").write_text("game: senet\nA 5\n")
    (stocked.folder / "folder.ludo").mkdir()
    for _ in range(2):
        result = ludolux("games", "--library", stocked.folder)
        assert result.status == 1 and "bad.ludo, line 2" in result.err and "3 of 3" in result.out
