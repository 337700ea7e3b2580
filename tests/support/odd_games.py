"""Added games with what Ur and Nim lack: more seats, lines of two choices, and secret draws."""

from ludolux_engine.grid import OFF, GridGame


class Pairs(GridGame):
    """Three seats each put two pieces a turn on the diagonal of a 10x10 board, until it is full."""

    name, title, aim = "pairs", "Pairs", "Take the highest squares."
    squares = ("." * 10,) * 10
    seat_counts, seats = (3,), 3

    def __init__(self, header, taken=()):
        self.taken = list(taken)
        self._count()

    def _count(self):
        self.seat, self.mid_line = len(self.taken) // 2 % 3, len(self.taken) % 2 == 1

    def actions(self):
        return [at for at in range(10) if at not in self.taken]

    def apply(self, action):
        self.taken.append(action)
        self._count()
        return 0

    def undo(self, token):
        self.taken.pop()
        self._count()

    def score(self, seat):
        return sum(at for count, at in enumerate(self.taken) if count // 2 % 3 == seat)

    def winners(self):
        scores = [self.score(seat) for seat in range(3)]
        return [] if self.actions() else [at for at in range(3) if scores[at] == max(scores)]

    def view(self, seat):
        return Pairs({}, self.taken)

    def checksum(self):
        return sum((at + 1) * 11**count for count, at in enumerate(self.taken)) % 65521

    def pieces(self):
        return [(11 * at, count // 2 % 3) for count, at in enumerate(self.taken)]

    def move(self, action):
        return OFF, 11 * action


class Guess(GridGame):
    """A hides a piece on a square that it draws. Then B has two guesses."""

    name, title, aim = "guess", "Guess", "Find the hidden piece."
    squares = (".....",)
    own_draws = True

    def __init__(self, header):
        self.seat, self.played = 0, []

    def chance_due(self):
        return not self.played

    def actions(self):
        return [] if self.winners() else [at for at in range(5) if at not in self.played[1:]]

    def apply(self, action):
        self.seat, self.played = 1, self.played + [action]
        return 0

    def undo(self, token):
        self.played = self.played[:-1]
        self.seat = min(1, len(self.played))

    def winners(self):
        found = self.played[1:] and self.played[-1] == self.played[0]
        return [1] if found else [0] if len(self.played) == 3 else []

    def view(self, seat):
        seen = type(self)({})
        seen.seat, seen.played = self.seat, self.played[:]
        if seat and self.played and not self.winners():
            seen.played[0] = -1
        return seen

    def checksum(self):
        return sum((at + 2) * 7**count for count, at in enumerate(self.played))

    def pieces(self):
        owners = {at: min(count, 1) for count, at in enumerate(self.played) if at >= 0}
        return list(owners.items())

    def move(self, action):
        return OFF, action
