"""`ludolux add`."""

from typing import Annotated

import typer

from ludolux.commands import RECORDS
from ludolux.commands._each import AsJson, Doubts, Facts, report_files
from ludolux.commands._library import with_bar
from ludolux.commands._options import LibraryFolder
from ludolux.library import Library
from ludolux.library.adding import WORDS, Adder
from ludolux.textfile import printable, read_bytes

PANEL = RECORDS


def run(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Records; - is standard input.")
    ],
    as_json: AsJson = False,
    library: LibraryFolder = None,
) -> None:
    """Check records and copy them into your library. A game that is there already isn't doubled."""
    games = Library(library)
    adder = Adder(games, with_bar)

    def add(given: str) -> tuple[Facts, Doubts]:
        file = games.locate(given)
        added = adder.add(read_bytes(file), file)
        return {"outcome": added.outcome, "name": added.key}, added.doubts

    report_files(files, as_json, add, _describe)


def _describe(facts: Facts) -> str:
    return WORDS[facts["outcome"]].format(printable(facts["name"]))
