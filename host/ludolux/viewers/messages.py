"""The shapes of what pages and phones are sent. `make types` holds the JavaScript to them too,
where each has its name here after `Sent.`. A picture is SVG."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from ludolux.drawing.shapes import Point


def unsent(state: Mapping[str, object], sent: dict[str, object]) -> dict[str, object]:
    """A socket carries only the parts of a state that have changed. They are noted in `sent`."""
    news = {key: part for key, part in state.items() if sent.get(key, ...) != part}
    sent.update(news)
    return news


class Refusal(TypedDict):
    refusal: str


class Ousted(TypedDict):
    ousted: bool  # A newer tab has taken this one's place.


# Games, live or replayed.


class Player(TypedDict):
    name: str
    given: str  # The name in the record, which may be empty.
    seat_name: str
    colour: str
    token: str
    level: int  # 0 is a person.
    score: int | None  # None in a game that has no scores.
    to_play: bool
    won: bool
    hand: str | None


class Scene(TypedDict):
    number: int
    picture: str
    told: str
    status: str
    finished: bool
    players: list[Player]


class Move(TypedDict):
    number: int
    line: str
    told: str
    notes: list[str]
    colour: str | None


class Game(TypedDict):
    name: str
    title: str
    date: str
    rules: str  # As a header spells them.
    rules_title: str  # Empty for the standard ones.
    scene: Scene  # The latest.
    moves: list[Move]


class LiveGame(Game):
    begun: bool
    latest: list[str]  # The latest move in words, and its reasons.


class Replay(Game):
    hidden: bool
    binned: bool


class Exported(TypedDict):
    """What a page that stands alone holds."""

    replay: Replay
    pieces: list[str]
    scenes: list[list[int]]  # For each move, the pieces that make its Scene's JSON.
    record: str | None  # None while its hands are hidden.
    opens_at: int


class TurningPoint(TypedDict):
    move: int
    seat: int
    why: str


class Chart(TypedDict):
    label: str
    is_chance: bool
    curve: list[list[float]]  # For each move: A's chance in per cent, or each seat's score.
    turning_points: list[TurningPoint]
    notes: Sequence[str]


# Rules.


class RuleSet(TypedDict):
    name: str
    title: str
    summary: str
    values: Mapping[str, str]


class Setting(TypedDict):
    key: str
    title: str
    values: list[tuple[str, str]]  # JavaScript would sort an object's numeric keys.
    several: bool


class HouseRules(TypedDict):
    sets: list[RuleSet]
    settings: list[Setting]
    clashes: list[tuple[Mapping[str, str], str]]  # Values that can't go together, and why.


class Chapter(TypedDict):
    title: str
    paragraphs: Sequence[str]
    decided: Sequence[str]
    figures: list[tuple[str, str]]  # A picture and its caption.


class Rules(TypedDict):
    title: str
    aim: str
    chapters: list[Chapter]
    rules: str
    rules_title: str  # Empty if the game has only one set.
    nearest: str
    changes: list[str]


# What a page is told once.


class GameCard(TypedDict):
    name: str
    title: str
    aim: str
    emblem: str
    colours: Sequence[str]
    seat_names: Sequence[str]
    seat_counts: Sequence[int]
    house_rules: HouseRules | None
    has_lesson: bool
    layout: str  # The file that its new games are laid out by, if any.


class Build(TypedDict):
    """A virtual board. The page draws any geometry from these facts."""

    input: str
    has_cells: bool
    has_pad: bool
    has_buzzer: bool
    buttons: Sequence[str]  # From the left.
    sides: Sequence[str]
    width: int
    height: int
    side: int
    cell_height: int
    cells: list[tuple[str, int]]  # Its name and its first LED.
    runs: dict[str, tuple[int, int]]  # LEDs off the grid: the first, and how many.


class Setup(TypedDict):
    home: str
    has_board: bool
    shared: bool
    virtual: Build | None
    games: list[GameCard]


# A page's live state.


class Offer(TypedDict):
    label: str
    kind: str  # choice, primary or plain.
    acts: bool


class Advice(TypedDict):
    headline: str
    detail: str
    refusal: str
    offers: list[Offer]
    next: int | None  # The offer for the keyboard to rest on.


class Surface(TypedDict):
    labels: Mapping[int, str]
    centres: Mapping[int, Point]


class CardEntry(TypedDict):
    term: str
    words: str
    colour: str  # Of the light that it is about, if any.
    rhythm: str
    picture: str


class Card(TypedDict):
    overlay: str
    aim: str
    sections: list[tuple[str, list[CardEntry]]]


class Pieces(TypedDict):
    placed: Mapping[int, int]  # By cell, the seat.
    held: tuple[int, int] | None  # The cell that it came from, and its seat.
    spare: list[int]


class Hand(TypedDict):
    owner: str
    run: str
    picture: str | None
    turn: str | None  # With this, the page offers to show the hand or to hide it.


class PageState(TypedDict):
    connected: bool
    synced: bool  # Does the library have all that the board has?
    fetched: int  # How many earlier games have come from the board.
    playable: Sequence[str]  # The games that this board can play.
    in_lesson: bool  # If so, `game` is the lesson's, and not the board's own.
    busy: bool
    tone: int  # The pitch of a virtual board's buzzer, or 0.
    ticket: int | None
    game: LiveGame | None
    levels: Sequence[int]
    advice: Advice
    picked: Sequence[int]
    preview: str | None
    previewed: str  # The move in `preview`, in words.
    warnings: list[str]
    surface: Surface
    card: Card | None  # For a virtual board.
    pieces: Pieces
    hand: Hand | None
    open_hands: Mapping[int, str]
    phones: dict[int, int]  # By seat, how many have its link open.


# A phone's live state.


class Choice(TypedDict):
    label: str
    cells: Sequence[int]
    plays: bool
    minor: bool
    refusal: str


class Turn(TypedDict):
    ticket: str
    headline: str
    detail: str
    choices: list[Choice]
    refusals: Mapping[int, str]
    can_hint: bool


class PublicState(TypedDict):
    game: Game | None
    headline: str
    notice: str
    open_hands: Mapping[int, str]
    levels: Sequence[int]
    centres: Mapping[int, Point]


class OwnState(TypedDict):
    seat: int | None
    hand: str | None
    preview: str | None
    turn: Turn | None
    idle: str  # Why it is not this seat's turn.
    seatless: str  # Why a seat's link only watches this game, if it does.
