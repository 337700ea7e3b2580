"""Which chip and which MicroPython a Pico has, and whether the firmware can run on them."""

from dataclasses import dataclass

from ludolux.errors import UserError
from ludolux.link.finder import INSTALL_MICROPYTHON
from ludolux.pico.repl import Pico

OLDEST = (1, 23)
_MPY_FORMAT = (6, 3)  # What mpy-cross writes, and what MicroPython has read since 1.23.
# By MP_NATIVE_ARCH number: an RP2040, and an RP2350 on its Arm and its RISC-V cores.
ARCHITECTURES = {4: "armv6m", 7: "armv7emsp", 11: "rv32imc"}

_ASK = "(i.name, tuple(i.version[:3]), sys.platform, getattr(i, '_mpy', 0), os.uname().machine)"


@dataclass(frozen=True)
class Model:
    title: str  # Such as "Raspberry Pi Pico W with RP2040, MicroPython 1.25.0".
    architecture: str  # For mpy-cross.
    board_id: str


def identify(pico: Pico) -> Model:
    pico.run("import os, sys\ni = sys.implementation")
    name, version, platform, mpy, machine = pico.value(_ASK)
    release = ".".join(map(str, version))
    if name != "micropython":
        raise UserError(f"The board runs {name}, not MicroPython. {INSTALL_MICROPYTHON}")
    if platform != "rp2":
        raise UserError(f"The board is a {machine}. Ludolux needs a Pico, a Pico W or a Pico 2.")
    if version < OLDEST:
        raise UserError(
            f"The Pico has MicroPython {release}, and Ludolux needs {OLDEST[0]}.{OLDEST[1]} or "
            f"later. {INSTALL_MICROPYTHON} The files on the Pico are kept."
        )
    architecture = ARCHITECTURES.get(mpy >> 10 & 15)
    if (mpy & 255, mpy >> 8 & 3) != _MPY_FORMAT or not architecture:
        raise UserError(
            f"This Ludolux can't compile for the Pico's MicroPython {release}. Upgrade Ludolux, or "
            f"install the official MicroPython 1.29: {INSTALL_MICROPYTHON}"
        )
    board_id = pico.value("__import__('machine').unique_id()").hex()
    return Model(f"{machine}, MicroPython {release}", architecture, board_id)
