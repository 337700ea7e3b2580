"""`ludolux play`."""

import asyncio
import contextlib
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from ludolux.commands import PLAY
from ludolux.commands._options import DEFAULT_BUILD, HttpPort, LibraryFolder, NoBrowser, Port
from ludolux.console import out
from ludolux.errors import UserError
from ludolux.installed import faults
from ludolux.textfile import printable

if TYPE_CHECKING:
    from ludolux.live.links import Links
    from ludolux.live.runner import Runner
    from ludolux.session.commands import Layout

PANEL = PLAY
_GOES_ON = "The game in play goes on"


def run(
    port: Port = None,
    virtual: Annotated[
        bool, typer.Option("--virtual", help="Use the virtual board, even with a Pico plugged in.")
    ] = False,
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help=f"The virtual board's build; {DEFAULT_BUILD} if left out."
        ),
    ] = None,
    layout: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Play Delhi on your own layout, or on `standard`."),
    ] = None,
    seats: Annotated[
        int | None, typer.Option(min=2, max=4, help="The seats in that game; 2 if left out.")
    ] = None,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Mirror in the terminal, not on a page.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option("--share", help="Give each seat a link for a phone on the local network."),
    ] = False,
    share_on: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Share at only this one of the computer's addresses."),
    ] = None,
    share_port: Annotated[
        int, typer.Option(min=0, max=65535, help="The links' port; 0 for any free one.")
    ] = 0,
    share_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Give each seat a link under this address, which a proxy or a tunnel passes on "
            "to the links' port. Without --share, that port is on 127.0.0.1 alone.",
        ),
    ] = None,
    no_browser: NoBrowser = False,
    http_port: HttpPort = 0,
    library: LibraryFolder = None,
    rules: Annotated[
        str | None,
        typer.Option(
            help="Play Senet under these: standard, quick, kendall or jequier, and "
            "any options, as in 'kendall pieces=5'. `list` shows them all."
        ),
    ] = None,
) -> None:
    """Mirror a board and keep its games. With no Pico plugged in, play on a virtual board."""
    from ludolux.boards import load_board
    from ludolux.library import Library
    from ludolux.link.finder import find_board
    from ludolux.live.real_board import on_port
    from ludolux.live.runner import on_virtual_board
    from ludolux.traces.relay import answer_requests

    if port and (virtual or board):
        raise typer.BadParameter("--port names a real board, so leave out --virtual and --board")
    if seats and layout is None:
        raise typer.BadParameter("--seats goes with --layout; try --layout standard")
    links = _read_links(share, share_on, share_port, share_url)
    if rules is not None and layout is not None:
        raise typer.BadParameter("--rules and --layout each start a game, so give only one")
    ruled = None if rules is None else _read_rules(rules)
    wanted = None if layout is None else _read_layout(layout)
    games = Library(library)
    for fault in faults():
        out.print(f"Left out: {printable(fault)}.", style="yellow")
    if virtual or board or not (found := find_board(port)):
        file = load_board(board or DEFAULT_BUILD)
        reason = "Starting" if virtual or board else "No Pico is plugged in, so this is"
        out.print(f"{reason} a virtual board ({file.board.name}): the firmware on simulated pins.")
        running = on_virtual_board(file, games)
    else:
        running = on_port(found, games)

    async def play() -> None:
        async with running as runner, contextlib.AsyncExitStack() as stack:
            out.print(f"Games are saved in {games.folder}")
            stack.callback(asyncio.create_task(answer_requests(runner, games.folder)).cancel)
            if wanted:
                runner.commands.layout = wanted
                await _start_on(wanted, seats, runner)
            if ruled:
                begun = await runner.finish(runner.commands.carry_on_or_start(ruled))
                out.print(f"{'A new game has begun' if begun else _GOES_ON} under those rules.")
            if links:
                from ludolux.terminal.links import print_links
                from ludolux.web.sharing import sharing

                await stack.enter_async_context(sharing(runner, links, share_port))
                print_links(links)
            if terminal:
                from ludolux.terminal.live import mirror

                await mirror(runner, links)
            else:
                from ludolux.api.sources import Sources
                from ludolux.web.server import serve

                await serve(Sources(games, runner, links=links), http_port, not no_browser)

    asyncio.run(play())


def _read_links(share: bool, address: str | None, port: int, url: str | None) -> "Links | None":
    from ludolux.live.addresses import local_addresses
    from ludolux.live.links import LOOPBACK, Links
    from ludolux.live.public_url import read_public_url

    if not share and url is None:
        if address is not None or port:
            raise typer.BadParameter("--share-on and --share-port go with --share or --share-url")
        return None
    try:
        public = None if url is None else read_public_url(url)
    except UserError as error:
        raise typer.BadParameter(str(error), param_hint="--share-url") from error
    addresses = local_addresses(address) if share or address is not None else []
    return Links(addresses or [LOOPBACK], public)


def _read_rules(typed: str) -> dict[str, str]:
    """The header of a game, once its length has been told. Someone at the keys may think again."""
    from ludolux.records.rules import game_under, games_with_rules
    from ludolux.terminal.rules import house_rules_of, print_choices, print_length

    name = games_with_rules()[0]
    if typed.strip().lower() == "list":
        print_choices(name, 'Try: ludolux play --rules "{mix}"')
        raise typer.Exit
    try:
        rules = house_rules_of(name).read(typed)
    except UserError as error:
        raise typer.BadParameter(str(error), param_hint="--rules") from error
    very_long = print_length(name, rules).very_long
    if very_long and sys.stdin and sys.stdin.isatty() and not typer.confirm("Start it anyway?"):
        raise typer.Exit
    return game_under(name, rules).header()


def _read_layout(file: str) -> "Layout":
    from ludolux.games.layouts import layout_header
    from ludolux.session.commands import Layout

    if not file:
        raise typer.BadParameter("--layout needs a file's name, or standard")
    return Layout(printable(file), layout_header(file))


async def _start_on(layout: "Layout", seats: int | None, runner: "Runner") -> None:
    header = layout.header | ({"seats": str(seats)} if seats else {})
    try:
        begun = await runner.finish(runner.commands.carry_on_or_start(header))
    except UserError as error:
        raise UserError(f"--layout {layout.file} can't be used. {error}") from error
    game = f"A new game for {seats or 2} has begun" if begun else _GOES_ON
    out.print(f"{game} on the layout '{layout.file}'.")
