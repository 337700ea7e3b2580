"""Nim: take one to three of ten counters, by pressing the first. Whoever takes the last wins."""

from ludolux_engine.compat import override
from ludolux_engine.game import Game
from ludolux_firmware.config.build import Build
from ludolux_firmware.light import inks
from ludolux_firmware.play.base import BoardGame, Play
from ludolux_firmware.play.context import Context


class Nim(Game):
    name = "nim"

    def __init__(self, header: "dict[str, str]", counters: int = 10, seat: int = 0) -> None:
        self.counters, self.seat = counters, seat

    @override
    def actions(self) -> "list[int]":
        return [1, 2, 3][: self.counters]

    @override
    def apply(self, action: int) -> int:
        self.counters, self.seat = self.counters - action, 1 - self.seat
        return action

    @override
    def undo(self, token: int) -> None:
        self.apply(-token)

    @override
    def winners(self) -> "list[int]":
        return [] if self.counters else [1 - self.seat]

    @override
    def view(self, seat: int) -> "Nim":
        return Nim({}, self.counters, self.seat)

    @override
    def checksum(self) -> int:
        return 2 * self.counters + self.seat


class NimPlay(Play):
    game: Nim

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        taken = self.game.counters - cell
        return not closed or (not self.level and 0 < taken <= 3 and self.commit([taken]))

    @override
    def paint(self, canvas: bytearray) -> None:
        for cell in range(self.game.counters):
            self.context.geometry.fill(canvas, cell, inks.SEAT + self.game.seat)


class NimOnBoard(BoardGame):
    @override
    def fits(self, build: Build) -> bool:
        return build.input == "keys"

    @override
    def play(self, context: Context, game: Game) -> Play:
        return NimPlay(context, game)
