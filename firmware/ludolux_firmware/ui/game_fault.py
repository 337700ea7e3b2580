"""A fault in a game that another package has added. The board tells of it, and plays on."""

from ludolux_engine import wire
from ludolux_engine.games import NAMES
from ludolux_firmware.games import OWN, find
from ludolux_firmware.play.context import Context
from ludolux_firmware.ui.error_log import log_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def blame(context: Context, name: str, error: Exception) -> None:
    """Raises the error again unless the game is an added one."""
    if name in OWN or name not in NAMES:
        raise error
    try:
        log_error(context.hardware, error)
    except OSError:
        pass  # The flash is full. The laptop is still told.
    cause = "%s has a fault, so the board has left it: %s: %s" % (name, type(error).__name__, error)
    context.warn("game", wire.printable(cause))


def play_on(session: "Any", error: Exception) -> None:
    """Go back to the game in play. If that is the one at fault, put it away and start another."""
    context = session.context
    other, context.loading_game, context.next_game = context.loading_game, "", None
    blame(context, other or context.store.header.get("game", ""), error)
    if other:
        session.resume()
    else:
        first = find(NAMES[0])
        session.change_game(first.header(first.seat_counts[0], {}), [])
