"""The things that a builder joins into a chain of LEDs: panels and lengths of strip."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Module:
    kind: str  # "panel", "strip", "rack" or "gap"
    name: str
    leds: tuple[int, ...]  # The firmware's LED numbers, in the order that the data reaches them.
    size: tuple[int, int] = (0, 0)  # A panel's LEDs, across and down.
