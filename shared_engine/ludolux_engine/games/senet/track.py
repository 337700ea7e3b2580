"""Where the squares lie, and which throws earn another."""

from ludolux_engine.games.senet.rules import THROWS_AGAIN


def cell_of(square: int) -> int:
    """A square's cell on a board of three rows. The middle row runs right to left."""
    return 30 - square if 10 < square <= 20 else square - 1


def square_of(cell: int) -> int:
    return 30 - cell if 10 <= cell < 20 else cell + 1


def throws_again(throw: int) -> bool:
    return THROWS_AGAIN >> throw & 1 == 1
