"""The virtual board: the real firmware on simulated pins, in real time, behind a socket."""

import secrets
import select
import socket
import threading
import time
from collections import deque
from types import TracebackType
from typing import Any, Self

from ludolux.virtual.board import SimBoard
from ludolux.virtual.clock import Ticks
from ludolux.virtual.flash import FolderStorage, KeptFlash
from ludolux_engine.wire import MAX_FRAME
from ludolux_firmware import boot

_LONGEST_PRESS_S = 1.5  # Longer than any hold that the firmware tells apart.
_SHORTEST_GAP_S = 0.1  # A switch that closes again sooner is taken for a worn one.
_SCANS_TO_BELIEVE = 4


class _WallClock(Ticks):
    def __init__(self) -> None:
        self._ahead_us = 0

    def now_us(self) -> int:
        return time.perf_counter_ns() // 1000 + self._ahead_us

    def sleep_us(self, duration: int) -> None:
        """Simulated pins settle at once, so the wait is skipped."""
        self._ahead_us += duration


class _Cable:
    """The board's serial port, as a socket that one program at a time can open."""

    def __init__(self, board: "VirtualBoard") -> None:
        self._board = board
        self.server = socket.create_server(("127.0.0.1", 0))
        self._laptop: socket.socket | None = None
        self._received: deque[int] = deque()
        self._unsent = bytearray()

    def unplug(self) -> None:
        if self._laptop:
            self._laptop.close()
            self._laptop = None

    def _poll(self, timeout_s: float) -> None:
        if not select.select([self._laptop or self.server], [], [], timeout_s)[0]:
            return
        try:
            if self._laptop is None:
                self._laptop = self.server.accept()[0]
                self._laptop.setblocking(False)
                self._laptop.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            elif data := self._laptop.recv(1024):
                self._received.extend(data)
            else:
                self.unplug()
        except OSError:
            self.unplug()

    def read_byte(self) -> int:
        self._board.between_steps()
        if not self._received:
            self._poll(0)
        return self._received.popleft() if self._received else -1

    def write_byte(self, byte: int) -> bool:
        """Whole lines are sent, as each call to the system lets the other threads cut in."""
        if len(self._unsent) > MAX_FRAME:
            self._send()
            return False
        self._unsent.append(byte)
        if byte == ord("\n"):
            self._send()
        return True

    def _send(self) -> None:
        try:
            sent = self._laptop.send(self._unsent) if self._laptop else len(self._unsent)
            del self._unsent[:sent]
        except BlockingIOError:
            pass
        except OSError:
            self.unplug()

    def wait(self) -> None:
        if not self._received:
            self._poll(0.004)


class VirtualBoard:
    """Runs, in a thread of its own, inside a `with` block. `url` is its port for pyserial."""

    def __init__(
        self, wiring: dict[str, Any], seed: int | None = None, flash: KeptFlash | None = None
    ) -> None:
        seed = secrets.randbits(48) if seed is None else seed
        if flash:  # A simulated board's id is the last digits of its seed.
            seed = int(f"{seed}{flash.serial}")
        self.sim = SimBoard(wiring, seed, _WallClock())
        if flash:
            storage = FolderStorage(self.sim.clock, flash.folder)
            storage.files |= self.sim.storage.files  # The board file, which may have been edited.
            self.sim.storage = self.sim.hardware.storage = storage
        self.sim.storage.erase_ms = 0
        self.board, self.id = self.sim.board, self.sim.machine.unique_id().hex()
        self._cable = self.sim.hardware.serial = _Cable(self)
        self.url = f"socket://127.0.0.1:{self._cable.server.getsockname()[1]}"
        self.keys = frozenset(self.sim.machine.ends)  # The switches that it has.
        self._lines = len({driven for _, driven, _ in self.board.switches})
        self._closed: frozenset[int] = frozenset()
        self._changes: deque[tuple[int, bool, float]] = deque()
        self._reads = 0  # The machine's count at the last change.
        self._last: dict[int, tuple[float, float]] = {}  # By key: when asked, and when made.
        self._latest = -1  # The key that changed last.
        self._lock = threading.Lock()
        self._stopping = self._unplugging = False
        self._thread = threading.Thread(target=self._run, name="virtual board", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._stopping = True
        self._thread.join()
        self._cable.unplug()
        self._cable.server.close()

    def _run(self) -> None:
        try:
            boot.run(self.sim.hardware)
        except KeyboardInterrupt:
            return

    def unplug(self) -> None:
        """Pull the cable out. The laptop may plug it in again."""
        self._unplugging = True

    def leds(self) -> list[tuple[int, int, int]]:
        """Red, green and blue by LED number, as the firmware last sent them."""
        return self.sim.rp2.colours()

    def closed(self) -> frozenset[int]:
        return self._closed

    def set_switch(self, key: int, closed: bool) -> None:
        """Changes keep their order, and none is too brief for the firmware to see."""
        if key not in self.keys:
            raise ValueError(f"this board has no key {key}")
        with self._lock:
            if closed != (key in self._closed):
                self._closed ^= {key}
                self._changes.append((key, closed, time.perf_counter()))

    def between_steps(self) -> None:
        """Called in the firmware's thread. A busy laptop may delay a press, but not shorten it."""
        if self._stopping:
            raise KeyboardInterrupt  # As Ctrl-C stops a real board.
        if self._unplugging:
            self._unplugging = False
            self._cable.unplug()
        machine = self.sim.machine
        if machine.reads - self._reads < _SCANS_TO_BELIEVE * self._lines:
            # A press is timed from when the firmware believes it, however slow the scans are.
            if self._latest in self._last:
                self._last[self._latest] = self._last[self._latest][0], time.perf_counter()
        elif self._changes:
            (key, closed, asked), now = self._changes[0], time.perf_counter()
            last_asked, last_made = self._last.get(key, (0.0, 0.0))
            apart_s = max(asked - last_asked, _SHORTEST_GAP_S if closed else 0)
            if now - last_made >= min(apart_s, _LONGEST_PRESS_S):
                self._changes.popleft()
                machine.set_switch(key, closed)
                self._reads, self._last[key], self._latest = machine.reads, (asked, now), key
