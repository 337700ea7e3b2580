"""The marks over a build's lights. A kit prints them, and the page lays them on its own LEDs.

They are placed by asking the firmware's geometry what it lights. An LED is PITCH wide.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise

from ludolux.drawing.shapes import Group, Label, Picture, Polyline, Shape, filled, stroked
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES
from ludolux_firmware.light.geometry import THROW, Geometry

PITCH = 10
Area = tuple[float, float, float, float]  # Its left, top, width and height.
_INK, _FAINT = "#000000", "#777777"
_NAME = 3.6  # The size of a name's letters.
_ARROW = 2.2  # From its middle to its tip.
STRIP_CELL = 30, 37.5  # A strip's LEDs are as far apart as its squares.


def overlay(geometry: Geometry, art: Artwork) -> Picture:
    """Names may hang a little below the picture."""
    if art.own_overlay:
        return art.own_overlay(geometry)
    width, height = PITCH * geometry.width, PITCH * geometry.height
    if geometry.side == 1:
        across, down = STRIP_CELL
        cells: dict[int, Area] = {
            at: (at % 10 * across, at // 10 * down, across, down) for at in range(30)
        }
        shapes = [*_pictures(cells, art, 0.62), *arrows(cells, art)]
        return Picture(10 * across, 3 * down, shapes, f"The squares of {art.title}")
    if geometry.rows > 3:  # Its lights draw each game's squares.
        first = geometry.first_track_cell
        shapes = arrows({at: lit_by(geometry, geometry.fill, first + at) for at in range(30)}, art)
    elif art.areas:
        shapes = _areas(art, width, height)
    else:
        cells = {at: lit_by(geometry, geometry.fill, at) for at in range(30)}
        shapes = [*squares(cells, art), *_named_lights(geometry)]
    return Picture(width, height, shapes, f"The overlay for {art.title}")


def lit_by(geometry: Geometry, paint: Callable[..., object], *which: int | str) -> Area:
    """The part of a panel that one of its geometry's methods paints."""
    canvas = bytearray(geometry.leds)
    paint(canvas, *which, 1)
    ys, xs = zip(
        *(divmod(led, geometry.width) for led, ink in enumerate(canvas) if ink), strict=True
    )
    left, top = PITCH * min(xs), PITCH * min(ys)
    return left, top, PITCH * (max(xs) + 1) - left, PITCH * (max(ys) + 1) - top


def squares(cells: Mapping[int, Area], art: Artwork, letters: float = 3.2) -> list[Shape]:
    """The game's squares, framed and named, with their pictures and the arrows between them."""
    shapes: list[Shape] = []
    for cell, name in art.squares.items():
        x, y, _, _ = cells[cell]
        shapes += [
            frame(cells[cell], _INK, 0.5),
            Label(x + 1, y + 1.1 * letters, name, letters, _INK, "start"),
        ]
    return [*shapes, *_pictures(cells, art, 0.75), *arrows(cells, art)]


def _pictures(cells: Mapping[int, Area], art: Artwork, share: float) -> list[Shape]:
    return [
        Group([picture], x + width / 2, y + height / 2 + 1, scale=share * min(width, height) / 100)
        for cell, picture in art.pictures.items()
        for x, y, width, height in [cells[cell]]
    ]


def arrows(cells: Mapping[int, Area], art: Artwork) -> list[Shape]:
    """One from each square of a track to the next, and one off its end."""
    shapes: list[Shape] = []
    for track in art.tracks:
        middles = [complex(x + w / 2, y + h / 2) for x, y, w, h in map(cells.__getitem__, track)]
        for start, end in pairwise([*middles, 2 * middles[-1] - middles[-2]]):
            at, way = (start + end) / 2, (end - start) / abs(end - start)
            corners = (at + _ARROW * way * step for step in (1, -0.8 + 1j, -0.8 - 1j))
            points = tuple((round(one.real, 2), round(one.imag, 2)) for one in corners)
            shapes.append(Polyline(points, True, filled(_INK)))
    return shapes


def frame(area: Area, colour: str, line: float = 0.25, inset: float = 0) -> Polyline:
    x, y, width, height = area
    left, top, right, bottom = x + inset, y + inset, x + width - inset, y + height - inset
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return Polyline(corners, True, stroked(colour, line))


def named(lights: list[Area], name: str, colour: str = _INK) -> list[Shape]:
    """Each light framed, and the name below them, with a line for each word if they are narrow."""
    left, right = min(x for x, *_ in lights), max(x + width for x, _, width, _ in lights)
    y = max(top + height for _, top, _, height in lights) + _NAME
    lines = name.split() if right - left <= PITCH else [name]
    return [
        *(frame(light, colour, 0.4, 0.8) for light in lights),
        *(
            Label((left + right) / 2, y + 4.2 * at, line, _NAME, colour, bold=True)
            for at, line in enumerate(lines)
        ),
    ]


def _named_lights(geometry: Geometry) -> list[Shape]:
    shapes = named([lit_by(geometry, geometry.label, THROW, "8")], "Throw")
    shapes += named([lit_by(geometry, geometry.stick, stick) for stick in range(4)], "Sticks")
    for seat in (0, 1):
        lights = [lit_by(geometry, geometry.score, seat, place) for place in range(5)]
        shapes += named(lights, f"{SIDE_NAMES[seat]} score", SIDE_COLOURS[seat])
    x, y, width, height = turn = lit_by(geometry, geometry.surround)
    name = Label(x + width / 2, y + height / 2 + 1, "Whose turn", 3, _INK, bold=True)
    return [*shapes, frame(turn, _INK, 0.4, 0.8), name]


def _areas(art: Artwork, width: int, height: int) -> list[Shape]:
    """Faintly, since a close-up shows through the same paper. Ticks mark that one's cells."""
    shapes: list[Shape] = []
    for name, leds in art.areas.items():
        x, y, across, down = (PITCH * count for count in leds)
        shapes.append(frame((x, y, across, down), _FAINT))
        shapes.append(Label(x + 1, y + down + _NAME, name, _NAME, _FAINT, "start", True))
    step = PITCH * art.close_up
    for at in range(step, width, step) if step else ():
        for x, y, across, down in (
            (at, 0, 0, 2),
            (0, at, 2, 0),
            (at, height, 0, -2),
            (width, at, -2, 0),
        ):
            shapes.append(Polyline(((x, y), (x + across, y + down)), False, stroked(_INK, 0.25)))
    return shapes
