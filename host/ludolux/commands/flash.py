"""`ludolux flash`."""

from typing import Annotated

import typer

from ludolux.commands import BUILD
from ludolux.commands._options import LibraryFolder, Port

PANEL = BUILD


def run(
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="A build's name or your own board file. Default: the wiring that the Pico has.",
        ),
    ] = None,
    port: Port = None,
    make_room: Annotated[
        bool,
        typer.Option(
            "--make-room",
            help="If the update doesn't fit, move the board's oldest games to your library.",
        ),
    ] = False,
    library: LibraryFolder = None,
) -> None:
    """Install or update the firmware on a Pico. Games, settings and wiring are kept."""
    from ludolux.pico.flashing import flash

    flash(board, port, make_room, library)
