"""A passive buzzer on one pin. PWM holds each note, so the main loop only has to start the next."""

from ludolux_engine.compat import const
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.timer import Timer

_HALF = const(32768)


class Buzzer:
    def __init__(self, hardware: Hardware, pin: int) -> None:
        self._pwm = hardware.machine.PWM(hardware.machine.Pin(pin))
        self._timer = Timer(hardware.clock)
        self.stop()
        hardware.silence = self.stop

    def play(self, tune: "tuple[int, ...]") -> None:
        """A pitch in Hz, or 0 for a rest, and then its milliseconds, for each note in turn."""
        self._tune, self._next = tune, 0
        self._timer.start(0)

    def stop(self) -> None:
        self._pwm.duty_u16(0)
        self._timer.running = False

    def tick(self, now_ms: int) -> None:
        """It allocates nothing."""
        if self._timer.fired(now_ms):
            self.stop()
            at = self._next
            if at < len(self._tune):
                if self._tune[at]:
                    self._pwm.freq(self._tune[at])
                    self._pwm.duty_u16(_HALF)
                self._timer.start(self._tune[at + 1])
                self._next = at + 2
