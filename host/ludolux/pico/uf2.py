"""UF2 files, which a Pico's boot ROM takes: 512-byte blocks, each with a page of flash."""

import struct
from dataclasses import dataclass

FLASH = 0x10000000  # The address of the flash's first byte.
LARGEST_FLASH = 16 << 20
PAGE = 256
SECTOR = 4096  # What the flash erases at a time.

# Two magic words, flags, address, payload size, block number, block count, family, data, magic.
_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_NOT_FOR_FLASH, _HAS_FAMILY = 0x0001, 0x2000
_ABSOLUTE = 0xE48BFF57
LARGEST_FILE = (LARGEST_FLASH // PAGE + 1) * _BLOCK.size


class ImageError(Exception):
    """Why a file can't be used, in words that follow its name."""


@dataclass(frozen=True)
class Family:
    number: int
    chip: str


RP2040 = Family(0xE48BFF56, "RP2040")
RP2350_ARM = Family(0xE48BFF59, "RP2350")
RP2350_RISC_V = Family(0xE48BFF5A, "RP2350")
_FAMILIES = {family.number: family for family in (RP2040, RP2350_ARM, RP2350_RISC_V)}


@dataclass(frozen=True)
class Program:
    family: Family
    flash: bytes  # From FLASH on. A page that the file leaves out reads as erased.
    preamble: bytes  # The block that an RP2350's file may start with, for its erratum E10.


def read(data: bytes) -> Program:
    if not data.startswith(struct.pack("<2I", *_MAGIC[:2])):
        raise ImageError("this is not a UF2 file")
    if len(data) > LARGEST_FILE:
        raise ImageError("it is larger than any Pico's flash")
    if len(data) % _BLOCK.size:
        raise ImageError("it is damaged: it ends in the middle of a block")
    has_preamble = _BLOCK.unpack_from(data)[7] == _ABSOLUTE and len(data) > _BLOCK.size
    preamble = data[: _BLOCK.size * has_preamble]
    blocks = list(_BLOCK.iter_unpack(data[len(preamble) :]))
    family = _family(flags=blocks[0][2], number=blocks[0][7])

    pages: dict[int, bytes] = {}
    for index, block in enumerate(blocks):
        first, second, flags, address, size, number, count, its_family, payload, last = block
        if count != len(blocks):
            raise ImageError(f"it is damaged: it has {len(blocks)} blocks, and should have {count}")
        found = first, second, last, flags & (_NOT_FOR_FLASH | _HAS_FAMILY), size, its_family
        in_place = number == index and address % PAGE == 0 and address not in pages
        if found != (*_MAGIC, _HAS_FAMILY, PAGE, family.number) or not in_place:
            raise ImageError(f"it is damaged in block {index}")
        if not FLASH <= address < FLASH + LARGEST_FLASH:
            raise ImageError(f"its block {index} is for {address:#x}, which is not in the flash")
        pages[address] = payload[:PAGE]
    flash = b"".join(pages.get(at, b"\xff" * PAGE) for at in range(FLASH, max(pages) + 1, PAGE))
    return Program(family, flash, preamble)


def _family(flags: int, number: int) -> Family:
    if not flags & _HAS_FAMILY or number not in _FAMILIES:
        named = f"its UF2 family is {number:#010x}" if flags & _HAS_FAMILY else "it names none"
        raise ImageError(f"it is for another chip than a Pico's RP2040 or RP2350 ({named})")
    return _FAMILIES[number]


def write(program: Program, more: dict[int, bytes]) -> bytes:
    """A file with the program, and `more` content by the address of a sector.

    Every sector is filled. An RP2040 erases before each sixteenth block of the file, and not where
    the addresses call for it (erratum E14).
    """
    pages = [
        (start + at, content[at : at + PAGE].ljust(PAGE, b"\xff"))
        for start, content in sorted(({FLASH: program.flash} | more).items())
        for at in range(0, -(-len(content) // SECTOR) * SECTOR, PAGE)
    ]
    first, second, last = _MAGIC
    count, family = len(pages), program.family.number
    return program.preamble + b"".join(
        _BLOCK.pack(first, second, _HAS_FAMILY, address, PAGE, number, count, family, page, last)
        for number, (address, page) in enumerate(pages)
    )
