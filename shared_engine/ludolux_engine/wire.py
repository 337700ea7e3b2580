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
SEAL = const(10)  # The space, the star and eight hex digits.
UNPRINTABLE = re.compile(b"[^ -~]")

# Where each field stands in what `split` gives. docs/reference/protocol.md says what they mean.
# A header, lines or a position come last and may hold spaces: read them with `text`.
KIND = const(0)
GAME = const(1)

NEW_FORMAT = const(2)
NEW_SEED = const(3)
NEW_HEADER = const(4)

PUT_ENTRY = const(2)
PUT_KEEP = const(3)
PUT_ROLLS = const(4)
PUT_CHECKSUM = const(5)
PUT_LINES = const(6)

WHO_PLAYED = const(2)
WHO_CHANGED = const(3)

FROM_NEXT = const(2)
FROM_LINES = const(3)
FROM_PARTS = const(4)
FROM_POSITION = const(5)

PAST_PART = const(2)
PAST_FIRST = const(3)
PAST_NEXT = const(4)
PAST_KEEP = const(5)
PAST_LINES = const(6)

OLD_REVISION = const(2)
OLD_PART = const(3)
OLD_PARTS = const(4)
OLD_TEXT = const(5)

HELLO_PROTOCOL = const(1)
HELLO_BOARD = const(2)
HELLO_BUILD = const(3)
HELLO_VERSION = const(4)
HELLO_INPUT = const(5)
HELLO_LEDS = const(6)
HELLO_GAMES = const(8)

AT_ENTRIES = const(2)
AT_CRC = const(3)
AT_PLAYERS = const(4)
AT_CHANGED = const(5)
AT_OPTION = const(6)

HAS_REVISION = const(2)
LISTED_FIRST = const(1)
LISTED_LAST = const(2)
LISTED_COUNT = const(3)
SENT_COUNT = const(2)


def seal(body: "bytes | bytearray") -> bytes:
    return b" *%08x" % crc32(body)


def encode(mark: int, *fields: object) -> bytes:
    """A frame of the kind and fields given, with its line end."""
    words = " ".join([str(field) for field in fields])
    body = (chr(mark) + words).encode()
    if len(body) + SEAL > MAX_FRAME or UNPRINTABLE.search(body) or "!" in words or "?" in words:
        raise ValueError("a frame holds up to %d printable ASCII characters, no ! or ?" % MAX_FRAME)
    return body + seal(body) + b"\n"


def crc(frame: bytes) -> str:
    """The hex digits at the end of an encoded frame."""
    return frame[1 - SEAL : -1].decode()


def decode(line: bytes) -> "str | None":
    """The kind and fields of a frame that has no line end, or None if it is damaged."""
    body = line[:-SEAL]
    if not body or line[-SEAL:] != seal(body) or UNPRINTABLE.search(body):
        return None
    return body[1:].decode()


def split(frame: "str | None") -> "list[str]":
    """The fields of what `decode` gave. A damaged frame's kind is empty."""
    return (frame or "").split(" ")


def text(fields: "list[str]", place: int) -> str:
    return " ".join(fields[place:])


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


def printable(message: str) -> str:
    """A message cut down to what a frame can hold."""
    return "".join(
        [char if " " <= char <= "~" and char not in "!?" else "." for char in message[:200]]
    )
