"""Power-on: read the board file, start the board, and catch whatever goes wrong."""

import json

from ludolux_engine.games import load
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.heap import collect, loading, place_decoy, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App
    from ludolux_firmware.config.build import Build

BOARD_FILE = "board.json"


def pico() -> Hardware:
    import random
    import time

    import machine
    import rp2

    from ludolux_firmware.drivers.pico import Flash, UsbSerial

    place_decoy()
    # There is no watchdog: it can't be stopped, so it would fire in the middle of an update.
    return Hardware(machine, rp2, time, Flash(), UsbSerial(), random.getrandbits)  # type: ignore[arg-type]


def board_text(hardware: Hardware) -> bytes:
    text = hardware.storage.read(BOARD_FILE, 0, min(hardware.storage.size(BOARD_FILE), 16384))
    return text[3:] if text.startswith(b"\xef\xbb\xbf") else text


def _read_board(hardware: Hardware) -> "Build":
    boardfile = load("ludolux_firmware.config.boardfile")
    text = board_text(hardware)
    try:
        data = json.loads(text)
    except ValueError:
        raise boardfile.BoardFileError(BOARD_FILE, "is not JSON" if text else "is missing")
    board: Build = boardfile.read_board(data)
    unload("ludolux_firmware.config.boardfile")
    return board


def start(hardware: Hardware) -> "App":
    """The board, with its game resumed, ready for its first step."""
    loading(True)
    board = _read_board(hardware)
    collect()
    from ludolux_firmware.app import App

    return App(hardware, board)


def run(hardware: "Hardware | None" = None) -> None:
    """Run until Ctrl-C or a fault. Both leave the REPL for mpremote."""
    hardware = hardware or pico()
    try:
        _loop(hardware)
    except Exception as error:
        collect()
        load("ludolux_firmware.ui.fault").report(hardware, error)


def _loop(hardware: Hardware) -> None:
    while True:
        app = start(hardware)
        while app.running:
            if not app.step():
                hardware.serial.wait()
        hardware.machine.soft_reset()  # Only a simulated board comes back from this.
