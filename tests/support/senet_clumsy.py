"""Clumsy hands that play Senet, but end each turn with what they meant. Runs on MicroPython too."""

from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, PEEK, RIGHT
from support.fingers import Fingers
from support.senet_hand import Hand

_SLOWEST_LOOK_MS = 75  # Of a DRV5032.


class _Clumsy(Fingers, Hand):
    def play(self, action):
        """Return how many journal entries the turn should have made."""
        self.pause(300, 900)
        self.fiddle()
        moves = [other - MOVE for other in self.rig.game.actions() if other > MOVE]
        if MOVE in self.rig.game.actions():
            self.pause(600, 900)
        if moves and self.one_in(400):  # Ask for a hint, and dismiss it.
            self.hold(MENU)
            self.tap(BACK)
        entries = self.turn(action - MOVE, moves)
        self.go()
        return entries

    def confirm(self):
        """Press OK, perhaps twice."""
        began = self.now
        self.now = self.press(OK)
        if self.one_in(6) and self.now - began < 250:
            self.pause(95, 130)
            self.now = self.press(OK)


class PiecesHand(_Clumsy):
    """With real pieces. It does only what switches can tell apart: see docs/reference/board.md."""

    _alone = 0  # How many pieces may seem to have been lifted and put back in this turn.
    _left = 0  # When the piece left its square, if it slid.

    def _lift(self, square, least=150, most=500):
        self.change(self.key(square), False)
        self.pause(least, most)

    def _put(self, square, least=150, most=500):
        if square != OFF:
            self.change(self.key(square), True)
        self.pause(least, most)

    def _exchange(self, one, other):
        """The time is left at the last landing, as it is by every kind of move."""
        first, second = self.pick(((one, other), (other, one)))
        self._lift(first, *self.pick(((0, 30), (300, 600))))
        self._lift(second, 300, 500)
        first, second = self.pick(((one, other), (other, one)))
        self._put(first, *self.pick(((0, 30), (200, 500))))
        self._put(second, 0, 0)

    def _slide(self, start, end):
        """Push a piece along the track. It may close the next switch before it opens the last."""
        at = start
        step = 1 if end > start else -1
        for square in range(start + step, end + step, step):
            if not self.rig.game.squares[square]:
                self.pause(20, 300)
                self.change(self.key(at), False, self.now + self.between(-5, 15))
                self._left = self.now + 15 if at == start else self._left
                self.pause(0, self.pick((0, 60)))
                self._put(square, 0, 0)
                at = square
        self.now += 15

    def _send(self, one, middle, end, close=False):
        """Move a piece from `one` to `middle`, and the piece there to `end`, in any order."""
        if close:  # The middle switch never opens, so the lights ask for that piece again.
            self._lift(one, 480, 1200)
            self._put(end, 500, 1500)
            self._lift(middle)
            self._put(middle, 0, 0)
            return
        order = self.below(5)
        if order == 0:
            self._lift(middle)
            self._put(end)
            self._lift(one)
            self._put(middle, 0, 0)
        elif order == 1:  # A swap, out of habit, and then on.
            self._exchange(one, middle)
            self.pause(200, 900)
            self._lift(one)
            self._put(end, 0, 0)
        else:
            first, second = self.pick(((one, middle), (middle, one)))
            self._lift(first, *self.pick(((0, 30), (300, 600))))
            self._lift(second, 100, 500)
            first, second = self.pick(((middle, end), (end, middle)))
            self._put(first, *self.pick(((0, 30), (200, 500))))
            if second == end != WATER < middle and self.one_in(2):
                self._put(WATER)
                self._lift(WATER)
            self._put(second, 0, 0)

    def _move(self, square, close=False):
        game = self.rig.game
        target, landing, hit = game.target(square), game.landing(square), game.hit_goes_to(square)
        if hit not in (0, square):
            self._send(square, landing, hit, close)
        elif hit and not close:
            self._exchange(square, landing)
        elif landing == target != OFF and not hit and self.one_in(3):
            self._slide(square, target)
        else:
            self._lift(square, 480 if close else 150, 1200)
            if target == WATER != landing and self.one_in(2):
                self._put(WATER)
                self._lift(WATER)
            self._put(square if close else landing, 0, 0)

    def _second_thoughts(self, square):
        landing, hit = self.rig.game.landing(square), self.rig.game.hit_goes_to(square)
        self._move(square)
        self.pause(200, 900)
        if hit not in (0, square):
            self._send(hit, landing, square)
        elif hit:
            self._exchange(square, landing)
        else:
            if landing != OFF:
                self._lift(landing)
            self._put(square, 0, 0)
            self._alone += 1
        self.pause(150, 600)

    def _refused(self):
        """Perhaps press OK for what is no move, and see it refused."""
        self.pause(0, 400)
        if self.one_in(2):
            self.now = self.press(OK)
            self.pause(650, 900)
        self.pause(150, 400)

    def _wrong_move(self, moves, pieces):
        game = self.rig.game
        landings = [game.landing(square) for square in moves]
        start = self.pick(pieces)
        end = self.pick([at for at in range(1, OFF) if not game.squares[at] and at not in landings])
        self._lift(start)
        self._put(end, 0, 0)
        self._refused()
        self._lift(end)
        self._put(start)
        self._alone += 1

    def _wrong_swap(self, moves, pieces):
        game = self.rig.game
        one = self.pick([at for at in pieces if game.squares[at] == game.seat + 1])
        other = self.pick([at for at in pieces if game.squares[at] != game.seat + 1])
        if one not in moves or game.landing(one) != other or game.hit_goes_to(one) != one:
            self._exchange(one, other)
            self._refused()
            self._exchange(one, other)
            self.pause(150, 600)

    def turn(self, square, moves):
        game = self.rig.game
        pieces = [at for at in range(1, OFF) if game.squares[at]]
        if moves and self.one_in(8):
            self._second_thoughts(self.pick(moves))
        if self.one_in(14):
            self._wrong_move(moves, pieces)
        if self.one_in(14):
            self._wrong_swap(moves, pieces)
        landing = square and game.landing(square)
        # A swap so close that the target's switch never opens.
        close = game.squares[landing] and not self._alone and self.one_in(3)
        others = [at for at in pieces if at not in (square, landing)]
        began, self._alone, self._left = self.now, 0, 0
        if square:
            self._move(square, close)
        mishap = self.below(6) if others else -1
        if mishap == 0:
            self._next_hand_is_early(self.pick(others), moves, square)
        elif mishap == 1:
            self._magnet_is_weak(self.pick(others), self.now + 20 if close else began)
        else:
            self.pause(0, 700)
            self.confirm()
        self.pause(550, 700)
        return 1

    def _next_hand_is_early(self, other, moves, square):
        """OK comes just before or after the piece lands, and another piece is lifted about then."""
        self.now = max(self._left + 20, self.now + self.between(-80 if square else 0, 100))
        lifted = self.now + self.between(20 if other in moves else -100, 150)
        self.now = self.press(OK)
        self.flicker(self.key(other), False, max(0, lifted), self.between(800, 1500))
        self._alone = 1

    def _magnet_is_weak(self, other, earliest):
        """It lets go during the move, after it, or as OK is pressed."""
        self.pause(100, 900)
        when = self.between(earliest, self.now + 50)
        self.flicker(self.key(other), False, when, self.between(10, 420))
        self.confirm()
        self._alone = 1


