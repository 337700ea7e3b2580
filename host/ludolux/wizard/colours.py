"""The order in which the LEDs take their colours, and whether they have a white one too."""

from ludolux.errors import UserError
from ludolux.wizard.dialogue import Dialogue, menu
from ludolux.wizard.findings import pin_name
from ludolux.wizard.painter import AS_SENT, BLUE, GREEN, RED, Painter

_NAMES = {RED: "Red", GREEN: "Green", BLUE: "Blue"}
_LEDS = 24  # Of each lane.
_LEDS_A_STEP = 6


def learn_order(painter: Painter, talk: Dialogue) -> None:
    """Light the first channel, and then the second. The third is the colour that is left.

    Sent three channels each, RGBW LEDs show several colours, and so do RGB LEDs that are sent four.
    """
    text = "Some LEDs are lit. In what colour?"
    for white in ("W", "") if painter.order.endswith("W") else ("", "W"):
        painter.order = AS_SENT + white
        if (first := _ask(painter, talk, RED, text, "")) and (
            second := _ask(painter, talk, GREEN, "And now?", first)
        ):
            (third,) = _NAMES.keys() - {first, second}
            painter.order = first + second + third + white
            return
        text = f"They may be {'RGB' if white else 'RGBW'} LEDs, then. What colour are they now?"
    raise UserError(
        "The LEDs should all show one plain colour. Kinds with different colour orders don't work "
        "on one board, and nor do LEDs that take white first. If they flicker, check that they "
        "share the Pico's GND, and check the data line's level."
    )


def _ask(painter: Painter, talk: Dialogue, channel: str, text: str, known: str) -> str:
    """The colour that this channel gives, or nothing if it is no plain one."""
    painter.sweep(
        [
            {(pin, at + more): channel for pin in painter.pins for more in range(_LEDS_A_STEP)}
            for at in range(0, _LEDS, _LEDS_A_STEP)
        ]
    )
    options = {colour: name for colour, name in _NAMES.items() if colour != known}
    options |= {"": "Several colours, or another one", "dark": "Nothing is lit"}
    seen: str = talk.ask(menu("colour", text, options))
    if seen == "dark":
        raise UserError(
            f"No LED answers on {', '.join(map(pin_name, painter.pins))}. Check the LEDs' power, "
            "that the data wire goes to DIN and not to DOUT, that the LEDs share the Pico's GND, "
            "and that a level shifter's enable pins are on GND."
        )
    return seen
