"""What there is to show of Senet. The controls fill it in; the strip or the panels paint it."""

from ludolux_engine.games.senet import rules
from ludolux_firmware.light import inks

# The ink that marks a square is also its meaning. The mover's colour pulsing means "may move",
# and a side's colour blinking means "put a piece here".
GOES = inks.GO | inks.BLINK
SWAPS = inks.GOLD | inks.DOUBLE
SINKS = inks.WATER | inks.PULSE
RISES = inks.WATER | inks.BLINK
UNDERSTOOD = inks.GO
WRONG = inks.WRONG | inks.FLASH
STUCK = inks.VIOLET | inks.WINK


class Scene:
    def __init__(self, game: rules.Rules) -> None:
        self.game = game
        self.pieces = bytearray(32)  # By square, as in the rules.
        self.marks = bytearray(32)  # By square: an ink or 0. The mark on OFF goes by the score.
        self.sticks = 0  # The throw on show. 0 asks for one.
        self.tumbling = False
        self.awaits_ok = False

    def reset(self) -> None:
        self.pieces[:] = self.game.squares
        self.marks[:] = bytes(32)
        self.sticks, self.tumbling, self.awaits_ok = self.game.throw, False, False

    def stick_ink(self, stick: int) -> int:
        """Blank sides are white. None up counts 6, so all four then beat in gold."""
        if self.tumbling:
            return inks.WHITE | inks.PULSE + inks.RIPPLE * (stick % 3)
        if not self.sticks:
            return inks.GREY | inks.PULSE
        if self.sticks == 6:
            return inks.GOLD | inks.DOUBLE
        if stick >= self.sticks:
            return inks.DARK
        return inks.WHITE | inks.PULSE if self.awaits_ok else inks.WHITE

    def score_ink(self, seat: int, place: int) -> int:
        """Pieces off are bright. The places left pulse for the seat to move."""
        score = self.game.score(seat)
        if score == 5:
            return inks.SEAT + seat | inks.PULSE + inks.RIPPLE * (place % 3)
        if place < score:
            return inks.SEAT + seat
        if seat != self.game.seat or self.game.score(1 - seat) == 5:
            return inks.DARK
        return (place == score and self.marks[rules.OFF]) or inks.SEAT_DIM + seat | inks.PULSE

    def show_choice(self, square: int) -> None:
        """Where the mover's piece on `square` goes, or why it can't."""
        game, marks = self.game, self.marks
        target, obstacle = game.target(square), game.obstacle(square)
        marks[square] = inks.SEAT + game.seat
        if obstacle:
            for blocker in self._blockers(square, target, obstacle):
                marks[blocker] = WRONG
        elif target == rules.WATER:
            marks[target], marks[game.landing(square)] = SINKS, RISES
        else:
            marks[target] = SWAPS if game.squares[target] else GOES

    def _blockers(self, square: int, target: int, obstacle: int) -> "list[int]":
        squares = self.game.squares
        if obstacle == rules.BLOCKADE:
            first = self.game.blockade(square)
            return [first, first + 1, first + 2]
        if obstacle == rules.PROTECTED:
            return [at for at in range(target - 1, target + 2) if squares[at] == squares[target]]
        return [rules.HAPPINESS if obstacle == rules.MUST_STOP else min(target, rules.OFF)]

    def show_made(self, square: int) -> None:
        """The position after a move, as the board understands it."""
        pieces, landing = self.pieces, self.game.landing(square)
        if pieces[landing]:
            self.marks[square] = inks.SEAT + 1 - self.game.seat
        pieces[square], pieces[landing] = pieces[landing], pieces[square]
        self.marks[landing], self.awaits_ok = UNDERSTOOD, True
