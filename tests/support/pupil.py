"""Someone who does what each step of a lesson asks, with the build's own buttons or pieces."""

from ludolux_engine.games.senet.track import cell_of
from ludolux_engine.lines import next_lines, play_line
from ludolux_firmware.config.build import MENU, OK, PEEK
from ludolux_firmware.lessons import lesson_for
from support.delhi_hand import MagnetHand, PadHand
from support.four_buttons import ButtonHand

_HANDS = {"buttons": ButtonHand, "pad": PadHand, "reed": MagnetHand}


def open_lesson(rig, game):
    rig.tap(MENU)
    while not rig.prompt().startswith("menu lesson"):
        rig.tap(MENU)
    while rig.prompt().split()[2] != game:
        rig.tap(PEEK)
    rig.tap(OK)


def phase(rig):
    """The step's number and its phase, or nothing once the lesson is over."""
    words = rig.prompt().split()
    return (int(words[2]), words[3]) if words[0] == "lesson" else None


def wait_out(rig):
    before = phase(rig)
    while phase(rig) == before:
        rig.wait(300)


class Pupil:
    """It has what the hands ask of a rig, but the game is the lesson's."""

    def __init__(self, rig, game):
        self._rig, self._name = rig, game

    def __getattr__(self, name):
        return getattr(self._rig, name)

    @property
    def game(self):
        return self._rig.app.session.screen.play.game

    def prompt(self):
        return self._rig.prompt().split(" ", 4)[-1]

    def try_step(self, wanted=None):
        """From the moment that its words have passed."""
        task = lesson_for(self._name).tasks[phase(self._rig)[0] - 1]
        if self._name == "senet" and self.board.input == "reed":
            for square in range(1, 31):
                self._switch(square, self.game.squares[square] > 0)
        if self.game.chance_due():
            return self.tap(OK)
        lines = next_lines(self.game, task.lines[-1] if self.game.mid_line else "")
        line = next(line for line in lines if line.startswith(wanted or task.goal))
        return self._move(line.split()[2]) if self._name == "senet" else self._lay(line)

    def _switch(self, square, closed):
        cell = self.board.geometry.first_track_cell + cell_of(square)
        if closed != (cell in self.machine.closed):
            self.switch(cell, closed, 500)

    def _move(self, move):
        if move != "pass":
            start = int(move.split("-")[0])
            landing = self.game.landing(start)
            if self.board.input == "reed":
                swaps = self.game.squares[landing] > 0
                self._switch(start, False)
                for closed in (False, True) if landing < 31 else ():
                    self._switch(landing, closed)
                self._switch(start, swaps)
            while self.board.input != "reed" and self.prompt() != f"chosen {start}":
                self.tap(PEEK)
        self.tap(OK)
        self.wait(600)

    def _lay(self, line):
        actions = play_line(self.game.view(self.game.seat), line)
        _HANDS[self.board.input](self).enter(actions)
        self.tap(OK)

    def take_lesson(self):
        """Read every word, and watch every result."""
        while now := phase(self._rig):
            if now[1] == "trying":
                self.try_step()
                assert phase(self._rig) == (now[0], "done"), self._rig.prompt()
            wait_out(self._rig)
