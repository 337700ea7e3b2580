"""Senet with one LED for each square."""

from ludolux_engine.compat import micropython, ptr8
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import SCORES, STICKS
from ludolux_firmware.games.senet.scene import Scene
from ludolux_firmware.light import inks

FIRST_CELL = 0

_CELLS = bytes([0] + [cell_of(square) for square in range(1, 31)])
_HOUSES = bytes(15) + bytes([inks.FAINT]) + bytes(10)
_HOUSES += bytes([inks.SAND, inks.DEEP, inks.FAINT, inks.FAINT, inks.DARK])


def paint(canvas: bytearray, scene: Scene) -> None:
    _paint_squares(canvas, scene.pieces, scene.marks)
    for stick in range(4):
        canvas[STICKS + stick] = scene.stick_ink(stick)
    for place in range(10):
        canvas[SCORES + place] = scene.score_ink(place // 5, place % 5)
    for seat in scene.game.winners():
        for square in range(1, 31):
            canvas[_CELLS[square]] = inks.SEAT_DIM + seat | inks.PULSE + inks.RIPPLE * (square % 3)


@micropython.viper
def _paint_squares(canvas: ptr8, pieces: ptr8, marks: ptr8) -> int:
    cells = ptr8(_CELLS)
    houses = ptr8(_HOUSES)
    before_seats = int(inks.SEAT_DIM) - 1
    for square in range(1, 31):
        ink = houses[square]
        if marks[square]:
            ink = marks[square]
        elif pieces[square]:
            ink = before_seats + pieces[square]
        canvas[cells[square]] = ink
    return 0
