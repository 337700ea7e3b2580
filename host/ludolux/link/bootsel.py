"""A Pico in BOOTSEL mode, which is a drive and has no serial port."""

import string
import sys
from pathlib import Path

from ludolux.link.ports import RASPBERRY_PI

_BOOT_ROMS = (0x0003, 0x000F)  # The USB products that an RP2040 and an RP2350 are in BOOTSEL mode.
_LINUX_USB = Path("/sys/bus/usb/devices")


def in_bootsel_mode() -> bool:
    """There is no serial port then. Linux lists the device even if it hasn't mounted the drive."""
    return any(map(_is_boot_rom, _LINUX_USB.glob("*"))) or any(map(_is_boot_drive, _drives()))


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    return list(Path("/Volumes").glob("RP*"))


def _is_boot_rom(device: Path) -> bool:
    try:
        ids = [int((device / name).read_text(), 16) for name in ("idVendor", "idProduct")]
    except (OSError, ValueError):
        return False
    return ids[0] == RASPBERRY_PI and ids[1] in _BOOT_ROMS


def _is_boot_drive(drive: Path) -> bool:
    try:
        return b"Raspberry Pi" in (drive / "INFO_UF2.TXT").read_bytes()
    except OSError:
        return False
