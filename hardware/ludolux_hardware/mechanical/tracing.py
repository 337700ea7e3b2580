"""Put a game's picture on a sheet, in black."""

import cmath
import math
from collections.abc import Iterable

from ludolux.drawing.outlines import outlines_of
from ludolux.drawing.shapes import (
    Group,
    Label,
    Point,
    Polyline,
    Shape,
    filled,
)
from ludolux_hardware.sheet import INK, Sheet


def trace(sheet: Sheet, picture: Shape, middle: Point, size: float) -> None:
    """Draw a picture in black, `size` wide."""
    _trace(sheet, picture, complex(*middle), size / 100)


def lay(sheet: Sheet, shapes: Iterable[Shape], corner: Point, scale: float) -> None:
    """Draw an overlay's marks, which keep their colours. Its pictures are traced."""
    origin = complex(*corner)
    for shape in shapes:
        if isinstance(shape, Polyline):
            points = (origin + complex(*point) * scale for point in shape.points)
            sheet.line([(at.real, at.imag) for at in points], shape.paint, shape.closed)
        else:
            _trace(sheet, shape, origin, scale)


def _trace(sheet: Sheet, shape: Shape, origin: complex, unit: complex) -> None:
    if isinstance(shape, Group):
        inner = unit * cmath.rect(shape.scale, math.radians(shape.turn))
        for part in shape.shapes:
            _trace(sheet, part, origin + complex(shape.x, shape.y) * unit, inner)
    elif isinstance(shape, Label):
        at = origin + complex(shape.x, shape.y) * unit
        size = shape.size * abs(unit)
        sheet.text((at.real, at.imag), shape.text, size, shape.anchor, shape.bold, shape.colour)
    else:
        own = shape.paint
        paint = filled(own.fill and INK, own.stroke and INK, round(own.width * abs(unit), 2))
        for outline in outlines_of(shape):
            points = [origin + point * unit for point in outline]
            sheet.line([(point.real, point.imag) for point in points], paint, bool(paint.fill))
