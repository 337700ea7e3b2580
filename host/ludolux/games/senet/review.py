"""Senet's part in game analysis: the win chance, and what a move cost."""

from functools import lru_cache
from typing import Any

from ludolux.analysis.players import finish
from ludolux.analysis.report import Review
from ludolux_engine.games.senet import Senet, search
from ludolux_engine.games.senet.computer import Judge
from ludolux_engine.games.senet.notation import position
from ludolux_engine.games.senet.rules import THROWS
from ludolux_engine.games.senet.search import CERTAIN, ONE_THROW

_EFFORT = 6 * ONE_THROW


@lru_cache(maxsize=16)
def _chances(place: str, throw: int, kernel: Any) -> dict[int, float]:
    """The mover's chance after each move, in per cent."""
    game = Senet({"position": place})
    game.apply(throw)
    moves = game.actions()
    found = finish(Judge(game, kernel).chances(moves, _EFFORT))
    return {move: 100 * chance / CERTAIN for move, chance in zip(moves, found, strict=True)}


def win_chance(game: Senet, kernel: Any = search) -> float:
    """A's chance in per cent. Before a throw it is the mean of those after, so luck averages 0."""
    if winners := game.winners():
        return 100.0 * (0 in winners)
    odds = {throw: game.weight(throw) for throw in ([game.throw] if game.throw else THROWS)}
    total = sum(
        odds[throw] * max(_chances(position(game), throw, kernel).values()) for throw in odds
    )
    chance = total / sum(odds.values())
    return 100 - chance if game.seat else chance


def judge(view: Senet, played: list[int]) -> tuple[float, list[int]]:
    chances = _chances(position(view), view.throw, search)
    best = max(chances, key=chances.__getitem__)
    return chances[best] - chances[played[0]], [best]


REVIEW = Review(judge, "points of win chance", mistake=2.0, win_chance=win_chance)
