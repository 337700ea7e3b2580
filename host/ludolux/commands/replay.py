"""`ludolux replay`."""

import contextlib
from typing import TYPE_CHECKING, Annotated

import typer

from ludolux.commands import PLAY
from ludolux.commands._library import RECORD_HELP, record_given
from ludolux.commands._options import DEFAULT_BUILD, HttpPort, LibraryFolder, NoBrowser, Port
from ludolux.console import err
from ludolux.errors import UserError
from ludolux.records import Record

if TYPE_CHECKING:
    from ludolux.library import Library

PANEL = PLAY


def run(
    file: Annotated[str, typer.Argument(metavar="FILE", help=RECORD_HELP)],
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Step through it in the terminal.")
    ] = False,
    on_board: Annotated[
        bool, typer.Option("--on-board", help="Play it on the LEDs. The board keeps its own game.")
    ] = False,
    seconds: Annotated[
        float, typer.Option(min=0, max=60, help="How long the LEDs show each move.")
    ] = 1.2,
    port: Port = None,
    virtual: Annotated[
        bool,
        typer.Option("--virtual", help="Give the page a virtual board to play on from a move."),
    ] = False,
    no_browser: NoBrowser = False,
    http_port: HttpPort = 0,
    library: LibraryFolder = None,
) -> None:
    """Replay a record on a page, in the terminal or on the board."""
    from ludolux.library import Library
    from ludolux.link import Link
    from ludolux.link.finder import need_board
    from ludolux.story import Story
    from ludolux.terminal.replay import replay, replay_on_board

    if terminal + on_board + virtual > 1 or (port and (terminal or virtual)):
        raise typer.BadParameter("give only one of --terminal, --virtual and --on-board or --port")
    record, games = record_given(file, library), Library(library)
    if terminal:
        replay(Story(record, in_play=games.in_play(record)))
    elif on_board:
        with Link(need_board(port), games) as link:
            replay_on_board(Story(record, in_play=games.in_play(record)), link, seconds)
    else:
        _on_page(record, games, port, virtual, http_port, not no_browser)


def _on_page(
    record: Record, games: "Library", port: str | None, virtual: bool, http_port: int, show: bool
) -> None:
    from ludolux.boards import load_board
    from ludolux.link import Link
    from ludolux.link.finder import find_board
    from ludolux.live.boards import virtual_board
    from ludolux.live.commands import Commands
    from ludolux.web.server import serve
    from ludolux.web.sources import Sources

    with contextlib.ExitStack() as stack:
        commands = stand_in = None
        if virtual:
            stand_in = stack.enter_context(virtual_board(load_board(DEFAULT_BUILD), games))
        try:
            if found := stand_in.url if stand_in else find_board(port):
                commands = Commands(stack.enter_context(Link(found, games)), stand_in)
                stack.callback(commands.close)
        except UserError as error:
            if port:
                raise
            err.print(f"The replay goes on without the board. {error}")
        serve(Sources(games, commands, record), http_port, show)
