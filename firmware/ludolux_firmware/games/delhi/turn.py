"""A turn of Delhi: the buttons, the computer's lay, and which picture is on show."""

from ludolux_engine.compat import const, override
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import HEAD
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SNAKE, SWAP
from ludolux_firmware.config.build import BACK, LEFT, OK, PEEK, UP
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.games.delhi.cards import Cards
from ludolux_firmware.games.delhi.draft import Draft
from ludolux_firmware.games.delhi.magnet import Magnet
from ludolux_firmware.games.delhi.picture import Picture
from ludolux_firmware.games.delhi.state import State
from ludolux_firmware.play import prompts
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context

_CARD_MS = const(1800)  # How long the scores lie over the board.
_TILE_MS = const(700)  # The computer's pace.
_LIFT_MS = const(500)  # How long OK waits for a magnet that is still on the board.


class Turn(Play):
    game: Delhi

    def __init__(self, context: Context, game: Delhi) -> None:
        super().__init__(context, game)
        clock = context.clock
        self._draft = Draft(game)
        self._magnet = Magnet(clock, self._draft)
        self._picture, self._cards = Picture(context.geometry), Cards(context.geometry)
        self._card = Timer(clock)
        self._pace = Timer(clock)
        self._lifting = Timer(clock)  # Runs while OK waits for the magnet.
        self._cursor = 0  # The SNAKE or SWAP action that the pad has stepped to.
        self._stepping = False  # Does PEEK do the pad's work, to get round a dead switch?
        self._idle_ok = False  # Did the latest OK leave the turn as it was?
        self._asks_undo = self._peeking = False
        self._plan: list[int] = []  # The computer's line, or its hint...
        self._shown = 0  # ...and how many of its actions are on show.

    @override
    def follow(self, guide: bool) -> None:
        self._draft.clear()
        self._magnet.forget()
        # A magnet or a button that is still down must not show the next player's hand.
        self._magnet.resting.clear()
        self._peeking = self._stepping = self._idle_ok = self._lifting.running = False
        self._cursor, self._asks_undo, self._plan = 0, False, []
        self._card.running = self._pace.running = self.context.referee.people_roll = False
        super().follow(guide)
        settings = self.context.settings
        self._people = [seat for seat in range(self.game.seats) if settings.levels[seat] == "0"]
        self._open_hand = settings.option("delhi") == 1 and not self.level

    @override
    def commit(self, actions: "list[int]") -> bool:
        self._draft.clear()
        super().commit(actions)
        if DONE in actions or self._open_hand:
            self._card.start(_CARD_MS)
        return True

    def _choosing(self) -> bool:
        return not (self.level or self.game.due or self.game.winners())

    @override
    def suggest(self, actions: "list[int]") -> None:
        self._plan, self._shown = actions, 0
        if self.level:
            self._pace.start(_TILE_MS)
        elif not self._draft.state():  # A hint that comes late must not change what OK does.
            self._draft.load(actions)

    @override
    def tick(self, now_ms: int) -> bool:
        if self._card.fired(now_ms):
            return True
        if self._lifting.fired(now_ms):
            return self._ok(False)
        if self._card.running or not self._pace.fired(now_ms):
            return super().tick(now_ms)
        if self._shown == len(self._plan):
            return self.commit(self._plan)
        self._shown += 1
        self._draft.load(self._plan[: self._shown])
        self._pace.start(_TILE_MS)
        return True

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        magnet = self._magnet
        if not self._choosing():
            return not closed
        if self.context.build.input == "keys":
            self._card.running = self._asks_undo = False
            return self._draft.touch(cell)
        if closed:
            magnet.down(cell, when_ms)
            return True
        touch = magnet.up(cell, when_ms)
        if touch > 0:
            self._card.running = self._asks_undo = False
            if self._lifting.running:
                self._lifting.running = False
                return self._ok(False)
        return touch >= 0

    @override
    def press(self, button: int) -> bool:
        asked, carded, draft = self._asks_undo, self._card.running, self._draft
        self._card.running = self._asks_undo = self._lifting.running = False
        if button == OK:
            self._idle_ok = not (draft.actions() or self._cursor)
            if self._magnet.may_touch(self.pressed_ms) and not asked:  # It may lay the last tile.
                self._lifting.start(_LIFT_MS)
                return True
        self._magnet.forget()
        if button == PEEK and not self._stepping:
            self._peeking = True
            return self._choosing() or len(self.game.winners()) > 0
        if button == BACK:
            return asked or self.drop_hint() or self._back()
        if button == OK:
            return self.take_back() if asked else self._ok(carded)
        if not self._choosing():
            return False
        if draft.snake >= 0 and button != PEEK:
            return draft.point(button - UP)
        return self._step(button in (UP, LEFT))

    def _step(self, backward: bool) -> bool:
        from ludolux_firmware.games.delhi import pad  # Most games on a table spare its heap.

        if self._draft.snake >= 0:
            return pad.try_next_tile(self.game, self._draft)
        self._draft.offer = 0
        self._cursor = pad.step(self.game, self._cursor, backward)
        return True

    @override
    def take_back(self) -> bool:
        self._draft.clear()
        return super().take_back()

    def _back(self) -> bool:
        draft = self._draft
        if self.level or not (draft.state() or self._cursor):
            self._asks_undo = not self.game.due  # One BACK too many must not undo a turn.
            return self._asks_undo
        if draft.tiles:
            draft.lift()
        elif draft.state():
            draft.clear()
        else:
            self._cursor, self._stepping = 0, False
        return True

    def _ok(self, carded: bool) -> bool:
        game, draft = self.game, self._draft
        if game.winners():
            return self.play_again()
        if draft.trying:
            draft.trying = False
        elif game.due or (draft.actions() and not self.level):
            self.commit(draft.actions())
        elif not self.level and game.actions() == [REDRAW]:
            draft.load([REDRAW])
        elif draft.snake >= 0:
            return False
        elif self._cursor >= SWAP:
            return draft.choose(self._cursor - SWAP)
        elif self._cursor:
            draft.snake = self._cursor - SNAKE
        elif not carded:
            self._card.start(2 * _CARD_MS)
        return True

    @override
    def hold(self, button: int) -> bool:
        if not self._choosing() or (button == OK and not self._idle_ok):
            return False
        self._card.running = self._asks_undo = False
        if button == OK:
            self._stepping = True
            return self._step(False)
        self._draft.load([REDRAW] if button == BACK else [])
        return button == BACK or super().hold(button)

    @override
    def paint(self, canvas: bytearray) -> None:
        state = self.state()
        self._picture.paint(canvas, state)
        self._cards.paint(canvas, state)

    @override
    def prompt(self) -> str:
        hinted = self._plan and not self.level and self._plan == self._draft.actions()
        return self.state().prompt(prompts.HINT + " " if hinted else "")

    def state(self) -> State:
        draft, cursor = self._draft, self._cursor
        state = State(self.game, self._people)
        state.word = self._word()
        state.snake = cursor - SNAKE if draft.snake < 0 and SNAKE <= cursor < SWAP else draft.snake
        if draft.snake >= 0:
            state.tiles = draft.tiles
            if not self.level:
                state.ways, state.head = draft.ways(), draft.tile_for(HEAD) > 0
        elif state.snake < 0 and max(draft.offer, cursor) >= SWAP:
            state.swapping = draft.offer > 0
            state.joker = (draft.offer if draft.offer >= SWAP else cursor) - SWAP
        state.redrawing = draft.offer == REDRAW
        for cell in self._magnet.resting:
            state.resting = cell
        state.peeking = self._peeking and self.context.scanner.closed[PEEK] == 1
        state.scoring, state.open_hand = self._card.running, self._open_hand
        return state

    def _word(self) -> str:
        game, draft = self.game, self._draft
        if self._asks_undo:
            return prompts.UNDO
        if game.due or game.winners():
            return prompts.DEAL if game.due else prompts.OVER
        if self.level:
            return prompts.COMPUTER if self._plan else prompts.THINKING
        if draft.offer:
            return prompts.REDRAW if draft.offer == REDRAW else prompts.SWAP
        if draft.snake >= 0:
            return prompts.LAYING
        if self._cursor:
            return prompts.JOKER if self._cursor >= SWAP else prompts.SNAKE
        return prompts.CHOOSE if self.thought is None else prompts.THINKING
