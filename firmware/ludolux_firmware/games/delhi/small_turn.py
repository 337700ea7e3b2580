"""A turn of Delhi on one 16x16 panel with four buttons. No other build loads it.

In each state, PEEK steps through what the hand allows, OK takes it, and BACK undoes a step.

    state      PEEK                         OK                       BACK
    HANDOVER   shows the scores             CHOOSE                   UNDO
    CHOOSE     the first stop               the first stop           HANDOVER, or else UNDO
    SNAKE      the next stop, then CHOOSE   TRYING                   CHOOSE
    SWAP       the same                     plays it                 CHOOSE
    REDRAW     the same                     plays it                 CHOOSE
    TRYING     the next tile, then LAYING   keeps it: TRYING again,  the tile before, or else SNAKE
                                            or else LAYING
    LAYING     TRYING                       plays the lay            TRYING its last tile
"""

from ludolux_engine.compat import const, override
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SNAKE, SWAP
from ludolux_firmware.config.build import BACK, OK, PEEK
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.games.delhi.small_lay import SmallLay
from ludolux_firmware.games.delhi.small_picture import CLOSE_HAND, WHOLE_HAND, SmallPicture
from ludolux_firmware.light import inks
from ludolux_firmware.play import prompts
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context

_SCORE_MS = const(1300)  # How long each seat's score is on show.
_STEP_MS = const(700)  # The computer's pace.
_PASSING_MS = const(500)  # An OK that comes sooner after a turn is the last player's, doubled.

_QUESTIONS = {
    prompts.DEAL: "OK TO DEAL",
    prompts.UNDO: "TAKE BACK?",
    prompts.SWAP: "SWAP FOR THE JOKER?",
    prompts.REDRAW: "REDRAW?",
}


