"""Where a game's squares lie on each display: as large as they fit, and in the middle."""

from ludolux_firmware.light.geometry import Geometry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def first_cell(squares: "Sequence[str]", rows: int) -> int:
    """The cell of square 0, on a board with so many rows of ten. The table's last two stay free."""
    spare_rows = max(0, min(rows, 8) - len(squares))
    return (spare_rows + 1) // 2 * 10 + (10 - max(map(len, squares))) // 2


class Layout:
    """A square is `side` LEDs each way.

    The throw and the scores take the lights that Senet's do, unless the squares need those or there
    are more seats. They then go in a line at `line_y`, as digits or, for want of room, as dots.
    """

    def __init__(self, geometry: Geometry, squares: "Sequence[str]", seats: int) -> None:
        rows, columns, width = len(squares), max(map(len, squares)), geometry.width
        self.first_cell = first_cell(squares, geometry.rows)
        self.side = across = down = side = geometry.side
        self.line_y = -1
        if side != 2:  # Each square is a cell, with any switch that is under it.
            self._first = geometry.corner(self.first_cell)
            if rows > 3 or seats > 2:
                self.line_y = 26 if rows <= 8 else 31
        elif geometry.height == 8:
            self.side = 2 if rows <= 4 else 1
            down = 3 if rows <= 3 else self.side
            self._first = (10 - columns) // 2 * 2 + (8 - down * (rows - 1) - self.side) // 2 * width
        else:
            self.side = across = side = 2 if columns <= 8 and rows <= 7 else 1
            down = 3 if side == 2 and rows <= 3 else side
            self._first = (width - side * columns) // 2
            self.line_y = 9 if down * (rows - 1) + side <= 8 and seats == 2 else 15
        self.has_digits = 0 <= self.line_y <= geometry.height - 5
        self.room = (width - 2 * (not self.has_digits)) // (seats + 1)  # For each number there.
        self._across, self._down = across, down * width

    def corner(self, square: int) -> int:
        """A square's top left LED."""
        return self._first + square // 10 * self._down + square % 10 * self._across
