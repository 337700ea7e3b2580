"""32x32 LEDs: 10x10 cells of 3x3, and a border round them. Then five LEDs for each seat's rack.

A board of three rows has the sticks above it, and the scores below. A real piece covers the middle
of its cell, so whatever must be seen uses the cell's rim.
"""

from array import array

from ludolux_engine.compat import const, micropython, override, ptr8, ptr16
from ludolux_firmware.light import inks
from ludolux_firmware.light.grid import CENTRE, CORNERS, PLUS, RING, WHOLE, Grid

RACKS = const(1024)

_SHAPES = (0, PLUS, CORNERS | CENTRE)  # By piece, so that sides don't differ by hue alone.
_LABELS = (3 * 32 + 20, 3 * 32 + 26, 3 * 32 + 16, 26 * 32 + 4, 26 * 32 + 19)
_BORDER = const(124)
_BORDER_LEDS = array(
    "H",
    [
        first + step * at
        for first, step in ((0, 1), (31, 32), (1023, -1), (992, -32))
        for at in range(31)
    ],
)


class Panels(Grid):
    kind = "panels"
    width = height = 32
    leds, needed = RACKS + 20, RACKS
    runs = {"rack-" + "abcd"[seat]: (RACKS + 5 * seat, 5) for seat in range(4)}
    fullest = 97
    rows, first_track_cell = 10, 30
    side = cell_height = 3

    @override
    def corner(self, cell: int) -> int:
        return 33 + cell // 10 * 96 + cell % 10 * 3

    @override
    def pieces(
        self, canvas: bytearray, leds: "array[int]", pieces: bytearray, marks: bytearray
    ) -> int:
        stamp = self.stamp
        for place in range(30):
            if pieces[place] or marks[place]:
                led, piece, mark = leds[place], pieces[place], marks[place]
                own = piece and inks.SEAT + piece - 1
                stamp(canvas, led, WHOLE, 3, inks.DARK)
                if mark and mark & 31 != own:
                    stamp(canvas, led, RING, 3, mark)
                    canvas[led + 33] = own
                else:  # A piece's own colour lights its own shape.
                    stamp(canvas, led, _SHAPES[piece], 3, mark or own)
        return 0

    @override
    def stick(self, canvas: bytearray, stick: int, ink: int) -> None:
        self.box(canvas, 3 * 32 + 2 + 4 * stick, 2, 5, ink or inks.FAINT)

    @override
    def score(self, canvas: bytearray, seat: int, place: int, ink: int) -> None:
        self.box(canvas, 28 * 32 + 6 + 15 * seat + 2 * place, 1, 2, ink or inks.FAINT)

    @override
    def surround(self, canvas: bytearray, ink: int) -> None:
        self.border(canvas, 0, _BORDER, ink)

    @override
    def alert(self, canvas: bytearray, ink: int) -> None:
        self.surround(canvas, ink)

    @override
    def label(self, canvas: bytearray, place: int, text: str, ink: int) -> None:
        self.write(canvas, _LABELS[place], text, ink)

    @override
    def emblem(self, canvas: bytearray, cell: int, pattern: int, ink: int) -> None:
        self.stamp(canvas, self.corner(cell) + 4 * 32, pattern, 5, ink)

    @override
    @micropython.viper
    def border(self, canvas: ptr8, first: int, count: int, ink: int) -> int:
        leds = ptr16(_BORDER_LEDS)
        while count:
            if first >= _BORDER:
                first -= _BORDER
            canvas[leds[first]] = ink
            first += 1
            count -= 1
        return 0
