"""Luck against skill in the library's games. Each takes seconds to work out, so it is kept."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ludolux.analysis.report import Review, analyse
from ludolux.errors import FileError
from ludolux.library import Entry, Library
from ludolux.library.cache import read_cache, write_cache
from ludolux.records import Record, read_record

UNASKED = 10  # So few games are analysed without being asked for.
_CACHE = ".analysis.json"


class Luck(NamedTuple):
    """What each added to seat A's chance of winning over a whole game, in percentage points."""

    luck: float  # The throws.
    skill: float  # What B's moves gave up, less what A's did.
    fitted: bool = True  # Were the win chances fitted to the game's rules?


class Lucks:
    def __init__(self, library: Library, review_of: Callable[[str], Review[Any] | None]) -> None:
        self._library, self._review_of = library, review_of
        kept = read_cache(library.folder / _CACHE)
        self.known = {play: Luck(*values) for play, values in kept.items()}

    def lacking(self, games: Iterable[Entry]) -> list[Entry]:
        """The games that could be analysed, would count for someone, and aren't yet."""
        wanted = {
            entry.play: entry
            for entry in games
            if entry.winners
            and not entry.unrated
            and entry.play not in self.known
            and any(map(entry.player, entry.names))
        }
        reviews = {game: self._review_of(game) for game in {one.game for one in wanted.values()}}
        return [entry for entry in wanted.values() if _gives_luck(reviews[entry.game], entry)]

    def add(self, entry: Entry) -> None:
        """Analyse one of the games that are lacking, unless its file has gone meanwhile."""
        with contextlib.suppress(FileError):
            record = read_record(self._library.folder / entry.key)
            self.keep(entry, luck_in(record, self._review_of(entry.game)))

    def keep(self, entry: Entry, luck: Luck) -> None:
        self.known[entry.play] = luck
        file = self._library.folder / _CACHE
        write_cache(file, read_cache(file) | self.known)


def luck_in(record: Record, review: Review[Any] | None) -> Luck:
    assert review
    found = analyse(record, review)
    skill = found.total_cost(1) - found.total_cost(0)
    return Luck(round(found.luck or 0, 2), round(skill, 2), found.fitted)


def _gives_luck(review: Review[Any] | None, entry: Entry) -> bool:
    return bool(review and review.win_chance and entry.lines <= (review.most_lines or entry.lines))
