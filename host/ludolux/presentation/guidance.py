"""What the board is waiting for, in plain words. A game's own prompts go to its `guidance`."""

from collections.abc import Sequence

from ludolux.presentation.advice import Advice, Offer
from ludolux.presentation.looks import looks
from ludolux_engine.games import NAMES

_ITEMS = {
    "new": "New game",
    "game": "Game",
    "seats": "Number of players",
    "brightness": "Brightness",
    "colours": "Colours",
}
_VALUES = {
    "person": "a person",
    "level-1": "the computer, easy",
    "level-2": "the computer, medium",
    "level-3": "the computer, hard",
    "clear": "for colour-blind players",
}


def menu_advice(words: Sequence[str]) -> Advice:
    """`words` are the item, its value and the game."""
    item, value, game = [*words, "", "", ""][:3]
    onward = Offer("Next item", ["menu"])
    leave = Offer("Leave the menu", ["back"])
    if game not in NAMES:
        return Advice("The menu is open", "BACK leaves it.", offers=[leave])
    style = looks(game)
    if item == "new":
        return Advice(
            f"Menu: start a new game of {style.title}?",
            "OK starts it, and the old game is kept. MENU shows the next item. BACK leaves.",
            offers=[Offer("Start", ["ok"]), onward, leave],
        )
    label, shown = _ITEMS.get(item, item), _VALUES.get(value, value)
    if item == "game":
        shown = style.title
    elif item == "option":
        label, shown = style.option_words.get(value, ("Option", value))
    elif item.startswith("player-"):
        label = dict(zip("abcd", style.seat_names, strict=False)).get(item[-1], item)
    return Advice(
        f"Menu. {label}: {shown}",
        "PEEK changes this, and MENU shows the next item. OK accepts it all. BACK cancels.",
        offers=[Offer("Accept", ["ok"]), Offer("Change", ["peek"]), onward, leave],
    )
