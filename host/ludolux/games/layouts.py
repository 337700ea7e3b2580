"""Which game a layout file is for."""

from ludolux.errors import UserError
from ludolux.games import find
from ludolux.games.base import Layouts
from ludolux.installed import working_games


def layouts_of(game: str | None = None) -> tuple[str, Layouts]:
    """The game's name and its layouts. Without a name, the first game that has any."""
    able = {name: layouts for name in working_games() if (layouts := find(name).layouts())}
    name = (game or next(iter(able))).lower()
    if name not in able:
        raise UserError(f"'{game}' has no layouts: choose {' or '.join(able)}")
    return name, able[name]


def layout_header(file: str) -> dict[str, str]:
    """The header of a game on the layout in this file. `standard` names the game's own."""
    name, layouts = layouts_of()
    return {"game": name, **({} if file == "standard" else layouts.read(file))}
