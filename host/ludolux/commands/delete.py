"""`ludolux delete`."""

from typing import Annotated

import typer

from ludolux.commands import RECORDS
from ludolux.commands._library import with_bar
from ludolux.commands._options import LibraryFolder
from ludolux.console import out
from ludolux.library import Library
from ludolux.textfile import printable

PANEL = RECORDS


def run(
    games: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help="A game's id, its name in the library, or last."),
    ],
    library: LibraryFolder = None,
) -> None:
    """Move games to the library's bin. A sync doesn't bring them back, and `restore` does."""
    kept = Library(library)
    for key in dict.fromkeys([kept.key_for(given, with_bar) for given in games]):
        kept.delete(key)
        out.print(f"Moved {printable(key)} to the bin.")
    out.print("`ludolux restore` brings back the latest, and `ludolux games --bin` lists them all.")
