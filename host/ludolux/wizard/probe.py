"""The laptop's end of the firmware's `link.probe`. A request is repeated until it is answered."""

import secrets
import time
from binascii import crc32
from collections.abc import Callable, Iterable
from typing import Protocol

import serial

from ludolux.errors import UserError
from ludolux.link.ports import slowdown
from ludolux.session.link import SOFT_RESET, TO_PROMPT
from ludolux.textfile import printable
from ludolux_engine import wire
from ludolux_firmware.config.build import REGISTER

# Pulling the first pin low takes the second low: a closed switch, with its diode's band toward
# the first. The first may also be GROUND or REGISTER, as in a build's switches.
Contact = tuple[int, int]
Contacts = frozenset[Contact]

_RETRY_S = 0.3
_PATIENCE_S = 8
_RUNS_A_FRAME = 40
_BYTES_A_FRAME = 200


class Clock(Protocol):
    def monotonic(self) -> float: ...
    def sleep(self, seconds: float, /) -> None: ...


class Lost(UserError):
    """The board is unplugged, has restarted or is silent."""


class Probe:
    def __init__(self, port: serial.Serial, clock: Clock = time) -> None:
        self._port, self.clock = port, clock
        port.timeout, port.write_timeout = 0.02, 2
        self._slowdown = slowdown(str(port.port))
        self._reader = wire.Reader(wire.FROM_BOARD)
        self._number = secrets.randbelow(1_000_000)  # Unlike those of an earlier run.
        self._tail = b""

    def greet(self) -> str:
        """Wait for the firmware, starting it if it has been stopped. Returns the board's id."""
        request = TO_PROMPT + wire.encode(wire.FROM_LAPTOP, "hello")
        hello = self._exchange(request, "hello ", self._start_if_stopped)
        if hello is None:
            raise Lost("The Pico doesn't answer. If Ludolux is not on it, run `ludolux flash`.")
        protocol, board_id, *_ = hello.split()
        if protocol != str(wire.PROTOCOL) or not board_id.isalnum():
            raise UserError("The Pico has another version of Ludolux. Run `ludolux flash`.")
        return board_id

    def _start_if_stopped(self) -> None:
        if b">>> " in self._tail:
            self._port.write(TO_PROMPT + SOFT_RESET)
            self._tail = b""

    def restart(self) -> str:
        """End a probe, if one is running, and wait for the game. Returns the board's id."""
        self._ask("leave")
        return self.greet()

    def abandon(self) -> None:
        """End the probe without waiting. If this is lost, the probe ends by itself."""
        self._port.write(self._request("leave"))

    def read_file(self) -> bytes:
        text = b""
        while chunk := self._ask("read", len(text)):
            text += bytes.fromhex(chunk)
        return text

    def save_file(self, text: bytes) -> None:
        """The Pico gathers the text in memory, and replaces its file in one step."""
        for at in range(0, len(text), _BYTES_A_FRAME):
            self._ask("add", text[at : at + _BYTES_A_FRAME].hex())
        self._ask("save", crc32(text))

    def take(self, limits: Iterable[int], lanes: Iterable[int], pins: Iterable[int]) -> None:
        self._ask("take", *(",".join(map(str, numbers)) for numbers in (limits, lanes, pins)))

    def clear(self) -> None:
        self._ask("clear")

    def paint(self, levels: bytes, runs: list[tuple[int, int]]) -> None:
        for at in range(0, len(runs), _RUNS_A_FRAME):
            some = runs[at : at + _RUNS_A_FRAME]
            self._ask("paint", levels.hex(), *(f"{place},{count}" for place, count in some))

    def show(self) -> bool:
        """False if the board senses that the LEDs have no power."""
        return self._ask("show") != "off"

    def ignore_power_sense(self) -> None:
        self._ask("unsense")

    def watch_registers(self, pins: Iterable[int], bits: int) -> Contacts:
        """From now on, states include this much of the chain on these load, clock and data pins."""
        return _contacts(self._ask("registers", *pins, bits))

    def next_state(self) -> Contacts:
        """The states that the switches have been in, one by one, and then their present one."""
        return _contacts(self._ask("scan"))

    def present_state(self) -> Contacts:
        return _contacts(self._ask("forget"))

    def _request(self, *fields: object) -> bytes:
        self._number += 1
        return wire.encode(wire.FROM_LAPTOP, "probe", self._number, *fields)

    def _ask(self, *fields: object) -> str:
        request = self._request(*fields)
        answer = self._exchange(request, f"probed {self._number} ")
        if answer is None:
            raise Lost("The board has stopped answering. Check its USB cable.")
        status, _, result = answer.partition(" ")
        if status == "gone":
            raise Lost(
                "The board has restarted. If it did so as the LEDs lit, their supply is weak or "
                "there is a short."
            )
        if status != "ok":
            raise UserError(f"The board could not {fields[0]}: {printable(result)}.")
        return result

    def _exchange(
        self, request: bytes, start: str, before_retry: Callable[[], None] = lambda: None
    ) -> str | None:
        """The rest of the first frame with this start, or None if there is none in time."""
        now = self.clock.monotonic
        deadline = now() + _PATIENCE_S * self._slowdown
        try:
            while now() < deadline:
                self._port.write(request)
                retry = now() + _RETRY_S * self._slowdown
                while now() < retry:
                    frame = self._read()
                    if frame.startswith(start):
                        return frame.removeprefix(start)
                before_retry()
        except OSError as error:
            raise Lost("The board is unplugged.") from error
        return None

    def _read(self) -> str:
        """Take a byte, and return the frame that it completes, if any."""
        byte = self._port.read(1)
        self._tail = (self._tail + byte)[-200:]
        frame = byte and self._reader.feed(byte[0]) or ""
        if frame.startswith("warn fault "):
            raise Lost(
                f"The firmware has stopped: {printable(frame.removeprefix('warn fault '))}. "
                "Run `ludolux flash --board NAME`, with your build's name."
            )
        return frame


def _contacts(text: str) -> Contacts:
    masks = ((int(pin), int(mask, 16)) for pin, mask in (one.split(":") for one in text.split()))
    return frozenset(
        (pin, low ^ 7 if pin == REGISTER else low)  # A register's last input comes out first.
        for pin, mask in masks
        for low in range(mask.bit_length())
        if mask >> low & 1
    )
