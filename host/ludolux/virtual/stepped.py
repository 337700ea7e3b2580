"""The virtual board: the real firmware on simulated pins, run a few milliseconds at a time."""

import secrets
from collections import deque
from typing import Any

from ludolux.virtual.board import SimBoard
from ludolux.virtual.clock import SimClock
from ludolux.virtual.storage import SimStorage
from ludolux_engine.compat import override
from ludolux_firmware.config.build import BOARD_FILE
from ludolux_firmware.ui.fault import report

_STRIDE_US = 4000
_STEP_US = 250  # What a step takes while the firmware has more to do.
_WORK_US = 2000
_LINGERING = 8  # Strides for which an old picture may still be on the LEDs.


class _BusyClock(SimClock):
    @override
    def ticks_us(self) -> int:
        """Time passes at each look, so that work which is timed, such as thinking, takes turns."""
        self.sleep_us(_WORK_US)
        return super().ticks_us()


class VirtualBoard:
    """A board's id is the last eight digits of its seed, or else `serial`."""

    def __init__(
        self,
        wiring: dict[str, Any],
        seed: int | None = None,
        serial: str = "",
        storage: SimStorage | None = None,
    ) -> None:
        seed = secrets.randbits(48) if seed is None else seed
        self.sim = sim = SimBoard(wiring, int(f"{seed}{serial}"), _BusyClock())
        if storage:
            storage.files[BOARD_FILE] = sim.storage.files[BOARD_FILE]  # It may have been edited.
            sim.storage = sim.hardware.storage = storage
        sim.storage.erase_ms = 0
        self.board = sim.board
        self.keys = frozenset(sim.machine.ends)  # The switches that it has.
        self.set_switch = sim.machine.set_switch
        self._on = self._faulted = False
        self._secrets: deque[tuple[int, bytes]] = deque(maxlen=_LINGERING)

    @property
    def seconds(self) -> float:
        """How long it has run."""
        return self.sim.clock.now_us() / 1e6

    def leds(self) -> list[tuple[int, int, int]]:
        """Red, green and blue by LED number, as the firmware last sent them."""
        return self.sim.rp2.colours()

    def tone(self) -> int:
        """The buzzer's pitch in Hz, or 0."""
        return self.sim.machine.tones.get(self.board.buzzer_pin, 0)

    def secret_leds(self, seat: int | None) -> set[int]:
        """The LEDs of the picture that may be showing a hidden hand, unless it is this seat's."""
        return {led for owner, leds in self._secrets if owner != seat for led in leds}

    def run(self, received: bytes | bytearray) -> bytes:
        """Take these bytes, run for a few milliseconds, and return what the firmware has sent."""
        sim, clock = self.sim, self.sim.clock
        end_us = clock.now_us() + _STRIDE_US
        try:
            if not self._faulted:
                sim.serial.to_board += received
                self._step_until(end_us)
        except Exception as error:  # As on a Pico, it says why and stops.
            self._faulted = True
            report(sim.hardware, error)
        clock.sleep_us(max(0, end_us - clock.now_us()))
        return sim.serial.take()

    def _step_until(self, end_us: int) -> None:
        sim = self.sim
        if not (self._on and sim.app.running):
            self._on = True
            sim.power_on()
        while (sim.app.step() or sim.serial.to_board) and sim.clock.now_us() < end_us:
            sim.clock.sleep_us(_STEP_US)
        ask = getattr(sim.app.session.screen, "secret_leds", None)  # Most screens spare its heap.
        self._secrets.append(ask() if ask else (-1, b""))
