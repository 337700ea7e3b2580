"""Added games in bundles, installed afresh, and compiled under MicroPython."""

import ast
import os
import shutil
import subprocess
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from ludolux.pico import compiler, game_checks
from ludolux.pico.added_games import sources_of
from ludolux_engine.games import TARGETS
from support import added_games
from support.added_games import EXAMPLES, NIM, PAIRS, UR, variant
from support.cli import CONFORMANCE, ludolux

ROOT = EXAMPLES.parent


def test_our_own_games_have_entry_points_too():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["entry-points"]["ludolux.games"] == TARGETS


def test_a_bundle_says_which_games_it_took_and_why_not_the_others(install, tmp_path):
    variant(install, "import numpy")
    install(ur=UR, pairs=PAIRS, odd="odd:Nim", gone="gone:Game")
    said = " ".join(ludolux("bundle", "--board", "senet-keys", "--out", tmp_path).out.split())
    assert "Games: senet, ur Not delhi" in said
    assert "Not pairs: it has 10 rows of squares, and senet-keys can show 3." in said
    assert "a Pico has no module 'numpy'" in said
    assert "'gone' (gone:Game) can't be loaded" in said
    assert [file.name for file in tmp_path.rglob("*/ludolux_*.*")] == ["ludolux_ur.modules"]


def test_a_package_takes_only_the_modules_that_its_game_imports(install):
    files = {
        "parts/__init__.py": "",
        "parts/game.py": "from . import board\nfrom parts.deep.words import AIM",
        "parts/board.py": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing",
        "parts/deep/words.py": "AIM = ''",
        "parts/training.py": "import numpy",
    }
    compiler.write_files({path: text.encode() for path, text in files.items()}, install.folder)
    install(parts="parts.game:Game")
    modules = {source.module for source in sources_of("parts")}
    assert modules == {"parts.__init__", "parts.game", "parts.board", "parts.deep.words"}


def test_ur_works_when_pip_has_installed_it_in_a_fresh_environment(tmp_path):
    """So is Ludolux. What it needs is lent from this environment, so nothing is downloaded."""
    shutil.copytree(EXAMPLES / "ur", tmp_path / "ur")
    venv.create(tmp_path / "fresh")
    places = sysconfig.get_paths("venv", dict.fromkeys(("base", "platbase"), tmp_path / "fresh"))
    lent = sysconfig.get_path("purelib")  # As a plain path, it brings no editable install.
    (Path(places["purelib"]) / "lent.pth").write_text(lent)
    python, clean = Path(places["scripts"]) / "python", os.environ | {"PYTHONPATH": ""}

    def run(*arguments):
        command = [python, "-m", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=clean, text=True)

    offline = "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"
    run("pip", "install", *offline, ROOT, "./ur")
    shutil.rmtree(tmp_path / "ur")
    assert "Ur, level 1" in run("ludolux", "match", "ur", "easy", "random", "--games", "2")
    assert "ur, won by B (A 6, B 7)" in run("ludolux", "check", CONFORMANCE / "ur-game.ludo")
    assert "ur" in run("ludolux", "bundle", "--board", "starter").splitlines()[0].split()


PLAYING = """
import sys
import game_checks
from support.rig import Rig

def loaded():
    return sorted([name for name in sys.modules if name.endswith(("_ur", "_nim", "general.turn"))])

rig = Rig("starter", settings={"player-a": 3, "player-b": 1})
rig.power_on()
rig.tap(102)
found = [loaded()]
rig.tap(101)
for game in ("ur", "nim", "senet"):
    rig.menu(game=game)
    rig.tap(100)
    rig.wait(20000)
    found.append((loaded(), len(rig.lines()) > 3))
ur = {"game": "ur"}
found.append([game_checks.run(ur, at, 1, 40, repr) for at in range(len(game_checks.CHECKS))])
print(found + [game_checks.fingerprint(ur, 40)])
"""


@pytest.fixture(scope="module")
def played(micropython, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    with pytest.MonkeyPatch.context() as patch:
        added_games.install(patch, folder, {"ur": UR, "nim": NIM})
        files = compiler.firmware_files("x64", "nim", "ur")
        fingerprint = game_checks.fingerprint({"game": "ur"}, 40)
    added_games.uninstall_all()
    virtual = "board clock leds pins registers sampler script storage"
    names = [*(f"host/ludolux/virtual/{name}" for name in virtual.split()), "tests/support/rig"]
    for name in names:
        files[f"{name}.mpy"] = compiler.compile_module(ROOT / f"{name}.py", "x64")
    files["lib/game_checks.mpy"] = compiler.compile_module(Path(game_checks.__file__), "x64")
    compiler.write_files(files, folder)
    shutil.copytree(ROOT / "hardware/boards", folder / "hardware/boards")
    path = ":".join(f"{folder}/{place}" for place in ("lib", "host", "tests"))
    return [*ast.literal_eval(micropython("-c", PLAYING, path=path)), fingerprint]


def test_under_micropython_a_game_is_loaded_only_while_it_is_in_play(played):
    turn = "ludolux_firmware.games.general.turn"
    assert played[:3] == [[], ([turn, "ludolux_ur"], True), ([turn, "ludolux_nim"], True)]
    assert played[3][0] == []


def test_the_general_checks_pass_under_micropython_with_the_same_checksums(played):
    assert not any(played[4])
    assert played[5] == played[6]
