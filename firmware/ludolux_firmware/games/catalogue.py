"""Which games a build can offer, and how a new one starts."""

from ludolux_engine.games import NAMES, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App
    from ludolux_firmware.config.build import Build


def games_for(board: "Build") -> "list[str]":
    return [name for name in NAMES if load("ludolux_firmware.games." + name).fits(board)]


def header_for(app: "App", name: str, seats: int) -> "dict[str, str]":
    """The header of a new game. It keeps the last game's own layout, where the game has one."""
    header = {"game": name, "seats": str(seats)}
    last = app.journal.header
    if last.get("game") == name:
        for key in load("ludolux_firmware.games." + name).KEPT_KEYS:
            if key in last:
                header[key] = last[key]
    return header
