"""What a refusal's sentences claim, and whether the position bears each one out.

The checks go by the squares, the hand and the legal actions, and not by the engine's explanations.
"""

import re
from dataclasses import dataclass

from ludolux_engine.games.delhi.board import FIXED, JOKER, NEIGHBOURS, cell_name, cell_named
from ludolux_engine.games.delhi.rules import tile_for
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import square_of
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK, UP

_COLOURS = ("red", "green", "blue", "yellow", "joker")
_SHAPES = ("straight", "curve", "head")


@dataclass
class Facts:
    game: object  # The whole position, with the tiles that have been pointed out.
    now: object
    key: int = -1
    held: bool = False
    moved: tuple = ()  # A real piece's two squares.

    @property
    def lay(self):
        return getattr(self.now.prompt, "lay", None)

    def mine(self, square):
        return 0 < int(square) < OFF and self.game.squares[int(square)] == self.game.seat + 1

    def theirs(self, square):
        return 0 < int(square) < OFF and self.game.squares[int(square)] == 2 - self.game.seat

    @property
    def end(self):
        """The square that the player meant a piece to go to."""
        if self.moved:
            return self.moved[1]
        return square_of(self.key - self.now.situation.first_track_cell) if self.key < OK else 0

    @property
    def starts(self):
        """The squares of the pieces that the player may have meant."""
        if start := self.moved[0] if self.moved else self.now.prompt.square:
            return [start]
        throw = self.game.throw
        return [at for at in (self.end - throw, self.end + throw, WATER) if self.mine(at)]

    @property
    def aims(self):
        """Where the throw takes those, either way."""
        return [start + way * self.game.throw for start in self.starts for way in (1, -1)]

    @property
    def movable(self):
        return [action - MOVE for action in self.game.actions() if action > MOVE]

    def holds(self, colour, shape):
        return 3 * _COLOURS.index(colour) + _SHAPES.index(shape) in self.game.hand(self.game.seat)

    def snake(self, tail):
        return self.game.board.tails.index(cell_named(tail))

    @property
    def chosen(self):
        return self.now.prompt.snake

    @property
    def way(self):
        """The way that was pointed, or else 3 for a head."""
        board = self.game.board
        sides = [(board.headings[self.chosen] + turn) % 4 for turn in (0, 3, 1)]
        keys = [
            UP + side if self.key >= UP else NEIGHBOURS[4 * board.ends[self.chosen] + side]
            for side in sides
        ]
        return [*keys, self.key].index(self.key)

    @property
    def ways(self):
        return range(4) if self.key == OK else [self.way]

    def touched(self, name):
        return cell_named(name) == (self.key if self.key < OK else self.now.prompt.cell)


