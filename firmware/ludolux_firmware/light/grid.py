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

# Each character, then an octal digit for each of its five rows. A zero byte ends the table.
_GLYPHS = (
    b"075557 126227 271747 371317 455711 574717 674757 771122 875757 975717 A25755 B65656 "
    b"C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 M57755 N65555 "
    b"O25552 P65644 Q25573 R65655 S34216 T72222 U55557 V55552 W55775 X55255 Y55222 Z71247 "
    b"+02720 -00700 \0"
)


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
        self._write(canvas, led - 2 * len(text), text.encode(), len(text), ink)

    @micropython.viper
    def _write(self, canvas: ptr8, led: int, text: ptr8, length: int, ink: int) -> int:
        glyphs, stride = ptr8(_GLYPHS), int(self.width)
        for place in range(length):
            glyph = 0
            while glyphs[glyph] and glyphs[glyph] != text[place]:
                glyph += 7
            for dot in range(15 if glyphs[glyph] else 0):
                row = dot * 11 >> 5  # A third of it.
                column = dot - 3 * row
                if glyphs[glyph + 1 + row] & 4 >> column:
                    canvas[led + 4 * place + stride * row + column] = ink
        return 0
