"""The laptop's registry of games: the one place outside a game's own modules that names it."""

from collections.abc import Callable
from typing import Any

from ludolux.games.base import LaptopGame

AnyLaptopGame = LaptopGame[Any, Any]
_loaders: dict[str, Callable[[], AnyLaptopGame]] = {}


def register(name: str, loader: Callable[[], AnyLaptopGame]) -> None:
    """The loader imports the game, so that a command pays only for those that it uses."""
    _loaders[name] = loader


def find(name: str) -> AnyLaptopGame:
    """One of the engine's games. If it is not registered here, it has the defaults."""
    return _loaders[name]() if name in _loaders else LaptopGame(name, name.title())


def _senet() -> AnyLaptopGame:
    from ludolux.games.senet.game import SENET

    return SENET


def _delhi() -> AnyLaptopGame:
    from ludolux.games.delhi.game import DELHI

    return DELHI


register("senet", _senet)
register("delhi", _delhi)