def _beside(cell, other):
    return abs(cell // 10 - other // 10) + abs(cell % 10 - other % 10) <= 1


def _wrong_distance(f, throw, start, end):
    meant = OFF if end == "off" else int(end)
    right = int(throw) == f.game.throw and int(start) in f.starts and meant == f.end
    return right and abs(meant - int(start)) != f.game.throw


_ANY_GAME = {
    r"It is the computer's turn": lambda f: f.now.situation.by_computer,
    r"The game is over": lambda f: f.game.winners(),
    r"Holding BACK does nothing in this game\. A short press takes back": lambda f: (
        (f.key, f.held) == (BACK, True) and f.game.name == "senet"
    ),
}
_SENET = {
    r"There is no move to hint at yet": lambda f: f.key == MENU and not f.game.throw,
    r"The sticks are thrown first, and then a piece is moved": lambda f: not f.game.throw,
    r"The piece on (\d+) is \w+'s, and it is \w+'s turn": lambda f, at: (
        f.theirs(at) and int(at) == (f.moved[0] if f.moved else f.end)
    ),
    r"The piece on (\d+) can't go to (\d+)": lambda f, start, end: (
        f.mine(start) and int(end) == f.end
    ),
    r"None of \w+'s pieces can reach (\d+) with a (\d)": lambda f, end, throw: (
        (int(end), int(throw)) == (f.end, f.game.throw)
        and f.end not in map(f.game.landing, f.movable)
    ),
    r"A throw of (\d) moves a piece exactly \d squares?: from (\d+) that is [^,]+, not (\w+)": (
        _wrong_distance
    ),
    r"A piece never moves backward: a \d takes it forward from (\d+)": lambda f, start: (
        int(start) in f.starts and f.end < int(start) and not f.game.options.backward
    ),
    r"A piece goes back only when none of its side's can go forward": lambda f: (
        f.end < max(f.starts) and f.movable and not f.game.backward
    ),
    r"No piece can go forward with a \d, so one must go back": lambda f: f.game.backward,
    r"going (?:forward|back),": lambda f: f.game.options.backward,
    r"square (\d+) holds a piece of the same side": lambda f, at: f.mine(at) and int(at) in f.aims,
    r"the piece on (\d+) is protected by its neighbour": lambda f, at: (
        f.theirs(at) and int(at) in f.aims and (f.theirs(int(at) - 1) or f.theirs(int(at) + 1))
    ),
    r"the piece on (\d+) is on a safe square": lambda f, at: (
        f.theirs(at) and int(at) in f.aims and int(at) in f.game.options.safe
    ),
    r"no piece may pass the blockade on (\d+) to (\d+)": lambda f, first, last: (
        all(map(f.theirs, range(int(first), int(last) + 1)))
        and min(f.aims) < int(first) < max(f.aims)
    ),
    r"no piece may jump 26, the House of Happiness": lambda f: any(
        start < 26 < start + f.game.throw for start in f.starts
    ),
    r"leaving from (\d+) takes the exact throw, (\d)": lambda f, start, throw: (
        int(start) in f.starts and OFF - int(start) == int(throw) != f.game.throw
    ),
    r"a piece on (\d+) moves only to leave, with a (\d)": lambda f, start, throw: (
        int(start) in f.starts and OFF - int(start) == int(throw) != f.game.throw
    ),
    r"a side with a piece in the water, on 27, moves no other": lambda f: f.mine(WATER),
    r"nobody lands on a piece in the water, on 27": lambda f: f.theirs(WATER) and WATER in f.aims,
    r"the piece on (\d+) would go into the water, and 27 is taken": lambda f, at: (
        f.theirs(at) and f.game.squares[WATER]
    ),
    r"no piece may leave until all of its side's are on 21 to 30": lambda f: (
        any(map(f.mine, range(1, 21))) and max(f.aims) >= OFF
    ),
    r"no piece goes back past square 1": lambda f: min(f.aims) < 1,
    r"no piece goes back from beyond 26": lambda f: max(f.starts) > 26,
    r"A 4 must take the piece in the water off the board": lambda f: (
        f.mine(WATER) and f.game.throw == 4
    ),
    r"The piece in the water may wait, or be reborn on \d+\. [^.]+": lambda f: (
        f.game.actions() == [MOVE, MOVE + WATER]
    ),
}
_DELHI = {
    r"The tiles are dealt first: press OK": lambda f: f.game.chance_due(),
    r"Press OK first, to see your hand": lambda f: f.now.prompt.word == "handover",
    r"Your hand allows no other tile here\. Press OK to keep this one, or BACK": lambda f: (
        f.key == PEEK and f.game.laid == 1
    ),
    r"Your hand allows no more tiles here\. Press OK to finish your turn, or BACK": lambda f: (
        f.key == PEEK and len(f.game.actions()) == 1
    ),
    r"A lay has at least one tile: point the way on": lambda f: f.key == OK and not f.game.laid,
    r"A tile goes on the open end of a snake, and no snake ends on (\w+)": lambda f, name: (
        f.touched(name) and f.key not in f.game.board.ends
    ),
    r"A turn's tiles all go on one snake, and (\w+) is not next to its end, (\w+)": (
        lambda f, name, end: (
            f.touched(name)
            and end == cell_name(f.game.board.ends[f.chosen])
            and not _beside(f.key, cell_named(end))
            and f.key != f.lay.last_cell
        )
    ),
    r"The snake comes from (\w+), and can't turn back on itself": lambda f, name: (
        f.touched(name) and [*f.game.board.walk(f.chosen)][-1][0] == f.key
    ),
    r"The \w+ snake from (\w+) is complete": lambda f, tail: (
        not f.game.board.is_open(f.snake(tail))
    ),
    r"A head must be laid alone, as the only tile of its turn": lambda f: (
        f.game.laid and f.way == 3
    ),
    r"The last tile can change only to a (\w+) (\w+), and there is none in your hand\. BACK.+": (
        lambda f, colour, shape: (
            not f.holds(colour, shape)
            and _SHAPES[(f.lay.tiles[-1] % 4 + 1) // 2] == shape
            and bool(f.game.board.cells[f.lay.last_cell] & JOKER) == (colour != "joker")
        )
    ),
    r"That takes a (\w+) (\w+), or a joker of that shape, and neither is in your hand": (
        lambda f, colour, shape: (
            (colour, shape) == (_COLOURS[f.game.board.colours[f.chosen]], _SHAPES[(f.way + 1) // 2])
            and not (f.holds(colour, shape) or f.holds("joker", shape))
        )
    ),
    r"No tile may break a snake: [^.]+": lambda f: (
        not all(f.game.board.fits(f.chosen, way) for way in f.ways)
    ),
    r"The joker on (\w+) swaps only for a (\w+) (\w+), and there is none in your hand": (
        lambda f, name, colour, shape: (
            f.touched(name)
            and f.game.board.cells[cell_named(name)] & (FIXED | JOKER) == JOKER
            and _SHAPES[tile_for(f.game.board.cells[cell_named(name)]) % 3] == shape
            and not f.holds(colour, shape)
        )
    ),
    r"Nothing in your hand fits the \w+ snake from (\w+)": lambda f, tail: (
        not any(f.game.may_lay(f.snake(tail), action) for action in range(16, 24))
    ),
    r"It takes only (\w+) tiles and jokers": lambda f, colour: (
        not any(f.holds(kind, shape) for kind in (colour, "joker") for shape in _SHAPES)
    ),
}


def untrue(reason, facts):
    """What is false in a reason, or is no claim that is known here. No reason at all is untrue."""
    found, rest = [] if reason else ["no reason"], reason
    for pattern, holds in (_ANY_GAME | (_SENET if facts.game.name == "senet" else _DELHI)).items():
        for claim in re.finditer(pattern, rest, re.IGNORECASE):
            found += [] if holds(facts, *claim.groups()) else [claim[0]]
        rest = re.sub(pattern, "", rest, flags=re.IGNORECASE)
    return found + [rest] * bool(rest.strip(".; "))
