"""Delhi's snakes, tunnels and baskets, each drawn round (0, 0) for a cell 100 wide.

A snake comes in at the bottom, heading north. The caller turns the tile to its true heading.
"""

import cmath
import functools
import math

from ludolux.drawing.shapes import (
    Box,
    Group,
    Oval,
    Path,
    Shape,
    disc,
    filled,
    mix,
    stroked,
    through,
)
from ludolux_engine.games.delhi.board import HEAD, LEFT, RIGHT, STRAIGHT

SKINS = ("#dd3b2f", "#2f9e4f", "#2f74dd", "#f5bd1f")  # Red, green, blue, yellow.
ANY_COLOUR = len(SKINS)  # A joker that is still in a hand.
TILE = Box(-47.5, -47.5, 95, 95, 9, filled("#fbf2dc"))
_BODY = 27
_SAND, _DARK_SAND = "#dcc49a", "#ab8d5c"

# Each colour has its own markings, for players who can't tell the colours apart.
_MARKINGS = (
    Path("M-9 0 L0 -8 L9 0 L0 8 Z", filled("#ffd9b8")),
    Path("M-5 -8 L4 0 L-5 8", stroked("#d9f5b0", 4)),
    disc(0, 0, 6, filled("#d3ecff")),
    Path("M0 -13 L0 13", stroked("#6b4306", 7, round_ends=False)),
)


def _skin(colour: int) -> str:
    return SKINS[colour] if colour != ANY_COLOUR else "#9b6bc4"


def _edge(colour: int) -> str:
    return mix(_skin(colour), "#1a0d05", 0.6)


def _spine(way: int, share: float) -> complex:
    """The point `share` of the way through a tile. Outside 0 to 1, it runs straight on."""
    inside = min(max(share, 0), 1)
    if way in (LEFT, RIGHT):
        side = 1 if way == RIGHT else -1
        angle = inside * math.pi / 2
        point = complex(side * (50 - 50 * math.cos(angle)), 50 - 50 * math.sin(angle))
        onward = side if share > 1 else -1j
    else:
        wiggle = 5 * math.sin(2 * math.pi * inside) * math.sin(math.pi * inside)
        point, onward = complex(wiggle, 50 - 100 * inside), -1j
    return point + onward * (share - inside) * 100


def _run(way: int, start: float, end: float, overlap: float = 0) -> str:
    """Part of the spine. An overlap hides the seam with the next tile."""
    steps = max(2, round((end - start) * 10))
    shares = [start - overlap, *(start + (end - start) * at / steps for at in range(steps + 1))]
    points = [_spine(way, share) for share in (*shares, end + overlap)]
    return through(*((point.real, point.imag) for point in points))


def _on_spine(shape: Shape, way: int, share: float, scale: float = 1) -> Group:
    point = _spine(way, share)
    turn = math.degrees(cmath.phase(_spine(way, share + 0.01) - point))
    return Group([shape], round(point.real, 1), round(point.imag, 1), round(turn), scale)


def _length(colour: int, way: int, end: float) -> list[Shape]:
    return [
        Path(_run(way, 0, end, 0.004), stroked(_edge(colour), _BODY + 6, round_ends=False)),
        Path(_run(way, 0, end, 0.02), stroked(_skin(colour), _BODY, round_ends=False)),
    ]


def _star() -> Path:
    tips = [cmath.rect(6.5 if at % 2 else 14, at * math.pi / 5) for at in range(10)]
    return Path(through(*((at.real, at.imag) for at in tips)) + " Z", filled("#ffffff", "#3a1f3d"))


@functools.cache
def face(colour: int) -> Group:
    """A head, looking north."""
    skull = "M-14 20 C-30 8 -24 -16 -8 -27 Q0 -31 8 -27 C24 -16 30 8 14 20"
    shapes: list[Shape] = [
        Path("M0 -28 L0 -37 M-5 -43 L0 -37 L5 -43", stroked("#d6245c", 3)),
        Path(skull, filled(_skin(colour), _edge(colour), 3)),
    ]
    for side in (-1, 1):
        shapes += [
            disc(11 * side, -5, 7, filled("#ffffff", _edge(colour), 1.5)),
            Oval(10.5 * side, -6.5, 3, 4.5, filled("#1a0d05")),
            disc(4 * side, -21, 1.5, filled(_edge(colour))),
        ]
    return Group(shapes)


