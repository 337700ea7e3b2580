"""Senet's pieces, sticks and house pictures, each drawn round (0, 0) for a square 100 wide."""

from ludolux.drawing.shapes import Box, Group, Oval, Path, Shape, disc, filled, mix, stroked
from ludolux.presentation.sides import SIDE_COLOURS

INK = "#33200f"
_ORANGE, _CYAN = SIDE_COLOURS[:2]
_SHADOW = filled("#2a160a45")
_CARVED = stroked("#0c3b44", 3.2)
_INLAID = filled("#0c3b44")


def _cone() -> Group:
    body = "M-25 24 C-19 6 -9 -8 -6 -22 L6 -22 C9 -8 19 6 25 24 C20 35 -20 35 -25 24 Z"
    shade = "M2 -22 L6 -22 C9 -8 19 6 25 24 C23 28 18 31 11 31.5 C11 12 5 -6 2 -22 Z"
    return Group(
        [
            Oval(4, 29, 29, 10, _SHADOW),
            Path(body, filled(_ORANGE)),
            Path(shade, filled(mix(_ORANGE, INK, 0.22))),
            Path("M-19 12 C-11 19 11 19 19 12", stroked("#fff0d9", 4.5, round_ends=False)),
            Path(body, stroked(INK, 2.4)),
            disc(0, -27, 9.5, filled(_ORANGE, INK, 2.4)),
        ]
    )


def _spool() -> Group:
    body = "M-23 -20 C-9 -10 -9 12 -25 23 C-21 35 21 35 25 23 C9 12 9 -10 23 -20 Z"
    return Group(
        [
            Oval(4, 29, 29, 10, _SHADOW),
            Path(body, filled(_CYAN, "#062c38", 2.4)),
            Path("M-10 -9 C-6 0 -7 12 -14 22", stroked("#b5efff", 3)),
            Oval(0, -21, 23, 9, filled(mix(_CYAN, "#ffffff", 0.25), "#062c38", 2.4)),
            Oval(0, -21, 14, 4.5, filled("#d9f7ff")),
        ]
    )


PIECES = (_cone(), _spool())


def stick(blank_up: bool) -> Group:
    """A throwing stick, lying across. Its other side is dark and carved."""
    shapes: list[Shape] = [
        Box(-68, -5, 140, 17, 8.5, _SHADOW),
        Box(-70, -9, 140, 17, 8.5, filled("#fbf0d6" if blank_up else "#4a2412", "#20100a", 1.6)),
    ]
    if not blank_up:
        for x in (-48, -41, -4, 4, 41, 48):
            shapes.append(Path(f"M{x - 2} -5 L{x + 2} 4", stroked("#e0a844", 2)))
    return Group(shapes)


def _rebirth() -> Group:
    loop = "M0 -4 C-22 -22 -10 -33 0 -33 C10 -33 22 -22 0 -4 Z"
    return Group([Path(loop + "M0 -4 L0 33 M-17 1 L17 1", stroked(_CARVED.stroke, 5))], y=3)


def _happiness() -> Group:
    sign: list[Shape] = [disc(0, 18, 9.5, _CARVED), Path("M0 8 L0 -26 M-7 -16 L7 -16", _CARVED)]
    return Group([Group(sign, x) for x in (-26, 0, 26)], y=4)


def _water() -> Group:
    ripples = " ".join(f"Q{x + 6} {-10 if x % 24 else 10} {x + 12} 0" for x in range(-36, 36, 12))
    return Group([Group([Path(f"M-36 0 {ripples}", _CARVED)], y=y) for y in (-15, 4, 23)])


def _three_truths() -> Group:
    body = "M-17 8 C-9 -2 -2 -4 4 -5 C3 -17 13 -18 14 -12 L22 -8 L12 -8 C13 6 0 9 -17 8 Z"
    bird = [
        Path(body, _INLAID),
        Path("M-1 6 L-2 18 L3 18 M5 5 L7 18 L12 18", stroked("#0c3b44", 2)),
    ]
    return Group([Group(bird, x, y) for x, y in ((6, -17), (-22, 18), (20, 18))])


def _re_atoum() -> Group:
    def dancer(side: int) -> Group:
        arms = f"M{-13 * side} -2 L{-9 * side} -11 L{9 * side} -11 L{15 * side} -25"
        legs = f"M{-3 * side} 12 L{-5 * side} 31 M{3 * side} 10 L{13 * side} 17 L{8 * side} 27"
        dress = Path("M-6 -12 L6 -12 L2 0 L9 14 L-9 14 L-2 0 Z", _INLAID)
        return Group([disc(0, -21, 6, _INLAID), dress, Path(arms + legs, _CARVED)], -19 * side)

    return Group([dancer(1), dancer(-1)], y=5)


HOUSES = {15: _rebirth(), 26: _happiness(), 27: _water(), 28: _three_truths(), 29: _re_atoum()}
