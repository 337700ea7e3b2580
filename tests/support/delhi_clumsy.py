"""Clumsy hands that play Delhi, but end each turn with what they meant. Runs on MicroPython too."""

from ludolux_engine.games.delhi.board import HEAD, NEIGHBOURS
from ludolux_engine.games.delhi.rules import LAY, REDRAW, SNAKE, SWAP
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, RIGHT, UP
from support.delhi_hand import MagnetHand, PadHand, PeekHand, random_line, side_of
from support.fingers import Fingers


class _Clumsy(Fingers):
    def press_button(self, key):
        self.tap(key)
        self.go()

    def hold_button(self, key):
        self.hold(key)
        self.go()

    def _let_go(self):
        while self.prompt() != "choose":
            self.tap(BACK)

    def play(self, actions):
        self.pause(300, 900)
        self.fiddle()
        if self.one_in(300):
            self.hold(MENU)
        elif self.one_in(12):  # Second thoughts, after putting a whole other turn together.
            self._let_go()
            self.enter(random_line(self.rig.game, self.below(9999), 0)[0])
        self._let_go()
        self.finish(actions)

    def finish(self, actions):
        self.enter(actions)
        self.tap(*[OK] * (2 if self.one_in(6) else 1))
        self.go()


class _Peeking(_Clumsy, PeekHand):
    pass


class ClumsyPad(_Clumsy, PadHand):
    def steps(self):
        return self.pick(((RIGHT, DOWN), (LEFT, UP)))


class ClumsyCells(_Clumsy, MagnetHand):
    """With a magnet, or with a push button on each cell."""

    _last_cell = -1  # The turn's last touch, if OK is to come before the magnet has left it.

    def touch(self, cell):
        if self.rig.board.input == "keys":
            self.press_button(cell)
            return
        if self.one_in(8):  # It slides in from the side.
            beside = cell ^ 1
            self.flicker(beside, True, self.now, 300)
            self.now += 300 + self.between(-100, 50)
        began = self.now
        self.change(cell, True)
        self.pause(190, 600)
        if self.one_in(6):  # The switch drops out under it.
            when = self.between(began + 30, self.now - 90)
            self.flicker(cell, False, when, self.between(5, 60))
        if self.one_in(4):  # A distant one flickers.
            distant = (cell + 10 * self.between(3, 7)) % 100
            when = self.between(began, self.now + 80)
            self.flicker(distant, True, when, self.between(5, 120))
        self.change(cell, False)
        if cell == self._last_cell:
            self.pause(-150, -10)
            self.now = self.press(OK) + 500
        self.pause(150, 400)
        self.go()

    def finish(self, actions):
        if actions[0] != REDRAW and self.one_in(15):  # A switch that the turn needs is dead.
            _Peeking(self.rig, self.below(9999)).finish(actions)
        elif self.rig.board.input == "reed" and self.one_in(4) and self._ends_plainly(actions):
            self.enter(actions[:-2] + actions[-1:])
            board, snake = self.rig.game.board, actions[0] - SNAKE
            self._last_cell = NEIGHBOURS[4 * board.ends[snake] + side_of(board, snake, actions[-2])]
            self.touch(self._last_cell)
            self._last_cell = -1
        else:
            super().finish(actions)

    def _ends_plainly(self, actions):
        """Is it a lay whose last tile takes one touch?"""
        return SNAKE <= actions[0] < SWAP and actions[-2] < LAY + HEAD


def clumsy_hand(rig, seed):
    return (ClumsyPad if rig.board.input == "pad" else ClumsyCells)(rig, seed)
