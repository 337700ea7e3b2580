"""The registry. A game is a name and a target, `module:Class`, as an entry point gives them.

Nothing is imported until its rules are asked for, so a Pico holds only the game in play.
MicroPython has no entry points, so ours are repeated here, and the compiler adds the others.
"""

import sys

from ludolux_engine.game import BadHeader, Game

# Keys that change how a game is played. A game that can't apply one must not ignore it.
SETUP_KEYS = ("seats", "position", "layout", "tiles", "rules")

NAMES = ["senet", "delhi"]  # In the menu's order.
TARGETS = {"senet": "ludolux_engine.games.senet:Senet", "delhi": "ludolux_engine.games.delhi:Delhi"}

if sys.implementation.name == "micropython":

    def load(name: str, target: str) -> "type[Game]":
        module, attribute = target.split(":")
        rules: type[Game] = getattr(__import__(module, None, None, (attribute,)), attribute)
        return rules

else:
    from ludolux_engine.installed import add_entry_points, load

    add_entry_points(NAMES, TARGETS)


def rules_of(name: str) -> "type[Game]":
    """Raises BadHeader for a game whose package is at fault."""
    return load(name, TARGETS[name])


def new_game(header: "dict[str, str]") -> Game:
    """The game at the start that a record's header describes. Raises BadHeader."""
    name = header.get("game", "").lower()
    if name not in NAMES:
        problem = "unknown game '%s': install its package, or" % name[:40]
        if not name:
            problem = "the header names no game:"
        raise BadHeader("%s write 'game: %s'" % (problem, "' or 'game: ".join(NAMES)), "game")
    rules = rules_of(name)
    for key in SETUP_KEYS:
        if key in header and key != "seats" and key not in rules.keys:
            raise BadHeader("this version can't apply '%s' to %s" % (key, name), key)
    counts = [str(count) for count in rules.seat_counts]
    if header.get("seats", counts[0] if len(counts) == 1 else "") not in counts:
        raise BadHeader("%s needs 'seats: %s'" % (name, "' or 'seats: ".join(counts)), "seats")
    return rules(header)
