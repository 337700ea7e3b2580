"""The shapes of the answers that no phone is given. See also viewers/messages.py."""

from collections.abc import Sequence
from typing import TypedDict

from ludolux.analysis.standings import Standing


class Length(TypedDict):
    words: str
    method: str
    very_long: bool


class Link(TypedDict):
    seat: int
    name: str
    url: str
    code: str


class Links(TypedDict):
    addresses: Sequence[str]
    links: list[Link]


class Progress(TypedDict):
    done: int
    total: int


class Row(TypedDict):
    key: str
    file: str
    game: str
    rules_title: str
    date: str
    finished: bool
    unrated: str  # Why, if it is.
    copies: int
    standing: str
    players: list[tuple[str, int | None, bool]]  # A name, any score, and whether it won.


class Games(TypedDict):
    total: int
    everything: int  # With no filter.
    games: list[Row]
    players: list[str]
    rules: list[tuple[str, str]]  # As a header spells them, and their title.
    bad: list[tuple[str, str]]  # A key, and what is wrong with that file.
    bad_count: int
    doubts: list[str]
    folder: str


class Stats(TypedDict):
    players: list[Standing]
    names: list[str]
    rules: list[tuple[str, str]]
    renamed: tuple[str, str] | None  # The latest renaming's key, and its words.
    unrated: int
    lacking: int  # Games whose luck and skill have not been worked out.
    unasked: int
    enough: int
    first_rating: int
