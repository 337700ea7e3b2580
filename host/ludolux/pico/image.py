"""MicroPython's UF2 file: check it, and add a file system with the firmware to it."""

import re
import zlib
from dataclasses import dataclass
from importlib.util import find_spec

from ludolux.errors import UserError
from ludolux.pico import binary_info, compiler, uf2
from ludolux.pico.model import NEWEST, OLDEST, dotted
from ludolux.pico.uf2 import FLASH, SECTOR, ImageError
from ludolux.textfile import printable

_IMAGE_DEFINITION = (0xFFFFDED3).to_bytes(4, "little")
_GAME_BLOCKS = 32  # With fewer free, a new board would warn at once that its flash is short.


@dataclass(frozen=True)
class Image:
    program: uf2.Program
    version: tuple[int, ...]
    board: str  # The SDK's name for it, such as pico_w.
    storage: range  # The file system's addresses.

    @property
    def title(self) -> str:
        return f"MicroPython {dotted(self.version)} for {self.board} ({self.program.family.chip})"

    @property
    def architecture(self) -> str:
        return compiler.RISC_V if self.program.family == uf2.RP2350_RISC_V else compiler.RP2040


def read_image(data: bytes, file: str) -> Image:
    try:
        program = uf2.read(data)
        _check_it_boots(program)
        info = binary_info.read(program.flash)
        version, storage = _version(info), _storage(info, FLASH + len(program.flash))
    except ImageError as error:
        raise UserError(
            f"{printable(f'{file}: {error}')}. Get MicroPython's .uf2 file for your model of Pico "
            "from https://micropython.org/download."
        ) from error
    return Image(program, version, printable(info.board or "an unnamed board"), storage)


def _check_it_boots(program: uf2.Program) -> None:
    """What each chip's boot ROM looks for first."""
    if program.family == uf2.RP2040:
        boots = boot_checksum(program.flash[:252]) == program.flash[252:256]
    else:
        boots = _IMAGE_DEFINITION in program.flash[:SECTOR]
    if not boots:
        chip = program.family.chip
        raise ImageError(f"it is damaged or for another chip: an {chip} would not start it")


def boot_checksum(code: bytes) -> bytes:
    """CRC-32/MPEG-2, which is zlib's with the bits in the other order and no last inversion."""
    crc = zlib.crc32(bytes(int(f"{byte:08b}"[::-1], 2) for byte in code)) ^ 0xFFFFFFFF
    return int(f"{crc:032b}"[::-1], 2).to_bytes(4, "little")


def _version(info: binary_info.BinaryInfo) -> tuple[int, ...]:
    if info.name != "MicroPython":
        raise ImageError(f"it holds {info.name or 'an unnamed program'}, not MicroPython")
    if not (found := re.match(r"v?(\d+)\.(\d+)(?:\.(\d+))?", info.version)):
        raise ImageError(f"it gives its version as '{info.version}', which is no release's")
    version = tuple(int(part or 0) for part in found.groups())
    if version < OLDEST or version[0] > NEWEST[0]:
        needed = f"{dotted(OLDEST)} or a later {NEWEST[0]}.x"
        raise ImageError(f"it holds MicroPython {dotted(version)}, and Ludolux needs {needed}")
    return version


def _storage(info: binary_info.BinaryInfo, file_end: int) -> range:
    if len(info.file_systems) != 1:
        raise ImageError(f"it names {len(info.file_systems)} file systems, where one is needed")
    storage = info.file_systems[0]
    whole_sectors = storage and not storage.start % SECTOR and not len(storage) % SECTOR
    if not whole_sectors or storage.start < info.end or storage.stop > FLASH + uf2.LARGEST_FLASH:
        raise ImageError(f"no file system can lie from {storage.start:#x} to {storage.stop:#x}")
    if file_end < info.end:
        raise ImageError("it is damaged: the end of the program is missing")
    if file_end > storage.start:
        raise ImageError("it already holds a file system, or reaches into the place for one")
    return storage


def can_hold_firmware() -> bool:
    """littlefs-python, which makes the file system, has no wheel for the newest Python."""
    return find_spec("littlefs") is not None


def with_no_files(image: Image) -> bytes:
    """A UF2 file that erases littlefs's first two blocks, so that MicroPython formats it afresh."""
    return uf2.write(image.program, {image.storage.start: b"\xff" * 2 * SECTOR})


def with_firmware(image: Image, board_file: bytes, *games: str) -> bytes:
    """One UF2 file that takes a Pico, blank or used, to a new game."""
    if not can_hold_firmware():
        raise UserError(
            "One file needs littlefs-python, which has no wheel for this Python: use Python 3.14, "
            "or put the Pico in BOOTSEL mode and run `ludolux flash`, which does without."
        )
    from littlefs import LittleFSError

    from ludolux.pico import file_system

    files = compiler.firmware_files(image.architecture, *games) | {compiler.BOARD: board_file}
    count = len(image.storage) // SECTOR
    too_small = UserError(
        f"The file system of {image.title} has {len(image.storage) // 1024} KB, which is too "
        "little for Ludolux and its games."
    )
    if count <= _GAME_BLOCKS:
        raise too_small
    try:
        blocks = file_system.blocks_in_use(file_system.pack(files, count))
    except (LittleFSError, OSError) as error:
        raise too_small from error
    if len(blocks) + _GAME_BLOCKS > count:
        raise too_small
    return uf2.write(image.program, {image.storage[at]: block for at, block in blocks.items()})
