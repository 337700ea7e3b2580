"""`ludolux replay`."""

import asyncio
import contextlib
from functools import partial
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
    from ludolux.link.finder import need_board
    from ludolux.live.real_board import with_board
    from ludolux.story import Story
    from ludolux.terminal.replay import replay, replay_on_board

    if terminal + on_board + virtual > 1 or (port and (terminal or virtual)):
        raise typer.BadParameter("give only one of --terminal, --virtual and --on-board or --port")
    record, games = record_given(file, library), Library(library)
    if terminal:
        replay(Story(record))
    elif on_board:
        story = Story(Story(record).open_record())  # The racks would show the hands.
        with_board(need_board(port), games, partial(replay_on_board, story, seconds))
    else:
        asyncio.run(_on_page(record, games, port, virtual, http_port, not no_browser))


async def _on_page(
    record: Record, games: "Library", port: str | None, virtual: bool, http_port: int, show: bool
) -> None:
    from ludolux.api.sources import Sources
    from ludolux.boards import load_board
    from ludolux.link.finder import find_board
    from ludolux.live.real_board import on_port
    from ludolux.live.runner import on_virtual_board
    from ludolux.web.server import serve

    async with contextlib.AsyncExitStack() as stack:
        runner = None
        if virtual:
            board = on_virtual_board(load_board(DEFAULT_BUILD), games)
            runner = await stack.enter_async_context(board)
        try:
            if not virtual and (found := find_board(port)):
                runner = await stack.enter_async_context(on_port(found, games))
        except UserError as error:
            if port:
                raise
            err.print(f"The replay goes on without the board. {error}")
        await serve(Sources(games, runner, record), http_port, show)
