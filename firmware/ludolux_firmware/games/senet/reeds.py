"""Senet with real pieces. The board shows the move that it understood, and OK makes it final."""

from array import array

from ludolux_engine.compat import const
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import HAPPINESS, MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import BACK, OK, PEEK
from ludolux_firmware.drivers.hardware import Timer
from ludolux_firmware.games.senet.evidence import Evidence, bit, squares_in
from ludolux_firmware.games.senet.scene import STUCK, WRONG
from ludolux_firmware.games.senet.turn import Turn
from ludolux_firmware.light import inks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App

# Light answers a switch at once, but a change that is briefer than this is no evidence.
_BELIEVE_MS = const(150)
_PATIENCE_MS = const(700)  # How long OK waits for the switches to be still.
_SWEPT = const(4)  # With this many pieces off their squares, nobody is making a move.


class Controls(Turn):
    has_pieces = True

    def __init__(self, app: "App", game: Senet) -> None:
        super().__init__(app, game)
        self._clock = clock = app.hardware.clock
        self._evidence = Evidence(game)
        self._opened_ms = array("I", bytes(4 * OFF))
        self._restless = Timer(clock)  # Runs while a switch has only just changed.
        self._restless_square = 0
        self._ok = Timer(clock)  # Runs while OK waits for that.
        self._ok_spent = True  # A press that has done its work is no hold, however long it lasts.
        self._guiding = False  # No move counts until the pieces stand as the game has them.
        self._mixed = 0  # While guiding: filled squares that hold the wrong side's piece.
        self._suspected: list[int] = []  # The switches that holding OK has named in this turn.
        self._position = -1
        for square in range(1, OFF):
            self._evidence.switch(square, app.switches.closed[self.first_cell + cell_of(square)])

    def follow(self, guide: bool) -> None:
        super().follow(guide)
        movable = [] if self.level else self.movable
        if guide or self.app.journal.entries != self._position:
            self._position = self.app.journal.entries
            self._evidence.expect(movable)
            self._guiding, self._mixed, self._suspected = guide, 0, []
        else:  # Back from the menu, perhaps in the middle of a move.
            self._evidence.allow(movable)
        self._ok.running = False
        self._check_guided()

    def suggest(self, actions: "list[int]") -> None:
        super().suggest(actions)
        if self.level:
            self._evidence.allow([self.suggested])

    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        square, evidence = self.square(cell), self._evidence
        if not square:
            return True  # The table round the board is the place for pieces that are off.
        evidence.switch(square, closed)
        if square in evidence.ignored:
            return True
        self.tumble.running = False
        self._restless.start(_BELIEVE_MS)
        self._restless_square = square
        if not closed:
            self._opened_ms[square] = when_ms
            self._guiding = self._guiding or len(squares_in(evidence.missing())) >= _SWEPT
        elif not 0 <= self._clock.ticks_diff(when_ms, self._opened_ms[square]) < _BELIEVE_MS:
            evidence.replaced(square)
            self._mixed &= ~bit(square)
        self._check_guided()
        return True

    def _check_guided(self) -> None:
        if self._guiding and not self._mixed and self._evidence.at_rest():
            self._guiding = False
            self._evidence.forget()

    def press(self, button: int) -> bool:
        if button == OK and not self.game.winners():
            self._ok.start(_PATIENCE_MS)
            self._ok_spent = False
            return True
        if button == BACK:
            return self._back()
        return super().press(button) or (button == PEEK and self.game.throw > 0 and not self.level)

    def tick(self, now_ms: int) -> bool:
        self._restless.fired(now_ms)
        # Once a switch has been named, OK waits to be let go: it may be a hold, for the next.
        waiting = not self._ok.running or (self._suspected and self.app.switches.closed[OK])
        if not waiting and (not self._restless.running or self._ok.fired(now_ms)):
            self._ok.running = False
            self._ok_spent = not self._restless.running and self._confirm()
            if not self._ok_spent:
                self.app.nudge()
            return True
        return super().tick(now_ms)

    def _confirm(self) -> bool:
        evidence = self._evidence
        if self._guiding:  # If the right squares are filled, take the player's word for the sides.
            self._mixed = 0 if evidence.at_rest() else self._mixed
            self._check_guided()
            return not self._guiding
        square = evidence.move()
        if square:
            return self.commit([MOVE + square])
        return evidence.at_rest() and super().press(OK)

    def _back(self) -> bool:
        """Guide back the move under way. If there is none, take back the last one."""
        evidence, game = self._evidence, self.game
        square = evidence.move() if evidence.lifted else 0
        if not (self._guiding or game.winners()) and (square or not evidence.at_rest()):
            swapped = square and game.target(square) in evidence.lifted
            self._mixed = bit(square) | bit(game.target(square)) if swapped else 0
            self._guiding = True
            self._check_guided()
            return True
        before, mixed = bytes(game.squares), self._mixed
        if not self.take_back():
            return False
        for at in squares_in(evidence.position & evidence.filled):
            if (before[at] != game.squares[at] or mixed & bit(at)) and at not in evidence.ignored:
                self._mixed |= bit(at)
        self._guiding = self._guiding or self._mixed != 0
        return True

    def hold(self, button: int) -> bool:
        """Holding OK names a stuck switch and does without it. Holding again names another."""
        if button != OK or self._ok_spent or self.game.winners():
            return super().hold(button)
        self._ok.running = False
        ignored, named = self._evidence.ignored, self._suspected
        stuck = [self._restless_square] if self._restless.running else self._next_suspects()
        if not stuck:
            self._evidence.ignore(ignored)
            return False
        self._suspected = [at for at in named if at not in stuck] + stuck if len(stuck) == 1 else []
        self._evidence.ignore([at for at in self._evidence.ignored if at not in stuck] + stuck)
        for square in stuck:
            self.app.name_stuck(self.first_cell + cell_of(square))
        self._check_guided()
        return True

    def _next_suspects(self) -> "list[int]":
        evidence, named = self._evidence, self._suspected
        evidence.ignore([square for square in evidence.ignored if square not in named[-1:]])
        if evidence.at_rest() and not named:
            return []
        suspects = evidence.suspects()
        if suspects:
            return ([square for square in suspects if square not in named] or suspects)[:1]
        both = squares_in(evidence.missing() | evidence.extra())
        return both if self._guiding and len(both) == 2 and not evidence.ignored else []

    def compose(self) -> str:
        state = super().compose() if self.game.winners() else self._compose_pieces()
        for square in self._evidence.ignored:
            self.scene.marks[square] = self.scene.marks[square] or STUCK
        return state

    def _compose_pieces(self) -> str:
        evidence, scene = self._evidence, self.scene
        missing, extra = squares_in(evidence.missing() | self._mixed), squares_in(evidence.extra())
        if self._guiding:
            return self._guide(
                "setup" if self.app.journal.entries == 1 else "restore", missing, extra
            )
        square = evidence.move()
        if square:
            scene.show_made(square)
            return "confirm %d" % square
        if not missing and not extra:
            return self._compose_at_rest()
        square = self._in_hand(missing)
        if not square:
            return self._guide("wrong", missing, extra)
        scene.show_choice(square)
        if square not in self.movable:
            self._guide("", missing, extra)
            return "blocked %d" % square
        if square == HAPPINESS and extra == [WATER] and self.game.target(square) == WATER:
            return "water %d" % square
        if extra:
            self._guide("", [], extra)
            return "astray %d %d" % (square, extra[0])
        return "lifted %d" % square

    def _in_hand(self, missing: "list[int]") -> int:
        """The square of the one move that these empty squares can be part of, or 0."""
        game = self.game
        if not game.throw or not 0 < len(missing) <= 2:
            return 0
        for square in [self.suggested] if self.level else self.movable:
            target = game.target(square)
            if square and not [at for at in missing if at not in (square, target)]:
                return square
        own = game.squares[missing[0]] == game.seat + 1
        return missing[0] if own and len(missing) == 1 and not self.level else 0

    def _compose_at_rest(self) -> str:
        game, lifted = self.game, self._evidence.lifted[:2]
        state = super().compose()
        if len(lifted) == 2 and game.squares[lifted[0]] != game.squares[lifted[1]]:
            # Two unlike pieces were lifted and it is no legal swap: show whose square is whose.
            for square in lifted:
                self.scene.marks[square] = inks.SEAT + game.squares[square] - 1 | inks.BLINK
        if state == "choose" and self.app.switches.closed[PEEK]:
            for square in self.movable:
                self.scene.show_choice(square)
        return state

    def _guide(self, word: str, missing: "list[int]", extra: "list[int]") -> str:
        for square in missing:
            self.scene.marks[square] = inks.SEAT + self.game.squares[square] - 1 | inks.BLINK
        for square in extra:
            self.scene.marks[square] = WRONG
        lists = [
            ",".join([str(square) for square in squares]) or "-" for squares in (missing, extra)
        ]
        return "%s %s %s" % (word, lists[0], lists[1])
