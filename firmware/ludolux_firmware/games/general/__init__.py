"""Any game that another package has added: its controls and picture come from its rules."""

from ludolux_engine.compat import override
from ludolux_engine.game import BadHeader, Game
from ludolux_engine.games import rules_of
from ludolux_firmware.config.build import Build
from ludolux_firmware.play.base import BoardGame, Play
from ludolux_firmware.play.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ludolux_engine.grid import GridGame

# By name: the seat counts and the rows. The compiler fills this in, so a Pico's menu loads no game.
OUTLINES: "dict[str, tuple[tuple[int, ...], int]]" = {}


class AddedGame(BoardGame):
    def __init__(self, name: str) -> None:
        try:
            seat_counts, self._rows = OUTLINES.get(name) or outline(name)
        except BadHeader:
            seat_counts, self._rows = (2,), 0
        super().__init__(name, seat_counts)

    def room(self, build: Build) -> "tuple[int, int]":
        """The most rows and seats that a build can show. The small ones have two scores' lights."""
        height = build.geometry.height
        return min(height, 10), 2 if height < 16 else 4

    @override
    def fits(self, build: Build) -> bool:
        rows, seats = self.room(build)
        return 0 < self._rows <= rows and max(self.seat_counts) <= seats

    @override
    def play(self, context: Context, game: Game) -> Play:
        from ludolux_firmware.games.general.turn import Turn

        if TYPE_CHECKING:
            assert isinstance(game, GridGame)
        return Turn(context, game)


def outline(name: str) -> "tuple[tuple[int, ...], int]":
    rules: Any = rules_of(name)
    return tuple(rules.seat_counts), len(rules.squares)
