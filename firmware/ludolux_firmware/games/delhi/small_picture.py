"""Delhi on one 16x16 panel: the whole board at one LED a cell, or a close-up at 3x3.

    whole board                          close-up
    x 0 to 9, y 0 to 9     the cells     x 0 to 14, y 0 to 14   5x5 cells, round the tile on trial
    x 11 to 15, y 0 to 7   the hand      x 15                   the hand
    x 11 to 15, y 9        the mover     y 15                   the mover
    y 11 to 15             a line of text

Both are painted from the ink of each cell's snake part and of its tunnel, which `_shade` finds.
"""

from ludolux_engine.compat import const, micropython, ptr8
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import BASKET, CELLS, FIXED, JOKER, NEIGHBOURS, SIDES
from ludolux_engine.games.delhi.rules import JOKERS, TILES
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import Geometry

_ROW = const(16)
_LINE = const(11 * 16)  # The top left LED of the letters.
_HALF = const(24)  # Plus a colour: the hue at half its brightness...
_LOW = const(28)  # ...and faint.
_NO_SNAKE = const(99)  # With this one picked, all of them stand back.
_BRIGHT_LENGTH = const(14)  # A chosen snake that is longer would take too much current in full.

# The top left LED of each of a hand's tiles, on the whole board and in the close-up.
_PLACES = const(b"\x0b\x0e\x3b\x3e\x6b")
_CLOSE_PLACES = const(b"\x0f\x3f\x6f\x9f\xcf")
WHOLE_HAND = bytes([place + dot for place in _PLACES for dot in (0, 1, _ROW, _ROW + 1)])
CLOSE_HAND = bytes([place + dot for place in _CLOSE_PLACES for dot in (-1, 0, _ROW - 1, _ROW)])

# A cell's LEDs in the close-up, as distances from its top left: by side, the middle of that edge;
# and by the two sides that a curved tunnel joins, the corner between them.
_EDGES = const(b"\x01\x12\x21\x10")
_CORNERS = const(b"\0\0\0\x02\0\0\x22\0\0\0\0\0\x20")
_MIDDLE = const(0x11)
_CENTRE_CELL = const(6 * 16 + 6)


