import functools

import pytest

from ludolux.pico import compiler, image_source
from support.computer import Computer

_compile_once = functools.cache(compiler.firmware_files)


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path_factory):
    """No test here sees a real port or drive, or downloads from the internet."""
    monkeypatch.setattr(image_source, "URL", "nothing://here")
    return Computer(monkeypatch, tmp_path_factory.mktemp("root"))


@pytest.fixture
def firmware(monkeypatch):
    """The compiled firmware, which is not compiled afresh for each test."""
    monkeypatch.setattr(compiler, "firmware_files", _compile_once)
    return _compile_once(compiler.RP2040)
