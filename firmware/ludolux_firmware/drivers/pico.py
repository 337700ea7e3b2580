"""The Pico's own USB serial port and file system."""

import os
import select
import sys

from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOLDER = const("ludolux")
_DRAFT = const("ludolux/draft")
_NO_SUCH_FILE = const(2)


class UsbSerial:
    """Standard input and output, a byte at a time.

    POLLOUT promises room for one byte only, and a longer write would wait 500 ms for a laptop
    that has stopped reading. `ipoll`, unlike `poll`, allocates nothing.
    """

    def __init__(self, source: "Any" = sys.stdin, sink: "Any" = sys.stdout) -> None:
        self._source, self._sink = source.buffer, sink.buffer
        self._byte = bytearray(1)
        self._readable = select.poll()
        self._readable.register(source, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(sink, select.POLLOUT)

    def read_byte(self) -> int:
        for _ in self._readable.ipoll(0):
            self._source.readinto(self._byte)
            return self._byte[0]
        return -1

    def write_byte(self, byte: int) -> bool:
        for _ in self._writable.ipoll(0):
            self._byte[0] = byte
            self._sink.write(self._byte)
            return True
        return False

    def wait(self) -> None:
        self._readable.ipoll(1)


class Flash:
    """Files under `root`. littlefs commits a write when the file closes."""

    def __init__(self, root: str = "/") -> None:
        self._root = root
        if _FOLDER not in os.listdir(root):
            os.mkdir(root + _FOLDER)

    def read(self, name: str, offset: int, size: int) -> bytes:
        try:
            with open(self._root + name, "rb") as file:
                file.seek(offset)
                data: bytes = file.read(size)
                return data
        except OSError as error:
            if error.errno != _NO_SUCH_FILE:
                raise
            return b""

    def size(self, name: str) -> int:
        try:
            return int(os.stat(self._root + name)[6])
        except OSError:
            return 0

    def names(self) -> "list[str]":
        return [_FOLDER + "/" + name for name in os.listdir(self._root + _FOLDER)]

    def free(self) -> int:
        status = os.statvfs(self._root)
        return int(status[1] * status[4])

    def append(self, name: str, data: bytes) -> None:
        with open(self._root + name, "ab") as file:
            file.write(data)

    def replace(self, name: str, data: bytes) -> None:
        with open(self._root + _DRAFT, "wb") as file:
            file.write(data)
        os.rename(self._root + _DRAFT, self._root + name)

    def remove(self, name: str) -> None:
        os.remove(self._root + name)
