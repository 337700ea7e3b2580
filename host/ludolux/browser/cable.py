"""A real board, whose port the page has opened by Web Serial."""

import asyncio
import time
from collections.abc import Callable

from ludolux.library.board_games import BoardGames
from ludolux.live.runner import Runner

_TICK_S = 0.02  # A request waits this long to go out.


class BrowserGames(BoardGames):
    """A browser may clear its storage unasked, so the board has to keep its games."""

    lasting = False


class Cable:
    def __init__(self, runner: Runner, write: Callable[[bytes], None]) -> None:
        self._runner, self._write = runner, write
        self._open = False

    def plugged(self, is_open: bool) -> None:
        link = self._runner.session.link
        self.received(b"")  # This gives the session the time.
        self._open = is_open
        (link.opened if is_open else link.closed)()

    def received(self, data: bytes | memoryview) -> None:
        outgoing = self._runner.session.exchange(bytes(data), time.monotonic())
        if outgoing and self._open:
            self._write(outgoing)
        self._runner.stepped()

    async def keep_time(self) -> None:
        """Until cancelled."""
        while True:
            self.received(b"")
            await asyncio.sleep(_TICK_S)
