"""Finding games through entry points, and checking each as it is loaded. No Pico has this."""

import functools
import re
from collections.abc import Iterator
from importlib import metadata

from ludolux_engine.game import SEATS, BadHeader, Game

GROUP = "ludolux.games"
NAME = re.compile(r"[a-z][a-z0-9-]{0,19}")
REQUIRED = ("__init__", "actions", "apply", "undo", "winners", "view", "checksum", "pieces", "move")

ignored: list[str] = []  # A sentence for each entry point that could not be given its name.


def add_entry_points(names: list[str], targets: dict[str, str]) -> None:
    for entry in sorted(metadata.entry_points(group=GROUP), key=lambda it: (it.name, it.value)):
        name, target = entry.name, entry.value.replace(" ", "")
        if not NAME.fullmatch(name):
            why = "a name is up to 20 of a to z, digits and hyphens, and starts with a letter"
            ignored.append(f"the game '{name}' ({target}) is left out: {why}")
        elif name not in targets:
            names.append(name)
            targets[name] = target
        elif targets[name] != target:
            ignored.append(
                f"the game '{name}' ({target}) is left out: {targets[name]} has its name"
            )


@functools.cache
def load(name: str, target: str) -> type[Game]:
    """Raises BadHeader, which names the package and what is wrong with it."""
    try:
        rules: type[Game] = metadata.EntryPoint(name, target, GROUP).load()
        fault = "" if is_ours(target) else next(_faults(name, rules), "")
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}"
    if fault:
        raise BadHeader(f"the game '{name}' ({target}) can't be loaded: {fault}", "game")
    return rules


def is_ours(target: str) -> bool:
    return target.startswith("ludolux_engine.")


def _faults(name: str, rules: object) -> Iterator[str]:
    """What would trip anything that so much as lists the game."""
    from ludolux_engine.grid import GridGame

    if not (isinstance(rules, type) and issubclass(rules, GridGame)):
        yield "point at a subclass of ludolux_engine.grid.GridGame, as module:Class"
        return
    if getattr(rules, "name", None) != name:
        yield f'give the class name = "{name}", as its entry point has it'
    for method in REQUIRED:
        if getattr(rules, method) is getattr(GridGame, method):
            yield f"give the class the method {method}"
    for words in ("title", "aim"):
        if not isinstance(getattr(rules, words, None), str):
            yield f"give the class its {words}, as a string"
    for words in ("squares", "instructions"):
        value = getattr(rules, words, None)
        if not (isinstance(value, tuple | list) and all(isinstance(it, str) for it in value)):
            yield f"give the class its {words}, as a tuple of strings"
    if not re.fullmatch(r"([ .*+]{1,10}\n){1,10}", "".join(f"{row}\n" for row in rules.squares)):
        yield "squares must be 1 to 10 rows, each of 1 to 10 of '.', '*', '+' and ' '"
    if not all(isinstance(label, str) for label in rules.labels.values()):
        yield "labels must give each square a string"
    if "rules" in rules.keys:
        yield "the header key 'rules' is Senet's: give yours another name"
    if not (rules.seat_counts and set(rules.seat_counts) <= set(range(2, len(SEATS) + 1))):
        yield f"seat_counts must be a tuple of numbers from 2 to {len(SEATS)}"
    rules({"game": name, "seats": str(rules.seat_counts[0])}).pieces()
