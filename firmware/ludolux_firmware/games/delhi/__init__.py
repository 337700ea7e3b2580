"""Die Schlangen von Delhi on the board."""

from ludolux_engine.games import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.game import Game
    from ludolux_firmware.app import App
    from ludolux_firmware.config.build import Build
    from ludolux_firmware.ui.screen import Play

SEATS = (2, 3, 4)
OPTION = ("HANDS", "HIDDEN", "OPEN")
KEPT_KEYS = ("layout", "tiles")


def fits(board: "Build") -> bool:
    return board.panels


def controls(app: "App", game: "Game") -> "Play":
    play: Play = load(__name__ + ".turn").Turn(app, game)
    return play
