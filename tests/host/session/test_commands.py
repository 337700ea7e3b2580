"""Commands, carried out on the virtual board."""

import pytest

from ludolux.errors import UserError
from ludolux.records import parse_record
from ludolux.session.commands import Layout
from ludolux.session.link import Refused
from ludolux_engine.lines import next_lines
from support.table import Table

SENET = "game: senet\nposition: A.B.A.BB../........../.....A.... A\n"
DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Rc Jc Rh\nB draw Bs Bs Bs Bs Bs\n"


@pytest.mark.parametrize(
    ("slip", "headline"),
    [
        (["move 5 7"], "5 can't swap with 7"),
        (["move 1 9"], "That piece can't go to 9"),
        (["move 7 4"], "not a move that can be made now"),
        (["lift 5"], "The piece on 5 can't move with a 2"),
    ],
)
def test_a_slip_is_named_and_put_right_in_one_click(tmp_path, slip, headline):
    table = Table(tmp_path, "senet-box")
    table.play_on(parse_record(SENET + "A 2", "-"))
    table.do(["tidy"], "choose a move")
    table.do(table.do(slip, headline).usual.commands, "choose a move")
    assert table.now().pieces.placed == {
        0: 0,
        2: 1,
        4: 0,
        6: 1,
        7: 1,
        25: 0,
    }
    assert table.record.lines == ["A 2"]


def test_a_piece_that_is_borne_off_leaves_the_hand_at_ok(tmp_path):
    table = Table(tmp_path, "senet-box")
    table.play_on(parse_record(SENET + "A 6", "-"))
    table.do(["tidy", "26", "ok"], "choose a move")
    assert (table.record.lines[0], table.now().pieces.held) == (
        "A 6 26-off",
        None,
    )


@pytest.mark.parametrize(
    ("build", "headline"),
    [
        ("senet-starter", "2: 26 to 28"),
        ("senet-keys", "2: 26 to 28"),
        ("table-pad", "2: 26 to 28"),
        ("table", "26 to 28. Press OK"),
    ],
)
def test_a_listed_move_is_made_in_one_click_on_every_input(tmp_path, build, headline):
    table = Table(tmp_path, build)
    table.play_on(parse_record(SENET + "A 2", "-"))
    choice = table.do(["tidy"], "choose a move").choices[-1]
    table.do(table.do(choice.commands, headline).usual.commands, "Cyan threw")
    assert table.record.lines[0] == "A 2 26-28"


def test_the_computers_pieces_are_moved_for_it(tmp_path):
    table = Table(tmp_path, "senet-box")
    table.do(["new senet easy person", "ok"], "Cyan threw")
    assert table.record.lines[0].startswith("A ")
    assert "-" in table.record.lines[0]


@pytest.mark.parametrize("build", ["senet-box", "senet-keys"])
def test_the_computer_takes_over_a_seat_and_passes_unasked(tmp_path, build):
    blocked = "game: senet\nposition: A.BBB...../........../.......... A\nA 3"
    table = Table(tmp_path, build)
    table.play_on(parse_record(blocked, "-"))
    game_id = table.record.header["id"]
    table.do(["players easy person"], "Cyan threw")
    assert (table.record.header["id"], table.record.lines[0]) == (game_id, "A 3 pass")


@pytest.mark.parametrize(
    ("build", "text", "move"),
    [
        ("senet-keys", SENET + "A 2", ["26", "28"]),
        ("table", DELHI, ["e4", "e3", "ok"]),
    ],
)
def test_undo_takes_back_a_move_or_says_why_not(tmp_path, build, text, move):
    table = Table(tmp_path, build)
    record = parse_record(text, "-")
    table.play_on(record)
    table.do(["undo"], "choose a")
    assert "no move to take back" in table.warnings()[0]
    table.do(move, "")
    table.wait(lambda now: now.record.lines != record.lines)
    table.do(["undo"], "choose a")
    assert (table.record.lines, table.warnings()) == (record.lines, [])


def test_quick_clicks_are_each_a_touch(tmp_path):
    table = Table(tmp_path, "table")
    table.play_on(parse_record(DELHI, "-"))
    table.do(["e4", "e3", "d3", "ok"], "Cyan")
    assert table.record.lines[2] == "A lay e5 Rs Rl"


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
    with pytest.raises(UserError, match=words):
        Table(tmp_path, "senet-box").commands.do(command)


