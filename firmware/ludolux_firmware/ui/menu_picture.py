"""The menu in light.

Where text doesn't fit, the top two rows show the item and the bottom row its value, by the legend
on the lid.
"""

from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import Geometry
from ludolux_firmware.ui.menu_items import BRIGHTNESS, PLAYER
from ludolux_firmware.ui.menu_words import spell_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def paint_menu(
    canvas: bytearray,
    geometry: Geometry,
    offered: "list[int]",
    item: int,
    choices: "tuple[str, Sequence[str], int]",
) -> None:
    """`choices` is the item's label, its values' labels, and which value is set."""
    label, values, value = choices
    ink = inks.SEAT + item - PLAYER if PLAYER <= item < BRIGHTNESS else inks.GO
    if geometry.has_text:
        spell_menu(canvas, geometry, offered, item, label, values[value].upper(), ink)
        return
    first = geometry.first_track_cell
    for other in offered:
        geometry.fill(
            canvas, first + other, inks.WHITE | inks.BLINK if other == item else inks.GREY
        )
    for column in range(len(values)):
        geometry.fill(
            canvas, first + 20 + column, ink | inks.PULSE if column == value else inks.GREY
        )
