"""A fault that stops the board: log it, tell the laptop, and show it on the LEDs."""

import re

from ludolux_engine import wire
from ludolux_firmware.config.boardfile import HEADER_PINS, BoardFileError, stored_text
from ludolux_firmware.drivers.hardware import Hardware, Nothing
from ludolux_firmware.drivers.ws2812 import Lane
from ludolux_firmware.stopping import stop_lanes
from ludolux_firmware.ui.error_log import log_error

_NO_SPACE = 28
_DIM_RED = 0x001800  # Most LEDs take green, red, blue. Ten of these draw 20 mA.
_TRIES = 15  # For each byte. It takes a moment to see that the laptop is awake.
_LONGEST_LANE = 1100


def report(hardware: Hardware, error: Exception) -> None:
    for tell in (_show, _log, _send):
        try:
            tell(hardware, error)
        except Exception as failure:  # A full flash, say. The other ways may still work.
            print("Ludolux could not report a fault:", failure)


def _show(hardware: Hardware, error: Exception) -> None:
    """Light the first ten LEDs of each lane, or every second one for a bad board file.

    The pins are fished out of the text, because the board file may be what is wrong.
    """
    before, _, after = stored_text(hardware.storage).partition(b'"buzzer"')
    text = before + after.partition(b"}")[2]  # Its pin is no lane's.
    channels = 4 if re.search(b'"[RGB][RGB][RGB]W"', text) else 3
    found = [re.match(b"\\s*:\\s*(\\d+)", tail) for tail in text.split(b'"pin"')]
    pins = [int(match.group(1)) for match in found if match]
    sense = re.search(b'"sense_pin"\\s*:\\s*(\\d+)', text)
    make = hardware.machine.Pin
    if (
        sense
        and int(sense.group(1)) in HEADER_PINS
        and not make(int(sense.group(1)), make.IN, None)()
    ):
        return  # Data into LEDs that have no power would feed them through the first one's input.
    for number, pin in enumerate([pin for pin in pins if pin in HEADER_PINS][:4]):
        lane = Lane(hardware, number, pin, _LONGEST_LANE, channels)
        for led in range(0, 10, 2 if isinstance(error, BoardFileError) else 1):
            lane.words[led] = _DIM_RED
        lane.send()
        stop_lanes(hardware, darken=False)


def _log(hardware: Hardware, error: Exception) -> None:
    hardware.storage.meanwhile = Nothing()  # The sampler may be what has failed.
    log_error(hardware, error)


def _send(hardware: Hardware, error: Exception) -> None:
    cause = "%s: %s" % (type(error).__name__, error)
    if isinstance(error, BoardFileError):
        cause = "bad board file: %s: %s" % error.args
    elif isinstance(error, OSError) and error.args[:1] == (_NO_SPACE,):
        cause = "flash is full: remove some files with mpremote"
    for byte in b"\n" + wire.encode(wire.FROM_BOARD, "warn fault", wire.printable(cause)):
        for _ in range(_TRIES):
            hardware.clock.sleep_us(200)
            if hardware.serial.write_byte(byte):
                break
