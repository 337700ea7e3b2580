"""Where the page's games come from."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from ludolux.background import in_background
from ludolux.errors import UserError
from ludolux.library import Library
from ludolux.live.links import Links
from ludolux.live.runner import Runner
from ludolux.records import Record, link, read_record
from ludolux.records.rules import game_under, rules_in
from ludolux.story import Story
from ludolux_engine.game import SEATS

# Every other key is a packed record, or else the name of a library's file, which ends in .ludo.
LIVE, OPENED = "live", "opened"


Result = TypeVar("Result")


class Compute(Protocol):
    """For seconds of work. It may be done in another interpreter, so `work` must be a module's
    function that reads no file, and what goes in and comes out must pickle."""

    def __call__(self, work: Callable[..., Result], *arguments: Any) -> Awaitable[Result]: ...


@dataclass
class Sources:
    library: Library
    runner: Runner | None = None
    opened: Record | None = None
    links: Links | None = None
    compute: Compute = in_background
    trial: asyncio.Lock = field(default_factory=asyncio.Lock)  # One at a time spares the board.

    def board(self) -> Runner:
        if self.runner is None:
            raise UserError("There is no board here. `ludolux play` finds one.")
        return self.runner

    def _live(self) -> Story | None:
        now = self.runner.session.now() if self.runner else None
        if now and now.lesson and now.snapshot.record:
            return Story(now.snapshot.record, on_board=True)
        return now.story if now else None

    def rules_in_use(self, name: str) -> str:
        """Those of the record that was opened, or else of the board's game, if it is this game."""
        live = self._live()
        starts = [record.game(0) for record in (self.opened, live and live.record) if record]
        return rules_in(next((one for one in starts if one.name == name), game_under(name)))

    async def story(self, key: str) -> Story:
        if link.is_packed(key):
            return await in_background(lambda: Story(link.unpack(key)))
        if key not in (LIVE, OPENED):
            path = await in_background(lambda: self.library.path(key, self.library.is_binned(key)))
            return await in_background(lambda: Story(read_record(path)))
        if key == OPENED and self.opened:
            return await in_background(Story, self.opened)
        if key == LIVE and (live := self._live()):
            return live
        raise UserError("There is no such game here.")

    async def name_players(self, key: str, names: list[str]) -> None:
        if key == OPENED or link.is_packed(key):
            raise UserError("Only games in the library can be named here.")
        if key == LIVE and self.board().session.now().lesson:
            raise UserError("A lesson has no names. Leave it, to name the players of your game.")
        story, live = await self.story(key), self._live()
        by_seat = dict(zip(SEATS[: len(story.names)], names, strict=False))
        if live and story.record.header.get("id") == live.record.header["id"]:
            self.board().session.link.name_players(by_seat)
        for copy in () if key == LIVE else await in_background(self.library.with_copies, key):
            await in_background(self.library.name_players, self.library.path(copy), by_seat)
