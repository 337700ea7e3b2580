"""The canvas of inks, and the frames that are made from it within the current budget."""

from array import array

from ludolux_engine.compat import const, micropython, ptr8, ptr32
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA, Driver
from ludolux_firmware.light.geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

_PERCENT = b"\x14\x23\x37\x52\x64"  # Of the full scale, by setting: 20, 35, 55, 82 and 100.

_STEP_SHIFT = const(4)  # A step of the rhythms, and so a frame, lasts 16 ms.
_STEPS = const(64)
_COLOURS = const(32)


class Display:
    """Call `clear`, paint on `canvas`, and call `painted`. Call `refresh` all the time."""

    def __init__(self, clock: "Clock", geometry: Geometry, driver: Driver, budget_ma: int) -> None:
        self._clock, self._geometry, self.driver = clock, geometry, driver
        self.canvas = bytearray(geometry.leds + 4)  # The spare LED, for gaps, stays dark.
        self._in_use = bytearray(min(geometry.leds + 4, 256))  # The canvas's inks, each once.
        self._ink_count = 0
        # By ink: what its LEDs are sent in this frame. Until a picture's first, how many they are.
        self._words = array("I", bytes(4 * 256))

        # The most that the levels of all channels of all LEDs may sum to.
        self._allowance = (budget_ma - DARK_MA * driver.count) * 255 // CHANNEL_MA
        self.full_scale = min(256, 256 * self._allowance // (geometry.leds * geometry.fullest))
        self.scale = self._colour_blind = -1  # The scale is in 256ths.
        self._rhythms = b""
        self.dimmed = False
        self._painted_ms = 0
        self._step = -1  # The step of the rhythms that the LEDs show, or -1 for a new picture.

    def configure(self, brightness: int, colour_blind: int, load: int = 100) -> None:
        """`load` is the game's fullest screen, as a percentage of the geometry's."""
        # With little to spare, the low settings would otherwise all be the least that can be sent.
        scale = self.full_scale * 100 // load
        scale = max(scale * _PERCENT[brightness] // 100, min(scale, 8 + 4 * brightness))
        if scale != self.scale or colour_blind != self._colour_blind:
            self.scale, self._colour_blind = scale, colour_blind
            self._fit()

    def _fit(self) -> None:
        """Work out the colours, at a lower scale if the picture on the canvas needs one."""
        from ludolux_firmware.light import palette

        self._rhythms = self._rhythms or palette.rhythms()
        self._mixes = palette.words(self._colour_blind, self.driver.order)
        self.scale, self._multiples = palette.fit(
            self._colour_blind, self.scale, self.canvas, self._allowance
        )
        unload("light")

    def clear(self) -> None:
        _clear(self.canvas, len(self.canvas))
        self._geometry.scrolling = ()

    def painted(self, now_ms: int) -> None:
        """Limit the new picture, and start its rhythms from the top.

        The limit takes every rhythm at its peak, so it holds for each frame until the next
        picture. It only ever lowers the scale, so it can't make the picture pulse.
        """
        if self._survey() > self._allowance or not self.scale:
            self._fit()
        self._painted_ms, self._step = now_ms, -1

    def refresh(self, now_ms: int) -> bool:
        """Send a frame if one is due and the lanes are free. False while a new picture waits."""
        if self.driver.busy():
            return self._step >= 0
        shown_ms = self._clock.ticks_diff(now_ms, self._painted_ms)
        step = (shown_ms >> _STEP_SHIFT) & (_STEPS - 1)
        if step != self._step:
            if self._geometry.scrolling and self._step >= 0:
                self._geometry.scroll(self.canvas, shown_ms)
                self.painted(self._painted_ms)
            self._step = step
            self._mix(step, _COLOURS if self.dimmed else 0)
            self.driver.send(self.canvas, self._words)
        return True

    @micropython.viper
    def _survey(self) -> int:
        """List the inks in use, and return the sum of all levels at the rhythms' peaks."""
        in_use = ptr8(self._in_use)
        words = ptr32(self._words)
        index = int(self._ink_count)
        while index:
            index -= 1
            words[in_use[index]] = 0
        index = int(_count(self.canvas, len(self.canvas), self._words, self._in_use))
        self._ink_count = index
        mixes = ptr32(self._mixes)
        multiples = ptr8(self._multiples)
        total = 0
        while index:
            index -= 1
            ink = in_use[index]
            mix = mixes[ink & 31]
            total += (mix + (mix >> 8) + (mix >> 16) & 255) * multiples[ink & 31] * words[ink]
        return int(total)

    @micropython.viper
    def _mix(self, step: int, first_multiple: int) -> int:
        """Work out this frame's word for each ink in use. Rounding up keeps a low pulse lit."""
        in_use = ptr8(self._in_use)
        mixes = ptr32(self._mixes)
        multiples = ptr8(self._multiples)
        rhythms = ptr8(self._rhythms)
        words = ptr32(self._words)
        index = int(self._ink_count)
        while index:
            index -= 1
            ink = in_use[index]
            times = multiples[first_multiple + (ink & 31)] * rhythms[(ink >> 5) * _STEPS + step]
            words[ink] = mixes[ink & 31] * (times + 255 >> 8)
        return 0


@micropython.viper
def _count(canvas: ptr8, length: int, counts: ptr32, in_use: ptr8) -> int:
    """Count each ink's LEDs, and return how many inks were put on the list."""
    listed = 0
    while length:
        length -= 1
        if canvas[length]:
            ink = canvas[length]
            count = counts[ink]
            counts[ink] = count + 1
            if not count:
                in_use[listed] = ink
                listed += 1
    return listed


@micropython.viper
def _clear(canvas: ptr8, length: int) -> int:
    while length:
        length -= 1
        canvas[length] = 0
    return 0
