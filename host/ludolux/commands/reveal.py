"""`ludolux reveal`."""

from typing import Annotated

import typer

from ludolux.commands import RECORDS
from ludolux.commands._library import RECORD_HELP, record_given
from ludolux.commands._options import LibraryFolder
from ludolux.console import out
from ludolux.library import Library

PANEL = RECORDS


def run(
    file: Annotated[str, typer.Argument(metavar="FILE", help=RECORD_HELP)],
    library: LibraryFolder = None,
) -> None:
    """Stop hiding the hands of a game that was left unfinished on a board."""
    games, record = Library(library), record_given(file, library)
    if not games.in_play(record):
        out.print("No board is playing this game, so nothing of it is hidden.")
        return
    games.reveal(record)
    out.print("Its hands now show in replays and exports, unless its board plays on.")
