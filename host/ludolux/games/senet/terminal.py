"""A Senet position in a terminal."""

from rich.text import Text

from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import OFF

_HOUSES = {15: "-o-", 26: "ooo", 27: "~~~", 28: "vvv", 29: "Y Y"}
_PIECES = [(f" {SIDE_NAMES[at][0]} ", f"bold #000000 on {SIDE_COLOURS[at]}") for at in (0, 1)]


def diagram(game: Senet) -> Text:
    text = Text()
    for squares, way in ((range(1, 11), ">"), (range(20, 10, -1), "<"), (range(21, OFF), ">")):
        for square in squares:
            text.append(f"{square:<5}", _ground(square))
        text.append("\n")
        for square in squares:
            ground, piece = _ground(square), game.squares[square]
            mark, style = _PIECES[piece - 1] if piece else (_HOUSES.get(square, " . "), ground)
            text.append(" ", ground).append(mark, style).append(" ", ground)
        text.append(f" {way}\n")
    text.rstrip()
    return text


def _ground(square: int) -> str:
    if square in _HOUSES:
        return "#0c3b44 on #72cbbd"
    return f"#6a4a1c on {'#efd9a7' if square % 2 else '#dcbb78'}"
