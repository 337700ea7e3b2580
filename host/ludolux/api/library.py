"""The library: its list, its bin, adding to it, and who is winning."""

import contextlib
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path

from ludolux.analysis.luck import UNASKED, Luck, Lucks, luck_in
from ludolux.analysis.standings import ENOUGH, FIRST_RATING, standings
from ludolux.api import messages
from ludolux.api.inputs import body, number, texts, uploaded
from ludolux.api.routing import Answer, BadRequest, Request, Routes
from ludolux.background import in_background
from ludolux.errors import FileError, UserError
from ludolux.games import find
from ludolux.library import Entry, Library, Listing, emptying, renaming
from ludolux.library.adding import Adder
from ludolux.library.entry import player_key
from ludolux.library.folder import name_before_bin
from ludolux.library.index import record_names
from ludolux.library.search import Search
from ludolux.presentation.words import result_words
from ludolux.records import Record, read_record
from ludolux.records.rules import STANDARD
from ludolux.story import short_name
from ludolux.textfile import printable, read_bytes

routes = Routes()
_PAGE = 30
_MOST_FAULTS = 50
_one_at_a_time = threading.Lock()  # A second listing waits, and then finds the first's cache.
_adders: dict[Library, Adder] = {}  # So that the files of one drop share one listing.
_progress: dict[Path, tuple[int, int]] = {}  # By library: how many files are read, of how many.


def _listing(library: Library, binned: bool = False) -> Listing:
    def counted(names: Sequence[str]) -> Iterator[str]:
        for done, name in enumerate(names):
            _progress[library.folder] = done, len(names)
            yield name

    with _one_at_a_time:
        try:
            return library.entries(counted, binned)
        finally:
            _progress.pop(library.folder, None)


def _search(request: Request) -> Search:
    return Search(**{field.name: request.query.get(field.name, "") for field in fields(Search)})


@routes.add("GET", "library/progress")
async def progress(request: Request) -> messages.Progress:
    done, total = _progress.get(request.sources.library.folder, (0, 0))
    return {"done": done, "total": total}


@routes.add("GET", "games")
async def games(request: Request) -> messages.Games:
    skip = number(request.query.get("skip", 0), "number of games to skip", 0, 10**8)
    library, search, binned = request.sources.library, _search(request), "bin" in request.query

    def answer() -> messages.Games:
        listing = _listing(library, binned)
        found = search.among(listing.games)
        doubts = [FileError(one.key, *doubt) for one in listing.games for doubt in one.doubts]
        return {
            "total": len(found),
            "everything": len(listing.games),
            "games": [_row(entry, binned) for entry in found[skip : skip + _PAGE]],
            "players": _names(listing.games),
            "rules": _rule_sets(listing.games),
            "bad": [_fault(error) for error in listing.bad[:_MOST_FAULTS]],
            "bad_count": len(listing.bad),
            "doubts": [_fault(doubt)[1] for doubt in doubts[:_MOST_FAULTS]],
            "folder": printable(str(library.folder)),
        }

    return await in_background(answer)


def _names(entries: list[Entry]) -> list[str]:
    """Every person once, as they were last spelt."""
    names = {
        player_key(name): name
        for entry in reversed(entries)
        for name in entry.names.values()
        if name
    }
    return [names[key] for key in sorted(names)]


def _rules_title(game: str, rules: str) -> str:
    house = find(game).house_rules()
    return house.title(rules) if house else rules


def _rule_sets(entries: list[Entry]) -> list[tuple[str, str]]:
    """Each that a game was played by, with its title. The commonest is first."""
    kinds = Counter((entry.game, entry.rules) for entry in entries if entry.rules)
    return [(rules, _rules_title(game, rules)) for (game, rules), _ in kinds.most_common()]


def _fault(error: FileError) -> tuple[str, str]:
    key = Path(error.file).name
    return key, printable(str(FileError(key, error.line, error.cause)))


def _row(entry: Entry, binned: bool) -> messages.Row:
    usual = find(entry.game).seat_names
    names = {
        seat: short_name(entry.player(seat)) or usual[at] for at, seat in enumerate(entry.names)
    }
    return {
        "key": entry.key,
        "file": name_before_bin(entry.key) if binned else entry.key,
        "game": entry.game,
        "rules_title": _rules_title(entry.game, entry.rules) if entry.rules != STANDARD else "",
        "date": entry.day or entry.date[:40],
        "finished": bool(entry.winners),
        "unrated": entry.unrated,
        "copies": len(entry.copies),
        "standing": result_words([names[seat] for seat in entry.winners]) or "Unfinished",
        "players": [
            (names[seat], entry.shown_score(seat), seat in entry.winners) for seat in names
        ],
    }


