"""The counters are the top row of a strip. Press the first one that you take."""

from ludolux_firmware.config.build import BACK, OK
from ludolux_firmware.light import inks
from ludolux_firmware.ui.screen import Play

SEATS = (2,)
OPTION = ()
KEPT_KEYS = ()


def fits(board):
    return board.input == "keys" and not board.panels


class Controls(Play):
    def cell(self, cell, closed, when_ms):
        taken = self.game.counters - cell
        return not closed or (
            not self.level and taken in self.game.actions() and self.commit([taken])
        )

    def press(self, button):
        if button == OK and self.game.winners():
            return self.play_again(self.game.header())
        return button == BACK and self.take_back()

    def suggest(self, actions):
        if self.level:
            self.commit(actions)

    def paint(self, canvas):
        for cell in range(self.game.counters):
            canvas[cell] = inks.SEAT + self.game.seat

    def prompt(self):
        return "play over" if self.game.winners() else "play choose"


controls = Controls
