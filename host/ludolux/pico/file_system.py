"""A littlefs file system that MicroPython can mount, made on the laptop."""

import posixpath
from typing import Any

from littlefs import LittleFS, UserContext

from ludolux.pico.compiler import Files
from ludolux.pico.uf2 import SECTOR

# As MicroPython's rp2 port has them. It formats a file system of a newer disk version.
_SETTINGS: dict[str, Any] = {
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
    "disk_version": 0x00020001,
}


class _Flash(UserContext):
    def __init__(self, content: bytes) -> None:
        super().__init__(buffer=bytearray(content))
        self.blocks_read: set[int] = set()

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        self.blocks_read.add(block)
        return super().read(cfg, block, off, size)


def _unmounted(flash: UserContext) -> LittleFS:
    blocks = len(flash.buffer) // SECTOR
    return LittleFS(flash, mount=False, block_size=SECTOR, block_count=blocks, **_SETTINGS)


def mount(flash: UserContext) -> LittleFS:
    disk = _unmounted(flash)
    disk.mount()
    return disk


def pack(files: Files, blocks: int) -> bytes:
    """Raises LittleFSError or OSError if they don't fit."""
    flash = UserContext(blocks * SECTOR)
    _unmounted(flash).format()
    disk = mount(flash)
    for path, content in files.items():
        if folder := posixpath.dirname(path.lstrip("/")):
            disk.makedirs(folder, exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)
    return bytes(flash.buffer)


def read_files(disk: LittleFS) -> Files:
    files = {}
    for folder, _, names in disk.walk("/"):
        for path in (posixpath.join(folder, name) for name in names):
            with disk.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def blocks_in_use(content: bytes) -> dict[int, bytes]:
    """Each block that littlefs looks at, by its offset. It erases any other before using it.

    Some are blank, and must be written all the same. A folder is a pair of blocks, of which the
    later revision counts, so what a used board has in the blank one could take the folder's place.
    """
    flash = _Flash(content)
    read_files(mount(flash))
    offsets = (block * SECTOR for block in flash.blocks_read)
    return {offset: content[offset : offset + SECTOR] for offset in offsets}
