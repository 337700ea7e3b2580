"""The menu in whole words, where text fits. What is too wide for a panel scrolls."""

from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import Geometry
from ludolux_firmware.ui.menu_items import BRIGHTNESS, COLOURS

# The word that tells two values apart comes first, since it shows before the line scrolls.
IN_FULL = {"LEVEL 1": "EASY COMPUTER", "LEVEL 2": "MEDIUM COMPUTER", "LEVEL 3": "HARD COMPUTER"}


def spell_menu(
    canvas: bytearray,
    geometry: Geometry,
    offered: "list[int]",
    item: int,
    label: str,
    value: str,
    ink: int,
) -> None:
    """The label over its value, or before it if there is one line. Below is a dot for each item."""
    row, height, value = geometry.width, geometry.height, IN_FULL.get(value, value)
    if height < 16:
        geometry.write(canvas, row // 2, label + ": " + value if label else value, ink)
    else:
        geometry.write(canvas, (height // 2 - 8) * row + row // 2, label, inks.WHITE)
        geometry.write(canvas, (height // 2 - 2 + height // 16) * row + row // 2, value, ink)
    size = row // 16
    first = (height - 1 - height // 32 * 2) * row + height // 32 * 2
    for place, other in enumerate(offered):
        canvas[first + size * place] = inks.GLOW if other == item else inks.GREY
    for side in range(4 if item in (BRIGHTNESS, COLOURS) else 0):
        led = first - (1 + height // 32) * row + 2 * size * side
        geometry.box(canvas, led, 2 * size, 1, inks.SEAT_DIM + side)
        if height > 16:
            geometry.box(canvas, led - 3 * row, 4, 1, inks.HUE + side)
