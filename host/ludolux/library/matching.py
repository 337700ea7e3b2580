"""Which records are one game, and the order of games. Neither depends on a file's name or time.

docs/reference/library.md gives the rules.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ludolux.errors import FileError
from ludolux.library.entry import Entry, player_key
from ludolux.library.merging import is_as_stored, is_later, leads_to, same_setup
from ludolux.records import Record, read_record
from ludolux.records.skimming import OPENING

_BOARDS_ID = re.compile(r"(\w+)-([0-9]{1,9})-\w+")  # Its serial number, the game's number, chance.


class Matcher:
    """Finds a game's other records, in a time that doesn't grow with the number of games."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._by_id: dict[str, list[Entry]] = defaultdict(list)
        # By opening and whether there is an id, and then by day.
        self._by_opening: dict[tuple[str, bool], dict[str, list[Entry]]] = defaultdict(dict)

    def note(self, entry: Entry) -> None:
        if entry.id:
            self._by_id[entry.id].append(entry)
        days = self._by_opening[entry.opening, bool(entry.id)]
        days.setdefault(entry.own_time[:10], []).append(entry)

    def matches(self, entry: Entry, record: Record | None = None) -> Iterator[Entry]:
        """The noted records of the same game. Give `record` if the entry has no file."""
        for other in self._candidates(entry):
            if not _told_apart(entry, other) and (
                entry.play == other.play or self._one_goes_on(entry, other, record)
            ):
                yield other

    def _candidates(self, entry: Entry) -> Iterator[Entry]:
        yield from self._by_id.get(entry.id, ())
        day = entry.own_time[:10]
        for has_id in (False,) if entry.id else (True, False):
            days = self._by_opening.get((entry.opening, has_id), {})
            for key in (day, "") if day else days:
                yield from days.get(key, ())

    def _one_goes_on(self, entry: Entry, other: Entry, record: Record | None) -> bool:
        try:
            one, two = record or self.read(entry), self.read(other)
        except FileError:
            return False
        if entry.id and other.id and is_as_stored(one) and is_as_stored(two):
            return same_setup(one, two)  # After a take-back, neither need lead to the other.
        return leads_to(one, two) or leads_to(two, one)

    def read(self, entry: Entry) -> Record:
        return read_record(self._folder / entry.key)


def _told_apart(one: Entry, other: Entry) -> bool:
    """By a fact that both give."""
    if one.played_on != other.played_on:
        return True
    if one.id and other.id:
        return one.id != other.id
    if not (one.own_time.startswith(other.own_time) or other.own_time.startswith(one.own_time)):
        return True
    if min(one.lines, other.lines) >= OPENING:  # No two games share so many, whatever the names.
        return False
    pairs = zip(one.names.values(), other.names.values(), strict=False)
    return any(mine and theirs and player_key(mine) != player_key(theirs) for mine, theirs in pairs)


def one_of_each(entries: list[Entry], folder: Path) -> list[Entry]:
    """Each game once, the newest first, with its other files as its `copies`."""
    matcher = Matcher(folder)
    games: dict[str, Entry] = {}  # By the key of the record that the matcher has.
    ids = Counter(entry.id for entry in entries)
    openings = {entry.opening for entry in entries if not entry.id}
    for entry in entries:  # Most have an id of their own, and so nothing to be matched with.
        if ids[entry.id] == 1 and entry.opening not in openings:
            games[entry.key] = entry
    for entry in sorted((one for one in entries if one.key not in games), key=_fullest_first):
        if first := next(matcher.matches(entry), None):
            games[first.key] = _with_copy(games[first.key], entry, matcher)
        else:
            matcher.note(entry)
            games[entry.key] = entry
    return sorted(games.values(), key=_place, reverse=True)


def _with_copy(kept: Entry, copy: Entry, matcher: Matcher) -> Entry:
    copies = kept.copies
    if kept.play != copy.play and is_later(matcher.read(copy), matcher.read(kept)):
        kept, copy = copy, kept
    doubts = kept.doubts
    if any(name and name != kept.names[seat] for seat, name in copy.names.items()):
        doubts = [*doubts, (0, f"its copy {copy.key} has other names, which are not used")]
    return kept._replace(copies=(*copies, copy.key), doubts=doubts)


def _fullest_first(entry: Entry) -> tuple[Any, ...]:
    """The file's name comes last, to choose between records that say the same."""
    names = list(entry.names.values())
    known = not entry.id, not entry.own_time, -entry.lines, not entry.unrated, names.count("")
    said = -len(entry.levels), not entry.when, entry.when, entry.play, entry.id, names
    return *known, *said, sorted(entry.levels.items()), len(entry.key), entry.key


def _place(entry: Entry) -> tuple[Any, ...]:
    """The day and its time, then the board's own numbering, then the content, with names last."""
    board = _BOARDS_ID.match(entry.id)
    numbering = (board[1], int(board[2])) if board else ("", 0)
    return entry.when, numbering, entry.play, entry.id, list(entry.names.values())
