"""Each side's one name and one colour, in every game. Records keep the letters A to D."""

from ludolux.drawing.shapes import Path, Picture, disc, filled, stroked
from ludolux_firmware.light import inks

SIDE_NAMES = tuple(name.title() for name in inks.SIDES.split())
SIDE_COLOURS = ("#e87211", "#0e9fc2", "#d6357f", "#5f9410")  # The LEDs' hues, to read on paper.

# As `inks.SIDE_MARKS` has them, for those who can't go by colour.
_WHITE = filled("#ffffff")
_MARKS = (
    Path("M40 19 L59 54 L21 54 Z", _WHITE),
    Path("M23 22 L57 22 L44 40 L57 58 L23 58 L36 40 Z", _WHITE),
    disc(40, 40, 15, stroked("#ffffff", 8)),
    Path("M24 24 L56 24 L56 56 L24 56 Z", _WHITE),
)


def side_badge(seat: int) -> Picture:
    badge = disc(40, 40, 34, filled(SIDE_COLOURS[seat]))
    return Picture(80, 80, [badge, _MARKS[seat]], SIDE_NAMES[seat])
