"""Nim: the smallest game that Ludolux can be given."""

from ludolux_engine.grid import NOBODY, OFF, GridGame


class Nim(GridGame):
    name = "nim"
    title = "Nim"
    aim = "Take one, two or three counters. Whoever takes the last one wins."
    squares = ("..........",)

    def __init__(self, header: "dict[str, str]", counters: int = 10, seat: int = 0) -> None:
        self.counters, self.seat = counters, seat

    def actions(self) -> "list[int]":
        return [1, 2, 3][: self.counters]

    def apply(self, action: int) -> int:
        self.counters, self.seat = self.counters - action, 1 - self.seat
        return action

    def undo(self, token: int) -> None:
        self.apply(-token)

    def winners(self) -> "list[int]":
        return [] if self.counters else [1 - self.seat]

    def view(self, seat: int) -> "Nim":
        return Nim({}, self.counters, self.seat)

    def checksum(self) -> int:
        return 2 * self.counters + self.seat

    def pieces(self) -> "list[tuple[int, int]]":
        return [(square, NOBODY) for square in range(self.counters)]

    def move(self, action: int) -> "tuple[int, int]":
        return self.counters - action, OFF
