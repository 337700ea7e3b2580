"""A chain of 74HC165s, edge by edge."""


class Chips:
    """`closed` has a bit for each input that is held low: 8 * the register's place + its input."""

    def __init__(self, count: int) -> None:
        self.count = count  # The last one's SER is on ground.
        self.closed = 0
        self._held = 0  # The levels, with the one that QH shows lowest.
        self._load = self._clock = True

    def drive(self, load: bool, clock: bool) -> None:
        """These two lines are at these levels now."""
        if not (load and self._load):  # While SH/LD is low, the registers follow their inputs.
            self._held = self.levels()
        elif clock and not self._clock:
            self._held >>= 1
        self._load, self._clock = load, clock

    def levels(self) -> int:
        """The inputs, in the order that they are shifted out."""
        high = (1 << 8 * self.count) - 1
        for at in range(8 * self.count if self.closed else 0):
            high ^= (self.closed >> at & 1) << (at ^ 7)
        return high

    def output(self) -> int:
        return (self._held if self._load else self.levels()) & 1
