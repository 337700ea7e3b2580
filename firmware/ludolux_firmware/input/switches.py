"""Scan and debounce every switch. This module knows nothing about games.

Sensed pins are pulled up and driven pins are open-drain, with each diode's band toward the driven
pin. (Pull-downs would latch on early RP2350s.) A line of switches is read in one go, as a word
with a bit for each GPIO, and is debounced in that form.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr32
from ludolux_firmware.config.build import KEYS, Build
from ludolux_firmware.drivers.hardware import Hardware

GPIO_IN = 0xD0000004  # The same on the RP2040 and the RP2350.

# The words kept for each line.
_WIRED = const(0)
_OLDER = const(1)
_NEWER = const(2)
_STEADY = const(3)
_REPORTED = const(4)
_WORDS = const(5)


def _grounded(level: int) -> None:
    """The drive for buttons that are wired straight to ground."""


class Switches:
    def __init__(self, hardware: Hardware, board: Build) -> None:
        self._clock = clock = hardware.clock
        self._sleep_us, self._settle_us = clock.sleep_us, board.settle_us
        self._memory = hardware.machine.mem32
        self._period_ms = (board.debounce_ms + 1) // 2
        pin = hardware.machine.Pin
        driven = sorted({switch[1] for switch in board.switches})
        self._drives = [_grounded if at < 0 else pin(at, pin.OPEN_DRAIN, value=1) for at in driven]
        for sensed in {switch[2] for switch in board.switches}:
            pin(sensed, pin.IN, pin.PULL_UP)
        self._lines = array("I", [0] * (_WORDS * len(driven)))
        self._keys = bytearray(32 * len(driven))  # By line and GPIO.
        for key, drive, sensed in board.switches:
            line = driven.index(drive)
            self._lines[_WORDS * line + _WIRED] |= 1 << sensed
            self._keys[32 * line + sensed] = key

        self.closed = bytearray(KEYS)
        # When the last sample was taken that can still have shown a reported switch unchanged.
        # After a flash write, which stops everything, that is long ago.
        self.before_ms = self._older_ms = self._newer_ms = self._latest_ms = clock.ticks_ms()
        for _ in range(3):
            self._sample()
        while self.next_change() >= 0:
            pass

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
        words = ptr32(self._lines)
        sleep_us, settle_us, memory = self._sleep_us, self._settle_us, self._memory
        at = 0
        changed = 0
        for drive in self._drives:
            drive(0)
            sleep_us(settle_us)
            levels = int(memory[GPIO_IN])
            drive(1)
            closed = (levels & words[at + _WIRED]) ^ words[at + _WIRED]
            older = words[at + _OLDER]
            newer = words[at + _NEWER]
            steady = (words[at + _STEADY] & (closed | newer | older)) | (closed & newer & older)
            words[at + _OLDER] = newer
            words[at + _NEWER] = closed
            words[at + _STEADY] = steady
            changed |= steady ^ words[at + _REPORTED]
            at += _WORDS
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
        for line in range(int(len(self._drives))):
            at = line * _WORDS
            changed = words[at + _STEADY] ^ words[at + _REPORTED]
            if changed:
                gpio = 0
                while not (changed >> gpio) & 1:
                    gpio += 1
                words[at + _REPORTED] ^= 1 << gpio
                return 32 * line + gpio
        return -1
