"""A game that is played for practice. Nothing of it reaches the flash or the laptop's library."""

from ludolux_engine import luck
from ludolux_engine.games import new_game
from ludolux_engine.lines import next_lines, play_line, write_action
from ludolux_firmware.lessons.lesson import Lesson, Task
from ludolux_firmware.play.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ludolux_firmware.play.base import Play


class Practice:
    """What a `Play` is given for a context. It is its own referee, store and settings.

    So the real ones are out of the game's reach. For all else it asks the board's context.
    """

    levels = "0000"
    people_roll = False
    seed = rolls = 0

    def __init__(self, context: Context, lesson: Lesson, task: Task) -> None:
        self._context, self._option, self._task = context, lesson.option, task
        self.referee = self.store = self.settings = self
        self.game = game = new_game(lesson.header(task))
        for line in task.lines:
            play_line(game, line)
        self.begun = task.lines[-1:] if game.mid_line else []
        self.entries, self.whole_lines = 1, 0
        self.played: list[str] = []  # The lines that the player has begun or finished.

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._context, name)

    def level(self, seat: int = 0) -> int:
        return 0

    def option(self, game: str) -> int:
        return self._option

    def take_back(self) -> bool:
        return False

    def commit(self, actions: "list[int]") -> None:
        game, lines = self.game, self.begun
        for action in actions:
            write_action(game, action, lines)
        if not actions:
            lines = self._task.goal.split(";")
            for line in lines:
                play_line(game, line)
            self.rolls += 1
        while game.own_draws and game.chance_due():
            write_action(game, luck.roll(game, 0, self.rolls), lines)
            self.rolls += 1
        self.played, self.entries, self.whole_lines = lines, 2, len(lines) - game.mid_line

    def show_the_move(self, play: "Play") -> None:
        """Give a line that would do as a hint, if there is any choice."""
        task, thrown = self._task, len(self.begun)
        lines = next_lines(self.game, "".join(self.begun))
        if len(lines) > 1:
            twin = new_game(self.game.header())
            for line in task.lines[: len(task.lines) - thrown]:
                play_line(twin, line)
            right = [line for line in lines if line.startswith(task.goal)]
            play.suggest(play_line(twin, right[0])[thrown:])

    def succeeded(self) -> bool:
        return ";".join(self.played).startswith(self._task.goal)
