"""Why Delhi refuses a touch, given the mover's view."""

from functools import partial

from ludolux.games.delhi.prompt import Lay, Prompt
from ludolux.games.delhi.ways import can_add_to, cell_ahead, holds_tile_for, side_of
from ludolux.games.delhi.words import four_buttons
from ludolux.games.delhi.words.narration import COLOUR_NAMES, snake_words, tile_words
from ludolux.presentation.advice import NOTHING_TO_TAKE_BACK, Situation
from ludolux.presentation.words import sentence
from ludolux_engine.games.delhi import Delhi, explain
from ludolux_engine.games.delhi.board import FIXED, HEAD, JOKER, NEIGHBOURS, cell_name
from ludolux_engine.games.delhi.rules import (
    LAY,
    LAY_JOKER,
    SWAP,
    tile_for,
)
from ludolux_firmware.config.build import OK, UP
from ludolux_firmware.play import prompts

_ALONE = "A head must be laid alone, as the only tile of its turn."


def why_not_way(view: Delhi, snake: int, way: int) -> str:
    """Why no tile can go on that way. Empty if one can."""
    board = view.board
    match explain.why_not(view, snake, way):
        case explain.COMPLETE | explain.COMPLETE_AND_HEAD_ALONE:
            return sentence(f"{snake_words(board, snake)} is complete")
        case explain.HEAD_ALONE:
            return _ALONE
        case explain.BREAKS:
            return f"No tile may break a snake: {explain.breakage(board, snake, way)}."
    if holds_tile_for(view, snake, way):
        return ""
    tile = tile_words(view.tile_laid(snake, LAY + way))
    return f"That takes a {tile}, or a joker of that shape, and neither is in your hand."


def why_not_cell(view: Delhi, cell: int) -> str:
    """Why a turn can't begin on this cell. Empty if it can."""
    board, name = view.board, cell_name(cell)
    if view.laid:
        return _why_not_ahead(view, cell)
    if board.cells[cell] & (FIXED | JOKER) == JOKER:
        if SWAP + cell in view.swaps():
            return ""
        tile = tile_words(tile_for(board.cells[cell]))
        return f"The joker on {name} swaps only for a {tile}, and there is none in your hand."
    snakes = [at for at, tail in enumerate(board.tails) if cell in (tail, board.ends[at])]
    if not snakes:
        return f"A tile goes on the open end of a snake, and no snake ends on {name}."
    if any(can_add_to(view, snake) for snake in snakes):
        return ""
    return _why_not_snake(view, min(snakes, key=partial(snake_words, board)))  # Any would do.


def _why_not_ahead(view: Delhi, cell: int) -> str:
    """For a cell that is none of the ways on, once a tile has been laid."""
    board, snake = view.board, view.snake
    end = board.ends[snake]
    if not board.is_open(snake):
        return why_not_way(view, snake, 0)
    if cell == NEIGHBOURS[4 * end + (board.headings[snake] ^ 2)]:
        return f"The snake comes from {cell_name(cell)}, and can't turn back on itself."
    beside = f"{cell_name(cell)} is not next to its end, {cell_name(end)}"
    return f"A turn's tiles all go on one snake, and {beside}."


def _why_not_snake(view: Delhi, snake: int) -> str:
    """Why nothing in the hand can go on it."""
    board = view.board
    if not board.is_open(snake):
        return why_not_way(view, snake, HEAD)
    why = f"It takes only {COLOUR_NAMES[board.colours[snake]]} tiles and jokers."
    if held := [way for way in range(4) if holds_tile_for(view, snake, way)]:
        why = why_not_way(view, snake, held[0])
    return f"Nothing in your hand fits {snake_words(board, snake)}. {why}"


def why_refused(now: Situation[Delhi], prompt: Prompt, key: int) -> str:
    view = now.game
    if now.input == "buttons" and (why := four_buttons.why_refused(prompt, key)):
        return why
    match prompt.word:
        case prompts.DEAL:
            return "The tiles are dealt first: press OK."
        case prompts.UNDO if key == OK:
            return NOTHING_TO_TAKE_BACK
        case prompts.JOKER | prompts.SWAP if key == OK:
            return why_not_cell(view, prompt.cell)
        case prompts.LAYING if key == OK and can_add_to(view, prompt.snake):
            return "A lay has at least one tile: point the way on."
        case prompts.LAYING if key == OK:
            return _why_not_snake(view, prompt.snake)
        case prompts.LAYING if prompt.lay and (key < OK or key >= UP):
            why = _why_not_pointed(view, prompt.snake, prompt.lay, key)
        case _ if key < OK:
            why = why_not_cell(view, key)
        case _:
            return ""
    return why or "That was too brief for a touch: rest the magnet on the cell for a moment."


def _why_not_pointed(view: Delhi, snake: int, lay: Lay, key: int) -> str:
    board = view.board
    for way in range(3 * board.is_open(snake)):
        if key == (cell_ahead(board, snake, way) if key < OK else UP + side_of(board, snake, way)):
            return why_not_way(view, snake, way)
    if lay.tiles and key == lay.last_cell:
        return _why_not_changed(view, snake, lay.tiles[-1])
    if key < OK and key != board.ends[snake]:
        return why_not_cell(view, key)
    if lay.tiles and board.is_open(snake):
        return f"{_ALONE} {_why_not_changed(view, snake, lay.tiles[-1])}".strip()
    return why_not_way(view, snake, HEAD)


def _why_not_changed(view: Delhi, snake: int, action: int) -> str:
    """Why the last tile can't change to or from a joker. Empty if it can."""
    other = view.tile_laid(snake, action ^ LAY ^ LAY_JOKER)
    if other in view.hand(view.seat) or action & 3 == HEAD:
        return ""
    return (
        f"The last tile can change only to a {tile_words(other)}, and there is none in your hand. "
        "BACK takes it off."
    )
