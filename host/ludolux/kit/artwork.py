"""What a game adds to a kit. Each game has it as `ARTWORK` in `ludolux.games.NAME.kit`."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ludolux.drawing.outlines import outlines_of
from ludolux.drawing.shapes import Group, Label, Point, Shape
from ludolux.games import optional_module
from ludolux.kit.sheet import INK, Pen, Sheet
from ludolux_firmware.config.build import Build
from ludolux_firmware.games import for_build


@dataclass(frozen=True)
class Artwork:
    """Pictures are drawn round (0, 0) for a square 100 wide."""

    title: str
    option: tuple[str, ...]  # The name of the game's own menu item, and then its values.
    notes: str = ""  # For the legend.
    pieces: str = ""  # A letter for each piece that needs a magnet.
    squares: Mapping[int, str] = field(default_factory=dict)  # By cell: its name on a strip's top.
    pictures: Mapping[int, Shape] = field(default_factory=dict)  # By cell.
    captions: Mapping[int, str] = field(default_factory=dict)  # What each picture means.
    rack: Sequence[str] = ()  # Lines for the inside of a player's screen.


def artworks(board: Build) -> dict[str, Artwork]:
    """By name, for each game that the board plays. A game without artwork gets its menu items."""
    found = {}
    for game in for_build(board):
        name = game.name
        if module := optional_module(name, "kit"):
            found[name] = module.ARTWORK
        else:
            option = game.option
            found[name] = Artwork(name.title(), tuple(word.capitalize() for word in option))
    return found


def trace(sheet: Sheet, picture: Shape, middle: Point, size: float) -> None:
    """Draw a picture in black, `size` wide."""
    _trace(sheet, picture, complex(*middle), size / 100)


def _trace(sheet: Sheet, shape: Shape, origin: complex, unit: complex) -> None:
    if isinstance(shape, Group):
        inner = unit * cmath.rect(shape.scale, math.radians(shape.turn))
        for part in shape.shapes:
            _trace(sheet, part, origin + complex(shape.x, shape.y) * unit, inner)
    elif isinstance(shape, Label):
        at = origin + complex(shape.x, shape.y) * unit
        sheet.text((at.real, at.imag), shape.text, shape.size * abs(unit), shape.anchor, shape.bold)
    else:
        paint = shape.paint
        pen = Pen(paint.stroke and INK, round(paint.width * abs(unit), 2), paint.fill and INK)
        for outline in outlines_of(shape):
            points = [origin + point * unit for point in outline]
            sheet.line([(point.real, point.imag) for point in points], pen, bool(paint.fill))
