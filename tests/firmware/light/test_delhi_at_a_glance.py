"""In late positions, what a player must find is brighter than all that lies round it."""

import pytest

from ludolux_engine.games.delhi.board import NEIGHBOURS
from support.screens import Stage, delhi_states, paint_delhi


def late(word, seed):
    for state in delhi_states(seed):
        plain = not (state.open_hand or state.peeking or state.redrawing)
        if state.word == word and plain and sum(map(bool, state.game.board.cells)) > 60:
            yield state


def on_the_board(stage, state):
    """The strongest channel of each LED of the cells, at its greatest."""
    colours = stage.show(paint_delhi(stage.geometry, state))
    frames = zip(colours, stage.frame(21), stage.frame(43), strict=True)
    return {
        led: max(map(max, turn))
        for led, turn in enumerate(frames)
        if 0 < led % 32 < 31 and 0 < led // 32 < 31
    }


@pytest.fixture(params=[0, 1], ids=["usual", "clear"])
def stage(request):
    stage = Stage("table")
    stage.set(3, request.param)
    return stage


def test_the_open_ends_are_twice_as_bright_as_anything_else(stage):
    count = 0
    for count, state in enumerate(late("choose", 1), 1):
        board, levels = state.game.board, on_the_board(stage, state)
        ends = {stage.geometry.corner(end) + 33 for end in board.ends if not board.cells[end]}
        assert min(levels.pop(led) for led in ends) >= 2 * max(levels.values()), count
    assert count > 3


def test_only_the_chosen_snake_and_its_ways_on_are_bright(stage):
    count = 0
    for count, state in enumerate(late("laying", 2), 1):
        board, levels = state.game.board, on_the_board(stage, state)
        end, tail = board.ends[state.snake], board.tails[state.snake]
        touched = [NEIGHBOURS[4 * end + side] for side in state.ways]
        least = min(levels[stage.geometry.corner(cell) + 33] for cell in [end, tail, *touched])
        others = [cell for cell in board.tails if cell != tail and cell not in touched]
        assert least >= 6 * max(levels[stage.geometry.corner(cell) + 33] for cell in others), count
        bright = [led for led, level in levels.items() if level > least / 2]
        assert len(bright) <= 3 * (board.lengths[state.snake] + 1 + len(touched)) + 2, count
    assert count > 3
