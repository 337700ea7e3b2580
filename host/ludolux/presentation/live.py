"""The board as it is now, worked out once for the page and the terminal alike."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludolux.link import Link, Snapshot
from ludolux.presentation.advice import Advice, Situation, Surface
from ludolux.presentation.guidance import menu_advice
from ludolux.presentation.story import Moment, Story
from ludolux_engine.game import SEATS, Game
from ludolux_firmware.light.panels import RACKS

Colour = tuple[int, int, int]

_UNPLUGGED = Advice(
    "Waiting for the board",
    "Plug it in with a USB cable that carries data. It plays on without the laptop, and the game "
    "catches up here when it is back.",
)
_CATCHING_UP = Advice("Catching up with the board…")
_GUEST = Advice("The board is showing a replay", "Press any button to go back to its own game.")
_PREPARING = Advice("Setting up the game…")


@dataclass(frozen=True)
class Backstage:
    """What a virtual board can tell, beyond what comes over the cable."""

    pieces: Mapping[int, int] | None = None  # The seat on each cell, if the build has pieces.
    levels: tuple[int, ...] = (0,) * len(SEATS)  # The computer's, by seat. 0 is a person.
    preparing: bool = False  # The menu is being worked, too fast to read.
    refusal: str = ""  # Why the last command came to nothing.


@dataclass(frozen=True)
class Now:
    snapshot: Snapshot
    story: Story | None
    moment: Moment | None
    surface: Surface
    advice: Advice
    backstage: Backstage

    @property
    def warnings(self) -> list[str]:
        return [words for words in (*self.snapshot.warnings, self.backstage.refusal) if words]

    @property
    def rack_seat(self) -> int | None:
        """The one rack that may be seen: the mover's, in a game that has hands."""
        return self.moment.game.seat if self.story and self.moment and self.story.hidden else None

    def rack(self, leds: list[Colour]) -> list[Colour]:
        """That rack's five lights, out of a virtual board's. Dark if there is none."""
        seat = self.rack_seat
        lights = [] if seat is None else leds[RACKS + 5 * seat : RACKS + 5 * seat + 5]
        return lights or [(0, 0, 0)] * 5


class Present:
    """Each reader keeps its own: it is not for sharing between threads."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._told: tuple[Story, Moment] | None = None
        self._now: Now | None = None

    def now(self, backstage: Backstage | None = None) -> Now:
        snapshot, backstage, last = self._link.snapshot(), backstage or Backstage(), self._now
        if last is None or last.snapshot is not snapshot or last.backstage != backstage:
            last = self._now = self._work_out(snapshot, backstage)
        return last

    def _work_out(self, snapshot: Snapshot, backstage: Backstage) -> Now:
        record, board = snapshot.record, snapshot.board
        if record is None or board is None:
            advice = _CATCHING_UP if snapshot.connected else _UNPLUGGED
            return Now(snapshot, None, None, Surface(), advice, backstage)
        if self._told is None or self._told[0].record != record:
            story = Story(record, in_play=not record.game().winners())
            self._told = story, story.at(story.length)
        story, moment = self._told
        kind, *words = snapshot.prompt or ("",)
        game, pieces = moment.game, backstage.pieces
        computer = backstage.levels[game.seat] > 0
        situation = Situation(game, story.names, words, board.input, board.panels, pieces, computer)
        if not snapshot.connected:
            advice = _UNPLUGGED
        elif backstage.preparing:
            advice = _PREPARING
        elif kind == "menu":
            advice = menu_advice(words)
        elif kind == "guest":
            advice = _GUEST
        else:
            advice = _advise(story, situation) if kind == "play" else _CATCHING_UP
        return Now(snapshot, story, moment, story.looks.surface(situation), advice, backstage)


def _advise(story: Story, situation: Situation[Game]) -> Advice:
    """The prompt comes over a cable from any version of the firmware, so it may make no sense."""
    try:
        advice = story.looks.advise(situation)
    except (ValueError, LookupError):
        advice = None
    return advice or Advice(story.standing(situation.game))