class SmallTurn(Play):
    game: Delhi
    load = 72

    def __init__(self, context: Context, game: Delhi) -> None:
        super().__init__(context, game)
        self._lay = SmallLay(game)
        self._picture = SmallPicture(context.geometry, game)
        self._pace, self._passing = Timer(context.clock), Timer(context.clock)
        self._score_timer = Timer(context.clock)

    @override
    def follow(self, guide: bool) -> None:
        context, game = self.context, self.game
        self._lay.clear()
        self._stop = 0  # The SNAKE, SWAP or REDRAW action that has been stepped to.
        self._stops: list[int] = []  # All of those, once they have been asked for.
        self._plan: list[int] = []  # The computer's line, or its hint...
        self._shown = 0  # ...and how many of its actions are on show.
        self._scores: list[int] = []  # The seats whose scores are still to pass by.
        self._asks_undo = self._pace.running = context.referee.people_roll = False
        super().follow(guide)
        people = [seat for seat in range(game.seats) if context.settings.levels[seat] == "0"]
        self._lone = people[0] if len(people) == 1 else -1
        self._secret = len(people) > 1 and not context.settings.option("delhi")
        self._covered = self._secret  # Has the mover yet to ask for their hand?

    @override
    def commit(self, actions: "list[int]") -> bool:
        seat = self.game.seat
        self._lay.clear()
        super().commit(actions)
        if DONE in actions:
            self._show_scores(seat)
        if actions:
            self._passing.start(_PASSING_MS)
        return True

    @override
    def take_back(self) -> bool:
        self._let_go()
        return super().take_back()

    @override
    def suggest(self, actions: "list[int]") -> None:
        self._plan = actions
        if self.level:
            self._pace.start(_SCORE_MS if self._scores else _STEP_MS)
        else:
            self._show(actions)

    def _show(self, actions: "list[int]") -> None:
        self._stop = actions[0]
        self._lay.clear()
        for action in actions if len(actions) > 1 else ():
            if action != DONE:
                self._lay.add(action)

    def _show_scores(self, first: int) -> None:
        seats = self.game.seats
        self._scores = [(first + later) % seats for later in range(seats)]
        self._score_timer.start(_SCORE_MS)

    @override
    def tick(self, now_ms: int) -> bool:
        self._passing.fired(now_ms)
        if self._score_timer.fired(now_ms) and self._scores:
            self._scores.pop(0)
            self._score_timer.start(_SCORE_MS)
            return True
        if not self._pace.fired(now_ms):
            return super().tick(now_ms)
        if self._shown == len(self._plan):
            return self.commit(self._plan)
        self._shown += 1
        self._show(self._plan[: self._shown])
        self._pace.start(_STEP_MS)
        return True

    @override
    def press(self, button: int) -> bool:
        word, self._asks_undo, self._scores = self._word(), False, self._scores[:1]
        if button == PEEK and word in (prompts.HANDOVER, prompts.OVER):
            self._show_scores((self._scores[0] + 1) if self._scores else 0)
            return True
        scoring, self._scores = self._scores, []
        if word == prompts.UNDO:
            return self.take_back() if button == OK else True
        if button == BACK:
            return self.drop_hint() or self._back(word)
        self.drop_hint()  # One that came later would change what OK does.
        if word == prompts.OVER:  # The result comes after the scores, and must not be skipped.
            return self.hold_result() if scoring else self.play_again()
        if word == prompts.DEAL:
            return button == OK and self.commit([])
        if self.level:
            return False
        return self._ok(word) if button == OK else self._step()

    def _ok(self, word: str) -> bool:
        if word == prompts.HANDOVER:
            self._passing.fired(self.pressed_ms)
            self._covered = self._passing.running
            return not self._covered
        if word == prompts.SNAKE:
            self._lay.add(self._stop)
        if word in (prompts.SNAKE, prompts.TRYING):
            self._lay.try_after(0)
        elif word == prompts.LAYING:
            self.commit(self._lay.actions + [DONE])
        elif self._stop:
            self.commit([self._stop])
            if word == prompts.SWAP:  # It is still this player's turn.
                self._covered = False
        else:
            self._step()
        return True

    def _step(self) -> bool:
        if self._lay.actions:
            return self._lay.step()
        stops = self._stops = self._stops or self._list_stops()
        self._stop = stops[(stops.index(self._stop) + 1) % len(stops)]
        if not self._stop:
            self._show_scores(self.game.seat + 1)
        return True

    def _list_stops(self) -> "list[int]":
        """Nothing, the snakes that the hand suits from the longest down, the swaps, a redraw."""
        actions, lengths = self.game.actions(), self.game.board.lengths
        snakes = sorted([(-lengths[at - SNAKE], at) for at in actions if SNAKE <= at < SWAP])
        return [0] + [action for _, action in snakes] + actions[len(snakes) :]

    def _back(self, word: str) -> bool:
        if word in (prompts.TRYING, prompts.LAYING):
            self._lay.back()
        elif self._stop and not self.level:
            self._stop = 0
        elif word == prompts.CHOOSE and self._secret:
            self._covered = True
        else:
            self._asks_undo = word != prompts.DEAL  # One BACK too many must not undo a turn.
            return self._asks_undo
        return True

    def _let_go(self) -> None:
        self._lay.clear()
        self._stop, self._scores, self._asks_undo = 0, [], False

    @override
    def hold(self, button: int) -> bool:
        if button == OK or self.level or self._covered or self.game.due or self.game.winners():
            return False
        self._let_go()
        self.drop_hint()
        self._stop = REDRAW if button == BACK else 0
        return button == BACK or super().hold(button)

    def _word(self) -> str:
        game, lay = self.game, self._lay
        if self._asks_undo:
            return prompts.UNDO
        if game.due or game.winners():
            return prompts.DEAL if game.due else prompts.OVER
        if self.level:
            return prompts.COMPUTER if self._plan else prompts.THINKING
        if self._covered:
            return prompts.HANDOVER
        if lay.actions:
            return prompts.TRYING if lay.trying else prompts.LAYING
        if self._stop:
            return self._stop_word()
        return prompts.CHOOSE if self.thought is None else prompts.THINKING

    def _stop_word(self) -> str:
        if self._stop == REDRAW:
            return prompts.REDRAW
        return prompts.SWAP if self._stop >= SWAP else prompts.SNAKE

    @override
    def prompt(self) -> str:
        game, lay, word = self.game, self._lay, self._word()
        line = lay.actions + [DONE] if word == prompts.LAYING else [self._stop]
        hinted = line == self._plan and not self.level
        text = prompts.PLAY + " " + (prompts.HINT + " " if hinted else "") + word
        if word == prompts.SWAP:
            return text + " %d" % (self._stop - SWAP)
        if word in (prompts.SNAKE, prompts.TRYING, prompts.LAYING):
            text += " %d" % game.board.tails[self._stop - SNAKE]
        if word == prompts.LAYING:
            text += " %d - -" % game.board.ends[game.snake]
        if word in (prompts.TRYING, prompts.LAYING):
            text += " %s %d" % (",".join(map(game.text, lay.actions[1:])), game.points())
        return text

    def _holder(self) -> int:
        """The seat whose hand is on show, or -1."""
        if self.game.winners():
            return -1
        return self._lone if self.level or self._covered else self.game.seat

    def secret_leds(self) -> "tuple[int, bytes]":
        """A seat, and the LEDs that now show what only it may see. The virtual board asks."""
        if not self._secret or self._holder() < 0:
            return -1, b""
        return self.game.seat, CLOSE_HAND if self._lay.trying else WHOLE_HAND

    @override
    def paint(self, canvas: bytearray) -> None:
        game, picture, word, stop = self.game, self._picture, self._word(), self._stop
        snake, holder = stop - SNAKE if SNAKE <= stop < SWAP else -1, self._holder()
        if word == prompts.TRYING:
            picture.close_up(canvas, snake, self._lay.cell, self._lay.ways)
            return
        picture.whole_board(canvas, snake, stop - SWAP)
        if holder >= 0:
            picture.hand(canvas, holder, stop == REDRAW and holder == game.seat)
        elif not game.winners():
            picture.tile_backs(canvas)
        if stop and word != prompts.UNDO:
            word = self._stop_word()
        if word in _QUESTIONS:
            picture.line(canvas, _QUESTIONS[word], inks.WHITE)
        elif snake >= 0:
            picture.worth(canvas, snake)
        elif self._scores:
            picture.score(canvas, self._scores[0])
        elif word == prompts.HANDOVER and game is self.context.referee.game:
            picture.line(
                canvas, inks.SIDES.split()[game.seat] + ": PRESS OK", inks.SEAT + game.seat
            )
        elif game.winners():
            picture.result(canvas)
        else:
            picture.score(canvas, game.seat)
