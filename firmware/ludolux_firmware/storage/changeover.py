"""Put the old game away and start a new one. Loaded only while that happens."""

from ludolux_engine.games import load, new_game
from ludolux_firmware.games.catalogue import games_for, header_for
from ludolux_firmware.storage import archive
from ludolux_firmware.storage.journal import FILE, game_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App
    from ludolux_firmware.drivers.hardware import Storage

_DAMAGED = "ludolux/damaged"
_BLOCK = 4096


def begin(app: "App", header: "dict[str, str]", lines: "list[str]", keep_old: bool = True) -> None:
    """Start a game that has `lines` already. Until the last write, the old game stands."""
    journal, storage = app.journal, app.hardware.storage
    header = new_game(header).header()
    old_lines = journal.read()
    number = game_number(journal.game_id) if journal.game_id else archive.last_number(storage)
    if app.settings.get("fetched", 1 << 29) > number:  # The games were wiped, and count from 1.
        app.settings.values["fetched"] = number
        app.settings.save()
    if not archive.make_room(storage, app.settings, number):
        app.warn("flash", "flash is short: run ludolux sync, or the oldest games will be dropped")
    if old_lines and keep_old:
        archive.keep(storage, journal, old_lines)
    random_bits = app.hardware.random_bits
    game_id = "%d-%04x%04x" % (number + 1, random_bits(16), random_bits(16))
    journal.begin(game_id, random_bits(29), header, lines)


def recover(app: "App", lines: "list[str] | None") -> None:
    """Go on from what is left of a damaged journal, or with a new game if `lines` is None.

    What is left takes a new id, so that a laptop keeps its longer copy of the old game.
    """
    journal = app.journal
    if journal.damaged:
        _copy_damaged(app.hardware.storage)
        app.warn("journal", "the journal was damaged, and its end is lost")
    if lines is None:
        name = games_for(app.board)[0]
        begin(app, header_for(app, name, load("ludolux_firmware.games." + name).SEATS[0]), [])
    else:
        begin(app, journal.header, lines, keep_old=False)


def _copy_damaged(storage: "Storage") -> None:
    """Keep the whole file for its owner to salvage, unless the game needs the room."""
    size = storage.size(FILE)
    if storage.free() >= 2 * size + 4 * _BLOCK:
        for offset in range(0, size, _BLOCK):
            write = storage.append if offset else storage.replace
            write(_DAMAGED, storage.read(FILE, offset, _BLOCK))
