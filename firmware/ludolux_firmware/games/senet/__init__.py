"""Senet on the board."""

from ludolux_engine.games import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.game import Game
    from ludolux_firmware.app import App
    from ludolux_firmware.config.build import Build
    from ludolux_firmware.ui.screen import Play

SEATS = (2,)
OPTION = ("STICKS", "BOARD", "REAL")
KEPT_KEYS = ()


def fits(board: "Build") -> bool:
    return True


def controls(app: "App", game: "Game") -> "Play":
    real_pieces = app.board.input == "reed" and game is app.referee.game
    play: Play = load(__name__ + (".reeds" if real_pieces else ".keys")).Controls(app, game)
    return play
