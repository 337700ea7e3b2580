"""Change the firmware so that a cut at any moment leaves the old one or the new one.

main.py runs a script, if there is one, before any firmware. Each script removes itself last.

1. A script that empties the staging folder is put there, so a cut doesn't leave the flash full.
2. New files and folders are written to the staging folder under numbers, and checked.
3. One rename commits: it replaces the script with one that lists every move and removal.
4. That script runs.

A script is its own reader, so an old main.py needs to know nothing of a newer script.
"""

import contextlib
import posixpath
from collections.abc import Callable
from dataclasses import dataclass

from ludolux.errors import UserError
from ludolux.pico.compiler import MAIN, PACKAGES, Files
from ludolux.pico.disk import FOLDER, Disk, digest
from ludolux.pico.repl import PicoError
from ludolux.pico.space import too_full

STAGING = "ludolux_staging"
SCRIPT = "ludolux_update.py"
_DRAFT = f"{STAGING}/script"
_SPARE_BLOCKS = 6  # For the staging folder, the script and folder listings that grow.

_ABANDON = f"""\
import os
if {STAGING!r} in os.listdir("/"):
    for name in os.listdir("/{STAGING}"):
        os.remove("/{STAGING}/" + name)
    os.remove("/{STAGING}")
os.remove("/{SCRIPT}")
""".encode()

# It tries each step without looking first. After a cut inside a rename, littlefs 2.11 hides the
# next file in the folder from `stat` until something is written.
_FINISH = """\
import os
def once(step, *paths):
    try:
        step(*paths)
    except OSError as error:
        if error.args[0] != 2:
            raise
for number, path in enumerate({moves!r}):
    once(os.rename, "/{staging}/%d" % number, path)
for path in {removals!r}:
    once(os.remove, path)
"""


@dataclass(frozen=True)
class Plan:
    wanted: Files
    moves: list[str]  # The files and folders to put in place, in order.
    removals: list[str]  # Each folder after its contents. littlefs removes both alike.

    @property
    def copies(self) -> Files:
        return {path: self.wanted[path] for path in self.moves if path in self.wanted}

    @property
    def size(self) -> int:
        return sum(map(len, self.copies.values()))

    def blocks(self, block: int) -> int:
        """How many free blocks of this size it takes, at most."""
        # A folder takes a pair of blocks. A file's blocks each give a few bytes to pointers.
        sizes = [len(content) for content in self.copies.values()]
        folders = len(self.moves) - len(sizes)
        return _SPARE_BLOCKS + 2 * folders + sum(size // (block - 16) + 1 for size in sizes)

    def script(self) -> bytes:
        moves = [f"/{path}" for path in self.moves]
        removals = [f"/{path}" for path in (*self.removals, STAGING, SCRIPT)]
        return _FINISH.format(moves=moves, removals=removals, staging=STAGING).encode()


def recover(disk: Disk) -> None:
    """Finish an earlier update if it was committed, and clear it away if it wasn't."""
    names = disk.names()
    if SCRIPT in names:
        disk.pico.run(f"exec(open({SCRIPT!r}).read(), {{}})", silence_s=120)
    elif STAGING in names:
        disk.erase(STAGING)


def plan(disk: Disk, wanted: Files) -> Plan:
    """What must change for the Pico to hold `wanted`, and nothing else in our packages."""
    loose = [path for path in wanted if "/" not in path]
    found = disk.digests(*loose, *PACKAGES)
    folders = {folder for path in wanted for folder in _folders(path)}
    target = dict.fromkeys(folders, FOLDER) | {path: digest(wanted[path]) for path in wanted}
    present = found | {name: FOLDER for name in disk.names() if name in folders}
    changed = {path for path in target if present.get(path) != target[path]}
    # Until our main.py is in place nothing would finish the update, so it goes before any
    # firmware. Only a copy of the main.py that it replaces goes before it.
    first = [path for path in loose if path.endswith(".py") and path != MAIN] + [MAIN]
    moves = [path for path in first if path in changed] + sorted(changed - set(first))
    return Plan(wanted, moves, sorted(found.keys() - target.keys(), reverse=True))


def _folders(path: str) -> list[str]:
    parent = posixpath.dirname(path)
    return [parent, *_folders(parent)] if parent else []


def carry_out(disk: Disk, change: Plan, advance: Callable[[int], None]) -> None:
    """`advance` is told of each run of bytes that has been copied."""
    try:
        _stage(disk, change, advance)
    except UserError as error:
        with contextlib.suppress(PicoError):
            recover(disk)
        if isinstance(error, PicoError) and error.cause.endswith((" 28", "ENOSPC")):
            raise too_full("It filled up during the copy") from error
        raise
    disk.rename(_DRAFT, SCRIPT)
    recover(disk)
    left = plan(disk, change.wanted)
    if wrong := left.moves + left.removals:
        raise UserError(f"/{wrong[0]} on the Pico is wrong after the update. Flash again.")


def _stage(disk: Disk, change: Plan, advance: Callable[[int], None]) -> None:
    disk.make_folder(STAGING)
    disk.write(_DRAFT, _ABANDON)
    disk.rename(_DRAFT, SCRIPT)
    expected = {STAGING: FOLDER}
    for number, path in enumerate(change.moves):
        staged = f"{STAGING}/{number}"
        if path in change.wanted:
            disk.write(staged, change.wanted[path], advance)
            expected[staged] = digest(change.wanted[path])
        else:
            disk.make_folder(staged)  # Now, so that finishing needs no more space.
            expected[staged] = FOLDER
    disk.write(_DRAFT, change.script())
    expected[_DRAFT] = digest(change.script())
    if disk.digests(STAGING) != expected:
        raise UserError(
            "The copy on the Pico differs from what was sent, so nothing was changed. Try again, "
            "with another USB cable or port if it keeps happening."
        )
