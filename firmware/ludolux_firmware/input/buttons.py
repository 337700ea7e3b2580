"""Presses, holds and stuck keys, out of push buttons opening and closing."""

from ludolux_engine.compat import const
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ludolux_firmware.drivers.hardware import Clock

GAP_MS = const(75)  # A worn contact opens for less than this. A finger takes longer.
_HOLD_MS = const(800)
_STUCK_MS = const(8000)

PRESS = const(1)
HOLD = const(2)
STUCK = const(3)


class Buttons:
    """Calls `act(gesture, key, when_ms)`, for presses in the order that the keys went down.

    A press counts at once, except for BACK and MENU, whose holds mean something else. Theirs counts
    when they have been let go, or when the next key goes down.
    """

    def __init__(self, clock: "Clock", act: "Callable[[int, int, int], None]") -> None:
        self._diff, self._act = clock.ticks_diff, act
        self._changed_ms: dict[int, int] = {}
        self._down: list[int] = []  # Those that have not been called stuck.
        self._key = -1  # The latest key, until it is known to be held or not.
        self._pressed_ms = 0

    def watch(self, key: int, when_ms: int) -> None:
        """Time a key that is down, to see whether it is stuck."""
        self._changed_ms[key] = when_ms
        self._down.append(key)

    def changed(self, key: int, closed: int, when_ms: int) -> None:
        """Call `tick(when_ms)` first."""
        if not closed:
            self._changed_ms[key] = when_ms
            if key in self._down:
                self._down.remove(key)
            return
        worn = key in self._changed_ms and 0 <= self._diff(when_ms, self._changed_ms[key]) < GAP_MS
        self.watch(key, when_ms)
        if not worn:
            self._let_go(when_ms)
            self._key, self._pressed_ms = key if OK <= key <= MENU else -1, when_ms
            if not BACK <= key <= MENU:
                self._act(PRESS, key, when_ms)

    def _let_go(self, when_ms: int) -> None:
        key, self._key = self._key, -1
        if key > OK:
            self._act(PRESS, key, when_ms)

    def tick(self, now_ms: int) -> None:
        key = self._key
        if key in self._down:
            if self._diff(now_ms, self._pressed_ms) >= _HOLD_MS:
                self._key = -1
                self._act(HOLD, key, now_ms)
        elif key >= 0 and self._diff(now_ms, self._changed_ms[key]) >= GAP_MS:
            self._let_go(now_ms)
        for key in self._down:
            patience_ms = 8 * _STUCK_MS if key == PEEK else _STUCK_MS  # PEEK is meant to be held.
            if self._diff(now_ms, self._changed_ms[key]) >= patience_ms:
                self._down.remove(key)
                self._act(STUCK, key, now_ms)
                return
