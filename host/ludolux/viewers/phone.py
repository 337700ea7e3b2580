"""One phone's part in the game: the line that it is putting together, and its taps."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from ludolux.errors import UserError
from ludolux.presentation.options import Choice, Options
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.session.link import Place
from ludolux.session.state import Now
from ludolux_firmware.play import prompts

ONLOOKER = -1  # In place of a seat.
STALE = "That tap came too late, so it did nothing."


def why_not_in_play(now: Now) -> str:
    """What has the board, in the game's place. The advice for that names buttons."""
    if now.snapshot.connected and now.snapshot.prompt[:1] == (prompts.MENU,):
        return "The board's menu is open"
    return "The board is giving a lesson" if now.lesson else now.advice.headline


def why_only_watching(now: Now, seat: int) -> str:
    """Empty for a link whose seat a person plays."""
    if seat == ONLOOKER:
        return "This link only watches."
    if not now.moment or seat in now.people:
        return ""
    if seat < now.moment.game.seats:
        return f"The computer plays {SIDE_NAMES[seat]} in this game, so this link only watches."
    return f"This game has no seat for {SIDE_NAMES[seat]}, so this link only watches."


def why_idle(now: Now, seat: int) -> str:
    """Why a touch on this seat's phone does nothing."""
    if not now.playing:
        return f"{why_not_in_play(now).rstrip('.…')}."
    return why_only_watching(now, seat) or now.why_not_turn(seat)


class Phone:
    """A tap names one of the choices that this phone was last sent, by that screen's ticket. So a
    stale or doubled tap names nothing, and no tap can name a line of another seat's."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.ticket = ""
        self._place: Place | None = None
        self._draft: Sequence[int] = ()
        self._hint = ""  # Why the draft is good, while it is the computer's hint.
        self._options: Options | None = None
        self._worked_out: Now | None = None

    def options(self, now: Now) -> Options | None:
        """None unless this seat has something to do."""
        if now is not self._worked_out:
            before, self._worked_out = self._options, now
            moved_on = now.snapshot.place != self._place
            if moved_on:
                self._place, self._draft, self._hint = now.snapshot.place, (), ""
            self._options = self._work_out(now)
            if (
                moved_on
                or not (before and self._options)
                or before.choices != self._options.choices
            ):
                self.ticket = secrets.token_hex(4)
        return self._options

    def _work_out(self, now: Now) -> Options | None:
        if not (now.story and now.situation and now.playing and self.seat in now.people):
            return None
        own = replace(now.situation, game=now.story.view(self.seat))
        if now.chooser == self.seat or now.dealing:
            options = now.story.kind.options(own, now.prompt, self._draft)
            if self._hint:
                headline, detail = f"Hint: {options.headline}", f"{self._hint} {options.detail}"
                return replace(options, headline=headline, detail=detail.strip())
            return options
        if own.by_computer and own.game.chance_due():
            return Options("Ready?", f"{own.mover} begins.", [Choice("Start", plays=True)])
        return None

    def check(self, now: Now, ticket: object) -> Options:
        options = self.options(now)
        if options is None or ticket != self.ticket:
            raise UserError(STALE if options else why_idle(now, self.seat))
        return options

    def draft(self, actions: Sequence[int]) -> None:
        self._draft, self._hint, self._options, self._worked_out = actions, "", None, None

    def hint(self, now: Now, actions: Sequence[int]) -> None:
        self.draft(actions)
        self._hint = now.hint_words(actions)

    def choose(self, now: Now, ticket: object, index: object) -> str | None:
        """The line to play, if the choice ends one."""
        choices = self.check(now, ticket).choices
        if not isinstance(index, int) or not 0 <= index < len(choices):
            raise UserError("There is no such choice.")
        choice = choices[index]
        if choice.refusal:
            raise UserError(choice.refusal)
        if not choice.plays:
            self.draft(choice.draft)
            return None
        self.draft(self._draft)
        return now.line(choice.draft) if choice.draft else "-"
