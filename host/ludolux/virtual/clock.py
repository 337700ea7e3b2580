"""Time that passes only when it is told to."""

_PERIOD = 1 << 30  # MicroPython's ticks wrap here.


class Ticks:
    """MicroPython's wrapping ticks, on top of `now_us`."""

    def now_us(self) -> int:
        raise NotImplementedError

    def sleep_us(self, duration: int) -> None:
        raise NotImplementedError

    def ticks_ms(self) -> int:
        return self.now_us() // 1000 % _PERIOD

    def ticks_us(self) -> int:
        return self.now_us() % _PERIOD

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2


class SimClock(Ticks):
    def __init__(self, start_ms: int = 0) -> None:
        self._us = start_ms * 1000

    def now_us(self) -> int:
        return self._us

    def sleep_us(self, duration: int) -> None:
        self._us += duration
