"""Drawing on any rectangle of LEDs that has room for text.

A pattern is three LEDs wide. In octal, each digit is one of its rows, from the top:

    0o400 0o200 0o100
    0o040 0o020 0o010
    0o004 0o002 0o001
"""

from ludolux_engine.compat import const, micropython, override, ptr8
from ludolux_firmware.light.font import columns_of
from ludolux_firmware.light.geometry import Geometry

WHOLE = const(0o777)
RING = const(0o757)
CENTRE = const(0o020)
CORNERS = const(0o505)
PLUS = const(0o272)

_HOLD_MS = const(768)  # How long a line that scrolls first stands still.
_COLUMN_MS = const(64)
_GAP = const(8)  # Between its end and its next beginning.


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
    def write(self, canvas: bytearray, led: int, text: str, ink: int) -> int:
        columns, width = columns_of(text), self.width
        count = len(columns)
        if count <= width:
            self._columns(canvas, led - (count + 1) // 2, columns, 0, count, ink)
            return 0
        led, columns = led - led % width, columns + bytes(_GAP) + columns[:width]
        self._columns(canvas, led, columns, 0, width, ink)
        self.scrolling += ((led, columns, ink),)
        return _HOLD_MS + (count - width) * _COLUMN_MS

    @override
    def scroll(self, canvas: bytearray, shown_ms: int) -> None:
        for led, columns, ink in self.scrolling:
            lap_ms = _HOLD_MS + (len(columns) - self.width) * _COLUMN_MS
            first = max(0, shown_ms % lap_ms - _HOLD_MS) // _COLUMN_MS
            self._columns(canvas, led, columns, first, self.width, ink)

    @micropython.viper
    def _columns(
        self, canvas: ptr8, led: int, columns: ptr8, first: int, count: int, ink: int
    ) -> int:
        stride = int(self.width)
        while count:
            count -= 1
            at = led + count
            dots = columns[first + count] | 32
            while dots > 1:
                canvas[at] = ink * (dots & 1)
                at += stride
                dots >>= 1
        return 0
