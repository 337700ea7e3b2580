"""Prompts in plain words, and the hands that act on the virtual board."""

import time

import pytest

from ludolux.errors import UserError
from ludolux.link import BoardInfo, Snapshot
from ludolux.presentation.advice import Situation
from ludolux.presentation.guidance import menu_advice
from ludolux.presentation.live import Present
from ludolux.presentation.looks import looks
from ludolux.records import parse_record
from support.page import PATIENCE_S, served

SENET = "game: senet\nposition: A.B.A.BB../........../.....A.... A\n"
DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Rc Jc Rh\nB draw Bs Bs Bs Bs Bs\n"


def advice(text, prompt, kind="reed"):
    game = parse_record(text, "-").game().view(-1)
    return looks(game.name).advise(Situation(game, ["N", "S"], prompt.split(), kind, True))


def said(advice):
    return f"{advice.headline} | {advice.detail}"


def test_senet_lists_exactly_the_legal_moves():
    found = advice(SENET + "A 2", "choose")
    assert [(each.label, *each.commands) for each in found.choices] == [
        ("1 swaps with 3", "move 1 3"),
        ("26 to 28", "move 26 28"),
    ]
    assert found.cells == [30, 55]


@pytest.mark.parametrize(
    ("line", "prompt", "words"),
    [
        ("A 2", "blocked 5", "The piece on 7 is protected by its neighbour"),
        ("A 2", "lifted 1", "The pieces from 1 and 3 change places"),
        ("A 2", "astray 26 29", "can't go to 29"),
        ("A 1", "water 26", "Move it on to 15"),
        ("A 6", "lifted 26", "beside the board"),
        ("A 6", "confirm 26", "A 6 earns N another throw"),
        ("A 3", "computer 1", "N threw 3: 1 to 4"),
        ("", "restore 1,3 9", "Take the piece off 9. Light goes on 1. Dark goes on 3."),
        ("", "sticks 4", "Was it 4?"),
    ],
)
def test_senet_says_what_to_do(line, prompt, words):
    assert words in said(advice(SENET + line, prompt))


def test_the_winning_move_promises_no_other_throw():
    last = "game: senet\nposition: B........./........../.........A A\nA 1"
    assert advice(last, "confirm 30").detail.endswith("That wins the game.")


@pytest.mark.parametrize(("kind", "commands"), [("reed", ["e2", "d3"]), ("pad", ["up", "left"])])
def test_delhi_names_the_ways_on_and_previews_the_lay(kind, commands):
    found = advice(DELHI, "laying 44 24 14,23 - Rs 2", kind)
    assert found.headline == "1 tile on the red snake from e5: 2 points"
    assert [each.label for each in found.choices] == ["Straight up", "Curve left"]
    assert [each.commands[0] for each in found.choices] == commands
    assert found.preview.after.board.cells[34] != found.preview.before.board.cells[34]


@pytest.mark.parametrize(
    ("prompt", "headline"),
    [
        ("new ok delhi", "Menu: start a new game of Snakes of Delhi?"),
        ("player-b level-3 senet", "Menu. Dark: the computer, hard"),
        ("option open delhi", "Menu. Hands: open, for everyone to see"),
        ("volume 3 senet", "Menu. volume: 3"),
        ("game chess chess", "The menu is open"),
    ],
)
def test_the_menu_in_words(prompt, headline):
    assert menu_advice(prompt.split()).headline == headline


@pytest.mark.parametrize("text", [SENET, SENET + "A 2", DELHI])
@pytest.mark.parametrize(
    "prompt",
    ["", "dance", "lifted", "lifted x", "hint 99", "confirm 3", "over", "wrong 77 -", "snake 1"]
    + ["laying 44 34 - - Rh,Rs 9", "laying 44", "laying 44 34 - - R 1"],
)
def test_a_prompt_that_makes_no_sense_leaves_whose_turn_it_is(text, prompt):
    class Link:
        def snapshot(self):
            board, record = BoardInfo("1", "table", "0", "reed", True), parse_record(text, "-")
            return Snapshot(1, True, board, record, prompt=("play", *prompt.split()))

    assert Present(Link()).now().advice.headline.endswith(" to play")


def do(page, commands, headline):
    """Carry the commands out, and return the advice once it has these words in its headline."""
    handling, present = page.sources.handling, Present(page.sources.link)
    for command in commands:
        handling.do(command)
    deadline = time.monotonic() + PATIENCE_S
    while handling.busy or headline not in present.now(handling.backstage()).advice.headline:
        assert time.monotonic() < deadline, present.now().advice
        time.sleep(0.01)
    return present.now(handling.backstage()).advice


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
        assert page.sources.handling.pieces.standing == {0: 0, 2: 1, 4: 0, 6: 1, 7: 1, 25: 0}
        assert page.record.lines == ["A 2"]


def test_a_piece_that_is_borne_off_leaves_the_hand_at_ok(tmp_path):
    with served(tmp_path, "senet-box") as page:
        page.play_on(parse_record(SENET + "A 6", "-"))
        do(page, ["tidy", "26", "ok"], "choose a move")
        assert (page.record.lines[0], page.sources.handling.pieces.held) == ("A 6 26-off", None)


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
        record, handling = parse_record(text, "-"), page.sources.handling
        page.play_on(record)
        do(page, ["undo"], "choose a")
        assert "no move to take back" in handling.backstage().refusal
        do(page, move, "")
        page.wait(lambda now: now.record.lines != record.lines)
        do(page, ["undo"], "choose a")
        assert (page.record.lines, handling.backstage().refusal) == (record.lines, "")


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
        page.sources.handling.do(command)


def test_a_new_game_is_set_up_through_the_menu_from_wherever_it_stands(tmp_path):
    with served(tmp_path, "table") as page:
        do(page, ["tidy", "menu", "menu", "menu", "new delhi hard person easy"], "deal")
        assert page.record.header["seats"] == "3"
        assert page.sources.handling.backstage().levels[:3] == (3, 0, 1)
        assert page.board.closed() == set()
        do(page, ["new senet"], "Light to throw")
        assert page.board.closed() == set(range(30, 40))
