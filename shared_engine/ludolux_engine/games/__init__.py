"""The registry: the one place outside a game's own modules that names it."""

import sys

from ludolux_engine.game import BadHeader, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAMES = ["senet", "delhi"]

# Keys that change how a game is played. A game that can't apply one must not ignore it.
SETUP_KEYS = ("seats", "position", "layout", "tiles", "rules")


def load(module: str) -> "Any":
    """Import by dotted name, so that the Pico holds only the game in play."""
    __import__(module)
    return sys.modules[module]


def part(game: str, module: str) -> "Any":
    """One of a game's modules: `rules`, `explain` or `computer`."""
    return load("ludolux_engine.games.%s.%s" % (game, module))


def new_game(header: "dict[str, str]") -> Game:
    """The game at the start that a record's header describes. Raises BadHeader."""
    name = header.get("game", "").lower()
    if name not in NAMES:
        problem = "unknown game '%s'" % name if name else "the header names no game"
        raise BadHeader("%s: write 'game: %s'" % (problem, "' or 'game: ".join(NAMES)), "game")
    rules = part(name, "rules").Rules
    for key in SETUP_KEYS:
        if key in header and key != "seats" and key not in rules.keys:
            raise BadHeader("this version can't apply '%s' to %s" % (key, name), key)
    counts = [str(count) for count in rules.seat_counts]
    if header.get("seats", counts[0] if len(counts) == 1 else "") not in counts:
        raise BadHeader("%s needs 'seats: %s'" % (name, "' or 'seats: ".join(counts)), "seats")
    game: Game = rules(header)
    return game
