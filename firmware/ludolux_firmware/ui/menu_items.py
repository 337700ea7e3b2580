"""The menu's items and their words, for the board, the page and the legend on a lid."""

from ludolux_engine.compat import const
from ludolux_firmware.light import inks

NEW = const(0)
GAME = const(1)
SEATS = const(2)
PLAYER = const(3)  # Plus the seat.
BRIGHTNESS = const(7)
COLOURS = const(8)
OPTION = const(9)
RULES = const(10)  # On a strip, it starts the middle row.
LESSON = const(11)
SOUND = const(12)

READING_MS = const(500)  # An OK that comes sooner after a question is a doubled one.

HOUSE = const("house")  # The value of RULES that stands for a mix from the laptop.

_PLAYERS = ("PERSON", "LEVEL 1", "LEVEL 2", "LEVEL 3")

# In the order of the legend's columns: the item's word in prompts and settings, its label, and the
# labels of its values. The games supply those that are left empty.
ITEMS: "tuple[tuple[str, str, tuple[str, ...]], ...]" = (
    ("new", "NEW GAME", ("OK",)),
    ("game", "GAME", ()),
    ("seats", "SEATS", ()),
    ("player-a", inks.SIDES.split()[0], _PLAYERS),
    ("player-b", inks.SIDES.split()[1], _PLAYERS),
    ("player-c", inks.SIDES.split()[2], _PLAYERS),
    ("player-d", inks.SIDES.split()[3], _PLAYERS),
    ("brightness", "LIGHT", ("1", "2", "3", "4", "5")),
    ("colours", "COLOURS", ("USUAL", "CLEAR")),
    ("option", "", ()),
    ("rules", "RULES", ()),
    ("lesson", "LESSON", ()),
    ("sound", "SOUND", ("ON", "OFF")),
)


def value_word(label: str) -> str:
    """A value as prompts spell it."""
    return label.lower().replace(" ", "-")
