"""Follow a board: frames in, requests out, records to the keeper.

The board's heartbeat times the retries, so they suit a slow emulator as well as a Pico.
It gives one long answer at a time, and the answer to the latest request goes through these states:

    from              on                                                      to
    any               something else being wanted, which is asked for         AWAITED
    NONE              anything being wanted                                   AWAITED
    AWAITED, FLOWING  an entry of the game in play, with more to come         FLOWING
    AWAITED, FLOWING  its last frame, a greeting, or patience running out     NONE
    FLOWING           a gap in the entries, so that they are asked for again  NONE
"""

import contextlib
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

from ludolux.errors import UserError
from ludolux.records import NAME_KEYS, Record
from ludolux.records.players import levels_in
from ludolux.records.record import PLAYED_ON, names_in
from ludolux.session.fetcher import GAME_ID, Fetcher
from ludolux.session.keeper import Keeper
from ludolux.session.preview import Preview
from ludolux.session.replica import Replica
from ludolux_engine import wire
from ludolux_engine.game import SEATS
from ludolux_firmware import VERSION
from ludolux_firmware.play import prompts
from ludolux_firmware.storage.journal import FORMAT, game_number
from ludolux_firmware.storage.putting_away import players_header

ALL_PEOPLE = (0,) * len(SEATS)  # The computer's level in each seat.
_PATIENCE = 2  # Heartbeats with no progress before a request is made again.
_GOT_BEATS = 62  # `got` has no answer, so it is said again now and then in case it was lost.
_NEWS_BEATS = 10
_WARNINGS = ("fault", "flash", "game", "journal", "power", "refused", "stuck")
_Answer = Enum("_Answer", "NONE AWAITED FLOWING")


@dataclass(frozen=True)
class BoardInfo:
    id: str
    build: str
    input: str  # "reed", "keys", "pad" or "buttons".
    leds: str
    games: tuple[str, ...] = ()  # Those in its firmware. Empty if it has not said.


@dataclass(frozen=True, eq=False)
class Nudge:
    """The board has flashed red, as this cell or button could do nothing."""

    key: int
    held: bool


def entries_in(fields: list[str]) -> range:
    """The numbers of the entries that a `new`, `past` or `put` frame stands for."""
    if fields[wire.KIND] == "past":
        return range(int(fields[wire.PAST_FIRST]), int(fields[wire.PAST_NEXT]))
    entry = 0 if fields[wire.KIND] == "new" else int(fields[wire.PUT_ENTRY])
    return range(entry, entry + 1)


def _checked(pattern: str, text: str) -> str:
    """Ids end up in file names, and levels in records."""
    if not re.fullmatch(pattern, text):
        raise ValueError(f"{text} makes no sense")
    return text


def _mismatch(protocol: int, version: str) -> str:
    """The laptop carries the firmware, so it speaks only to its own version."""
    if (protocol, version) == (wire.PROTOCOL, VERSION):
        return ""
    theirs, ours = ([*map(int, re.findall("[0-9]+", one))] for one in (version, VERSION))
    if (protocol, theirs) > (wire.PROTOCOL, ours):
        return f"the board's firmware is newer than this Ludolux, {VERSION}: update ludolux"
    return (
        f"the board's firmware, {version}, is older than this Ludolux, {VERSION}: "
        "run `ludolux flash`, which keeps the board's games and settings"
    )


