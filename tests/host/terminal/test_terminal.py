"""The terminal: its drawings, the replay and the mirror."""

import io
import subprocess
import sys

import pytest
from rich.console import Console
from rich.text import Text

from ludolux.boards import load_board
from ludolux.library import Library
from ludolux.live.real_board import on_port
from ludolux.records import parse_record, read_record
from ludolux.session.link import Link
from ludolux.story import Story
from ludolux.terminal import replay, window
from ludolux.terminal.frame import frame
from ludolux_firmware.config.settings import SETTINGS_FILE
from support.cli import CONFORMANCE, ludolux
from support.page import PATIENCE_S, Running, mirroring
from support.socket_board import BoardOnSocket

SHORT = "game: senet\nname-a: [red]N\x1b[2J\nA 1 9-10 # [b]good\nA 3 10-13\nB 2 8-10\n"


@pytest.fixture
def short(tmp_path):
    (tmp_path / "short.ludo").write_text(SHORT)
    return tmp_path / "short.ludo"


def drawn(text):
    story = Story(parse_record(text, "-"))
    return [line.rstrip() for line in frame(story, story.at(story.length)).plain.split("\n")]


def test_senet_reads_without_colour():
    assert drawn("game: senet\nposition: A........./B........./.......B.. A")[:6] == [
        "1    2    3    4    5    6    7    8    9    10",
        "  O    .    .    .    .    .    .    .    .    .   >",
        "20   19   18   17   16   15   14   13   12   11",
        "  .    .    .    .    .   -o-   .    .    .    C   <",
        "21   22   23   24   25   26   27   28   29   30",
        "  .    .    .    .    .   ooo  ~~~   C   Y Y   .   >",
    ]


def test_delhi_shows_a_snake_a_joker_a_tunnel_and_a_basket():
    lines = drawn(
        "game: delhi\nseats: 2\nlayout: ..Bv./R>..O/....\n"
        "A draw Rs Js Rc Rc Rh\nB draw Bs Bs Bs Bs Bs\nA lay a2 Js Rs"
    )
    assert lines[:6] == [
        "      a     b     c     d",
        " 1    ·     ·     B     ·",
        "            ┆     ┃",
        " 2    R━━━━━═━━━━━━━━━ (_)",
        "            ┆     │",
        " 3    ·     ·     v     ·",
    ]
    assert "> A Orange    3   Rc Rc Rh" in lines


def test_off_a_terminal_every_move_is_printed_and_names_stay_text(short):
    result = ludolux("replay", short, "--terminal")
    assert [line for line in result.out.split("\n") if line.startswith("Senet")] == [
        f"Senet, move {move} of 3" for move in range(4)
    ]
    assert "[red]N\ufffd[2J threw 1 and swapped 9 with 10.\n" in result.out
    assert "another throw.\n“[b]good”" in result.out
    assert "\x1b" not in result.out


