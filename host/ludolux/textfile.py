"""Text files as people save them, and writes that can't be left half done."""

import itertools
import os
import re
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ludolux.errors import FileError

MAX_BYTES = 1 << 20
# Tried in turn, after any byte order mark. The last is Windows-1252 with no undefined bytes.
_ENCODINGS = ("utf-8", "cp1252", "palmos")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f"))
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def read_text(file: str | Path) -> str:
    """The text of a file, or of standard input for `-`, as `decode` gives it."""
    try:
        if str(file) == "-":
            return decode(sys.stdin.buffer.read(MAX_BYTES + 1), "-")
        with open(file, "rb") as stream:
            return decode(stream.read(MAX_BYTES + 1), str(file))
    except OSError as error:
        raise FileError(str(file), None, f"can't be read: {error.strerror}") from error


def decode(data: bytes, file: str) -> str:
    """Text with plain line feeds, from UTF-8, marked UTF-16 or Windows-1252."""
    if len(data) > MAX_BYTES:
        raise FileError(file, None, "the file is over the size limit of 1 MiB")
    text = _decoded(data)
    if "\0" in text:
        raise FileError(file, None, "this is not plain text: save it as UTF-8")
    return re.sub(r"\r\r?\n|\r", "\n", text.translate(_INVISIBLE).rstrip("\x1a"))


def _decoded(data: bytes) -> str:
    if data.isascii():  # Nearly every file. The import would add half to a command's time.
        return data.decode()
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def printable(text: str) -> str:
    """One line with no control characters, so that a file's words can't steer a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step. After a crash or a full disk, it is the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.chmod(draft, path.stat().st_mode if path.exists() else 0o644)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def write_copy(files: Iterable[Path], data: bytes) -> Path:
    """Write to the first of `files` that is free or holds the same, and return it."""
    file = next(file for file in files if not file.exists() or file.read_bytes() == data)
    write_whole(file, data)
    return file


def write_numbered_copy(file: Path, data: bytes) -> Path:
    """As `write_copy`, to `file`, or else to `file.2`, `file.3` and so on."""
    others = (file.with_suffix(f".{number}") for number in itertools.count(2))
    return write_copy(itertools.chain([file], others), data)
