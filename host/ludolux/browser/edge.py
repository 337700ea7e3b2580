"""The worker calls this. It carries requests and the live line to `api`."""

import asyncio
import contextlib
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Protocol

from ludolux.api import routes as everywhere
from ludolux.api.live import live_line
from ludolux.api.routing import Answer, answer
from ludolux.api.sources import Result, Sources
from ludolux.boards import load_board
from ludolux.browser import backup
from ludolux.browser.cable import BrowserGames, Cable
from ludolux.library import Library
from ludolux.live.runner import Runner, feeding, on_virtual_board
from ludolux.session.session import Session

USB = "usb"  # In place of a build's name.
ROUTES = [*everywhere.ROUTES, *backup.routes]
_FRAMES_A_SECOND = 60


class Outside(Protocol):
    """The worker's side."""

    def to_page(self, data: str | bytes) -> Awaitable[None]: ...

    def to_board(self, data: bytes) -> None: ...

    def to_helper(self, job: bytes) -> Awaitable[memoryview]:
        """Have a second interpreter call `do_job`."""


class Edge:
    """Call the rest once `ready` is set."""

    sources: Sources
    hear: Callable[[str], Awaitable[None]]
    cable: Cable  # With a real board.

    def __init__(self, outside: Outside) -> None:
        self._outside = outside
        self.ready = asyncio.Event()

    async def run(self, build: str) -> None:
        """Until cancelled."""
        library = Library()
        async with self._board(build, library) as runner:
            self.sources = Sources(library, runner, compute=self._compute)
            with live_line(self.sources, self._outside.to_page, _FRAMES_A_SECOND) as self.hear:
                self.ready.set()
                await asyncio.Future()

    @contextlib.asynccontextmanager
    async def _board(self, build: str, library: Library) -> AsyncIterator[Runner]:
        if build == USB:
            runner = Runner(Session(BrowserGames(library)))
            self.cable = Cable(runner, self._outside.to_board)
            async with feeding(self.cable.keep_time()):
                yield runner
        else:
            async with on_virtual_board(load_board(build), library) as runner:
                yield runner

    def show(self, in_sight: bool) -> None:
        """A virtual board would keep a forgotten tab busy. A real one's moves must be kept."""
        runner = self.sources.board()
        (runner.awake.set if in_sight or not runner.session.virtual else runner.awake.clear)()

    async def answer(self, method: str, target: str, data: memoryview) -> Answer:
        return await answer(ROUTES, self.sources, method, target, bytes(data))

    async def _compute(self, work: Callable[..., Result], *arguments: Any) -> Result:
        done = await self._outside.to_helper(pickle.dumps((work, arguments)))
        result: Result | Exception = pickle.loads(done)
        if isinstance(result, Exception):
            raise result
        return result


def do_job(job: memoryview) -> bytes:
    work, arguments = pickle.loads(job)
    try:
        return pickle.dumps(work(*arguments))
    except Exception as error:
        return pickle.dumps(error)