def test_on_a_terminal_the_keys_step_and_stop_at_the_ends(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    story, shown = Story(parse_record(SHORT, "-")), []
    keys = iter(["\x1b[D", "\x1b[C", " ", "\xe0K", "e", "n", "x", "s", "\x1b[C\x1b[C", "q"])
    monkeypatch.setattr("sys.stdin", Terminal())
    monkeypatch.setattr("sys.stdout", Terminal())
    monkeypatch.setattr("typer.getchar", lambda: next(keys))
    monkeypatch.setattr(replay, "frame", lambda _, moment: shown.append(moment.number) or "")
    replay.replay(story)
    assert shown == [0, 0, 1, 2, 1, 3, 3, 3, 0, 2]


@pytest.mark.parametrize(("height", "note"), [(4, ""), (3, "make this window 4 lines tall")])
def test_a_screen_breaks_between_words_and_says_if_it_is_too_tall(monkeypatch, height, note):
    monkeypatch.setattr(window, "out", Console(force_terminal=True, width=12, height=height))
    lines = window.fitted(Text("  A\nChoose a snake")).plain.split("\n")
    assert [line.rstrip() for line in lines[:3]] == ["  A", "Choose a", "snake"]
    assert lines[3:] == [f"To see it all, {note}."] * bool(note)


def test_on_board_shows_each_move_and_leaves_the_boards_own_game(short, tmp_path, monkeypatch):
    own = read_record(CONFORMANCE / "records" / "senet-typed.ludo")
    library, pictures, watch = Library(tmp_path / "games"), [], Link.watch

    def watch_and_look(link, record, count):
        yield from watch(link, record, count)
        canvas = board.sim.rp2.colours()
        pictures.append(sum(any(canvas[cell]) for cell in (8, 17)))  # Squares 9 and 13.

    with BoardOnSocket(load_board("senet-keys").data, seed=1) as board:
        with mirroring(on_port(board.url, library)) as link:
            link.catch_up().play_on(own)
        before = dict(board.sim.storage.files)
        monkeypatch.setattr(Link, "watch", watch_and_look)
        result = ludolux("replay", short, "--on-board", "--port", board.url, "--seconds", 0.05)
        with mirroring(on_port(board.url, library)) as link:
            link.wait(lambda now: now.prompt[:1] == ("play",))
        told = {SETTINGS_FILE: b""}  # Either laptop may have said by now that it has the games.
        assert board.sim.storage.files | told == before | told
    assert result.status == 0
    assert "   3  Cyan threw 2 and moved 8 to 10." in result.out
    assert (pictures[0], pictures[-1]) == (1, 2)


def test_only_one_way_to_replay_at_a_time(short):
    assert ludolux("replay", short, "--terminal", "--on-board").status == 2


def test_senet_is_played_by_typing_what_the_mirror_says(tmp_path):
    with Running("play", "--board", "senet-box", "--terminal", "--library", tmp_path) as play:
        for headline in ("Set up the pieces", "Orange to throw", "choose a move", "make it final"):
            play.expect(headline)
            play.type(play.expect("type: ").partition("type: ")[2].strip())
        play.expect("choose a move")
        play.type("move 1 99")
        play.expect("no cell '99'")
        play.type("help")
        play.expect("tidy")
        assert play.interrupt() == 130
    (saved,) = tmp_path.glob("*.ludo")
    assert any("-" in line for line in read_record(saved).lines)


def test_delhi_shows_the_movers_rack_and_no_other_hand(tmp_path):
    with Running("play", "--virtual", "--terminal", "--library", tmp_path) as play:
        play.type("new delhi person hard, ok")
        rack = play.expect("Orange's rack: ").split()[2:]
        play.type("hold back, ok")
        play.expect("Orange gave the hand back")
        play.expect("Orange: choose a snake")
        play.interrupt()
    (saved,) = tmp_path.glob("*.ludo")
    assert sorted(rack) == sorted(read_record(saved).lines[0].split()[2:])
    assert not [line for line in play.lines if "Cyan's rack" in line or " drew " in line]


def typed(folder, text, *options):
    """A whole run with this as its input."""
    command = [sys.executable, "-m", "ludolux", "play", "--terminal", "--library", folder, *options]
    done = subprocess.run(
        command,
        input=text,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        timeout=PATIENCE_S,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return done.stdout + done.stderr


def test_hint_rules_help_and_quit(tmp_path):
    said = typed(
        tmp_path, "hint\nok\nhint\nrules\nhelp\nquit\nnew senet\n", "--board", "senet-keys"
    )
    (saved,) = tmp_path.glob("*.ludo")
    hint = ludolux("hint", "--json", saved).objects()[0]["move"]
    assert "no move to hint at yet. Throw first" in said
    assert f"To do so: play {hint}\n" in said
    assert "How to play Senet" in said
    assert "Three in a row are a blockade" in said
    assert all(f"\n{word}" in said for word in ("hint  ", "rules [GAME]", "quit  ", "tidy  "))
    assert "to throw" not in said.partition("quit  ")[2]


def test_with_two_people_a_hand_is_printed_only_when_asked_for(tmp_path):
    said = typed(tmp_path, "new delhi, ok\nhand\nplay A redraw\n", "--virtual")
    before, _, after = said.partition("Orange's rack: ")
    assert "Orange: when the others look away" in before
    assert "Cyan: when the others look away" in after
    assert "Cyan's rack" not in said


def test_a_saved_file_of_commands_does_only_what_it_says(tmp_path):
    """It has a byte order mark, Windows' line ends and a byte that isn't UTF-8."""
    text = "\ufeffnew delhi\r\n\udcff\r\nhint\r\nlinks\r\n\r\n"
    said = typed(tmp_path, text, "--board", "table-pad")
    assert "can't do '\ufffd'" in said
    assert "The tiles are dealt first" in said
    assert "ludolux play --share" in said
    assert "choose a snake" in said
    assert "Cells to choose from" not in said


def test_a_real_board_is_mirrored_until_the_input_ends(tmp_path):
    with BoardOnSocket(load_board("senet-keys").data, seed=1) as board:
        said = typed(tmp_path, "play -\nok\n", "--port", board.url)
    assert len(read_record(next(tmp_path.glob("*.ludo"))).lines) == 1
    assert "Orange threw" in said
    assert "Only the virtual board's switches" in said


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--layout", "", "--virtual"], "needs a file's name"),
        (["--layout", "standard", "--board", "senet-box"], "--layout standard can't be used"),
        (["--share-port", "9", "--virtual"], "go with --share"),
        (["--share", "--share-on", "laptop", "--virtual"], "has no address 'laptop'"),
    ],
)
def test_an_option_that_cannot_take_effect_says_why(options, words):
    result = ludolux("play", "--terminal", *options)
    assert result.status
    assert words in result.err
