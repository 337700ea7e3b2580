"""The electronic parts that a netlist is made of. Prices are rough guesses, in US dollars."""

from dataclasses import dataclass

from ludolux_hardware.electrical.ratings import Ratings, amps


@dataclass(frozen=True)
class Item:
    name: str
    rating: str
    number: str  # A generic part number, or the words to search a shop for.
    price: float
    value: str = ""  # What the drawings write beside it.
    unit: str = ""


PICO = Item("Raspberry Pi Pico", "RP2040", "SC0915", 4, "Pico")
SHIFTER = Item("Level shifter", "AHCT, not HC or AHC; DIP-14", "74AHCT125N", 1, "74AHCT125")
DIODE = Item("Signal diode", "100 V, 200 mA", "1N4148", 0.03, "1N4148")
SCHOTTKY = Item("Schottky diode", "40 V, 1 A", "1N5819", 0.2, "1N5819")
BYPASS = Item("Ceramic capacitor", "100 nF, 50 V", "marked 104", 0.1, "100 nF")
QUICK_BYPASS = Item("Ceramic capacitor", "10 nF, 50 V", "marked 103", 0.1, "10 nF")
RESERVOIR = Item("Electrolytic capacitor", "1000 µF, 10 V or more", "radial", 0.4, "1000 µF")
REGISTER = Item(
    "Shift register", "HC, not HCT or LS; DIP-16, with a socket", "74HC165N", 0.7, "74HC165"
)
PULL_UPS = Item("Resistor network", "8×10 kΩ, bussed, 9 pins", "marked A103", 0.2, "8×10 kΩ")
PNP = Item("Transistor", "PNP, 200 mA, TO-92", "2N3906", 0.1, "2N3906")
BUZZER = Item(
    "Buzzer",
    "passive piezo, not active; 12 mm, legs 5 mm apart",
    "PS1240P02BT or alike",
    0.5,
    "piezo",
)

PICO_WITH_HEADERS = Item("Raspberry Pi Pico H", "RP2040, with its headers on", "SC0917", 5, "Pico")
LIMITER = Item(
    "Current limiter",
    "USB power switch, soft start, on when EN is high; DIP-8",
    "TPS2031P",
    2,
    "TPS2031",
)
TACT = Item(
    "Push button", "12×12 mm, four legs, with a cap", "tactile switch, B3F-4055 or alike", 0.3
)


def resistor(ohms: int) -> Item:
    value = f"{ohms / 1000:g} kΩ" if ohms >= 1000 else f"{ohms} Ω"
    return Item("Resistor", f"{value}, 0.25 W, 5% or better", "metal film, axial", 0.05, value)


def fuse(ratings: Ratings) -> Item:
    size = amps(ratings.fuse_ma)
    if ratings.usb:
        rating = f"holds {size}, trips at {amps(ratings.fuse.opens_ma)}"
        rating += f", {ratings.fuse.ohms} Ω at most, radial"
        return Item("Resettable fuse", rating, "RUSBF075 or 06R075B", 0.4, f"{size} PTC")
    rating = f"{size} car blade, not glass; leads of {ratings.link.awg} AWG or thicker"
    return Item("Fuse, in an inline holder", rating, "ATO or MINI, from a known maker", 2, size)


def jack(ratings: Ratings) -> Item:
    if ratings.heavy:
        return Item(
            "Power jack", f"{amps(ratings.fuse_ma)} or more", "XT60, panel-mount", 2, "5 V in"
        )
    rating = f"{amps(ratings.fuse_ma)} or more, for an 8 mm hole"
    return Item("Power jack", rating, "5.5×2.1 mm barrel socket, DC-022B", 1, "5 V in")


def power_switch(ratings: Ratings) -> Item:
    rating = f"SPST, {amps(ratings.fuse_ma)} DC or more"
    if ratings.heavy:
        return Item("Power switch", rating, "automotive toggle or rocker", 3, "power")
    return Item("Power switch", f"{rating}, for a 20 mm hole", "round rocker, KCD1-105", 1, "power")


def button(hole_mm: float) -> Item:
    rating = f"momentary, normally open, for a {hole_mm:g} mm hole"
    return Item("Push button", rating, "panel-mount, PBS-33B or alike", 0.6)


def _led(order: str) -> tuple[str, float]:
    """The kind of LED that takes these channels, and its price against the usual kind's."""
    return ("SK6812 RGBW", 1.5) if "W" in order else ("WS2812B", 1)


def panel(led_mm: float, across: int, down: int, order: str) -> Item:
    number, dearer = _led(order)
    rating = f"5 V, {across}×{down} LEDs, {across * led_mm:g}×{down * led_mm:g} mm, flexible"
    return Item("LED panel", rating, number, round(across * down * 0.055 * dearer, 2))


def strip(led_mm: float, order: str) -> Item:
    number, dearer = _led(order)
    rating = f"5 V, {1000 / led_mm:.0f} LEDs a metre, 10 mm wide, no sleeve (IP30)"
    return Item("LED strip", rating, number, (0.2 if led_mm > 20 else 0.15) * dearer, unit="LEDs")


def rack(order: str) -> Item:
    number, dearer = _led(order)
    return Item("Rack of 5 LEDs", "5 V, cut from a strip of 60 LEDs a metre", number, 0.8 * dearer)


def spare_led(order: str) -> Item:
    number, dearer = _led(order)
    return Item("Unused LED in a chain", "5 V", number, 0.2 * dearer, unit="LEDs")
