"""The engine's games on the board. Two have controls of their own, and the rest get `general`."""

from ludolux_engine.compat import override
from ludolux_engine.game import Game
from ludolux_engine.games import NAMES
from ludolux_firmware.config.build import Build
from ludolux_firmware.play.base import BoardGame, Play
from ludolux_firmware.play.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.games.delhi import Delhi
    from ludolux_engine.games.senet import Senet


class _Senet(BoardGame):
    @override
    def play(self, context: Context, game: Game) -> Play:
        from ludolux_firmware.games.senet.turn_kinds import turn_for

        return turn_for(context, game)

    @override
    def position(self, game: Game) -> str:
        from ludolux_engine.games.senet.notation import position

        if TYPE_CHECKING:
            assert isinstance(game, Senet)
        return position(game)


class _Delhi(BoardGame):
    @override
    def fits(self, build: Build) -> bool:
        """A tile takes 3x3 LEDs. A 16x16 panel shows part at a time."""
        geometry = build.geometry
        if build.input == "buttons":
            return geometry.height == 16
        return geometry.rows == 10 and geometry.side == 3

    @override
    def play(self, context: Context, game: Game) -> Play:
        if TYPE_CHECKING:
            assert isinstance(game, Delhi)
        if context.build.input == "buttons":
            from ludolux_firmware.games.delhi.small_turn import SmallTurn

            return SmallTurn(context, game)
        from ludolux_firmware.games.delhi.turn import Turn

        return Turn(context, game)


OWN = {
    "senet": _Senet(
        "senet",
        option=("STICKS", "BOARD", "REAL"),
        rule_sets=("standard", "quick", "kendall", "jequier"),
    ),
    "delhi": _Delhi("delhi", (2, 3, 4), ("HANDS", "HIDDEN", "OPEN"), ("layout", "tiles")),
}


def find(name: str) -> BoardGame:
    if name in OWN:
        return OWN[name]
    from ludolux_firmware.games.general import AddedGame

    return AddedGame(name)


def for_build(build: Build) -> "list[BoardGame]":
    """The games that a build can offer, in the menu's order."""
    return [game for game in map(find, NAMES) if game.fits(build)]
