"""Print the closed switches whenever they change. Run this with mpremote; Ctrl-C ends it."""

from time import sleep_ms

from machine import Pin

DRIVEN = [
    (10, "row 1"),
    (11, "row 2"),
    (12, "row 3"),
    (13, "button line"),
]
SENSED = [
    (0, "column 1"),
    (1, "column 2"),
    (2, "column 3"),
    (3, "column 4"),
    (4, "column 5"),
    (5, "column 6"),
    (6, "column 7"),
    (7, "column 8"),
    (8, "column 9"),
    (9, "column 10"),
]

lines = [(name, Pin(gpio, Pin.OPEN_DRAIN, value=1)) for gpio, name in DRIVEN]
inputs = [(name, Pin(gpio, Pin.IN, Pin.PULL_UP)) for gpio, name in SENSED]
shown = None
while True:
    sleep_ms(20)
    grounded = [name for name, pin in inputs if not pin()]
    closed = [name + " to GND" for name in grounded]
    for line, drive in lines:
        drive(0)
        sleep_ms(1)
        closed += [line + ", " + name for name, pin in inputs if not pin() and name not in grounded]
        drive(1)
    if closed != shown:
        print("closed:", "; ".join(closed) or "none")
        shown = closed
