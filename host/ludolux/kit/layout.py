"""Where everything is, seen from above: the one plan that every layer is cut from."""

from dataclasses import dataclass, field

from ludolux.drawing.shapes import Point
from ludolux.kit.body import NUT_MM, WINDOW_BAND_MM, Body
from ludolux.kit.sheet import Rect
from ludolux_firmware.config.build import DOWN, LEFT, OK, RIGHT, UP, Build
from ludolux_firmware.light.strip import SCORES, STICKS

MARGIN = 18  # Round the LEDs, for the walls and the screws.
MENU_HEIGHT = 28  # Over a strip's squares, for the menu's items.
_LEGEND_HEIGHT = 50
_BUTTON_STEP = 28
PAD = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0)}


@dataclass
class Layout:
    width: float
    height: float = 0
    cells: dict[int, Rect] = field(default_factory=dict)  # By key.
    spots: dict[int, Point] = field(default_factory=dict)  # Where a piece stands.
    leds: dict[int, Point] = field(default_factory=dict)  # By LED number. Racks are elsewhere.
    reeds: dict[int, Point] = field(default_factory=dict)  # The middle of the glass.
    buttons: dict[int, Point] = field(default_factory=dict)
    legend: Rect = Rect(0, 0, 0, 0)

    @property
    def outline(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def screws(self) -> list[Point]:
        across, down = ([9, size / 2, size - 9] for size in (self.width, self.height))
        return [(x, y) for y in down for x in across if (x, y) != (across[1], down[1])]


def layout(board: Build, body: Body) -> Layout:
    plan = Layout(round(2 * MARGIN + body.pitch_mm * (32 if board.panels else 10), 2))
    y = _place_panels(plan, body) if board.panels else _place_strip(plan, body)
    if board.input == "reed":
        plan.reeds = {key: (x + body.reed.offset_mm, y) for key, (x, y) in plan.spots.items()}
    elif board.input == "keys":
        y = _place_keys(plan, body, y, board.panels)
    y = _place_buttons(plan, y, board.input == "pad")
    plan.legend = Rect(MARGIN, y, plan.width - 2 * MARGIN, _LEGEND_HEIGHT)
    plan.height = round(y + _LEGEND_HEIGHT + 14)
    return plan


def _place_panels(plan: Layout, body: Body) -> float:
    """A cell is 3x3 LEDs, and the cells start one LED in from the edge. Returns the next y."""
    pitch = body.pitch_mm
    for led in range(32 * 32):
        plan.leds[led] = (MARGIN + (led % 32 + 0.5) * pitch, MARGIN + (led // 32 + 0.5) * pitch)
    for key in range(100):
        middle = plan.leds[(key // 10 * 3 + 2) * 32 + key % 10 * 3 + 2]
        plan.cells[key], plan.spots[key] = Rect.around(middle, 3 * pitch, 3 * pitch), middle
    return MARGIN + 32 * pitch + 4


def _place_strip(plan: Layout, body: Body) -> float:
    """A square is as wide as the strip's pitch, with its LED in a band above the piece."""
    pitch, top = body.pitch_mm, 14 + MENU_HEIGHT
    for key in range(30):
        cell = Rect(MARGIN + key % 10 * pitch, top + key // 10 * body.row_mm, pitch, body.row_mm)
        x, y = cell.middle
        plan.cells[key], plan.spots[key] = cell, (x, y + WINDOW_BAND_MM / 2)
        plan.leds[key] = (x, cell.y + WINDOW_BAND_MM / 2 + 0.5)
    y = top + 3 * body.row_mm + 16
    for index in range(4):
        plan.leds[STICKS + index] = (plan.leds[3 + index][0], y)
    for index in range(10):
        plan.leds[SCORES + index] = (plan.leds[index][0], y + 24)
    return y + 34


def _place_keys(plan: Layout, body: Body, y: float, panels: bool) -> float:
    for key, cell in plan.cells.items():
        # A button can't pass through a panel, so there the keys make a second grid.
        below_its_led = cell.y + WINDOW_BAND_MM + 3 + (body.button_mm + NUT_MM) / 2
        plan.buttons[key] = (
            cell.middle[0],
            y + cell.middle[1] - MARGIN if panels else below_its_led,
        )
    return y + 32 * body.pitch_mm if panels else y


def _place_buttons(plan: Layout, y: float, pad: bool) -> float:
    """The four buttons go to the right, and a pad to the left."""
    if pad:
        for key, (across, down) in PAD.items():
            plan.buttons[key] = (MARGIN + 45 + 24 * across, y + 32 + 19 * down)
    for index in range(4):
        x = plan.width - MARGIN - 16 - index * _BUTTON_STEP
        plan.buttons[OK + index] = (x, y + (32 if pad else 14))
    return y + (66 if pad else 34)
