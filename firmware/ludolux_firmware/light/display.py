"""The canvas of inks, and the frames that are made from it within the current budget."""

from array import array

from ludolux_engine.compat import const, micropython, ptr8, ptr16, ptr32
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA, Driver
from ludolux_firmware.light.geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

_BRIGHTNESS = b"\x60\x80\xa4\xcc\xff"  # In 255ths, by setting.

_STEP_SHIFT = const(4)  # A step of the rhythms, and so a frame, lasts 16 ms.
_STEPS = const(64)


class Display:
    """Call `clear`, paint on `canvas`, and call `painted`. Call `refresh` all the time."""

    def __init__(self, clock: "Clock", geometry: Geometry, driver: Driver, budget_ma: int) -> None:
        self._clock, self.driver = clock, driver
        self.canvas = bytearray(geometry.leds + 4)  # The spare LED, for gaps, stays dark.
        self._in_use = bytearray(256)  # The inks on the canvas, each once.
        self._listed = bytearray(256)  # By ink: is it in that list?
        self._ink_count = 0
        self._words = array("I", bytes(4 * 256))  # By ink: what its LEDs are sent in this frame.
        self._loads = array("H", bytes(2 * 32))  # By colour: the sum of its levels.

        spare_ma = budget_ma - DARK_MA * driver.count
        self._allowance = spare_ma * 255 // CHANNEL_MA * 256  # The most that load * scale may be.
        self.full_scale = min(256, self._allowance // (geometry.leds * geometry.fullest))
        self.scale = 0  # In 256ths.
        self.dimmed = False
        self._colour_blind = -1
        self._painted_ms = 0
        self._step = -1  # The step of the rhythms that the LEDs show, or -1 for a new picture.

    def configure(self, brightness: int, colour_blind: int) -> None:
        """Takes effect at the next `painted`."""
        self.scale = max(1, self.full_scale * _BRIGHTNESS[brightness] // 255)
        if colour_blind != self._colour_blind:
            self._colour_blind = colour_blind
            from ludolux_firmware.light import palette

            self._colours = palette.colours(colour_blind, self.driver.order)
            self._rhythms = palette.rhythms()
            unload("light.palette")
            for colour in range(32):
                self._loads[colour] = sum(self._colours[3 * colour : 3 * colour + 3])

    def clear(self) -> None:
        _clear(self.canvas, len(self.canvas))

    def painted(self, now_ms: int) -> None:
        """Limit the new picture, and start its rhythms from the top.

        The limit takes every rhythm at its peak, so it holds for each frame until the next
        picture. It only ever lowers the scale, so it can't make the picture pulse.
        """
        peak_load = self._survey()
        if peak_load * self.scale > self._allowance:
            self.scale = self._allowance // peak_load
        self._painted_ms, self._step = now_ms, -1

    def refresh(self, now_ms: int) -> bool:
        """Send a frame if one is due and the lanes are free. False while a new picture waits."""
        if self.driver.busy():
            return self._step >= 0
        step = (self._clock.ticks_diff(now_ms, self._painted_ms) >> _STEP_SHIFT) & (_STEPS - 1)
        if step != self._step:
            self._step = step
            self._mix(step, self.scale // 3 + 1 if self.dimmed else self.scale)
            self.driver.send(self.canvas, self._words)
        return True

    @micropython.viper
    def _survey(self) -> int:
        """List the inks in use, and return the sum of all levels at scale 256."""
        canvas = ptr8(self.canvas)
        listed = ptr8(self._listed)
        loads = ptr16(self._loads)
        in_use = ptr8(self._in_use)
        for index in range(int(self._ink_count)):
            listed[in_use[index]] = 0
        count = 0
        total = 0
        for led in range(int(len(self.canvas))):
            ink = canvas[led]
            if ink:
                total += loads[ink & 31]
                if not listed[ink]:
                    listed[ink] = 1
                    in_use[count] = ink
                    count += 1
        self._ink_count = count
        return int(total)

    @micropython.viper
    def _mix(self, step: int, scale: int) -> int:
        """Work out this frame's word for each ink in use."""
        in_use = ptr8(self._in_use)
        colours = ptr8(self._colours)
        rhythms = ptr8(self._rhythms)
        words = ptr32(self._words)
        for index in range(int(self._ink_count)):
            ink = in_use[index]
            gain = scale * (rhythms[(ink >> 5) * _STEPS + step] + 1)
            at = 3 * (ink & 31)
            first = colours[at] * gain >> 16
            second = colours[at + 1] * gain >> 16
            third = colours[at + 2] * gain >> 16
            words[ink] = third << 16 | second << 8 | first
        return 0


@micropython.viper
def _clear(canvas: ptr8, length: int) -> int:
    while length:
        length -= 1
        canvas[length] = 0
    return 0
