"""What a game's rules page is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludolux.drawing.shapes import Picture


@dataclass(frozen=True)
class Chapter:
    title: str
    paragraphs: Sequence[str]
    figures: Sequence[Picture] = ()  # Each is captioned with its description.
    decided: Sequence[str] = ()  # Where the rulebook is silent, and this project chose.
