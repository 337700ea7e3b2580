"""The command line behaves as people expect."""

import os
import subprocess
import sys

import pytest

from ludolux import cli
from ludolux_firmware import VERSION
from support.cli import CONFORMANCE, ludolux

GAME = CONFORMANCE / "records" / "senet-game-0.ludo"


def test_the_version():
    assert ludolux("--version").out == f"ludolux {VERSION}\n"


@pytest.mark.parametrize("command", cli.command_names())
def test_every_command_has_help(command):
    result = ludolux(command, "--help")
    assert result.status == 0
    assert f"ludolux {command}" in result.out


def test_exit_codes(monkeypatch):
    runs = [("check", GAME), ("check", "missing.ludo"), ("check",), ("chek",)]
    assert [ludolux(*run).status for run in runs] == [0, 1, 2, 2]

    def interrupt(file):
        raise KeyboardInterrupt

    monkeypatch.setattr("ludolux.commands._library.read_record", interrupt)
    assert ludolux("check", GAME).status == 130


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color(no_color):
    environment = os.environ | {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_color}
    command = [sys.executable, "-m", "ludolux", "check", "missing.ludo"]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (b"\x1b[31m" in done.stderr) == (not no_color)


def test_check_loads_no_server_no_pictures_and_no_serial_port():
    command = [sys.executable, "-X", "importtime", "-m", "ludolux", "check", GAME]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip().partition(".")[0] for line in log.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"aiohttp", "PIL", "serial", "numpy"}
