"""The four builds, and odd boards that use the rest of the file format."""

import functools

from ludolux.boards import build_names, check_board
from ludolux.kit.design import design
from ludolux.kit.files import kit_files
from support.rig import build

BUILDS = build_names()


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
    return data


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


ODD = {make.__name__[1:]: make for make in (_driven_columns, _strip_with_pad, _one_lane_with_keys)}
ALL = [*BUILDS, *ODD]


def data_of(name):
    return ODD[name]() if name in ODD else build(name)


@functools.cache
def design_of(name):
    return design(check_board(data_of(name), name))


@functools.cache
def files_of(name):
    return kit_files(design_of(name))
