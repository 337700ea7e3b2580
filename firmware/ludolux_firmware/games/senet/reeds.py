"""Senet with real pieces. The board shows the move that it understood, and OK makes it final.

The pieces, in `_pieces`:

    from      on                                                        to
    PLAYING   BACK during a move, a move taken back or sent by the      GUIDED
              laptop, a new game, or four pieces off their squares
    GUIDED    every piece in its place, and no square `_mixed`          PLAYING
    GUIDED    OK with the right squares filled, whatever the sides      PLAYING

The latest press of OK, in `_ok`:

    from      on                                                        to
    any       a press                                                   WAITING
    WAITING   the pieces making sense, so that it does its work         SPENT
    WAITING   being a second tap on a SPENT one, with no work to do     SPENT
    WAITING   a refusal, BACK, the menu, a new position or a hold       UNUSED
    UNUSED    a hold, which names a stuck switch                        UNUSED
"""

from array import array

from ludolux_engine.compat import const, override
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import BACK, OK, PEEK
from ludolux_firmware.games.senet.evidence import Evidence, bit, squares_in
from ludolux_firmware.games.senet.state import State
from ludolux_firmware.games.senet.turn import Turn
from ludolux_firmware.play import prompts
from ludolux_firmware.play.context import Context

_BELIEVE_MS = const(150)  # A piece that was off its square for less has not been changed.
_PATIENCE_MS = const(500)  # How long OK waits for a piece to land, or a drop-out to end.
_RECENT_MS = const(600)  # A lift this soon before OK may be a drop-out, or the next turn's.
_DOUBLED_MS = const(400)
_SWEPT = const(4)  # With this many pieces off their squares, nobody is making a move.

_PLAYING = const(0)
_GUIDED = const(1)  # No move counts until the pieces stand as the game has them.

_SPENT = const(0)  # A press that has done its work is no hold, however long it lasts.
_WAITING = const(1)  # For the pieces to make sense.
_UNUSED = const(2)


