"""Delhi's computer player: how much each level weighs, and which turn it then takes.

A turn is worth its points, plus the points that a small network expects the mover to gain on the
others from then on. `search` finds the network's features, over sampled hands. The network also
says how unsure that gain is, so level 3 plays safe when it is ahead and takes risks when behind.
"""

from array import array

from ludolux_engine.compat import const
from ludolux_engine.games.delhi import search
from ludolux_engine.games.delhi.board import BASKET, FIXED, JOKER, SIDES, WIDTH
from ludolux_engine.games.delhi.rules import DONE, HAND, LAY, LAY_JOKER, REDRAW, SNAKE, TILES, Rules
from ludolux_engine.games.delhi.search import FEATURES, LAYS, SAMPLES, WORK
from ludolux_engine.games.delhi.weights import TABLE
from ludolux_engine.lines import rewind
from ludolux_engine.luck import number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

POINT = const(64)  # What one point is worth.
_CAUTION = const(6 * POINT)  # Added to a spread, whose own error would sway close choices.
_DECISIVE = const(1000)  # The points that winning on the spot is worth.
_SLICE = const(6500)  # Work between yields.
_BUDGET = const(620000)  # Work in a move.
JOKER_COST = const(16)
_LOOKS = (20, 6, 48)  # By level, how many lays it considers.
_BLUR = (20, 8)  # The points by which levels 1 and 2 may misjudge one.

# By the SIDES of a tile, its cell in the kernel: a mirror, or for a head a wall.
_MIRRORS = b"\0\2\2\7\2\4\5\0\2\5\4\0\7"


def _padded(cell: int) -> int:
    return cell + cell // WIDTH + search.ROW + 1


def merit(lead: int, spread: int) -> int:
    """The final lead that is expected, against its spread. The chance of winning rises with it."""
    return lead * (16 * POINT) // ((spread if spread > 0 else 0) + _CAUTION)


