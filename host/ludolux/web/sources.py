"""Where the page's games come from, and which of them are still in play."""

import itertools

from aiohttp import web

from ludolux.errors import UserError
from ludolux.library import Library
from ludolux.link import Link
from ludolux.live.commands import Commands
from ludolux.live.state import Observer
from ludolux.records import NAME_KEYS, Record, read_record
from ludolux.story import Story
from ludolux.virtual.realtime import VirtualBoard
from ludolux_engine.game import SEATS

# Every other key is the name of a file in the library, and so ends in .ludo.
LIVE, OPENED = "live", "opened"
_MIRRORING_S = 10


class Sources:
    def __init__(
        self,
        library: Library,
        link: Link | None = None,
        virtual: VirtualBoard | None = None,
        opened: Record | None = None,
    ) -> None:
        self.library, self.link, self.virtual, self.opened = library, link, virtual, opened
        self.commands = Commands(link, virtual) if link and virtual else None
        self.observer = Observer(link) if link else None
        if self.commands:
            self.observer = self.commands.observer

    def close(self) -> None:
        if self.commands:
            self.commands.close()

    def board(self) -> Link:
        if self.link is None:
            raise UserError("There is no board here. `ludolux play` finds one.")
        return self.link

    def _live(self) -> Record | None:
        return self.link.snapshot().record if self.link else None

    def _record(self, key: str) -> Record:
        if key not in (LIVE, OPENED):
            return read_record(self.library.path(key))
        if record := self._live() if key == LIVE else self.opened:
            return record
        raise UserError("There is no such game here.")

    def _on_own_board(self, record: Record) -> bool:
        """A copy under another id, or the game that was played on from, has the same hands."""
        live = self._live()
        if live is None or live.game().winners():
            return False
        return record.header.get("id") == live.header["id"] or _opening(record) == _opening(live)

    def story(self, key: str, ending_own_game: bool = False) -> Story:
        """Every route gets its game from here, so none can forget to hide the hands."""
        record = self._record(key)
        if self._on_own_board(record):
            return Story(record, in_play=not ending_own_game)
        # The board may have gone on to another game since its record was read.
        unfinished = key == LIVE and not record.game().winners()
        return Story(record, in_play=unfinished or self.library.in_play(record))

    def play_on(self, record: Record) -> None:
        """Make a record the board's game. The board knows no names, so they follow here."""
        link, before = self.board(), self._live()
        old_id = before and before.header["id"]
        names = [record.header.get(key, "") for key in NAME_KEYS]
        link.play_on(record)
        if any(names) and link.wait(
            lambda now: now.synced and now.record and now.record.header["id"] != old_id,
            _MIRRORING_S,
        ):
            self.name_players(LIVE, names)

    def name_players(self, key: str, names: list[str]) -> None:
        if key == OPENED:
            raise UserError("Only games in the library can be named here.")
        record, live = self._record(key), self._live()
        by_seat = dict(zip(SEATS[: record.game(0).seats], names, strict=False))
        if key == LIVE or (live and record.header.get("id") == live.header.get("id")):
            self.board().name_players(by_seat)
        else:
            self.library.name_players(self.library.path(key), by_seat)


def _opening(record: Record) -> list[list[str]]:
    """What chance gave before anyone had a choice to make, in no order."""
    pairs = zip(record.positions(), record.lines, strict=False)
    dealt = itertools.takewhile(lambda pair: pair[0].chance_due(), pairs)
    return [sorted(line.split()) for _, line in dealt]


SOURCES = web.AppKey("sources", Sources)
