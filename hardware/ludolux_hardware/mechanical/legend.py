"""The words on a top, an overlay or a card: entries in a list, and the menu."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from ludolux.drawing.shapes import Label, Point, filled
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Entry
from ludolux_firmware.config.build import BUTTONS, Build
from ludolux_firmware.games import find
from ludolux_firmware.lessons import TAUGHT
from ludolux_firmware.ui.menu_items import (
    BRIGHTNESS,
    GAME,
    HOUSE,
    ITEMS,
    LESSON,
    NEW,
    OPTION,
    PLAYER,
    RULES,
    SEATS,
    SOUND,
)
from ludolux_firmware.ui.menu_words import IN_FULL
from ludolux_hardware.mechanical.tracing import trace
from ludolux_hardware.sheet import INK, Sheet, box_of

SMALL, LINE = 3, 4.2  # The legend's letters, and the distance between its lines.
MENU_USE = (
    "In the menu, MENU goes to the next item and PEEK to its next value. OK accepts, and BACK"
    " leaves everything as it was. Items with no choice are skipped. Clear colours suit the"
    " colour-blind."
)
MENU_BY_CELLS = (
    "The item blinks where the top names it, and its value pulses in the bottom row. A level is the"
    " computer."
)


@dataclass(frozen=True)
class MenuItem:
    number: int  # From 1. Where text doesn't fit, the cell that lights, in reading order.
    name: str
    values: tuple[str, ...]

    @property
    def numbered(self) -> list[str]:
        """Each value after the number of the column that shows it."""
        return [
            value if value == str(number) or not self.values[1:] else f"{number} {value}"
            for number, value in enumerate(self.values, 1)
        ]


def list_entries(sheet: Sheet, entries: Sequence[Entry], at: Point, width: float) -> float:
    """Each term in bold, after any light or picture, with its words. Returns the next baseline."""
    x, y = at
    lead = 6 * any(entry.ink or entry.picture for entry in entries)
    terms = [Label(0, 0, entry.term, SMALL, INK, "start", True) for entry in entries]
    indent = lead + max(box_of(term).width for term in terms) + 2 if terms else 0
    for entry in entries:
        if entry.ink:
            sheet.circle((x + 2.2, y - 1), 3.2, filled(entry.colour, INK, 0.2))
        if entry.picture:
            trace(sheet, entry.picture, (x + 2.2, y - 1), 5)
        if entry.term:
            sheet.text((x + lead, y), entry.term, SMALL, bold=True)
        left = indent if entry.term else 0
        y = sheet.paragraph((x + left, y), entry.words, width - left) + 0.6
    return y


def menu_entries(games: Mapping[str, Artwork], board: Build) -> list[Entry]:
    """Where text doesn't fit, the top says which squares light for each."""
    entries = []
    for values, group in groupby(menu(games, board), lambda item: item.values):
        first, *rest = group
        if rest:
            spelt = [IN_FULL.get(value.upper(), value).lower() for value in values]
            entries.append(
                Entry("Each side", ", ".join(spelt if board.geometry.has_text else values))
            )
        else:
            entries.append(Entry(first.name, ", ".join(values)))
    return entries


def menu(games: Mapping[str, Artwork], board: Build) -> list[MenuItem]:
    """The items that a board with these games can offer, in the firmware's own words."""
    counts = sorted({count for name in games for count in find(name).seat_counts})
    supplied = {GAME: [game.title for game in games.values()], SEATS: list(map(str, counts))}
    items = [
        MenuItem(item + 1, label, tuple(supplied.get(item) or _quiet(values)))
        for item, (_, label, values) in enumerate(ITEMS)
        if not PLAYER + counts[-1] <= item < BRIGHTNESS and item != SOUND
    ]
    for name, game in games.items():
        label, *values = find(name).option or ("",)
        whose = f" ({game.title})" * (len(games) > 1)
        items.append(MenuItem(OPTION + 1, label + whose, tuple(_quiet(values))))
        items.append(MenuItem(RULES + 1, ITEMS[RULES][1] + whose, (*find(name).rule_sets, HOUSE)))
    offered = [item for item in items if item.number == NEW + 1 or item.values[1:]]
    if taught := tuple(game.title for name, game in games.items() if name in TAUGHT):
        offered.append(MenuItem(LESSON + 1, ITEMS[LESSON][1], taught))
    if board.buzzer_pin >= 0:
        offered.append(MenuItem(SOUND + 1, ITEMS[SOUND][1], tuple(_quiet(ITEMS[SOUND][2]))))
    return offered


def _quiet(labels: Iterable[str]) -> list[str]:
    """In small letters, but for the name of a button."""
    return [label if label.lower() in BUTTONS else label.lower() for label in labels]
