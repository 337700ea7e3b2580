"""The current that a board takes, by the firmware's own model and brightness scale."""

from dataclasses import dataclass

from ludolux.kit.design import Design
from ludolux.kit.ratings import PICO_MA
from ludolux.virtual.board import SimBoard
from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA
from ludolux_firmware.play.context import Context

# The sum of an LED's three levels before scaling, averaged over a screen in play. It is a constant
# so that a change to one picture doesn't change every kit. A test holds it to real frames.
TYPICAL_LEVELS = 70


@dataclass(frozen=True)
class Currents:
    """In milliamps, with the Pico's own."""

    dark: int
    typical: int
    capped: int
    unlimited: int  # Every LED at full white, which the firmware never sends.


def currents(design: Design) -> Currents:
    leds = sum(len(chain) for _, chain in design.board.lanes)
    simulated = SimBoard(design.file.data)
    display = Context(simulated.hardware, simulated.board, print).display
    dark, capped = PICO_MA + leds * DARK_MA, design.ratings.capped_ma
    typical = dark + leds * CHANNEL_MA * TYPICAL_LEVELS / 255 * display.scale / 256
    step = 25 if typical < 500 else 250
    rounded = round(typical / step) * step
    unlimited = dark + 3 * leds * CHANNEL_MA
    return Currents(dark, rounded if dark < rounded < capped else round(typical), capped, unlimited)
