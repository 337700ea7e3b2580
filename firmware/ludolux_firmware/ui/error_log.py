"""The tracebacks that the board keeps on its flash."""

import io
import sys

from ludolux_firmware.drivers.hardware import Hardware

LOG = "ludolux/errors.log"
_LOG_BYTES = 3000


def log_error(hardware: Hardware, error: Exception) -> None:
    """Keep the end of the old log, so that a fault at every start can't fill the flash."""
    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        text.write("".join(__import__("traceback").format_exception(error)))
    old = hardware.storage.read(LOG, 0, _LOG_BYTES)
    hardware.storage.replace(LOG, (old + text.getvalue().encode() + b"\n")[-_LOG_BYTES:])
