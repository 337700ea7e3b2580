"""How a game is shown: its own modules in `ludolux.games.GAME`, or `plain` for what it lacks."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from ludolux.drawing.shapes import Picture
from ludolux.games import optional_module
from ludolux.presentation import plain
from ludolux.presentation.advice import Advice, RackLight, Situation, Surface
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step


@dataclass(frozen=True)
class Looks:
    """`plain` has a documented function or constant for each of these."""

    title: str
    aim: str
    seat_names: Sequence[str]
    seat_colours: Sequence[str]
    option_words: Mapping[str, tuple[str, str]]
    tell: Callable[[Step[Any]], str]
    picture: Callable[[Step[Any]], Picture]
    emblem: Callable[[], Picture]
    cover: Callable[[], Picture]
    token: Callable[[int], Picture]
    hand_picture: Callable[[Any, int], Picture | None]
    diagram: Callable[[Any], Text]
    hand_text: Callable[[Any, int], Text | None]
    chapters: Callable[[], list[Chapter]]
    surface: Callable[[Situation[Any]], Surface]
    rack_key: Callable[[], list[RackLight]]
    advise: Callable[[Situation[Any]], Advice | None]


def find(game: str, module: str, name: str, default: Any = None) -> Any:
    """Something from one of a game's modules. Failing that, `default` or `plain`'s own."""
    return getattr(optional_module(game, module), name, default or getattr(plain, name))


@functools.cache
def looks(game: str) -> Looks:
    return Looks(
        title=find(game, "wording", "TITLE", game.title()),
        aim=find(game, "wording", "AIM"),
        seat_names=find(game, "wording", "SEAT_NAMES"),
        seat_colours=find(game, "wording", "SEAT_COLOURS"),
        option_words=find(game, "wording", "OPTION_WORDS"),
        tell=find(game, "wording", "tell"),
        picture=find(game, "drawing", "picture"),
        emblem=find(game, "drawing", "emblem"),
        cover=find(game, "rulebook", "cover"),
        token=find(game, "drawing", "token"),
        hand_picture=find(game, "drawing", "hand_picture"),
        diagram=find(game, "terminal", "diagram"),
        hand_text=find(game, "terminal", "hand_text"),
        chapters=find(game, "rulebook", "chapters"),
        surface=find(game, "guidance", "surface"),
        rack_key=find(game, "guidance", "rack_key"),
        advise=find(game, "guidance", "advise"),
    )
