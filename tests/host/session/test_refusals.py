"""A refusal's reason stays until the next action, and a hint says that it is one, and why."""

import random

import pytest

from ludolux.games import find
from ludolux.records import parse_record
from ludolux.viewers.page import Page
from ludolux_engine.games.senet.rules import MOVE, OFF
from ludolux_engine.games.senet.track import cell_of
from support.table import Table

SENET = "game: senet\nposition: A.B.A.BB../........../.....A.... A\nA 2"
DELHI = "game: delhi\nseats: 2\nA draw {}\nB draw Bs Bs Bs Bs Bs\n"


def table_with(folder, build, text):
    table = Table(folder, build)
    table.play_on(parse_record(text, "-"))
    table.do(["tidy"])
    return table


def reason_after(table, *commands):
    table.do(commands)
    table.pause(3)
    return table.commands.refusal(table.now())


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        (["move 1 5"], "A throw of 2 moves a piece exactly 2 squares: from 1 that is to 3, not 5."),
        (["move 5 7"], "The piece on 7 is protected by its neighbour."),
        (["5", "5"], "The piece on 7 is protected by its neighbour."),
        (["move 7 5"], "The piece on 7 is Cyan's, and it is Orange's turn."),
        (["move 1 off"], "from 1 that is to 3, not off."),
        (["take a", "drop 12"], "A piece that is off the board stays off."),
        (["12"], "There is no piece on 12."),
        (["1", "ok"], "That move is not finished: the piece from 1 goes on 3."),
        (["1", "1", "ok"], "No piece has moved, and a player who can move must."),
    ],
)
def test_the_reason_stays_and_nothing_is_recorded(tmp_path, commands, words):
    table = table_with(tmp_path, "senet-box", SENET)
    assert words in reason_after(table, *commands)
    assert table.record.lines == ["A 2"]


def test_a_piece_that_is_dropped_on_its_own_side_keeps_its_reason_until_the_next_lift(tmp_path):
    table = table_with(tmp_path, "senet-box", SENET.replace("A.B.A", "A.A.."))
    assert reason_after(table, "move 1 3") == "Square 3 holds a piece of the same side."
    assert reason_after(table, "lift 3") == ""


def test_a_swap_may_begin_with_the_other_sides_piece(tmp_path):
    table = table_with(tmp_path, "senet-box", SENET)
    assert (reason_after(table, "move 3 1"), table.snapshot.prompt[1]) == ("", "confirm")


def test_with_switches_alone_the_reason_outlasts_putting_the_piece_back(tmp_path):
    table = table_with(tmp_path, "senet-box", SENET)
    for closed in (False, True):
        table.board.set_switch(cell_of(5), closed)
        table.pause(1)
    assert table.commands.refusal(table.now()) == "The piece on 7 is protected by its neighbour."


@pytest.mark.parametrize("command", ["move 1 12", "move 1 3", "hold menu"])
def test_before_the_throw_the_reason_is_to_throw_first(tmp_path, command):
    table = table_with(tmp_path, "senet-box", "game: senet")
    assert "The sticks are thrown first" in reason_after(table, command)


def test_putting_the_pieces_right_after_any_slips_leaves_the_turn_as_it_began(tmp_path):
    chance, table = random.Random(1), table_with(tmp_path, "senet-box", SENET)
    for _ in range(12):
        for _ in range(chance.randint(1, 2)):
            filled = [at for at in range(1, OFF) if cell_of(at) in table.now().pieces.placed]
            table.do([f"move {chance.choice(filled)} {chance.choice([*filled, 2, 4])}"])
        table.do(["tidy"])
        assert (table.snapshot.prompt, table.record.lines) == (("play", "choose"), ["A 2"])


def test_the_last_tile_says_that_no_joker_can_take_its_place(tmp_path):
    table = table_with(tmp_path, "table", DELHI.format("Rs Gs Gs Gs Gs"))
    assert "only to a joker straight, and there is none" in reason_after(table, "e4", "e3", "e4")


@pytest.mark.parametrize(
    ("build", "text", "why"),
    [
        (
            "senet-box",
            "game: senet\nposition: A.......B./........../.......... A\nA 2",
            "it is the only",
        ),
        ("table", DELHI.format("Rs Rs Rc Gs Gs"), "it scores"),
        ("starter", DELHI.format("Rs Rs Rc Gs Gs"), "it scores"),
    ],
)
def test_a_hint_is_labelled_and_says_why_until_it_is_changed(tmp_path, build, text, why):
    table = table_with(tmp_path, build, text)
    table.do(["ok"] * (build == "starter"))
    assert table.do(["hold menu"], "Hint: ").detail.startswith(f"Good because {why}")
    assert "Hint" not in table.do(["back"]).headline


@pytest.mark.parametrize(
    ("position", "throw", "square", "why"),
    [
        ("A..B....A./........../..........", 3, 1, "sends the other side's piece back 3 squares"),
        ("A.......B./........../...A......", 2, 24, "reaches 26"),
        ("A.......B./........../.....A....", 1, 1, "keeps you out of the water"),
        ("A..AA...B./........../..........", 2, 1, "makes a blockade"),
        ("A..A....B./........../..........", 2, 1, "makes a pair"),
        ("A....A..B./........../..........", 2, 1, "brings on your hindmost piece"),
        ("A.......B./........../.....A....", 6, 26, "takes a piece off the board"),
        ("B..A....../.A......../..........", 6, 4, "takes a lone piece out of"),
        ("A....B..../........../A.........", 2, 1, "comes up behind a piece"),
    ],
)
def test_why_a_senet_move_is_good(position, throw, square, why):
    game = parse_record(f"game: senet\nposition: {position} A\nA {throw}", "-").game()
    assert find("senet").why_good(game, [MOVE + square]).startswith(f"it {why}")


def test_before_ok_the_caption_tells_the_move_that_the_picture_shows(tmp_path):
    table = table_with(tmp_path, "senet-box", SENET)
    table.do(["move 26 28"])
    words = Page(table.commands).news()["previewed"]
    assert words == "Not final until OK: Orange threw 2 and moved 26 to 28."