@functools.cache
def snake_part(colour: int, way: int, joker: bool) -> Group:
    if way == HEAD:
        mark = _on_spine(_star() if joker else _MARKINGS[colour], STRAIGHT, 0.17)
        return Group([*_length(colour, STRAIGHT, 0.4), face(colour), mark])
    shapes = _length(colour, way, 1)
    if joker:
        for band, skin in enumerate(SKINS):
            run = _run(way, 0.1 + band * 0.2, 0.3 + band * 0.2)
            shapes.append(Path(run, stroked(skin, _BODY, round_ends=False)))
        return Group([*shapes, _on_spine(_star(), way, 0.5)])
    return Group(shapes + [_on_spine(_MARKINGS[colour], way, at / 6) for at in (1, 3, 5)])


@functools.cache
def tunnel(way: int) -> Group:
    """A tunnel that is entered at the bottom."""
    run = "M0 47 L0 -47" if way == STRAIGHT else _run(way, 0.06, 0.94)
    mouth = Box(-19, 42, 38, 7, 3, filled(_DARK_SAND))
    return Group(
        [
            Path(run, stroked(_DARK_SAND, 32, round_ends=False)),
            Path(run, stroked(_SAND, 28, round_ends=False)),
            mouth,
            Group([mouth], turn={STRAIGHT: 180, LEFT: 90, RIGHT: 270}[way]),
        ]
    )


@functools.cache
def hidden_part(colour: int, way: int) -> Group:
    """A snake, as it shows through a tunnel."""
    dashes = [_run(way, start, start + 0.13) for start in (0.04, 0.305, 0.565, 0.83)]
    return Group([Path(" ".join(dashes), stroked(mix(SKINS[colour], _SAND, 0.15), 11))])


@functools.cache
def tunnel_beside(way: int) -> Group:
    """The tunnel of a tile whose snake part goes this way."""
    return Group([] if way == HEAD else [tunnel(way)], turn=90 if way == STRAIGHT else 180)


@functools.cache
def tail(colour: int) -> Group:
    """A tail that points north."""
    left = "M-15 -51 C-15 -22 -20 -8 -13 10 C-8 23 6 22 4 40 "
    outline = left + "C19 26 12 12 9 2 C6 -12 15 -26 15 -51"
    marks = [Group([_MARKINGS[colour]], x, y, -90, size) for x, y, size in _TAIL_MARKS]
    return Group([Path(outline, filled(SKINS[colour], _edge(colour), 3)), *marks])


_TAIL_MARKS = ((-1, -33, 1), (-3.5, -4, 0.8))


@functools.cache
def open_end(colour: int) -> Group:
    """Where the snake's next tile will go."""
    glow = mix(SKINS[colour], "#ffffff", 0.25)
    return Group([Path("M-14 43 L0 22 L14 43 Z", filled(glow, glow, 4))])


@functools.cache
def entering(colour: int) -> Group:
    """The last of a snake as it slips into a basket."""
    return Group(_length(colour, STRAIGHT, 0.14))


def _basket() -> Group:
    shapes: list[Shape] = [
        disc(2, 4, 46, filled("#00000050")),
        disc(0, 0, 45, filled("#b97f35", "#5d3812", 2.5)),
    ]
    for ring, radius in enumerate((39.5, 30.5)):
        spots = [cmath.rect(radius, (at + ring / 2) * math.pi / 7) for at in range(14)]
        reeds = [(spot * (1 - 0.13j), spot * (1 + 0.13j)) for spot in spots]
        weave = " ".join(through((a.real, a.imag), (b.real, b.imag)) for a, b in reeds)
        shapes.append(Path(weave, stroked("#f0cb84", 5.5)))
    return Group([*shapes, disc(0, 0, 24, filled("#2a1608", "#e2b365", 4))])


BASKET = _basket()


@functools.cache
def loose_tile(colour: int, way: int) -> Group:
    """A tile that is not on the board."""
    edge = Box(-48, -48, 96, 96, 9, filled(TILE.paint.fill, _DARK_SAND))
    return Group([edge, tunnel_beside(way), snake_part(colour, way, colour == ANY_COLOUR)])