class SampledHand(PiecesHand):
    """What it does to a square is seen only when that square's Hall switch next looks."""

    def go(self):
        start_ms, seen = self.rig.clock.now_us() // 1000, {}
        for when, key, closed in sorted(self.plan):
            wait = (29 * key - start_ms - when) % _SLOWEST_LOOK_MS if key < OK else 0
            seen[when + wait, key] = closed
        self.plan = [(when, key, closed) for (when, key), closed in seen.items()]
        super().go()


class LightsHand(_Clumsy):
    """With push buttons on the squares, the pad, or the four buttons alone."""

    def _choose(self, square):
        """The keys that are still to be pressed, to choose a piece."""
        kind = self.rig.board.input
        steps = {"pad": self.pick(((RIGHT, DOWN), (LEFT,)))}.get(kind, (PEEK,))
        for _ in range(8):
            if self.prompt() == "chosen %d" % square:
                return []
            if kind == "keys":
                return [self.key(square)]
            self.tap(self.pick(steps))
        raise AssertionError("stepping never reached square %d" % square)

    def turn(self, square, moves):
        if not square:
            if moves and self.one_in(3):  # Think of rebirth, and then wait after all.
                self.tap(*self._choose(WATER) + [BACK])
            self.confirm()
            return 1
        if (
            self.one_in(10) and MOVE not in self.rig.game.actions()
        ):  # Let go of a piece. OK then chooses one, and must not move it.
            self.tap(*self._choose(self.pick(moves)) + [BACK, OK])
        entries = 1
        if self.one_in(30) and self.rig.game.landing(square) != OFF:
            self.tap(*self._choose(square) + [OK, BACK])  # BACK may come and go during the write.
            self.pause(900, 1000)
            entries = 3
        keys, target = self._choose(square), self.rig.game.target(square)
        if keys and target != OFF and square != WATER and self.one_in(2):
            self.tap(*keys + [self.key(target)])
        elif keys and self.one_in(2):
            self.tap(*keys + [OK])
        else:
            self.tap(*keys)
            self.confirm()
        return entries


def clumsy_hand(rig, seed):
    if rig.board.sensor == "hall" and rig.board.registers:
        return SampledHand(rig, seed)
    return (PiecesHand if rig.board.input == "reed" else LightsHand)(rig, seed)
