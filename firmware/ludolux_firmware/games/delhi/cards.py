"""What is laid over Delhi's board for a moment: digits, a question or a hand."""

from ludolux_engine.game import SEATS
from ludolux_engine.games.delhi import Delhi
from ludolux_firmware.games.delhi.picture import tile_ink
from ludolux_firmware.light import inks, panels

_TILES = (0o22222, 0o00322, 0o27722)  # Straight, curve and head, as the font's glyphs are.


def _band(canvas: bytearray, top: int, height: int) -> None:
    panels.box(canvas, 32 * top + 1, 30, height, inks.DARK)


def points(canvas: bytearray, game: Delhi) -> None:
    """What the lay would score, in the corner that is furthest from its end."""
    end, text = game.board.ends[game.snake], "+%d" % game.points()
    width = 4 * len(text) + 1
    left, top = 1 if end % 10 > 4 else 31 - width, 1 if end >= 50 else 24
    panels.box(canvas, 32 * top + left, width, 7, inks.DARK)
    panels.write(canvas, left + 1 + 2 * len(text), top + 1, text, inks.SEAT + game.seat)


def scores(canvas: bytearray, game: Delhi) -> None:
    """A line for each seat. The winners' lines pulse, or else the mover's has a mark."""
    top, winners = 1 if game.seats == 4 else 13 - 3 * game.seats, game.winners()
    _band(canvas, top, 6 * game.seats + 1)
    for seat in range(game.seats):
        ink = inks.SEAT + seat
        if winners:
            ink = ink | inks.PULSE if seat in winners else inks.SEAT_DIM + seat
        row = top + 1 + 6 * seat
        panels.write(canvas, 18, row, "%s%4d" % (SEATS[seat], game.score(seat)), ink)
        if seat in winners:
            panels.stamp(canvas, 32 * row + 3, 0o57727, 5, inks.GOLD)  # A cup.
        elif seat == game.seat and not winners:
            panels.stamp(canvas, 32 * row + 3, 0o46764, 5, inks.WHITE)  # An arrow.


def question(canvas: bytearray, word: str, ink: int, needs_ok: bool) -> None:
    _band(canvas, 9, 14 if needs_ok else 7)
    panels.write(canvas, 16, 10, word, ink)
    if needs_ok:
        panels.write(canvas, 16, 17, "OK", inks.GO | inks.PULSE)


def hand(canvas: bytearray, game: Delhi, top: int) -> None:
    _band(canvas, top, 7)
    for place, tile in enumerate(game.hand(game.seat)):
        panels.stamp(canvas, 32 * top + 34 + 6 * place, _TILES[tile % 3], 5, tile_ink(tile))
