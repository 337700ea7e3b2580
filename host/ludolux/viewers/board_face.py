"""What lies over a virtual board's lights, and the card beside it, as the page is sent them."""

from ludolux.drawing.shapes import Group, Picture
from ludolux.drawing.svg import svg
from ludolux.games import AnyLaptopGame
from ludolux.presentation.card import Entry
from ludolux.presentation.overlay import overlay
from ludolux.viewers import messages
from ludolux_engine.game import Game
from ludolux_firmware.config.build import Build


def card(kind: AnyLaptopGame, game: Game, board: Build) -> messages.Card:
    facts = kind.card(game, board)
    return {
        "overlay": svg(overlay(board.geometry, kind.artwork())),
        "aim": facts.aim,
        "sections": [
            (section.title, list(map(_entry, section.entries)))
            for section in facts.sections(kind.name, board)
        ],
    }


def _entry(entry: Entry) -> messages.CardEntry:
    mark = entry.picture and Picture(100, 100, [Group([entry.picture], 50, 50)], entry.term)
    return {
        "term": entry.term,
        "words": entry.words,
        "colour": entry.colour,
        "rhythm": entry.rhythm,
        "picture": svg(mark) if mark else "",
    }
