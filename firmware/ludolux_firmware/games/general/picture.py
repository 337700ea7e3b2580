"""An added game in light, on any geometry. Its marks mean what Senet's do."""

from ludolux_engine.compat import const
from ludolux_engine.game import Game
from ludolux_firmware.games.general.layout import Layout
from ludolux_firmware.games.general.state import State
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import CONFIRM, HEADLINE, SCORE, THROW, Geometry
from ludolux_firmware.play import prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_engine.grid import GridGame

GOES = inks.GO | inks.BLINK
TAKES = inks.GOLD | inks.DOUBLE
OPEN = inks.GREY | inks.PULSE  # A piece may be put here.
COUNTS_TWO = inks.WHITE | inks.DOUBLE
_RING = const(0o757)
# Where a square is 3x3: by seat, and lastly nobody's, so that sides don't differ by hue alone.
_SHAPES = (0o272, 0o525, 0o252, 0o777, 0o272)
_PIECE_LOAD = const(310)  # The sum of the three levels of a piece's LED.


class Picture:
    def __init__(self, geometry: Geometry, game: "GridGame") -> None:
        self._geometry, self._squares = geometry, game.squares
        self.layout = layout = Layout(geometry, game.squares, game.seats)
        self._scored = type(game).score != Game.score
        self._ground = bytearray(geometry.leds)
        for row, kinds in enumerate(game.squares):
            for column, kind in enumerate(kinds):
                # Squares that touch are told apart as a chessboard's are.
                plain = inks.DEEP if layout.side > 1 and (row + column) & 1 else inks.FAINT
                ink = {".": plain, "*": inks.DUSK}.get(kind, inks.DARK)
                self._fill(self._ground, 10 * row + column, ink)

    def load(self) -> int:
        """As `Play.load`, with a piece on every square."""
        squares, side = len("".join(self._squares).replace(" ", "")), self.layout.side
        levels = squares * (0, 1, 8, 10)[side] * _PIECE_LOAD // 2
        return max(100, 100 * levels // (self._geometry.fullest * self._geometry.leds))

    def _fill(self, canvas: bytearray, square: int, ink: int, count: int = 9) -> None:
        """Light the first `count` of a square's LEDs."""
        led, side, width = self.layout.corner(square), self.layout.side, self._geometry.width
        if side > 1 and count >= side * side:
            self._geometry.box(canvas, led, side, side, ink)
        else:
            for at in range(min(count, side * side)):
                canvas[led + at // side * width + at % side] = ink

    def paint(self, canvas: bytearray, state: State) -> None:
        canvas[: len(self._ground)] = self._ground
        pieces = state.shown.pieces()
        owners = dict(pieces)
        marks = _marks(state, owners)
        for square, seat in owners.items():
            count = 0
            if self._squares[square // 10][square % 10] == "+":
                count = pieces.count((square, seat))
            self._paint_piece(canvas, square, seat, count, marks.pop(square, 0))
        for square, mark in marks.items():
            self._fill(canvas, square, mark)
        self._paint_standing(canvas, state)

    def _paint_piece(self, canvas: bytearray, square: int, seat: int, pile: int, mark: int) -> None:
        """A pile is dim, and has an LED for each of its pieces while there is room."""
        geometry, led, side = self._geometry, self.layout.corner(square), self.layout.side
        own = inks.WHITE if seat < 0 else (inks.SEAT_DIM if pile or side == 1 else inks.SEAT) + seat
        whole = side == 1 or inks.SEAT <= mark & 31 < inks.HUE  # The mark is in the piece's place.
        if pile or side < 3:
            self._fill(canvas, square, (whole and mark) or own, pile or 9)
            if mark and not whole:
                geometry.box(canvas, led, side, 1, mark)
        elif mark and not whole:
            geometry.stamp(canvas, led, _RING, 3, mark)
            canvas[led + geometry.width + 1] = own
        else:
            self._fill(canvas, square, inks.DARK)
            geometry.stamp(canvas, led, _SHAPES[seat], 3, mark or own)

    def _paint_standing(self, canvas: bytearray, state: State) -> None:
        """Whose turn it is, the throw and the scores, or who has won."""
        geometry, game, winners = self._geometry, state.shown, state.shown.winners()
        ink = inks.SEAT_DIM + (winners[0] if winners else game.seat)
        headline = inks.SIDES.split()[winners[0]] + " WINS" if winners else ""
        if len(winners) > 1:
            ink, headline = inks.GREY, "DRAW"
        geometry.surround(canvas, ink | inks.PULSE if winners else ink)
        if self.layout.line_y < 0:
            self._paint_as_senet(canvas, state, ink, headline)
        elif headline and self.layout.has_digits:
            geometry.write(
                canvas, (2 * self.layout.line_y + 1) * geometry.width // 2, headline, ink
            )
        else:
            self._paint_line(canvas, state)

    def _paint_as_senet(self, canvas: bytearray, state: State, ink: int, headline: str) -> None:
        geometry, game = self._geometry, state.shown
        if headline and geometry.rows > 3:
            geometry.label(canvas, HEADLINE, headline, ink)
        else:
            bright = inks.SEAT + game.seat | (inks.PULSE if state.chosen >= 0 else 0)
            for stick in range(4):
                if headline or state.word == prompts.THROW:
                    geometry.stick(canvas, stick, _rippling(ink, stick))
                elif game.throw >= 0:
                    geometry.stick(canvas, stick, _tally(game.throw, 4, stick, bright))
                elif not geometry.has_text:  # Nothing else on a strip tells whose turn it is.
                    geometry.stick(canvas, stick, ink)
            if game.throw >= 0:
                geometry.label(canvas, THROW, str(game.throw), inks.SEAT + game.seat)
            if state.word in (prompts.THROW, prompts.PASS, prompts.CHOSEN, prompts.HINT):
                geometry.label(canvas, CONFIRM, "OK", inks.GO | inks.PULSE)
        for seat in range(2 if self._scored else 0):
            score, bright = game.score(seat), inks.SEAT + seat
            for place in range(5 if geometry.rows == 3 else 0):
                geometry.score(canvas, seat, place, _tally(score, 5, place, bright))
            geometry.label(canvas, SCORE + seat, str(score), bright)
        if self._scored and _leaves(state):
            geometry.score(canvas, game.seat, game.score(game.seat) % 5, GOES)

    def _paint_line(self, canvas: bytearray, state: State) -> None:
        """The first seat's score, the throw, and the other scores."""
        geometry, game = self._geometry, state.shown
        scores = [game.score(seat) if self._scored else -1 for seat in range(game.seats)]
        numbers = [(score, inks.SEAT + seat) for seat, score in enumerate(scores)]
        if _leaves(state):
            numbers[game.seat] = numbers[game.seat][0], GOES
        numbers.insert(1, (game.throw, inks.WHITE))
        first = self.layout.line_y * geometry.width
        room = self.layout.room
        for place, (number, ink) in enumerate(numbers):
            led = first + place * room
            if number >= 0 and self.layout.has_digits and 4 * len(str(number)) <= room + 1:
                geometry.write(canvas, led + room // 2 + 1, str(number), ink)
            elif number >= 0:
                for dot in range(room):
                    canvas[led + dot] = _tally(number, room, dot, ink) or inks.FAINT
        if state.word == prompts.THROW:
            for dot in range(min(room, 3)):
                canvas[first + room + room // 2 + dot - 1] = _rippling(inks.WHITE, dot)


def _tally(number: int, lights: int, place: int, ink: int) -> int:
    """A number that outgrows its lights goes round them again, and those then count two."""
    return COUNTS_TWO if place + lights < number else ink if place < number else inks.DARK


def _rippling(ink: int, place: int) -> int:
    return ink | inks.PULSE + inks.RIPPLE * (place % 3)


def _leaves(state: State) -> bool:
    """Does the move that is shown take a piece off the board?"""
    start, end = state.game.move(state.chosen) if state.chosen >= 0 else (-1, -1)
    return end < 0 <= start


def _marks(state: State, owners: "dict[int, int]") -> "dict[int, int]":
    game, marks = state.game, {}
    bright, dim, winners = inks.SEAT + game.seat, inks.SEAT_DIM + game.seat, game.winners()
    if state.chosen >= 0:
        start, end = game.move(state.chosen)
        marks[start] = bright | (inks.BLINK if end < 0 else inks.PULSE)
        marks[end] = TAKES if end in owners else GOES
        for square, seat in owners.items() if max(start, end) < 0 else ():
            if seat == game.seat:
                marks[square] = dim | inks.FLASH
    elif not (game.own_draws and state.word == prompts.THINKING):
        for action in state.choices:
            start, end = game.move(action)
            if start < 0:
                marks[end] = OPEN
            elif state.word == prompts.THINKING:
                marks[start] = _rippling(dim, start)
            else:
                marks[start] = bright | inks.PULSE
    for square, seat in owners.items() if len(winners) == 1 else ():
        if seat == winners[0]:
            marks[square] = _rippling(inks.SEAT + seat, square)
    marks.pop(-1, 0)
    return marks
