"""A build as the firmware sees it: numbered keys and numbered LEDs.

Keys: a cell is `row * 10 + column`, and the buttons follow.

LEDs on a strip:  0-29 the cells, row by row   30-33 sticks   34-38 A's score   39-43 B's score
LEDs on panels:   0-1023 `y * 32 + x`          1024-1043 the racks, five for each seat
"""

from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

OK = const(100)
BACK = const(101)
MENU = const(102)
PEEK = const(103)
UP = const(104)
RIGHT = const(105)
DOWN = const(106)
LEFT = const(107)
KEYS = const(108)

STICKS = const(30)
SCORES = const(34)
RACKS = const(1024)


class Build:
    """What `boardfile.read_board` makes of a board file."""

    name: str
    input: str  # "reed", "keys" or "pad".
    switches: "list[tuple[int, int, int]]"  # (key, driven pin or -1 for ground, sensed pin)
    settle_us: int
    debounce_ms: int

    panels: bool  # 32x32 LEDs over 10x10 cells, or else a strip over 3x10.
    leds: int  # How many LED numbers there are. A gap in a chain has the number `leds`.
    racks: int  # A bit for each seat that has a rack.
    order: str  # The colour channels in the order that the LEDs take them.
    lanes: "list[tuple[int, array[int]]]"  # (pin, the LED numbers in chain order)
    budget_ma: int
    sense_pin: int  # High while the LEDs have power. -1 if there is none.
