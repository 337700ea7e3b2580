"""The builds, the examples, and odd boards that use the rest of the file format."""

import functools

from ludolux.boards import build_names, check_board
from ludolux_hardware.design import design
from ludolux_hardware.documents.kit import kit_files
from support.examples import EXAMPLES
from support.rig import build

BUILDS = [name for name in build_names() if not name.endswith("-pcb")]  # Those with a kit.


def _grid(x, y, width, height, **way):
    return {"part": "grid", "x": x, "y": y, "width": width, "height": height, **way}


def _driven_columns():
    data = build("senet-box")
    data["input"] |= {"drive": "columns"}
    data["input"]["buttons"] = {"ok": [28], "back": [14], "menu": [0, 15], "peek": [16, 17]}
    data["leds"]["lanes"] = [
        {"pin": 22, "chain": [{"part": "gap", "count": 1}, _grid(0, 0, 10, 3, along="columns")]},
        {"pin": 26, "chain": [{"part": "score-b", "reversed": True}, {"part": "sticks"}]},
        {"pin": 27, "chain": [{"part": "score-a"}]},
    ]
    data["power"] = {"supply": "external", "supply_ma": 1000, "led_budget_ma": 900}
    del data["body"], data["title"]
    return data | {"buzzer": {"pin": 21}}


def _strip_with_pad():
    data = build("senet-keys") | {"input": build("table-pad")["input"], "body": {"pitch_mm": 50}}
    data["power"] |= {"supply_ma": 500, "led_budget_ma": 450, "sense_pin": 28}
    return data


def _one_lane_with_keys():
    data = build("table")
    data["input"]["kind"] = "keys"
    panels = [_grid(0, y, 32, 8, along="columns", first="bottom-right") for y in (0, 8, 16, 24)]
    data["leds"]["lanes"] = [{"pin": 21, "chain": [*panels, {"part": "rack-c", "reversed": True}]}]
    data["power"] = {"supply": "external", "supply_ma": 20000, "led_budget_ma": 19950}
    return data


def _panel_with_supply():
    data = build("examples/senet-16x16") | {"input": build("table-pad")["input"]}
    data["leds"]["order"] = "GRBW"
    data["power"] = {"supply": "external", "supply_ma": 2000, "led_budget_ma": 1500}
    return data


def _panel_with_pad_on_usb():
    data = build("examples/senet-16x16") | {"input": build("table-pad")["input"]}
    data["power"]["sense_pin"] = 28
    return data


def _starter_on_other_pins():
    data = build("senet-starter")
    data["input"]["buttons"] = {"ok": [0], "back": [28], "menu": [15], "peek": [6]}
    data["leds"]["lanes"][0]["pin"] = 2
    return data | {"buzzer": {"pin": 14}}


def _dense_strip_on_registers():
    data = build("senet-keys")
    inputs = [[*range(29 - 8 * chip, 21 - 8 * chip, -1)] for chip in range(3)]
    inputs += [[None] * 8, [0, "ok", None, 1, 2, 3, 4, 5]]
    registers = {"load": 28, "clock": 2, "data": 17, "inputs": inputs}
    buttons = {"back": [3], "menu": [4], "peek": [5]}
    data["input"] = {"kind": "keys", "registers": registers, "buttons": buttons}
    data["leds"]["lanes"][0]["chain"][0] |= {"skip": 1, "skip_at_turn": 6}
    data["power"] |= {"supply_ma": 500, "led_budget_ma": 400}
    return data


def _hall_table_by_columns():
    data = build("table")
    data["input"] |= {"kind": "hall", "drive": "columns", "settle_us": 100}
    data["input"]["buttons"] = {"ok": [0, 20], "back": [1, 20], "menu": [2, 20], "peek": [3, 20]}
    return data


_MAKERS = (_driven_columns, _strip_with_pad, _one_lane_with_keys, _panel_with_supply)
_MAKERS += (_starter_on_other_pins, _dense_strip_on_registers, _hall_table_by_columns)
_MAKERS += (_panel_with_pad_on_usb,)
ODD = {make.__name__[1:]: make for make in _MAKERS}
ALL = [*BUILDS, *EXAMPLES, *ODD]


def data_of(name):
    return ODD[name]() if name in ODD else build(name)


@functools.cache
def design_of(name):
    return design(check_board(data_of(name), name))


@functools.cache
def files_of(name):
    return kit_files(design_of(name))


BOXED = [name for name in ALL if data_of(name)["leds"]["kind"] in ("strip", "panels")]
BARE = [name for name in ALL if name not in BOXED]
SOLDERLESS = ["starter", "senet-starter", "examples/senet-16x16", "starter_on_other_pins"]
SOLDERED = [name for name in ALL if name not in SOLDERLESS]
