"""Room on the Pico's flash for an update, which is stored beside the firmware that it replaces."""

import json
import math
from collections.abc import Callable

from ludolux.errors import UserError
from ludolux.pico.disk import Disk
from ludolux.pico.repl import PicoError
from ludolux_firmware import archive, settings

_DATA = "ludolux"
_OWN_FILES = (
    "List its files with `mpremote tree -h` and remove those you don't need, but not /ludolux, "
    "which holds the games."
)


def too_full(detail: str, advice: str = _OWN_FILES) -> UserError:
    return UserError(f"The Pico's flash is too full. {detail}. It was not updated.\n{advice}")


def make_room(disk: Disk, blocks: Callable[[int], int], may_drop: bool) -> bool:
    """See that `blocks(block size)` are free. True if games were dropped for that.

    They are the oldest, and go only if a laptop has fetched them and if they make enough room.
    """
    block, free = disk.space()
    needed = blocks(block)
    if needed <= free:
        return False
    detail = (
        f"This update needs {needed * block // 1024} KB, and {free * block // 1024} KB are free"
    )
    names = disk.names(_DATA) if _DATA in disk.names() else []
    packs = archive.list_packs([f"{_DATA}/{name}" for name in names])
    count = 0
    while free < needed:
        if count + 1 >= len(packs):  # The newest pack stays: only the journal says where it ends.
            raise too_full(detail)
        free += math.ceil(disk.size(packs[count][1]) / block)
        count += 1
    first_kept = packs[count][0]
    games = first_kept - packs[0][0]  # A game with no moves took a number too.
    drops = f"`ludolux flash --make-room`, which drops up to {games} of the board's oldest games"
    if _fetched(disk) < first_kept:
        raise too_full(
            detail, f"Save the games on this laptop with `ludolux sync`. Then run {drops}."
        )
    if not may_drop:
        raise too_full(detail, f"Run {drops}. A laptop has fetched them all.")
    for _, name in packs[:count]:
        disk.erase(name)
    return True


def _fetched(disk: Disk) -> int:
    """The number of the last game that a laptop has."""
    try:
        return int(json.loads(disk.read(settings.FILE))["fetched"])
    except (PicoError, ValueError, KeyError, TypeError):
        return 0
