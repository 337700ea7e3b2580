"""The game in play: it throws and deals, writes every action to the journal, and takes back."""

from array import array

from ludolux_engine import luck
from ludolux_engine.compat import const
from ludolux_engine.game import SEATS
from ludolux_engine.games import new_game
from ludolux_engine.lines import play_line, write_action
from ludolux_firmware.config.settings import Settings
from ludolux_firmware.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ludolux_firmware.drivers.hardware import Watcher

_HISTORY = const(128)  # How many actions can be taken back. A power of two.
CHECKPOINT_LINES = const(8)  # Power-on plays fewer than so many again.


class Referee:
    """If a method raises OSError, the game is ahead of the journal: make a new Referee."""

    checkpoints = True

    def __init__(
        self,
        store: Store,
        settings: Settings,
        lines: "list[str]",
        meanwhile: "Watcher",
        restore: "Callable[[Referee], None] | None" = None,
    ) -> None:
        """With `restore`, the lines follow a checkpoint."""
        self._store = store
        self._settings = settings
        self.game = new_game(store.start())
        self.people_roll = False  # Do people enter their own throws?
        self._drawn = [0] * len(SEATS)  # By seat, in a game with `own_draws`.

        # A ring of the latest actions and their undo tokens.
        self._actions = bytearray(_HISTORY)
        self._tokens = array("I", bytes(4 * _HISTORY))
        self._top = self._depth = 0
        self.whole_lines = store.past_lines
        if restore:
            restore(self)
            while self.game.mid_line:  # That line comes again.
                self._undo()
        for number, line in enumerate(lines):
            meanwhile.keep_up()
            tokens: list[int] = []
            seat, draws = self.game.seat, self.game.chance_due()
            actions = play_line(self.game, line, tokens)
            self._drawn[seat] += len(actions) * draws
            if len(lines) - number <= _HISTORY // 2:
                for index, action in enumerate(actions):
                    self._remember(action, tokens[index])
        self.begun = lines[-1:] if self.game.mid_line else []  # The line under way, if one is.
        self.whole_lines += len(lines) - len(self.begun)

    def level(self) -> int:
        """The computer's level in the seat to move, or 0 for a person."""
        return self._settings.level(self.game.seat)

    def _remember(self, action: int, token: int) -> None:
        self._top = (self._top + 1) & (_HISTORY - 1)
        self._actions[self._top], self._tokens[self._top] = action, token
        self._depth = min(self._depth + 1, _HISTORY)

    def _undo(self) -> int:
        """Take back the latest action, and return it."""
        game, top = self.game, self._top
        game.undo(self._tokens[top])
        self._top, self._depth = (top - 1) & (_HISTORY - 1), self._depth - 1
        self._drawn[game.seat] -= game.chance_due()
        return self._actions[top]

    def tidy(self) -> None:
        """Do now whatever writing the next move, or the next power-on, would have to wait for."""
        store = self._store
        since = self.whole_lines - store.checked_lines
        # A line that a player is putting together must not get into a checkpoint.
        due = not 0 <= since < CHECKPOINT_LINES and self.game.mid_line == bool(self.begun)
        try:
            if due and self.checkpoints and not store.flawed:
                with store.files.meanwhile:
                    store.save_checkpoint(self)
            store.tidy()
        except (OSError, MemoryError):
            pass  # The tail keeps its entries. The move that finds no room in it is refused.

    def commit(self, actions: "list[int]") -> None:
        """Play legal actions and the throws or draws that follow, and journal them as one entry."""
        if actions:
            self._store.note_choice(self.game.seat, self.level())
        self._write(actions, self._store.rolls)

    def _roll(self, rolls: int) -> int:
        """Chance goes by its place in the game, so a take-back can't change it.

        A secret draw goes by its place among the seat's own, or whoever took a turn back would
        have seen the next player's tiles. Only a trace of format 1 has `draws` in its header.
        """
        game = self.game
        if game.own_draws and "draws" not in self._store.header:
            rolls = self._drawn[game.seat] * len(SEATS) + game.seat
        return luck.roll(game, self._store.seed, rolls)

    def _play(self, action: int, lines: "list[str]") -> int:
        """Return 1 for a throw or a draw."""
        rolled = self.game.chance_due()
        self._drawn[self.game.seat] += rolled
        self._remember(action, write_action(self.game, action, lines))
        return rolled

    def _write(self, actions: "list[int]", rolls: int) -> None:
        game, lines = self.game, self.begun
        for action in actions:
            rolls += self._play(action, lines)
        while game.chance_due() and (self.level() or not self.people_roll):
            rolls += self._play(self._roll(rolls), lines)
        self._store.put(self.whole_lines, lines, rolls, game.checksum())
        self.begun = lines[-1:] if game.mid_line else []
        self.whole_lines += len(lines) - len(self.begun)

    def take_back(self) -> bool:
        """Go back to the last line that a person chose, keeping its throw. False if none is.

        A throw that a person has entered counts as chosen, so that a miscount can be put right.
        """
        game, rolls = self.game, self._store.rolls
        whole_lines = self.whole_lines + len(self.begun)
        miscounted = self.people_roll and game.mid_line and not self.level()
        undone: list[int] = []
        chosen = False
        while not chosen or game.mid_line:
            # Below 0 are the throws that came with a record from the laptop: no seed repeats them.
            if not self._depth or (rolls < 0 and not chosen):
                for action in reversed(undone):
                    self._play(action, [""])
                return False
            undone.append(self._undo())
            rolls -= game.chance_due()
            whole_lines -= not game.mid_line
            chosen = chosen or miscounted or not (game.chance_due() or self.level())
        self.whole_lines, self.begun = whole_lines, []
        while game.chance_due() and not miscounted:
            rolls += self._play(undone.pop(), self.begun)
        self._write([], max(0, rolls))
        return True
