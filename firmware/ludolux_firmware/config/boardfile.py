"""Check a board file and turn it into a Build. The Pico drops this module once it has started."""

import json
from array import array

from ludolux_engine.compat import const, override
from ludolux_firmware.config.build import BOARD_FILE, BUTTONS, GROUND, MENU, OK, REGISTER, Build
from ludolux_firmware.light.geometries import GEOMETRIES, LIMITS
from ludolux_firmware.light.geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ludolux_firmware.drivers.hardware import Hardware, Storage

FORMAT = 1
HEADER_PINS = tuple(range(23)) + (26, 27, 28)
ORDERS = ("GRB", "RGB", "BRG", "BGR", "GBR", "RBG")
INPUTS = ("reed", "hall", "keys", "pad", "buttons")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
MOST_REGISTERS = const(16)
_MOST_SKIPPED = const(512)  # Each takes 6 bytes of heap and 30 µs of every frame.

_HALL_WAKE_US = const(100)  # Twice what a DRV5033 takes to answer once it has power.
_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"


class BoardFileError(ValueError):
    """`args` is (the place in the file, such as `input.rows[2]`, and what is wrong there)."""

    @override
    def __str__(self) -> str:
        return "%s: %s" % self.args


def _table(value: "Any", place: str, required: str, optional: str = "") -> "dict[str, Any]":
    if not isinstance(value, dict):
        raise BoardFileError(place, "must be a table in { }")
    known = (required + " " + optional).split()
    for key in value:
        if key not in known:
            raise BoardFileError(place, "unknown key '%s' (use %s)" % (key, ", ".join(known)))
    for key in required.split():
        if key not in value:
            raise BoardFileError(place, "the key '%s' is missing" % key)
    return value


def _choice(value: "Any", place: str, choices: "Sequence[str]") -> str:
    if not isinstance(value, str) or value not in choices:
        raise BoardFileError(place, "must be one of %s, not %r" % (", ".join(choices), value))
    return value


