"""Chains of WS2812 LEDs, fed by DMA through PIO state machines while the processor works on.

The stock `neopixel` module would turn interrupts off for the whole frame instead.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr8, ptr16, ptr32
from ludolux_firmware.drivers.hardware import Hardware, release
from ludolux_firmware.drivers.timer import pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ludolux_firmware.drivers.hardware import Clock

    # The PIO assembler supplies these while it runs the program's function.
    label: Any
    out: Any
    jmp: Any
    nop: Any
    x: Any
    not_x: Any

DARK_MA = const(1)  # What an LED takes when it shows nothing.
CHANNEL_MA = const(20)  # What one channel adds at level 255.

_PIO_HZ = const(8_000_000)  # Ten cycles a bit.
_CHANNEL_US = const(10)
_LATCH_US = const(350)  # Newer LEDs need a pause of 300.
_programs: "dict[Any, Any]" = {}  # Assembled once, so that all lanes share one copy in the PIO.


def _bits() -> None:
    """Each bit is high for 375 ns, then high for 375 more if it is a 1, and low for the rest."""
    label("bit")
    out(x, 1).side(0)[3]
    jmp(not_x, "zero").side(1)[2]
    jmp("bit").side(1)[2]
    label("zero")
    nop().side(0)[2]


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
        """`sense` is a pin that is high while the LEDs have power."""
        rp2 = hardware.rp2
        if rp2 not in _programs:
            _programs[rp2] = rp2.asm_pio(
                sideset_init=rp2.PIO.OUT_LOW,
                out_shiftdir=rp2.PIO.SHIFT_LEFT,
                autopull=True,
            )(_bits)
        # One word an LED, with the first channel in its lowest byte. The DMA turns it round. With
        # the first channel on top, the collector would take a dim green for a pointer.
        self.words = array("I", bytes(4 * length))
        self.frame_us = length * channels * _CHANNEL_US + _LATCH_US
        machine = rp2.StateMachine(
            number,
            _programs[rp2],
            freq=_PIO_HZ,
            sideset_base=hardware.machine.Pin(pin),
            pull_thresh=8 * channels,
        )
        machine.active(1)
        self._dma = dma = rp2.DMA()
        # The request lines of PIO 0's transmit queues are numbered as its state machines are.
        # No ring and no chain, spelt out: on an RP2350, MicroPython before 1.26 sets them wrongly.
        control = dma.pack_ctrl(
            size=2,
            inc_write=False,
            treq_sel=number,
            bswap=True,
            ring_size=0,
            ring_sel=0,
            chain_to=dma.channel,
        )
        dma.config(read=self.words, write=machine, count=length, ctrl=control)
        self._sense, self._used = sense, False
        hardware.lanes.append(self)

    def send(self) -> None:
        """Start a frame. Leave `words` alone, and send no other, for `frame_us`."""
        self._dma.read = self.words
        self._dma.count = len(self.words)
        self._dma.active(1)
        self._used = True

    def stop(self, clock: "Clock", darken: bool) -> None:
        pause(clock, self.frame_us)  # The last frame may still be on its way.
        if darken and self._used and (self._sense is None or self._sense()):
            for led in range(len(self.words)):
                self.words[led] = 0
            self.send()
            pause(clock, self.frame_us)
        self._used = False
        try:
            release(self._dma)
        except ValueError:  # It was closed by a stop that Ctrl-C then cut short.
            pass


def stop_lanes(hardware: Hardware, darken: bool = True) -> None:
    """LEDs keep their last frame, and before MicroPython 1.27 a soft reset leaves DMA running."""
    while hardware.lanes:
        hardware.lanes[-1].stop(hardware.clock, darken)
        hardware.lanes.pop()


class Driver:
    """All the lanes of a build. It knows their channels and timing, and nothing of pictures."""

    def __init__(
        self, hardware: Hardware, lanes: "list[tuple[int, array[int]]]", order: str, sense_pin: int
    ) -> None:
        self._clock = hardware.clock
        self.order = order
        make = hardware.machine.Pin
        self._sense = make(sense_pin, make.IN, None) if sense_pin >= 0 else None
        self.lanes = [
            (Lane(hardware, number, pin, len(chain), len(order), self._sense), chain)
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
        self.powered = self._sense is None or self._sense() == 1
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
