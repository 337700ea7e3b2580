"""Run code on a Pico through mpremote, and hand the board back to its game afterwards."""

import ast
import contextlib
import io
import struct
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from ludolux.errors import UserError
from ludolux.link.finder import INSTALL_MICROPYTHON, the_pico
from ludolux.link.ports import mpremote, open_port, slowdown

_ANSWER_S = 10
_STOP_S = 3
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"


class PicoError(UserError):
    """Code that was run on the Pico raised an exception."""

    def __init__(self, traceback: str) -> None:
        self.cause = traceback.strip().splitlines()[-1]
        super().__init__(f"The Pico reported an error:\n{traceback.strip()}")


class _Transport(SerialTransport):  # type: ignore[misc]
    """mpremote on a port that is already open: it hides the reason when it can't open one."""

    def __init__(self, port: serial.Serial, slowdown: int) -> None:
        self.serial, self.device_name, self._slowdown = port, port.port, slowdown
        self.in_raw_repl = self.mounted = self.is_pty = False
        self.use_raw_paste = True

    def read_until(
        self, least: int, ending: bytes, timeout: float = _ANSWER_S, *more: Any, **options: Any
    ) -> Any:
        return super().read_until(least, ending, timeout * self._slowdown, *more, **options)


class Pico:
    def __init__(self, name: str) -> None:
        self.name = name
        self.slowdown = slowdown(name)
        self.port = open_port(name, _ANSWER_S * self.slowdown)
        self.port.write_timeout = self.port.timeout
        self.stopped = False  # Whether we have stopped its program, and owe it a restart.
        self._transport = _Transport(self.port, self.slowdown)

    def stop_program(self) -> None:
        """Stop the program, and clear the heap, the PIO and the DMA with a soft reset."""
        if not self._interrupt():
            raise UserError(
                f"MicroPython doesn't answer on {self.name}. Close other programs that use the "
                "port, plug the board in again and retry. If it has no MicroPython: "
                + INSTALL_MICROPYTHON
            )
        self.stopped = True
        self.port.write(b"\x04")
        if not self._reads(b"soft reboot\r\n"):
            raise _no_answer(self)
        # The reset runs any boot.py, which may wait for Wi-Fi, say.
        for interruption in (b"", b"\x03", b"\x03", b"\x03"):
            self.port.write(interruption)
            if self._reads(_RAW_BANNER):
                return
        raise UserError(
            f"A boot.py on {self.name} doesn't end, even with Ctrl-C. Plug the board in again, "
            "wait until it has started, and remove the file with "
            f"`{mpremote(self.name, 'resume', 'rm', ':boot.py')}`."
        )

    def _interrupt(self) -> bool:
        for _ in range(3):  # Ctrl-C does nothing at some moments of the start.
            try:
                with contextlib.redirect_stdout(io.StringIO()):  # It prints what it heard.
                    self._transport.enter_raw_repl(False, _STOP_S * self.slowdown)
            except TransportError:
                continue
            except serial.SerialTimeoutException:
                break
            return True
        return False

    def _reads(self, ending: bytes) -> bool:
        """pyserial gives up on time even while bytes keep coming. mpremote does not."""
        self.port.timeout = _STOP_S * self.slowdown
        heard = self.port.read_until(ending)
        self.port.timeout = _ANSWER_S * self.slowdown
        return heard.endswith(ending)

    def run(
        self,
        code: str,
        on_output: Callable[[bytes], None] | None = None,
        silence_s: float = _ANSWER_S,
    ) -> str:
        """Return what the code prints, or give it to `on_output` as it comes."""
        output, traceback = self._transport.exec_raw(code, silence_s, on_output)
        if traceback:
            raise PicoError(traceback.decode(errors="replace").replace("\r", ""))
        return str(output.decode(errors="replace"))

    def value(self, expression: str) -> Any:
        return ast.literal_eval(self.run(f"print(repr({expression}))"))

    def mount(self, folder: Path) -> None:
        """Make a folder of the laptop the Pico's working folder, until it restarts."""
        self._transport.mount_local(str(folder))
        self.port.timeout = _ANSWER_S * self.slowdown

    def restart(self) -> None:
        """Run main.py afresh. A soft reset keeps the port open, so its first words aren't lost."""
        self.stopped = False
        self._transport.serial = self.port  # Forget any mount.
        self.port.timeout = 0.5 * self.slowdown
        deadline = time.monotonic() + _ANSWER_S * self.slowdown
        while time.monotonic() < deadline:
            # Ctrl-C is plain data while the Pico waits for a mounted file, so it is repeated.
            self.port.write(b"\x03" * 32 + b"\x02")
            if self.port.read_until(b">>> ").endswith(b">>> "):
                self.port.write(b"\x04")
                self.port.timeout = _ANSWER_S * self.slowdown
                if self.port.read_until(b"soft reboot\r\n").endswith(b"soft reboot\r\n"):
                    return
        raise UserError(f"The Pico on {self.name} doesn't restart. Unplug it and plug it in again.")


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Pico]:
    """The Pico on `port`, or the only one, stopped. It is restarted on the way out."""
    pico = Pico(port or the_pico())
    try:
        pico.stop_program()
        yield pico
    except (TransportError, serial.SerialException, struct.error) as error:
        raise _no_answer(pico) from error
    except OSError as error:
        if error.filename:
            raise
        raise _no_answer(pico) from error  # pyserial lets some errors of an unplugged port through.
    finally:
        if pico.stopped:
            with contextlib.suppress(UserError, OSError):  # The first fault is the one to report.
                pico.restart()
        with contextlib.suppress(OSError):
            pico.port.close()


def _no_answer(pico: Pico) -> UserError:
    return UserError(
        f"The Pico on {pico.name} stopped answering. Its games are safe. Check the cable, close "
        "other programs that use the port, and run the command again."
    )
