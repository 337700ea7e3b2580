"""Fixtures for the tiers that need another program, and the summary of which tiers ran."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support import added_games, offline, tools

ROOT = Path(__file__).parent.parent
_TIERS = {"micropython": "MicroPython", "chromium": "Chromium", "pico_image": "Emulated Pico"}

# For the processes that pytest starts: the tests' files and pipes are UTF-8 on every system.
if os.name == "nt":
    os.environ["PYTHONUTF8"] = "1"

sys.addaudithook(offline.refuse_other_hosts)
added_games.uninstall_all()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def _need(path, missing):
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    return path


@pytest.fixture(scope="session")
def micropython():
    """Run MicroPython's Unix port with the project on its path, and return what it printed."""
    program = _need(tools.micropython(), tools.NO_MICROPYTHON)
    folders = ("shared_engine", "firmware", "host", "tests", "tests/engine")
    path = ":".join([".frozen", *(str(ROOT / folder) for folder in folders)])

    def run(*arguments, heap="8M", path=path):
        done = subprocess.run(
            [program, "-X", f"heapsize={heap}", *map(str, arguments)],
            env={"MICROPYPATH": path},
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def chromium():
    """The path of the browser."""
    return _need(tools.chromium(), tools.NO_CHROMIUM)


@pytest.fixture(scope="session")
def caddy():
    """The path of the reverse proxy."""
    return _need(tools.program("caddy"), tools.NO_CADDY)


@pytest.fixture(scope="session")
def pico_image():
    """MicroPython for the Pico. No test downloads it, so this tier alone may skip in CI too."""
    from support import chip

    try:
        return chip.find_image()
    except chip.NoImage as error:
        pytest.skip(str(error))


@pytest.fixture(autouse=True)
def _private_library(tmp_path_factory, monkeypatch):
    """Keep every test away from the developer's own games and board files."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LUDOLUX_HOME", str(home))
    monkeypatch.delenv("LUDOLUX_LIBRARY", raising=False)


@pytest.fixture
def install(monkeypatch, tmp_path_factory):
    """Give games entry points: `install(ur=UR)`. Their modules may go in `install.folder`."""

    def add(**entry_points):
        added_games.install(monkeypatch, add.folder, entry_points)

    add.folder = tmp_path_factory.mktemp("site")
    yield add
    added_games.uninstall_all()


def pytest_collection_modifyitems(items):
    for item in items:
        tier = next((_TIERS[name] for name in item.fixturenames if name in _TIERS), "CPython")
        item.user_properties.append(("tier", tier))


def pytest_terminal_summary(terminalreporter):
    tiers = {}
    for outcome in ("passed", "failed", "error", "skipped"):
        for report in terminalreporter.stats.get(outcome, []):
            tier = dict(getattr(report, "user_properties", ())).get("tier", "CPython")
            tiers.setdefault(tier, Counter())[outcome] += 1
    terminalreporter.section("tiers")
    for tier, counts in sorted(tiers.items()):
        tally = ", ".join(f"{outcome} {count}" for outcome, count in counts.items())
        verdict = "DID NOT RUN, " if set(counts) == {"skipped"} else ""
        terminalreporter.write_line(f"{tier} tier: {verdict}{tally}")
