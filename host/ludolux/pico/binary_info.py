"""What a program built with the Pico SDK says about itself, as `picotool info` shows it.

Near its start, two markers enclose three addresses: the start and end of a list of pointers to
entries, and a table of what is copied to RAM. An entry begins with its type and a two-letter tag.
"""

import struct
from dataclasses import dataclass, field
from typing import Any

from ludolux.pico.uf2 import FLASH, ImageError

_MARKERS = (0x7188EBF2, 0xE71AA390)
_HEADER_WITHIN = 1024
_MOST_ENTRIES = 4096
_MOST_COPIES = 10
_NUMBER, _TEXT, _BLOCK_DEVICE = 5, 6, 7
_TEXTS = {0x02031C86: "name", 0x11A9BC3A: "version", 0xB63CFFBB: "board"}
_END = 0x68F465DE
_WRITABLE = 2


@dataclass
class BinaryInfo:
    name: str = ""
    version: str = ""
    board: str = ""
    end: int = FLASH  # The address after the program's last byte.
    file_systems: list[range] = field(default_factory=list)  # MicroPython's writable ones.


class _Memory:
    """The flash, and the parts of it that the program copies to RAM."""

    def __init__(self, flash: bytes, copy_table: int) -> None:
        self._flash = flash
        self._copies: list[tuple[int, ...]] = []
        for at in range(copy_table, copy_table + 12 * _MOST_COPIES, 12):
            if self.read(at, "I") == (0,):
                break
            self._copies.append(self.read(at, "3I"))

    def _offset(self, address: int, size: int) -> int:
        moved = (to + address - start for to, start, end in self._copies if start <= address < end)
        offset = next(moved, address) - FLASH
        if not 0 <= offset <= len(self._flash) - size:
            raise ImageError(f"it is damaged: it refers to {address:#x}, which it doesn't hold")
        return offset

    def read(self, address: int, layout: str) -> tuple[Any, ...]:
        fields = struct.Struct(f"<{layout}")
        return fields.unpack_from(self._flash, self._offset(address, fields.size))

    def text(self, address: int) -> str:
        start = self._offset(address, 1)
        return self._flash[start : start + 80].partition(b"\0")[0].decode(errors="replace")


def read(flash: bytes) -> BinaryInfo:
    first, last, copy_table = _header(flash)
    memory, info = _Memory(flash, copy_table), BinaryInfo()
    for pointer in range(first, last, 4)[:_MOST_ENTRIES]:
        (entry,) = memory.read(pointer, "I")
        kind = memory.read(entry, "H2s")
        if kind == (_BLOCK_DEVICE, b"MP"):
            _name, start, size, _extra, flags = memory.read(entry + 4, "4IH")
            if flags & _WRITABLE:
                info.file_systems.append(range(start, start + size))
        elif kind in ((_NUMBER, b"RP"), (_TEXT, b"RP")):
            key, value = memory.read(entry + 4, "2I")
            if key == _END:
                info.end = value
            elif key in _TEXTS:
                setattr(info, _TEXTS[key], memory.text(value))
    return info


def _header(flash: bytes) -> list[int]:
    for at in range(0, min(_HEADER_WITHIN, len(flash) - 19), 4):
        before, *addresses, after = struct.unpack_from("<5I", flash, at)
        if (before, after) == _MARKERS:
            return addresses
    raise ImageError("it has no binary info, which would say where its file system lies")