def test_a_new_game_is_started_even_while_the_menu_is_open(tmp_path):
    table = Table(tmp_path, "table")
    table.do(["tidy", "menu", "menu", "menu", "new delhi hard person easy"], "deal")
    assert table.record.header["seats"] == "3"
    assert table.snapshot.levels[:3] == (3, 0, 1)
    assert table.board.sim.machine.closed == set()
    table.do(["new senet"], "Orange to throw")
    assert table.board.sim.machine.closed == set(range(30, 40))


def test_a_whole_line_is_played_and_the_pieces_follow(tmp_path):
    table = Table(tmp_path, "senet-box")
    table.play_on(parse_record(SENET + "A 2", "-"))
    table.do(["tidy", "play A 2 26-28"], "Cyan threw")
    assert table.record.lines[0] == "A 2 26-28"
    assert table.now().pieces.placed[27] == 0


def test_a_line_for_a_position_that_has_passed_is_refused(tmp_path):
    table = Table(tmp_path, "table")
    table.play_on(parse_record(DELHI, "-"))
    link, place = table.session.link, table.snapshot.place
    table.finish(link.play_line("A redraw", place))
    with pytest.raises(Refused, match="stale"):
        table.finish(link.play_line("B redraw", place))
    with pytest.raises(Refused, match="illegal"):
        table.finish(link.play_line("B lay e5 Rs", link.snapshot.place))
    assert len(table.record.lines) == 4


BLOCKED = "game: senet\nposition: A.A.BBB.../........../....AB..AB A\n"
CORNER = (
    "game: delhi\nseats: 2\nlayout: R>../..B</G>..\nA draw Rs Rs Rc Rh Gs\nB draw Bs Bs Bs Bs Bs\n"
)


@pytest.mark.parametrize(
    ("build", "text", "touches", "words"),
    [
        ("senet-keys", BLOCKED + "A 2", ["7"], "The piece on 7 is Cyan's, and it is Orange's turn"),
        ("senet-keys", BLOCKED + "A 1", ["1", "9"], "from 1 that is to 2, not 9"),
        ("senet-keys", BLOCKED, ["1"], "The sticks are thrown first"),
        ("table", CORNER, ["c1"], "no snake ends on c1"),
        ("table-pad", CORNER, ["right", "ok", "up"], "snake a1 would run off the board"),
        ("table-pad", CORNER, ["right", "ok", "ok"], "A lay has at least one tile"),
    ],
)
def test_a_red_flash_is_explained_until_the_board_moves_on(tmp_path, build, text, touches, words):
    table = Table(tmp_path, build)
    table.play_on(parse_record(text, "-"))
    table.do(touches)
    assert words in table.until(lambda now: now.refusal).refusal
    table.do(["menu"], "Menu")
    assert table.warnings() == []


def test_a_typed_line_is_refused_by_its_rule(tmp_path):
    table = Table(tmp_path, "senet-keys")
    table.play_on(parse_record(BLOCKED + "A 6", "-"))
    for line, words in [
        ("A 6 3-9", "no piece may pass the blockade on 5 to 7"),
        ("A 1 1-2", "the line begins 'A 6'"),
    ]:
        table.do([f"play {line}"])
        assert words in table.warnings()[0]
    assert table.record.lines == ["A 6"]


def test_a_layout_lasts_through_another_game_and_its_absence_is_named(tmp_path):
    header = {"game": "delhi", "layout": "R>../..B</G>.."}
    table = Table(tmp_path, "table-pad")
    table.commands.layout = Layout("mine.txt", header)
    table.do(["new senet"], "to throw")
    table.do(["new delhi person person person"], "deal")
    assert (table.record.header["layout"], table.warnings()) == (header["layout"], [])
    table.play_on(parse_record(DELHI, "-"))
    assert "not on the layout 'mine.txt'" in table.warnings()[0]


def test_a_phones_line_goes_ahead_of_the_pieces_that_follow_the_last(tmp_path):
    table = Table(tmp_path, "senet-box")
    table.play_on(parse_record(SENET + "A 2", "-"))
    table.do(["tidy"], "choose a move")
    table.finish(table.commands.play("A 2 1-3", table.snapshot.place))  # A swap is slow to follow.
    began, game = table.board.seconds, table.record.game()
    line = next_lines(game, table.record.lines[-1])[0]
    table.finish(table.commands.play(line, table.snapshot.place))
    assert table.board.seconds - began < 0.1
    table.until(lambda now: now.pieces.placed == now.surface.pieces)
