"""The words that the top carries: the buttons and the menu."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludolux.presentation.artwork import Artwork
from ludolux_engine.game import SEATS
from ludolux_firmware.config.build import Build
from ludolux_firmware.games import find
from ludolux_firmware.ui.menu_items import ITEMS

MENU_USE = "In the menu, MENU goes to the next item and PEEK to its next value. OK accepts, and"
MENU_USE += " BACK leaves everything as it was."
STRIP_MENU = "The item blinks in the top row, and its value pulses in the bottom row."
_PLAYERS = ("person", "computer level 1", "level 2", "level 3")


@dataclass(frozen=True)
class MenuItem:
    number: int  # From 1. On a strip, the column that lights.
    name: str
    values: tuple[str, ...]


def button_uses(board: Build) -> list[tuple[str, str]]:
    """In the order of the buttons' keys."""
    reeds = board.input == "reed"
    peek = "Hold: show where the pieces can go" if reeds else "Go to the next piece"
    if board.panels:
        peek += ", or your hand" if reeds else ". Hold: show your hand"
    return [
        ("OK", "Throw, or confirm." + " Hold: carry on past a stuck switch." * reeds),
        ("BACK", "Undo, or take a move back."),
        ("MENU", "Open the menu. Hold: a hint."),
        ("PEEK", f"Count real sticks. {peek}."),
    ]


def menu(games: Mapping[str, Artwork]) -> list[MenuItem]:
    """The items that a board with these games can offer."""
    counts = sorted({count for name in games for count in find(name).seat_counts})
    items = [
        ("game", "Game", tuple(game.title for game in games.values())),
        ("seats", "Seats", tuple(map(str, counts))),
        *((f"player-{seat.lower()}", f"Player {seat}", _PLAYERS) for seat in SEATS[: counts[-1]]),
        ("brightness", "Light", ("dimmest", "dim", "middle", "bright", "brightest")),
        ("colours", "Colours", ("usual", "clear: colour-blind")),
    ]
    for game in games.values():
        name, *values = game.option
        items.append(
            ("option", f"{name} ({game.title})" if len(games) > 1 else name, tuple(values))
        )
    choices = [
        MenuItem([item[0] for item in ITEMS].index(key) + 1, name, values)
        for key, name, values in items
    ]
    return [MenuItem(1, "New game", ("press OK",))] + [item for item in choices if item.values[1:]]
