"""Giving heap back. Only MicroPython needs it; on a laptop it would just be slow."""

import gc
import sys

_LEAN = sys.implementation.name == "micropython"

kept: "list[bytearray]" = []  # Blocks that must stay where they are.


def collect() -> None:
    if _LEAN:
        gc.collect()


def loading(under_way: bool) -> None:
    """Collect often while code and games load, so that what lasts is not strewn over the heap.

    At other times a collection would hold up the lights, so the board picks its own moments.
    """
    if _LEAN:
        gc.threshold(16384 if under_way else -1)  # type: ignore[attr-defined,unused-ignore]


def unload(*starts: str) -> None:
    """Forget each of our modules whose name in its package starts so. Its code goes once it stops.

    What a board always needs is safe: the compiler has merged that into one module.
    """
    for name in sorted(sys.modules, reverse=True) if _LEAN else ():
        package, _, rest = name.partition(".")
        for start in starts if package in ("ludolux_engine", "ludolux_firmware") else ():
            if rest.startswith(start):
                _forget(name)


def _forget(module: str) -> None:
    if _LEAN and module in sys.modules:
        parent, _, child = module.rpartition(".")
        if parent:
            delattr(sys.modules[parent], child)
        del sys.modules[module]


def discard(package: str) -> None:
    """Take a package apart. None of its code may run again.

    The collector takes any word that looks like a pointer for one. Were the modules left whole,
    one stale word on the stack could keep them all.
    """
    if _LEAN and package in sys.modules:
        names = [name for name in sys.modules if (name + ".").startswith(package + ".")]
        modules = [sys.modules[name] for name in names]
        _forget(package)
        for name, module in zip(names, modules):
            sys.modules.pop(name, None)
            contents = module.__dict__
            for value in contents.values():
                if isinstance(value, type) and getattr(value, "__module__", "") == name:
                    for attribute in list(value.__dict__):
                        delattr(value, attribute)
            contents.clear()
