"""Chains of WS2812 LEDs, fed by DMA through PIO state machines while the processor works on.

The stock `neopixel` module would turn interrupts off for the whole frame instead.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr8, ptr16, ptr32
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.pio import MACHINES, TRANSMIT, free_machine, paced_dma

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The PIO assembler supplies these while it runs the program's function.
    label: Any
    out: Any
    jmp: Any
    nop: Any
    x: Any
    not_x: Any

DARK_MA = const(1)  # What an LED takes when it shows nothing.
CHANNEL_MA = const(20)  # What one channel adds at level 255.

# Thirteen cycles of 98.5 ns make a bit. After a 1, a newer WS2812B needs 580 ns low, and an older
# one allows 600. So the six cycles aim between the two.
_PIO_HZ = const(10_156_250)
BIT_NS = const(1280)
_LATCH_US = const(350)  # Newer LEDs need a pause of 300.


def _bits() -> None:
    """Each bit is high for 295 ns, then high for 394 more if it is a 1, and low for the rest."""
    label("bit")
    out(x, 1).side(0)[5]
    jmp(not_x, "zero").side(1)[2]
    jmp("bit").side(1)[3]
    label("zero")
    nop().side(0)[3]


class Lane:
    def __init__(
        self,
        hardware: Hardware,
        number: int,
        pin: int,
        length: int,
        channels: int = 3,
        sense: "Any" = None,
    ) -> None:
        """`number` is its place among the lanes. `sense` is high while the LEDs have power."""
        rp2 = hardware.rp2
        if not hardware.led_program:
            hardware.led_program = rp2.asm_pio(
                sideset_init=rp2.PIO.OUT_LOW,
                out_shiftdir=rp2.PIO.SHIFT_LEFT,
                autopull=True,
            )(_bits)
        # One word an LED, with the first channel in its lowest byte. The DMA turns it round. With
        # the first channel on top, the collector would take a dim green for a pointer.
        self.words = array("I", bytes(4 * length))
        self.frame_us = length * channels * 8 * BIT_NS // 1000 + _LATCH_US
        number = free_machine(rp2, range(MACHINES), number)
        machine = rp2.StateMachine(
            number,
            hardware.led_program,
            freq=_PIO_HZ,
            sideset_base=hardware.machine.Pin(pin),
            pull_thresh=8 * channels,
        )
        machine.active(1)
        self.dma = paced_dma(rp2, number, TRANSMIT, self.words, machine, length, True)
        self.sense, self.used = sense, False
        hardware.lanes.append(self)

    def send(self) -> None:
        """Start a frame. Leave `words` alone, and send no other, for `frame_us`."""
        self.dma.read = self.words
        self.dma.count = len(self.words)
        self.dma.active(1)
        self.used = True


class Driver:
    """All the lanes of a build. It knows their channels and timing, and nothing of pictures."""

    def __init__(
        self, hardware: Hardware, lanes: "list[tuple[int, array[int]]]", order: str, sense_pin: int
    ) -> None:
        self._clock = hardware.clock
        self.order = order
        make = hardware.machine.Pin
        self.sense = make(sense_pin, make.IN, None) if sense_pin >= 0 else None
        self.lanes = [
            (Lane(hardware, number, pin, len(chain), len(order), self.sense), chain)
            for number, (pin, chain) in enumerate(lanes)
        ]
        self.count = sum([len(chain) for _, chain in lanes])
        self._frame_us = max([lane.frame_us for lane, _ in self.lanes])
        self.powered = True  # As it was at the latest `send`.
        self._sent_us = -1  # When the frame that may still be on its way began.

    def busy(self) -> bool:
        if self._sent_us >= 0:
            clock = self._clock
            if 0 <= clock.ticks_diff(clock.ticks_us(), self._sent_us) < self._frame_us:
                return True
            self._sent_us = -1
        return False

    def send(self, canvas: bytearray, words: "array[int]") -> None:
        """Give each LED the word of its ink. Call this only when the lanes are not busy."""
        # Data into LEDs that have no power would feed them through the first one's input.
        self.powered = self.sense is None or self.sense() == 1
        if self.powered:
            for lane, chain in self.lanes:
                _fill(lane.words, chain, len(chain), canvas, words)
                lane.send()
            self._sent_us = self._clock.ticks_us()


@micropython.viper
def _fill(out: ptr32, chain: ptr16, length: int, canvas: ptr8, words: ptr32) -> int:
    while length:
        length -= 1
        out[length] = words[canvas[chain[length]]]
    return 0
