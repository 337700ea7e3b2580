"""The Royal Game of Ur, by the rules that Irving Finkel proposed.

A piece's place is its number along its own side's path, from WAITING to HOME:

    B   4*  3   2   1   0      14* 13
        5   6   7   8*  9  10  11  12
    A   4*  3   2   1   0      14* 13
"""

from ludolux_engine.game import SEATS, BadHeader, Illegal, Malformed, RecordError
from ludolux_engine.grid import OFF, GridGame

PIECES = 7
WAITING, HOME = 0, 15
ROSETTES, REFUGE = (4, 8, 14), 8
ODDS = (1, 4, 6, 4, 1)  # Of each throw of four two-sided dice.
PASS = 15  # Any other choice is the place of the piece that moves.

# By seat, the square of each place.
PATHS = (
    (24, 23, 22, 21, 20, 10, 11, 12, 13, 14, 15, 16, 17, 27, 26, OFF),
    (4, 3, 2, 1, 0, 10, 11, 12, 13, 14, 15, 16, 17, 7, 6, OFF),
)

# What a piece is worth in each place, and what having the next throw is. They were fitted, by least
# squares, to the exact chances of games with four pieces a side.
WORTH = (0, 7, 11, 14, 12, 16, 18, 20, 38, 25, 27, 32, 37, 45, 39, 56)
TEMPO = 7


class Ur(GridGame):
    name = "ur"
    title = "The Royal Game of Ur"
    aim = "Race your seven pieces along the path and off the board."
    instructions = (
        "Each side's pieces wait beside its own outer row. They go along that row to the corner, "
        "down the whole middle row, and back into their own row for the last two squares.",
        "Throw four two-sided dice, for 0 to 4, and move one piece by the whole throw. You must "
        "move if you can, and otherwise you pass. A piece needs an exact throw to leave the board.",
        "A piece may pass any other, but may not land on its own side. Landing on the other "
        "side's piece sends that back to wait.",
        "Landing on a rosette gives you another throw. A piece on the middle rosette is safe: "
        "nothing may land on it.",
    )
    squares = (
        "*...+ *.",
        "...*....",
        "*...+ *.",
    )
    labels = {path[place]: str(place) for path in PATHS for place in range(HOME)}
    keys = ("position",)

    def __init__(self, header: "dict[str, str]") -> None:
        self.places, self.seat = [[WAITING] * PIECES, [WAITING] * PIECES], 0
        self._start = ""
        if "position" in header:
            self.places, self.seat = _read_position(header["position"])
            self._start = self.position()

    def header(self) -> "dict[str, str]":
        header = super().header()
        if self._start:
            header["position"] = self._start
        return header

    def position(self) -> str:
        """As the header has it, such as `0,0,5/0,3 A`."""
        sides = [",".join([str(at) for at in sorted(side) if at < HOME]) for side in self.places]
        return "/".join(sides) + " " + SEATS[self.seat]

    # The rules.

    def chance_due(self) -> bool:
        return not self.mid_line and not self.winners()

    def weight(self, action: int) -> int:
        return ODDS[action]

    def actions(self) -> "list[int]":
        if not self.mid_line:
            return [] if self.winners() else [0, 1, 2, 3, 4]
        mine, theirs, moves = self.places[self.seat], self.places[1 - self.seat], []
        for start in sorted(mine):
            end = start + self.throw
            taken = end in mine or (end == REFUGE and end in theirs)
            if start < HOME and (end == HOME or (end < HOME and not taken)) and start not in moves:
                moves.append(start)
        return moves or [PASS]

    def apply(self, action: int) -> int:
        """A move's token is its action, then 16 * the throw, 128 * the seat and 256 for a hit."""
        if not self.mid_line:
            self.throw, self.mid_line = action, True
            return 0
        seat, end = self.seat, action + self.throw
        token = action + 16 * self.throw + 128 * seat
        if action != PASS:
            mine, theirs = self.places[seat], self.places[1 - seat]
            mine[mine.index(action)] = end
            if 5 <= end <= 12 and end in theirs:
                theirs[theirs.index(end)] = WAITING
                token += 256
        if end not in ROSETTES:
            self.seat = 1 - seat
        self.throw, self.mid_line = -1, False
        return token

    def undo(self, token: int) -> None:
        if self.mid_line:
            self.throw, self.mid_line = -1, False
            return
        self.throw, self.seat, self.mid_line = token >> 4 & 7, token >> 7 & 1, True
        start = token & 15
        if start != PASS:
            mine, theirs = self.places[self.seat], self.places[1 - self.seat]
            mine[mine.index(start + self.throw)] = start
            if token & 256:
                theirs[theirs.index(WAITING)] = start + self.throw

    def score(self, seat: int) -> int:
        return PIECES - len(self.places[seat]) + self.places[seat].count(HOME)

    def winners(self) -> "list[int]":
        last_mover = 1 - self.seat
        return [last_mover] if min(self.places[last_mover]) == HOME else []

    def view(self, seat: int) -> "Ur":
        copy = Ur({})
        copy.places, copy._start = [side[:] for side in self.places], self._start
        copy.seat, copy.throw, copy.mid_line = self.seat, self.throw, self.mid_line
        return copy

    def checksum(self) -> int:
        total = 2 * (self.throw + 1) + self.seat
        for side in self.places:
            for place in sorted(side):
                total = (total * 37 + place) % 65521
        return total

    # Records: `A 2 0-2`, `A 1 14-off` and `B 0 pass`.

    def text(self, action: int) -> str:
        if not self.mid_line:
            return str(action)
        end = action + self.throw
        return "pass" if action == PASS else "%d-%s" % (action, "off" if end == HOME else end)

    def refusal(self, words: "list[str]") -> RecordError:
        if not self.mid_line:
            return Malformed("a throw is 0 to 4")
        moves = " or ".join([self.text(action) for action in self.actions()])
        return Illegal("with a %d, the move is %s" % (self.throw, moves))

    # The picture, and the computer player.

    def pieces(self) -> "list[tuple[int, int]]":
        return [(PATHS[seat][at], seat) for seat in (0, 1) for at in self.places[seat] if at < HOME]

    def move(self, action: int) -> "tuple[int, int]":
        path = PATHS[self.seat]
        return (OFF, OFF) if action == PASS else (path[action], path[action + self.throw])

    def evaluate(self, seat: int) -> int:
        mine, theirs = self.places[seat], self.places[1 - seat]
        lead = WORTH[HOME] * (len(theirs) - len(mine)) + (TEMPO if seat == self.seat else -TEMPO)
        for place in mine:
            lead += WORTH[place]
        for place in theirs:
            lead -= WORTH[place]
        return lead


def _read_position(text: str) -> "tuple[list[list[int]], int]":
    try:
        sides, seat = text.upper().replace(", ", ",").split()
        first, second = [[int(place) for place in side.split(",")] for side in sides.split("/")]
        mover = ("A", "B").index(seat)
    except ValueError:
        raise BadHeader("write A's pieces, B's, and the seat to throw: 0,0,5/0,3 A", "position")
    for side in (first, second):
        if len(side) > PIECES or min(side) < WAITING or max(side) >= HOME:
            raise BadHeader("a side has one to seven pieces, each on 0 to 14", "position")
    for place in range(1, HOME):
        counts = first.count(place), second.count(place)
        if (sum(counts) if 5 <= place <= 12 else max(counts)) > 1:
            raise BadHeader("two pieces are on square %d" % place, "position")
    return [first, second], mover
