"""Which port to link to."""

from collections.abc import Callable

from ludolux.errors import UserError
from ludolux.link.ports import find_picos
from ludolux.pico.search import the_pico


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
