"""What a package subclasses to add a game. docs/reference/game-contract.md has the contract."""

from ludolux_engine.compat import override
from ludolux_engine.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OFF = -1  # In the place of a square: off the board.
NOBODY = -1  # In the place of a seat: a piece that is no side's.


class GridGame(Game):
    """A game whose pieces lie on squares. A square's number is `10 * row + column`, from 0."""

    title: str
    aim: str  # One sentence.
    instructions: "tuple[str, ...]" = ()  # The rules, a paragraph each.
    # A string for each row: "." is a square, "*" a special one, "+" a pile beside the board, and
    # " " nothing. There are 10 rows of 10 at most.
    squares: "tuple[str, ...]"
    labels: "dict[int, str]" = {}  # By square: a few characters to print on it.

    may_pause = True  # The board writes a throw down before its move is chosen.
    throw = -1  # The number that the mover has thrown and is yet to play, or -1.

    def __init__(self, header: "dict[str, str]") -> None:
        """Every game has its own, which need not call this one."""

    def pieces(self) -> "list[tuple[int, int]]":
        """The square and the seat of each piece. Several of one seat may share a square."""
        raise NotImplementedError

    def move(self, action: int) -> "tuple[int, int]":
        """The squares that a legal choice goes from and to. Either or both may be OFF."""
        raise NotImplementedError

    def evaluate(self, seat: int) -> "int | None":
        """How far ahead `seat` is in an unfinished game, where a lead of 100 wins 3 games in 4.

        Without it, the computer judges a move by playing on from it at random.
        """
        return None

    if TYPE_CHECKING:

        @override
        def view(self, seat: int) -> "GridGame": ...

    @override
    def think(self, level: int, seed: int) -> "Iterator[list[int] | None]":
        from ludolux_engine.computer import think

        return think(self, level, seed)
