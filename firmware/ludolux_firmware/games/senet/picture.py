"""Senet in light, on any geometry."""

from array import array

from ludolux_engine.games.senet import Senet, rules
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.games.senet.state import State
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import CONFIRM, HEADLINE, SCORE, THROW, Geometry

# The ink that marks a square is also its meaning. The mover's colour pulsing means "may move",
# and a side's colour blinking means "put a piece here".
GOES = inks.GO | inks.BLINK
SWAPS = inks.GOLD | inks.DOUBLE
SINKS = inks.WATER | inks.PULSE
RISES = inks.WATER | inks.BLINK
UNDERSTOOD = inks.GO
WRONG = inks.WRONG | inks.FLASH
STUCK = inks.VIOLET | inks.WINK

_HOUSES = (  # The square, its tint as one LED and as several, and its emblem with its ink.
    (15, inks.FAINT, inks.DUSK, 0, 0),
    (26, inks.SAND, inks.SAND, 0o27257, inks.GOLD),  # A cross on a circle.
    (27, inks.DEEP, inks.DEEP, 0o52052, inks.WATER),  # Waves.
    (28, inks.FAINT, inks.DUSK, 0o70707, inks.VIOLET),  # Three strokes for the three truths.
    (29, inks.FAINT, inks.DUSK, 0o50555, inks.WHITE),  # Two dancers.
)


class Picture:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        cells = [geometry.first_track_cell + cell_of(square) for square in range(1, rules.OFF)]
        self._corners = array("H", [geometry.corner(cell) for cell in cells])
        self._ground = ground = bytearray(geometry.leds)
        roomy = geometry.side > 1  # A single LED that glowed would pass for a piece.
        self._resting = inks.SEAT if roomy else inks.SEAT_DIM  # A piece's ink, plus its seat.
        for cell in cells[::2] if roomy else ():
            geometry.fill(ground, cell, inks.FAINT)
        for square, dot, tint, emblem, ink in _HOUSES:
            geometry.fill(ground, cells[square - 1], tint if roomy else dot)
            geometry.emblem(ground, cells[square - 1], emblem, ink)
        for place in range(10):
            geometry.score(ground, place // 5, place % 5, inks.DARK)
            geometry.stick(ground, place % 4, inks.DARK)

    def paint(self, canvas: bytearray, state: State) -> None:
        geometry, game = self._geometry, state.game
        pieces, marks = game.squares[:], bytearray(32)  # By square. OFF's mark goes by the score.
        _mark_turn(marks, pieces, state, self._resting)
        for square in state.empty:
            marks[square] = self._resting + game.squares[square] - 1 | inks.BLINK
        for square in state.extra:
            marks[square] = WRONG
        for square in state.stuck:
            marks[square] = marks[square] or STUCK
        marks[state.jammed] = STUCK  # Square 0 is never shown.
        winners = game.winners()
        if winners and not geometry.has_text:
            for square in range(12, 20):  # Along the middle row.
                marks[square] = _rippling(inks.SEAT_DIM + winners[0], square)
        canvas[: len(self._ground)] = self._ground
        geometry.pieces(canvas, self._corners, pieces[1:], marks[1:])
        for seat in range(2):
            self._paint_score(canvas, game, seat, not winners, marks[rules.OFF])
        if winners and geometry.has_text:
            geometry.label(canvas, HEADLINE, "AB"[winners[0]] + " WINS", inks.SEAT + winners[0])
            geometry.surround(canvas, inks.SEAT_DIM + winners[0] | inks.PULSE)
        else:
            self._paint_throw(canvas, state)
            geometry.surround(canvas, inks.SEAT_DIM + game.seat)

    def _paint_score(self, canvas: bytearray, game: Senet, seat: int, on: bool, mark: int) -> None:
        """Pieces off are bright. While the game is on, the places left pulse for the mover."""
        geometry, score, ink = self._geometry, game.score(seat), inks.SEAT + seat
        if geometry.has_text:
            geometry.label(canvas, SCORE + seat, "012345"[score], ink)
        for place in range(score):
            geometry.score(canvas, seat, place, ink if score < 5 else _rippling(ink, place))
        if on and seat == game.seat:
            for place in range(score, 5):
                geometry.score(canvas, seat, place, mark or inks.SEAT_DIM + seat | inks.PULSE)
                mark = 0

    def _paint_throw(self, canvas: bytearray, state: State) -> None:
        """Blank sides are white. None up counts 6, so all four then beat in gold."""
        geometry, word = self._geometry, state.word
        throw = state.game.throw or max(state.counted, 0)
        awaits_ok = word in ("throw", "pass", "chosen", "confirm") or state.counted > 0
        ink = inks.WHITE | inks.PULSE if awaits_ok else inks.WHITE
        if word == "tumbling":
            throw = 0
        elif not throw:
            ink = inks.GREY | inks.PULSE
        elif throw == 6:
            ink = inks.GOLD | inks.DOUBLE
        for stick in range(min(throw or 4, 4)):
            geometry.stick(canvas, stick, _rippling(ink, stick) if word == "tumbling" else ink)
        if geometry.has_text:
            if throw:
                geometry.label(canvas, THROW, str(throw), inks.SEAT + state.game.seat)
            if awaits_ok:
                geometry.label(canvas, CONFIRM, "OK", inks.GO | inks.PULSE)


def _rippling(ink: int, place: int) -> int:
    return ink | inks.PULSE + inks.RIPPLE * (place % 3)


def _mark_turn(marks: bytearray, pieces: bytearray, state: State, resting: int) -> None:
    game, word, square = state.game, state.word, state.square
    if word == "confirm":  # The position after the move, as the board understands it.
        landing = game.landing(square)
        if pieces[landing]:
            marks[square] = inks.SEAT + 1 - game.seat
        pieces[square], pieces[landing] = pieces[landing], pieces[square]
        marks[landing] = UNDERSTOOD
    elif square:
        _mark_choice(marks, game, square)
        if word in ("computer", "hint"):
            marks[square] |= inks.PULSE
    elif word == "pass":
        for square in range(1, rules.OFF):
            if pieces[square] == game.seat + 1:
                marks[square] = inks.SEAT_DIM + game.seat | inks.FLASH
    elif word == "thinking":
        for square in state.movable:
            marks[square] = _rippling(inks.SEAT_DIM + game.seat, square)
    elif word == "choose":
        for square in state.movable:
            marks[square] = inks.SEAT + game.seat | inks.PULSE
    for square in state.doubtful:
        marks[square] = resting + pieces[square] - 1 | inks.BLINK
    for square in state.movable if state.peeking else ():
        _mark_choice(marks, game, square)
        marks[square] = resting + game.seat


def _mark_choice(marks: bytearray, game: Senet, square: int) -> None:
    """Where the mover's piece on `square` goes, or why it can't."""
    squares, target, obstacle = game.squares, game.target(square), game.obstacle(square)
    marks[square] = inks.SEAT + game.seat
    if obstacle == rules.BLOCKADE:
        first = game.blockade(square)
        marks[first] = marks[first + 1] = marks[first + 2] = WRONG
    elif obstacle == rules.PROTECTED:
        for at in range(target - 1, target + 2):
            if squares[at] == squares[target]:
                marks[at] = WRONG
    elif obstacle:
        marks[rules.HAPPINESS if obstacle == rules.MUST_STOP else min(target, rules.OFF)] = WRONG
    elif target == rules.WATER:
        marks[target], marks[game.landing(square)] = SINKS, RISES
    else:
        marks[target] = SWAPS if squares[target] else GOES
