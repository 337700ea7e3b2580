"""Find the Picos that are plugged in, and open a serial port or say why it won't open."""

import contextlib
import errno
import shlex
import subprocess
import sys
from dataclasses import dataclass

import serial
from serial.tools.list_ports_common import ListPortInfo

from ludolux.errors import UserError

RASPBERRY_PI = 0x2E8A
MICROPYTHON = 0x0005
_EMULATOR_SLOWDOWN = 15


@dataclass(frozen=True)
class PicoPort:
    device: str  # Such as /dev/ttyACM0 or COM3. It may change when the board is plugged in again.
    serial_number: str  # The board id, which never changes. Empty if the system doesn't tell.


class ListingError(UserError):
    """The system would not list its serial ports."""


def serial_ports() -> list[ListPortInfo]:
    try:
        # Even the import can fail: it loads the system's libraries on Windows and macOS.
        from serial.tools import list_ports

        return sorted(list_ports.comports(), key=lambda port: port.device)
    except Exception as error:  # pyserial passes on whatever a driver or ctypes raises.
        raise ListingError(
            f"The serial ports can't be listed ({type(error).__name__}: {error}). "
            "If a board is plugged in, name it with --port."
        ) from error


def find_picos() -> list[PicoPort]:
    """The Picos that are running MicroPython."""
    return [
        PicoPort(port.device, (port.serial_number or "").lower())
        for port in serial_ports()
        if (port.vid, port.pid) == (RASPBERRY_PI, MICROPYTHON)
    ]


def quoted(argument: str) -> str:
    """As it must be typed on this system. Windows doesn't know single quotes."""
    return subprocess.list2cmdline([argument]) if sys.platform == "win32" else shlex.quote(argument)


def mpremote(port: str, *arguments: str) -> str:
    """A command to suggest. With no port named, mpremote takes the first USB port of any make."""
    return " ".join(map(quoted, ("mpremote", "connect", port, *arguments)))


def slowdown(url: str) -> int:
    """How many times as long to wait on this port: a socket may lead to an emulator."""
    return _EMULATOR_SLOWDOWN if url.startswith("socket://") else 1


def open_port(url: str, timeout: float | None = None) -> serial.Serial:
    """Open a device or a pyserial URL for this program alone. `timeout` is for reads."""
    try:
        port = serial.serial_for_url(
            url, baudrate=115200, timeout=timeout, exclusive=True, do_not_open=True
        )
        port.dtr = True  # MicroPython takes DTR to mean that someone is listening.
        port.open()
    except (OSError, ValueError) as error:
        raise UserError(_explain(url, error)) from error
    return port


def _explain(url: str, error: Exception) -> str:
    # On Windows and for sockets, pyserial keeps the cause only in its text.
    number, text = getattr(error, "errno", None), str(error)
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(13" in text:
        return (
            f"{url} is busy. Close the program that is using it (Thonny, mpremote, a serial "
            "monitor or another ludolux) and try again."
        )
    if number in (errno.EACCES, errno.EPERM):
        return f"You have no permission to use {url}. {_permission_advice(url)}"
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError(" in text:
        picos = ""
        with contextlib.suppress(ListingError):
            picos = " and ".join(pico.device for pico in find_picos())
        advice = f"There is a Pico on {picos}." if picos else "Check the name and the USB cable."
        return f"There is no port {url}. {advice}"
    if "OSError(22" in text and "://" not in url:  # Windows lists a port that has stopped working.
        return f"{url} doesn't respond. Unplug the board and plug it in again. ({error})"
    if "://" in url:
        return f"Can't connect to {url}: {error.__context__ or error}. Check the address."
    return f"{url} is not a serial port that can be opened: {error}. Check its name."


def _permission_advice(device: str) -> str:
    if sys.platform != "linux":
        return "Ask an administrator for access to serial ports."
    import grp
    import os

    try:
        group = grp.getgrgid(os.stat(device).st_gid).gr_name
    except (OSError, KeyError):
        group = "root"
    group = "dialout" if group == "root" else group
    return f"Run `sudo usermod -aG {group} $USER`, then log out and in again."
