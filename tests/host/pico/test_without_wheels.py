"""Where mpy-cross or littlefs-python has no wheel, only what needs it is affected."""

import subprocess
import sys

import pytest

from ludolux.pico import compiler
from support.cli import ludolux
from support.uf2_files import micropython

IMPORT_ALL = """
import importlib, pkgutil, sys
sys.modules.update(littlefs=None, mpy_cross=None)
import ludolux
for module in pkgutil.walk_packages(ludolux.__path__, "ludolux."):
    if module.name.rpartition(".")[2] not in ("__main__", "file_system", "module_reader"):
        importlib.import_module(module.name)
"""


def test_the_tool_loads_without_them():
    done = subprocess.run([sys.executable, "-c", IMPORT_ALL], capture_output=True, text=True)
    assert done.stderr == ""


@pytest.mark.parametrize("command", ["flash", "bundle", "selftest"])
def test_without_mpy_cross_one_line_gives_the_command_before_a_pico_is_sought(
    command, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    (line,) = ludolux(command).err.splitlines()
    assert f"--platform win_amd64 --only-binary :all: mpy-cross=={compiler.MPY_CROSS}" in line


def test_without_littlefs_one_file_is_refused_in_a_line(monkeypatch, tmp_path, firmware):
    monkeypatch.setitem(sys.modules, "littlefs", None)
    (tmp_path / "given.uf2").write_bytes(micropython())
    options = "--uf2", tmp_path / "a.uf2", "--micropython", tmp_path / "given.uf2"
    (line,) = ludolux("bundle", "--board", "table", *options).err.splitlines()
    assert "ludolux flash" in line
