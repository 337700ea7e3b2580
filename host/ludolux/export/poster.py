"""A moment of a game as one picture that stands alone: board, players, and what just happened."""

import functools
import unicodedata
from dataclasses import replace

from ludolux.drawing.shapes import Box, Group, Label, Picture, Shape, filled
from ludolux.installed import has_scores
from ludolux.story import Moment, Story

PAPER = "#faf3e3"
FILM_WIDTH = 640
_INK, _FAINT = "#33200f", "#77603f"
_WIDTH, _MARGIN = 1000, 32
_INNER = _WIDTH - 2 * _MARGIN
_SMALLEST = 0.7  # Of a label's size.


def poster(story: Story, moment: Moment) -> Picture:
    board = story.kind.picture(moment.step)
    standing = story.status(moment.game)
    shapes: list[Shape] = [
        Label(_MARGIN, 58, story.kind.title, 32, _INK, "start", bold=True),
        _within(_INNER - 360, Label(_WIDTH - _MARGIN, 58, standing, 22, _FAINT, "end")),
        _board(board),
    ]
    y = 82 + board.height * _INNER / board.width + 18
    for seat in range(moment.game.seats):
        x = _MARGIN + seat % 2 * (_INNER / 2 + 6)
        shapes.append(Group(_player(story, moment, seat), x, y + seat // 2 * 76))
    y += (moment.game.seats + 1) // 2 * 76 + 28
    shapes.append(_within(_INNER, Label(_WIDTH / 2, y, moment.told, 20, _INK)))
    if story.rules_title:
        y += 30
        shapes.append(_within(_INNER, Label(_WIDTH / 2, y, story.rules_title, 17, _FAINT)))
    paper = Box(0, 0, _WIDTH, y + 28, 0, filled(PAPER))
    description = f"{story.title}. {moment.told} {standing}. {board.description}"
    return Picture(_WIDTH, y + 28, [paper, *shapes], description)


def _board(board: Picture) -> Group:
    """A little smaller than its room, so that in a GIF 100 of its units are whole pixels. Every
    cell is then drawn alike, and a piece that was rendered for one serves for all."""
    pixels = 100 * FILM_WIDTH / _WIDTH
    full = _INNER / board.width
    scale = max(1, int(full * pixels)) / pixels
    spare = (full - scale) / 2
    return Group(
        board.shapes, _MARGIN + spare * board.width, 82 + spare * board.height, scale=scale
    )


def _player(story: Story, moment: Moment, seat: int) -> list[Shape]:
    game, width = moment.game, _INNER / 2 - 6
    picked_out = seat in (game.winners() or [game.seat])
    edge = story.kind.seat_colours[seat] if picked_out else ""
    hand = story.kind.hand_picture(moment.hands[seat], seat) if moment.hands else None
    return [
        Box(0, 0, width, 66, 14, filled("#f0e4c8", edge, 3)),
        _fitted(story.kind.token(seat), 10, 9, 48),
        _within(
            width - (340 if hand else 156), Label(66, 41, story.names[seat], 21, _INK, "start")
        ),
        *[Label(width - 16, 44, str(game.score(seat)), 30, _INK, "end", bold=True)]
        * has_scores(game.name),
        *([_fitted(hand, width - 270, 15, 180)] if hand else []),
    ]


def _within(room: float, label: Label) -> Label:
    """The label made smaller, and then cut short, until it fits."""
    text = label.text
    size = min(label.size, max(label.size * _SMALLEST, room / max(1, _ems(text))))
    while round(_ems(text) * size) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return replace(label, text=text, size=size)


@functools.lru_cache(maxsize=64)
def _ems(text: str) -> float:
    """A generous guess at the text's width: an SVG's font is its reader's choice."""

    def em(letter: str) -> float:
        if letter in "MWmw@%…" or unicodedata.east_asian_width(letter) in "WF":
            return 1
        return 0.4 if letter in " .,'fijlrt" else 0.64 if letter.islower() else 0.84

    return sum(map(em, text))


def _fitted(picture: Picture, x: float, y: float, width: float) -> Group:
    return Group(picture.shapes, x, y, scale=width / picture.width)
