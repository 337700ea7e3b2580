"""One chain of WS2812 LEDs, fed by DMA through a PIO state machine while the processor works on.

The stock `neopixel` module would turn interrupts off for the whole frame instead.
"""

from array import array

from ludolux_engine.compat import const
from ludolux_firmware.drivers.hardware import Hardware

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

_PIO_HZ = const(8_000_000)  # Ten cycles a bit.
_LED_US = const(30)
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
    def __init__(self, hardware: Hardware, number: int, pin: int, length: int) -> None:
        rp2 = hardware.rp2
        if rp2 not in _programs:
            _programs[rp2] = rp2.asm_pio(
                sideset_init=rp2.PIO.OUT_LOW,
                out_shiftdir=rp2.PIO.SHIFT_LEFT,
                autopull=True,
                pull_thresh=24,
            )(_bits)
        # One word an LED, sent from the top: first, second and third channel, then a spare byte.
        self.words = array("I", bytes(4 * length))
        self.frame_us = length * _LED_US + _LATCH_US
        machine = rp2.StateMachine(
            number, _programs[rp2], freq=_PIO_HZ, sideset_base=hardware.machine.Pin(pin)
        )
        machine.active(1)
        self._dma = dma = rp2.DMA()
        # The request lines of PIO 0's transmit queues are numbered as its state machines are.
        # No ring and no chain, spelt out: on an RP2350, MicroPython before 1.26 sets them wrongly.
        control = dma.pack_ctrl(
            size=2, inc_write=False, treq_sel=number, ring_size=0, ring_sel=0, chain_to=dma.channel
        )
        dma.config(read=self.words, write=machine, count=length, ctrl=control)

    def send(self) -> None:
        """Start a frame. Leave `words` alone, and send no other, for `frame_us`."""
        self._dma.read = self.words
        self._dma.count = len(self.words)
        self._dma.active(1)
