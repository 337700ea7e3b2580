"""An ink is one byte that says how an LED looks, now and as time passes.

     7 6 5   4 3 2 1 0
    rhythm   colour

Pictures are painted in inks when something happens. Between times the display animates them with
no help from the game. No two hints that can show together share a rhythm and differ only in hue.
"""

from ludolux_engine.compat import const

DARK = const(0)
WHITE = const(1)
GREY = const(2)
SAND = const(3)
FAINT = const(4)
GO = const(5)
WRONG = const(6)
GOLD = const(7)
WATER = const(8)
GLOW = const(9)  # A white that outshines all else, for a few LEDs.
VIOLET = const(10)
DUSK = const(11)
SEAT = const(12)  # Plus the seat.
SEAT_DIM = const(16)  # Half as bright. A piece at rest, where a cell is one LED.
HUE = const(20)  # Plus 0 to 3: red, green, blue and yellow. Plus 4 is half as bright, and 8 faint.
DEEP = const(30)  # Faint blue.

# By seat: each side is named for its colour, and has a pattern of 3x3 too, in octal. These are
# text, which the compiler writes out where it is used, so that no Pico has to load this module.
SIDES = const("ORANGE CYAN PINK LIME")
SIDE_MARKS = const("277 727 757 777")

PULSE = const(0x20)  # Swells and fades, once a second.
RIPPLE = const(0x20)  # PULSE plus one or two of these lags by thirds, so that light runs along.
FLASH = const(0x80)  # Three times a second.
BLINK = const(0xA0)  # On, then off, once a second.
WINK = const(0xC0)  # Off, then on.
DOUBLE = const(0xE0)  # Two quick beats and a rest.
