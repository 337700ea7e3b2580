"""A whole simulated board, with the real firmware in it."""

import json

from ludolux.virtual.clock import SimClock, Ticks
from ludolux.virtual.leds import Rp2
from ludolux.virtual.pins import Machine
from ludolux.virtual.sampler import SamplingRp2
from ludolux.virtual.storage import SimStorage
from ludolux_engine import luck
from ludolux_firmware import boot
from ludolux_firmware.config.boardfile import read_board
from ludolux_firmware.config.build import BOARD_FILE
from ludolux_firmware.drivers.hardware import Hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SimSerial:
    """The board's end of a USB cable. With `room` at 0, the laptop has stopped reading."""

    def __init__(self, clock: Ticks) -> None:
        self._clock = clock
        self.to_board = bytearray()
        self.from_board = bytearray()
        self.room = 1 << 16

    def read_byte(self) -> int:
        if not self.to_board:
            return -1
        byte = self.to_board[0]
        self.to_board[:1] = b""
        return byte

    def write_byte(self, byte: int) -> bool:
        if len(self.from_board) >= self.room:
            return False
        self.from_board.append(byte)
        return True

    def wait(self) -> None:
        self._clock.sleep_us(1000)

    def take(self) -> bytes:
        """What the board has sent since the last call."""
        data, self.from_board = bytes(self.from_board), bytearray()
        return data


class SimBoard:
    """The board that `wiring`, a board file's data, describes. That file is on its flash too."""

    def __init__(self, wiring: "Any", seed: int = 0, clock: "Ticks | None" = None) -> None:
        self.board = read_board(wiring)
        self.clock = clock or SimClock()
        self.machine = Machine(self.board, (b"%08d" % seed)[-8:])
        self.rp2 = Rp2(self.board, self.clock)
        self.storage = SimStorage(self.clock)
        self.storage.files[BOARD_FILE] = json.dumps(wiring).encode()
        self.serial = SimSerial(self.clock)
        self._seed, self._drawn = seed, 0
        rp2 = SamplingRp2(self.rp2, self.machine, self.clock)
        self.hardware = Hardware(
            self.machine, rp2, self.clock, self.storage, self.serial, self._random_bits
        )

    def _random_bits(self, bits: int) -> int:
        self._drawn += 2
        high, low = luck.number(self._seed, self._drawn), luck.number(self._seed, self._drawn + 1)
        return (high << 8 ^ low) & (1 << bits) - 1

    def power_on(self) -> None:
        """Start the firmware afresh. The flash and the switches are as they were."""
        self.clock.sleep_us(50_000)
        self.hardware.lanes.clear()
        self.app = boot.start(self.hardware)

    def run(self, duration_ms: int, stride_us: int = 1000) -> None:
        """Step the firmware, letting `stride_us` pass at each step."""
        end_us = self.clock.now_us() + duration_ms * 1000
        while self.clock.now_us() < end_us:
            self.app.step()
            self.clock.sleep_us(stride_us)
