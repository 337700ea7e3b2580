"""Take up the game that the journal holds. Loaded only while that happens."""

from ludolux_engine.games import NAMES
from ludolux_firmware.config.build import BACK
from ludolux_firmware.games import OWN, find
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.referee import Referee
from ludolux_firmware.storage.restoring import read_checkpoint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


def resume(context: Context, at_power_on: bool) -> "tuple[Play, Iterator[None] | None]":
    """Give the context its referee. Returns the game's screen, and any chore that it needs."""
    store = context.store
    checkpoint = read_checkpoint(store) if at_power_on else None
    play = _open(context, *checkpoint) if checkpoint else None
    if not play:
        lines = store.read()
        play = None if at_power_on and _called_off(context) else _open(context, lines)
        if not play or store.damaged:
            from ludolux_firmware.ui.new_game import recover

            recover(context, lines if play else None)
            play = _open(context, store.read())
    assert play
    if store.flawed:
        context.warn("journal", "the journal is damaged, but no move is lost")
    store.seated = context.settings.levels
    if "rules" not in store.header:  # Only house rules make games that need tending.
        return play, None
    from ludolux_firmware.ui.long_game import tend

    return play, tend(context)


def _called_off(context: Context) -> bool:
    """BACK, held at power-on, is the way out of an added game that never answers."""
    return context.scanner.closed[BACK] > 0 and context.store.header.get("game") not in OWN


def _open(
    context: Context, lines: "list[str]", restore: "Callable[[Referee], None] | None" = None
) -> "Play | None":
    """None if this board can't play the journal's game."""
    store = context.store
    name = store.header.get("game", "")
    if not store.game_id or name not in NAMES:
        return None
    game = find(name)
    if not game.fits(context.build):
        return None
    try:
        context.referee = Referee(store, context.settings, lines, context.scanner, restore)
        play = game.play(context, context.referee.game)
        if name not in OWN:
            play.follow(False)  # So that a fault comes here.
    except Exception as error:
        if name not in OWN or not isinstance(error, ValueError):
            from ludolux_firmware.ui.game_fault import blame

            blame(context, name, error)
        return None
    if play.load != context.load:
        context.load = play.load
        context.configure()
    return play
