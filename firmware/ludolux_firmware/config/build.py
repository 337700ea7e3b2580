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

# What stands for the driven pin of a switch that has none.
GROUND = const(-1)
REGISTER = const(-2)  # Its "sensed pin" is 8 * the register's place in the chain + its input.


class Build:
    """What `boardfile.read_board` makes of a board file."""

    name: str
    input: str  # As games see it: "reed" for any sensor of magnets, "keys", "pad" or "buttons".
    sensor: str  # The board file's `input.kind`, which tells "hall" from "reed".
    switches: "list[tuple[int, int, int]]"  # (key, driven pin, sensed pin)
    registers: "tuple[int, ...]"  # The 74HC165s' load, clock and data pins and count, or empty.
    settle_us: int
    debounce_ms: int

    geometry: "Geometry"
    racks: int  # A bit for each seat that has a rack.
    order: str  # The colour channels in the order that the LEDs take them.
    lanes: "list[tuple[int, array[int]]]"  # (pin, the LED numbers in chain order)
    budget_ma: int
    sense_pin: int  # High while the LEDs have power. -1 if there is none.
    buzzer_pin: int  # -1 if there is none.
