"""How a game is shown until it has laptop modules of its own. Each name can be replaced alone."""

from rich.text import Text

from ludolux.drawing.shapes import Box, Label, Picture, Shape, disc, filled
from ludolux.presentation.advice import Advice, RackLight, Situation, Surface, cell_name
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step
from ludolux_engine.game import SEATS, Game

AIM = ""
SEAT_NAMES = tuple(f"Player {letter}" for letter in SEATS)
SEAT_COLOURS = ("#dd6b10", "#1494ab", "#d6357f", "#5f9410")  # As the LEDs show them.
OPTION_WORDS: dict[str, tuple[str, str]] = {}  # By value: the game's own menu item, and its value.


def tell(step: Step[Game]) -> str:
    """What the step's line did, to follow the player's name."""
    return f"played {step.line[2:]}"


def _scores(game: Game) -> str:
    return "   ".join(f"{SEATS[seat]}: {game.score(seat)}" for seat in range(game.seats))


def picture(step: Step[Game]) -> Picture:
    """The position after the step, with the step's move marked."""
    shapes: list[Shape] = [
        Box(0, 0, 800, 300, 24, filled("#efe2c4")),
        Label(400, 130, step.line or "The start", 44, "#33200f", bold=True),
        Label(400, 210, _scores(step.after), 32, "#6a4a1c"),
    ]
    return Picture(800, 300, shapes, _scores(step.after))


def emblem() -> Picture:
    """A small square badge for the game."""
    spots = [disc(at, at, 9, filled("#33200f")) for at in (26, 50, 74)]
    return Picture(100, 100, [Box(0, 0, 100, 100, 18, filled("#efe2c4")), *spots], "A die")


def cover() -> Picture:
    """A picture to choose the game by, about twice as wide as it is high."""
    return emblem()


def token(seat: int) -> Picture:
    """A small square badge for a seat."""
    letter = Label(40, 54, SEATS[seat], 40, "#ffffff", bold=True)
    return Picture(80, 80, [disc(40, 40, 34, filled(SEAT_COLOURS[seat])), letter], SEATS[seat])


def hand_picture(game: Game, seat: int) -> Picture | None:
    """What only `seat` can see, in a game that has hands."""
    return None


def diagram(game: Game) -> Text:
    """The position, for a terminal. It must read without its colours."""
    return Text(_scores(game))


def hand_text(game: Game, seat: int) -> Text | None:
    """`hand_picture`, for a terminal."""
    return None


def chapters() -> list[Chapter]:
    """The rules."""
    return [Chapter("Rules", ["This game has no rules page."])]


def surface(now: Situation[Game]) -> Surface:
    """How the game lies on this board."""
    return Surface({cell: cell_name(cell) for cell in range(100 if now.panels else 30)})


def rack_key() -> list[RackLight]:
    """Everything that a rack can show, so that the page can put a picture to each light."""
    return []


def advise(now: Situation[Game]) -> Advice | None:
    """What to do next. None if the prompt makes no sense in this position."""
    headline = "The game is over" if now.game.winners() else f"{now.mover} to play"
    return Advice(headline, f"The board says: {' '.join(now.prompt)}")
