"""The time that silicon takes and rp2040py does not: flash writes, and misses of the flash cache.

The cache is an RP2040's: 16 KB in 8-byte lines, two ways, emptied by every write to flash.
"""

ERASE_MS = 50
PAGE_MS = 0.8
MISS_CYCLES = 56

_CYCLE_NS = 8
_SETS = 1024
_PAGE_PROGRAM, _ERASES = 0x02, (0x20, 0xD8)


class Delays:
    def __init__(self, mcu, pacers, erase_ms=ERASE_MS):
        self._mcu, self._pacers = mcu, pacers
        self.erase_ms = erase_ms
        self.erases = self.pages = self.misses = 0
        self._latest, self._older = [0] * _SETS, [0] * _SETS  # By set: the lines that it holds.
        self._apply, mcu.ssi._apply_command = mcu.ssi._apply_command, self._command

    def charge_misses(self):
        """This halves the emulator's speed."""
        for name in ("read_uint8", "read_uint16", "read_uint32"):
            setattr(self._mcu, name, self._cached(getattr(self._mcu, name)))

    def _cached(self, read):
        latest, look_further = self._latest, self._look_further

        def cached(address):
            if 0x10000000 <= address < 0x11000000 and latest[address >> 3 & 1023] != address >> 3:
                look_further(address >> 3)
            return read(address)

        return cached

    def _look_further(self, line):
        index = line % _SETS
        missed = self._older[index] != line
        self._older[index], self._latest[index] = self._latest[index], line
        if missed:
            self.misses += 1
            self.stall(MISS_CYCLES)

    def _command(self):
        opcode = self._mcu.ssi._tx_buffer[:1]
        self._apply()
        if opcode and opcode[0] in (_PAGE_PROGRAM, *_ERASES):
            erase = opcode[0] in _ERASES
            self.erases, self.pages = self.erases + erase, self.pages + (not erase)
            self._latest[:] = self._older[:] = [0] * _SETS
            self.stall(round((self.erase_ms if erase else PAGE_MS) * 1e6 / _CYCLE_NS))

    def stall(self, cycles):
        """Let time pass with the processor held. DMA and PIO work on."""
        leds, sampler = self._pacers
        while cycles > 0:
            step = min(cycles, 8 if leds.running else 1000 if sampler.running else 125_000)
            cycles -= step
            self._mcu.clock.tick(step * _CYCLE_NS)
            for pacer in self._pacers:
                if not pacer.pio.stopped:
                    pacer.pio.advance(step)
