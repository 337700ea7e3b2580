"""A turn of Senet, whatever the input: the throw, the pass, the hint and the end."""

from ludolux_engine.compat import const
from ludolux_engine.games import load
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, THROWS
from ludolux_engine.games.senet.track import square_of
from ludolux_firmware.config.build import BACK, OK, PEEK
from ludolux_firmware.drivers.hardware import Timer
from ludolux_firmware.games.senet.scene import Scene
from ludolux_firmware.light import inks
from ludolux_firmware.ui.screen import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App

_TUMBLE_MS = const(400)  # So that the same throw twice running is seen to be a new one.


class Turn(Play):
    game: Senet

    def __init__(self, app: "App", game: Senet) -> None:
        super().__init__(app, game)
        self.scene = Scene(game)
        self._picture = load(
            "ludolux_firmware.games.senet." + ("table" if app.board.panels else "strip")
        )
        self.first_cell: int = self._picture.FIRST_CELL
        self.tumble = Timer(app.hardware.clock)
        self.movable: list[int] = []  # The squares of the pieces that may move. [0] is a pass.
        self.suggested = 0  # The square of the computer's move, or of a hint.
        self._counted = 0  # The real sticks' throw, as entered so far.
        self._state = ""

    def square(self, cell: int) -> int:
        """The square on a cell, or 0 for a cell of the table that is off the board."""
        cell -= self.first_cell
        return square_of(cell) if 0 <= cell < 30 else 0

    def follow(self, guide: bool) -> None:
        super().follow(guide)
        game = self.game
        self.app.referee.people_roll = self._real_sticks = self.app.settings.option("senet") == 1
        self.movable = [action - MOVE for action in game.actions()] if game.throw else []
        self.suggested = self._counted = 0
        self.tumble.running = False
        if self.movable == [0]:
            self.thought = None

    def commit(self, actions: "list[int]") -> bool:
        super().commit(actions)
        if not self._real_sticks:
            self.tumble.start(_TUMBLE_MS)
        return True

    def suggest(self, actions: "list[int]") -> None:
        self.suggested = actions[0] - MOVE

    def tick(self, now_ms: int) -> bool:
        return self.tumble.fired(now_ms) or super().tick(now_ms)

    def _counting(self) -> bool:
        return self._real_sticks and not self.level and self.game.chance_due()

    def press(self, button: int) -> bool:
        """What the buttons do when there is no move to choose."""
        game = self.game
        if button == BACK:
            return self.take_back()
        if button == PEEK and self._counting():
            self._counted = THROWS[0] if self._counted == 6 else THROWS[self._counted]
        elif button != OK:
            return False
        elif game.winners():
            return self.play_again({"game": "senet"})
        elif self._counting():
            return self._counted > 0 and self.commit([self._counted])
        else:
            return self.movable in ([], [0]) and self.commit([MOVE] if self.movable else [])
        return True

    def paint(self, canvas: bytearray) -> None:
        self.scene.reset()
        self._state = self.compose()
        self._picture.paint(canvas, self.scene)

    def prompt(self) -> str:
        return "play " + self._state

    def compose(self) -> str:
        """Fill in the scene for when no piece is chosen, and return the prompt."""
        game, scene = self.game, self.scene
        if game.winners():
            return "over"
        if not game.throw:
            scene.sticks = self._counted
            scene.awaits_ok = self._counted > 0 or not self._counting()
            return "sticks %d" % self._counted if self._counting() else "throw"
        if self.tumble.running:
            scene.tumbling = True
            return "tumbling"
        if self.movable == [0]:
            scene.awaits_ok = True
            for square in range(1, 31):
                if game.squares[square] == game.seat + 1:
                    scene.marks[square] = inks.SEAT_DIM + game.seat | inks.FLASH
            return "pass"
        if self.suggested:
            scene.show_choice(self.suggested)
            scene.marks[self.suggested] |= inks.PULSE
            return "%s %d" % ("computer" if self.level else "hint", self.suggested)
        if self.thought is not None:
            for square in self.movable:
                scene.marks[square] = inks.SEAT_DIM + game.seat | inks.PULSE + inks.RIPPLE * (
                    square % 3
                )
            return "thinking"
        for square in self.movable:
            scene.marks[square] = inks.SEAT + game.seat | inks.PULSE
        return "choose"
