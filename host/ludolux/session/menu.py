"""The board's menu in plain words."""

from ludolux.games import find
from ludolux.installed import working_games
from ludolux.presentation.advice import Advice, Offer
from ludolux.presentation.house_rules import HouseRules
from ludolux.records import LEVEL_NAMES
from ludolux_firmware.lessons import TAUGHT
from ludolux_firmware.play import prompts
from ludolux_firmware.ui.menu_items import BRIGHTNESS, COLOURS, ITEMS, PLAYER, value_word

_SEATS = [item for item, _, _ in ITEMS[PLAYER:BRIGHTNESS]]
_LEVELS = list(map(value_word, ITEMS[PLAYER][2]))
_COLOUR_BLIND = ITEMS[COLOURS][0], value_word(ITEMS[COLOURS][2][1])


def menu_advice(item: str, value: str, game: str, mix: str = "") -> Advice:
    """`mix` is the house rules that the board keeps for the game."""
    onward = Offer("Next item", ["menu"])
    leave = Offer("Leave the menu", ["back"])
    if game not in working_games():
        return Advice("The menu is open", "BACK leaves it.", offers=[leave])
    kind = find(game)
    if (item, value) == ("new", prompts.END_GAME):
        return Advice(
            f"Menu: end this game, for a new one of {kind.title}?",
            "OK ends it, and it stays in the library. BACK carries on with it.",
            offers=[Offer("End it", ["ok"]), leave],
        )
    if (item, value) == ("new", prompts.FORGET_GAMES):
        return Advice(
            "The board's flash is full. Forget its oldest games?",
            "No laptop has them yet. BACK keeps them, and starts no new game. Once they have "
            "been fetched, the board makes room without asking.",
            offers=[Offer("Keep them", ["back"]), Offer("Forget them", ["ok"])],
        )
    if item == "new":
        return Advice(
            f"Menu: start a new game of {kind.title}?",
            "OK starts it, and the old game is kept. MENU shows the next item. BACK leaves.",
            offers=[Offer("Start", ["ok"]), onward, leave],
        )
    if item == "lesson" and value in TAUGHT:
        return Advice(
            f"Menu: a lesson in {find(value).title}?",
            "OK starts it. It takes about two minutes, and leaves your game as it is. PEEK shows "
            "any other game's lesson, and MENU the next item. BACK leaves.",
            offers=[Offer("Start the lesson", ["ok"]), Offer("Change", ["peek"]), onward, leave],
        )
    setting = f"{item.capitalize()}: {kind.title if item == 'game' else value}"
    seat_names = dict(zip(_SEATS, kind.seat_names, strict=False))
    about = ""
    if item == "rules" and (house := kind.house_rules()):
        setting, about = _rules_words(house, value, mix)
    elif item == "option":
        setting = kind.option_words.get(value, setting)
    elif (item, value) == _COLOUR_BLIND:
        setting += ", for colour-blind players"
    elif item in seat_names and value in _LEVELS:
        level = _LEVELS.index(value)
        player = f"the computer, {LEVEL_NAMES[level]}" if level else "a person"
        setting = f"{seat_names[item]}: {player}"
    return Advice(
        f"Menu. {setting}",
        f"{about}PEEK changes this, and MENU shows the next item. OK accepts it all. BACK cancels.",
        offers=[Offer("Accept", ["ok"]), Offer("Change", ["peek"]), onward, leave],
    )


def _rules_words(house: HouseRules, value: str, mix: str) -> tuple[str, str]:
    """The setting, and a sentence about it."""
    for one in house.sets:
        if one.name == value:
            return one.title, f"{one.summary} "
    if value != "house":
        return f"Rules: {value}", ""
    return f"House rules{f': {mix}' if mix else ''}", "These are the last that a laptop sent. "
