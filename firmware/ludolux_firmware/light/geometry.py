"""Which LEDs make a cell, the sticks, a score and a rack. Games paint only through this.

LEDs are numbered `y * width + x`, and any named runs follow those. Cells are numbered
`row * 10 + column`.
"""

from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from array import array

# The places that `label` writes in.
THROW = const(0)
CONFIRM = const(1)
HEADLINE = const(2)
SCORE = const(3)  # Plus the seat.


class Geometry:
    """The methods that do nothing here are for what a display may have no room to show."""

    kind: str  # As board files and the greeting name it.
    width: int
    height: int
    leds: int  # How many LED numbers there are. A gap in a chain has the number `leds`.
    runs: "dict[str, tuple[int, int]]" = {}  # Parts off the grid: the first LED and the count.
    needed: int  # The chains must cover this many LED numbers. Any others are optional.
    # The sum of an LED's three levels, averaged over the fullest screen of any game. Full
    # brightness is the scale at which that screen just fits the budget.
    fullest: int

    rows = 3  # Of ten cells each.
    side = cell_height = 1  # How many LEDs a cell is across, and down.
    first_track_cell = 0  # Where a board of three rows begins.
    has_text = False
    scrolling: "tuple[tuple[int, bytearray, int], ...]" = ()  # The lines that are too wide.

    def corner(self, cell: int) -> int:
        """The top left LED of a cell."""
        return cell

    def fill(self, canvas: bytearray, cell: int, ink: int) -> None:
        canvas[self.corner(cell)] = ink

    def alert(self, canvas: bytearray, ink: int) -> None:
        """Catch the eye, and leave the cells as they are."""
        for stick in range(4):
            self.stick(canvas, stick, ink)

    def surround(self, canvas: bytearray, ink: int) -> None:
        """Frame the whole picture."""

    def label(self, canvas: bytearray, place: int, text: str, ink: int) -> None:
        """Write in one of the places round a board of three rows."""

    def emblem(self, canvas: bytearray, cell: int, pattern: int, ink: int) -> None:
        """Put a picture of 3x5 beside a cell in the last of three rows."""

    if TYPE_CHECKING:  # These have no default, and so need take no heap.

        @abstractmethod
        def pieces(
            self, canvas: bytearray, leds: "array[int]", pieces: bytearray, marks: bytearray
        ) -> int:
            """For each of 30 places: its cell's corner, its piece's seat plus 1, and its mark."""

        @abstractmethod
        def stick(self, canvas: bytearray, stick: int, ink: int) -> None:
            """One of four."""

        @abstractmethod
        def score(self, canvas: bytearray, seat: int, place: int, ink: int) -> None:
            """One of the five lights that each of two seats has."""

        # The rest is for those who have asked that text fits. Patterns are described in `grid`.

        def box(self, canvas: bytearray, led: int, width: int, height: int, ink: int) -> int: ...

        def stamp(self, canvas: bytearray, led: int, pattern: int, rows: int, ink: int) -> int: ...

        def write(self, canvas: bytearray, led: int, text: str, ink: int) -> int:
            """Write a line that is 5 LEDs high, with `led` at its top middle.

            One that is too wide takes its whole rows, and scrolls with no more help. The result is
            then how many milliseconds its end takes to come into view.
            """

        def scroll(self, canvas: bytearray, shown_ms: int) -> None:
            """Move those lines on. The display calls this, so it must not allocate."""

        def border(self, canvas: bytearray, first: int, count: int, ink: int) -> int:
            """Paint `count` of the outermost LEDs, clockwise from the top left. Delhi needs it."""
