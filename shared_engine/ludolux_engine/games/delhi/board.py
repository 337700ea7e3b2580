"""The board: what lies on each cell, and where each snake has got to.

Cell `row * 10 + column` counts from 0 at a1. A smaller layout lies at the top left, and the other
cells are OUTSIDE. Sides and headings are 0 north, 1 east, 2 south and 3 west, so `side ^ 2` is the
opposite one. Each cell is one byte:

    bit 7   6       5 4      3 2 1 0
    FIXED   JOKER   colour   SIDES: west, south, east, north

    EMPTY     0
    a tile    SIDES are those that its snake part joins: two, or for a head the one that it is
              entered by. The tunnel joins the other two. A joker keeps the colour it was laid for.
    a tail    FIXED, its colour, and the side that it points to
    BASKET    FIXED and all four sides
    OUTSIDE   FIXED alone
"""

from ludolux_engine.compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WIDTH = const(10)
CELLS = const(100)

EMPTY = const(0)
SIDES = const(0x0F)
COLOUR_SHIFT = const(4)  # The colour is `content >> COLOUR_SHIFT & 3`, an index into "RGBY".
JOKER = const(0x40)
FIXED = const(0x80)
OUTSIDE = const(0x80)
BASKET = const(0x8F)

# The ways to lay a tile, as the snake turns. Their shapes are `way + 1 >> 1`.
STRAIGHT = const(0)
LEFT = const(1)
RIGHT = const(2)
HEAD = const(3)

# By SIDES: 0 for a straight, 1 for a curve and 2 for a head.
SHAPES = b"\0\2\2\1\2\0\1\0\2\1\0\0\1\0\0\0"
# By `heading * 4 + way`: the SIDES of the tile that is laid.
JOINS = b"\x05\x0c\x06\x04\x0a\x09\x0c\x08\x05\x03\x09\x01\x0a\x06\x03\x02"

# By `cell * 4 + side`: the next cell, or CELLS beyond the edge.
NEIGHBOURS = bytearray(4 * CELLS)
for _cell in range(CELLS):
    NEIGHBOURS[4 * _cell] = _cell - WIDTH if _cell >= WIDTH else CELLS
    NEIGHBOURS[4 * _cell + 1] = _cell + 1 if (_cell + 1) % WIDTH else CELLS
    NEIGHBOURS[4 * _cell + 2] = min(_cell + WIDTH, CELLS)
    NEIGHBOURS[4 * _cell + 3] = _cell - 1 if _cell % WIDTH else CELLS


def cell_name(cell: int) -> str:
    return "%c%d" % (97 + cell % WIDTH, cell // WIDTH + 1)


def cell_named(name: str) -> int:
    """The cell with this lower-case name, or -1."""
    column, row = "abcdefghij".find(name[:1]), name[1:]
    row_index = 9 if row == "10" else "123456789".find(row) if len(row) == 1 else -1
    return row_index * WIDTH + column if column >= 0 and row_index >= 0 else -1


def _only_side(sides: int) -> int:
    return (sides >> 1) - (sides >> 3)


class Board:
    """Snakes are numbered from 0, in the order of their tails' cells. By snake:

    tails     its tail's cell
    colours   its colour
    ends      its open end, or the basket or head that completes it
    headings  the way it is going as it enters that cell
    lengths   its length
    """

    def __init__(self, cells: "bytes | bytearray") -> None:
        self.cells = bytearray(cells)
        self.tails = bytes([at for at in range(CELLS) if cells[at] > FIXED and cells[at] != BASKET])
        self.colours = bytes([cells[tail] >> COLOUR_SHIFT & 3 for tail in self.tails])
        self._pointing = bytes([_only_side(cells[tail] & SIDES) for tail in self.tails])
        self._starts = bytes([NEIGHBOURS[4 * t + s] for t, s in zip(self.tails, self._pointing)])
        count = len(self.tails)
        self.ends, self.headings, self.lengths = [bytearray(count) for _ in range(3)]
        self._retrace()

    def is_open(self, snake: int) -> bool:
        """A snake that is not open is complete."""
        return not self.cells[self.ends[snake]]

    def fits(self, snake: int, way: int) -> bool:
        """Would a tile laid this way on an open snake leave every snake unbroken?"""
        cells, end = self.cells, self.ends[snake]
        cells[end] = JOINS[4 * self.headings[snake] + way]
        unbroken = self._run_on(end, 0)
        cells[end] = EMPTY
        return unbroken == 1

    def lay(self, snake: int, way: int, joker: int) -> int:
        """Lay a tile that fits, and return its cell. `joker` is JOKER or 0."""
        end = self.ends[snake]
        sides = JOINS[4 * self.headings[snake] + way]
        self.cells[end] = joker | self.colours[snake] << COLOUR_SHIFT | sides
        self._run_on(end, 1)
        return end

    def lift(self, cell: int) -> None:
        """Take off the tile that was laid last."""
        self.cells[cell] = EMPTY
        self._retrace()

    def walk(self, snake: int) -> "Iterator[tuple[int, int, int, bool]]":
        """(cell, side in, side out, in a tunnel?) for each section, so `lengths[snake]` of them.

        A tail has no side in and a head no side out: those are -1. A basket is not a section.
        """
        cell, heading = self.tails[snake], self._pointing[snake]
        yield cell, -1, heading, False
        for _ in range(self.lengths[snake] - 1):
            cell, entry = NEIGHBOURS[4 * cell + heading], heading ^ 2
            sides = self.cells[cell] & SIDES
            tunnel = not sides >> entry & 1
            way_out = (sides ^ SIDES if tunnel else sides) ^ 1 << entry
            heading = _only_side(way_out) if way_out else -1
            yield cell, entry, heading, tunnel

    def _retrace(self) -> None:
        self.ends[:], self.headings[:] = self._starts, self._pointing
        self.lengths[:] = b"\1" * len(self.tails)
        self._run_on(CELLS, 1)

    @micropython.viper
    def _run_on(self, changed: int, keep: int) -> int:
        """Follow the snakes that end on the cell `changed`, or all of them if that is CELLS.

        Return 0 if one is broken, or else 1. With `keep`, note where each now ends.
        """
        cells, neighbours = ptr8(self.cells), ptr8(NEIGHBOURS)
        ends, headings, lengths = ptr8(self.ends), ptr8(self.headings), ptr8(self.lengths)
        for snake in range(int(len(self.tails))):
            cell = ends[snake]
            if cell != changed and changed != CELLS:
                continue
            heading = headings[snake]
            length = lengths[snake]
            content = cells[cell]
            while content != EMPTY and content != BASKET:
                entry = 1 << (heading ^ 2)
                sides = content & SIDES
                length += 1
                if content & FIXED:
                    return 0
                if sides & (sides - 1) == 0:  # A head.
                    if sides != entry:
                        return 0
                    break
                if sides & entry == 0:  # The tunnel.
                    sides ^= SIDES
                sides ^= entry
                heading = (sides >> 1) - (sides >> 3)
                cell = neighbours[4 * cell + heading]
                if cell == CELLS:
                    return 0
                content = cells[cell]
            if keep:
                ends[snake] = cell
                headings[snake] = heading
                lengths[snake] = length
        return 1
