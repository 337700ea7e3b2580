"""`ludolux games`."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from ludolux.commands import RECORDS, _library
from ludolux.commands._library import AsCsv, OnlyGame, OnlyRules, Since, Until
from ludolux.commands._options import LibraryFolder
from ludolux.library import Entry, Library
from ludolux.library.folder import name_before_bin
from ludolux.library.search import ORDERS, RESULTS
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.presentation.words import result_words
from ludolux.records.rules import STANDARD
from ludolux.textfile import printable
from ludolux_engine.game import SEATS

PANEL = RECORDS
_WHO = "a name, computer, easy, medium, hard or person"
_PUBLIC = ("id", "date", "game", "names", "scores", "winners", "lines")


def run(
    game: OnlyGame = None,
    player: Annotated[
        str | None, typer.Option(help=f"Only games with this player: {_WHO}.")
    ] = None,
    opponent: Annotated[str | None, typer.Option(help="And with this one in another seat.")] = None,
    result: Annotated[str | None, typer.Option(help=f"The player's: {', '.join(RESULTS)}.")] = None,
    finished: Annotated[
        bool | None,
        typer.Option("--finished/--unfinished", help="Only games that are, or aren't, over."),
    ] = None,
    since: Since = None,
    until: Until = None,
    sort: Annotated[str, typer.Option(help=f"The order: {', '.join(ORDERS)}.")] = "newest",
    binned: Annotated[bool, typer.Option("--bin", help="List the deleted games instead.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a game.")] = False,
    as_csv: AsCsv = False,
    library: LibraryFolder = None,
    rules: OnlyRules = None,
) -> None:
    """List the games in your library, with who played and who won."""
    _library.one_format(as_json, as_csv)
    search = _library.search(
        game=game,
        player=player,
        opponent=opponent,
        result=result,
        since=since,
        until=until,
        sort=sort,
        rules=rules,
    )
    games = Library(library)
    listing, folder = (
        games.entries(_library.with_bar, binned),
        games.bin if binned else games.folder,
    )
    entries = [one for one in search.among(listing.games) if finished in (None, bool(one.winners))]
    inside = os.path.join(folder, "")
    if as_json:
        sys.stdout.write("".join(json.dumps(_facts(entry, inside)) + "\n" for entry in entries))
    elif as_csv:
        _library.write_csv(_table(entries, inside))
    else:
        sys.stdout.write("".join(_line(entry, binned) + "\n" for entry in entries))
        print(f"{len(entries)} of {len(listing.games)} games in {folder}")
    _library.name_faults(listing, folder)


def _who(entry: Entry, seat: str, sides: Sequence[str]) -> str:
    return entry.player(seat) or sides[SEATS.index(seat)]


def _result(entry: Entry, sides: Sequence[str]) -> str:
    """`sides` names the seats that have no player's name."""
    return result_words([_who(entry, seat, sides) for seat in entry.winners]) or "unfinished"


def _facts(entry: Entry, folder: str) -> dict[str, Any]:
    return {
        "file": folder + entry.key,
        **{field: getattr(entry, field) for field in _PUBLIC},
        "finished": bool(entry.winners),
        "day": entry.day or None,
        "computer": entry.levels,
        "result": _result(entry, SEATS),
        "rules": entry.rules or None,
        "unrated": entry.unrated or None,
        "copies": [folder + key for key in entry.copies],
    }


def _line(entry: Entry, binned: bool) -> str:
    players = ", ".join(
        _who(entry, seat, SIDE_NAMES) + f" {score}" * (entry.shown_score(seat) is not None)
        for seat, score in entry.scores.items()
    )
    name = printable(name_before_bin(entry.key) if binned else entry.key)
    day = entry.day or "no date"
    notes = {
        "rules": entry.rules if entry.rules != STANDARD else "",
        "not rated": entry.unrated,
        "also in": printable(", ".join(map(name_before_bin, entry.copies))),
    }
    line = f"{day:10}  {entry.game:6} {_result(entry, SIDE_NAMES):22}  {players:30}  {name}"
    return line + "".join(f"  {title}: {note}" for title, note in notes.items() if note)


def _table(entries: list[Entry], folder: str) -> Iterator[list[object]]:
    """New columns go at the end, where they move no other."""
    seats = [f"{column}-{seat.lower()}" for seat in SEATS for column in ("name", "score")]
    added = ["day", "result", *(f"computer-{seat.lower()}" for seat in SEATS), "rules", "unrated"]
    yield ["file", "id", "date", "game", "finished", "winners", "lines", *seats, *added]
    for entry in entries:
        row: list[object] = [printable(folder + entry.key), entry.id, entry.date, entry.game]
        row += ["yes" if entry.winners else "no", " ".join(entry.winners), entry.lines]
        for seat in SEATS:
            row += [entry.names.get(seat, ""), entry.scores.get(seat, "")]
        levels = [entry.levels.get(seat, "") for seat in SEATS]
        yield [*row, entry.day, _result(entry, SEATS), *levels, entry.rules, entry.unrated]
