"""Die Schlangen von Delhi in plain words."""

from ludolux.presentation.step import Step
from ludolux.presentation.words import counted
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import BASKET, Board, cell_name
from ludolux_engine.games.delhi.rules import LAY, REDRAW, SNAKE, SWAP

COLOUR_NAMES = ("red", "green", "blue", "yellow", "joker")
SHAPE_NAMES = ("straight", "curve", "head")


def tile_words(tile: int) -> str:
    return f"{COLOUR_NAMES[tile // 3]} {SHAPE_NAMES[tile % 3]}"


def snake_words(board: Board, snake: int) -> str:
    return f"the {COLOUR_NAMES[board.colours[snake]]} snake from {cell_name(board.tails[snake])}"


def describe(game: Delhi) -> str:
    """The whole position, for someone who can't see the picture."""
    board, sentences = game.board, []
    for snake, end in enumerate(board.ends):
        state = f"open at {cell_name(end)}" if board.is_open(snake) else "complete"
        sentences.append(f"{snake_words(board, snake)} is {board.lengths[snake]} long, {state}")
    return f"{counted(game.left, 'tile')} in the supply; {'; '.join(sentences)}."


def tell(step: Step[Delhi]) -> str:
    first = step.actions[0]
    if first < LAY:
        return f"drew {', '.join(map(tile_words, step.actions))}"
    if first == REDRAW:
        return "gave the hand back for a new one"
    if first >= SWAP:
        return f"swapped a tile for the joker on {cell_name(first - SWAP)}"
    board, snake, seat = step.after.board, first - SNAKE, step.before.seat
    points = step.after.score(seat) - step.before.score(seat)
    name = snake_words(board, snake)
    if board.is_open(snake):
        deed = f"laid {counted(len(step.actions) - 2, 'tile')} on {name}"
    elif board.cells[board.ends[snake]] == BASKET:
        deed = f"led {name} into a basket"
    else:
        deed = f"gave {name} its head"
    return f"{deed} for {counted(points, 'point')}"
