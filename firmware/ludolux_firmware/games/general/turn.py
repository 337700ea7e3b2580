"""A turn of an added game. The pieces are lights: choose a move, see where it goes, confirm."""

from ludolux_engine.compat import const, override
from ludolux_firmware.config.build import BACK, LEFT, MENU, OK, PEEK, UP
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.games.general.picture import Picture
from ludolux_firmware.games.general.state import State
from ludolux_firmware.play import prompts
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.grid import GridGame

_SHOW_MS = const(1200)  # How long each of the computer's choices is shown before it is made.
_PASS_MS = const(600)  # Longer than a doubled OK, which must not pass unseen.


class Turn(Play):
    game: "GridGame"

    def __init__(self, context: Context, game: "GridGame") -> None:
        super().__init__(context, game)
        self._picture = Picture(context.geometry, game)
        self.load = self._picture.load()
        self._showing, self._settling = Timer(context.clock), Timer(context.clock)
        self._planned: list[int] = []  # The rest of the computer's line, or of a hint.
        self._take_up([])
        if game is context.referee.game:
            context.referee.checkpoints = False  # They hold only the kinds of field that ours have.

    def _take_up(self, draft: "list[int]") -> None:
        self._state = state = State(self.game, draft)
        if self.game.winners():
            state.word = prompts.OVER
        elif not state.choices:
            state.word = prompts.THROW
        elif self._planned:
            state.word = prompts.COMPUTER if self.level else prompts.HINT
            state.chosen = self._planned.pop(0)
            if self.level:
                self._showing.start(_SHOW_MS)
        elif self.level:
            state.word = prompts.THINKING
        elif state.must_pass():
            state.word, state.chosen = prompts.PASS, state.choices[0]

    @override
    def follow(self, guide: bool) -> None:
        super().follow(guide)
        self._planned, self._showing.running = [], False
        self._take_up([])

    @override
    def suggest(self, actions: "list[int]") -> None:
        self._planned = actions
        self._take_up([])

    @override
    def hold(self, button: int) -> bool:
        if button != MENU or self.level or not self._state.choices:
            return False
        self.follow(False)  # The hint is for the whole line.
        self._state.word, self._state.chosen = prompts.THINKING, -1
        return super().hold(button)

    @override
    def tick(self, now_ms: int) -> bool:
        self._settling.fired(now_ms)
        return self._confirm() if self._showing.fired(now_ms) else super().tick(now_ms)

    def _choose(self, action: int) -> bool:
        """A hint that comes late must not change what OK does, so this drops it."""
        self._state.word, self._state.chosen = prompts.CHOSEN, action
        self._planned, self.thought = [], None
        return True

    def _confirm(self) -> bool:
        state = self._state
        line = state.draft + [state.chosen]
        state.game.apply(state.chosen)
        if state.game.mid_line and not state.game.chance_due():
            self._take_up(line)
        else:
            self.commit(line)
        self._settling.start(_PASS_MS)
        return True

    @override
    def press(self, button: int) -> bool:
        state = self._state
        if button == OK and state.word == prompts.THROW:
            self._settling.start(_PASS_MS)
            return self.commit([])
        if self.level or not state.choices:
            return super().press(button)
        if button == BACK:
            return self._step_back()
        if state.word == prompts.PASS:
            return button == OK and not self._settling.running and self._confirm()
        if button == OK and state.chosen >= 0:
            return self._confirm()
        step = -1 if button in (LEFT, UP) else 1
        at = state.choices.index(state.chosen) + step if state.chosen >= 0 else min(step, 0)
        return (button == OK or button >= PEEK) and self._choose(
            state.choices[at % len(state.choices)]
        )

    def _step_back(self) -> bool:
        draft = self._state.draft
        if self._state.word in (prompts.CHOOSE, prompts.PASS):
            if not draft:
                return self.take_back()
            draft = draft[:-1]
        self._planned, self.thought = [], None
        self._take_up(draft)
        return True

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """Press a piece, then where it goes. A magnet only chooses, as it may be passing by."""
        state, square = self._state, cell - self._picture.layout.first_cell
        if not closed or self.level or square < 0:
            return not closed
        moves = {action: state.game.move(action) for action in state.choices}
        start, end = moves.get(state.chosen, (-2, -2))
        goal = (start, -1 if square == start and end < 0 else square)  # Off is a second press.
        meant = [action for action in state.choices if moves[action] == goal]
        if meant:
            self._choose(meant[0])
            return self.context.build.input != "keys" or self._confirm()
        meant = [action for action in state.choices if moves[action][0] == square]
        meant = meant or [action for action in state.choices if moves[action][1] == square]
        at = meant.index(state.chosen) + 1 if state.chosen in meant else 0
        return len(meant) > 0 and self._choose(meant[at % len(meant)])

    @override
    def next_header(self) -> "dict[str, str]":
        header = self.game.header()
        header.pop("position", "")
        return header

    @override
    def paint(self, canvas: bytearray) -> None:
        self._picture.paint(canvas, self._state)

    @override
    def prompt(self) -> str:
        return self._state.prompt()
