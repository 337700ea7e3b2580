"""What is exported from KiCad: that it is not stale, that it passed, and what JLCPCB reads."""

import cmath
import io
import json
import math
import re
import shutil
import sys
import zipfile

import pytest

from ludolux.errors import UserError
from ludolux_hardware.documents import pcb_exports
from ludolux_hardware.documents.pin_ones import has_a_right_way_round, pin_ones
from ludolux_hardware.documents.svg import svg
from ludolux_hardware.electrical.kicad_board import read_kicad_board
from support.circuit_boards import FOLDER, NAMES, board_of, file_of, rows_of

both = pytest.mark.parametrize("name", NAMES)
# Where JLCPCB has pin 1 of a part that is not turned: right and up are 1. The design notes have
# the sources.
PIN_1_UNTURNED = {
    "DRV5032AJ": (1, -1),
    "WS2812B": (-1, 1),
    "74HC165": (-1, -1),
    "74AHCT125": (-1, -1),
    "LTC4365": (1, -1),
    "CSD17310Q5A": (-1, -1),
    "1000uF": (-1, 0),
    "B140": (-1, 0),
    "1N4148W": (-1, 0),
    "green": (-1, 0),
}


def exported(name):
    listed = json.loads(file_of(name, pcb_exports.MANIFEST))["files"]
    return {file: file_of(name, file) for file in listed}


def listed(name):
    return rows_of(name, "parts.csv") + rows_of(name, "parts-by-hand.csv")


def placements(name):
    parts = {part.ref: part for part in board_of(name).parts}
    return [(parts[row["Designator"]], row) for row in rows_of(name, "placement.csv")]


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "pcb") / "table"


@both
def test_the_files_are_those_of_todays_project(name):
    fresh = pcb_exports.manifest(FOLDER / name, exported(name))
    assert fresh == file_of(name, pcb_exports.MANIFEST), "run make pcb"


def test_an_edit_in_kicad_shows_as_stale(project):
    board = project / "table.kicad_pcb"
    board.write_bytes(board.read_bytes().replace(b"5V DC ONLY", b"5 V ONLY"))
    assert pcb_exports.manifest(project, exported("table")) != file_of("table", "made.json")


@both
def test_kicads_checks_found_nothing(name):
    reports = file_of(name, "drc.txt") + file_of(name, "erc.txt")
    assert re.findall(rb"(?:Found|messages:) (\d+)", reports) == [b"0"] * 4


def test_without_kibot_the_export_names_the_command_to_run(project, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="make pcb"):
        pcb_exports.exports(project)


@pytest.mark.skipif(sys.platform == "win32", reason="its KiBot is a shell script")
def test_a_failed_check_stops_the_export_with_its_cause(project, monkeypatch, tmp_path):
    kibot = tmp_path / "kibot"
    kibot.write_text("#!/bin/sh\necho DRC violations: 1 >&2\nexit 10\n")
    kibot.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="nothing was written:\nDRC violations: 1"):
        pcb_exports.exports(project)


@both
def test_no_export_takes_the_place_of_a_projects_own_file(name):
    assert [file for file in exported(name) if "kicad" in file or "lib-table" in file] == []


@both
def test_the_zip_has_every_layer_and_both_drill_files(name):
    with zipfile.ZipFile(FOLDER / name / f"{name}-gerbers.zip") as archive:
        kinds = sorted(file.rpartition(".")[2] for file in archive.namelist())
    assert kinds == ["drl", "drl", "gbl", "gbo", "gbs", "gm1", "gtl", "gto", "gtp", "gts"]


@both
def test_no_file_holds_a_date_or_a_folder(name):
    found = exported(name)
    with zipfile.ZipFile(io.BytesIO(found.pop(f"{name}-gerbers.zip"))) as archive:
        found |= {file: archive.read(file) for file in archive.namelist()}
    dated = re.compile(rb"/tmp/|/home/|/usr/|\d{4}-\d\d-\d\d[ T]|\d\d:\d\d:\d\d")
    assert [file for file, data in found.items() if dated.search(data)] == []


@both
def test_each_part_is_listed_once(name):
    found = [(ref, row["Comment"]) for row in listed(name) for ref in row["Designator"].split(",")]
    bought = [part for part in board_of(name).parts if part.value not in ("M3", "fiducial", "test")]
    assert sorted(found) == sorted((part.ref, part.value) for part in bought)


@both
@pytest.mark.parametrize("column", ["MPN", "Substitute"])
def test_each_part_has_a_makers_number_and_a_substitute(name, column):
    assert [row["Comment"] for row in listed(name) if not row[column]] == []


def test_only_the_tables_protection_lacks_a_number_at_jlcpcb():
    rows = [row for name in NAMES for row in rows_of(name, "parts.csv")]
    unnumbered = {row["Comment"] for row in rows if not re.fullmatch(r"C\d+", row["LCSC Part #"])}
    assert unnumbered <= {"CSD17310Q5A", "LTC4365"}


def test_only_the_senet_boards_sockets_and_buttons_are_left_to_solder():
    left = [row["Comment"] for row in rows_of("senet", "parts-by-hand.csv")]
    assert left == ["Pico sockets", "button"]


@both
def test_each_part_that_the_house_fits_is_placed_where_kicad_has_it(name):
    board = board_of(name)
    fitted = [ref for row in rows_of(name, "parts.csv") for ref in row["Designator"].split(",")]
    placed = {
        part.ref: (float(row["Mid X"]), float(row["Mid Y"])) for part, row in placements(name)
    }
    wanted = {part.ref: board.plotted(part.at) for part in board.parts if part.ref in fitted}
    assert placed == {ref: pytest.approx(at, abs=0.001) for ref, at in wanted.items()}


@both
def test_turned_as_the_file_says_jlcpcb_puts_each_pin_1_on_its_pad(name):
    found = set()
    for part, row in placements(name):
        if has_a_right_way_round(part):
            way = (complex(*part.pins[0].area.middle) - complex(*part.at)).conjugate()
            way *= cmath.rect(1, -math.radians(float(row["Rotation"])))
            signs = tuple((at > 0.01) - (at < -0.01) for at in (way.real, way.imag))
            found.add((part.value, signs))
    values = {part.value for part in board_of(name).parts}
    assert found == {each for each in PIN_1_UNTURNED.items() if each[0] in values}


@both
def test_the_picture_of_pin_1_is_todays(name):
    board = read_kicad_board(FOLDER / name / f"{name}.kicad_pcb")
    assert svg(pin_ones(name, board)) == file_of(name, "pin-1.svg"), "run make pcb"


@pytest.mark.parametrize(("name", "count"), [("senet", 30 + 44 + 5), ("table", 2 + 2 + 6 + 1)])
def test_the_picture_marks_every_part_that_has_a_right_way_round(name, count):
    assert file_of(name, "pin-1.svg").count(b'fill="#d11a1a"') == count
