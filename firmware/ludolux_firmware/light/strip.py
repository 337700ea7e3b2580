"""One LED for each of 3x10 cells, then four for the sticks and five for each score."""

from ludolux_engine.compat import const, micropython, override, ptr8, ptr16
from ludolux_firmware.light.geometry import Geometry
from ludolux_firmware.light.inks import SEAT_DIM

STICKS = const(30)
SCORES = const(34)


class Strip(Geometry):
    kind = "strip"
    width, height = 10, 3
    leds = needed = SCORES + 10
    runs = {"sticks": (STICKS, 4), "score-a": (SCORES, 5), "score-b": (SCORES + 5, 5)}
    fullest = 128

    @override
    @micropython.viper
    def pieces(self, canvas: ptr8, leds: ptr16, pieces: ptr8, marks: ptr8) -> int:
        place = 30
        while place:
            place -= 1
            if marks[place]:
                canvas[leds[place]] = marks[place]
            elif pieces[place]:
                canvas[leds[place]] = int(SEAT_DIM) - 1 + pieces[place]
        return place

    @override
    def stick(self, canvas: bytearray, stick: int, ink: int) -> None:
        canvas[STICKS + stick] = ink

    @override
    def score(self, canvas: bytearray, seat: int, place: int, ink: int) -> None:
        canvas[SCORES + 5 * seat + place] = ink