def _number(value: "Any", place: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise BoardFileError(place, "must be a whole number, %d to %d, not %r" % (low, high, value))
    return value


def _flag(value: "Any", place: str) -> bool:
    if not isinstance(value, bool):
        raise BoardFileError(place, "must be true or false, without quotes")
    return value


def _items(value: "Any", place: str, low: int, high: int) -> "list[tuple[Any, str]]":
    """Each item of a list, with its place."""
    if not isinstance(value, list) or not low <= len(value) <= high:
        count = str(low) if low == high else "%d to %d" % (low, high)
        raise BoardFileError(place, "must be a list in [ ] of %s items" % count)
    return [(item, "%s[%d]" % (place, index)) for index, item in enumerate(value)]


def _claim(pins: "dict[int, tuple[str, str]]", pin: "Any", place: str, role: str = "") -> int:
    """Take a pin. Only uses that name the same role may share one."""
    if type(pin) is not int or pin not in HEADER_PINS:
        raise BoardFileError(place, "%r is not a GPIO on the header: use 0-22 or 26-28" % (pin,))
    if pin in pins and (not role or pins[pin][1] != role):
        raise BoardFileError(place, "GP%d is already used by %s" % (pin, pins[pin][0]))
    pins[pin] = (place, role)
    return pin


def _read_matrix(build: Build, table: "Any", pins: "dict[int, tuple[str, str]]") -> None:
    rows_driven = _choice(table.get("drive", "rows"), "input.drive", ("rows", "columns")) == "rows"
    lines = []
    for key, count in (("rows", build.geometry.rows), ("columns", 10)):
        items = _items(table[key], "input." + key, count, count)
        lines.append([_claim(pins, pin, place) for pin, place in items])
        for pin, place in items:
            pins[pin] = (place, "driven" if rows_driven == (key == "rows") else "sensed")
    for row, across in enumerate(lines[0]):
        for column, down in enumerate(lines[1]):
            driven, sensed = (across, down) if rows_driven else (down, across)
            build.switches.append((row * 10 + column, driven, sensed))


def _read_registers(
    build: Build, table: "Any", pins: "dict[int, tuple[str, str]]", buttons: "list[str]"
) -> None:
    """`buttons` names those that have no pin of their own."""
    place = "input.registers"
    _table(table, place, "load clock data", "inputs")
    lines = [_claim(pins, table[key], place + "." + key) for key in ("load", "clock", "data")]
    wanted: list[Any] = list(range(10 * build.geometry.rows))
    wanted += buttons
    usual = [(wanted + [None] * 7)[at : at + 8] for at in range(0, len(wanted), 8)]
    place += ".inputs"
    chips = _items(table.get("inputs", usual), place, 1, MOST_REGISTERS)
    for number, (chip, chip_place) in enumerate(chips):
        for bit, (name, where) in enumerate(_items(chip, chip_place, 8, 8)):
            if name is None:
                continue
            if type(name) not in (int, str) or name not in wanted:
                cause = (
                    "%r is given twice, or is not a cell (0 to %d), a button with no pin or null"
                )
                raise BoardFileError(where, cause % (name, 10 * build.geometry.rows - 1))
            wanted.remove(name)
            key = name if isinstance(name, int) else OK + BUTTONS.index(name)
            build.switches.append((key, REGISTER, 8 * number + bit))
    if wanted:
        raise BoardFileError(place, "%r has no input: put it where it is wired" % wanted[0])
    build.registers = tuple(lines + [len(chips)])


def _read_buttons(build: Build, table: "Any", pins: "dict[int, tuple[str, str]]") -> None:
    for key, name in enumerate(BUTTONS):
        if name not in table:
            continue
        place = "input.buttons." + name
        ends = [pin for pin, _ in _items(table[name], place, 1, 2)]
        if build.registers and len(ends) == 2:
            raise BoardFileError(place, "there is no matrix: give one pin, and wire it to GND")
        driven = _claim(pins, ends[0], place, "driven") if len(ends) == 2 else GROUND
        sensed = _claim(pins, ends[-1], place, "sensed" if len(ends) == 2 else "")
        for switch in build.switches:
            if switch[1] == driven and switch[2] == sensed:
                raise BoardFileError(place, "another switch joins GP%d and GP%d" % (driven, sensed))
        build.switches.append((OK + key, driven, sensed))


def _read_input(build: Build, table: "Any", pins: "dict[int, tuple[str, str]]") -> None:
    timing = "settle_us debounce_ms"
    _table(table, "input", "kind", "buttons rows columns drive registers " + timing)
    build.sensor = kind = _choice(table["kind"], "input.kind", INPUTS)
    kinds, why = LIMITS.get(build.geometry.kind, (INPUTS, ""))
    if kind not in kinds:
        cause = "with %s, %s: use %s" % (build.geometry.kind, why, " or ".join(kinds))
        raise BoardFileError("input.kind", cause)
    build.input = "reed" if kind == "hall" else kind
    build.switches, build.registers = [], ()
    names, buttons = BUTTONS if kind == "pad" else BUTTONS[:4], table.get("buttons", {})
    least_us = 0
    if kind in ("pad", "buttons"):
        _table(table, "input", "kind buttons", timing)
    elif "registers" in table:
        _table(table, "input", "kind registers", "buttons " + timing)
        _table(buttons, "input.buttons", "", " ".join(names))
        _read_registers(build, table["registers"], pins, [at for at in names if at not in buttons])
    else:
        _table(table, "input", "kind buttons rows columns", timing + " drive")
        _read_matrix(build, table, pins)
        least_us = _HALL_WAKE_US if kind == "hall" else 0
    if not build.registers:
        _table(buttons, "input.buttons", " ".join(names))
    _read_buttons(build, buttons, pins)
    build.settle_us = _number(table.get("settle_us", least_us or 50), "input.settle_us", 0, 1000)
    if build.settle_us < least_us:
        cause = "Hall switches get their power a line at a time, and need %d or more to wake"
        raise BoardFileError("input.settle_us", cause % least_us)
    build.debounce_ms = _number(table.get("debounce_ms", 8), "input.debounce_ms", 1, 100)


def _grid_runs(part: "Any", place: str, geometry: Geometry) -> "list[range]":
    """The LED numbers of a rectangle, as one range for each row or column of its chain."""
    _table(part, place, "part x y width height", "first along serpentine skip skip_at_turn")
    wide, high = geometry.width, geometry.height
    x = _number(part["x"], place + ".x", 0, wide - 1)
    y = _number(part["y"], place + ".y", 0, high - 1)
    width = _number(part["width"], place + ".width", 1, wide - x)
    height = _number(part["height"], place + ".height", 1, high - y)
    corner = CORNERS.index(_choice(part.get("first", "top-left"), place + ".first", CORNERS))
    serpentine = _flag(part.get("serpentine", True), place + ".serpentine")
    start = (y + (height - 1 if corner & 2 else 0)) * wide + x + (width - 1 if corner & 1 else 0)
    step, stride = (-1 if corner & 1 else 1), (-wide if corner & 2 else wide)
    if _choice(part.get("along", "rows"), place + ".along", ("rows", "columns")) == "columns":
        step, stride, width, height = stride, step, height, width
    runs = []
    for line in range(height):
        first = start + line * stride
        last = first + (width - 1) * step
        back = serpentine and line & 1
        runs.append(range(last, first - step, -step) if back else range(first, last + step, step))
    return runs


def part_leds(part: "Any", place: str, geometry: Geometry) -> "array[int]":
    """The LED numbers of one part of a chain, in the order that the data reaches them."""
    runs = geometry.runs
    named = part.get("part") if isinstance(part, dict) else None
    kind = _choice(named, place + ".part", ["grid", "gap"] + sorted(runs))
    if kind == "gap":
        count = _number(_table(part, place, "part count")["count"], place + ".count", 1, 64)
        return array("H", [geometry.leds] * count)
    if kind == "grid":
        lines = _grid_runs(part, place, geometry)
    else:
        first, count = runs[kind]
        backward = _table(part, place, "part", "reversed skip").get("reversed", False)
        lines = [range(first, first + count)[:: -1 if _flag(backward, place + ".reversed") else 1]]
    skip = _number(part.get("skip", 0), place + ".skip", 0, 7)
    turn = _number(part.get("skip_at_turn", 0), place + ".skip_at_turn", 0, 64)
    leds = array("H")
    for line in lines:
        leds.extend(array("H", [geometry.leds] * (turn if leds else 0)))
        if skip:
            spaced = [led for used in line for led in [geometry.leds] * skip + [used]]
            leds.extend(array("H", spaced[skip:]))
        else:
            leds.extend(array("H", line))
    return leds


def _read_lanes(build: Build, lanes: "Any", pins: "dict[int, tuple[str, str]]") -> None:
    build.lanes, geometry = [], build.geometry
    gap = geometry.leds
    wired, skipped = bytearray(gap + 1), 0
    for lane, place in _items(lanes, "leds.lanes", 1, 4):
        _table(lane, place, "pin chain")
        chain = array("H")
        for part, where in _items(lane["chain"], place + ".chain", 1, 80):
            leds = part_leds(part, where, geometry)
            for led in leds:
                if wired[led] and led != gap:
                    raise BoardFileError(where, "covers LEDs that an earlier part covers")
                wired[led] = 1
            if "skip" in part or "skip_at_turn" in part:
                skipped += sum([led == gap for led in leds])
            if skipped > _MOST_SKIPPED:
                cause = "over %d LEDs are skipped: use a strip with fewer, or cut them out"
                raise BoardFileError(where, cause % _MOST_SKIPPED)
            chain.extend(leds)
        build.lanes.append((_claim(pins, lane["pin"], place + ".pin"), chain[:]))
    if sum(wired[: geometry.needed]) < geometry.needed:
        runs = sorted([name for name, run in geometry.runs.items() if run[0] < geometry.needed])
        what = ", ".join(["the %dx%d grid" % (geometry.width, geometry.height)] + runs)
        raise BoardFileError("leds.lanes", "the chains must cover " + what)
    racks = [geometry.runs.get("rack-" + seat) for seat in "abcd"]
    build.racks = sum([wired[rack[0]] << seat for seat, rack in enumerate(racks) if rack])


def _read_power(build: Build, table: "Any", pins: "dict[int, tuple[str, str]]") -> None:
    _table(table, "power", "supply supply_ma led_budget_ma", "sense_pin")
    usb = _choice(table["supply"], "power.supply", ("usb", "external")) == "usb"
    supply_ma = _number(table["supply_ma"], "power.supply_ma", 150, 500 if usb else 20000)
    # A dark LED takes 1 mA, the dimmest picture about 50 mA more, and the Pico 50 mA.
    least_ma = sum([len(chain) for _, chain in build.lanes]) + 50
    if supply_ma - 50 < least_ma:
        cause = "these LEDs need %d or more, counting the dark ones" % (least_ma + 50)
        if usb and least_ma > 450:
            cause += ", and USB gives 500 at most: use an external supply"
        raise BoardFileError("power.supply_ma", cause)
    budget = table["led_budget_ma"]
    build.budget_ma = _number(budget, "power.led_budget_ma", least_ma, supply_ma - 50)
    build.sense_pin = -1
    if "sense_pin" in table:
        build.sense_pin = _claim(pins, table["sense_pin"], "power.sense_pin")


def read_board(data: "Any") -> Build:
    """The Build that a file's parsed JSON describes. Raises BoardFileError."""
    version = data.get("format", FORMAT) if isinstance(data, dict) else FORMAT
    if _number(version, "format", 1, 9999) > FORMAT:
        raise BoardFileError("format", "format %d needs a newer Ludolux" % version)
    _table(data, "top level", "format name input leds power", "title body buzzer")
    build = Build()
    build.name = name = data["name"]
    if not isinstance(name, str) or not 0 < len(name) <= 32 or name.strip(_NAME_LETTERS):
        raise BoardFileError("name", "must be 1 to 32 letters, digits and dashes")
    if not isinstance(data.get("title", ""), str):
        raise BoardFileError("title", "must be text in quotes")
    leds = _table(data["leds"], "leds", "kind lanes", "order")
    build.geometry = GEOMETRIES[_choice(leds["kind"], "leds.kind", sorted(GEOMETRIES))]()
    orders = ORDERS + tuple([order + "W" for order in ORDERS])
    build.order = _choice(leds.get("order", "GRB"), "leds.order", orders)
    pins: dict[int, tuple[str, str]] = {}
    _read_input(build, data["input"], pins)
    _read_lanes(build, leds["lanes"], pins)
    _read_power(build, data["power"], pins)
    build.buzzer_pin = -1
    if "buzzer" in data:
        pin = _table(data["buzzer"], "buzzer", "pin")["pin"]
        build.buzzer_pin = _claim(pins, pin, "buzzer.pin")
    return build


def asks_for_panel_order(build: Build, hardware: "Hardware") -> bool:
    """Is MENU held, to find the order of one small panel? Its buttons must be wired to ground."""
    if build.geometry.leds != 256 or len(build.lanes[0][1]) != 256:
        return False
    pins = {key: pin for key, driven, pin in build.switches if driven == GROUND}
    if len(pins) < len(build.switches):
        return False
    make = hardware.machine.Pin
    menu = make(pins[MENU], make.IN, make.PULL_UP)
    hardware.clock.sleep_us(100)
    return not menu()


def stored_text(storage: "Storage") -> bytes:
    text = storage.read(BOARD_FILE, 0, min(storage.size(BOARD_FILE), 16384))
    return text[3:] if text.startswith(b"\xef\xbb\xbf") else text


def read_stored(storage: "Storage") -> Build:
    """The build that the board file on flash describes. Raises BoardFileError."""
    text = stored_text(storage)
    try:
        data = json.loads(text)
    except ValueError:
        raise BoardFileError(BOARD_FILE, "is not JSON" if text else "is missing")
    return read_board(data)
