"""Emptying the bin. A note of each game's id stays, so that no sync brings the game back."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path

from ludolux.errors import FileError
from ludolux.library.folder import Library
from ludolux.library.index import record_names
from ludolux.library.merging import revision_of
from ludolux.records import read_record
from ludolux.textfile import write_whole

_FORMAT = 1


def _note(library: Library) -> Path:
    return library.bin / "emptied.json"


def emptied(library: Library) -> dict[str, int]:
    """By id, the revision at which each game left the bin. A spoilt note only lets them return."""
    with contextlib.suppress(OSError, ValueError):
        match json.loads(_note(library).read_bytes()):
            case {"games": dict(games)}:
                return {name: at for name, at in games.items() if isinstance(at, int)}
    return {}


def empty_bin(library: Library, keys: Iterable[str]) -> None:
    """Delete these of the bin's files for good."""
    with library.writing():
        games = emptied(library)
        paths = [library.bin / key for key in set(keys) & set(record_names(library.bin))]
        for path in paths:
            with contextlib.suppress(FileError):
                record = read_record(path)
                if (name := record.header.get("id")) and (revision := revision_of(record)[0]):
                    games[name] = max(revision, games.get(name, 0))
        if paths:
            write_whole(_note(library), json.dumps({"format": _FORMAT, "games": games}).encode())
        for path in paths:
            path.unlink()
        library.entries(binned=True)  # Its cache would keep their names and scores.
