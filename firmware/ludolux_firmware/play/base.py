"""What a game gives the board: a BoardGame, which makes its Play."""

from ludolux_engine.compat import const, override
from ludolux_engine.game import Game
from ludolux_firmware.config.build import BACK, MENU, OK, Build
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.play import prompts
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TOP_LEVEL = const(3)
_OVATION_MS = const(1500)
_THINK_US = const(5500)  # Go on thinking until this much of a step has passed.


class BoardGame:
    """All that the menu needs of a game, whose code stays out of the heap until it is played."""

    def __init__(
        self,
        name: str,
        seat_counts: "tuple[int, ...]" = (2,),
        option: "tuple[str, ...]" = (),
        kept_keys: "tuple[str, ...]" = (),
        rule_sets: "tuple[str, ...]" = (),
    ) -> None:
        self.name, self.seat_counts = name, seat_counts
        self.option = option  # The label of the game's own menu item, then its two values.
        self.kept_keys = kept_keys  # Header keys that carry over to the next game.
        self.rule_sets = rule_sets  # The `rules` headers that the menu offers, the default first.

    def fits(self, build: Build) -> bool:
        return True

    def play(self, context: Context, game: Game) -> "Play":
        """If `game` is not the referee's, the Play is only painted."""
        raise NotImplementedError

    def position(self, game: Game) -> str:
        """The `position` header for a game between lines. A game with `rule_sets` must give it."""
        raise NotImplementedError

    def header(self, seats: int, last: "dict[str, str]") -> "dict[str, str]":
        """A new game's header, given the last game's."""
        header = {"game": self.name, "seats": str(seats)}
        for key in self.kept_keys:
            if key in last and last["game"] == self.name:
                header[key] = last[key]
        return header


class Play(Screen):
    """The controls and picture of one game. This part runs the computer player and hints."""

    load = 100  # The current of its fullest screen, as a percentage of the geometry's `fullest`.

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.game = game
        self._ovation = Timer(context.clock)
        self.level = 0  # The computer's level in the seat to move, or 0 for a person.
        self.thought: Iterator[list[int] | None] | None = None

    def follow(self, guide: bool) -> None:
        """Take up the game's position afresh. With `guide`, real pieces may be anywhere."""
        self.level = self.context.settings.level(self.game.seat)
        self.thought = None
        if self.level and self.game is self.context.referee.game:
            self._think(self.level)

    def suggest(self, actions: "list[int]") -> None:
        """Show the computer's line: its own move if `level` is set, or else a hint."""
        if self.level:
            self.commit(actions)

    def enter(self, actions: "list[int]") -> None:
        """Play a legal line that has come from the laptop, and not from the board's switches."""
        self.commit(actions)

    def commit(self, actions: "list[int]") -> bool:
        self.context.referee.commit(actions)
        self.follow(False)
        return not self.game.winners() or self.hold_result()

    def hold_result(self) -> bool:
        """Keep the result on show until the presses have paused."""
        self._ovation.start(_OVATION_MS)
        return True

    def play_again(self) -> bool:
        """Start the next game, unless the result is being held."""
        self._ovation.fired(self.pressed_ms)
        if self._ovation.running:
            return self.hold_result()
        self.context.begin(self.next_header(), [])
        return True

    def next_header(self) -> "dict[str, str]":
        return self.game.header()

    def drop_hint(self) -> bool:
        """Stop working out or showing a hint. False if there was none."""
        if self.level or self.thought is None:
            return False
        self.thought = None
        return True

    def take_back(self) -> bool:
        if not self.context.referee.take_back():
            return False
        self.follow(True)
        return True

    @override
    def press(self, button: int) -> bool:
        if button == BACK:
            return self.drop_hint() or self.take_back()
        return button == OK and len(self.game.winners()) > 0 and self.play_again()

    @override
    def prompt(self) -> str:
        word = prompts.CHOOSE if self.thought is None else prompts.THINKING
        return prompts.PLAY + " " + (prompts.OVER if self.game.winners() else word)

    @override
    def hold(self, button: int) -> bool:
        return button == MENU and not self.level and self._think(_TOP_LEVEL)

    def _think(self, level: int) -> bool:
        game, store = self.game, self.context.store
        if game.chance_due() or game.winners():
            return False
        seed = (store.seed + store.rolls) & 0x3FFFFFFF
        with self.context.scanner:  # The first thought loads the computer player.
            self.thought = game.view(game.seat).think(level, seed)
        return True

    @override
    def tick(self, now_ms: int) -> bool:
        if self.thought is None:
            return False
        clock = self.context.clock
        began_us = clock.ticks_us()
        for actions in self.thought:
            if actions is not None:
                self.thought = None
                self.suggest(actions)
                return True
            if clock.ticks_diff(clock.ticks_us(), began_us) >= _THINK_US:
                break
        return False
