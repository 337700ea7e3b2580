"""What is laid over Delhi's board for a moment: digits, a question or a hand."""

from ludolux_engine.compat import const
from ludolux_engine.games.delhi import Delhi
from ludolux_firmware.games.delhi.picture import tile_ink
from ludolux_firmware.games.delhi.state import State
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import Geometry
from ludolux_firmware.play import prompts

_TILES = const((0o22222, 0o00322, 0o27722))  # Straight, curve and head, as patterns of 3x5.


class Cards:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._origin = geometry.corner(0)

    def _at(self, x: int, y: int) -> int:
        """The LED at this place among the 30x30 of the cells."""
        return self._origin + y * self._geometry.width + x

    def paint(self, canvas: bytearray, state: State) -> None:
        game = state.game
        if state.word == prompts.UNDO:
            self._question(canvas, "UNDO", inks.GOLD, True)
        elif state.word == prompts.OVER:
            if not state.peeking:  # PEEK lifts the card, to show the finished board.
                self._scores(canvas, game)
        elif state.word == prompts.DEAL:
            self._question(canvas, "DEAL", inks.WHITE, True)
        elif state.peeking and game.seat in state.people:
            self._hand(canvas, game, 11)
        elif state.redrawing:
            self._question(canvas, "REDRAW", inks.SEAT + game.seat, game.seat in state.people)
        elif state.tiles:
            self._points(canvas, game)
        elif state.scoring:
            self._scores(canvas, game)
            if state.open_hand:
                self._hand(canvas, game, 23)

    def _band(self, canvas: bytearray, top: int, height: int) -> None:
        self._geometry.box(canvas, self._at(0, top), 30, height, inks.DARK)

    def _points(self, canvas: bytearray, game: Delhi) -> None:
        """What the lay would score, in the corner that is furthest from its end."""
        end, text = game.board.ends[game.snake], "+%d" % game.points()
        geometry, width = self._geometry, 4 * len(text) + 1
        led = self._at(0 if end % 10 > 4 else 30 - width, 0 if end >= 50 else 23)
        geometry.box(canvas, led, width, 7, inks.DARK)
        geometry.write(canvas, led + geometry.width + 1 + width // 2, text, inks.SEAT + game.seat)

    def _scores(self, canvas: bytearray, game: Delhi) -> None:
        """A line for each seat. The winners' lines pulse, or else the mover's has a mark."""
        geometry, top, winners = self._geometry, 12 - 3 * game.seats, game.winners()
        self._band(canvas, top, 6 * game.seats + 1)
        for seat in range(game.seats):
            ink = inks.SEAT + seat
            if winners:
                ink = ink | inks.PULSE if seat in winners else inks.SEAT_DIM + seat
            led = self._at(2, top + 1 + 6 * seat)
            score = str(game.score(seat))
            geometry.stamp(canvas, led + 5, int(inks.SIDE_MARKS.split()[seat], 8) << 3, 5, ink)
            geometry.write(canvas, led + 26 - 2 * len(score), score, ink)
            if seat in winners:
                geometry.stamp(canvas, led, 0o57727, 5, inks.GOLD)  # A cup.
            elif seat == game.seat and not winners:
                geometry.stamp(canvas, led, 0o46764, 5, inks.WHITE)  # An arrow.

    def _question(self, canvas: bytearray, word: str, ink: int, needs_ok: bool) -> None:
        self._band(canvas, 8, 14 if needs_ok else 7)
        self._geometry.write(canvas, self._at(15, 9), word, ink)
        if needs_ok:
            self._geometry.write(canvas, self._at(15, 16), "OK", inks.GO | inks.PULSE)

    def _hand(self, canvas: bytearray, game: Delhi, top: int) -> None:
        self._band(canvas, top, 7)
        for place, tile in enumerate(game.hand(game.seat)):
            led = self._at(1 + 6 * place, top + 1)
            self._geometry.stamp(canvas, led, _TILES[tile % 3], 5, tile_ink(tile))
