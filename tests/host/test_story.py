"""A record in words, and what stays hidden."""

import pytest

from ludolux.records import parse_record
from ludolux.story import Story

DELHI = """game: delhi
seats: 2
A draw Rs Rs Rc Jc Bh
B draw Rc Ys Yc Gs Rh
A lay e5 Rs Jr   # I keep the blue head
A draw Bs Gc
"""


def story(text, in_play=False):
    return Story(parse_record(text, "-"), on_board=in_play)


def last(text):
    told = story(text)
    return told.at(told.length)


@pytest.mark.parametrize(
    ("position", "line", "sentence"),
    [
        ("A.B......./........../..........", "A 1 1-2", "threw 1 and moved 1 to 2"),
        ("A.B......./........../..........", "A 2 1-3", "threw 2 and swapped 1 with 3"),
        ("A.BB....../........../..........", "A 2 pass", "threw 2 and could not move"),
        ("A.B......./........../..........", "A 6", "threw 6"),
        ("B........./........../.......A..", "A 3 28-off", "threw 3 and took a piece off from 28"),
        (
            "........../....B...../.....A....",
            "A 1 26-27",
            "threw 1, fell in the water and went back to 14",
        ),
    ],
)
def test_senet_moves_in_words(position, line, sentence):
    assert last(f"game: senet\nposition: {position} A\n{line}").told == f"Orange {sentence}."


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("", "Orange laid 2 tiles on the red snake from e5 for 3 points."),
        ("B swap e3", "Cyan swapped a tile for the joker on e3."),
        ("B lay e5 Rh", "Cyan gave the red snake from e5 its head for 4 points."),
        ("B redraw", "Cyan gave the hand back for a new one."),
    ],
)
def test_delhi_moves_in_words(line, sentence):
    assert last(DELHI + line).told == sentence


def test_a_deal_belongs_to_the_move_before_it():
    start, lay = story(DELHI).moments()
    assert (start.count, lay.count) == (2, 4)
    assert lay.notes == ["“I keep the blue head”", "Orange drew blue straight, green curve."]
    assert [len(view.hand(seat)) for seat, view in enumerate(lay.hands)] == [5, 5]


def test_a_game_in_play_shows_no_hand_and_no_deal():
    for moment in story(DELHI, in_play=True).moments():
        assert moment.hands == moment.notes == []
        assert "draw" not in moment.step.line
        for game in (moment.step.before, moment.game):
            assert game.hand(0) == game.hand(1) == []


def test_a_game_without_secrets_hides_nothing():
    assert not story("game: senet\nA 1 9-10\nA 4", in_play=True).hidden


def test_names_are_one_short_printable_line():
    names = story(f"game: senet\nname-a: \x1b[2Jx\nname-b: {'long' * 30}").names
    assert names == ["\ufffd[2Jx", "long" * 9 + "lon…"]
