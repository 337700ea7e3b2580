"""The rules of Die Schlangen von Delhi. The cells and snakes are in `board`.

A tile is `colour * 3 + shape`, with colours in the order of COLOURS and shapes in that of "sch".
The actions:

    0 to 14           draw that tile
    SNAKE + snake     begin a lay on that snake; legal only if a tile in the hand can follow
    LAY + way         lay a tile in the snake's colour: STRAIGHT, LEFT, RIGHT or HEAD
    LAY_JOKER + way   lay a joker. The standard mix has no joker heads, but another may.
    DONE              end the lay, and score it
    REDRAW
    SWAP + cell       take the joker on that cell
"""

from binascii import crc32

from ludolux_engine.compat import const, override
from ludolux_engine.game import Game
from ludolux_engine.games.delhi.board import (
    COLOUR_SHIFT,
    HEAD,
    JOKER,
    SHAPES,
    SIDES,
    Board,
    cell_name,
    cell_named,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

COLOURS = const("RGBYJ")
TILES = const(15)  # Kinds of tile.
JOKERS = const(12)  # The straight joker. The other shapes follow it.
HAND = const(5)
BONUS = const(3)
BONUS_LENGTH = const(5)
MOST_REDRAWS = const(24)

LAY = const(16)
LAY_JOKER = const(20)
DONE = const(24)
REDRAW = const(25)
SNAKE = const(32)
SWAP = const(128)

# An undo token is `detail << 5 | seat << 3 | kind`. Its kinds:
_DREW = const(0)
_CHOSE = const(1)
_LAID = const(2)
_SCORED = const(3)
_REDREW = const(4)
_SWAPPED = const(5)

MIX = b"\x09\x0e\x03\x09\x0e\x03\x09\x0e\x03\x09\x0e\x03\x04\x04\x00"
LAYOUT = (
    b"\x00\x00\x00\x94\x00\x00\xb4\x00\x00\x00"  # .  .  .  Gv .  .  Yv .  .  .
    b"\x00\x8f\x00\x00\x00\x00\x00\x00\x8f\x00"  # .  O  .  .  .  .  .  .  O  .
    b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"  # .  .  .  .  .  .  .  .  .  .
    b"\xa2\x00\x00\x00\x00\x00\x00\x00\x00\xa8"  # B> .  .  .  .  .  .  .  .  B<
    b"\x00\x00\x00\x00\x81\x92\x00\x00\x00\x00"  # .  .  .  .  R^ G> .  .  .  .
    b"\x00\x00\x00\x00\xb8\xa4\x00\x00\x00\x00"  # .  .  .  .  Y< Bv .  .  .  .
    b"\x82\x00\x00\x00\x00\x00\x00\x00\x00\x88"  # R> .  .  .  .  .  .  .  .  R<
    b"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"  # .  .  .  .  .  .  .  .  .  .
    b"\x00\x8f\x00\x00\x00\x00\x00\x00\x8f\x00"  # .  O  .  .  .  .  .  .  O  .
    b"\x00\x00\x00\x91\x00\x00\xb1\x00\x00\x00"  # .  .  .  G^ .  .  Y^ .  .  .
)


def tile_name(tile: int) -> str:
    return COLOURS[tile // 3] + "sch"[tile % 3]


def tile_named(name: str) -> int:
    """The tile with this lower-case name, or -1."""
    colour, shape = "rgbyj".find(name[:1]), "sch".find(name[1:])
    return colour * 3 + shape if len(name) == 2 and colour >= 0 and shape >= 0 else -1


def tile_for(content: int) -> int:
    """The coloured tile that lies on a cell, or that the joker there stands for."""
    return (content >> COLOUR_SHIFT & 3) * 3 + SHAPES[content & SIDES]


class Rules(Game):
    """The position:

    board       the cells and the snakes
    hands       by seat, how many of each tile it holds; all 0 where a view hides the hand
    hand_sizes  by seat, hidden or not
    supply      how many of each tile are unseen: the supply, and the hands that a view hides
    left        how many tiles the supply itself holds
    due         how many tiles the seat has still to draw
    snake       the snake being laid on, or -1
    laid        how many tiles that lay has so far
    redraws     redraws in a row
    lays        by seat, its last lay as `points << 5 | tiles << 2 | colour`, or 0
    """

    name = "delhi"
    keys = ("layout", "tiles")
    seat_counts = (2, 3, 4)
    own_draws = True

    def __init__(self, header: "dict[str, str]") -> None:
        self.seats = int(header["seats"])
        self._header = {"game": "delhi", "seats": str(self.seats)}
        self._set_up(LAYOUT, MIX)
        self.hands = [bytearray(TILES) for _ in range(self.seats)]
        self.hand_sizes = bytearray(self.seats)
        self.seat = self.laid = self.redraws = 0
        self.snake = -1
        self.mid_line = self._over = False
        self._dealing = True
        self._scores, self.lays = [0] * self.seats, [0] * self.seats
        self._jokers: list[int] = []  # Their cells, which saves searching the board for swaps.

    def _set_up(self, cells: bytes, mix: bytes) -> None:
        self.board = Board(cells)
        self.supply = bytearray(mix)
        self.left = sum(mix)
        self.due = min(HAND, self.left)

    @override
    def header(self) -> "dict[str, str]":
        return self._header.copy()

    def hand(self, seat: int) -> "list[int]":
        """The seat's tiles in order. Empty where a view hides them."""
        held = self.hands[seat]
        return [tile for tile in range(TILES) if held[tile] for _ in range(held[tile])]

    def tile_laid(self, snake: int, action: int) -> int:
        """The tile that a LAY or LAY_JOKER action takes from the hand."""
        first = JOKERS if action >= LAY_JOKER else self.board.colours[snake] * 3
        return first + ((action & 3) + 1 >> 1)

    def may_lay(self, snake: int, action: int) -> bool:
        """Is this LAY or LAY_JOKER action legal, once `snake` is chosen?"""
        return (
            self.hands[self.seat][self.tile_laid(snake, action)] > 0
            and not (self.laid and action & 3 == HEAD)
            and self.board.is_open(snake)
            and self.board.fits(snake, action & 3)
        )

    def points(self) -> int:
        """What the lay under way would score if it ended now."""
        if not self.laid:
            return 0
        length = self.board.lengths[self.snake]
        earned = length >= BONUS_LENGTH and not self.board.is_open(self.snake)
        return length + BONUS if earned else length

    def _takes(self, snake: int, tiles: bytearray) -> bool:
        """Could one of these tiles begin a lay on the snake?"""
        board = self.board
        if board.is_open(snake):
            first = board.colours[snake] * 3
            for way in range(4):
                shape = way + 1 >> 1
                if (tiles[first + shape] or tiles[JOKERS + shape]) and board.fits(snake, way):
                    return True
        return False

    def exhausted(self) -> bool:
        """Is there no tile off the board that could be laid?"""
        for tiles in [self.supply] + self.hands:
            for snake in range(len(self.board.tails)):
                if self._takes(snake, tiles):
                    return False
        return True

    def swaps(self) -> "list[int]":
        """The SWAP actions that the mover's hand allows."""
        hand, cells = self.hands[self.seat], self.board.cells
        return [SWAP + cell for cell in sorted(self._jokers) if hand[tile_for(cells[cell])]]

    @override
    def chance_due(self) -> bool:
        return self.due > 0

    @override
    def actions(self) -> "list[int]":
        if self._over:
            return []
        if self.due:
            return [tile for tile in range(TILES) if self.supply[tile]]
        if self.mid_line:
            tiles = [action for action in range(LAY, DONE) if self.may_lay(self.snake, action)]
            return tiles + [DONE] if self.laid else tiles
        hand, snakes = self.hands[self.seat], range(len(self.board.tails))
        return [SNAKE + at for at in snakes if self._takes(at, hand)] + self.swaps() + [REDRAW]

    @override
    def weight(self, action: int) -> int:
        return self.supply[action]

    @override
    def apply(self, action: int) -> int:
        seat = self.seat
        if action < LAY:
            kind, detail = _DREW, action | self.due << 4 | self.mid_line << 7 | self._dealing << 8
            self._draw(action, 1)
            self.due -= 1
            self.mid_line = self.due > 0
            if not self.due:
                self._pass_on()
        elif action < DONE:
            tile, joker = self.tile_laid(self.snake, action), JOKER if action >= LAY_JOKER else 0
            cell = self.board.lay(self.snake, action & 3, joker)
            kind, detail = _LAID, cell << 4 | tile
            self._spend(tile, cell, 1)
        elif action == DONE:
            kind, points = _SCORED, self.points()
            detail = self.lays[seat] << 13 | self.snake << 8 | self.laid << 5 | self.redraws
            self._scores[seat] += points
            self.lays[seat] = min(points, 63) << 5 | self.laid << 2 | self.board.colours[self.snake]
            self.snake, self.laid, self.redraws, self.mid_line = -1, 0, 0, False
            self._end_turn(self.exhausted())
        elif action == REDRAW:
            kind, detail = _REDREW, self._return_hand()
            self.redraws += 1
            self._end_turn(self.redraws == MOST_REDRAWS)
        elif action < SWAP:
            kind, detail = _CHOSE, 0
            self.snake, self.mid_line = action - SNAKE, True
        else:
            kind, detail = _SWAPPED, action - SWAP
            self._swap(detail, 1)
        return detail << 5 | seat << 3 | kind

    @override
    def undo(self, token: int) -> None:
        kind, detail = token & 7, token >> 5
        self.seat, self.due, self._over = token >> 3 & 3, 0, False
        if kind == _DREW:
            self._draw(detail & 15, -1)
            self.due = detail >> 4 & 7
            self.mid_line, self._dealing = detail & 128 > 0, detail & 256 > 0
        elif kind == _LAID:
            self._spend(detail & 15, detail >> 4, -1)
            self.board.lift(detail >> 4)
        elif kind == _SCORED:
            self.snake, self.laid, self.redraws = detail >> 8 & 31, detail >> 5 & 7, detail & 31
            self.mid_line, self.lays[self.seat] = True, detail >> 13
            self._scores[self.seat] -= self.points()
        elif kind == _REDREW:
            self._restore_hand(detail)
            self.redraws -= 1
        elif kind == _CHOSE:
            self.snake, self.mid_line = -1, False
        else:
            self._swap(detail, -1)

    # In the next three, `sign` is 1 to do a thing and -1 to undo it.

    def _draw(self, tile: int, sign: int) -> None:
        self.supply[tile] -= sign
        self.left -= sign
        self.hands[self.seat][tile] += sign
        self.hand_sizes[self.seat] += sign

    def _spend(self, tile: int, cell: int, sign: int) -> None:
        self.hands[self.seat][tile] -= sign
        self.hand_sizes[self.seat] -= sign
        self.laid += sign
        if tile >= JOKERS:
            self._note_joker(cell, sign > 0)

    def _swap(self, cell: int, sign: int) -> None:
        hand, cells = self.hands[self.seat], self.board.cells
        tile = tile_for(cells[cell])
        hand[tile] -= sign
        hand[JOKERS + tile % 3] += sign
        cells[cell] ^= JOKER
        self._note_joker(cell, sign < 0)

    def _note_joker(self, cell: int, there: bool) -> None:
        if there:
            self._jokers.append(cell)
        else:
            self._jokers.remove(cell)

    def _return_hand(self) -> int:
        """Put the hand in the supply. Return it as four bits a tile, then three for its size."""
        packed, size = 0, self.hand_sizes[self.seat]
        for tile in self.hand(self.seat):
            packed = packed << 4 | tile + 1
            self._draw(tile, -1)
        self.left += self.hand_sizes[self.seat]  # Tiles that a view hides.
        self.hand_sizes[self.seat] = 0
        return packed << 3 | size

    def _restore_hand(self, detail: int) -> None:
        packed, size = detail >> 3, detail & 7
        while packed:
            self._draw((packed & 15) - 1, 1)
            packed >>= 4
        self.left -= size - self.hand_sizes[self.seat]
        self.hand_sizes[self.seat] = size

    def _end_turn(self, over: bool) -> None:
        self._over = over
        if not over:
            self.due = min(HAND - self.hand_sizes[self.seat], self.left)
            if not self.due:
                self._pass_on()

    def _pass_on(self) -> None:
        self.seat = (self.seat + 1) % self.seats
        if self._dealing and self.seat and self.left:
            self.due = min(HAND, self.left)
        elif self._dealing:
            self.seat, self._dealing = 0, False

    @override
    def score(self, seat: int) -> int:
        return self._scores[seat]

    @override
    def winners(self) -> "list[int]":
        if not self._over:
            return []
        return [seat for seat in range(self.seats) if self._scores[seat] == max(self._scores)]

    @override
    def view(self, seat: int) -> "Self":
        copy = type(self)({"seats": self._header["seats"]})
        copy._header, copy.board = self._header, Board(self.board.cells)
        copy.supply[:], copy.hand_sizes[:] = self.supply, self.hand_sizes
        copy._scores, copy.lays, copy._jokers = self._scores[:], self.lays[:], sorted(self._jokers)
        for name in ("seat", "mid_line", "left", "due", "snake", "laid", "redraws"):
            setattr(copy, name, getattr(self, name))
        copy._dealing, copy._over = self._dealing, self._over
        for holder in range(self.seats):
            pile = copy.hands[seat] if holder == seat else copy.supply
            for tile in self.hand(holder):
                pile[tile] += 1
        return copy

    @override
    def text(self, action: int) -> str:
        if action < LAY:
            return ("" if self.mid_line else "draw ") + tile_name(action)
        if action < DONE:
            return COLOURS[self.tile_laid(self.snake, action) // 3] + "slrh"[action & 3]
        if action < SNAKE:
            return "" if action == DONE else "redraw"
        if action < SWAP:
            return "lay " + cell_name(self.board.tails[action - SNAKE])
        return "swap " + cell_name(action - SWAP)

    @override
    def parse(self, words: "list[str]") -> int:
        word = words.pop(0) if words else ""
        if self.due:
            if not self.mid_line:
                word = words.pop(0) if word == "draw" and len(words) == self.due else ""
            tile = tile_named(word)
            return tile if tile >= 0 and self.supply[tile] else -1
        if self.mid_line:
            return self._parse_tile(word)
        if word == "redraw":
            return REDRAW
        cell = cell_named(words.pop(0)) if words else -1
        if word == "lay" and cell >= 0:
            snake = self.board.tails.find(bytes((cell,)))
            return SNAKE + snake if snake >= 0 and self._takes(snake, self.hands[self.seat]) else -1
        return SWAP + cell if word == "swap" and SWAP + cell in self.swaps() else -1

    def _parse_tile(self, word: str) -> int:
        if len(word) != 2:
            return DONE if self.laid and not word else -1
        way, joker = "slrh".find(word[1]), word[0] == "j"
        if way < 0 or not (joker or word[0] == "rgby"[self.board.colours[self.snake]]):
            return -1
        action = (LAY_JOKER if joker else LAY) + way
        return action if self.may_lay(self.snake, action) else -1

    @override
    def checksum(self) -> int:
        turn = (self.seat, self.due, self.snake + 1, self.laid, self.redraws)
        total = crc32(bytes(turn + (self.mid_line, self._dealing)), crc32(self.board.cells))
        for counts in [self.supply, self.hand_sizes] + self.hands:
            total = crc32(counts, total)
        return crc32(str(self._scores).encode(), total) & 0xFFFF
