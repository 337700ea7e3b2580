"""Which of the installed games work. Asking imports them all."""

import contextlib
import functools
import sys
import zlib
from pathlib import Path

from ludolux_engine import installed
from ludolux_engine.game import BadHeader, Game
from ludolux_engine.games import NAMES, TARGETS, rules_of


def fault_of(name: str) -> str:
    """Why a registered game can't be loaded, or ""."""
    try:
        rules_of(name)
    except BadHeader as error:
        return str(error)
    return ""


def working_games() -> list[str]:
    return [name for name in NAMES if not fault_of(name)]


def added_games() -> list[str]:
    """Those that came in other packages, working or not."""
    return [name for name in NAMES if not installed.is_ours(TARGETS[name])]


def faults() -> list[str]:
    """A clause for each game that is installed and can't be played."""
    return [*installed.ignored, *filter(None, map(fault_of, added_games()))]


def fault_in_play(error: Exception) -> str:
    """A clause that names the added game whose own code raised this error, or ""."""
    for name in added_games():
        if installed.lines_in(error, TARGETS[name]):
            return f"the game '{name}' has a fault: {installed.told(error, TARGETS[name])}"
    return ""


def has_scores(name: str) -> bool:
    """Without scores of its own a game counts 1 for a win, which is not shown."""
    return rules_of(name).score is not Game.score


def shown_score(game: Game, seat: int) -> int | None:
    return game.score(seat) if has_scores(game.name) else None


def edition() -> int:
    """A checksum that changes when a game is installed, removed, broken or rewritten."""
    states = {name: fault_of(name) or source_sum(TARGETS[name]) for name in added_games()}
    return zlib.crc32(ascii(states).encode())


@functools.cache
def source_sum(target: str) -> int:
    """It is worked out once, since this process goes on playing by the rules that it loaded."""
    total = 0
    for name, module in sorted(sys.modules.copy().items()):
        if installed.package_of(name) == installed.package_of(target):
            with contextlib.suppress(OSError):
                total = zlib.crc32(Path(getattr(module, "__file__", "") or "").read_bytes(), total)
    return total
