"""Summaries of the records in a folder. A cache keeps a repeat listing from reading them again."""

import os
import stat
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ludolux.errors import FileError
from ludolux.installed import fault_in_play
from ludolux.library.cache import read_cache, write_cache
from ludolux.library.entry import Entry, summarise
from ludolux.library.matching import one_of_each
from ludolux.textfile import read_bytes

_CACHE = ".index.json"
_NO_FILE = [0]  # In place of a stamp.

Progress = Callable[[Sequence[str]], Iterable[str]]


class Listing(NamedTuple):
    games: list[Entry]
    bad: list[FileError]


def record_names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)
    except FileNotFoundError:
        return []
    return [name for name in names if name.lower().endswith(".ludo") and name[0] != "."]


def list_folder(folder: Path, progress: Progress = iter) -> Listing:
    """Each game once, the newest first, and those with no date last."""
    games, bad = read_folder(folder, progress)
    return Listing(one_of_each(games, folder), bad)


def read_folder(folder: Path, progress: Progress = iter) -> Listing:
    """Every file, copies included. `progress` wraps the names of those that have to be read."""
    cached, inside = read_cache(folder / _CACHE), os.path.join(folder, "")
    rows, stale = {}, {}
    for name in record_names(folder):
        stamp = _stamp(inside + name)
        if name in cached and cached[name][0] == stamp:
            rows[name] = cached[name]
        else:
            stale[name] = stamp
    try:
        for name in progress(list(stale)):
            rows[name] = _row(name, inside + name, stale[name])
    finally:  # After Ctrl-C, the next listing goes on from here.
        if stale or len(rows) != len(cached):
            write_cache(folder / _CACHE, rows)
    listing = Listing([], [])
    for name, row in sorted(rows.items()):
        if len(row) == 3:
            listing.bad.append(FileError(inside + name, *row[1:]))
        else:
            listing.games.append(Entry(name, *row[1:]))
    return listing


def _stamp(path: str) -> list[int]:
    try:
        status = os.stat(path)
    except OSError:
        return _NO_FILE
    is_file = stat.S_ISREG(status.st_mode)
    return [status.st_mtime_ns, status.st_ctime_ns, status.st_size] if is_file else _NO_FILE


def _row(name: str, path: str, stamp: list[int]) -> list[Any]:
    """The stamp, then an Entry's fields but its key and copies, or a fault's line and cause."""
    try:
        if stamp == _NO_FILE:
            raise FileError(path, None, "this is not a file")
        return [stamp, *summarise(name, read_bytes(path), path)[1:-1]]
    except FileError as error:
        # A drive that failed to answer may do so next time, with the file unchanged.
        return [[-1] if isinstance(error.__cause__, OSError) else stamp, error.line, error.cause]
    except Exception as error:
        if fault := fault_in_play(error):
            return [stamp, None, fault]
        raise
