"""Games from other packages. A test sees only those that it installs, whatever pip has."""

import contextlib
import os
import sys
import textwrap
from pathlib import Path

from ludolux.installed import source_sum
from ludolux_engine import installed
from ludolux_engine.games import NAMES, TARGETS

EXAMPLES = Path(__file__).parents[2] / "examples"
UR, NIM = "ludolux_ur:Ur", "ludolux_nim:Nim"
PAIRS, GUESS = "support.odd_games:Pairs", "support.odd_games:Guess"


def uninstall_all():
    for name in [name for name in NAMES if not installed.is_ours(TARGETS[name])]:
        NAMES.remove(name)
        del TARGETS[name]
    installed.ignored.clear()
    installed.load.cache_clear()
    source_sum.cache_clear()


@contextlib.contextmanager
def with_ur():
    """For a script or a benchmark, which has no fixtures."""
    uninstall_all()
    sys.path.append(str(EXAMPLES / "ur"))
    NAMES.append("ur")
    TARGETS["ur"] = UR
    try:
        yield
    finally:
        uninstall_all()


def install(monkeypatch, folder, entry_points):
    """Leave in `folder` what pip would, for this process and those that it starts."""
    info = folder / "added-1.dist-info"
    info.mkdir(exist_ok=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: added\nVersion: 1\n")
    entries = "".join(f"{name} = {target}\n" for name, target in entry_points.items())
    (info / "entry_points.txt").write_text(f"[{installed.GROUP}]\n{entries}")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [folder, *EXAMPLES.glob("*/")])))
    installed.add_entry_points(NAMES, TARGETS)
    for name in [name for name in NAMES[2:] if name not in entry_points]:
        NAMES.remove(name)
        del TARGETS[name]


def variant(install, body):
    """Install Nim as the game `odd`, with these lines in its class."""
    lines = "".join(f"    {line}\n" for line in textwrap.dedent(body).strip().splitlines())
    source = (EXAMPLES / "nim/ludolux_nim/__init__.py").read_text() + lines
    (install.folder / "odd.py").write_text(source.replace('"nim"', '"odd"'))
    sys.modules.pop("odd", None)
    install(odd="odd:Nim")
