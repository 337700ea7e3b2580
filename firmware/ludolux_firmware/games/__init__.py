"""The engine's games on the board. Two have controls of their own, and the rest get `general`."""

from ludolux_engine.games import NAMES, TARGETS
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
    if name in LOADERS:
        return LOADERS[name]()
    from ludolux_firmware.games.general import AddedGame

    return AddedGame(name)


def for_build(build: Build) -> "list[BoardGame]":
    """The games that a build can offer, in the menu's order."""
    return [game for game in map(find, NAMES) if game.fits(build)]


def packages_of(name: str) -> "tuple[str, ...]":
    """What is loaded for a game."""
    if name in LOADERS:
        return "ludolux_engine.games." + name, "ludolux_firmware.games." + name
    own = TARGETS[name].replace(":", ".").split(".")[0]
    return own, "ludolux_firmware.games.general", "ludolux_engine.grid", "ludolux_engine.computer"
