"""The board as it is now, worked out once for every page and the terminal alike."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ludolux.analysis.players import LEVELS, line_text
from ludolux.errors import UserError
from ludolux.presentation.advice import NOTHING_TO_TAKE_BACK, Advice, Situation, Surface, hint_words
from ludolux.session.lesson import LessonStep, lesson_step
from ludolux.session.link import Snapshot
from ludolux.session.menu import menu_advice
from ludolux.session.switches import Pieces
from ludolux.story import Moment, Story
from ludolux.textfile import printable
from ludolux_engine.game import SEATS, Game, Illegal
from ludolux_firmware.config.build import BACK, OK
from ludolux_firmware.light.geometry import Geometry
from ludolux_firmware.play import prompts

RECENT = 5  # Moments that every reader wants, and that are worked out in one go.
_UNPLUGGED = Advice(
    "Waiting for the board",
    "Plug it in with a USB cable that carries data. It plays on without the laptop, and the game "
    "catches up here when it is back.",
)
_BACK_HELD = "Holding BACK does nothing in this game. A short press takes back."
_NOT_ASKED_FOR = "That was not the move that this step asks for. Press OK, and the board shows it."
_CATCHING_UP = Advice("Catching up with the board…")
_PREVIEW = Advice("The board is showing a replay", "Press any button to go back to its own game.")


@dataclass(frozen=True)
class Now:
    snapshot: Snapshot = field(default_factory=Snapshot)
    pieces: Pieces | None = None  # On a virtual board with reed switches.
    advice: Advice = _UNPLUGGED
    story: Story | None = None
    moment: Moment | None = None
    surface: Surface = field(default_factory=Surface)
    situation: Situation[Game] | None = None
    playing: bool = False  # Has the game got the board, and not the menu, a replay or nobody?
    prompt: object = None  # As the game has read it.
    objection: str = ""  # The rule that real pieces have just broken, until the next action.
    unopposed: tuple[str, ...] = ()  # The latest prompt that had no objection.
    lesson: LessonStep | None = None  # With one, the story and all that follows from it are its.

    @property
    def levels(self) -> tuple[int, ...]:
        """The computer's, by seat. It has no part in a lesson."""
        return (0,) * len(SEATS) if self.lesson else self.snapshot.levels

    @property
    def people(self) -> list[int]:
        """The seats that the computer doesn't play."""
        seats = self.moment.game.seats if self.moment else 0
        return [seat for seat in range(seats) if not self.levels[seat]]

    @property
    def chooser(self) -> int | None:
        """The person whose move the board is waiting for."""
        game = self.moment.game if self.moment and self.playing else None
        return game.seat if game and game.seat in self.people and not game.winners() else None

    @property
    def dealing(self) -> bool:
        """Is the board waiting to deal the hands, which is nobody's turn?"""
        if not (self.story and self.moment and self.playing and self.moment.game.chance_due()):
            return False
        has_hands = self.story.kind.hand_picture(self.moment.game, 0) is not None
        return has_hands and not self.story.length

    @property
    def turn(self) -> str:
        """A name for the mover's turn, which may be several lines."""
        if not (self.story and self.moment):
            return ""
        mover, lines = SEATS[self.moment.game.seat], self.story.record.lines
        began = next((at for at in reversed(range(len(lines))) if lines[at][0] != mover), 0)
        return f"{self.snapshot.place[0]} {began} {mover}"

    def why_not_turn(self, seat: int | None = None) -> str:
        """Why this seat can't move now, or without a seat why no person can. Empty if it can."""
        if not (self.story and self.moment and self.playing):
            return f"{self.advice.headline}. {self.advice.detail}".strip()
        game = self.moment.game
        if game.winners():
            return "The game is over."
        if self.chooser is None:
            return "It is the computer's turn."
        return "" if seat in (None, game.seat) else f"It is {self.story.names[game.seat]}'s turn."

    @functools.cached_property
    def refusal(self) -> str:
        """Why the board has just flashed red."""
        nudge, story, situation = self.snapshot.nudge, self.story, self.situation
        if nudge and self.lesson:
            if self.lesson.prompt:
                return replace(self, playing=True, lesson=None).refusal
            return "Press OK first, to try this step." if nudge.held else _NOT_ASKED_FOR
        if not (nudge and story and situation and self.playing):
            return ""
        if self.chooser is None and (nudge.held or nudge.key not in (OK, BACK)):
            return self.why_not_turn()
        own = replace(situation, game=self.view(situation.game.seat))
        why = "" if self.prompt is None else story.kind.why_refused(own, self.prompt, nudge.key)
        if nudge.key == BACK:
            return why or (_BACK_HELD if nudge.held else NOTHING_TO_TAKE_BACK)
        idle = f"That {'cell' if nudge.key < OK else 'button'} does nothing just now."
        return why or self.why_not_turn() or idle

    def hint(self) -> list[int]:
        """The strongest level's choice, from what the mover knows. Raises UserError."""
        if not (self.story and self.moment) or self.chooser is None:
            raise UserError(f"There is nothing to choose. {self.why_not_turn()}")
        if self.moment.game.chance_due():
            first = "The tiles are dealt first" if self.dealing else "Throw first"
            raise UserError(f"There is no move to hint at yet. {first}.")
        return _best_line(self.story, self.chooser)

    def hint_words(self, actions: Sequence[int]) -> str:
        """Why the hint is good."""
        assert self.story
        assert self.moment
        return hint_words(self.story.kind.why_good(self.story.view(self.moment.game.seat), actions))

    def line(self, actions: Sequence[int]) -> str:
        """The record line that the mover's actions complete."""
        assert self.story
        assert self.moment
        game = self.story.view(self.moment.game.seat)
        return line_text(game, self.story.record.lines[-1] if game.mid_line else "", list(actions))

    def retell(self, line: str) -> str:
        """A whole line of the mover's, as a sentence. Raises RecordError, which names the rule."""
        assert self.story
        assert self.moment
        lines, begun = self.story.record.lines, self.moment.game.mid_line
        if begun and not f"{line} ".lower().startswith(f"{lines[-1]} ".lower()):
            raise Illegal(f"the line begins '{lines[-1]}'")
        return self.story.retell(len(lines) - begun, line)

    def view(self, seat: int) -> Game:
        """What a seat knows, with the tiles that it has pointed out on the board already spent."""
        assert self.story
        view = self.story.view(seat)
        for action in self.advice.drafted if seat == view.seat else ():
            if action not in view.actions():  # The prompt is ahead of the record, or behind it.
                return self.story.view(seat)
            view.apply(action)
        return view


