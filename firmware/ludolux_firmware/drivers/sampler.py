"""Go on reading the switches while the flash is busy.

The processor stops for each write, for up to 400 ms an erase, with interrupts off. PIO and DMA
work on: they pull each line low in turn, and keep what the pins read.
"""

from ludolux_engine.compat import const
from ludolux_firmware.drivers.hardware import Hardware, release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    # The PIO assembler supplies these while it runs the program's function.
    pull: Any
    out: Any
    in_: Any
    pindirs: Any
    pins: Any

MACHINE = const(4)  # The first of PIO 1. The LEDs have PIO 0.
PIO_FUNCTION = const(7)  # What gives a pin to PIO 1.
PIN_CONTROL = 0x503000DC  # The same on the RP2040 and the RP2350, as the requests' numbers are.
_WANTS_WORD = const(8)
_HAS_WORD = const(12)
_DROP_WORD = const(0x8080)  # pull(noblock)
_CYCLES = const(32)  # For each word.


def _pull_and_read() -> None:
    pull()
    out(pindirs, 32)[_CYCLES - 3]
    in_(pins, 32)


class Sampler:
    def __init__(self, hardware: Hardware, driven: "list[int]", words_per_s: int) -> None:
        self._hardware, self._driven, self._hz = hardware, driven, words_per_s * _CYCLES
        self._program = hardware.rp2.asm_pio(autopush=True)(_pull_and_read)

    def start(self, words: "array[int]") -> None:
        """Each word has a bit for the GPIO to pull low, and is replaced by what all GPIOs read."""
        machine, rp2 = self._hardware.machine, self._hardware.rp2
        self._machine = state = rp2.StateMachine(MACHINE, self._program, freq=self._hz)
        # `out` reaches all 32 pins. Asking for that by `out_base` would also take the LEDs' pins.
        machine.mem32[PIN_CONTROL] = 32 << 20
        self._feed = self._move(words, state, len(words), _WANTS_WORD)
        self._keep = self._move(state, words, len(words), _HAS_WORD)
        for gpio in self._driven:
            machine.Pin(gpio, machine.Pin.ALT, alt=PIO_FUNCTION)
        state.active(1)

    def _move(self, read: object, write: object, count: int, request: int) -> "Any":
        dma = self._hardware.rp2.DMA()
        feeds = request == _WANTS_WORD
        # No ring and no chain, spelt out as for the LEDs.
        control = dma.pack_ctrl(
            size=2,
            inc_read=feeds,
            inc_write=not feeds,
            treq_sel=request,
            ring_size=0,
            ring_sel=0,
            chain_to=dma.channel,
        )
        dma.config(read=read, write=write, count=count, ctrl=control, trigger=True)
        return dma

    def stop(self) -> int:
        """Give the pins back, and return how many words were not reached."""
        self._machine.active(0)
        left: int = self._keep.count
        release(self._feed)
        release(self._keep)
        for _ in range(
            self._machine.tx_fifo()
        ):  # A word left over would put all lines out of step.
            self._machine.exec(_DROP_WORD)
        pin = self._hardware.machine.Pin
        for gpio in self._driven:
            pin(gpio, pin.OPEN_DRAIN, value=1)
        return left
