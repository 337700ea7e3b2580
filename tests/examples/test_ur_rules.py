"""Ur, against the independent implementation."""

import pytest

from checks import table
from ludolux_engine.game import BadHeader
from ludolux_ur import Ur
from support.added_games import UR
from support.cli import CONFORMANCE, ludolux


def outcomes(position, throw):
    game, found = Ur({"position": position}), []
    game.apply(int(throw))
    for action in game.actions():
        move, token = game.text(action), game.apply(action)
        found.append(f"{move} > {'won' if game.winners() else game.position()}")
        game.undo(token)
    return found


def leaves(game, steps):
    if not game.mid_line and (not steps or game.winners()):
        return 1
    count, left = 0, steps - game.mid_line
    for action in game.actions():
        token = game.apply(action)
        count += leaves(game, left)
        game.undo(token)
    return count


def test_every_move_and_the_position_after_it():
    rows = list(table("ur-moves.tsv"))
    assert [outcomes(*row[:2]) for row in rows] == [row[2:] for row in rows]


def test_the_tree_from_the_start():
    assert [leaves(Ur({}), steps) for steps in range(1, 6)] == [5, 28, 192, 1492, 12469]


def test_a_whole_game(install):
    install(ur=UR)
    checked = ludolux("check", "--json", CONFORMANCE / "ur-game.ludo").objects()[0]
    assert (checked["winners"], checked["scores"]) == (["B"], {"A": 6, "B": 7})


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("0,0/0", "the seat to throw"),
        ("/0 A", "the seat to throw"),
        ("0/0 C", "the seat to throw"),
        ("0,0,0,0,0,0,0,0/0 A", "one to seven"),
        ("15/0 A", "0 to 14"),
        ("3,3/0 A", "on square 3"),
        ("7/7 A", "on square 7"),
    ],
)
def test_a_position_that_cannot_be_is_refused(position, cause):
    with pytest.raises(BadHeader, match=cause):
        Ur({"position": position})


def test_an_illegal_move_is_told_the_legal_ones(install, tmp_path):
    install(ur=UR)
    (tmp_path / "a.ludo").write_text("game: ur\nposition: 0,6/8 A\nA 2 6-8\n")
    result = ludolux("check", tmp_path / "a.ludo")
    assert "with a 2, the move is 0-2" in result.out + result.err
