"""Read what the board is waiting for in Delhi."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import CELLS, JOKER
from ludolux_engine.games.delhi.rules import LAY, LAY_JOKER
from ludolux_firmware.play import prompts

_CELLS = {str(cell): cell for cell in range(CELLS)}
_ASKING = (prompts.DEAL, prompts.REDRAW, prompts.UNDO, prompts.OVER)
_BARE = (prompts.CHOOSE, prompts.THINKING, prompts.COMPUTER, prompts.HANDOVER, *_ASKING)


@dataclass(frozen=True)
class Lay:
    ways: list[int]  # The cells that the snake may be pointed to.
    head: bool  # May it be given a head?
    tiles: list[int]  # The LAY and LAY_JOKER actions so far.
    last_cell: int  # Where the last of them lies, or -1.
    points: int
    drafted: Delhi  # The position with those tiles on it.


@dataclass(frozen=True)
class Prompt:
    word: str
    snake: int = -1  # The one that is stepped to, or being laid on.
    cell: int = -1  # That of the joker that is stepped to, or about to be taken.
    lay: Lay | None = None
    hinted: bool = False  # Is this the computer's hint?


def read(words: Sequence[str], game: Delhi) -> Prompt | None:
    word, first, *_ = [*words, "", ""]
    cell = _CELLS.get(first, CELLS)
    snake = game.board.tails.find(cell)
    match word:
        case prompts.HINT if first in (prompts.LAYING, prompts.SWAP, prompts.REDRAW):
            shown = read(words[1:], game)
            return shown and replace(shown, hinted=True)
        case _ if word in _BARE:
            return Prompt(word)
        case prompts.SNAKE if snake >= 0:
            return Prompt(word, snake)
        case prompts.JOKER | prompts.SWAP if cell < CELLS:
            return Prompt(word, cell=cell)
        case prompts.LAYING if snake >= 0 and len(words) >= 7:
            lay = _lay(game, snake, *words[3:7])
            return Prompt(word, snake, lay=lay) if lay else None
        case prompts.TRYING if snake >= 0 and len(words) >= 4:
            lay = _lay(game, snake, "-", "-", *words[2:4])
            return Prompt(word, snake, lay=lay) if lay and lay.tiles else None
    return None


def _lay(game: Delhi, snake: int, ways: str, head: str, laid: str, points: str) -> Lay | None:
    cells, names = ([] if field == "-" else field.split(",") for field in (ways, laid))
    if not (points.isdecimal() and set(cells) <= set(_CELLS)):
        return None
    drafted, tiles, last = game.view(-1), [], -1
    for name in names:
        way = "slrh".index(name[1]) if re.fullmatch("[RGBYJ][slrh]", name) else -1
        if way < 0 or not (drafted.board.is_open(snake) and drafted.board.fits(snake, way)):
            return None
        last = drafted.board.lay(snake, way, JOKER if name[0] == "J" else 0)
        tiles.append((LAY_JOKER if name[0] == "J" else LAY) + way)
    return Lay([_CELLS[at] for at in cells], head == "head", tiles, last, int(points), drafted)
