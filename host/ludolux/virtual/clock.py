"""Time that passes only when it is told to."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PERIOD = 1 << 30  # MicroPython's ticks wrap here.


class Ticks:
    """MicroPython's wrapping ticks, on top of `now_us`."""

    def now_us(self) -> int:
        raise NotImplementedError

    def sleep_us(self, duration: int) -> None:
        raise NotImplementedError

    def at(self, time_us: int, action: "Callable[[], object]") -> None:
        """Have `action` done at its time, even in the middle of a wait. Real time has no waits."""

    def ticks_ms(self) -> int:
        return self.now_us() // 1000 % _PERIOD

    def ticks_us(self) -> int:
        return self.now_us() % _PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % _PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


class SimClock(Ticks):
    def __init__(self, start_ms: int = 0) -> None:
        self._us = start_ms * 1000
        self._actions: list[tuple[int, Callable[[], object]]] = []  # The next is last.

    def now_us(self) -> int:
        return self._us

    def sleep_us(self, duration: int) -> None:
        end_us = self._us + duration
        while self._actions and self._actions[-1][0] <= end_us:
            time_us, action = self._actions.pop()
            self._us = max(self._us, time_us)
            action()
        self._us = end_us

    def at(self, time_us: int, action: "Callable[[], object]") -> None:
        place = len(self._actions)
        while place and self._actions[place - 1][0] <= time_us:
            place -= 1
        self._actions.insert(place, (time_us, action))
