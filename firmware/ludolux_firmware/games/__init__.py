"""The registry of games on the board. Each is also in the engine's, under the same name."""

from ludolux_engine.games import NAMES
from ludolux_firmware.config.build import Build
from ludolux_firmware.play.base import BoardGame


def _senet() -> BoardGame:
    from ludolux_firmware.games.senet import SENET

    return SENET


def _delhi() -> BoardGame:
    from ludolux_firmware.games.delhi import DELHI

    return DELHI


LOADERS = {"senet": _senet, "delhi": _delhi}


def find(name: str) -> BoardGame:
    return LOADERS[name]()


def for_build(build: Build) -> "list[BoardGame]":
    """The games that a build can offer, in the menu's order."""
    return [game for game in [find(name) for name in NAMES if name in LOADERS] if game.fits(build)]
