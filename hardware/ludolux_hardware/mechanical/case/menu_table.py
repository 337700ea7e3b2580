"""The menu as a table on the lid: each item and each value by the square that lights for it."""

from collections.abc import Mapping
from itertools import groupby

from ludolux.drawing.shapes import Point
from ludolux.presentation.artwork import Artwork
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.case.games import BOARD
from ludolux_hardware.mechanical.legend import menu

# The lid's seam and a screw fall in the gaps between these.
_COLUMNS = (10, 46.5, 76, 98.5, 129.5, 158)
_FIRST_BASELINE, _LEADING = 131.2, 4.6


def menu_table(games: Mapping[str, Artwork]) -> list[tuple[str, Point]]:
    """Each cell's words, and where its baseline starts."""
    (squares,) = (game.squares for game in games.values())
    first, *others = (squares[key] for key in sorted(senet_pcb.SQUARES)[-10:][: len(_COLUMNS) - 1])
    rows = [["MENU", f"PEEK {first}", *others]]
    *settings, lesson = menu(games, BOARD)
    for values, group in groupby(settings, lambda item: item.values):
        items = list(group)
        name = "PLAYER" if items[1:] else items[0].name
        rows.append([f"{','.join(squares[item.number - 1] for item in items)} {name}", *values])
    rows[1] += ["", f"{squares[lesson.number - 1]} {lesson.name}"]  # There is no row to spare.
    return [
        (words.upper(), (_COLUMNS[column], _FIRST_BASELINE + _LEADING * line))
        for line, row in enumerate(rows)
        for column, words in enumerate(row)
        if words
    ]
