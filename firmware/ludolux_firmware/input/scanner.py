"""From pins to timed changes of switches. Scanners know nothing about games.

A line of switches is read in one go, as a word with a bit for each, and is debounced in that form.
A change is *felt* at the first sample that shows it, and *believed* when three in a row agree.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr32
from ludolux_firmware.config.build import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

GPIO_IN = 0xD0000004  # The same on the RP2040 and the RP2350.

# The words kept for each line.
_WIRED = const(0)
_OLDER = const(1)
_NEWER = const(2)
_FELT = const(3)  # `_NEWER`, as far as it has been noted.
_STEADY = const(4)
_BELIEVED = const(5)  # `_STEADY`, likewise.
_WORDS = const(6)

# While the hardware samples, a press of 24 ms is believed, for the time that two slow erases take.
STALL_PERIOD_MS = const(8)
STALL_SAMPLES = const(112)
_RENEW_MS = const(80)  # Samples that are left so long still have room for those two after them.

# A word of the history is `ms << 8 | key << 1 | closed`, with the time's lowest 21 bits.
HISTORY = const(96)
TIME_MASK = const(0x1FFFFF)
NEW_ENTRY = const(127)  # In the place of a key: the journal gained an entry.


class Scanner:
    """A kind of wiring gives `read`, `start_sampling` and `stop_sampling`.

    Whatever keeps the processor from `scan`, such as a write to flash or loading code, is done
    inside `with scanner`. The hardware then takes samples, for `stop_sampling` to `catch_up` on.
    """

    _depth = 0  # Of `with`.
    lag_ms = 0  # How long a button's change waits, after debouncing, to be believed.

    def __init__(
        self, clock: "Clock", places: "list[tuple[int, int, int]]", debounce_ms: int
    ) -> None:
        """`places` has each key with its line and its bit."""
        self._clock = clock
        self._period_ms = (debounce_ms + 1) // 2
        self.lines = count = 1 + max([line for _, line, _ in places])
        self._levels = array("I", bytes(4 * count))
        self._words = array("I", bytes(4 * _WORDS * count))
        self._keys = bytearray(32 * count)  # By line and bit.
        for key, line, bit in places:
            self._words[_WORDS * line + _WIRED] |= 1 << bit
            self._keys[32 * line + bit] = key

        self.closed = bytearray(KEYS)  # As far as `take` has told of it.
        self.changes: list[tuple[int, int, int]] = []  # Believed: key, closed and time.
        self.felt: list[int] = []  # As `key << 1 | closed`, for whoever shows it to clear.
        self.history = array("I", bytes(4 * HISTORY))  # A ring of what was felt.
        self.noted = 0  # How many words that has been given.
        self._before_ms = self._older_ms = self._newer_ms = self.sampled_ms = clock.ticks_ms()
        for _ in range(3):
            self.read(self._levels)
            self._sample(self._levels, 0, self.sampled_ms)
        while self.changes:
            self.take()
        self.felt, self.changes, self.noted = [], [], 0

    if TYPE_CHECKING:

        def read(self, levels: "array[int]") -> int:
            """Fill in a word for each line, in which a closed switch is a 0."""

        def start_sampling(self) -> None: ...
        def stop_sampling(self) -> None: ...

    def __enter__(self) -> None:
        if self._depth:
            self.keep_up()
        else:
            self._began_ms = self._clock.ticks_ms()
            self.start_sampling()
        self._depth += 1

    def __exit__(self, *fault: object) -> None:
        self._depth -= 1
        if not self._depth:
            self.stop_sampling()
            self.scan(self._clock.ticks_ms())  # The loop's next may be a whole picture away.

    def keep_up(self) -> None:
        """Take the samples so far, so that there is room for more."""
        depth, clock = self._depth, self._clock
        if depth and clock.ticks_diff(clock.ticks_ms(), self._began_ms) >= _RENEW_MS:
            self._depth = 1
            self.__exit__()
            self.__enter__()
            self._depth = depth

    def scan(self, now_ms: int) -> None:
        """Take a sample if one is due."""
        if not 0 <= self._clock.ticks_diff(now_ms, self.sampled_ms) < self._period_ms:
            self.read(self._levels)
            self._sample(self._levels, 0, now_ms)

    def catch_up(self, levels: "array[int]", count: int) -> None:
        """Take `count` samples, one after another in `levels`, that the hardware made."""
        for index in range(count):
            when_ms = self._clock.ticks_add(self._began_ms, (index + 1) * STALL_PERIOD_MS)
            self._sample(levels, index * self.lines, when_ms)

    def take(self) -> "tuple[int, int, int]":
        """The oldest of `changes`."""
        change = self.changes.pop(0)
        self.closed[change[0]] = change[1]
        return change

    def note(self, event: int, when_ms: int) -> None:
        self.history[self.noted % HISTORY] = (when_ms & TIME_MASK) << 8 | event
        self.noted += 1

    def _sample(self, levels: "array[int]", first: int, when_ms: int) -> None:
        self._before_ms, self._older_ms = self._older_ms, self._newer_ms
        self._newer_ms, self.sampled_ms = self.sampled_ms, when_ms
        if _debounce(self._words, levels, first, self.lines):
            while (event := self._next_event(_NEWER)) >= 0:
                self.felt.append(event)
                self.note(event, when_ms)
            while (event := self._next_event(_STEADY)) >= 0:
                # Samples can be far apart, so each gap is given all the time that it may have had.
                since_ms = self._older_ms if event & 1 else self._before_ms
                self.changes.append((event >> 1, event & 1, since_ms))

    def _next_event(self, word: int) -> int:
        found: int = _next_difference(self._words, word, self.lines)
        return found if found < 0 else int(self._keys[found >> 1]) << 1 | found & 1


@micropython.viper
def _debounce(words: ptr32, levels: ptr32, first: int, lines: int) -> int:
    """Not 0 if anything is newly felt or believed."""
    news = 0
    at = 0
    for line in range(first, first + lines):
        closed = (levels[line] & words[at]) ^ words[at]
        older = words[at + _OLDER]
        newer = words[at + _NEWER]
        steady = words[at + _STEADY]
        words[at + _OLDER] = newer
        words[at + _NEWER] = closed
        words[at + _STEADY] = (steady & (closed | newer | older)) | (closed & newer & older)
        if (closed ^ newer) | (closed ^ steady):
            news = 1
        at += _WORDS
    return news


@micropython.viper
def _next_difference(words: ptr32, at: int, lines: int) -> int:
    """Find a bit of a line's word `at` that the word after it lacks, and copy it there.

    Return `(32 * line + bit) << 1 | closed`, or -1 if there is none.
    """
    for line in range(lines):
        changed = words[at] ^ words[at + 1]
        if changed:
            bit = 0
            while not (changed >> bit) & 1:
                bit += 1
            words[at + 1] ^= 1 << bit
            return int((32 * line + bit) << 1 | (words[at] >> bit) & 1)
        at += _WORDS
    return -1
