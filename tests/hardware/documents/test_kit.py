"""The kit as files, and the command that writes them."""

import io
import json
import math
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
import pytest

from ludolux import paths
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.pdf import PAPERS, tiles
from support.cli import ludolux
from support.designs import ALL, BUILDS, data_of, design_of, files_of

KITS = paths.shipped("hardware/kits")


def held(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("name", BUILDS)
def test_the_committed_kit_is_not_stale(name):
    committed, fresh = held(KITS / name), files_of(name)
    stale = [file for file in committed | fresh if committed.get(file) != fresh.get(file)]
    assert stale == [], "run `make hardware`"


def test_there_is_a_kit_for_each_build_and_together_they_are_small():
    assert sorted(path.name for path in KITS.iterdir()) == BUILDS
    assert sum(len(data) for name in BUILDS for data in files_of(name).values()) < 4_800_000


def test_another_process_in_another_place_and_time_writes_the_same_bytes(tmp_path):
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C", "PATH": ""}
    command = [sys.executable, "-m", "ludolux", "kit", "table"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | elsewhere, check=True, timeout=120)
    assert held(tmp_path / "table-kit") == files_of("table")


@pytest.mark.parametrize("name", ALL)
def test_the_front_page_links_to_every_file(name):
    files = files_of(name)
    assert set(re.findall(r"\]\((.*?)\)", files["README.md"].decode())) == set(files) - {
        "README.md"
    }


@pytest.mark.parametrize("name", ["senet-box", "table"])
def test_each_template_is_in_millimetres_with_a_ruler_of_100(name):
    files = files_of(name)
    for template in contents.templates(design_of(name)):
        svg = ElementTree.fromstring(files[f"{template}.svg"])
        _, _, width, height = svg.get("viewBox").split()
        assert (svg.get("width"), svg.get("height")) == (f"{width}mm", f"{height}mm")
        ends = re.findall(
            rb'"M(\S+),(\S+) (\S+),\2" fill="none" stroke="#000', files[f"{template}.svg"]
        )
        assert 100 in [float(right) - float(left) for left, _, right in ends]

        dxf = ezdxf.read(io.StringIO(files[f"{template}.dxf"].decode("cp1252")))
        assert dxf.units == ezdxf.units.MM
        assert not dxf.audit().has_errors
        drawn = [line.get_points("xy") for line in dxf.query('LWPOLYLINE[layer=="DRAW"]')]
        lengths = [math.dist(*points) for points in drawn if len(points) == 2]
        assert pytest.approx(100) in lengths


@pytest.mark.parametrize(("paper", "points"), [("a4", {595, 842}), ("letter", {612, 792})])
def test_the_pdf_tiles_every_template_at_true_size(paper, points):
    pages = 0
    table = design_of("table")
    for sheet in (contents.templates(table) | contents.cards(table)).values():
        bounds = sheet.bounds
        page, rows = tiles(bounds, PAPERS[paper])
        first, last = rows[0][0], rows[-1][-1]
        assert (first.x, first.y) == (bounds.x, bounds.y)
        assert last.x < bounds.right <= last.right
        assert last.y < bounds.bottom <= last.bottom
        assert last.right - first.x == first.width * len(rows[0])
        assert first.width < page[0] - 12
        assert first.height < page[1] - 12
        pages += len(rows) * len(rows[0])
    pdf = files_of("table")[f"print-{paper}.pdf"]
    boxes = re.findall(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", pdf)
    assert [{round(float(side)) for side in box} for box in boxes] == [points] * pages
    scales = re.findall(rb"^(\S+) 0 0 -\1 0 \S+ cm$", pdf, re.MULTILINE)
    assert [float(scale) for scale in scales] == pytest.approx([72 / 25.4] * pages)


def test_a_new_kit_replaces_the_old_one_and_leaves_the_owners_files(tmp_path):
    assert ludolux("kit", "senet-box", "--out", tmp_path).status == 0
    (tmp_path / "my-lid.svg").write_bytes(b"mine")
    assert ludolux("kit", "senet-starter", "--out", tmp_path).status == 0
    assert held(tmp_path) == files_of("senet-starter") | {"my-lid.svg": b"mine"}
    result = ludolux("kit", "senet-keys", "--out", tmp_path)
    assert str(tmp_path / "README.md") in result.out
    assert held(tmp_path) == files_of("senet-keys") | {"my-lid.svg": b"mine"}


@pytest.mark.parametrize("file", ["README.md", "top.svg"])
def test_a_file_that_is_not_a_kits_is_never_overwritten(tmp_path, file):
    (tmp_path / file).write_bytes(b"mine")
    result = ludolux("kit", "senet-keys", "--out", tmp_path)
    assert result.status == 1
    assert f"{file} is not part of a kit" in result.err
    assert held(tmp_path) == {file: b"mine"}
    assert "is a file" in ludolux("kit", "senet-keys", "--out", tmp_path / file).err


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ezdxf", None)
    for module in ("ludolux_hardware.documents.kit", "ludolux_hardware.documents.dxf"):
        monkeypatch.delitem(sys.modules, module)
    result = ludolux("kit", "table", "--out", tmp_path)
    assert result.status == 1
    assert "needs ezdxf" in result.err
    assert "[kit]" in result.err


def test_an_owners_file_gets_a_kit_and_a_warning_about_its_magnet(tmp_path):
    data = data_of("senet-box") | {"title": "Gr\u00fc\u00dfe \u86c7\x1b \ud800"}
    data["body"]["magnet"] |= {"diameter_mm": 10, "height_mm": 3}
    (tmp_path / "mine.json").write_text(json.dumps(data))
    result = ludolux("kit", tmp_path / "mine.json", "--out", tmp_path / "kit")
    assert result.status == 0
    assert "use a smaller magnet" in result.err
    page = (tmp_path / "kit" / "README.md").read_text("utf-8")
    assert "10×3 mm disc" in page
    assert "use a smaller magnet" in page
    assert "\x1b" not in page


def test_a_circuit_board_has_no_kit_and_its_own_files_are_named(tmp_path):
    (tmp_path / "set-up.json").write_text(json.dumps(data_of("senet-pcb")))
    for board in ("senet-pcb", tmp_path / "set-up.json"):
        result = ludolux("kit", board, "--out", tmp_path / "kit")
        assert result.status == 1
        assert not (tmp_path / "kit").exists()
        named = re.findall(r"(?:hardware|docs)/[\w.]*\w", result.err)
        assert len(named) == 3
        assert all(paths.shipped(path).exists() for path in named)
    (tmp_path / "mine.json").write_text(json.dumps(data_of("senet-pcb") | {"name": "mine"}))
    assert ludolux("kit", tmp_path / "mine.json", "--out", tmp_path / "kit").status == 0
