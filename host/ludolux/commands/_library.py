"""What the commands about the library have in common."""

import csv
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from ludolux.console import err
from ludolux.errors import FileError
from ludolux.library import Library, Listing
from ludolux.library.folder import is_file_given
from ludolux.library.search import BadSearch, Search
from ludolux.records import Record, read_record
from ludolux.textfile import printable

Item = TypeVar("Item")
RECORD_HELP = "A record's file; or its id, its name in the library or last; - is standard input."
OnlyGame = Annotated[str | None, typer.Option(help="Only this game, such as senet.")]
OnlyRules = Annotated[
    str | None,
    typer.Option(help="Only games under these rules, such as standard or 'kendall pieces=5'."),
]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="From this day on.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to this day.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print a table for a spreadsheet.")]
_MANY = 200  # Files to read before a progress bar is worth showing.
_MOST_DOUBTS = 10


def with_bar(
    items: Sequence[Item], label: str = "Reading new games", many: int = _MANY
) -> Iterable[Item]:
    if len(items) < many or not err.is_terminal:
        return items
    from rich.progress import track

    return track(items, label, console=err, transient=True)


def record_given(given: str, library: Path | None) -> Record:
    return read_record(given) if is_file_given(given) else Library(library).read(given, with_bar)


def search(**fields: str | None) -> Search:
    try:
        return Search(**{field: value or "" for field, value in fields.items()})
    except BadSearch as error:
        raise typer.BadParameter(str(error), param_hint=f"--{error.field}") from error


def one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv, not both")


def warn(file: str, doubts: Iterable[tuple[int, str]]) -> None:
    for line, cause in doubts:
        err.print(printable(f"Warning: {FileError(file, line, cause)}"), style="yellow")


def name_faults(listing: Listing, folder: Path) -> None:
    """Say what could not be read. A bad file gives status 1."""
    doubted = [entry for entry in listing.games if entry.doubts]
    for entry in doubted[:_MOST_DOUBTS]:
        warn(str(folder / entry.key), entry.doubts)
    if more := doubted[_MOST_DOUBTS:]:
        err.print(f"Warning: and {len(more)} more, which `ludolux check` names.", style="yellow")
    for error in listing.bad:
        err.print(printable(str(error)), style="red")
    if listing.bad:
        raise typer.Exit(1)


def write_csv(rows: Iterable[Iterable[object]]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return value
