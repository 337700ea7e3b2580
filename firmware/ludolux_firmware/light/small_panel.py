"""One small panel, with 30 cells of 2x2, the throw and the scores. `geometries` lays each out.

The rows of cells are an LED apart, and a faint one joins the end of each to the next. Ten cells
don't fit across a 16x16, so there the track is folded into rows of six:

     1  2  3  4  5  6    the throw's digit
    12 11 10  9  8  7
    13 14 15 16 17 18    the sticks
    24 23 22 21 20 19
    25 26 27 28 29 30
    the two scores       whose turn it is

The pieces are lights. A place is (its first LED, the step to the next, its width, its height).
"""

from ludolux_engine.compat import override
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import HEADLINE, THROW
from ludolux_firmware.light.grid import Grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    Place = tuple[int, int, int, int]


class SmallPanel(Grid):
    side = cell_height = 2

    def __init__(
        self,
        kind: str,
        size: "tuple[int, int]",
        fullest: int,
        across: int,
        digit: int,
        sticks: "Place",
        scores: "tuple[Place, Place]",
        turn: "Place",
    ) -> None:
        """`across` is the cells in a row. `turn` is two bars, which stand for a frame."""
        self.kind, self.fullest = kind, fullest
        self.width, self.height = size
        self.leds = self.needed = self.width * self.height
        self._across, self._digit, self._sticks = across, digit, sticks
        self._scores, self._turn = scores, turn

    def _paint(self, canvas: bytearray, place: "Place", number: int, ink: int) -> None:
        self.box(canvas, place[0] + number * place[1], place[2], place[3], ink)

    @override
    def corner(self, cell: int) -> int:
        row, column = divmod(29 - cell if 10 <= cell < 20 else cell, self._across)
        return 3 * row * self.width + 2 * (self._across - 1 - column if row & 1 else column)

    @override
    def pieces(
        self, canvas: bytearray, leds: "array[int]", pieces: bytearray, marks: bytearray
    ) -> int:
        for row in range(30 // self._across - 1):
            canvas[(3 * row + 2) * self.width + (0 if row & 1 else 2 * self._across - 1)] = (
                inks.FAINT
            )
        for place in range(30):
            if pieces[place] or marks[place]:
                led, piece, mark = leds[place], pieces[place], marks[place]
                own = piece and inks.SEAT + piece - 1
                if mark == own:  # The chosen piece can be no brighter than the rest.
                    mark |= inks.PULSE
                self.box(canvas, led, self.side, self.cell_height, mark or own)
                if piece and mark and not inks.SEAT <= mark & 31 < inks.HUE:
                    # A mark that is no side's colour leaves the piece's foot showing.
                    self.box(canvas, led + self.width, self.side, 1, own)
        return 0

    @override
    def stick(self, canvas: bytearray, stick: int, ink: int) -> None:
        self._paint(canvas, self._sticks, stick, ink)

    @override
    def score(self, canvas: bytearray, seat: int, place: int, ink: int) -> None:
        self._paint(canvas, self._scores[seat], place, ink or inks.FAINT)

    @override
    def surround(self, canvas: bytearray, ink: int) -> None:
        for edge in range(2):
            self._paint(canvas, self._turn, edge, ink)

    @override
    def alert(self, canvas: bytearray, ink: int) -> None:
        self.surround(canvas, ink)

    @override
    def write(self, canvas: bytearray, led: int, text: str, ink: int) -> int:
        """Letters take many LEDs, and USB has little current to spare, so theirs are dimmer."""
        if inks.SEAT <= ink & 31 < inks.SEAT_DIM:
            ink += inks.SEAT_DIM - inks.SEAT
        elif ink & 31 == inks.GO:
            ink += inks.HUE + 5 - inks.GO
        return super().write(canvas, led, text, ink)

    @override
    def label(self, canvas: bytearray, place: int, text: str, ink: int) -> None:
        if place == THROW:
            self.write(canvas, self._digit + 2, text[-1], inks.WHITE)
            if len(text) > 1:  # There is one column for the minus.
                canvas[self._digit + 2 * self.width - 1] = inks.WHITE
        elif place == HEADLINE:  # It takes the cells' place.
            self.scrolling = ()
            self.box(canvas, 0, self.width, min(self.height, 14), inks.DARK)
            self.write(canvas, self.height // 16 * 4 * self.width + self.width // 2, text, ink)
