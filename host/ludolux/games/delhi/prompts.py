"""Delhi's prompts, as docs/protocol.md lists them. Later firmware may add fields to their ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import CELLS, JOKER
from ludolux_engine.games.delhi.rules import LAY, LAY_JOKER

_CELLS = {str(cell): cell for cell in range(CELLS)}


@dataclass(frozen=True)
class Waiting:
    """Nothing on the board is picked out."""

    state: Literal["deal", "choose", "thinking", "computer", "redraw", "undo", "over"]


@dataclass(frozen=True)
class AtSnake:
    """The pad has stepped to a snake."""

    snake: int


@dataclass(frozen=True)
class AtJoker:
    cell: int
    chosen: bool  # Does OK make the swap? Otherwise the pad has only stepped to it.


@dataclass(frozen=True)
class Laying:
    snake: int
    ways: list[int]  # The cells that the snake may be pointed to.
    head: bool  # May it be given a head?
    tiles: list[int]  # The LAY and LAY_JOKER actions so far.
    points: int
    drafted: Delhi  # The position with those tiles on it.


Prompt = Waiting | AtSnake | AtJoker | Laying


def read(words: Sequence[str], game: Delhi) -> Prompt | None:
    word, first, *_ = [*words, "", ""]
    cell = _CELLS.get(first, CELLS)
    snake = game.board.tails.find(cell)
    match word:
        case "deal" | "choose" | "thinking" | "computer" | "redraw" | "undo" | "over":
            return Waiting(word)
        case "snake" if snake >= 0:
            return AtSnake(snake)
        case "joker" | "swap" if cell < CELLS:
            return AtJoker(cell, chosen=word == "swap")
        case "laying" if snake >= 0 and len(words) >= 7:
            return _laying(game, snake, *words[3:7])
    return None


def _laying(game: Delhi, snake: int, ways: str, head: str, laid: str, points: str) -> Laying | None:
    cells, names = ([] if field == "-" else field.split(",") for field in (ways, laid))
    if not (points.isdecimal() and set(cells) <= set(_CELLS)):
        return None
    drafted, tiles = game.view(-1), []
    for name in names:
        way = "slrh".index(name[1]) if re.fullmatch("[RGBYJ][slrh]", name) else -1
        if way < 0 or not (drafted.board.is_open(snake) and drafted.board.fits(snake, way)):
            return None
        drafted.board.lay(snake, way, JOKER if name[0] == "J" else 0)
        tiles.append((LAY_JOKER if name[0] == "J" else LAY) + way)
    return Laying(snake, [_CELLS[at] for at in cells], head == "head", tiles, int(points), drafted)
