"""Senet on the board."""

from ludolux_engine.compat import override
from ludolux_engine.game import Game
from ludolux_firmware.play.base import BoardGame, Play
from ludolux_firmware.play.context import Context


class _Senet(BoardGame):
    @override
    def play(self, context: Context, game: Game) -> Play:
        from ludolux_engine.games.senet import Senet

        assert isinstance(game, Senet)
        if context.build.input == "reed" and game is context.referee.game:
            from ludolux_firmware.games.senet.reeds import RealPieces

            return RealPieces(context, game)
        from ludolux_firmware.games.senet.keys import LitPieces

        return LitPieces(context, game)


SENET = _Senet("senet", option=("STICKS", "BOARD", "REAL"))
