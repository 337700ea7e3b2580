"""Hands that play Senet on reed switches: a neat one and a clumsy one. Runs on MicroPython too."""

from ludolux_engine import luck
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import OK


class Hand:
    def __init__(self, rig):
        self.rig = rig

    def key(self, square):
        return cell_of(square) + self.rig.board.geometry.first_track_cell

    def switch(self, square, closed, then_ms):
        self.rig.switch(self.key(square), closed, then_ms)

    def lift(self, *squares):
        for square in squares:
            self.switch(square, False, 500)

    def put(self, *squares):
        for square in squares:
            if square != OFF:
                self.switch(square, True, 200)

    def filled(self, square):
        return self.key(square) in self.rig.machine.closed

    def set_up(self):
        """Stand the pieces as the game has them."""
        for square in range(1, OFF):
            self.rig.machine.set_switch(self.key(square), self.rig.game.squares[square] > 0)
        self.rig.wait(200)

    def move(self, square):
        landing = self.rig.game.landing(square)
        self.switch(square, False, 700 if landing == OFF else 300)
        if self.rig.game.squares[landing]:
            self.lift(landing)
            self.put(square)
        self.put(landing)

    def play(self, action):
        if action == MOVE:
            self.rig.wait(700)
        else:
            self.move(action - MOVE)
        self.rig.tap(OK)


class ClumsyHand(Hand):
    """Bounces, slides, dithers, and plays wrong moves, but ends with what it meant."""

    def __init__(self, rig, seed):
        super().__init__(rig)
        self._seed, self._drawn = seed, 0

    def below(self, limit):
        self._drawn += 1
        return luck.number(self._seed, self._drawn) % limit

    def pick(self, choices):
        return choices[self.below(len(choices))]

    def switch(self, square, closed, then_ms):
        for _ in range(self.below(3) if self.below(3) == 0 else 0):
            for level in (closed, not closed):
                self.rig.machine.set_switch(self.key(square), level)
                self.rig.run(1 + self.below(4), 2000)
        super().switch(square, closed, then_ms)

    def _slide(self, start, end):
        """Push a piece along the track. It closes the next switch before it opens the last."""
        at = start
        for square in range(start + 1, end + 1):
            if not self.filled(square):
                self.switch(square, True, self.below(300))
                self.switch(at, False, self.below(300))
                at = square
        self.rig.wait(self.below(200))

    def _swap(self, square, target):
        style = self.below(4)
        if style == 0:  # So close that the target's switch never opens.
            self.lift(square)
            self.put(square)
            return
        if style == 1:
            self.rig.machine.set_switch(self.key(target), False)
        self.lift(*((square, target) if style < 3 else (target, square)))
        self.put(*self.pick(((square, target), (target, square))))

    def move(self, square):
        game = self.rig.game
        target, landing = game.target(square), game.landing(square)
        if game.squares[landing]:
            self._swap(square, landing)
        elif target == WATER and self.below(2):
            self.lift(square)
            self.put(WATER)
            self.lift(WATER)
            self.put(landing)
        elif landing == target != OFF and self.below(3) == 0:
            self._slide(square, target)
        else:
            self.lift(square)
            self.put(landing)

    def _second_thoughts(self, square):
        landing = self.rig.game.landing(square)
        self.move(square)
        if self.rig.game.squares[landing]:
            self._swap(square, landing)
        else:
            if landing != OFF:
                self.lift(landing)
            self.put(square)

    def _wrong_move(self):
        """Move anyone's piece to where no move could put it, press OK, and put it back."""
        game = self.rig.game
        landings = [game.landing(action - MOVE) for action in game.actions() if action > MOVE]
        start = self.pick([at for at in range(1, OFF) if game.squares[at]])
        end = self.pick([at for at in range(1, OFF) if not game.squares[at] and at not in landings])
        self.lift(start)
        self.put(end)
        if self.below(2):
            self.rig.tap(OK)
        self.lift(end)
        self.put(start)

    def _drop_out(self):
        filled = [square for square in range(1, OFF) if self.filled(square)]
        if filled:
            square = self.pick(filled)
            self.switch(square, False, self.below(70))
            self.switch(square, True, 0)

    def play(self, action):
        moves = [other - MOVE for other in self.rig.game.actions() if other > MOVE]
        if moves and self.below(5) == 0:
            self._second_thoughts(self.pick(moves))
        if self.below(8) == 0:
            self._wrong_move()
        if moves:
            self.move(action - MOVE)
        if self.below(8) == 0:
            self._drop_out()
        self.rig.tap(OK)
        self.rig.wait(200)


def play_game(hand, seed, after_move=None):
    """Play random moves to the end. Return the lines that were meant."""
    rig, meant = hand.rig, []
    hand.set_up()
    if not rig.game.throw:
        rig.tap(OK)
    while not rig.game.winners():
        game = rig.game
        actions = game.actions()
        action = actions[luck.number(seed, len(meant)) % len(actions)]
        meant.append("%s %d %s" % ("AB"[game.seat], game.throw, game.text(action)))
        entries = rig.app.context.journal.entries
        hand.play(action)
        assert rig.app.context.journal.entries == entries + 1, (seed, meant[-3:], rig.prompt())
        if after_move:
            after_move()
    return meant
