"""Finding games through entry points, and checking each as it is loaded. No Pico has this."""

import functools
import re
import traceback
from collections.abc import Iterator
from importlib import metadata
from typing import TYPE_CHECKING

from ludolux_engine.game import SEATS, BadHeader, Game

if TYPE_CHECKING:
    from ludolux_engine.grid import GridGame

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
        fault = told(error, target)
    if fault:
        raise BadHeader(f"the game '{name}' ({target}) can't be loaded: {fault}", "game")
    return rules


def package_of(target: str) -> str:
    return re.split("[.:]", target)[0]


def lines_in(error: BaseException, target: str) -> traceback.StackSummary:
    """The part of an error's traceback that lies in a game's own package."""
    return traceback.StackSummary.extract(
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if package_of(frame.f_globals.get("__name__", "")) == package_of(target)
    )


def told(error: BaseException, target: str) -> str:
    """An error in one line, with the place where the game's author should look."""
    places = [f" ({at.filename}, line {at.lineno})" for at in lines_in(error, target)[-1:]]
    return "".join([f"{type(error).__name__}: {error}".removesuffix(": "), *places])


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
    yield from _faults_in_data(rules)
    start = rules({"game": name, "seats": str(rules.seat_counts[0])})
    for attribute in vars(start):
        if callable(getattr(GridGame, attribute, None)):
            yield f"self.{attribute} hides the method {attribute}(): give it another name"
    if not hasattr(start, "seat"):
        yield "__init__() must set self.seat, which is 0 if the first player starts"
    start.pieces()


def _faults_in_data(rules: "type[GridGame]") -> Iterator[str]:
    for words in ("title", "aim"):
        if not isinstance(getattr(rules, words, None), str):
            yield f"give the class its {words}, as a string"
    for words in ("squares", "instructions", "keys"):
        if not _holds(getattr(rules, words, None), str):
            yield f'give the class its {words}, as a tuple of strings: one alone is ("...",)'
    if not re.fullmatch(r"([ .*+]{1,10}\n){1,10}", "".join(f"{row}\n" for row in rules.squares)):
        yield "squares must be 1 to 10 rows, each of 1 to 10 of '.', '*', '+' and ' '"
    if not (isinstance(rules.labels, dict) and _holds([*rules.labels.values()], str)):
        yield 'labels must be a dict from squares to strings, such as {0: "a"}'
    if "rules" in rules.keys:
        yield "the header key 'rules' is Senet's: give yours another name"
    counts = rules.seat_counts
    if not (_holds(counts, int) and counts and 2 <= min(counts) <= max(counts) <= len(SEATS)):
        yield f"seat_counts must be a tuple of numbers from 2 to {len(SEATS)}, such as (2,)"


def _holds(value: object, kind: type) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(item, kind) for item in value)
