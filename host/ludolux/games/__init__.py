"""The engine's games on the laptop. Two have pictures and words of their own, and the rest get
`general`."""

from collections.abc import Callable
from typing import Any

from ludolux.games.base import LaptopGame
from ludolux_engine.games import rules_of

AnyLaptopGame = LaptopGame[Any, Any]


def find(name: str) -> AnyLaptopGame:
    """One of the engine's games. It is imported now, so that a command pays only for its own."""
    if name in _LOADERS:
        return _LOADERS[name]()
    from ludolux.games.general.game import added_game

    return added_game(rules_of(name))


def _senet() -> AnyLaptopGame:
    from ludolux.games.senet.game import SENET

    return SENET


def _delhi() -> AnyLaptopGame:
    from ludolux.games.delhi.game import DELHI

    return DELHI


_LOADERS: dict[str, Callable[[], AnyLaptopGame]] = {"senet": _senet, "delhi": _delhi}
