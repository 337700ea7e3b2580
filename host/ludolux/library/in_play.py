"""Notes of the game that each board is playing, so that its hands stay hidden.

A note is named after its board, and outlasts the link as the game does. It ends with the game,
with the process of a virtual board that keeps nothing, or when the board stays away.
"""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ludolux.library.merging import fingerprint
from ludolux.records import Record
from ludolux.textfile import write_whole

if TYPE_CHECKING:
    from filelock import BaseFileLock

DAYS_AWAY = 7
_MOST_BYTES = 1024


class Notes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.passing: dict[str, BaseFileLock] = {}

    def is_noted(self, board_id: str, record: Record | None) -> bool:
        """Does the board's note say this already? If so, it is good for another while."""
        note = self._folder / board_id
        if record is None:
            return not os.path.exists(note)
        with contextlib.suppress(OSError):
            if _read(note) == _marks(record):
                os.utime(note)
                return True
        return False

    def note(self, board_id: str, record: Record | None) -> None:
        if record:
            write_whole(self._folder / board_id, "\n".join(_marks(record)).encode())
        else:
            (self._folder / board_id).unlink(missing_ok=True)

    def note_passing(self, board_id: str) -> None:
        from filelock import FileLock

        for marker in self._folder.glob("*.virtual"):
            if not _is_running(marker):
                for suffix in ("", ".lock", ".virtual"):
                    marker.with_suffix(suffix).unlink(missing_ok=True)
        write_whole(self._folder / f"{board_id}.virtual", b"")
        self.passing[board_id] = FileLock(self._folder / f"{board_id}.lock", thread_local=False)
        self.passing[board_id].acquire()

    def hiding(self, record: Record) -> Iterator[Path]:
        """The notes that say that this game, or one played on from it, is under way."""
        for note in self._folder.glob("*"):
            with contextlib.suppress(OSError):
                if note.name.isalnum() and _hides(note, record):
                    yield note


def _marks(record: Record) -> list[str]:
    """What a game is known by: its id, and its deal, which a game played on from it shares."""
    marks = [record.header.get("id", "").removesuffix("-edited")]
    return [*marks, fingerprint(record.lines[:2])] if len(record.lines) > 1 else marks


def _read(note: Path) -> list[str]:
    if not note.is_file():
        return []
    with note.open("rb") as stream:
        return stream.read(_MOST_BYTES).decode("ascii", "replace").split()


def _hides(note: Path, record: Record) -> bool:
    noted = _read(note)
    if set(_marks(record)).isdisjoint(noted):
        return False
    if note.with_suffix(".virtual").exists():
        return _is_running(note)
    if noted[0] == record.header.get("id") and record.game().winners():
        return False  # Its end came by another way, such as mail.
    return abs(time.time() - note.stat().st_mtime) < DAYS_AWAY * 86400


def _is_running(note: Path) -> bool:
    from filelock import FileLock, Timeout

    try:
        with FileLock(note.with_suffix(".lock"), blocking=False):
            return False
    except Timeout:
        return True
