"""The tables that `search` reads, a module for each, and which of them suits a game.

`python -m training senet` writes those modules.
"""

import sys
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.games.senet.options import Options
    from ludolux_engine.games.senet.rules import Rules

    Table = tuple[bytes, array[int]]

_SLIGHT = ("pieces", "none-up", "opening")  # These change little in what a position is worth.
_MOST_PIECES = {"standard": 5, "kendall": 7, "jequier": 5}  # That each set's table has met.
_held: "dict[str, Table]" = {}


def suited_to(game: "Rules") -> str:
    """The name of the best table for this position, under the rules in force."""
    options = game.options
    name = _nearest(options)
    # With three pieces a side left, the standard game is the quick one.
    left = options.pieces - min(game.score(0), game.score(1))
    return "quick" if name == "standard" and left <= 3 else name


def _nearest(options: "Options") -> str:
    """A named set's table, if the rules are nearly that set's. Otherwise a general one."""
    words = [word for word in options.text.split() if word.partition("=")[0] not in _SLIGHT]
    name = " ".join(words).replace("quick", "standard") or "standard"
    return name if options.pieces <= _MOST_PIECES.get(name, 0) else general(options)


def general(options: "Options") -> str:
    """The table that was trained on all mixes like this one."""
    ending = "gather" if options.gather else options.happiness
    return ("start_" if options.hit == "start" else "swap_") + ending


def load(name: str) -> "Table":
    """A table's weights and scales. A Pico holds one table at a time."""
    if name not in _held:
        path = __name__ + "." + name
        module = __import__(path, None, None, ("TABLE",))
        if sys.implementation.name == "micropython":
            _held.clear()
            del sys.modules[path], globals()[name]
        _held[name] = module.TABLE, array("H", module.SCALES)
    return _held[name]
