"""Each LED chain as the things that a builder solders together: panels and lengths of strip."""

from dataclasses import dataclass
from typing import Any

from ludolux.boards import BoardFile
from ludolux_firmware.config.boardfile import part_leds
from ludolux_firmware.light.geometry import Geometry


@dataclass(frozen=True)
class Module:
    kind: str  # "panel", "strip", "rack" or "gap"
    name: str
    leds: tuple[int, ...]  # The firmware's LED numbers, in the order that the data reaches them.
    size: tuple[int, int] = (0, 0)  # A panel's LEDs, across and down.


def chains(file: BoardFile) -> list[list[Module]]:
    """The modules of each lane, in order."""
    lanes = file.data["leds"]["lanes"]
    geometry = file.board.geometry
    return [[each for part in lane["chain"] for each in _modules(part, geometry)] for lane in lanes]


def _modules(part: dict[str, Any], geometry: Geometry) -> list[Module]:
    panels = geometry.kind == "panels"
    leds, kind = tuple(part_leds(part, "", geometry)), part["part"]
    if kind == "gap":
        return [Module("gap", "unused", leds)]
    if kind != "grid":
        word, _, seat = kind.partition("-")
        return [Module("rack" if panels else "strip", f"{word} {seat.upper()}".strip(), leds)]
    if panels:
        return [Module("panel", _panel_name(part), leds, (part["width"], part["height"]))]
    return [Module("strip", f"row {run[0] // 10 + 1}", tuple(run)) for run in _straight(leds)]


def _panel_name(part: dict[str, Any]) -> str:
    x, y = part["x"], part["y"]
    if (part["width"], part["height"], x % 16, y % 16) == (16, 16, 0, 0):
        return f"{'near' if y else 'far'} {'right' if x else 'left'} panel"
    return f"panel at {x},{y}"


def _straight(cells: tuple[int, ...]) -> list[list[int]]:
    """Cut a strip wherever it leaves its row: only along a row does its pitch meet the squares."""
    runs: list[list[int]] = []
    for cell in cells:
        if runs and abs(cell - runs[-1][-1]) == 1 and cell // 10 == runs[-1][-1] // 10:
            runs[-1].append(cell)
        else:
            runs.append([cell])
    return runs
