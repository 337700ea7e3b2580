"""A turn of Delhi: the buttons, the computer's lay, and which picture is on show."""

from ludolux_engine.compat import const
from ludolux_engine.games import load
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import HEAD, NEIGHBOURS
from ludolux_engine.games.delhi.rules import DONE, REDRAW, SNAKE, SWAP
from ludolux_firmware.config.build import BACK, OK, PEEK, UP
from ludolux_firmware.drivers.hardware import Timer
from ludolux_firmware.games.delhi import cards, picture
from ludolux_firmware.games.delhi.draft import Draft
from ludolux_firmware.games.delhi.magnet import Magnet
from ludolux_firmware.light import inks, panels
from ludolux_firmware.ui.screen import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App

_CARD_MS = const(1800)  # How long the scores lie over the board.
_TILE_MS = const(700)  # The computer's pace.


class Turn(Play):
    game: Delhi

    def __init__(self, app: "App", game: Delhi) -> None:
        super().__init__(app, game)
        clock = app.hardware.clock
        self._draft = Draft(game)
        self._magnet = Magnet(clock, self._draft)
        self._pad = load("ludolux_firmware.games.delhi.pad") if app.board.input == "pad" else None
        self._card = Timer(clock)
        self._pace = Timer(clock)
        self._cursor = 0  # The SNAKE or SWAP action that the pad has stepped to.
        self._asks_undo = self._peeking = False
        self._plan: list[int] = []  # The computer's line...
        self._shown = 0  # ...and how many of its actions are on show.
        self._ways: list[int] = []

    def follow(self, guide: bool) -> None:
        self._draft.clear()
        self._magnet.forget()
        # A magnet or a button that is still down must not show the next player's hand.
        self._magnet.cell, self._peeking = -1, False
        self._cursor, self._asks_undo, self._plan = 0, False, []
        self._card.running = self._pace.running = self.app.referee.people_roll = False
        super().follow(guide)

    def commit(self, actions: "list[int]") -> bool:
        self._draft.clear()
        super().commit(actions)
        if DONE in actions or self._open_hands():
            self._card.start(_CARD_MS)
        return True

    def _open_hands(self) -> bool:
        return self.app.settings.option("delhi") == 1 and not self.level

    def _choosing(self) -> bool:
        return not (self.level or self.game.due or self.game.winners())

    def suggest(self, actions: "list[int]") -> None:
        if self.level:
            self._plan, self._shown = actions, 0
            self._pace.start(_TILE_MS)
        else:
            self._draft.load(actions)

    def tick(self, now_ms: int) -> bool:
        if self._card.fired(now_ms):
            return True
        if self._card.running or not self._pace.fired(now_ms):
            return super().tick(now_ms)
        if self._shown == len(self._plan):
            return self.commit(self._plan)
        self._shown += 1
        self._draft.load(self._plan[: self._shown])
        self._pace.start(_TILE_MS)
        return True

    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        if not self._choosing():
            self._magnet.cell = -1
            return not closed
        self._card.running = self._asks_undo = False
        if self.app.board.input == "keys":
            return not closed or self._draft.touch(cell)
        if not closed:
            return self._magnet.up(cell, when_ms)
        self._magnet.down(cell, when_ms)
        return True

    def press(self, button: int) -> bool:
        asked, carded = self._asks_undo, self._card.running
        self._card.running = self._asks_undo = False
        self._magnet.forget()
        if button == PEEK:
            self._peeking = True
            return self._choosing() or len(self.game.winners()) > 0
        if button == BACK:
            return asked or self._back()
        if button == OK:
            return self.take_back() if asked else self._ok(carded)
        if not self._choosing() or not self._pad:
            return False
        if self._draft.snake >= 0:
            return self._draft.point(button - UP)
        self._draft.offer = 0
        self._cursor = self._pad.step(self.game, self._cursor, button - UP)
        return True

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
            self._cursor = 0
        return True

    def _ok(self, carded: bool) -> bool:
        game, draft = self.game, self._draft
        if game.winners():
            return self.play_again(game.header())
        if game.due or (draft.actions() and not self.level):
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

    def hold(self, button: int) -> bool:
        if button == OK or not self._choosing():
            return False
        self._card.running = self._asks_undo = False
        self._draft.load([REDRAW] if button == BACK else [])
        return button == BACK or super().hold(button)

    def paint(self, canvas: bytearray) -> None:
        game, draft = self.game, self._draft
        picked = draft.snake
        if picked < 0 and SNAKE <= self._cursor < SWAP:
            picked = self._cursor - SNAKE
        picture.paint_board(canvas, game, picked)
        picture.paint_track(canvas, game)
        for seat in range(game.seats):
            if not self.app.settings.level(seat):
                picture.paint_rack(canvas, game, seat)
        if draft.snake >= 0 and not self.level:
            self._ways = draft.ways()
            picture.paint_ways(canvas, game, picked, self._ways, draft.tile_for(HEAD) > 0)
        elif self._choosing() and self._open_hands():
            picture.paint_choices(canvas, game)
        if max(draft.offer, self._cursor) >= SWAP and picked < 0:
            ink = inks.GOLD | inks.DOUBLE if draft.offer else inks.WHITE | inks.BLINK
            panels.mark(
                canvas,
                (draft.offer if draft.offer >= SWAP else self._cursor) - SWAP,
                panels.CORNERS,
                ink,
            )
        if self._magnet.cell >= 0:
            panels.mark(canvas, self._magnet.cell, panels.CORNERS, inks.WHITE)
        self._paint_card(canvas)

    def _paint_card(self, canvas: bytearray) -> None:
        game, draft = self.game, self._draft
        peeking = self._peeking and self.app.switches.closed[PEEK]
        if self._asks_undo:
            cards.question(canvas, "UNDO", inks.GOLD, True)
        elif game.winners():
            if not peeking:  # PEEK lifts the card, to show the finished board.
                cards.scores(canvas, game)
        elif game.due:
            cards.question(canvas, "DEAL", inks.WHITE, True)
        elif peeking and not self.level:
            cards.hand(canvas, game, 12)
        elif draft.offer == REDRAW:
            cards.question(canvas, "REDRAW", inks.SEAT + game.seat, not self.level)
        elif draft.tiles:
            cards.points(canvas, game)
        elif self._card.running:
            cards.scores(canvas, game)
            if self._open_hands():
                cards.hand(canvas, game, 24)

    def prompt(self) -> str:
        game, draft = self.game, self._draft
        if self._asks_undo:
            return "play undo"
        if game.winners() or game.due:
            return "play deal" if game.due else "play over"
        if self.level:
            return "play computer" if self._plan else "play thinking"
        if draft.offer:
            return "play redraw" if draft.offer == REDRAW else "play swap %d" % (draft.offer - SWAP)
        if draft.snake >= 0:
            return self._laying()
        if self._cursor >= SWAP:
            return "play joker %d" % (self._cursor - SWAP)
        if self._cursor:
            return "play snake %d" % game.board.tails[self._cursor - SNAKE]
        return "play choose" if self.thought is None else "play thinking"

    def _laying(self) -> str:
        draft, board = self._draft, self.game.board
        end = board.ends[draft.snake]
        ways = ",".join([str(NEIGHBOURS[4 * end + side]) for side in self._ways])
        tiles = ",".join([self.game.text(action) for action in draft.tiles])
        head = "head" if draft.tile_for(HEAD) else "-"
        fields = (
            board.tails[draft.snake],
            end,
            ways or "-",
            head,
            tiles or "-",
            self.game.points(),
        )
        return "play laying %d %d %s %s %s %d" % fields
