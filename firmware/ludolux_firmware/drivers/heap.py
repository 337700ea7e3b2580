"""Giving heap back. Only MicroPython needs it; on a laptop it would just be slow."""

import gc
import sys

LEAN = sys.implementation.name == "micropython"

kept: "list[bytearray]" = []  # Blocks that must stay where they are.


def collect() -> None:
    if LEAN:
        gc.collect()


def loading(under_way: bool) -> None:
    """Collect often while code and games load, so that what lasts is not strewn over the heap.

    At other times a collection would hold up the lights, so the board picks its own moments.
    """
    if LEAN:
        gc.threshold(16384 if under_way else -1)  # type: ignore[attr-defined,unused-ignore]


def unload(*starts: str) -> None:
    """Forget each of our modules whose name in its package starts so. Its code goes once it stops.

    What a board always needs is safe: the compiler has merged that into one module.
    """
    for name in sorted(sys.modules, reverse=True) if LEAN else ():
        package, _, rest = name.partition(".")
        for start in starts if package in ("ludolux_engine", "ludolux_firmware") else ():
            if rest.startswith(start):
                forget(name)


def forget(module: str) -> None:
    if LEAN and module in sys.modules:
        parent, _, child = module.rpartition(".")
        if parent:
            delattr(sys.modules[parent], child)
        del sys.modules[module]
