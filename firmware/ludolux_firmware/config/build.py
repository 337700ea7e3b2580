"""A build as the firmware sees it. A cell's key is `row * 10 + column`, and the buttons follow."""

from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ludolux_firmware.light.geometry import Geometry

BOARD_FILE = const("board.json")

OK = const(100)
BACK = const(101)
MENU = const(102)
PEEK = const(103)
UP = const(104)
RIGHT = const(105)
DOWN = const(106)
LEFT = const(107)
KEYS = const(108)
BUTTONS = ("ok", "back", "menu", "peek", "up", "right", "down", "left")  # In key order.


class Build:
    """What `boardfile.read_board` makes of a board file."""

    name: str
    input: str  # "reed", "keys" or "pad".
    switches: "list[tuple[int, int, int]]"  # (key, driven pin or -1 for ground, sensed pin)
    settle_us: int
    debounce_ms: int

    geometry: "Geometry"
    racks: int  # A bit for each seat that has a rack.
    order: str  # The colour channels in the order that the LEDs take them.
    lanes: "list[tuple[int, array[int]]]"  # (pin, the LED numbers in chain order)
    budget_ma: int
    sense_pin: int  # High while the LEDs have power. -1 if there is none.