class RealPieces(Turn):
    has_pieces = True

    def __init__(self, context: Context, game: Senet, evidence: "Evidence | None" = None) -> None:
        super().__init__(context, game)
        self._diff = context.clock.ticks_diff
        self._evidence = evidence or Evidence(game)
        self._evidence.lag_ms = context.scanner.lag_ms
        self._opened_ms = array("I", bytes(4 * OFF))
        self._ok_ms = -1  # When OK was last pressed.
        self._ok, self._pieces = _SPENT, _PLAYING
        self._mixed = 0  # While guided: filled squares that hold the wrong side's piece.
        self._suspected: list[int] = []  # The switches that holding OK has named in this turn.
        self._entries = -1  # The journal's length, at the position that the evidence starts from.
        for square in range(1, OFF):
            self._evidence.switch(square, context.scanner.closed[self.first_cell + cell_of(square)])

    @override
    def follow(self, guide: bool) -> None:
        super().follow(guide)
        movable = [] if self.level else self.movable
        if guide or self.context.store.entries != self._entries:
            self._entries = self.context.store.entries
            self._evidence.expect(movable)
            self._pieces, self._mixed, self._suspected = _GUIDED if guide else _PLAYING, 0, []
        else:  # Back from the menu, perhaps in the middle of a move.
            self._evidence.allow(movable)
        self._ok = _SPENT if self._ok == _SPENT else _UNUSED
        self._check_guided()

    @override
    def suggest(self, actions: "list[int]") -> None:
        super().suggest(actions)
        if self.level:
            self._evidence.allow([self.suggested])

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        square, evidence = self.square(cell), self._evidence
        if not square:
            return True  # The table round the board is the place for pieces that are off.
        evidence.switch(square, closed)
        if square in evidence.ignored:
            return True
        if 0 not in self.movable:
            self.tumble.running = False
        if closed:
            empty_ms = self._diff(when_ms, self._opened_ms[square]) & 0x3FFFFFFF
            lifted = evidence.missing()
            for other in squares_in(lifted):  # A slow switch may tell of this landing after a lift.
                if 0 <= self._diff(when_ms, self._opened_ms[other]) < evidence.lag_ms:
                    lifted ^= bit(other)
            evidence.refilled(square, empty_ms, lifted)
            if empty_ms >= _BELIEVE_MS:
                self._mixed &= ~bit(square)
        else:
            self._opened_ms[square] = when_ms
            if self._pieces == _PLAYING and len(squares_in(evidence.missing())) >= _SWEPT:
                self._pieces = _GUIDED
        self._check_guided()
        self._answer_ok(False)
        return True

    def _check_guided(self) -> None:
        if self._pieces == _GUIDED and not self._mixed and self._evidence.at_rest():
            self._pieces = _PLAYING
            self._evidence.forget()

    @override
    def press(self, button: int) -> bool:
        if button == OK and not self.game.winners():
            since_ms = self._diff(self.pressed_ms, self._ok_ms)
            doubled = self._ok == _SPENT and self._ok_ms >= 0 and 0 <= since_ms < _DOUBLED_MS
            self._ok_ms, self._ok = self.pressed_ms, _WAITING
            self._answer_ok(False)
            if doubled and self._ok == _WAITING:  # It must not wait for the next player's move.
                self._ok = _SPENT
                return False
            return True
        if button == BACK:
            return self.drop_hint() or self._back()
        return super().press(button) or (button == PEEK and self.game.throw > 0 and not self.level)

    @override
    def tick(self, now_ms: int) -> bool:
        if self._ok == _WAITING and (
            self._suspected or self._diff(now_ms, self._ok_ms) >= _PATIENCE_MS
        ):
            return self._answer_ok(True)
        return super().tick(now_ms)

    def _answer_ok(self, overdue: bool) -> bool:
        """Act on an OK as soon as the pieces make sense, and at the latest when it is overdue."""
        # Once a switch has been named, OK waits to be let go: it may be a hold, for the next.
        if self._ok != _WAITING or (self._suspected and self.context.scanner.closed[OK]):
            return False
        evidence = self._evidence
        recent = [
            square
            for square in squares_in(0 if self._pieces == _GUIDED else evidence.missing())
            if self._diff(self._ok_ms, self._opened_ms[square]) < _RECENT_MS
        ]
        # Bearing off looks like a drop-out, until it has lasted.
        if not (
            overdue or evidence.at_rest() or (evidence.move() and (evidence.extra() or not recent))
        ):
            return False
        # It may be a whole move but for one piece, which is in the next player's hand.
        excused, lag_ms = [0], self.context.scanner.lag_ms
        for square in recent:
            if evidence.exchanged or self._diff(self._opened_ms[square], self._ok_ms) > -lag_ms:
                excused.insert(0, square)
            elif evidence.extra() or square not in self.movable:
                excused.append(square)
        self._ok = _UNUSED
        for square in excused:
            evidence.filled ^= bit(square)
            if self._ok == _UNUSED and self._confirm():
                self._ok = _SPENT
            evidence.filled ^= bit(square)
        if self._ok == _UNUSED:
            self.context.nudge(OK)
        return True

    def _confirm(self) -> bool:
        evidence = self._evidence
        if (
            self._pieces == _GUIDED
        ):  # If the right squares are filled, take the player's word for the sides.
            self._mixed = 0 if evidence.at_rest() else self._mixed
            self._check_guided()
            return self._pieces == _PLAYING
        square = evidence.move()
        if square:
            return self.commit([MOVE + square])
        return evidence.at_rest() and not evidence.swapped() and super().press(OK)

    def _back(self) -> bool:
        """Guide back the move under way. If there is none, take back the last one."""
        evidence = self._evidence
        handled, self._ok = evidence.handled(), _SPENT if self._ok == _SPENT else _UNUSED
        under_way = not evidence.at_rest() or evidence.swapped() or (handled and evidence.move())
        if under_way and self._pieces == _PLAYING and not self.game.winners():
            self._mixed, self._pieces = evidence.mixed(), _GUIDED
            self._check_guided()
            return True
        return self.take_back()

    @override
    def take_back(self) -> bool:
        before, mixed = bytes(self.game.squares), self._mixed
        if not super().take_back():
            return False
        self._guide_from(before, mixed)
        return True

    @override
    def enter(self, actions: "list[int]") -> None:
        before, mixed = bytes(self.game.squares), self._mixed
        self.commit(actions)
        self._guide_from(before, mixed)

    def _guide_from(self, before: bytes, mixed: int) -> None:
        """The game has gone from `before` to where it is, and the pieces have yet to follow."""
        evidence, squares = self._evidence, self.game.squares
        for at in squares_in(evidence.position & evidence.filled):
            if (before[at] != squares[at] or mixed & bit(at)) and at not in evidence.ignored:
                self._mixed |= bit(at)
        self._pieces = _GUIDED
        self._check_guided()

    @override
    def hold(self, button: int) -> bool:
        """Holding OK names a stuck switch and does without it. Holding again names another."""
        if button != OK or self._ok == _SPENT or self.game.winners():
            return super().hold(button)
        self._ok = _UNUSED
        evidence, named = self._evidence, self._suspected
        ignored = evidence.ignored
        stuck = self._next_suspects()
        if not stuck:
            evidence.ignore(ignored)
            return False
        self._suspected = [at for at in named if at not in stuck] + stuck if len(stuck) == 1 else []
        evidence.ignore([at for at in evidence.ignored if at not in stuck] + stuck)
        for square in stuck:
            self.context.name_stuck(self.first_cell + cell_of(square))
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
        return both if self._pieces == _GUIDED and len(both) == 2 and not evidence.ignored else []

    @override
    def state(self) -> State:
        evidence, game = self._evidence, self.game
        square = 0 if self._pieces == _GUIDED else evidence.move()
        if game.winners():
            state = super().state()
        elif square:
            state = State(game, prompts.CONFIRM, self.movable)
            state.square = square
        elif self._pieces == _GUIDED or not evidence.at_rest():
            state = self._unsettled()
        else:
            state = super().state()
            if evidence.swapped():
                pair = squares_in(evidence.swapped())
                state.word, state.square = prompts.SWAPPED, 0
                state.empty = pair if game.squares[pair[0]] == game.seat + 1 else pair[::-1]
            state.peeking = state.word == prompts.CHOOSE and self.context.scanner.closed[PEEK] == 1
        state.stuck = evidence.ignored
        return state

    def _unsettled(self) -> State:
        """Some pieces are not where the game has them, and make no whole move."""
        evidence, game = self._evidence, self.game
        empty, extra = squares_in(evidence.missing() | self._mixed), squares_in(evidence.extra())
        state = State(game, prompts.WRONG, self.movable)
        square = 0 if self._pieces == _GUIDED else self._in_hand(empty)
        if extra and square not in empty:  # What has gone astray is the piece that it would hit.
            square = 0
        state.square = square
        if self._pieces == _GUIDED:
            state.word = prompts.SETUP if self.context.store.entries == 1 else prompts.RESTORE
        elif square in self.movable and square:
            if extra == [WATER] and game.target(square) == WATER:
                state.word, extra = prompts.WATER, []
            else:
                state.word = prompts.ASTRAY if extra else prompts.LIFTED
            empty = []
        elif square:
            state.word = prompts.BLOCKED
        state.empty, state.extra = empty, extra
        return state

    def _in_hand(self, missing: "list[int]") -> int:
        """The square of the one move that these empty squares can be part of, or 0."""
        game = self.game
        if not game.throw or not 0 < len(missing) <= 2:
            return 0
        for square in [self.suggested] if self.level else self.movable:
            target = square if square == WATER else game.target(square)
            if square and not [at for at in missing if at not in (square, target)]:
                return square
        own = game.squares[missing[0]] == game.seat + 1
        return missing[0] if own and len(missing) == 1 and not self.level else 0
