"""A stand-in for `rp2`: PIO and DMA, with chains of LEDs on the far end."""

from array import array

from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ludolux.virtual.clock import Ticks
    from ludolux.virtual.pins import Pin
    from ludolux_firmware.config.build import Build

_LED_US = 30
_LATCH_US = 300


class Rp2:
    """`wiring` says how the LEDs are really chained, and which colour order they take."""

    class PIO:
        OUT_LOW = SHIFT_LEFT = 0

    def __init__(self, wiring: "Build", clock: "Ticks") -> None:
        self._wiring, self._clock = wiring, clock
        self._chains = dict(wiring.lanes)
        self.latched = {pin: array("I", bytes(4 * len(chain))) for pin, chain in wiring.lanes}
        self.frames = 0
        self.overruns = 0  # Frames that began before the last had latched.
        self._free_us: dict[int, int] = {}
        self._channels = 0
        self.claimed: set[_Dma] = set()

    def asm_pio(self, **settings: object) -> "Callable[[object], object]":
        return lambda program: program

    def StateMachine(
        self, number: int, program: object, freq: int, sideset_base: "Pin", pull_thresh: int
    ) -> "Any":
        return _StateMachine(sideset_base.gpio)

    def DMA(self) -> "_Dma":
        self._channels += 1
        return _Dma(self, (self._channels - 1) % 16)

    def shift_out(self, pin: int, words: "array[int]") -> None:
        now_us = self._clock.now_us()
        self.overruns += now_us < self._free_us.get(pin, 0)
        self._free_us[pin] = now_us + len(words) * _LED_US + _LATCH_US
        self.frames += 1
        if pin in self.latched:
            count = min(len(words), len(self.latched[pin]))
            self.latched[pin][:count] = words[:count]

    def colours(self) -> "list[tuple[int, int, int]]":
        """Red, green and blue by LED number."""
        red, green, blue = (8 * self._wiring.order.index(channel) for channel in "RGB")
        colours = [(0, 0, 0)] * (self._wiring.geometry.leds + 1)
        for pin, chain in self._chains.items():
            for led, word in zip(chain, self.latched[pin][:]):
                if word:
                    colours[led] = (word >> red & 255, word >> green & 255, word >> blue & 255)
        return colours[:-1]

    def current_ma(self) -> float:
        levels = sum([sum(colour) for colour in self.colours()])
        return DARK_MA * sum(map(len, self._chains.values())) + levels * CHANNEL_MA / 255


class _StateMachine:
    def __init__(self, pin: int) -> None:
        self.pin, self.running = pin, False

    def active(self, running: int) -> None:
        self.running = bool(running)


class _Dma:
    def __init__(self, rp2: Rp2, channel: int) -> None:
        self._rp2, self.channel = rp2, channel
        rp2.claimed.add(self)

    def pack_ctrl(self, **fields: int) -> int:
        """Ring, chain and byte order, with the wrong defaults of MicroPython 1.25 on a Pico 2."""
        control = self.channel << 11
        for name, shift, mask in (("ring_size", 8, 15), ("ring_sel", 12, 1), ("chain_to", 13, 15)):
            if name in fields:
                control = control & ~(mask << shift) | fields[name] << shift
        return control | fields.get("bswap", 0) << 24

    def config(self, read: "array[int]", write: _StateMachine, count: int, ctrl: int) -> None:
        if ctrl != self.channel << 13 | 1 << 24:
            raise ValueError(
                "this DMA channel would read in a ring, start another, or send words backward"
            )
        self.read, self._target, self.count = read, write, count

    def close(self) -> None:
        self._rp2.claimed.discard(self)

    def active(self, start: int) -> None:
        if start and self._target.running:
            self._rp2.shift_out(self._target.pin, self.read[: self.count])
