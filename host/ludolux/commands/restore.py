"""`ludolux restore`."""

from typing import Annotated

import typer

from ludolux.commands import RECORDS
from ludolux.commands._options import LibraryFolder
from ludolux.console import out
from ludolux.library import Library
from ludolux.library.folder import LAST
from ludolux.textfile import printable

PANEL = RECORDS


def run(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Ids or names. Without any, the latest deleted."),
    ] = None,
    library: LibraryFolder = None,
) -> None:
    """Bring deleted games back from the bin."""
    kept = Library(library)
    for key in dict.fromkeys([kept.key_for(given, binned=True) for given in games or [LAST]]):
        out.print(f"Restored {printable(kept.restore(key))}.")
