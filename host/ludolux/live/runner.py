"""A session on an event loop, and the virtual board that may feed it."""

import asyncio
import contextlib
import math
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

from filelock import Timeout

from ludolux.boards import BoardFile
from ludolux.console import err
from ludolux.library import Library
from ludolux.library.board_games import BoardGames
from ludolux.session.commands import Commands
from ludolux.session.session import Session
from ludolux.session.steps import Result, Steps
from ludolux.virtual.flash import FolderStorage, KeptFlash
from ludolux.virtual.stepped import VirtualBoard

_RECHECK_S = 0.1
_MOST_BEHIND_S = 0.03  # A virtual board that the laptop has kept waiting longer loses the rest.


class Runner:
    def __init__(self, session: Session) -> None:
        self.session, self.commands = session, Commands(session)
        self._seen: object = None
        self._changed = asyncio.Event()
        self.awake = asyncio.Event()  # While it is clear, a virtual board and its pages rest.
        self.awake.set()

    def stepped(self) -> None:
        """Wake whoever is waiting, if the session has news."""
        if (seen := (self.session.link.snapshot, self.session.finished)) != self._seen:
            self._seen = seen
            self.wake()

    def wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition: Callable[[], object], seconds: float = math.inf) -> bool:
        """False if the time runs out first."""
        deadline = time.monotonic() + seconds
        while not (met := condition()) and time.monotonic() < deadline:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RECHECK_S):
                    await self._changed.wait()
        return bool(met)

    async def finish(self, steps: Steps[Result]) -> Result:
        task = self.session.submit(steps)
        await self.until(lambda: task.done)
        return task.result()

    async def run_virtual(self) -> None:
        """Keep the virtual board's time with the laptop's, until cancelled."""
        virtual = self.session.virtual
        assert virtual
        start = time.monotonic() - virtual.seconds
        while await self.awake.wait():
            start = max(start, time.monotonic() - virtual.seconds - _MOST_BEHIND_S)
            self.session.run_virtual()
            self.stepped()
            await asyncio.sleep(start + virtual.seconds - time.monotonic())


@contextlib.asynccontextmanager
async def feeding(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Keep `work` going for the length of a block. If it fails, so does the block."""
    block, task = asyncio.current_task(), asyncio.create_task(work)
    assert block
    task.add_done_callback(lambda _: task.cancelled() or block.cancel())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()


@contextlib.asynccontextmanager
async def on_virtual_board(file: BoardFile, library: Library) -> AsyncIterator[Runner]:
    """A library has one virtual board of each build, which carries on where it was stopped."""
    with contextlib.ExitStack() as stack:
        try:
            flash = KeptFlash(library.folder / ".virtual" / file.board.name)
            stack.callback(flash.close)
            board = VirtualBoard(file.data, None, flash.serial, FolderStorage(flash.folder))
        except Timeout:
            err.print(
                f"The virtual {file.board.name} is running already, so this is a second one. "
                "Its games are saved, but it won't remember them or its settings."
            )
            board = VirtualBoard(file.data)
        runner = Runner(Session(BoardGames(library), board))
        async with feeding(runner.run_virtual()):
            yield runner
