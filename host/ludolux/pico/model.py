"""Which chip and which MicroPython a Pico has, and whether the firmware can run on them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ludolux.errors import UserError
from ludolux.link.finder import INSTALL_MICROPYTHON
from ludolux.pico import compiler

if TYPE_CHECKING:
    from ludolux.pico.repl import Pico

OLDEST = (1, 23)
NEWEST = (1, 29)  # That of mpy-cross. A later one may read its files, or may not.
_MPY_FORMAT = (6, 3)  # What mpy-cross writes, and what MicroPython has read since 1.23.
# By MP_NATIVE_ARCH number: an RP2040, and an RP2350 on its Arm and its RISC-V cores.
# MicroPython loads any Thumb code up to its own kind, so both Arm chips get the tested code.
ARCHITECTURES = {4: compiler.RP2040, 7: compiler.RP2040, 11: compiler.RISC_V}

_ASK = "(i.name, tuple(i.version[:3]), sys.platform, getattr(i, '_mpy', 0), os.uname().machine)"


@dataclass(frozen=True)
class Model:
    title: str  # Such as "Raspberry Pi Pico W with RP2040, MicroPython 1.25.0".
    architecture: str  # For mpy-cross.
    board_id: str


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def identify(pico: "Pico") -> Model:
    pico.run("import os, sys\ni = sys.implementation")
    name, version, platform, mpy, machine = pico.value(_ASK)
    release = dotted(version)
    if name != "micropython":
        raise UserError(f"The board runs {name}, not MicroPython. {INSTALL_MICROPYTHON}")
    if platform != "rp2":
        raise UserError(f"The board is a {machine}. Ludolux needs a Pico, a Pico W or a Pico 2.")
    if version < OLDEST:
        raise UserError(
            f"The Pico has MicroPython {release}, and Ludolux needs {dotted(OLDEST)} or "
            f"later. {INSTALL_MICROPYTHON} The files on the Pico are kept."
        )
    architecture = ARCHITECTURES.get(mpy >> 10 & 15)
    if (mpy & 255, mpy >> 8 & 3) != _MPY_FORMAT or not architecture:
        raise UserError(
            f"This Ludolux can't compile for the Pico's MicroPython {release}. Upgrade Ludolux, or "
            f"install the official MicroPython {dotted(NEWEST)}: {INSTALL_MICROPYTHON}"
        )
    board_id = pico.value("__import__('machine').unique_id()").hex()
    return Model(f"{machine}, MicroPython {release}", architecture, board_id)