def work_out(
    snapshot: Snapshot, pieces: Pieces | None, geometry: Geometry | None, before: Now
) -> Now:
    """`geometry` is a virtual board's."""
    record, board = snapshot.record, snapshot.board
    if record is None or board is None:
        return Now(snapshot, pieces, _CATCHING_UP if snapshot.connected else _UNPLUGGED)
    lesson = lesson_step(snapshot.prompt, board.input) if snapshot.connected else None
    record, story, moment = lesson.record if lesson else record, before.story, before.moment
    if story is None or moment is None or story.record != record:
        story = Story(record, on_board=True, earlier=story)
        moment = story.recent(RECENT)[-1]
    situation = Situation(
        moment.game,
        story.names,
        board.input,
        geometry.rows if geometry else Situation.rows,
        geometry.first_track_cell if geometry else Situation.first_track_cell,
        pieces.placed if pieces else None,
        by_computer=snapshot.levels[moment.game.seat] > 0 and not lesson,
    )
    now = Now(snapshot, pieces, _UNPLUGGED, story, moment, story.kind.surface(situation), situation)
    if lesson:
        played = _prompted(now, story, situation, lesson.prompt)
        advice = lesson.narrate(played.advice if played.playing else None)
        return _objected(replace(played, advice=advice, playing=False, lesson=lesson), before)
    if not snapshot.connected:
        return now
    return _objected(_prompted(now, story, situation, snapshot.prompt), before)


def _objected(now: Now, before: Now) -> Now:
    """Putting the pieces back is the end of the action that was objected to, and not the next."""
    prompt, objection = now.snapshot.prompt, now.advice.objection
    if objection:
        return replace(now, objection=objection, unopposed=before.unopposed)
    if (prompt, now.snapshot.place) == (before.unopposed, before.snapshot.place):
        objection = before.objection
    return replace(now, objection=objection, unopposed=prompt)


def _prompted(now: Now, story: Story, situation: Situation[Game], words: Sequence[str]) -> Now:
    """This is the one place where a prompt's words are read. An unknown prompt is ignored."""
    match words:
        case [prompts.MENU, item, value, game, *_]:
            mix = printable(now.snapshot.mixes.get(game, ""))
            return replace(now, advice=menu_advice(item, value, game, mix))
        case [prompts.GUEST, *_]:
            return replace(now, advice=_PREVIEW)
        case [prompts.PLAY, *rest]:
            prompt = story.kind.read_prompt(rest, situation.game)
            advice = None if prompt is None else story.kind.advise(situation, prompt)
            advice = advice or Advice(story.status(situation.game))
            return replace(now, advice=advice, playing=True, prompt=prompt)
    return replace(now, advice=_CATCHING_UP)


@functools.lru_cache(maxsize=2)
def _best_line(story: Story, seat: int) -> list[int]:
    *_, actions = story.view(seat).think(LEVELS[-1], 0)
    return actions or []
