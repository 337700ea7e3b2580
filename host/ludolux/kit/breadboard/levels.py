"""The panel's supply behind the diode, and the level that its data input then needs."""

from dataclasses import dataclass

USB_VOLTS = (4.75, 5.25)  # At a USB 2.0 port.
DIODE_VOLTS = (0.7, 0.9)  # A 1N4001, from a dark panel's current to 500 mA.
LEAD_OHMS = 0.6  # There and back: 1 m of thin USB cable, the jumpers and their contacts.
HIGH_SHARE = 0.7  # A WS2812B or an SK6812 reads a 1 from this share of its supply.
LEAST_LED_VOLTS = 3.5
PICO_VOLTS = 3.3
CONTACT_MA = 1000  # The usual rating of a breadboard's contacts and of a jumper wire.
DIODE_MA = 1000


@dataclass(frozen=True)
class Levels:
    lowest: float  # With a weak port and the brightest frame.
    highest: float  # With a strong port, and no loss in the leads.

    @property
    def needed(self) -> float:
        return HIGH_SHARE * self.highest


def levels(capped_ma: int) -> Levels:
    lowest = USB_VOLTS[0] - DIODE_VOLTS[1] - LEAD_OHMS * capped_ma / 1000
    return Levels(lowest, USB_VOLTS[1] - DIODE_VOLTS[0])