class Mirror:
    def __init__(self, keeper: Keeper, send: Callable[[bytes], None]) -> None:
        self._keeper, self._send = keeper, send
        self._reader = wire.Reader(wire.FROM_BOARD)
        self.board: BoardInfo | None = None
        self.record: Record | None = None
        self.path: Path | None = None
        self.prompt: tuple[str, ...] = ()
        self.place = ("", 0)  # The id of the board's game, and how many entries `record` holds.
        self.levels = ALL_PEOPLE
        self.option = 0  # The value of the game's own menu item.
        self.mixes: dict[str, str] = {}  # By game: the house rules that the board's menu keeps.
        self.answer: tuple[str, ...] = ()  # The words of the latest `done`.
        self.nudge: Nudge | None = None  # It stands until a player or the computer acts.
        self.heard: list[str] | None = None  # Every frame, while someone wants them.
        self.warnings: dict[str, str] = {}
        self.next_names: list[str] | None = None  # By seat, for the game that is being started.
        self.preview: Preview | None = None
        self.fetcher = Fetcher(keeper, "", self.warnings)
        self.greeted = False
        self._news_left = 0
        self._watched = False  # Has the link been up ever since `record` was last saved?
        self._follow("")

    def _follow(self, game_id: str) -> None:
        for stale in ("stuck", "refused", "engine"):
            self.warnings.pop(stale, None)
        self._game_id = game_id
        self._replica: Replica | None = None
        self._entries = self._board_entries = 0
        self._seal = ""
        self._players = (0, "", "")  # From `at`: the count of entries, and who had played by then.
        self._in_library: object = None  # The `_entries` and `_players` that were last saved.
        self._unplayable = False  # Has the engine refused one of its entries?
        self._answer, self._beats_left = _Answer.NONE, 0
        self._asked: tuple[object, ...] = ()

    def greet(self) -> None:
        """Ask who is there. Call this whenever the port has been opened."""
        self.greeted, self._watched, self._answer = False, False, _Answer.NONE
        self.fetcher.start_again()
        self.request("hello")

    def request(self, *fields: object) -> None:
        self._send(wire.encode(wire.FROM_LAPTOP, *fields))

    @property
    def _saved(self) -> bool:
        return self._in_library == (self._entries, self._players)

    @property
    def current(self) -> bool:
        """Is the game in play mirrored, and saved, as far as the board has told of it?"""
        return self.greeted and self._saved and self._entries >= self._board_entries > 0

    @property
    def synced(self) -> bool:
        """Are the earlier games in the library too?"""
        return self.current and self._watched and self.fetcher.wanted(self._game_id) == ()

    def feed(self, data: bytes) -> bool:
        """Take bytes from the board. True if they held a frame."""
        frames = [frame for frame in map(self._reader.feed, data) if frame is not None]
        if self.heard is not None:
            self.heard += frames
        for frame in frames:
            # A frame whose checksum is right may still be nonsense. The next heartbeat recovers.
            with contextlib.suppress(ValueError, IndexError):
                self._take(wire.split(frame))
        if frames and self.greeted:
            self._save()
            self._ask()
        if self._keeper.notice:
            self._warn("news", self._keeper.notice)
            self._keeper.notice = ""
        return bool(frames)

    def _take(self, fields: list[str]) -> None:
        match fields:
            case ["hello", *_]:
                self._hello(fields)
            case ["warn", kind, *words]:
                self._warn(kind, " ".join(words))
            case [kind, *_] if not self.greeted:
                if kind == "at" and "version" not in self.warnings:
                    self.request("hello")
            case ["at", *_]:
                self._heartbeat(fields)
            case ["new" | "put" | "past", *_]:
                self._entry(fields)
            case ["show", *words]:
                before, self.prompt = self.prompt, tuple(words)
                if self.prompt != before and before != (prompts.PLAY, prompts.TUMBLING):
                    self.nudge = None
                if self.preview:
                    self.preview.shown(self.prompt)
            case _:
                self._news(fields)

    def _news(self, fields: list[str]) -> None:
        match fields:
            case ["players", levels, *_]:
                self.levels = tuple(map(int, _checked("[0-3]{4}", levels)))
            case ["mix", game, *rules]:
                self.mixes = {game: " ".join(rules)}
            case ["nudge", key, *how]:
                self.nudge = Nudge(int(_checked("[0-9]{1,2}|10[0-7]", key)), "hold" in how)
            case ["done", *words]:
                self.answer = tuple(words)
            case [kind, *_] if self.fetcher.take(fields):
                self._beats_left = _PATIENCE
                if kind in ("listed", "sent"):
                    self._answer = _Answer.NONE

    def _hello(self, fields: list[str]) -> None:
        version = "".join(fields[wire.HELLO_VERSION :][:1])
        if mismatch := _mismatch(int(fields[wire.HELLO_PROTOCOL]), version):
            self.warnings["version"], self.greeted = mismatch, False
            return
        board_id = _checked("[0-9a-f]{1,32}", fields[wire.HELLO_BOARD])
        kinds = fields[wire.HELLO_BUILD], fields[wire.HELLO_INPUT], fields[wire.HELLO_LEDS]
        if not self.board or board_id != self.board.id:
            self._follow("")
            self.warnings.clear()
            self.record = self.path = None
            self.levels = ALL_PEOPLE
            self.fetcher = Fetcher(self._keeper, board_id, self.warnings)
        for solved in ("fault", "flash", "journal", "power", "version", "stuck"):
            self.warnings.pop(solved, None)  # The greeting repeats any that still stand.
        games = tuple(name for field in fields[wire.HELLO_GAMES :][:1] for name in field.split(","))
        self.board, self.greeted, self.mixes = BoardInfo(board_id, *kinds, games), True, {}

    def _warn(self, kind: str, text: str) -> None:
        if kind == "refused" and self.preview:
            self.preview.refuse(text.partition(": ")[2])
        elif text == "-":
            self.warnings.pop(kind, None)
        else:
            self.warnings[kind if kind in _WARNINGS else "news"] = text
            self._news_left = _NEWS_BEATS

    def _heartbeat(self, fields: list[str]) -> None:
        game_id, count = fields[wire.GAME], int(fields[wire.AT_ENTRIES])
        levels = _checked("[0-3]{4}", fields[wire.AT_PLAYERS])
        players = count, levels, _checked("[A-D]{1,4}|-", fields[wire.AT_CHANGED])
        # A journal that lost its tail may since have grown another.
        other_end = count == self._entries and fields[wire.AT_CRC] != self._seal
        if game_id != self._game_id or count < self._entries or other_end:
            self._follow(_checked(GAME_ID, game_id))
        if not self._watched:
            self._in_library = None
        self._board_entries, self._players = count, players
        # Another game's option would mean something else for the one in `record`.
        self.option = int(game_id == self.place[0] and fields[wire.AT_OPTION :][:1] == ["1"])
        self._beats_left -= 1
        self._news_left -= 1
        if self._news_left == 0:
            for kind in ("refused", "news"):  # These tell of an event, and nothing withdraws them.
                self.warnings.pop(kind, None)
        if self._beats_left < 0:
            self._answer = _Answer.NONE
        if self.preview:
            self.preview.heartbeat()

    def _entry(self, fields: list[str]) -> None:
        game_id, is_new, entries = fields[wire.GAME], fields[wire.KIND] == "new", entries_in(fields)
        if is_new and game_id != self._game_id:
            self._follow(_checked(GAME_ID, game_id))
        if game_id != self._game_id or self._unplayable:
            return
        self._board_entries = max(self._board_entries, entries.stop)
        if entries.start > self._entries and self._answer is _Answer.FLOWING:
            self._answer = _Answer.NONE
        if self._entries not in entries or (self._entries == 0) != is_new:
            return
        try:
            self._apply(fields)
        except ValueError as error:
            self._unplayable = True
            self.warnings["engine"] = (
                f"the board's game can't be followed here ({error}). "
                "Update Ludolux on this computer, and only then run `ludolux flash`."
            )
            return
        self._entries = entries.stop
        self._seal = wire.crc(wire.encode(wire.FROM_BOARD, *fields))
        if self._answer is not _Answer.NONE and self._asked[0] == "send":
            self._answer = _Answer.FLOWING if self._entries < self._board_entries else _Answer.NONE
            self._asked, self._beats_left = ("send", game_id, self._entries), _PATIENCE

    def _apply(self, fields: list[str]) -> None:
        if not self._replica:
            if int(fields[wire.NEW_FORMAT]) > FORMAT:
                raise ValueError("its journal has a newer format")
            self._replica = Replica(wire.text(fields, wire.NEW_HEADER))
        elif fields[wire.KIND] == "past":
            self._replica.put(int(fields[wire.PAST_KEEP]), wire.text(fields, wire.PAST_LINES))
        else:
            keep, lines = int(fields[wire.PUT_KEEP]), wire.text(fields, wire.PUT_LINES)
            self._replica.put(keep, lines, fields[wire.PUT_CHECKSUM])

    def _save(self) -> None:
        """Once an `at` has said who played the entries that are here."""
        count, levels, changed = self._players
        caught_up = self._entries == count == self._board_entries
        if self._saved or not (self._replica and self.board and (caught_up or self._unplayable)):
            return
        record, seats = (
            self._replica.record(f"{self.board.id}-{self._game_id}"),
            self._replica.game.seats,
        )
        record.header.update(players_header(levels, changed or "-", seats))
        record.header.update(self._names_for(record, seats))
        self.record, self.path, self.place = record, None, (self._game_id, self._entries)
        self.nudge, self._watched = None, True
        try:
            if self._entries > 1:
                self.record, self.path = self._keeper.save(record, self._entries)
        except UserError as error:
            self.warnings["library"] = str(error)
        else:
            self._in_library = self._entries, self._players
            self.fetcher.date = self.record.header.get("date", "")
            self.warnings.pop("library", None)

    def _names_for(self, record: Record, seats: int) -> dict[str, str]:
        """The one place that decides a game's names, until its file has them.

        A game that is started from here has those that were asked for. One that is started at the
        board, while the laptop looks on, has those of the game before it. No other has any, and
        nor has a seat that the computer plays.
        """
        before, last_id = self.record, self.place[0]
        names = names_in(before.header) if before else []
        if before and before.header["id"] == record.header["id"]:
            names = [] if self.path else names
        elif self.next_names is not None:
            names, self.next_names = self.next_names, None
        elif not (
            before
            and self._watched
            and game_number(last_id) + 1 == game_number(self._game_id)
            and before.game(0).seats == seats
            and PLAYED_ON not in record.header
        ):
            names = []
        seated = zip(NAME_KEYS[:seats], names, levels_in(record.header), strict=False)
        return {key: name for key, name, level in seated if name and not level}

    def name_players(self, names: dict[str, str]) -> None:
        """Name this game's seats, as in {"A": "Light"}. An empty name is removed."""
        if self.record and self.path:
            named = self._keeper.name_players(self.record.header["id"], names)
            self.record = replace(named, lines=self.record.lines)
        elif self.record:
            self.record = self.record.with_names(names)

    def _ask(self) -> None:
        """The game in play comes first."""
        if self._entries < self._board_entries and not self._unplayable:
            wanted: tuple[object, ...] = ("send", self._game_id, self._entries)
        elif self.synced and self._keeper.lasting and not self.fetcher.skipped:
            wanted = "got", self._game_id
        else:
            wanted = self.fetcher.wanted(self._game_id) if self._game_id else ()
        if wanted and (self._answer is _Answer.NONE or wanted != self._asked):
            self._asked, self._answer = wanted, _Answer.AWAITED
            self._beats_left = _GOT_BEATS if wanted[0] == "got" else _PATIENCE
            self.request(*wanted)
        if self.preview and (fields := self.preview.wanted()):
            self.request(*fields)
