"""How a player puts a line together by touch, one screen of choices after another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ludolux.presentation.step import Step
from ludolux_engine.game import Game


@dataclass(frozen=True)
class Choice:
    label: str
    draft: Sequence[int] = ()  # All of the line's actions so far, once this is chosen.
    cells: Sequence[int] = ()  # Touching one of these chooses it too.
    plays: bool = False  # Is the draft then played? An empty one leaves it to chance.
    minor: bool = False  # Is it a way back, or a way out?
    refusal: str = ""  # Why it can't be chosen, though a player may well try.


@dataclass(frozen=True)
class Options:
    headline: str
    detail: str
    choices: Sequence[Choice]
    preview: Step[Game] | None = None
    drafted: Sequence[int] = ()  # The actions that the hand has paid for so far.
    refusals: Mapping[int, str] = field(default_factory=dict)  # Why a cell does nothing.
