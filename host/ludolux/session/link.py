"""The link to a board: how it stands, and requests that are made until the board answers."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ludolux.errors import UserError
from ludolux.records import Record
from ludolux.session.keeper import Keeper
from ludolux.session.mirror import ALL_PEOPLE, BoardInfo, Mirror, Nudge
from ludolux.session.preview import Preview
from ludolux.session.steps import Clock, Steps
from ludolux_engine.entries import pack_header
from ludolux_firmware.play import prompts

_SILENCE_S = 2.5  # The board's heartbeat comes every second.
_PATIENCE_S = 60
TO_PROMPT = b"\x02\r"  # The firmware ignores both. A REPL, raw or not, answers with its prompt.
SOFT_RESET = b"\x04"
_EXCHANGES_S = (3, 10, 30)  # How long each try at a long answer may take.
_TRIES = 20  # Of a request, a heartbeat apart.
_SILENT = "The board has stopped answering."

Place = tuple[str, int]


class Refused(UserError):
    """The board has checked a request, and said no. `why` is its word for the reason."""

    def __init__(self, why: str) -> None:
        super().__init__(f"The board refused that: {why}.")
        self.why = why


@dataclass(frozen=True)
class Snapshot:
    connected: bool = False
    board: BoardInfo | None = None
    record: Record | None = None
    path: Path | None = None  # Where the record is saved, once it has a line.
    place: Place = ("", 0)  # Names this very state of the game, for requests that depend on it.
    levels: tuple[int, ...] = ALL_PEOPLE  # The computer's, by seat. 0 is a person.
    prompt: tuple[str, ...] = ()
    option: int = 0  # The value of the game's own menu item.
    nudge: Nudge | None = None
    warnings: tuple[str, ...] = ()
    synced: bool = False  # Does the library have all that the board has?
    fetched: tuple[Path, ...] = ()  # The earlier games that this link has brought in.
    progress: int = 0  # Goes up while games are being found and fetched.
    watching: bool = False  # Are the LEDs showing a record from `watch`?
    mixes: Mapping[str, str] = field(default_factory=dict)  # By game: the menu's house rules.


class Link:
    """The board remembers one answer, so let each request's steps end before the next begin."""

    def __init__(self, keeper: Keeper, clock: Clock) -> None:
        self._clock = clock
        self.outgoing = bytearray()  # For the board.
        self._mirror = Mirror(keeper, self.outgoing.extend)
        self.snapshot = Snapshot()  # The same object, until something changes.
        self._open = False
        self._heard_at, self._tail, self._restarts = 0.0, b"", 0

    def opened(self) -> None:
        self.outgoing.clear()
        self._open, self._heard_at, self._tail, self._restarts = True, self._clock.now, b"", 0
        self._mirror.greet()

    def closed(self) -> None:
        self._open = False
        self._publish(False)

    def receive(self, data: bytes) -> None:
        """Take what the board has sent, which may be nothing."""
        if self._mirror.feed(data):
            self._heard_at, self._tail = self._clock.now, b""
            self._publish(True)
        elif (tail := (self._tail + data)[-4:]) == b">>> ":
            # mpremote or a fault has stopped the firmware. Start it again, once.
            self.outgoing += b"" if self._restarts else SOFT_RESET
            self._tail, self._restarts = b"", self._restarts + 1
        elif self._open and self._clock.now - self._heard_at > _SILENCE_S:
            self._heard_at = self._clock.now
            self._mirror.request("hello")
            self.outgoing += TO_PROMPT
            idle = "the Pico is not running Ludolux: run `ludolux flash`"
            self._publish(False, idle if self._restarts > 1 else "")
        else:
            self._tail = tail

    def _publish(self, connected: bool, problem: str = "") -> None:
        mirror = self._mirror
        fresh = Snapshot(
            connected=connected and mirror.greeted,
            board=mirror.board,
            record=mirror.record,
            path=mirror.path,
            place=mirror.place,
            levels=mirror.levels,
            option=mirror.option,
            mixes=mirror.mixes,
            prompt=mirror.prompt,
            nudge=mirror.nudge,
            warnings=tuple(filter(None, (problem, *mirror.warnings.values()))),
            synced=mirror.synced,
            fetched=tuple(mirror.fetcher.fetched),
            progress=mirror.fetcher.progress + bool(mirror.record),
            watching=bool(mirror.preview and not mirror.preview.ended),
        )
        if fresh != self.snapshot:
            self.snapshot = fresh

    @property
    def mismatch(self) -> str:
        """What to do, if the board has another version than this program."""
        return self._mirror.warnings.get("version", "")

    def until(self, condition: Callable[[Snapshot], object], seconds: float) -> Steps[bool]:
        return self._clock.until(lambda: condition(self.snapshot), seconds)

    def sync(self, patience_s: float = 30) -> Steps[None]:
        """Wait until the library has all that the board has, for as long as that gets on."""
        while not (before := self.snapshot).synced:

            def moved_on(now: Snapshot, before: Snapshot = before) -> object:
                return now.synced or now.progress != before.progress or self.mismatch

            if not (yield from self.until(moved_on, patience_s)) or self.mismatch:
                causes = "; ".join(self.snapshot.warnings) or "the board does not answer"
                raise UserError(f"The sync did not finish: {causes}")

    def name_players(self, names: dict[str, str]) -> None:
        self._mirror.name_players(names)
        self._publish(self.snapshot.connected)

    # Requests.

    def start(self, header: dict[str, str], levels: Sequence[int], names: list[str]) -> Steps[None]:
        """Start a game, with the computer's level for each seat. The old game is kept."""
        asking = self._request("start", "".join(map(str, levels)), pack_header(header))
        yield from self._change_game(asking, names)

    def play_on(
        self, record: Record, names: list[str], levels: Sequence[int] | None
    ) -> Steps[None]:
        """Make a record the board's new game, with these levels or those that are set."""
        preview = Preview(record, len(record.lines), adopt=True, levels=levels or ())
        yield from self._change_game(self._invite(preview, lambda: preview.ended), names)

    def _change_game(self, asking: Steps[None], names: list[str]) -> Steps[None]:
        # With flash short, a board that has not been synced would ask for leave to forget games.
        yield from self.until(lambda now: now.synced or now.warnings, 2 * _SILENCE_S)
        before, self._mirror.next_names = self.snapshot.place[0], names
        try:
            yield from asking
            yield from self.until(
                lambda now: (
                    (now.place[0] != before and now.prompt) or prompts.FORGET_GAMES in now.prompt
                ),
                _PATIENCE_S,
            )
        finally:
            self._mirror.next_names = None

    def set_players(self, levels: Sequence[int]) -> Steps[None]:
        yield from self._request("players", "".join(map(str, levels)))
        yield from self.until(lambda now: now.levels[: len(levels)] == tuple(levels), _SILENCE_S)

    def play_line(self, line: str, place: Place) -> Steps[None]:
        """Play a whole line for the person to move. `-` makes the throw or the deal that is due.

        It is refused unless the game is still at `place`, so that it can't be played twice.
        """
        yield from self._request("play", *place, line)
        yield from self.until(lambda now: now.place != place, _PATIENCE_S)

    def teach(self, game: str) -> Steps[None]:
        yield from self._request("lesson", game)
        yield from self.until(lambda now: now.prompt[:2] == (prompts.LESSON, game), _SILENCE_S)

    def take_back(self) -> Steps[None]:
        place = self.snapshot.place
        yield from self._request("undo", *place)
        yield from self.until(lambda now: now.place != place, _PATIENCE_S)

    def _check_connected(self) -> None:
        if not self.snapshot.connected:
            cause = f": {self.mismatch}" if self.mismatch else ""
            raise UserError(f"The board is not connected{cause}.")

    def _request(self, kind: str, *fields: object) -> Steps[None]:
        """The token keeps the board from doing the same thing twice."""
        token, mirror = secrets.token_hex(3), self._mirror
        for _ in range(_TRIES):
            self._check_connected()
            try:
                mirror.request(kind, token, *fields)
            except ValueError as error:
                raise UserError(f"That can't be sent to the board: {error}.") from error
            if (yield from self._clock.until(lambda: mirror.answer[:1] == (token,), 1)):
                break
        else:
            raise UserError(_SILENT)
        if mirror.answer[1:2] != ("ok",):
            raise Refused("".join(mirror.answer[2:3]))

    def exchange(
        self, request: Sequence[object], kinds: Sequence[str], whole: Callable[[list[str]], bool]
    ) -> Steps[list[str]]:
        """Ask until the frames of these kinds that come back make a whole answer."""
        heard: list[str] = []

        def answer() -> list[str]:
            return [frame for frame in heard if frame.partition(" ")[0] in kinds]

        try:
            for patience_s in _EXCHANGES_S:
                heard = self._mirror.heard = []
                self._mirror.request(*request)
                if (yield from self._clock.until(lambda: whole(answer()), patience_s)):
                    return answer()
        finally:
            self._mirror.heard = None
        raise UserError(_SILENT)

    def watch(self, record: Record, count: int) -> Steps[None]:
        """Show the position after `count` lines on the LEDs. It ends when they show it."""
        fresh, shown = Preview(record, count, adopt=False), self._mirror.preview
        goes_on = shown and not (shown.ended or shown.adopt) and shown.header == fresh.header
        preview = shown if shown and goes_on else fresh
        preview.lines = fresh.lines
        yield from self._invite(preview, lambda: preview.ended or preview.caught_up)

    def _invite(self, preview: Preview, done: Callable[[], bool]) -> Steps[None]:
        yield from self.until(lambda now: now.connected, 2 * _SILENCE_S)
        self._check_connected()
        self._mirror.preview = preview
        if fields := preview.wanted():
            self._mirror.request(*fields)
        if not (yield from self._clock.until(done, _PATIENCE_S)):
            self.stop_watching()
            raise UserError(_SILENT)
        if preview.error:
            raise UserError(f"The board refused the game: {preview.error}.")

    def stop_watching(self) -> None:
        if (preview := self._mirror.preview) and not preview.ended:
            self._mirror.request(*preview.leave())
