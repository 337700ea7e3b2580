"""Reading the checkpoint at power-on. Play has no room for this code beside the code that saves."""

import json
from array import array
from binascii import a2b_base64

from ludolux_firmware import VERSION
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.storage.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Restore = Callable[[Any], None]


def _thawed(frozen: "Any", fresh: "Any") -> "Any":
    """`fresh` is the same thing at the start of a game, and so says what type it has."""
    if frozen is None:
        return fresh
    if isinstance(fresh, array):
        return array("I", bytearray(a2b_base64(frozen)))
    if isinstance(fresh, (bytes, bytearray)):
        return type(fresh)(a2b_base64(frozen))
    if isinstance(frozen, list):
        return [_thawed(item, fresh[0] if fresh else None) for item in frozen]
    if isinstance(frozen, dict) and not isinstance(fresh, dict):
        for name in frozen:
            setattr(fresh, name, _thawed(frozen[name], getattr(fresh, name, None)))
        return fresh
    return frozen


def read_checkpoint(journal: Journal) -> "tuple[list[str], Restore] | None":
    """Catch the journal up. Gives the lines that follow the checkpoint's whole ones, and a
    function that takes a new referee to the checkpoint, or raises ValueError."""
    from ludolux_firmware.storage.checkpoint import CHECKPOINT, journal_crc, sealed
    from ludolux_firmware.storage.reading import read_on

    unload("storage", "entries")
    data = journal.files.read(CHECKPOINT, 0, journal.files.size(CHECKPOINT))
    if len(data) <= 8 or data != sealed(data[8:]):
        return None
    version, (size, crc), checksum, journal_then, referee_then = json.loads(data[8:])
    if version != VERSION or journal_crc(journal, 0, size, 0) != crc:
        return None
    _thawed(journal_then, journal)
    journal.checked = size, crc
    try:
        lines = read_on(journal, referee_then["begun"][:])
    except ValueError:  # A move has been taken back to before the checkpoint.
        return None

    def restore(referee: "Any") -> None:
        if _thawed(referee_then, referee).game.checksum() != checksum:
            raise ValueError("this game has more to it than a checkpoint holds")

    return None if journal.damaged else (lines, restore)
