"""Commands, carried out on the virtual board."""

import time

import pytest

from ludolux.errors import UserError
from ludolux.records import parse_record
from support.page import PATIENCE_S, served

SENET = "game: senet\nposition: A.B.A.BB../........../.....A.... A\n"
DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Rc Jc Rh\nB draw Bs Bs Bs Bs Bs\n"


def do(page, commands, headline):
    """Carry the commands out, and return the advice once it has these words in its headline."""
    worker, observer = page.sources.commands, page.sources.observer
    for command in commands:
        worker.do(command)
    deadline = time.monotonic() + PATIENCE_S
    while worker.busy or headline not in observer.now().advice.headline:
        assert time.monotonic() < deadline, observer.now().advice
        time.sleep(0.01)
    return observer.now().advice


@pytest.mark.parametrize(
    ("slip", "headline"),
    [
        (["1", "1"], "Did you mean a swap?"),
        (["move 5 7"], "Some pieces are on each other's squares"),  # The switches can't see this.
        (["move 1 9"], "That piece can't go to 9"),
        (["move 7 4"], "not a move that can be made now"),
        (["lift 5"], "The piece on 5 can't move with a 2"),
    ],
)
def test_a_slip_is_named_and_put_right_in_one_click(tmp_path, slip, headline):
    with served(tmp_path, "senet-box") as page:
        page.play_on(parse_record(SENET + "A 2", "-"))
        do(page, ["tidy"], "choose a move")
        do(page, do(page, slip, headline).usual.commands, "choose a move")
        assert page.sources.observer.now().pieces.placed == {0: 0, 2: 1, 4: 0, 6: 1, 7: 1, 25: 0}
        assert page.record.lines == ["A 2"]


def test_a_piece_that_is_borne_off_leaves_the_hand_at_ok(tmp_path):
    with served(tmp_path, "senet-box") as page:
        page.play_on(parse_record(SENET + "A 6", "-"))
        do(page, ["tidy", "26", "ok"], "choose a move")
        assert (page.record.lines[0], page.sources.observer.now().pieces.held) == (
            "A 6 26-off",
            None,
        )


@pytest.mark.parametrize(
    ("build", "headline"),
    [("senet-keys", "2: 26 to 28"), ("table-pad", "2: 26 to 28"), ("table", "26 to 28. Press OK")],
)
def test_a_listed_move_is_made_in_one_click_on_every_input(tmp_path, build, headline):
    with served(tmp_path, build) as page:
        page.play_on(parse_record(SENET + "A 2", "-"))
        choice = do(page, ["tidy"], "choose a move").choices[-1]
        do(page, do(page, choice.commands, headline).usual.commands, "Dark threw")
        assert page.record.lines[0] == "A 2 26-28"


def test_the_computers_pieces_are_moved_for_it(tmp_path):
    with served(tmp_path, "senet-box") as page:
        do(page, ["new senet easy person", "ok"], "Dark threw")
        assert page.record.lines[0].startswith("A ")
        assert "-" in page.record.lines[0]


@pytest.mark.parametrize("build", ["senet-box", "senet-keys"])
def test_the_computer_takes_over_a_seat_and_passes_unasked(tmp_path, build):
    blocked = "game: senet\nposition: A.BBB...../........../.......... A\nA 3"
    with served(tmp_path, build) as page:
        page.play_on(parse_record(blocked, "-"))
        game_id = page.record.header["id"]
        do(page, ["players easy person"], "Dark threw")
        assert (page.record.header["id"], page.record.lines[0]) == (game_id, "A 3 pass")


@pytest.mark.parametrize(
    ("build", "text", "move"),
    [
        ("senet-keys", SENET + "A 2", ["26", "28"]),
        ("table", DELHI, ["e4", "e3", "ok"]),
    ],
)
def test_undo_takes_back_a_move_or_says_why_not(tmp_path, build, text, move):
    with served(tmp_path, build) as page:
        record, commands = parse_record(text, "-"), page.sources.commands
        page.play_on(record)
        do(page, ["undo"], "choose a")
        assert "no move to take back" in commands.refusal
        do(page, move, "")
        page.wait(lambda now: now.record.lines != record.lines)
        do(page, ["undo"], "choose a")
        assert (page.record.lines, commands.refusal) == (record.lines, "")


def test_quick_clicks_are_each_a_touch(tmp_path):
    with served(tmp_path, "table") as page:
        page.play_on(parse_record(DELHI, "-"))
        do(page, ["e4", "e3", "d3", "ok"], "Player B")
        assert page.record.lines[2] == "A lay e5 Rs Rl"


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("new delhi", "This board plays senet"),
        ("new senet person", "Give 2 players"),
        ("new senet person robot", "person, easy, medium, hard"),
        ("players robot", "person, easy, medium, hard"),
        ("lift 31", "no cell '31'"),
        ("left", "can't do 'left'"),
        ("take z", "can't do 'take z'"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(tmp_path, command, words):
    with served(tmp_path, "senet-box") as page, pytest.raises(UserError, match=words):
        page.sources.commands.do(command)


def test_a_new_game_is_started_even_while_the_menu_is_open(tmp_path):
    with served(tmp_path, "table") as page:
        do(page, ["tidy", "menu", "menu", "menu", "new delhi hard person easy"], "deal")
        assert page.record.header["seats"] == "3"
        assert page.sources.link.snapshot().levels[:3] == (3, 0, 1)
        assert page.board.closed() == set()
        do(page, ["new senet"], "Light to throw")
        assert page.board.closed() == set(range(30, 40))


def test_a_whole_line_is_played_and_the_pieces_follow(tmp_path):
    with served(tmp_path, "senet-box") as page:
        page.play_on(parse_record(SENET + "A 2", "-"))
        do(page, ["tidy", "play A 2 26-28"], "Dark threw")
        assert page.record.lines[0] == "A 2 26-28"
        assert page.sources.observer.now().pieces.placed[27] == 0


def test_a_line_for_a_position_that_has_passed_is_refused(tmp_path):
    with served(tmp_path, "table") as page:
        page.play_on(parse_record(DELHI, "-"))
        link = page.sources.link
        place = link.snapshot().place
        link.play_line("A redraw", place)
        with pytest.raises(UserError, match="moved on"):
            link.play_line("B redraw", place)
        with pytest.raises(UserError, match="rules don't allow"):
            link.play_line("B lay e5 Rs")
        assert len(page.record.lines) == 4
