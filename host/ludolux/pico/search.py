"""Choose the Pico to work on, or say what stands in the way."""

import string
import sys
from pathlib import Path

from serial.tools import list_ports

from ludolux.errors import UserError
from ludolux.link.ports import RASPBERRY_PI, find_picos

INSTALL_MICROPYTHON = (
    "Hold BOOTSEL while you plug the Pico in, and copy the .uf2 file for your model from "
    "https://micropython.org/download onto the drive that appears."
)

_CIRCUITPYTHON = 0x239A
_BOOT_ROMS = (0x0003, 0x000F)  # The USB products that an RP2040 and an RP2350 are in BOOTSEL mode.
_LINUX_USB = Path("/sys/bus/usb/devices")


def the_pico() -> str:
    """The port of the only Pico."""
    picos = find_picos()
    if len(picos) == 1:
        return picos[0].device
    if picos:
        choices = "".join(f"\n  --port {p.device}   (board {p.serial_number})" for p in picos)
        raise UserError(f"{len(picos)} Picos are plugged in. Choose one:{choices}")
    if _in_bootsel_mode():
        raise UserError(
            "A Pico is in BOOTSEL mode, as a new one is. Copy the MicroPython .uf2 file for your "
            "model from https://micropython.org/download onto its drive (RPI-RP2 or RP2350), and "
            "try again. If it has MicroPython already, plug it in without holding BOOTSEL."
        )
    for port in list_ports.comports():
        if port.vid in (RASPBERRY_PI, _CIRCUITPYTHON):
            raise UserError(
                f"The board on {port.device} is not a Pico running MicroPython. "
                f"{INSTALL_MICROPYTHON} If it does run MicroPython, give --port {port.device}."
            )
    raise UserError(
        "No Pico was found. Plug it in with a USB cable that carries data: some only charge. "
        f"If it is plugged in, it may lack MicroPython. {INSTALL_MICROPYTHON}"
    )


def _in_bootsel_mode() -> bool:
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
