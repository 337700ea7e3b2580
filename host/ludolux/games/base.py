"""All that the laptop asks of a game beyond its rules, and the answers until it gives its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

from rich.text import Text

from ludolux.analysis.match import Contest
from ludolux.analysis.report import Review
from ludolux.drawing.shapes import Box, Label, Picture, Shape, disc, filled
from ludolux.presentation.advice import Advice, Situation, Surface, cell_name
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Card, buttons
from ludolux.presentation.house_rules import HouseRules
from ludolux.presentation.options import Choice, Options
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES, side_badge
from ludolux.presentation.step import Step
from ludolux_engine.compat import override
from ludolux_engine.game import Game
from ludolux_firmware.config.build import Build

Position = TypeVar("Position", bound=Game)
Prompt = TypeVar("Prompt")


@dataclass(frozen=True)
class Layouts:
    """How a game's layout files are read and written."""

    read: Callable[[str], dict[str, str]]  # From a file's name to the header keys that it sets.
    text: Callable[[dict[str, str]], str]  # And back to a file's text.


@dataclass(frozen=True)
class LaptopGame(Generic[Position, Prompt]):
    """Replace any method alone, and mark it `@override`.

    A position is an onlooker's view, except where a method is also given a seat, or says so.
    """

    name: str
    title: str
    aim: str = ""
    seat_names: Sequence[str] = SIDE_NAMES
    seat_colours: Sequence[str] = SIDE_COLOURS
    option_words: Mapping[str, str] = field(default_factory=dict)  # Its menu item's values.

    @override
    def __init_subclass__(cls) -> None:
        """Catch a misspelt hook that has no `@override` for the type checker to go by."""
        super().__init_subclass__()
        for name in vars(cls):
            if not name.startswith("_") and not hasattr(LaptopGame, name):
                raise TypeError(f"{cls.__name__}.{name} is not one of LaptopGame's hooks")

    # Words and pictures.

    def tell(self, step: Step[Position]) -> str:
        """What the step's line did, to follow the player's name."""
        return f"played {step.line[2:]}"

    def explain(self, step: Step[Position], names: Sequence[str]) -> list[str]:
        """Sentences that give the rules behind what the step's line did."""
        return []

    def picture(self, step: Step[Position]) -> Picture:
        """The position after the step, with the step's move marked."""
        shapes: list[Shape] = [
            Box(0, 0, 800, 300, 24, filled("#efe2c4")),
            Label(400, 130, step.line or "The start", 44, "#33200f", bold=True),
            Label(400, 210, _scores(step.after), 32, "#6a4a1c"),
        ]
        return Picture(800, 300, shapes, _scores(step.after))

    def emblem(self) -> Picture:
        """A small square badge for the game."""
        spots = [disc(at, at, 9, filled("#33200f")) for at in (26, 50, 74)]
        return Picture(100, 100, [Box(0, 0, 100, 100, 18, filled("#efe2c4")), *spots], "A die")

    def cover(self) -> Picture:
        """A picture to choose the game by, about twice as wide as it is high."""
        return self.emblem()

    def token(self, seat: int) -> Picture:
        """A small square badge for a seat."""
        return side_badge(seat)

    def hand_picture(self, view: Position, seat: int) -> Picture | None:
        """What only `seat` can see, in a game that has hands."""
        return None

    def diagram(self, game: Position) -> Text:
        """The position, for a terminal. It must read without its colours."""
        return Text(_scores(game))

    def hand_text(self, view: Position, seat: int) -> Text | None:
        """`hand_picture`, for a terminal."""
        return None

    def chapters(self) -> list[Chapter]:
        """The rules."""
        return [Chapter("Rules", ["This game has no rules page."])]

    # A game that reads a `rules` header.

    def house_rules(self) -> HouseRules | None:
        """What people may choose."""
        return None

    def aim_in(self, game: Position) -> str:
        """`aim`, under this game's rules."""
        return self.aim

    def chapters_for(self, game: Position) -> list[Chapter]:
        """`chapters`, under this game's rules."""
        return self.chapters()

    # The game on a board.

    def artwork(self) -> Artwork:
        """What lies over the lights, in a kit and on the virtual board."""
        return Artwork(self.title)

    def card(self, game: Position, board: Build) -> Card:
        """How it is played on this build, under this game's rules."""
        uses = buttons(board, peek="Steps on.", back="Takes a move back.", ok="Confirms.")
        return Card(self.aim_in(game), [], uses)

    def surface(self, now: Situation[Position]) -> Surface:
        """How the game lies on this board."""
        return Surface({cell: cell_name(cell) for cell in range(10 * now.rows)})

    def read_prompt(self, words: Sequence[str], game: Position) -> Prompt | None:
        """What follows `play` in a prompt. None if it is unknown, or doesn't fit the position, as
        happens while one of the two is still on its way."""
        return cast(Prompt, " ".join(words))

    def advise(self, now: Situation[Position], prompt: Prompt) -> Advice | None:
        """What to do next. With none, people are told only whose turn it is."""
        headline = "The game is over" if now.game.winners() else f"{now.mover} to play"
        return Advice(headline, f"The board says: {prompt}")

    def why_refused(self, now: Situation[Position], prompt: Prompt, key: int) -> str:
        """The rule by which the board has refused a cell or a button. `now` is the mover's view."""
        return ""

    def why_not_moved(self, now: Situation[Position], start: int | None, end: int | None) -> str:
        """The rule against moving a real piece between these cells. None is beside the board."""
        return ""

    def why_good(self, game: Position, actions: Sequence[int]) -> str:
        """What there is to be said for a hint, to follow "because". `game` is the mover's view."""
        after, seat = game.view(game.seat), game.seat
        for action in actions:
            after.apply(action)
        if after.winners() == [seat]:
            return "it wins the game"
        if (points := after.score(seat) - game.score(seat)) > 0:
            return f"it adds {points} to your score"
        return "it leaves you the best chance of winning, by the computer's reckoning"

    def hands_are_open(self, option: int) -> bool:
        """May everyone see the people's hands, with the game's own menu item at this value?"""
        return False

    def options(
        self, now: Situation[Position], prompt: Prompt | None, draft: Sequence[int]
    ) -> Options:
        """What the mover may choose on a phone, after the actions in `draft`, which may be a whole
        line. `now` is the mover's view."""
        view, words = now.game.view(now.game.seat), []
        if view.chance_due():
            return Options("Your turn", "", [Choice("Throw or deal", plays=True)])
        for action in draft:
            words.append(view.text(action))
            view.apply(action)
        choices = [Choice("Play it", draft, plays=True)]
        if view.mid_line or not draft:
            choices = [Choice(view.text(step) or "End", [*draft, step]) for step in view.actions()]
        back = [Choice("Back", draft[:-1], minor=True)] if draft else []
        return Options("Your turn", " ".join(words), choices + back)

    # Commands that a game may do without. Import what these need late: it may be an extra.

    def review(self) -> Review[Position] | None:
        """For `ludolux analyse` and the replay's chart."""
        return None

    def contest(self) -> Contest | None:
        """For `ludolux match`."""
        return None

    def layouts(self) -> Layouts | None:
        """For `ludolux layout` and `ludolux play --layout`."""
        return None


def _scores(game: Game) -> str:
    return "   ".join(f"{SIDE_NAMES[seat]}: {game.score(seat)}" for seat in range(game.seats))
