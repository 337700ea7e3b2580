"""What is engraved in the lid: the squares, their pictures, and the names of the lights."""

import shapely
from shapely.geometry.base import BaseGeometry

from ludolux.drawing.shapes import Polyline
from ludolux.presentation.overlay import arrows
from ludolux.presentation.sides import SIDE_NAMES
from ludolux_firmware.config.build import BUTTONS, OK
from ludolux_firmware.light.strip import SCORES, STICKS
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.case.games import ARTWORK, GAMES
from ludolux_hardware.mechanical.case.lettering import lettered
from ludolux_hardware.mechanical.case.menu_table import menu_table
from ludolux_hardware.mechanical.case.solids import rounded
from ludolux_hardware.mechanical.tracing import lay, trace
from ludolux_hardware.sheet import Rect, Sheet

_LINE = 0.7  # A narrower groove would close up under a 0.4 mm nozzle.
_LETTERS, _TABLE_LETTERS = 4.4, 4.2
_FIRST, _SECOND = (name.upper() for name in SIDE_NAMES[:2])
_RUNS = {_FIRST: (SCORES, 5), "THROW": (STICKS, 4), _SECOND: (SCORES + 5, 5)}


def markings() -> BaseGeometry:
    frames = [_edge(rounded(lights, 3)) for lights in _lights().values()]
    plan = shapely.union_all([*_squares(), *frames, *labels()])
    # Where two shapes only touch, a printer's slicer would find an edge with four faces.
    return plan.buffer(0.03, 1).simplify(0.04)


def _squares() -> list[BaseGeometry]:
    shapes, sheet = [], Sheet("")
    for key, square in senet_pcb.SQUARES.items():
        spot = shapely.Point(senet_pcb.SENSORS[key]).buffer(senet_pcb.PIECE_DIAMETER / 2 + 0.8, 8)
        shapes += [_edge(rounded(square)), _edge(spot)]
        shapes.append(lettered(ARTWORK.squares[key], (square.x + 7.2, square.y + 8), _LETTERS))
    for key, picture in ARTWORK.pictures.items():
        trace(sheet, picture, senet_pcb.SENSORS[key], senet_pcb.PIECE_DIAMETER)
    lay(sheet, arrows(senet_pcb.SQUARES, ARTWORK), (0, 0), 1)
    for mark in sheet.marks:
        assert isinstance(mark, Polyline)
        if mark.paint.fill:
            shapes.append(shapely.Polygon(mark.points).buffer(0.1, 2))
        else:
            shapes.append(
                shapely.LineString(mark.points).buffer(max(mark.paint.width, _LINE) / 2, 2)
            )
    return shapes


def _edge(shape: BaseGeometry) -> BaseGeometry:
    return shape.boundary.buffer(_LINE / 2, join_style="mitre")


def labels() -> list[BaseGeometry]:
    """The words under the squares, each by itself."""
    shapes = []
    for name, lights in _lights().items():
        x, y = lights.right + 1.6, lights.middle[1] + 1.6
        shapes.append(lettered(name, (x, y), _TABLE_LETTERS, "start"))
    for key, (x, y) in senet_pcb.BUTTONS.items():
        shapes.append(lettered(BUTTONS[key - OK].upper(), (x, y + 14), _LETTERS))
    cells = menu_table(GAMES)
    return shapes + [lettered(words, at, _TABLE_LETTERS, "start") for words, at in cells]


def _lights() -> dict[str, Rect]:
    """The frame round each run of them."""
    return {
        name: Rect.holding(senet_pcb.LEDS[first + at] for at in range(count)).grown(5.5)
        for name, (first, count) in _RUNS.items()
    }
