"""Frames: the checksummed lines of ASCII that cross the link and fill the journal.

    !put 7-c0ffee42 12 17 1f3a A 3 10-13;B 2 *5d1c07e9
    ||   fields                              |CRC-32 of all before the space
    |kind
    mark: ! from the board, ? from the laptop

A mark occurs nowhere else in a frame. So a reader finds the start after any noise, and neither
end takes its own echo for an answer.
"""

import re
from binascii import crc32

from ludolux_engine.compat import const

PROTOCOL = const(1)
MAX_FRAME = const(512)
FROM_BOARD = const(0x21)
FROM_LAPTOP = const(0x3F)
_SEAL = const(10)  # The space, the star and eight hex digits.
_UNPRINTABLE = re.compile(b"[^ -~]")


def _seal(body: "bytes | bytearray") -> bytes:
    return b" *%08x" % crc32(body)


def encode(mark: int, *fields: object) -> bytes:
    """A frame of the kind and fields given, with its line end."""
    text = " ".join([str(field) for field in fields])
    body = (chr(mark) + text).encode()
    if len(body) + _SEAL > MAX_FRAME or _UNPRINTABLE.search(body):
        raise ValueError("a frame holds up to %d printable ASCII characters" % MAX_FRAME)
    if "!" in text or "?" in text:
        raise ValueError("a frame's fields can't hold a mark")
    return body + _seal(body) + b"\n"


def crc(frame: bytes) -> str:
    """The hex digits at the end of an encoded frame."""
    return frame[1 - _SEAL : -1].decode()


def is_cut_short(line: bytes) -> bool:
    """Could a line that doesn't decode be just the start of a frame? Otherwise it is garbled."""
    if not line:
        return True
    star, digits = line[-_SEAL : 2 - _SEAL], line[2 - _SEAL :]
    whole = star == b" *" or digits == _seal(line[:-_SEAL])[2:] or decode(line[:-1])
    return not whole and not _UNPRINTABLE.search(line)


def decode(line: bytes) -> "str | None":
    """The kind and fields of a frame that has no line end, or None if it is damaged."""
    body = line[:-_SEAL]
    if not body or line[-_SEAL:] != _seal(body) or _UNPRINTABLE.search(body):
        return None
    return body[1:].decode()


class Reader:
    """Picks one side's frames out of a stream of bytes, in fixed memory."""

    def __init__(self, mark: int) -> None:
        self._mark = mark
        self._line = bytearray(MAX_FRAME)
        self._length = 0  # 0 between frames.

    def feed(self, byte: int) -> "str | None":
        """Take one byte. Return the frame that it completes, if any."""
        length = self._length
        if byte == self._mark:
            length = 0
        elif not length:
            return None
        elif byte < 32 or length == MAX_FRAME:
            self._length = 0
            return decode(bytes(self._line[:length]))
        self._line[length] = byte
        self._length = length + 1
        return None


def printable(text: str) -> str:
    """A message cut down to what a frame can hold."""
    return "".join(
        [char if " " <= char <= "~" and char not in "!?" else "." for char in text[:200]]
    )