class Judge:
    """Weighs the turns of one view. The laptop may hand it a compiled `kernel`.

    A turn is one of the kernel's lays, or 0 for a redraw. Its generators yield between slices.
    """

    def __init__(self, view: Rules, kernel: "Any" = search) -> None:
        self._view, self._kernel = view, kernel
        self._pause = 0
        self._spread = 0  # That of the turn weighed last.
        self.memory = array("i", bytes(4 * search.MEMORY))

    def _pause_due(self, work: int = 0) -> bool:
        """Has this slice no room for `work` more? If so, the next one starts here."""
        if self.memory[WORK] + work < self._pause:
            return False
        self._pause = self.memory[WORK] + _SLICE
        return True

    def load(self) -> "Generator[None, None, None]":
        """Copy the view's board and the mover's hand for the kernel."""
        memory, board = self.memory, self._view.board
        for at in range(search.BOARD, search.ENDS):
            memory[at] = search.WALL << 4
        memory[search.JOKERS_OUT] = 0
        yield None
        for cell, content in enumerate(board.cells):
            if content == BASKET or not content & FIXED:
                mark = search.BASKET if content == BASKET else _MIRRORS[content & SIDES]
                memory[search.BOARD + _padded(cell)] = mark << 4
                if content & JOKER:
                    memory[search.JOKERS_OUT] += 1
        yield None
        for snake, end in enumerate(board.ends):
            place = _padded(end) << 2 | board.headings[snake]
            memory[search.ENDS + snake] = board.lengths[snake] << 10 | place
            memory[search.COLOURS + snake] = board.colours[snake]
        memory[search.SNAKES] = len(board.ends)
        for tile, count in enumerate(self._view.hands[self._view.seat]):
            memory[search.HAND + tile] = count

    def lays(self, joker_cost: int = JOKER_COST) -> "Generator[None, None, list[int]]":
        """The 48 lays with the most points, less `joker_cost` eighths a joker, best first.

        None spends a joker where the hand still has the tile itself.
        """
        yield from self.load()
        memory = self.memory
        memory[search.JOKER_COST] = joker_cost
        self._kernel.play(memory, 0)
        for start in range(4 * memory[search.SNAKES]):
            if self._pause_due(_SLICE // 3):
                yield None
            self._kernel.list_lays(memory, start >> 2, start & 3)
        yield None
        return [entry & 0xFFFF for entry in memory[LAYS:FEATURES] if entry]

    def _survey(self) -> "Generator[None, None, None]":
        snake = 0
        while snake < self.memory[search.SNAKES]:
            snake = self._kernel.survey(self.memory, snake, self._pause)
            if self._pause_due():
                yield None

    def deal(self, seed: int) -> "Generator[None, None, None]":
        """Sample hands from the unseen tiles, for the loaded position."""
        view, memory = self._view, self.memory
        for tile, count in enumerate(view.supply):
            memory[search.UNSEEN + tile] = count
        memory[search.UNSEEN + TILES] = sum(view.supply)
        following = (view.seat + 1) % view.seats
        memory[search.THEIRS] = view.hand_sizes[following]
        telling = view.left and view.redraws < view.seats - 1
        memory[search.LAST] = view.lays[following] if telling else 0
        memory[search.LUCK] = number(seed, view.checksum()) & 0xFFFF
        yield None
        self.play(0)
        yield from self._survey()
        for sample in range(SAMPLES if any(view.supply) else 0):
            if self._pause_due(search.DEALING):
                yield None
            self._kernel.deal(memory, sample)

    def play(self, turn: int) -> int:
        """Try a turn on the loaded position, and return its points."""
        points: int = self._kernel.play(self.memory, turn)
        return points

    def prospects(self, drawn: int) -> "Generator[None, None, int]":
        """The worth of what `play` left, if the mover draws `drawn` tiles. `deal` comes first."""
        view, memory, kernel = self._view, self.memory, self._kernel
        yield from self._survey()
        if self._pause_due(_SLICE // 4):
            yield None
        kept = kernel.describe(memory)
        if self._pause_due(search.WEIGHING):
            yield None
        kernel.weigh(memory, kept, drawn if any(view.supply) else 0)
        gain: int = kernel.forecast(memory, TABLE, view.seats, search.GAIN)
        self._spread = kernel.forecast(memory, TABLE, view.seats, search.SPREAD)
        return gain

    def worth(self, turn: int) -> "Generator[None, None, int]":
        """A turn's points and prospects together."""
        if self._pause_due():
            yield None
        worth = self.play(turn) * POINT
        worth += yield from self.prospects(min(len(_ways(turn)), self._view.left) if turn else HAND)
        # Only a redraw, or a lay that leaves no reply, can end the game.
        if not turn or not self.memory[FEATURES] + self.memory[FEATURES + 1]:
            worth += (yield from self._outcome(turn)) * _DECISIVE * POINT
        return worth

    def _outcome(self, turn: int) -> "Generator[None, None, int]":
        """1 if the turn ends the game with the mover ahead, -1 if behind, or else 0."""
        view, seat, tokens = self._view, self._view.seat, []
        yield None
        for action in self.actions(turn):
            tokens.append(view.apply(action))
        winners = view.winners()
        yield None
        rewind(view, tokens)
        self.memory[WORK] += _SLICE
        return 0 if not winners else -1 if seat not in winners else int(len(winners) == 1)

    def choose(self, level: int, seed: int) -> "Generator[None, None, int]":
        """Level 1 looks only at the points. The others weigh lays until the budget is spent."""
        turns = (yield from self.lays())[: _LOOKS[level - 1]]
        if level > 1 and turns:
            yield from self.deal(seed)
            if self._view.left:  # From an empty supply, a redraw brings the same tiles back.
                turns.insert(1, 0)  # It is weighed early, lest the budget run out first.
        view = self._view
        best, most, luck = 0, 0, view.checksum() << 8
        rival = max([view.score(seat) for seat in range(view.seats) if seat != view.seat])
        lead = (view.score(view.seat) - rival) * POINT
        for at, turn in enumerate(turns):
            if self.memory[WORK] > _BUDGET:
                break
            if not turn and most < -_DECISIVE * POINT // 2:
                continue  # Beaten, it doesn't drag the game out with redraws.
            if level == 1:
                yield None
            worth = (yield from self.worth(turn)) if level > 1 else self.play(turn) * POINT
            if level == 3:
                if abs(worth) < _DECISIVE * POINT // 2:
                    worth = merit(lead + worth, self._spread)
            elif turn:  # A needless redraw would look like a fault, not a slip.
                worth += number(seed, luck | at) % (_BLUR[level - 1] * POINT)
            if not at or worth > most:
                best, most = turn, worth
        return best

    def actions(self, turn: int) -> "list[int]":
        if not turn:
            return [REDRAW]
        view, snake = self._view, turn >> 11
        hand, actions = bytearray(view.hands[view.seat]), [SNAKE + snake]
        for way in _ways(turn):
            action = (LAY if hand[view.tile_laid(snake, LAY + way)] else LAY_JOKER) + way
            hand[view.tile_laid(snake, action)] -= 1
            actions.append(action)
        return actions + [DONE]


def _ways(lay: int) -> "list[int]":
    path = lay & 2047
    return [path >> shift & 3 for shift in (8, 6, 4, 2, 0) if path >> shift > 3]


def think(
    view: Rules, level: int, seed: int, kernel: "Any" = search
) -> "Iterator[list[int] | None]":
    """Yield None after each slice of work, and lastly the actions of one swap, lay or redraw.

    `view` is the mover's, with a choice due and no lay under way.
    """
    # A joker does all that the tile given for it could. Level 1 overlooks that.
    if level > 1 and view.swaps():
        yield view.swaps()[:1]
        return
    judge = Judge(view, kernel)
    yield judge.actions((yield from judge.choose(level, seed)))
