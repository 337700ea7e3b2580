"""What a game is told about a board, and the advice that it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from ludolux.drawing.shapes import Point
from ludolux.presentation.step import AnyGame, Step
from ludolux_engine.game import Game


@dataclass(frozen=True)
class Situation(Generic[AnyGame]):
    game: AnyGame  # An onlooker's view, or the mover's for a hook that says so.
    names: Sequence[str]
    input: str  # "reed", "keys" or "pad". With any other, there are only the four buttons.
    # These two are a virtual board's geometry. A real board's cells are never named to it.
    rows: int = 3
    first_track_cell: int = 0
    pieces: Mapping[int, int] | None = None  # A virtual board's pieces: the seat on each cell.
    by_computer: bool = False  # Is the mover the computer?

    @property
    def mover(self) -> str:
        return self.names[self.game.seat]


@dataclass(frozen=True)
class Offer:
    """Something to do. On a virtual board, its `commands` do it in one click."""

    label: str
    commands: Sequence[str] = ()
    minor: bool = False  # It is never stressed, even when it is the only one.


@dataclass(frozen=True)
class Advice:
    headline: str
    detail: str = ""
    choices: Sequence[Offer] = ()  # Listed on every board.
    offers: Sequence[Offer] = ()  # Only on a virtual board. The likeliest is first.
    cells: Sequence[int] = ()  # The cells to pick out.
    preview: Step[Game] | None = None  # A move that is being put together.
    drafted: Sequence[int] = ()  # Its actions so far, which the mover's hand has paid for.
    unasked: Sequence[str] = ()  # Commands that a virtual board carries out by itself, in a moment.
    for_all: bool = False  # Must someone move real pieces, whoever's turn it is?
    objection: str = ""  # The rule that real pieces are breaking. It stays once they are back.
    # A virtual board's switches have misread its pieces. These commands tell it so, at once.
    corrections: Sequence[str] = ()

    @property
    def usual(self) -> Offer | None:
        """The offer to stress. Beside choices, only an OK is."""
        first = self.offers[0] if self.offers and not self.offers[0].minor else None
        return first if first and (not self.choices or "ok" in first.commands) else None


@dataclass(frozen=True)
class Surface:
    """How a game lies on the board's cells."""

    labels: Mapping[int, str] = field(default_factory=dict)  # The cells that it uses.
    centres: Mapping[int, Point] = field(default_factory=dict)  # In its picture, 100 apart.
    pieces_each: int = 0  # Real pieces for each seat. With none, players point with a magnet.
    pieces: Mapping[int, int] = field(default_factory=dict)  # Where the game has those pieces.
    legend: Sequence[str] = ()  # What the lights mean.
    # By a move's two cells: where the piece that it lands on goes, unless the two change places.
    ousted: Mapping[tuple[int, int], int] = field(default_factory=dict)


HINT = Offer("Hint", ["hold menu"])
TAKE_BACK = Offer("Take back", ["undo"])
NOTHING_TO_TAKE_BACK = (
    "There is no move to take back. Taking back stops at the start of the game, "
    "or at the position that it was played on from."
)


def hint_words(why_good: str) -> str:
    return f"Good because {why_good}."


def cell_name(cell: int) -> str:
    """A cell's name on any board, whatever the game: a1 is at the top left."""
    return f"{'abcdefghij'[cell % 10]}{cell // 10 + 1}"