@routes.add("GET", "library/files/{key}")
async def file(request: Request) -> Answer:
    """The file as it is kept, byte for byte. Of a mail, the game alone."""
    sources, key = request.sources, request.parts["key"]
    path, record = sources.library.path(key), (await sources.story(key)).open_record()
    data = record.text().encode() if record.mailed else read_bytes(path)
    return Answer(data, "text/plain")


@routes.add("POST", "library/add")
async def add(request: Request) -> str:
    library = request.sources.library
    name, data = uploaded(request)
    pasted, follows = map(body(request).get, ("pasted", "follows"))

    def answer() -> str:
        with _one_at_a_time:
            if not (follows and library in _adders):
                _adders[library] = Adder(library)
            added = _adders[library].add(data, name, bool(pasted))
        warnings = "".join(f". Line {line}: {cause}" for line, cause in added.doubts)
        return f"{name}: {added.words()}{warnings}"

    return await in_background(answer)


@routes.add("POST", "library/delete")
async def delete(request: Request) -> str:
    """A game's copies go with it, or one of them would take its place."""
    library, (key,) = request.sources.library, texts(request, "key")
    keys = await in_background(lambda: list(map(library.delete, library.with_copies(key)[::-1])))
    return keys[-1]


@routes.add("POST", "library/restore")
async def restore(request: Request) -> str:
    library, (key,) = request.sources.library, texts(request, "key")
    keys = await in_background(lambda: list(map(library.restore, library.with_copies(key, True))))
    return keys[0]


@routes.add("GET", "library/bin")
async def binned_files(request: Request) -> list[str]:
    return record_names(request.sources.library.bin)


@routes.add("POST", "library/empty-bin")
async def empty_bin(request: Request) -> None:
    keys = body(request).get("keys")
    if not (isinstance(keys, list) and all(isinstance(key, str) for key in keys)):
        raise BadRequest("Give the keys of the files in the bin.")
    await in_background(emptying.empty_bin, request.sources.library, keys)


@routes.add("POST", "library/rename")
async def rename(request: Request) -> str:
    library, (old, new) = request.sources.library, texts(request, "old", "new")
    return (await in_background(renaming.rename, library, old, new)).words()


@routes.add("POST", "library/undo-rename")
async def undo_rename(request: Request) -> str:
    library, (key,) = request.sources.library, texts(request, "key")
    return (await in_background(renaming.undo, library, key)).words(undone=True)


@routes.add("POST", "library/reveal")
async def reveal(request: Request) -> None:
    library, (key,) = request.sources.library, texts(request, "key")
    await in_background(library.reveal, library.path(key))


def _lucks(library: Library) -> Lucks:
    return Lucks(library, lambda name: find(name).review())


@routes.add("GET", "library/stats")
async def stats(request: Request) -> messages.Stats:
    library, search = request.sources.library, _search(request)
    search.sort = ""  # Ratings follow the calendar.

    def answer() -> messages.Stats:
        every, lucks, latest = _listing(library).games, _lucks(library), None
        entries = search.among(every)
        with contextlib.suppress(UserError):  # A damaged note is named when an undo is asked for.
            latest = renaming.latest(library)
        return {
            "lacking": len(lucks.lacking(entries)),
            "players": standings(entries, lucks.known),
            "names": _names(every),
            "rules": _rule_sets(every),
            "renamed": (latest.key, latest.words()) if latest else None,
            "unrated": sum(bool(entry.winners and entry.unrated) for entry in entries),
            "unasked": UNASKED,
            "enough": ENOUGH,
            "first_rating": FIRST_RATING,
        }

    return await in_background(answer)


@routes.add("POST", "library/analyse")
async def analyse(request: Request) -> None:
    """One game a request, so that leaving the page stops the work."""
    library, search = request.sources.library, _search(request)

    entries = search.among((await in_background(_listing, library)).games)
    lucks = await in_background(_lucks, library)
    for entry in lucks.lacking(entries)[:1]:
        with contextlib.suppress(FileError):  # Its file has gone meanwhile.
            record = await in_background(read_record, library.folder / entry.key)
            lucks.keep(entry, await request.sources.compute(_luck_in, record))


def _luck_in(record: Record) -> Luck:
    return luck_in(record, find(record.game(0).name).review())
