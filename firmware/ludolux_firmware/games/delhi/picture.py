"""Delhi in light: the snakes, the score track round them, and the racks.

A snake runs through the middle of its tiles and dives through tunnels at their rims. Open snakes
are bright and end in a glow; complete ones stand back.
"""

from array import array

from ludolux_engine.compat import const, micropython, ptr8, ptr16
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import NEIGHBOURS
from ludolux_engine.games.delhi.rules import JOKERS, SNAKE, SWAP
from ludolux_firmware.config.build import RACKS
from ludolux_firmware.light import inks, panels

# Viper inlines only this module's own constants. They mirror `delhi.board`.
_CELLS = const(100)
_SIDES = const(0x0F)
_JOKER = const(0x40)
_FIXED = const(0x80)
_BASKET = const(0x8F)

_CORNERS = array("H", [panels.corner(cell) for cell in range(_CELLS)])
# LEDs of a cell, counted from its corner.
_MIDDLE = const(33)
_EDGES = b"\x01\x22\x41\x20"  # North, east, south, west.
# By the two sides that a tunnel joins: the LED between them. A straight one is under the middle.
_BENDS = b"\x21\x21\x21\x02\x21\x21\x42\x21\x21\x00\x21\x21\x40\x21\x21\x21"

_DIMMER = const(4)  # From a hue to its next shade down.
_SHAPE_RHYTHMS = (0, inks.PULSE, inks.FLASH)  # On a rack: straight, curve, head.
_NEAR_SIDES = (62, 93, 0, 31)  # Where each seat's side of the border starts. A is at the bottom.


def paint_board(canvas: bytearray, game: Delhi, picked: int) -> None:
    """`picked` is a snake to pick out, with light running from its tail to its end, or -1."""
    board = game.board
    _paint_cells(canvas, board.cells, inks.FAINT, inks.DUSK)
    _paint_snakes(
        canvas, board.cells, board.tails, board.ends, board.headings, len(board.tails), picked
    )


@micropython.viper
def _paint_cells(canvas: ptr8, cells: ptr8, tunnel_ink: int, basket_ink: int) -> int:
    """The baskets, and every tunnel as if it were empty."""
    corners = ptr16(_CORNERS)
    edges = ptr8(_EDGES)
    bends = ptr8(_BENDS)
    for cell in range(_CELLS):
        content = cells[cell]
        corner = corners[cell]
        sides = content & _SIDES
        if content == _BASKET:
            for row in range(3):
                canvas[corner + 32 * row] = basket_ink
                canvas[corner + 32 * row + 2] = basket_ink
            canvas[corner + 1] = basket_ink
            canvas[corner + 65] = basket_ink
        elif content == _FIXED:  # Outside a small layout.
            canvas[corner + _MIDDLE] = tunnel_ink
        elif content < _FIXED and sides & (sides - 1):
            for side in range(4):
                if not sides >> side & 1:
                    canvas[corner + edges[side]] = tunnel_ink
            canvas[corner + bends[sides ^ _SIDES]] = tunnel_ink
    return 0


@micropython.viper
def _paint_snakes(
    canvas: ptr8, cells: ptr8, tails: ptr8, ends: ptr8, headings: ptr8, count: int, picked: int
) -> int:
    hue, pulse = int(inks.HUE), int(inks.PULSE)
    glow = int(inks.GREY)
    if picked < 0:
        glow = int(inks.WHITE) | pulse
    for snake in range(count):
        content = cells[ends[snake]]
        ink = hue + (cells[tails[snake]] >> 4 & 3)
        if snake == picked:
            _trace(canvas, cells, tails[snake], ink, ink, pulse)
        elif picked >= 0:
            ink += 2 * _DIMMER
            _trace(canvas, cells, tails[snake], ink, ink, 0)
        else:
            if content:
                ink += _DIMMER
            _trace(canvas, cells, tails[snake], ink, ink + _DIMMER, 0)
        corner = ptr16(_CORNERS)[ends[snake]]
        entry = corner + ptr8(_EDGES)[headings[snake] ^ 2]
        if content == _BASKET:
            canvas[entry] = ink
            canvas[corner + _MIDDLE] = ink
        elif content == 0:
            canvas[entry] = ink | (glow & pulse)
            canvas[corner + _MIDDLE] = glow
    return 0


