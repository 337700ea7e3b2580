"""Which move the reed switches show. A set of squares is a mask, with bit 0 for square 1.

A switch says only that something is there. So a swap ends with the same squares filled, and a
piece borne off looks like one in the hand. A move is judged by the squares that are filled
together with those that were lifted and filled again.
"""

from ludolux_engine.compat import const
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import OFF

_MOST_IGNORED = const(2)  # With more, two moves could look alike.


def bit(square: int) -> int:
    return 1 << square - 1 if 0 < square < OFF else 0


def squares_in(mask: int) -> "list[int]":
    squares = []
    square = 1
    while mask:
        if mask & 31:
            if mask & 1:
                squares.append(square)
            mask, square = mask >> 1, square + 1
        else:
            mask, square = mask >> 5, square + 5
    return squares


class Evidence:
    def __init__(self, game: Senet) -> None:
        self._game = game
        self.filled = 0  # What the switches say.
        self.ignored: list[int] = []  # The squares whose switches are stuck.
        self._trusted = 0x3FFFFFFF
        self.expect([])

    def expect(self, movable: "list[int]") -> None:
        """Start from the game's position, in which the pieces on `movable` may move."""
        game = self._game
        self.position = sum([bit(square) for square in range(1, OFF) if game.squares[square]])
        self.forget()
        self.allow(movable)

    def forget(self) -> None:
        self.lifted: list[int] = []  # Squares lifted and filled again, the latest first.
        self._changed = 0

    def allow(self, movable: "list[int]") -> None:
        self._outcomes = []  # Each move's square, and what is filled after it.
        for square in movable:
            if square:
                landing = bit(self._game.landing(square))
                swap = self.position & landing
                self._outcomes.append(
                    (square, self.position ^ (0 if swap else bit(square) | landing))
                )

    def switch(self, square: int, closed: int) -> None:
        self.filled = self.filled | bit(square) if closed else self.filled & ~bit(square)
        self._changed |= bit(square)

    def replaced(self, square: int) -> None:
        """A piece has been off this square for long enough to have been lifted."""
        if self.position & bit(square):
            self.lifted = [square] + [other for other in self.lifted if other != square]

    def missing(self) -> int:
        return self.position & ~self.filled & self._trusted

    def extra(self) -> int:
        return self.filled & ~self.position & self._trusted

    def at_rest(self) -> bool:
        return not (self.position ^ self.filled) & self._trusted

    def move(self) -> int:
        """The square that the move was made from, or 0 if the switches show no move."""
        fitting = [at for at, after in self._outcomes if not (after ^ self.filled) & self._trusted]
        if not fitting or not self.at_rest():
            return fitting[0] if fitting else 0
        # Nothing looks changed, so it is a swap or it touches only ignored squares. Take the
        # piece that was lifted last; an earlier one counts only if its target was lifted too.
        game, lifted = self._game, self.lifted + self.ignored
        latest = True
        for square in self.lifted:
            for start in fitting:
                target = game.target(start)
                both = start in lifted and target in lifted
                if (square == start and latest) or (square in (start, target) and both):
                    return start
            latest = latest and game.squares[square] != game.seat + 1
        unseen = [at for at in fitting if not (bit(at) | bit(game.landing(at))) & self._trusted]
        return unseen[0] if unseen else 0

    def suspects(self) -> "list[int]":
        """Switches that would each explain the board by being stuck. Unmoved ones come first."""
        found = []
        for after in [self.position] + [after for _, after in self._outcomes]:
            wrong = squares_in((after ^ self.filled) & self._trusted)
            if len(wrong) == 1 and wrong[0] not in found:
                found.append(wrong[0])
        unmoved = [square for square in found if not self._changed & bit(square)]
        return unmoved + [square for square in found if square not in unmoved]

    def ignore(self, squares: "list[int]") -> None:
        self._trusted |= sum([bit(square) for square in self.ignored])
        self.ignored = squares[-_MOST_IGNORED:]
        self._trusted ^= sum([bit(square) for square in self.ignored])