class SmallPicture:
    def __init__(self, geometry: Geometry, game: Delhi) -> None:
        self._geometry, self._game = geometry, game
        self._inks = bytearray(2 * CELLS)  # By cell, its snake part's; then its tunnel's.

    def _shade(self, snake: int, ink: int, ripple: int) -> None:
        board = self._game.board
        _shade(
            self._inks, board.cells, board.tails, board.ends, len(board.tails), snake, ink, ripple
        )

    def whole_board(self, canvas: bytearray, snake: int, joker: int) -> None:
        """With a snake or a joker's cell picked out, unless those are negative."""
        game, board = self._game, self._game.board
        bright = snake >= 0 and board.lengths[snake] <= _BRIGHT_LENGTH
        picked = _NO_SNAKE if joker >= 0 else snake
        self._shade(picked, inks.HUE if bright else _HALF, inks.PULSE)
        _paint_whole(canvas, self._inks, board.cells, picked)
        if snake >= 0 and board.is_open(snake):
            canvas[_led(board.ends[snake])] = inks.GLOW
        if joker >= 0:
            canvas[_led(joker)] = inks.GLOW | inks.DOUBLE
        if not game.winners():
            self._geometry.box(canvas, 9 * _ROW + 11, 5, 1, inks.SEAT_DIM + game.seat)

    def close_up(self, canvas: bytearray, snake: int, cell: int, ways: int) -> None:
        """The tile on `cell` is on trial. `ways` has a bit for each side that a tile could join."""
        game, board = self._game, self._game.board
        self._shade(snake, _HALF, 0)
        self._inks[cell] = inks.HUE + board.colours[snake] | inks.PULSE
        row, column = divmod(cell, 10)
        _paint_close(canvas, self._inks, board.cells, row - 2, column - 2)
        _paint_ends(canvas, board, len(board.tails), snake, row - 2, column - 2)
        for side in range(4):
            if (ways & ~board.cells[cell]) >> side & 1:
                canvas[_CENTRE_CELL + _EDGES[side]] = inks.WHITE | inks.BLINK
        _paint_hand(canvas, game.hands[game.seat], _CLOSE_PLACES, 0, 0)
        self._geometry.box(canvas, 15 * _ROW + 5, 5, 1, inks.SEAT_DIM + game.seat)

    def hand(self, canvas: bytearray, seat: int, leaving: bool) -> None:
        _paint_hand(canvas, self._game.hands[seat], _PLACES, 1, inks.BLINK if leaving else 0)

    def tile_backs(self, canvas: bytearray) -> None:
        for place in _PLACES[: self._game.hand_sizes[self._game.seat]]:
            self._geometry.box(canvas, place, 2, 2, inks.SAND)

    def line(self, canvas: bytearray, text: str, ink: int) -> None:
        self._geometry.write(canvas, _LINE + _ROW // 2, text, ink)

    def worth(self, canvas: bytearray, snake: int) -> None:
        """The snake's length, or the points of the lay on it."""
        game = self._game
        text = "+%d" % game.points() if game.laid else str(game.board.lengths[snake])
        self.line(canvas, text, inks.WHITE if game.laid else inks.GREY)

    def score(self, canvas: bytearray, seat: int) -> None:
        """After the side's mark, for which four digits leave no room. A winner's has a cup."""
        text = str(self._game.score(seat))
        if len(text) > 3:
            self.line(canvas, text, inks.SEAT_DIM + seat)
        else:
            self._geometry.stamp(
                canvas, _LINE, int(inks.SIDE_MARKS.split()[seat], 8) << 3, 5, inks.SEAT_DIM + seat
            )
            self._geometry.write(canvas, _LINE + _ROW - 2 * len(text), text, inks.GREY)
        if seat in self._game.winners():
            self._cup(canvas)

    def result(self, canvas: bytearray) -> None:
        game, winners = self._game, self._game.winners()
        text = " AND ".join([inks.SIDES.split()[seat] for seat in winners])
        scores = sorted([game.score(seat) for seat in range(game.seats)], reverse=True)
        text += " WIN%s %s" % ("S" * (len(winners) == 1), " TO ".join(map(str, scores)))
        self.line(canvas, text, inks.SEAT_DIM + winners[0])
        self._cup(canvas)

    def _cup(self, canvas: bytearray) -> None:
        self._geometry.stamp(canvas, 2 * _ROW + 12, 0o57727, 5, inks.GOLD | inks.PULSE)


def _led(cell: int) -> int:
    return cell // 10 * _ROW + cell % 10


@micropython.viper
def _shade(
    shades: ptr8,
    cells: ptr8,
    tails: ptr8,
    ends: ptr8,
    count: int,
    picked: int,
    picked_ink: int,
    ripple: int,
) -> int:
    """Follow each snake. With `ripple` set to PULSE, light runs along the picked one.

    An open end's cell is given the ink of its glow.
    """
    neighbours = ptr8(NEIGHBOURS)
    for place in range(2 * int(CELLS)):
        shades[place] = 0
    for snake in range(count):
        cell = tails[snake]
        ink = _LOW
        step = 0
        if snake == picked:
            ink = picked_ink
            step = ripple
        if not cells[ends[snake]]:
            shades[ends[snake]] = int(inks.GREY)
            if picked < 0:
                ink = _HALF
                shades[ends[snake]] = int(inks.WHITE) | int(inks.PULSE)
        ink += cells[cell] >> 4 & 3
        rhythm = step
        shades[cell] = ink + rhythm
        out = cells[cell] & int(SIDES)
        while out:
            heading = (out >> 1) - (out >> 3)
            cell = neighbours[4 * cell + heading]
            content = cells[cell]
            if content == 0 or content >= int(FIXED):
                break
            rhythm = step if rhythm == 3 * step else rhythm + step
            entry = 1 << (heading ^ 2)
            if content & entry:
                shades[cell] = ink + rhythm
            else:
                shades[int(CELLS) + cell] = ink + rhythm
                content ^= int(SIDES)
            out = content & int(SIDES) ^ entry
    return 0


@micropython.viper
def _paint_whole(canvas: ptr8, shades: ptr8, cells: ptr8, picked: int) -> int:
    """Only the picked snake, which has a rhythm, shows in its tunnels."""
    cell = 0
    for row in range(10):
        for column in range(10):
            ink = shades[cell]
            if shades[int(CELLS) + cell] >> 5:
                ink = shades[int(CELLS) + cell]
            elif cells[cell] == int(BASKET):
                ink = int(inks.DUSK)
            elif picked >= 0 and not cells[cell] and ink:
                ink = int(inks.FAINT)
            canvas[_ROW * row + column] = ink
            cell += 1
    return 0


@micropython.viper
def _paint_close(canvas: ptr8, shades: ptr8, cells: ptr8, top: int, left: int) -> int:
    """A snake runs through the middle of its tile, and a tunnel round a corner or underneath."""
    edges, corners = ptr8(_EDGES), ptr8(_CORNERS)
    for place in range(25):
        down = place * 13 >> 6  # A fifth of it.
        row, column = top + down, left + place - 5 * down
        led = 3 * (_ROW * down + column - left)
        cell, content = 10 * row + column, int(FIXED)
        if row >= 0 and row < 10 and column >= 0 and column < 10:
            content = cells[cell]
        sides = content & int(SIDES)
        if content == int(FIXED):  # Off the board.
            canvas[led + _MIDDLE] = int(inks.SAND)
        elif content == int(BASKET):
            for side in range(4):
                canvas[led + edges[side]] = int(inks.DUSK)
                canvas[led + 2 * (side & 1) + _ROW * (side & 2)] = int(inks.DUSK)
        elif content:
            ink, tunnel = shades[cell], shades[int(CELLS) + cell]
            if not tunnel:
                tunnel = int(inks.FAINT)
            if content > int(FIXED):  # A tail has no tunnel.
                tunnel = 0
            elif not sides & (sides - 1):  # Nor has a head, which is broad, with a pale snout.
                tunnel = ink
            elif sides != 5 and sides != 10:
                canvas[led + corners[sides ^ int(SIDES)]] = tunnel
            for side in range(4):
                canvas[led + edges[side]] = ink if sides >> side & 1 else tunnel
            if content < int(FIXED) and not sides & (sides - 1):
                canvas[led + edges[(sides >> 1) - (sides >> 3) ^ 2]] = int(inks.GREY)
            canvas[led + _MIDDLE] = int(inks.WHITE) if content & int(JOKER) else ink
    return 0


@micropython.viper
def _paint_ends(canvas: ptr8, board: object, count: int, picked: int, top: int, left: int) -> int:
    """In the close-up, each snake reaches into its open end or its basket."""
    cells, ends = ptr8(board.cells), ptr8(board.ends)  # type: ignore[attr-defined]
    headings, colours = ptr8(board.headings), ptr8(board.colours)  # type: ignore[attr-defined]
    edges = ptr8(_EDGES)
    for snake in range(count):
        end = ends[snake]
        row = end * 205 >> 11  # A tenth of it.
        down, across = row - top, end - 10 * row - left
        if down < 0 or down > 4 or across < 0 or across > 4:
            continue
        if cells[end] and cells[end] != int(BASKET):
            continue
        led = 3 * (_ROW * down + across)
        ink = (_HALF if snake == picked else _LOW) + colours[snake]
        canvas[led + edges[headings[snake] ^ 2]] = ink
        if snake == picked:
            canvas[led + _MIDDLE] = ink if cells[end] else int(inks.GLOW)
        elif not canvas[led + _MIDDLE]:
            canvas[led + _MIDDLE] = ink if cells[end] else int(inks.GREY)
    return 0


@micropython.viper
def _paint_hand(canvas: ptr8, held: ptr8, places: ptr8, wide: int, rhythm: int) -> int:
    """A straight is two LEDs in a line. With two columns, a curve is three and a head four.
    With one, a curve is a single LED and a head has a pale snout."""
    place = 0
    for tile in range(int(TILES)):
        colour = tile * 11 >> 5  # A third of it.
        shape = tile - 3 * colour
        ink = (int(inks.WHITE) if tile >= int(JOKERS) else _HALF + colour) | rhythm
        for _ in range(held[tile]):
            led = places[place]
            place += 1
            canvas[led] = ink
            if not wide:  # A gap keeps it apart from the snakes.
                canvas[led - 1] = canvas[led + _ROW - 1] = 0
            if wide or not shape:
                canvas[led + _ROW] = ink
            if wide and shape:
                canvas[led + 1] = ink
            if shape == 2:
                canvas[led + _ROW + wide] = ink if wide else int(inks.GREY)
    return 0
