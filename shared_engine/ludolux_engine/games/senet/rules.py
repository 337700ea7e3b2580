"""The rules of Senet.

A throw's action is its value. A move's is MOVE plus the square that the piece leaves, and a pass
is the move from square 0.
"""

from binascii import crc32

from ludolux_engine.compat import const, override
from ludolux_engine.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

MOVE = const(32)
REBIRTH = const(15)
HAPPINESS = const(26)
WATER = const(27)
OFF = const(31)

# What stops a piece. 0 is nothing.
OWN_PIECE = const(1)
PROTECTED = const(2)
SAFE = const(3)
BLOCKADE = const(4)
MUST_STOP = const(5)
TOO_FAR = const(6)

THROWS = b"\x01\x02\x03\x04\x06"
_CHANCES = b"\x00\x04\x06\x04\x01\x00\x01"  # In 16, by throw.
THROWS_AGAIN = const(0b1010010)  # Bits 1, 4 and 6.
_PIECES = const(5)


class Rules(Game):
    name = "senet"
    keys = ("position",)
    may_pause = True

    def __init__(self, header: "dict[str, str]") -> None:
        self.throw = 0
        self.mid_line = False
        self._header = {"game": "senet"}
        self._set_up(bytearray(b"\x00" + b"\x01\x02" * _PIECES + bytes(21)), 0)

    def _set_up(self, squares: bytearray, seat: int) -> None:
        """Each square holds 0 or its piece's seat plus 1. Squares 0 and OFF stay empty."""
        self.squares, self.seat = squares, seat
        self._off = bytearray((_PIECES, _PIECES))
        for piece in self.squares:
            if piece:
                self._off[piece - 1] -= 1

    @override
    def header(self) -> "dict[str, str]":
        return self._header.copy()

    def target(self, square: int) -> int:
        """Where the throw points from `square`: a square, OFF, or further if it is too high."""
        target = square + self.throw
        return OFF if square == HAPPINESS and target > OFF else target

    def landing(self, square: int) -> int:
        """Where the piece on `square` comes to rest: its target, unless that is the water."""
        target = self.target(square)
        if target == WATER:
            target = REBIRTH
            while self.squares[target]:
                target -= 1
        return target

    def blockade(self, square: int) -> int:
        """The first square of a blockade that the piece on `square` would pass, or 0."""
        squares = self.squares
        other = 2 - self.seat
        for first in range(square + 1, min(square + self.throw, OFF) - 2):
            if squares[first] == squares[first + 1] == squares[first + 2] == other:
                return first
        return 0

    def obstacle(self, square: int) -> int:
        """What stops the mover's piece on `square`, or 0 if it may move."""
        target = self.target(square)
        if square < HAPPINESS < target:
            return MUST_STOP
        if target > OFF:
            return TOO_FAR
        squares = self.squares
        piece = squares[target]
        if piece == self.seat + 1:
            return OWN_PIECE
        if piece and HAPPINESS <= target < OFF - 1:
            return SAFE
        if piece and (squares[target - 1] == piece or squares[target + 1] == piece):
            return PROTECTED
        return BLOCKADE if self.throw > 3 and self.blockade(square) else 0

    @override
    def chance_due(self) -> bool:
        return not self.throw and max(self._off) != _PIECES

    @override
    def actions(self) -> "list[int]":
        if not self.throw:
            return list(THROWS) if self.chance_due() else []
        squares, own = self.squares, self.seat + 1
        moves = [MOVE + at for at in range(1, OFF) if squares[at] == own and not self.obstacle(at)]
        return moves or [MOVE]

    @override
    def weight(self, action: int) -> int:
        return _CHANCES[action]

    @override
    def apply(self, action: int) -> int:
        """The token's bits: landing << 9 | square << 4 | seat << 3 | throw. A throw's is 0."""
        if action < MOVE:
            self.throw, self.mid_line = action, True
            return 0
        square = action - MOVE
        landing = square and self.landing(square)
        token = landing << 9 | square << 4 | self.seat << 3 | self.throw
        self._exchange(square, landing, 1)
        if not THROWS_AGAIN >> self.throw & 1:
            self.seat ^= 1
        self.throw, self.mid_line = 0, False
        return token

    @override
    def undo(self, token: int) -> None:
        self.throw, self.mid_line = token & 7, token != 0
        if token:
            self.seat = token >> 3 & 1
            self._exchange(token >> 4 & 31, token >> 9, -1)

    def _exchange(self, square: int, landing: int, direction: int) -> None:
        """Make a move (direction 1) or unmake it (-1). A move to an empty square is a swap too."""
        squares = self.squares
        if landing == OFF:
            squares[square] = 0 if direction > 0 else self.seat + 1
            self._off[self.seat] += direction
        else:
            squares[square], squares[landing] = squares[landing], squares[square]

    @override
    def score(self, seat: int) -> int:
        return self._off[seat]

    @override
    def winners(self) -> "list[int]":
        off = self._off
        return [0] if off[0] == _PIECES else [1] if off[1] == _PIECES else []

    @override
    def view(self, seat: int) -> "Self":
        copy = type(self)({})
        copy.squares[:], copy._off[:], copy._header = self.squares, self._off, self._header
        copy.seat, copy.throw, copy.mid_line = self.seat, self.throw, self.mid_line
        return copy

    @override
    def text(self, action: int) -> str:
        if action <= MOVE:
            return "pass" if action == MOVE else str(action)
        target = self.target(action - MOVE)
        return "%d-%s" % (action - MOVE, "off" if target == OFF else target)

    @override
    def parse(self, words: "list[str]") -> int:
        word = words.pop(0) if words else ""
        if not self.throw:
            return int(word) if word in ("1", "2", "3", "4", "6") else -1
        if word == "pass":
            return MOVE if self.actions() == [MOVE] else -1
        try:
            square = int(word.partition("-")[0])
        except ValueError:
            return -1
        if 0 < square < OFF and self.squares[square] == self.seat + 1 and not self.obstacle(square):
            return MOVE + square if word == self.text(MOVE + square) else -1
        return -1

    @override
    def checksum(self) -> int:
        return crc32(self.squares, self.seat << 3 | self.throw) & 0xFFFF
