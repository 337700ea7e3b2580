"""Senet on the panels: the sticks above the board, the houses' pictures and the scores below.

A real piece covers the middle of its cell, so whatever must be seen uses the cell's rim.
"""

from ludolux_engine.compat import const
from ludolux_engine.games.senet.rules import OFF
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.games.senet.scene import Scene
from ludolux_firmware.light import inks, panels

FIRST_CELL = const(30)

_SHAPES = (0, panels.PLUS, panels.CORNERS | panels.CENTRE)  # By piece, so not by hue alone.
_HOUSES = (  # The square, its tint, and the picture under it with its ink.
    (15, inks.DUSK, 0, 0),
    (26, inks.SAND, 0o27257, inks.GOLD),  # A cross on a circle.
    (27, inks.DEEP, 0o52052, inks.WATER),  # Waves.
    (28, inks.DUSK, 0o70707, inks.VIOLET),  # Three strokes for the three truths.
    (29, inks.DUSK, 0o50555, inks.WHITE),  # Two dancers.
)
_SCORE_ROW = const(26)


def _backdrop() -> bytearray:
    canvas = bytearray(1024)
    for square in range(1, OFF, 2):
        panels.mark(canvas, FIRST_CELL + cell_of(square), panels.WHOLE, inks.FAINT)
    for square, tint, picture, ink in _HOUSES:
        corner = panels.corner(FIRST_CELL + cell_of(square))
        panels.stamp(canvas, corner, panels.WHOLE, 3, tint)
        panels.stamp(canvas, corner + 4 * 32, picture, 5, ink)
    return canvas


_BACKDROP = _backdrop()
_CORNERS = [0] + [panels.corner(FIRST_CELL + cell_of(square)) for square in range(1, OFF)]


def paint(canvas: bytearray, scene: Scene) -> None:
    canvas[:1024] = _BACKDROP
    game, pieces, marks = scene.game, scene.pieces, scene.marks
    for square in range(1, OFF):
        if pieces[square] or marks[square]:
            _paint_square(canvas, _CORNERS[square], pieces[square], marks[square])
    for seat in range(2):
        left = 32 * (_SCORE_ROW + 2) + 2 + 15 * seat
        panels.write(canvas, 4 + 15 * seat, _SCORE_ROW, str(game.score(seat)), inks.SEAT + seat)
        for place in range(5):
            panels.box(
                canvas, left + 4 + 2 * place, 1, 2, scene.score_ink(seat, place) or inks.FAINT
            )
    winners = game.winners()
    if winners:
        panels.write(canvas, 16, 3, "AB"[winners[0]] + " WINS", inks.SEAT + winners[0])
        panels.border(canvas, 0, panels.BORDER, inks.SEAT + winners[0] | inks.PULSE)
    else:
        _paint_throw(canvas, scene)
        panels.border(canvas, 0, panels.BORDER, inks.SEAT_DIM + game.seat)


def _paint_square(canvas: bytearray, corner: int, piece: int, mark: int) -> None:
    panels.stamp(canvas, corner, panels.WHOLE, 3, inks.DARK)
    if piece and mark & 31 == inks.SEAT + piece - 1:  # A piece's own colour lights its own shape.
        panels.stamp(canvas, corner, _SHAPES[piece], 3, mark)
    elif mark:
        panels.stamp(canvas, corner, panels.RING, 3, mark)
        canvas[corner + 33] = piece and inks.SEAT + piece - 1
    else:
        panels.stamp(canvas, corner, _SHAPES[piece], 3, inks.SEAT + piece - 1)


def _paint_throw(canvas: bytearray, scene: Scene) -> None:
    for stick in range(4):
        panels.box(canvas, 2 * 32 + 3 + 4 * stick, 2, 7, scene.stick_ink(stick) or inks.FAINT)
    ink = inks.SEAT + scene.game.seat
    if scene.sticks and not scene.tumbling:
        panels.write(canvas, 21, 3, str(scene.sticks), ink)
    if scene.awaits_ok:
        panels.write(canvas, 28, 3, "OK", inks.GO | inks.PULSE)
