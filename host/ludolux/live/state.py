"""The board as it is now, worked out once for every page and the terminal alike."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from ludolux.link import Link, Snapshot
from ludolux.live.menu import menu_advice
from ludolux.live.switches import Pieces, Switches
from ludolux.presentation.advice import Advice, Situation, Surface
from ludolux.story import Moment, Story
from ludolux_engine.game import Game

_UNPLUGGED = Advice(
    "Waiting for the board",
    "Plug it in with a USB cable that carries data. It plays on without the laptop, and the game "
    "catches up here when it is back.",
)
_CATCHING_UP = Advice("Catching up with the board…")
_PREVIEW = Advice("The board is showing a replay", "Press any button to go back to its own game.")


@dataclass(frozen=True)
class Now:
    snapshot: Snapshot
    pieces: Pieces | None  # On a virtual board with reed switches.
    advice: Advice
    story: Story | None = None
    moment: Moment | None = None
    surface: Surface = field(default_factory=Surface)

    @property
    def hand_seat(self) -> int | None:
        """The one hand that may be seen: the mover's, if that is a person in a game with hands."""
        if not (self.story and self.moment and self.story.hidden):
            return None
        seat = self.moment.game.seat
        return None if self.snapshot.levels[seat] else seat

    def view(self, seat: int) -> Game:
        """What a seat knows, with the tiles that it has pointed out on the board already spent."""
        assert self.story
        view = self.story.view(seat)
        for action in self.advice.drafted if seat == view.seat else ():
            if action not in view.actions():  # The prompt is ahead of the record, or behind it.
                return self.story.view(seat)
            view.apply(action)
        return view


class Observer:
    """Any thread may ask it how things stand."""

    def __init__(self, link: Link, switches: Switches | None = None) -> None:
        self._link, self._switches = link, switches
        self._lock = threading.Lock()
        self._now = Now(Snapshot(), None, _UNPLUGGED)

    def now(self) -> Now:
        """The same object, until something changes."""
        with self._lock:
            snapshot, switches = self._link.snapshot(), self._switches
            pieces = switches.pieces if switches and switches.magnetic else None
            if self._now.snapshot is not snapshot or self._now.pieces != pieces:
                self._now = self._work_out(snapshot, pieces)
            return self._now

    def _work_out(self, snapshot: Snapshot, pieces: Pieces | None) -> Now:
        record, board = snapshot.record, snapshot.board
        if record is None or board is None:
            return Now(snapshot, pieces, _CATCHING_UP if snapshot.connected else _UNPLUGGED)
        story, moment = self._now.story, self._now.moment
        if story is None or moment is None or story.record != record:
            story = Story(record, in_play=not record.game().winners())
            moment = story.at(story.length)
        geometry = self._switches.virtual.board.geometry if self._switches else None
        situation = Situation(
            moment.game,
            story.names,
            board.input,
            geometry.rows if geometry else Situation.rows,
            geometry.first_track_cell if geometry else Situation.first_track_cell,
            pieces.placed if pieces else None,
            by_computer=snapshot.levels[moment.game.seat] > 0,
        )
        advice = _advise(story, situation, snapshot.prompt) if snapshot.connected else _UNPLUGGED
        return Now(snapshot, pieces, advice, story, moment, story.kind.surface(situation))


def _advise(story: Story, situation: Situation[Game], words: Sequence[str]) -> Advice:
    """This is the one place where a prompt's words are read. An unknown prompt is ignored."""
    match words:
        case ["menu", item, value, game, *_]:
            return menu_advice(item, value, game)
        case ["guest", *_]:
            return _PREVIEW
        case ["play", *rest]:
            prompt = story.kind.read_prompt(rest, situation.game)
            advice = None if prompt is None else story.kind.advise(situation, prompt)
            return advice or Advice(story.status(situation.game))
    return _CATCHING_UP
