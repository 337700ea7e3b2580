"""A session that is fed by a real board's serial port."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

from ludolux.library import Library
from ludolux.library.board_games import BoardGames
from ludolux.link.ports import open_port
from ludolux.link.serial_port import carry
from ludolux.live.runner import Runner, feeding
from ludolux.session.session import Session
from ludolux.session.steps import Result, Steps

PortOrFinder = str | Callable[[], str]


@contextlib.asynccontextmanager
async def on_port(port: PortOrFinder, library: Library) -> AsyncIterator[Runner]:
    """Raises UserError if the port can't be opened. Later failures are waited out."""
    find: Callable[[], str] = (lambda: port) if isinstance(port, str) else port
    runner = Runner(Session(BoardGames(library)))
    async with feeding(carry(runner.session, open_port(find()), find, runner.stepped)):
        yield runner


def with_board(
    port: PortOrFinder, library: Library, steps: Callable[[Session], Steps[Result]]
) -> Result:
    """Open a board's port for as long as some steps take."""

    async def run() -> Result:
        async with on_port(port, library) as runner:
            return await runner.finish(steps(runner.session))

    return asyncio.run(run())
