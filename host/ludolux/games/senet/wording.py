"""Senet in plain words."""

from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER

AIM = "Race five pieces along thirty squares. The first to take them all off the board wins."
SEAT_NAMES = ("Light", "Dark")


def squares_of(game: Senet, seat: int) -> list[int]:
    return [square for square, piece in enumerate(game.squares) if piece == seat + 1]


def describe(game: Senet) -> str:
    """The whole position, for someone who can't see the picture."""
    sides = []
    for seat, name in enumerate(SEAT_NAMES):
        squares = ", ".join(map(str, squares_of(game, seat))) or "no square"
        sides.append(f"{name} is on {squares}, with {game.score(seat)} off.")
    return " ".join(sides)


def tell(step: Step[Senet]) -> str:
    game = step.before.view(-1)
    game.apply(step.actions[0])
    threw = f"threw {game.throw}"
    if len(step.actions) == 1:
        return threw
    square = step.actions[1] - MOVE
    if not square:
        return f"{threw} and could not move"
    target = game.target(square)
    if target == OFF:
        return f"{threw} and took a piece off from {square}"
    if target == WATER:
        return f"{threw}, fell in the water and went back to {game.landing(square)}"
    if game.squares[target]:
        return f"{threw} and swapped {square} with {target}"
    return f"{threw} and moved {square} to {target}"
