"""The build guide and the page on board files, against the code."""

import dataclasses
import re

import pytest

from ludolux import paths
from ludolux.boards import parse_board
from ludolux.errors import FileError
from ludolux_hardware.design import design
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.effort import (
    INSTALL_MINUTES,
    JOINT_MINUTES,
    OVERLAY_MINUTES,
    PLUG_MINUTES,
    SHEET_MINUTES,
    effort,
)
from ludolux_hardware.documents.parts import parts_list, total_cost
from ludolux_hardware.electrical.breadboard import place
from ludolux_hardware.electrical.circuit import SENSE_OHMS
from ludolux_hardware.electrical.ratings import amps
from support.designs import ALL, BUILDS, data_of, design_of, files_of

GUIDE = paths.shipped("docs/guide/real-pieces.md").read_text("utf-8")
BUILDS_PAGE = paths.shipped("docs/reference/builds.md").read_text("utf-8")
STARTER = paths.shipped("docs/guide/build-the-starter.md").read_text("utf-8")
FORMAT = paths.shipped("docs/reference/board-files.md").read_text("utf-8")
EXAMPLE = re.search(r"```json\n(.*?)```", FORMAT, re.DOTALL)[1]


def keys_in(value):
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def test_the_example_board_file_makes_a_sound_design():
    assert design(parse_board(EXAMPLE, "my-board.json")).margins.warnings() == []


@pytest.mark.parametrize("slip", [('"pin": 22', '"pin": 10'), ('"top"', '"bafle"')])
def test_the_example_messages_are_real(slip):
    with pytest.raises(FileError) as raised:
        design(parse_board(EXAMPLE.replace(*slip), "my-board.json"))
    assert f"\n{raised.value}\n" in FORMAT


def test_every_key_is_described():
    keys = keys_in([*map(data_of, ALL), dataclasses.asdict(design_of("table").body)])
    assert {key for key in keys if f"`{key}`" not in FORMAT} == set()


def test_every_step_of_the_guide_ends_with_a_check():
    steps = re.findall(r"^## \d\..*?(?=^## )", GUIDE, re.DOTALL | re.MULTILINE)
    assert len(steps) == 8
    assert all("**Check" in step for step in steps)


@pytest.mark.parametrize("name", BUILDS)
def test_the_guide_opens_with_each_kits_cost_joints_and_hours(name):
    planned, opening = design_of(name), BUILDS_PAGE.partition("\n## ")[0]
    work = effort(planned, list(contents.templates(planned)))
    (row,) = [line for line in opening.splitlines() if f"kits/{name}/README.md" in line]
    assert f"| ${total_cost(parts_list(planned))} | {work.joints} | {work.hours:g} |" in row
    assert opening.count("/README.md) |") == len(BUILDS)


def test_the_guide_gives_the_minutes_that_the_hours_are_counted_from():
    said = re.search(r"Hours\sallow (.*?)\.\s", BUILDS_PAGE, re.DOTALL)[1]
    assert [float(number) for number in re.findall(r"\d[\d.]*", said)] == [
        JOINT_MINUTES,
        PLUG_MINUTES,
        SHEET_MINUTES,
        OVERLAY_MINUTES,
        INSTALL_MINUTES,
    ]


def test_the_guides_name_only_files_that_the_kits_have():
    def named(guide):
        return set(re.findall(r"[\w-]+\.(?:svg|py|pdf)\b", guide))

    optional = {
        "wiring-registers.svg": "examples/table-165",
        "wiring-transistors.svg": "examples/senet-hall",
    }
    for name in set(BUILDS) - {"starter", "senet-starter"}:
        assert all(file in files_of(optional.get(file, name)) for file in named(GUIDE))
    assert named(STARTER) <= set(files_of("starter"))


def test_the_starters_guide_names_the_right_wires():
    wires = place(design_of("starter").circuit).wires
    to_plug = [number for number, wire in enumerate(wires, 1) if isinstance(wire.end, str)]
    assert f"wires {to_plug[-1] + 1} to {len(wires)}" in STARTER
    assert f"Wires {to_plug[0]} to {to_plug[-1]} go" in STARTER
    assert len(to_plug) == 3


def test_a_sound_power_sense_passes_the_guides_check():
    """With 5% resistors, and the 50 k pull-down that a pin has until a program takes it."""
    low, high = map(float, re.search(r"sense, pin 34 \| (\S+) to (\S+) V", GUIDE).groups())
    upper, lower = SENSE_OHMS
    loaded = 1 / (1 / (0.95 * lower) + 1 / 50_000)
    assert 2 < low <= 4.9 * loaded / (loaded + 1.05 * upper)
    assert 5.3 * 1.05 * lower / (1.05 * lower + 0.95 * upper) <= high <= 3.3


@pytest.mark.parametrize("name", BUILDS)
def test_the_guide_gives_each_builds_fuse_and_margins(name):
    planned = design_of(name)
    ratings, short = planned.ratings, round(planned.short.current_ma, -2)
    rows = [
        line for line in BUILDS_PAGE.partition("\n## ")[2].splitlines() if line.startswith("| `")
    ]
    fuse, *margins = [row.split(" | ") for row in rows if f"`{name}`" in row.split(" | ")[0]]
    figures = (ratings.capped_ma, ratings.fuse_ma, ratings.fuse.opens_ma)
    assert fuse[1:4] == list(map(amps, figures))
    assert fuse[5] == f"{amps(short)} |"
    assert len(margins) == (planned.board.sensor == "reed")
    for row in margins:
        gap, both = planned.construction.sensor.gap_mm, planned.margins
        assert row[3:] == [f"{gap:g} mm", f"×{both.closing:.2f}", f"×{both.opening:.2f} |"]