@micropython.viper
def _trace(canvas: ptr8, cells: ptr8, cell: int, ink: int, tunnel_ink: int, ripple: int) -> int:
    """Paint a snake from its tail. With `ripple` set to PULSE, light runs along it."""
    corners = ptr16(_CORNERS)
    edges = ptr8(_EDGES)
    neighbours = ptr8(NEIGHBOURS)
    out = cells[cell] & _SIDES
    heading = (out >> 1) - (out >> 3)
    canvas[corners[cell] + _MIDDLE] = tunnel_ink + ripple
    canvas[corners[cell] + edges[heading]] = ink + ripple
    rhythm = ripple
    while True:
        cell = neighbours[4 * cell + heading]
        content = cells[cell]
        if content == 0 or content >= _FIXED:
            return 0
        rhythm = ripple if rhythm == 3 * ripple else rhythm + ripple
        corner = corners[cell]
        entry = heading ^ 2
        sides = content & _SIDES
        shade = ink + rhythm
        if sides >> entry & 1:
            canvas[corner + _MIDDLE] = int(inks.WHITE) if content & _JOKER else shade
        else:
            sides ^= _SIDES
            shade = tunnel_ink + rhythm
            if sides != 5 and sides != 10:
                canvas[corner + ptr8(_BENDS)[sides]] = shade
        canvas[corner + edges[entry]] = shade
        out = sides ^ (1 << entry)
        if out == 0:  # A head is broad, with a pale snout.
            canvas[corner + edges[entry ^ 1]] = shade
            canvas[corner + edges[entry ^ 3]] = shade
            canvas[corner + edges[heading]] = int(inks.GREY)
            return 0
        heading = (out >> 1) - (out >> 3)
        canvas[corner + edges[heading]] = shade


def paint_ways(canvas: bytearray, game: Delhi, snake: int, sides: "list[int]", head: bool) -> None:
    """The ways on from a chosen snake's end, and the cells to touch for them."""
    end = game.board.ends[snake]
    if game.board.cells[end]:
        return
    corner = _CORNERS[end]
    for side in sides:
        canvas[corner + _EDGES[side]] = inks.WHITE | inks.BLINK
        panels.stamp(
            canvas, _CORNERS[NEIGHBOURS[4 * end + side]], panels.CORNERS, 3, inks.WHITE | inks.BLINK
        )
    if head:
        canvas[corner + _MIDDLE] = inks.GOLD | inks.DOUBLE
    elif sides or game.laid:
        canvas[corner + _MIDDLE] = inks.WHITE
    else:
        panels.stamp(canvas, corner, panels.CORNERS | panels.CENTRE, 3, inks.WRONG | inks.FLASH)


def paint_choices(canvas: bytearray, game: Delhi) -> None:
    """With open hands: the ends that the hand suits, and the jokers that it can take."""
    for action in game.actions():
        if action >= SWAP:
            canvas[_CORNERS[action - SWAP] + _MIDDLE] = inks.GOLD | inks.DOUBLE
        elif action >= SNAKE:
            panels.mark(
                canvas, game.board.ends[action - SNAKE], panels.CORNERS, inks.GREY | inks.PULSE
            )


def paint_track(canvas: bytearray, game: Delhi) -> None:
    """The mover's side glows. A seat is a bright LED, with a white one behind for each lap."""
    panels.border(canvas, 0, panels.BORDER, inks.FAINT)
    mover = game.seat
    if not game.winners():
        panels.border(
            canvas, _NEAR_SIDES[mover * 2 if game.seats == 2 else mover], 32, inks.SEAT_DIM + mover
        )
    if game.laid:
        panels.border(
            canvas,
            (game.score(mover) + 1) % panels.BORDER,
            game.points(),
            inks.SEAT + mover | inks.BLINK,
        )
    taken = []
    for seat in range(game.seats):
        laps, place = divmod(game.score(seat), panels.BORDER)
        if laps:
            panels.border(canvas, (place - laps) % panels.BORDER, laps, inks.WHITE)
        while place in taken:  # Level seats stand in a queue.
            place = (place - 1) % panels.BORDER
        taken.append(place)
    for seat, place in enumerate(taken):
        panels.border(canvas, place, 1, inks.SEAT + seat | (inks.PULSE if seat == mover else 0))


def paint_rack(canvas: bytearray, game: Delhi, seat: int) -> None:
    _paint_rack(canvas, RACKS + 5 * seat, game.hands[seat], _RACK_INKS)


def tile_ink(tile: int) -> int:
    return inks.WHITE if tile >= JOKERS else inks.HUE + tile // 3


_RACK_INKS = bytes([tile_ink(tile) | _SHAPE_RHYTHMS[tile % 3] for tile in range(15)])


@micropython.viper
def _paint_rack(canvas: ptr8, led: int, held: ptr8, rack_inks: ptr8) -> int:
    for tile in range(15):
        for _ in range(held[tile]):
            canvas[led] = rack_inks[tile]
            led += 1
    return 0
