"""Choose the Pico to work with, or say what stands in the way."""

from collections.abc import Callable

from serial.tools import list_ports

from ludolux.errors import UserError
from ludolux.link.bootsel import in_bootsel_mode
from ludolux.link.ports import RASPBERRY_PI, find_picos

INSTALL_MICROPYTHON = (
    "Hold BOOTSEL while you plug the Pico in, and copy the .uf2 file for your model from "
    "https://micropython.org/download onto the drive that appears."
)

_CIRCUITPYTHON = 0x239A


def the_pico() -> str:
    """The port of the only Pico."""
    picos = find_picos()
    if len(picos) == 1:
        return picos[0].device
    if picos:
        choices = "".join(f"\n  --port {p.device}   (board {p.serial_number})" for p in picos)
        raise UserError(f"{len(picos)} Picos are plugged in. Choose one:{choices}")
    if in_bootsel_mode():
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


def find_board(port: str | None) -> str | Callable[[], str] | None:
    """The port given, or else a way to find the one attached Pico again, or None with no Pico."""
    if port:
        return port
    picos = find_picos()
    if not picos:
        return None
    the_pico()  # It refuses to guess between several.

    def again() -> str:
        for pico in find_picos():
            if pico.serial_number == picos[0].serial_number:
                return pico.device
        raise UserError("The board is unplugged.")

    return again


def need_board(port: str | None) -> str | Callable[[], str]:
    """With no Pico, the error says what stands in the way."""
    return find_board(port) or the_pico()
