"""One moment of a game, as a game's drawing and wording modules are given it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ludolux_engine.game import Game

AnyGame = TypeVar("AnyGame", bound=Game, covariant=True)


@dataclass(frozen=True)
class Step(Generic[AnyGame]):
    """A line and the positions round it. At the start of a game there is no line."""

    before: AnyGame
    after: AnyGame
    line: str = ""
    actions: Sequence[int] = ()
    earlier: "Step[AnyGame] | None" = None  # The move before, while this line is unfinished.
