"""Senet's computer player: how much each level searches, and which move it then takes."""

from array import array

from ludolux_engine.compat import const
from ludolux_engine.games.senet import search
from ludolux_engine.games.senet.rules import Rules
from ludolux_engine.games.senet.search import CERTAIN, ONE_THROW
from ludolux_engine.games.senet.weights import PAIRS, SCALES
from ludolux_engine.luck import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

_SLICE = const(400)  # The search's work between yields. One unit takes an RP2040 about 15 µs.
_FIRST_LOOK = (1, 3, 6)  # Each level's effort for every move, in ONE_THROWs.
_BLUR = (280, 48)  # How far levels 1 and 2 may misjudge a move in an even game, in 1,024ths.
_CONTENDER = const(2000)  # Level 3 looks again at moves within this chance of the best: 3 points.
_SECOND_LOOK = const(760_000)  # The effort for all of those, times the work that a position takes.


class Judge:
    """Weighs the moves of a thrown position. The laptop may hand it a compiled `kernel`."""

    def __init__(self, game: Rules, kernel: "Any" = search) -> None:
        self._game = game
        self._kernel = kernel
        self.memory = array("i", bytearray(4 * search.MEMORY))

    def chances(self, moves: "list[int]", effort: int) -> "Generator[None, None, list[int]]":
        """The mover's chance after each move. It yields between slices of work."""
        game, mover = self._game, self._game.seat
        found = []
        for move in moves:
            yield None
            token = game.apply(move)
            thrower, chance = game.seat, search.UNFINISHED
            if game.winners():
                thrower, chance = mover, CERTAIN
            self._kernel.fill_slots(self.memory, game.squares)
            game.undo(token)
            self._kernel.begin(self.memory, thrower, effort)
            while chance == search.UNFINISHED:
                yield None
                chance = self._kernel.advance(self.memory, PAIRS, SCALES, _SLICE)
            found.append(chance if thrower == mover else CERTAIN - chance)
        return found


def think(
    view: Rules, level: int, seed: int, kernel: "Any" = search
) -> "Iterator[list[int] | None]":
    """Yield None after each slice of work, and lastly a list of the one move or pass."""
    moves = view.actions()
    if len(moves) > 1:
        judge = Judge(view, kernel)
        chances = yield from judge.chances(moves, _FIRST_LOOK[level - 1] * ONE_THROW)
        yield None
        best = max(chances)
        if level < 3:
            # A misjudged lead moves the chance less, the nearer that is to 0 or 1.
            blur = _BLUR[level - 1] * ((best >> 8) * (CERTAIN - best >> 8)) >> 8
            for at, move in enumerate(moves):
                chances[at] += number(seed, view.checksum() << 8 | move) % (blur + 1)
        elif sorted(chances)[-2] >= best - _CONTENDER:
            moves = [move for move, chance in zip(moves, chances) if chance >= best - _CONTENDER]
            most_work = 5 * (5 - min(view.score(0), view.score(1))) + search.UPKEEP
            chances = yield from judge.chances(moves, _SECOND_LOOK // (most_work * len(moves)))
        moves = [moves[chances.index(max(chances))]]
    yield moves
