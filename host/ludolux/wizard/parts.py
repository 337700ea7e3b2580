"""The parts of the LED chains, as board files have them: their names, and a map of their ends."""

from typing import Any

from ludolux_firmware.config.boardfile import CORNERS, part_leds
from ludolux_firmware.light.panels import Panels
from ludolux_firmware.light.strip import Strip

Part = dict[str, Any]
Lanes = list[dict[str, Any]]

_RECTANGLE = ("part", "x", "y", "width", "height")


def width(panels: bool) -> int:
    return 32 if panels else 10


def leds(part: Part, panels: bool) -> list[int]:
    return list(part_leds(part, "", Panels() if panels else Strip()))


def runs(panels: bool) -> list[Part]:
    return [{"part": name} for name in (Panels.runs if panels else Strip.runs)]


def shape(part: Part) -> Part:
    """The part, without the way that the data runs through it."""
    return {key: part[key] for key in _RECTANGLE if key in part}


def grids(lanes: Lanes) -> list[Part]:
    found = [shape(part) for lane in lanes for part in lane["chain"] if part["part"] == "grid"]
    return sorted(found, key=lambda grid: (grid["y"], grid["x"]))


def name(part: Part, panels: bool) -> str:
    kind, _, seat = part["part"].partition("-")
    if kind != "grid":
        return f"{seat.upper()}'s {kind}" if seat else f"the {kind}"
    x, y, wide, high = (part[key] for key in _RECTANGLE[1:])
    if (wide, high) == (16, 16):
        return f"the {'near' if y else 'far'} {'right' if x else 'left'} panel"
    if wide == width(panels) and high in (1, 3):
        return f"row {y + 1}" if high == 1 else "the squares"
    return f"the {wide}x{high} LEDs from column {x + 1}, row {y + 1}"


def entries(shapes: list[Part], panels: bool) -> dict[int, Part]:
    """By LED number, each corner or end where the data could enter: the part, entered there."""
    found: dict[int, Part] = {}
    for part in shapes:
        ways: list[Part] = [{}, {"reversed": True}]
        if part["part"] == "grid":
            ways = [{"first": corner} for corner in CORNERS]
        for way in ways:
            found.setdefault(leds(part | way, panels)[0], part | way)
    return dict(sorted(found.items()))


def draw_map(labels: dict[int, str], shapes: list[Part], panels: bool) -> str:
    """The board from above, with labels on some LEDs. Panels are drawn small."""

    def line(numbers: list[int]) -> str:
        return "".join(f"{labels.get(led, '.'):>3}" for led in numbers)

    def marks(start: str, size: str, count: int) -> list[int]:
        spans = [(part[start], part[size] - 1) for part in shapes if part["part"] == "grid"]
        thirds = {first + last * third // 3 for first, last in spans for third in range(4)}
        return sorted(thirds) if panels else list(range(count))

    columns, rows = marks("x", "width", 10), marks("y", "height", 3)
    lines = [line([y * width(panels) + x for x in columns]) for y in rows]
    lines[0] += "    far edge"
    lines[-1] += "    near edge"
    lines.append("")
    for run in runs(panels):
        side = ", as its player sees it" if panels else ""
        lines.append(f"{line(leds(run, panels)):15}    {name(run, panels)}{side}")
    return "\n".join(lines)
