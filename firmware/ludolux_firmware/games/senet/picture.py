"""Senet in light, on any geometry."""

from array import array

from ludolux_engine.games.senet import Senet, rules
from ludolux_engine.games.senet.track import cell_of, in_the_way
from ludolux_firmware.games.senet.state import State
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import CONFIRM, HEADLINE, SCORE, THROW, Geometry
from ludolux_firmware.play import prompts

# The ink that marks a square is also its meaning. The mover's colour pulsing means "may move",
# and a side's colour blinking means "put a piece here".
GOES = inks.GO | inks.BLINK
SWAPS = inks.GOLD | inks.DOUBLE
SINKS = inks.WATER | inks.PULSE
RISES = inks.WATER | inks.BLINK
UNDERSTOOD = inks.GO
WRONG = inks.WRONG | inks.FLASH
STUCK = inks.VIOLET | inks.WINK
COUNTS_TWO = inks.WHITE | inks.DOUBLE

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
        for stick in range(4):
            geometry.stick(ground, stick, inks.DARK)
        self._scores = -1, -1  # Those that the ground shows.

    def paint(self, canvas: bytearray, state: State) -> None:
        geometry, game = self._geometry, state.game
        pieces, marks = game.squares[:], bytearray(32)  # By square. OFF's mark goes by the score.
        _mark_turn(marks, pieces, state, self._resting)
        for square in state.empty:
            marks[square] = self._resting + pieces[square] - 1 | inks.BLINK
        for square in state.extra:
            marks[square] = WRONG
        for square in state.stuck:
            marks[square] = marks[square] or STUCK
        marks[state.jammed] = STUCK  # Square 0 is never shown.
        winners = game.winners()
        if winners and not geometry.has_text:
            for square in range(12, 20):  # Along the middle row.
                marks[square] = _rippling(inks.SEAT_DIM + winners[0], square)
        self._paint_scores(canvas, game, marks[rules.OFF])
        geometry.pieces(canvas, self._corners, pieces[1:], marks[1:])
        if winners and geometry.has_text:
            geometry.label(
                canvas, HEADLINE, inks.SIDES.split()[winners[0]] + " WINS", inks.SEAT + winners[0]
            )
            geometry.surround(canvas, inks.SEAT_DIM + winners[0] | inks.PULSE)
        else:
            self._paint_throw(canvas, state)
            geometry.surround(canvas, inks.SEAT_DIM + game.seat)

    def _paint_scores(self, canvas: bytearray, game: Senet, mark: int) -> None:
        """Lay the ground, which keeps the score lights until they change, and add the rest."""
        geometry, scores = self._geometry, (game.score(0), game.score(1))
        if scores != self._scores:
            self._scores = scores
            for place in range(10):
                seat, light = divmod(place, 5)
                ink = _score_ink(scores[seat], game.options.pieces, seat, light)
                geometry.score(self._ground, seat, light, ink)
        canvas[: len(self._ground)] = self._ground
        if mark:
            geometry.score(canvas, game.seat, scores[game.seat] % 5, mark)
        for seat in (0, 1) if geometry.has_text else ():
            geometry.label(canvas, SCORE + seat, "01234567"[scores[seat]], inks.SEAT + seat)

    def _paint_throw(self, canvas: bytearray, state: State) -> None:
        """The sticks have the mover's colour. Those that count are lit, and blink for a move back.

        With none up all four beat twice. Until they have landed, light runs along them.
        """
        geometry, word = self._geometry, state.word
        throw, back = state.game.throw or max(state.counted, 0), state.game.backward
        awaits_ok = (
            word in (prompts.THROW, prompts.PASS, prompts.CHOSEN, prompts.CONFIRM, prompts.WAIT)
            or state.counted > 0
        )
        ink = inks.SEAT + state.game.seat
        if word == prompts.TUMBLING:
            throw = 0
        elif not throw:
            ink += inks.SEAT_DIM - inks.SEAT
        elif back:
            ink |= inks.BLINK
        elif throw > 4:
            ink |= inks.DOUBLE
        elif awaits_ok:
            ink |= inks.PULSE
        for stick in range(0 if state.game.winners() else min(throw or 4, 4)):
            geometry.stick(canvas, stick, ink if throw else _rippling(ink, stick))
        if geometry.has_text:
            if throw:
                text = str(-throw if back and not awaits_ok else throw)
                geometry.label(canvas, THROW, text, inks.SEAT + state.game.seat)
            if awaits_ok:
                geometry.label(canvas, CONFIRM, "OK", inks.GO | inks.PULSE)


def _rippling(ink: int, place: int) -> int:
    return ink | inks.PULSE + inks.RIPPLE * (place % 3)


def _score_ink(score: int, pieces: int, seat: int, light: int) -> int:
    """A light for each piece that is off. A sixth and a seventh go round the five again."""
    if light >= score:
        return inks.DARK
    if score == pieces:
        return _rippling(inks.SEAT + seat, light)
    return COUNTS_TWO if light + 5 < score else inks.SEAT + seat


def _mark_turn(marks: bytearray, pieces: bytearray, state: State, resting: int) -> None:
    game, word, square = state.game, state.word, state.square
    if word in (
        prompts.CONFIRM,
        prompts.HITTING,
    ):  # The position after the move, as the board understands it.
        landing = game.landing(square)
        pieces[square] = 0
        if pieces[landing]:
            hit = game.hit_goes_to(square)
            pieces[hit], marks[hit] = pieces[landing], inks.SEAT + 1 - game.seat
        pieces[landing], marks[landing] = (
            game.seat + 1,
            UNDERSTOOD if word == prompts.CONFIRM else 0,
        )
    elif square:
        _mark_choice(marks, game, square)
        if word in (prompts.COMPUTER, prompts.HINT):
            marks[square] |= inks.PULSE
    elif word == prompts.THINKING:
        for square in state.movable:
            marks[square] = _rippling(inks.SEAT_DIM + game.seat, square)
    elif word == prompts.CHOOSE:
        for square in state.movable:
            marks[square] = inks.SEAT + game.seat | inks.PULSE
    elif word == prompts.WAIT:
        _mark_choice(marks, game, rules.WATER)
        marks[rules.WATER] |= inks.PULSE
    elif word in (prompts.PASS, prompts.COMPUTER, prompts.HINT):
        for square in range(1, rules.OFF):
            if pieces[square] == game.seat + 1:
                marks[square] = inks.SEAT_DIM + game.seat | inks.FLASH
    for square in state.movable if state.peeking else ():
        _mark_choice(marks, game, square)
        marks[square] = resting + game.seat


def _mark_choice(marks: bytearray, game: Senet, square: int) -> None:
    """Where the mover's piece on `square` goes, or why it can't."""
    target = game.target(square)
    marks[square] = inks.SEAT + game.seat
    if game.obstacle(square):
        for at in in_the_way(game, square):
            marks[at] = WRONG
    elif target == rules.WATER:
        marks[target], marks[game.landing(square)] = SINKS, RISES
    elif square == rules.WATER and target != rules.OFF:
        marks[game.landing(square)] = RISES
    elif game.squares[target]:
        if game.options.hit != "swap":
            marks[game.hit_goes_to(square)] = inks.SEAT + 1 - game.seat | inks.BLINK
        marks[square], marks[target] = inks.SEAT + game.seat, SWAPS
    else:
        marks[target] = GOES
