"""Whatever has the lights and the keys: a game, the menu, or the laptop."""

from ludolux_engine.compat import const
from ludolux_firmware.config.build import MENU
from ludolux_firmware.drivers.hardware import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ludolux_engine.game import Game
    from ludolux_firmware.app import App

_TOP_LEVEL = const(3)
_OVATION_MS = const(1500)
_THINK_US = const(4000)  # Go on thinking until this much of a step has passed.


class Screen:
    """The methods that take a key return False if it can do nothing. The board then says so."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """A cell's switch has changed."""
        return not closed

    def press(self, button: int) -> bool:
        return False

    def hold(self, button: int) -> bool:
        return False

    def tick(self, now_ms: int) -> bool:
        """True if the picture has changed. It runs at every step, so it must not allocate."""
        return False

    def paint(self, canvas: bytearray) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        """What the board is waiting for, in the words of the `show` frame."""
        raise NotImplementedError


class Play(Screen):
    """The controls and picture of one game. This part runs the computer player and hints."""

    has_pieces = False  # Real pieces must be followed even while the menu is open.

    def __init__(self, app: "App", game: "Game") -> None:
        super().__init__(app)
        self.game = game
        self._ovation = Timer(app.hardware.clock)
        self.level = 0  # The computer's level in the seat to move, or 0 for a person.
        self.thought: Iterator[list[int] | None] | None = None

    def follow(self, guide: bool) -> None:
        """Take up the game's position afresh. With `guide`, real pieces may be anywhere."""
        self.level = self.app.settings.level(self.game.seat)
        self.thought = None
        if self.level and self.game is self.app.referee.game:
            self._think(self.level)

    def suggest(self, actions: "list[int]") -> None:
        """Show the computer's line: its own move if `level` is set, or else a hint."""
        raise NotImplementedError

    def commit(self, actions: "list[int]") -> bool:
        self.app.referee.commit(actions)
        self.follow(False)
        if self.game.winners():
            self._ovation.start(_OVATION_MS)
        return True

    def play_again(self, header: "dict[str, str]") -> bool:
        """Start the next game, unless this is only a second tap on the winning move's OK."""
        self._ovation.fired(self.app.hardware.clock.ticks_ms())
        if not self._ovation.running:
            self.app.begin(header, [])
        return True

    def take_back(self) -> bool:
        if not self.app.referee.take_back():
            return False
        self.follow(True)
        return True

    def hold(self, button: int) -> bool:
        return button == MENU and not self.level and self._think(_TOP_LEVEL)

    def _think(self, level: int) -> bool:
        game, journal = self.game, self.app.journal
        if game.chance_due() or game.winners():
            return False
        seed = (journal.seed + journal.rolls) & 0x3FFFFFFF
        self.thought = game.view(game.seat).think(level, seed)
        return True

    def tick(self, now_ms: int) -> bool:
        if self.thought is None:
            return False
        clock = self.app.hardware.clock
        began_us = clock.ticks_us()
        for actions in self.thought:
            if actions is not None:
                self.thought = None
                self.suggest(actions)
                return True
            if clock.ticks_diff(clock.ticks_us(), began_us) >= _THINK_US:
                break
        return False
