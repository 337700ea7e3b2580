"""Presses, holds and stuck keys, out of buttons opening and closing."""

from ludolux_engine.compat import const
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK, UP
from ludolux_firmware.drivers.timer import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

_HOLD_MS = const(800)
_REPEAT_MS = const(300)
_STUCK_MS = const(8000)

PRESS = const(1)
HOLD = const(2)
STUCK = const(3)


class Buttons:
    """BACK and MENU count as pressed when they are let go, since a hold means something else."""

    def __init__(self, clock: "Clock") -> None:
        self.key = -1  # The push button that went down last, while it is down.
        self._hold = Timer(clock)
        self._stuck = Timer(clock)

    def watch(self, key: int) -> None:
        """Time a key that is down, to see whether it is stuck."""
        self.key = key
        self._stuck.start(8 * _STUCK_MS if key == PEEK else _STUCK_MS)  # PEEK is meant to be held.

    def changed(self, key: int, closed: int) -> int:
        """PRESS or 0. `key` may be a cell's push button too, which can only get stuck."""
        late = key in (BACK, MENU)
        if closed:
            self.watch(key)
            self._hold.start(_REPEAT_MS if key >= UP else _HOLD_MS)
            return 0 if late else PRESS
        if key != self.key:
            return 0
        self.key = -1
        return PRESS if late and self._hold.running else 0

    def tick(self, now_ms: int) -> int:
        """What `key` has done by staying down, or 0."""
        if self.key < 0:
            return 0
        if self._stuck.fired(now_ms):
            self._hold.running = False
            return STUCK
        if self.key < OK or self.key == PEEK or not self._hold.fired(now_ms):
            return 0
        if self.key < UP:
            return HOLD
        self._hold.start(_REPEAT_MS // 2)
        return PRESS
