"""Put the old game away and start a new one. Loaded only while that happens."""

from ludolux_engine.games import new_game
from ludolux_firmware.games import for_build
from ludolux_firmware.play.context import Context
from ludolux_firmware.storage import archive
from ludolux_firmware.storage.journal import FILE, TAIL, game_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Storage

_DAMAGED = "ludolux/damaged"
_BLOCK = 4096


def begin(
    context: Context, header: "dict[str, str]", lines: "list[str]", levels: "str | None"
) -> None:
    """Start a game that has `lines` already. Until the last write, the old game stands.

    `levels` says who played the old game, as a digit for each seat. With None it is not kept.
    """
    journal, storage = context.journal, context.hardware.storage
    header = new_game(header).header()
    old_lines = journal.read()
    number = game_number(journal.game_id) if journal.game_id else archive.last_number(storage)
    if context.settings.get("fetched", 1 << 29) > number:  # The games were wiped, and count from 1.
        context.settings.values["fetched"] = number
        context.settings.save()
    if not archive.make_room(storage, context.settings, number):
        context.warn(
            "flash", "flash is short: run ludolux sync, or the oldest games will be dropped"
        )
    if old_lines and levels is not None:
        for seat, level in zip("abcd", levels):
            if level != "0":
                journal.header["computer-" + seat] = level
        archive.keep(storage, journal, old_lines)
    random_bits = context.hardware.random_bits
    game_id = "%d-%04x%04x" % (number + 1, random_bits(16), random_bits(16))
    journal.begin(game_id, random_bits(29), header, lines)


def recover(context: Context, lines: "list[str] | None") -> None:
    """Go on from what is left of a damaged journal, or with a new game if `lines` is None.

    What is left takes a new id, so that a laptop keeps its longer copy of the old game.
    """
    journal = context.journal
    if journal.damaged:
        _copy_damaged(context.hardware.storage)
        context.warn("journal", "the journal was damaged, and its end is lost")
    if lines is None:
        game = for_build(context.build)[0]
        begin(context, game.header(game.seat_counts[0], journal.header), [], "")
    else:
        begin(context, journal.header, lines, None)


def _copy_damaged(storage: "Storage") -> None:
    """Keep the whole file for its owner to salvage, unless the game needs the room."""
    size = storage.size(FILE)
    if storage.free() >= 2 * size + 4 * _BLOCK:
        for offset in range(0, size, _BLOCK):
            write = storage.append if offset else storage.replace
            write(_DAMAGED, storage.read(FILE, offset, _BLOCK))
        if storage.size(TAIL):
            storage.append(_DAMAGED, b"\n" + storage.read(TAIL, 0, _BLOCK))
