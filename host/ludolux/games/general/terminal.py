"""An added game's position in a terminal."""

from collections import Counter

from rich.text import Text

from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES
from ludolux_engine.grid import GridGame

_GROUNDS = {"*": "#fff8e8 on #27468f", "+": "", " ": ""}


def diagram(game: GridGame) -> Text:
    """A piece is its side's initial, or # for nobody's, and then how many share its square."""
    pieces = {square: (seat, count) for (square, seat), count in Counter(game.pieces()).items()}
    text = Text()
    for row, kinds in enumerate(game.squares):
        for column, kind in enumerate(kinds):
            ground = _GROUNDS.get(
                kind, f"#6a4a1c on {'#dcbb78' if (row + column) % 2 else '#efd9a7'}"
            )
            left, right = "**" if kind == "*" else "  "
            mark, style = f" {kind.replace('+', ' ')} ", ground
            if piece := pieces.get(10 * row + column):
                seat, count = piece
                initial, colour = (
                    ("#", "#555555") if seat < 0 else (SIDE_NAMES[seat][0], SIDE_COLOURS[seat])
                )
                mark, style = (
                    f" {initial}{count if count > 1 else ' '}"[-3:],
                    f"bold #ffffff on {colour}",
                )
            text.append(left, ground).append(mark, style).append(right, ground)
        text.append("\n")
    text.rstrip()
    return text
