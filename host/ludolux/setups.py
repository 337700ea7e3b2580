"""Find the game that has layout files, by the convention of a `setup` module."""

from typing import Any

from ludolux.errors import UserError
from ludolux.games import optional_module
from ludolux_engine.games import NAMES


def setup_module(game: str | None = None) -> tuple[str, Any]:
    """The game's name and its module. Without a name, the first game that has one."""
    able = {name: module for name in NAMES if (module := optional_module(name, "setup"))}
    name = (game or next(iter(able))).lower()
    if name not in able:
        raise UserError(f"'{game}' has no layouts: choose {' or '.join(able)}")
    return name, able[name]


def read_setup(file: str) -> dict[str, str]:
    """The header of a game on the layout in this file. `standard` names the game's own."""
    name, module = setup_module()
    return {"game": name, **({} if file == "standard" else module.read_setup(file))}
