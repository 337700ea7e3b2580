"""Give back the heap of the games that are not in play."""

import sys

from ludolux_engine.games import NAMES, TARGETS
from ludolux_firmware.drivers.heap import LEAN, forget
from ludolux_firmware.games import OWN


def discard_all_but(game: str) -> None:
    kept = _packages_of(game) if game else ()
    for name in NAMES:
        for package in _packages_of(name):
            if package not in kept:
                _discard(package)


def _packages_of(name: str) -> "tuple[str, ...]":
    """What is loaded for a game."""
    if name in OWN:
        return "ludolux_engine.games." + name, "ludolux_firmware.games." + name
    own = TARGETS[name].replace(":", ".").split(".")[0]
    return own, "ludolux_firmware.games.general", "ludolux_engine.grid", "ludolux_engine.computer"


def _discard(package: str) -> None:
    """Take a package apart. None of its code may run again.

    The collector takes any word that looks like a pointer for one. Were the modules left whole,
    one stale word on the stack could keep them all.
    """
    if LEAN and package in sys.modules:
        names = [name for name in sys.modules if (name + ".").startswith(package + ".")]
        modules = [sys.modules[name] for name in names]
        forget(package)
        for name, module in zip(names, modules):
            sys.modules.pop(name, None)
            contents = module.__dict__
            for value in contents.values():
                if isinstance(value, type) and getattr(value, "__module__", "") == name:
                    for attribute in list(value.__dict__):
                        delattr(value, attribute)
            contents.clear()
