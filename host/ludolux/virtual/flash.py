"""A virtual board's flash, kept in a folder between runs.

board.json    {"format": 1, "serial": eight digits, which make the board's id}
flash/        the files that the firmware wrote, under their own names
"""

import json
import re
import secrets
from pathlib import Path

from filelock import FileLock

from ludolux.errors import UserError
from ludolux.textfile import write_whole
from ludolux.virtual.clock import Ticks
from ludolux.virtual.storage import SimStorage
from ludolux_engine.compat import override

FORMAT = 1


class KeptFlash:
    """Raises filelock.Timeout if another run has the folder. `close` lets go of it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "flash"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        with self._lock:
            self.serial = _serial(folder / "board.json")
        self._lock.acquire()

    def close(self) -> None:
        self._lock.release()


def _serial(file: Path) -> str:
    if not file.exists():
        serial = f"{secrets.randbelow(10**8):08d}"
        write_whole(file, json.dumps({"format": FORMAT, "serial": serial}).encode())
    try:
        facts = json.loads(file.read_bytes())
    except ValueError:
        facts = None
    match facts:
        case {"format": int(version)} if version > FORMAT:
            raise UserError(f"{file.parent} was written by a newer Ludolux: update this one.")
        case {"format": int(), "serial": str(digits)} if re.fullmatch("[0-9]{8}", digits):
            return digits
    raise UserError(f"{file} is damaged. Delete it, and the virtual board carries on without it.")


class FolderStorage(SimStorage):
    """Each write reaches the folder before the firmware goes on, so a crash is a power cut."""

    def __init__(self, clock: Ticks, folder: Path) -> None:
        super().__init__(clock)
        self._folder = folder
        for file in folder.glob("*/[!.]*"):
            self.files[file.relative_to(folder).as_posix()] = file.read_bytes()

    @override
    def _write(self, name: str, whole: bytes | None, torn: bytes | None, size: int) -> None:
        before = dict(self.files)
        super()._write(name, whole, torn, size)
        try:
            if whole is None:
                (self._folder / name).unlink(missing_ok=True)
            else:
                write_whole(self._folder / name, whole)
        except OSError:  # The firmware is told, as it would be by its own flash.
            self.files = before
            raise
