"""The computer player for any game: expectimax, with playouts where positions have no score.

Effort is counted in actions tried, not in time, so a Pico and a laptop choose the same move. Every
other seat is taken to play against the thinker.
"""

from ludolux_engine import luck
from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

CERTAIN = const(10_000)  # Chances are out of this. A sooner win is a little more, a loss less.
_EVEN = const(5000)
_BEYOND = const(20_000)
TOP_EFFORT = const(700)
_EFFORTS = (20, 120, TOP_EFFORT)  # By level.
_SLIPS = (4, 1, 0)  # By level: how many choices in 8 are made at random.
_SLICE = const(3)  # It pauses after every fourth action.
_MOST_NESTED = const(12)  # Actions, one after another. A Pico's stack is small.
_LONGEST_PLAYOUT = const(60)  # Actions. After those, the best score counts as the win.


def think(game: "Any", level: int, seed: int) -> "Iterator[list[int] | None]":
    """`game` is a GridGame. Each choice of a line has half the effort of the one before."""
    line: list[int] = []
    effort = _EFFORTS[level - 1]
    while not line or (game.mid_line and not game.chance_due()):
        actions = game.actions()
        number = luck.number(seed + len(line), game.checksum())
        first = (number >> 3) % len(actions)
        actions = actions[first:] + actions[:first]  # The first wins a tie.
        best = 0
        if len(actions) > 1 and number & 7 >= _SLIPS[level - 1]:
            chances = yield from Search(game, game.seat, number).chances(actions, effort)
            best = chances.index(max(chances))
            effort //= 2
        line.append(actions[best])
        game.apply(line[-1])
    yield line


class Search:
    """One seat's chances. It leaves the game as it found it, and yields None between slices."""

    def __init__(self, game: "Any", seat: int, seed: int) -> None:
        self._game, self._seat, self._random = game, seat, seed & 0xFFFF
        self._left = 0  # The effort that is unspent.
        self._unsure = False  # Has a line been cut short of the game's end?

    def chances(self, actions: "list[int]", effort: int) -> "Generator[None, None, list[int]]":
        """The chance after each action, looking as many choices ahead as the effort allows."""
        game = self._game
        scored = game.evaluate(self._seat) is not None
        self._left = max(effort if scored else effort // 2, len(actions))
        found: list[int] = []
        for depth in range(1, _MOST_NESTED):
            deeper, self._unsure = [], False
            for action in actions:
                one = yield from self._best([action], False, depth, 0, -_BEYOND, _BEYOND)
                deeper.append(one)
                if self._left < 0:
                    break
            if self._left >= 0:
                found = deeper
            if self._left <= 0 or not self._unsure:
                break
        if not scored and (self._unsure or self._left < 0):
            self._left = effort
            yield from self._add_playouts(actions, found)
        return found

    def _best(
        self, actions: "list[int]", by_chance: bool, depth: int, nested: int, low: int, high: int
    ) -> "Generator[None, None, int]":
        """The mover's best of `actions`, or their mean. Past `low` or `high` it may be inexact."""
        game = self._game
        mine, total, weights = game.seat == self._seat, 0, 0
        if by_chance:
            low, high = -_BEYOND, _BEYOND
        else:
            depth -= 1
        for action in actions:
            token = game.apply(action)
            following = depth and nested < _MOST_NESTED and game.actions()
            if following:
                value = yield from self._best(
                    following, game.chance_due(), depth, nested + 1, low, high
                )
            else:
                value = self._judge(depth)
            game.undo(token)
            if by_chance:
                weight = game.weight(action)
                total += weight * value
                weights += weight
            elif mine and value > low:
                low = value
            elif not mine and value < high:
                high = value
            self._left -= 1
            if not self._left & _SLICE:
                yield
            if self._left < 0 or low >= high:
                break
        return total // weights if by_chance else low if mine else high

    def _judge(self, depth: int) -> int:
        winners = self._game.winners()
        if winners:
            return CERTAIN // len(winners) + depth if self._seat in winners else -depth
        self._unsure = True
        lead: int = self._game.evaluate(self._seat) or 0
        return _EVEN + _EVEN * lead // (abs(lead) + 100)

    def _add_playouts(self, actions: "list[int]", chances: "list[int]") -> "Iterator[None]":
        """Move each chance towards how playouts end, as far as the search has left it open."""
        results: dict[int, list[int]] = {}
        open_ones = [at for at, chance in enumerate(chances) if 0 < chance < CERTAIN]
        while open_ones and self._left > 0:
            for at in open_ones:
                if self._left > 0:
                    result = yield from self._playout(actions[at])
                    results.setdefault(at, []).append(result)
        for at, ends in results.items():
            doubt = _EVEN - abs(chances[at] - _EVEN)
            # One more result is counted as even, so that a few never look certain.
            chances[at] += (sum(ends) - _EVEN * len(ends)) // (len(ends) + 1) * doubt // _EVEN

    def _playout(self, action: int) -> "Generator[None, None, int]":
        game = self._game
        tokens = [game.apply(action)]
        actions = game.actions()
        while actions and len(tokens) < _LONGEST_PLAYOUT:
            self._random = (self._random * 75 + 74) % 65537
            tokens.append(game.apply(_any_of(game, actions, self._random)))
            actions = game.actions()
            if not len(tokens) & _SLICE:
                yield
        scores = [game.score(seat) for seat in range(game.seats)]
        leaders = game.winners() or [at for at, score in enumerate(scores) if score == max(scores)]
        self._left -= len(tokens)
        while tokens:
            game.undo(tokens.pop())
            if not len(tokens) & 15:
                yield
        return CERTAIN // len(leaders) if self._seat in leaders else 0


def _any_of(game: "Any", actions: "list[int]", number: int) -> int:
    if not game.chance_due():
        return actions[number % len(actions)]
    weights = [game.weight(action) for action in actions]
    ticket, at = number * sum(weights) // 65537, 0
    while ticket >= weights[at]:
        ticket -= weights[at]
        at += 1
    return actions[at]
