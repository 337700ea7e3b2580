"""Drawing on any rectangle of LEDs that has room for a 3x5 font.

A pattern is three LEDs wide. In octal, each digit is one of its rows, from the top:

    0o400 0o200 0o100
    0o040 0o020 0o010
    0o004 0o002 0o001
"""

from ludolux_engine.compat import const, micropython, override, ptr8
from ludolux_firmware.light.geometry import Geometry

WHOLE = const(0o777)
RING = const(0o757)
CENTRE = const(0o020)
CORNERS = const(0o505)
PLUS = const(0o272)

# Five octal digits a glyph, one for each row: 0 to 9, A to Z, then a plus and a dash.
_GLYPHS = (
    "75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 "
    "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 "
    "65555 25552 65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247 "
    "02720 00700"
)
_CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-"


class Grid(Geometry):
    has_text = True

    @override
    def fill(self, canvas: bytearray, cell: int, ink: int) -> None:
        self.box(canvas, self.corner(cell), self.side, self.cell_height, ink)

    @override
    @micropython.viper
    def box(self, canvas: ptr8, led: int, width: int, height: int, ink: int) -> int:
        stride = int(self.width)
        for row in range(height):
            at = led + stride * row
            end = at + width
            while at < end:
                canvas[at] = ink
                at += 1
        return 0

    @override
    @micropython.viper
    def stamp(self, canvas: ptr8, led: int, pattern: int, rows: int, ink: int) -> int:
        stride = int(self.width)
        at = led + stride * rows
        while pattern:
            at -= stride
            if pattern & 4:
                canvas[at] = ink
            if pattern & 2:
                canvas[at + 1] = ink
            if pattern & 1:
                canvas[at + 2] = ink
            pattern >>= 3
        return 0

    @override
    def write(self, canvas: bytearray, led: int, text: str, ink: int) -> None:
        led -= 2 * len(text)
        for character in text:
            at = 6 * _CHARACTERS.find(character)
            if at >= 0:
                self.stamp(canvas, led, int(_GLYPHS[at : at + 5], 8), 5, ink)
            led += 4
