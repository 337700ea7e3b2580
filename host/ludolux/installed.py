"""Which of the installed games work. Asking imports them all."""

from ludolux_engine import installed
from ludolux_engine.game import BadHeader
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
