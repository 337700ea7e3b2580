"""Whole games by the clumsy hands, some of them by house rules and on slow Hall switches.

They run under PyPy, which this installs, because CPython takes several times as long.
"""

import json
import os
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.figures import Figure, usual_or_long
from support.tools import TOOLS, from_conda_forge

SHARES_CORES = True
GAMES = 400, 10_000  # 80 go once round every kind of input.
HOUSE_GAMES = 48, 528  # 264 go once round every set of rules on every kind of input.
HALL_GAMES = 200  # On the Senet circuit board, with its sensors at their slowest.
_ROOT = Path(__file__).parents[2]
_PATH = os.pathsep.join(str(_ROOT / top) for top in ("shared_engine", "firmware", "host", "tests"))
# PyPy is a Python 3.9, which can't select entry points. These games need none.
_RUN = """
import importlib.metadata, runpy
importlib.metadata.entry_points = lambda group: []
runpy.run_module("support.clumsy", run_name="__main__")
"""


def _pypy():
    folder = TOOLS / "pypy"
    if found := shutil.which("pypy3", path=folder / "bin") or shutil.which("pypy3"):
        return found
    from_conda_forge("pypy3.9", "pypy")
    return folder / "bin" / "pypy3"


def _play(python, seeds, *group):
    command = [python, "-c", _RUN, str(seeds.start), str(len(seeds)), *group]
    environment = os.environ | {"PYTHONPATH": _PATH}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def _play_all(python, count, *group):
    share = -(-count // usual_or_long(1, min(os.cpu_count() or 1, 8)))
    shares = [range(count)[first : first + share] for first in range(0, count, share)]
    with ThreadPoolExecutor(len(shares)) as pool:
        return sum(pool.map(lambda seeds: _play(python, seeds, *group), shares), [])


def measure():
    python = _pypy()
    games = _play_all(python, usual_or_long(*GAMES))
    house = _play_all(python, usual_or_long(*HOUSE_GAMES), "house")
    hall = _play_all(python, HALL_GAMES, "hall")
    for game in games + house + hall:
        if "fault" in game:
            print("Seed {seed}, {game} {rules} on {input}: a {fault} move: {cause}".format(**game))
    yield Figure("Games", len(games), "")
    kinds = Counter((game["game"], game["input"]) for game in games)
    for (name, kind), played in sorted(kinds.items()):
        yield Figure(f"{name.title()}, {kind}", played, "games")
    yield Figure("Moves", sum(game["moves"] for game in games), "")
    for rules, played in Counter(game["rules"] for game in house).items():
        yield Figure(f"Senet by {rules}", played, "games")
    yield Figure("Moves by house rules", sum(game["moves"] for game in house), "")
    for fault in ("false", "lost"):
        yield Figure(
            f"{fault.title()} moves", sum(one.get("fault") == fault for one in games + house), "", 0
        )
    faults = Counter(game.get("fault") for game in hall)
    yield Figure("On slow Hall switches", len(hall), "games")
    yield Figure("  stopped by a false move", faults["false"], "", 0)
    yield Figure("  stopped by an OK that was refused", faults["lost"], "", 0)
