"""Putting the board together at power-on. It is let go afterwards."""

import gc
import sys
from array import array

from ludolux_engine import wire
from ludolux_engine.compat import const
from ludolux_engine.games import NAMES
from ludolux_firmware import VERSION
from ludolux_firmware.app import App
from ludolux_firmware.config.build import Build
from ludolux_firmware.config.settings import SETTINGS_FILE
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.heap import collect, kept, loading, unload
from ludolux_firmware.drivers.pico import Flash, UsbSerial
from ludolux_firmware.drivers.ws2812 import Driver
from ludolux_firmware.input.scanner import Scanner
from ludolux_firmware.link.port import HELLO
from ludolux_firmware.play.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# On Armv6-M, each comparison in viper ends with `b +0` (e000) and `movs r0, #1` (2001). That code
# lies in the heap, where the collector reads the pair as a pointer to this address. An RP2350 is
# given the same code and has its RAM at the same place. Other code leaves the decoy idle.
FALSE_POINTER = const(0x2001E000)
_DECOY_BYTES = const(32)
_STRIDE_BYTES = const(2048)  # Most of the way is covered in these, which is quicker.


def _place_decoy() -> None:
    """Occupy FALSE_POINTER. Whatever else landed there would live for ever, with all it holds.

    An address can't be asked for, so this allocates its way up to it and keeps the last block.
    """
    from uctypes import addressof  # type: ignore[import-not-found,unused-ignore]

    gc.collect()
    for size, short_by in ((_STRIDE_BYTES, _STRIDE_BYTES), (_DECOY_BYTES, 0)):
        for _ in range((FALSE_POINTER & 0xFFFFF) // size):
            decoy = bytearray(size)
            if addressof(decoy) + size + short_by > FALSE_POINTER:
                break
    kept.append(decoy)
    gc.collect()


def pico() -> Hardware:
    import random
    import time

    import machine
    import rp2

    _place_decoy()
    # There is no watchdog: it can't be stopped, so it would fire in the middle of an update.
    clock: Any = time  # The stubs give its ticks types of their own.
    serial = UsbSerial(clock, machine.mem32, sys.stdin, sys.stdout)
    return Hardware(machine, rp2, clock, Flash(clock), serial, random.getrandbits)


def read_build(hardware: Hardware) -> Build:
    from ludolux_firmware.config.boardfile import asks_for_panel_order, read_stored

    build = read_stored(hardware.storage)
    if asks_for_panel_order(build, hardware):
        from ludolux_firmware.ui.panel_order import choose_panel_order

        choose_panel_order(hardware, build)
        unload("ui.panel_order", "stopping")
        build = read_stored(hardware.storage)
    unload("config")
    return build


def make_scanner(hardware: Hardware, build: Build) -> Scanner:
    if build.registers and build.sensor == "hall":
        from ludolux_firmware.input.slow_sensors import SlowSensors

        return SlowSensors(hardware, build)
    if build.registers:
        from ludolux_firmware.input.registers import Registers

        return Registers(hardware, build)
    from ludolux_firmware.input.matrix import Matrix

    return Matrix(hardware, build)


def _drop_assembler(hardware: Hardware) -> None:
    """MicroPython's own start-up loads `rp2`, whose assembler takes 1.4 KB. The rest is `_rp2`."""
    if hardware.rp2 is sys.modules.get("rp2"):
        hardware.rp2 = __import__("_rp2")
        __import__("__main__").__dict__.pop("rp2", None)
        del sys.modules["rp2"]


def _show_life(driver: Driver, build: Build) -> None:
    """The faintest white on the sticks or the border, while the game loads."""
    canvas = bytearray(build.geometry.leds + 4)
    build.geometry.alert(canvas, 1)
    driver.send(canvas, array("I", (0, 0x010101)))


def _never_played(context: Context) -> bool:
    """Has it only the game that it made for itself, with no move, and no setting saved?

    A Pico's very first start is when it is flashed, which may be before it has any lights.
    """
    store = context.store
    first = store.entries == 1 and store.game_id.startswith("1-") and len(store.header) == 1
    return first and not context.hardware.storage.size(SETTINGS_FILE)


def start(hardware: Hardware) -> App:
    loading(True)
    build = read_build(hardware)
    collect()
    driver = Driver(hardware, build.lanes, build.order, build.sense_pin)
    _show_life(driver, build)
    kind = App
    if build.buzzer_pin >= 0:
        from ludolux_firmware.sounds import SoundingApp as kind
    app = kind(hardware, build, driver, make_scanner(hardware, build))
    if _never_played(app.context):
        from ludolux_firmware.ui.offer import Offer

        app.session.screen = Offer(app.session)
    unload("input")  # The scanner holds all that it needs.
    _drop_assembler(hardware)
    board_id = "".join(["%02x" % byte for byte in hardware.machine.unique_id()])
    kinds = build.input, build.geometry.kind, "commands,trace,rules,lessons", ",".join(NAMES)
    app.link.say(HELLO, "hello", wire.PROTOCOL, board_id, build.name, VERSION, *kinds)
    while driver.busy():
        hardware.clock.sleep_us(500)
    return app
