"""Choose the Pico to work with, or say what stands in the way."""

from collections.abc import Callable

from ludolux.console import err
from ludolux.errors import UserError
from ludolux.link.bootsel import BootDrive, boot_drive, boot_drives, boot_rom_is_plugged_in
from ludolux.link.ports import (
    RASPBERRY_PI,
    ListingError,
    PicoPort,
    find_picos,
    quoted,
    serial_ports,
)

INSTALL_MICROPYTHON = (
    "Hold BOOTSEL while you plug the Pico in, and copy the .uf2 file for your model from "
    "https://micropython.org/download onto the drive that appears."
)
_INSTALL_BOTH = "Hold BOOTSEL while you plug it in, and run `ludolux flash --board NAME`."
_CIRCUITPYTHON = 0x239A


def the_pico() -> str:
    """The port of the only Pico that runs MicroPython."""
    picos = find_picos()
    if len(picos) == 1:
        return picos[0].device
    raise _several(picos, []) if picos else _why_none()


def port_or_drive(port: str | None) -> str | BootDrive:
    """The Pico to flash, which may be in BOOTSEL mode."""
    if port:
        return boot_drive(port) or port
    if not (drives := boot_drives()):
        return the_pico()
    picos = picos_if_listed()
    if len(picos) + len(drives) > 1:
        raise _several(picos, drives)
    return drives[0]


def _several(picos: list[PicoPort], drives: list[BootDrive]) -> UserError:
    choices = [f"{pico.device}   (board {pico.serial_number or 'unknown'})" for pico in picos] + [
        f"{quoted(str(drive.folder))}   (in BOOTSEL mode)" for drive in drives
    ]
    listed = "".join(f"\n  --port {choice}" for choice in choices)
    return UserError(f"{len(choices)} Picos are plugged in. Choose one:{listed}")


def _why_none() -> UserError:
    if boot_drives():
        return UserError(
            "A Pico is in BOOTSEL mode, as a new one is. Run `ludolux flash --board NAME`. If it "
            "has Ludolux already, plug it in without holding BOOTSEL."
        )
    if boot_rom_is_plugged_in():
        return UserError(
            "A Pico is in BOOTSEL mode, but its drive (RPI-RP2 or RP2350) was not found. Open the "
            "drive in your file manager, or mount it and name its folder: `ludolux flash --port "
            "FOLDER`. If it has Ludolux already, plug it in without holding BOOTSEL."
        )
    for port in serial_ports():
        if port.vid in (RASPBERRY_PI, _CIRCUITPYTHON):
            return UserError(
                f"The board on {port.device} is not a Pico running MicroPython. "
                f"{_INSTALL_BOTH} If it does run MicroPython, give --port {port.device}."
            )
    return UserError(
        "No Pico was found. Plug it in with a USB cable that carries data: some only charge. "
        f"If it is plugged in, it may lack MicroPython. {_INSTALL_BOTH}"
    )


def picos_if_listed() -> list[PicoPort]:
    """For work that can go on without a Pico. A failure to list the ports is only a warning."""
    try:
        return find_picos()
    except ListingError as error:
        err.print(f"Warning: {error}", style="yellow")
        return []


def find_board(port: str | None) -> str | Callable[[], str] | None:
    """The port given, or else a way to find the one attached Pico again, or None with no Pico."""
    if port:
        return port
    picos = picos_if_listed()
    return _follow(picos) if picos else None


def need_board(port: str | None) -> str | Callable[[], str]:
    """With no Pico, the error says what stands in the way."""
    return port or _follow(find_picos())


def _follow(picos: list[PicoPort]) -> Callable[[], str]:
    if len(picos) != 1:
        raise _several(picos, []) if picos else _why_none()

    def again() -> str:
        for pico in find_picos():
            if pico.serial_number == picos[0].serial_number:
                return pico.device
        raise UserError("The board is unplugged.")

    return again
