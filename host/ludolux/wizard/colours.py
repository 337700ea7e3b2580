"""The order in which the LEDs take their colours."""

from ludolux.errors import UserError
from ludolux.wizard.dialogue import Dialogue, menu
from ludolux.wizard.findings import pin_name
from ludolux.wizard.painter import AS_SENT, BLUE, GREEN, RED, Painter

_NAMES = {RED: "Red", GREEN: "Green", BLUE: "Blue"}
_LEDS = 24  # Of each lane.
_LEDS_A_STEP = 6


def learn_order(painter: Painter, talk: Dialogue) -> None:
    """Light the first channel, and then the second. The third is the colour that is left."""
    painter.order, order = AS_SENT, ""
    for channel, text in ((RED, "Some LEDs are lit. In what colour?"), (GREEN, "And now?")):
        painter.sweep(
            [
                {(pin, at + more): channel for pin in painter.pins for more in range(_LEDS_A_STEP)}
                for at in range(0, _LEDS, _LEDS_A_STEP)
            ]
        )
        options = {colour: name for colour, name in _NAMES.items() if colour not in order}
        options |= {"mixed": "Several colours, or another one", "dark": "Nothing is lit"}
        seen = talk.ask(menu("colour", text, options))
        if seen == "dark":
            raise UserError(
                f"No LED answers on {', '.join(map(pin_name, painter.pins))}. Check the supply and "
                "its fuse, that the data wire goes to DIN and not to DOUT, that the level "
                "shifter's enable pins are on GND, and that the LEDs share the Pico's GND."
            )
        if seen == "mixed":
            raise UserError(
                "The LEDs should all show one plain colour. RGBW LEDs don't work, and nor do "
                "kinds with different colour orders on one board. If they flicker, check that "
                "they share the Pico's GND, and check the level shifter."
            )
        order += seen
    painter.order = order + next(colour for colour in _NAMES if colour not in order)
