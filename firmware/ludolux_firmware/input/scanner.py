"""From pins to timed changes of switches. Scanners know nothing about games.

A line of switches is read in one go, as a word with a bit for each, and is debounced in that form.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr32
from ludolux_firmware.config.build import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

# The words kept for each line.
_WIRED = const(0)
_OLDER = const(1)
_NEWER = const(2)
_STEADY = const(3)
_REPORTED = const(4)
_WORDS = const(5)


class Scanner:
    """A kind of wiring gives `read`. `places` has each key with its line and its bit."""

    def __init__(
        self, clock: "Clock", places: "list[tuple[int, int, int]]", debounce_ms: int
    ) -> None:
        self._clock = clock
        self._period_ms = (debounce_ms + 1) // 2
        count = 1 + max([line for _, line, _ in places])
        self._levels = array("I", bytes(4 * count))
        self._lines = array("I", bytes(4 * _WORDS * count))
        self._keys = bytearray(32 * count)  # By line and bit.
        for key, line, bit in places:
            self._lines[_WORDS * line + _WIRED] |= 1 << bit
            self._keys[32 * line + bit] = key

        self.closed = bytearray(KEYS)
        # When the last sample was taken that can still have shown a reported switch unchanged.
        # After a flash write, which stops everything, that is long ago.
        self.before_ms = self._older_ms = self._newer_ms = self._latest_ms = clock.ticks_ms()
        for _ in range(3):
            self._sample()
        while self.next_change() >= 0:
            pass

    def read(self, levels: "array[int]") -> int:
        """Fill in a word for each line, in which a closed switch is a 0."""
        raise NotImplementedError

    def scan(self, now_ms: int) -> int:
        """Take a sample if one is due. True if `next_change` has something to report."""
        if self._clock.ticks_diff(now_ms, self._latest_ms) < self._period_ms:
            return 0
        self.before_ms, self._older_ms = self._older_ms, self._newer_ms
        self._newer_ms, self._latest_ms = self._latest_ms, now_ms
        return self._sample()

    @micropython.viper
    def _sample(self) -> int:
        """A switch is believed when three samples in a row agree."""
        self.read(self._levels)
        levels = ptr32(self._levels)
        words = ptr32(self._lines)
        changed = 0
        for line in range(int(len(self._levels))):
            at = line * _WORDS
            closed = (levels[line] & words[at + _WIRED]) ^ words[at + _WIRED]
            older = words[at + _OLDER]
            newer = words[at + _NEWER]
            steady = (words[at + _STEADY] & (closed | newer | older)) | (closed & newer & older)
            words[at + _OLDER] = newer
            words[at + _NEWER] = closed
            words[at + _STEADY] = steady
            changed |= steady ^ words[at + _REPORTED]
        return int(changed != 0)

    def next_change(self) -> int:
        """Bring one more key of `closed` up to date and return it, or -1 when all are."""
        place = self._next_place()
        if place < 0:
            return -1
        key = self._keys[place]
        self.closed[key] ^= 1
        return key

    @micropython.viper
    def _next_place(self) -> int:
        words = ptr32(self._lines)
        for line in range(int(len(self._levels))):
            at = line * _WORDS
            changed = words[at + _STEADY] ^ words[at + _REPORTED]
            if changed:
                bit = 0
                while not (changed >> bit) & 1:
                    bit += 1
                words[at + _REPORTED] ^= 1 << bit
                return 32 * line + bit
        return -1
