"""`ludolux play`."""

import contextlib
from typing import TYPE_CHECKING, Annotated

import typer

from ludolux.commands import PLAY
from ludolux.commands._options import HttpPort, LibraryFolder, NoBrowser, Port
from ludolux.console import out

if TYPE_CHECKING:
    from ludolux.virtual.realtime import VirtualBoard

PANEL = PLAY
_DEFAULT_BUILD = "table"


def run(
    port: Port = None,
    virtual: Annotated[
        bool, typer.Option("--virtual", help="Use the virtual board, even with a Pico plugged in.")
    ] = False,
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help=f"The virtual board's build; {_DEFAULT_BUILD} if left out."
        ),
    ] = None,
    layout: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Start a new game on your own layout, or on `standard`."),
    ] = None,
    seats: Annotated[
        int | None, typer.Option(min=2, max=4, help="The seats in that new game; 2 if left out.")
    ] = None,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Mirror in the terminal, not on a page.")
    ] = False,
    no_browser: NoBrowser = False,
    http_port: HttpPort = 0,
    library: LibraryFolder = None,
) -> None:
    """Mirror a board and keep its games. With no Pico plugged in, play on a virtual board."""
    from ludolux.games.layouts import layout_header
    from ludolux.library import Library
    from ludolux.link import Link
    from ludolux.link.finder import find_board
    from ludolux.records import Record

    if port and (virtual or board):
        raise typer.BadParameter("--port names a real board, so leave out --virtual and --board")
    if seats and not layout:
        raise typer.BadParameter("--seats goes with --layout; try --layout standard")
    first_game = Record({**layout_header(layout), "seats": str(seats or 2)}) if layout else None
    games = Library(library)
    with contextlib.ExitStack() as stack:
        stand_in = None
        if virtual or board or not (found := find_board(port)):
            stand_in = stack.enter_context(_virtual_board(board, asked=virtual or bool(board)))
            games.note_passing(stand_in.id)
            found = stand_in.url
        link = stack.enter_context(Link(found, games))
        out.print(f"Games are saved in {games.folder}")
        if first_game:
            link.play_on(first_game)
        if terminal:
            from ludolux.terminal import mirror

            mirror(link, stand_in)
        else:
            from ludolux.web.server import serve

            serve(
                library=games,
                link=link,
                virtual=stand_in,
                http_port=http_port,
                open_browser=not no_browser,
            )


def _virtual_board(build: str | None, asked: bool) -> "VirtualBoard":
    from ludolux.boards import load_board
    from ludolux.virtual.realtime import VirtualBoard

    file = load_board(build or _DEFAULT_BUILD)
    reason = "Starting" if asked else "No Pico is plugged in, so this is"
    out.print(f"{reason} a virtual board ({file.board.name}): the firmware on simulated pins.")
    return VirtualBoard(file.data)
