"""Summaries of the records in a folder. A cache keeps a repeat listing from reading them again."""

import contextlib
import json
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ludolux.errors import FileError
from ludolux.records import read_record
from ludolux.records.outcome import outcome
from ludolux.textfile import printable, write_whole
from ludolux_firmware import VERSION

_CACHE = ".index.json"
_CACHE_KIND = f"1 {VERSION}"  # Another version's rules may read a record differently.

Progress = Callable[[Sequence[str]], Iterable[str]]


class Entry(NamedTuple):
    key: str  # The file's name.
    id: str
    date: str
    game: str
    names: dict[str, str]  # By seat letter. "" for a seat with no name.
    scores: dict[str, int]
    winners: list[str]  # Empty while the game is unfinished.
    lines: int


class Listing(NamedTuple):
    games: list[Entry]  # The newest first.
    bad: list[FileError]


def record_names(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)
    except FileNotFoundError:
        return []
    return [name for name in names if name.lower().endswith(".ludo") and name[0] != "."]


def list_folder(folder: Path, progress: Progress = iter) -> Listing:
    """`progress` wraps the names of the files that have to be read."""
    cached = _read_cache(folder)
    rows, stale = {}, {}
    for name in record_names(folder):
        stamp = _stamp(os.path.join(folder, name))
        if cached.get(name, [None])[0] == stamp:
            rows[name] = cached[name]
        else:
            stale[name] = stamp
    for name in progress(list(stale)):
        rows[name] = [stale[name], *_summary(folder / name)]
    if rows != cached:
        with contextlib.suppress(OSError):  # A read-only or full disk only makes listing slower.
            write_whole(folder / _CACHE, json.dumps([_CACHE_KIND, rows]).encode())
    listing = Listing([], [])
    for name, (_, *fields) in sorted(rows.items(), key=lambda item: item[1][0], reverse=True):
        if len(fields) == 2:
            listing.bad.append(FileError(str(folder / name), *fields))
        else:
            listing.games.append(Entry(name, *fields))
    listing.games.sort(key=lambda entry: entry.date, reverse=True)
    return listing


def _stamp(path: str) -> list[int]:
    try:
        status = os.stat(path)
    except OSError:
        return [0]
    return [status.st_mtime_ns, status.st_ctime_ns, status.st_size]


def _summary(path: Path) -> list[Any]:
    """An Entry's fields after the key, or else the line and cause of the file's fault."""
    try:
        if not path.is_file():
            raise FileError(str(path), None, "this is not a file")
        record = read_record(path)
    except FileError as error:
        return [error.line, error.cause]
    facts, header = outcome(record.game()), record.header
    names = {seat: printable(header.get(f"name-{seat.lower()}", "")) for seat in facts["scores"]}
    texts = [printable(header.get(key, "")) for key in ("id", "date", "game")]
    return [*texts, names, facts["scores"], facts["winners"], len(record.lines)]


def _read_cache(folder: Path) -> dict[str, list[Any]]:
    try:
        kind, rows = json.loads((folder / _CACHE).read_bytes())
        sound = kind == _CACHE_KIND and all(len(row) in (3, 8) for row in rows.values())
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
    return rows if sound else {}
