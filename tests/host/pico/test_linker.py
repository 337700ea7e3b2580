"""Modules that load together are merged. Whole games under MicroPython run the result."""

import ast
from pathlib import Path

import pytest

from ludolux.errors import UserError
from ludolux.pico import linker


@pytest.fixture(scope="module")
def texts():
    return {"/".join(file.parts[-2:]): text for file, text in linker.linked().items()}


def test_what_is_loaded_late_stays_apart_and_takes_in_what_only_it_needs(texts):
    core = texts["ludolux_firmware/__init__.py"]
    assert b"class App" in core
    assert b"class Journal" in core
    assert b"class Menu" not in core
    assert b"ITEMS" in texts["ui/menu.py"]
    assert "ui/menu_items.py" not in texts
    assert b"class Draft" in texts["delhi/turn.py"]
    assert b"class Turn" in texts["senet/turn.py"]


def test_imports_from_outside_follow_the_merge():
    moved = linker.relink(b"from ludolux_firmware.storage.journal import Journal\n")
    assert moved == b"from ludolux_firmware import Journal\n"
    with pytest.raises(UserError, match="import names from it"):
        linker.relink(b"from ludolux_firmware.storage import journal\n")


def test_a_tracebacks_line_leads_back_to_the_source(texts):
    name = "ludolux_firmware/__init__.py"
    for node in ast.parse(texts[name]).body:
        if isinstance(node, ast.ClassDef) and node.name in ("Journal", "App"):
            file, _, line = linker.source_line("ludolux_firmware", node.lineno).rpartition(":")
            assert Path(file).read_text("utf-8").split("\n")[int(line) - 1] == f"class {node.name}:"


def test_a_shared_module_goes_into_the_importer_that_the_others_need(texts):
    assert b"class State" in texts["senet/turn.py"]
    assert "senet/state.py" not in texts
    assert b"from ludolux_firmware.games.senet.turn import Turn" in texts["senet/keys.py"]
    assert "senet/evidence.py" not in texts
    assert "senet/hits.py" in texts
