"""Senet's rule sets and options, in plain words."""

from ludolux.presentation.house_rules import Clash, HouseRules, RuleSet, Setting
from ludolux_engine.games.senet.house_rules import MAY_BE_SAFE, choices

_SETS = (
    RuleSet("standard", "Standard rules", "Five pieces each. Swap, protect and block."),
    RuleSet("quick", "Quick rules", "The standard game with three pieces each."),
    RuleSet(
        "kendall",
        "Kendall's rules",
        "Seven pieces each, backward moves, no safe squares, and a wait in the water.",
    ),
    RuleSet(
        "jequier",
        "Jéquier's rules",
        "A hit piece starts again, and all must reach the last row before one leaves.",
    ),
)

_SETTINGS = (
    Setting("pieces", "Pieces for each side", {count: count for count in "34567"}),
    Setting("none-up", "No blank side up counts", {"6": "6", "5": "5"}),
    Setting(
        "opening",
        "The first move",
        {"plain": "Orange throws first", "one": "whoever throws a 1 first is Cyan"},
    ),
    Setting(
        "hit",
        "A piece that is landed on",
        {
            "swap": "swaps places",
            "start": "goes back to the start",
            "water": "swaps; on 28-30, into the water",
        },
    ),
    Setting("blockade", "Three in a row", {"yes": "can't be passed", "no": "can be passed"}),
    Setting("backward", "With no forward move", {"no": "pass", "yes": "go backward if you can"}),
    Setting(
        "happiness",
        "Square 26, the House of Happiness",
        {"exact": "every piece must stop there", "free": "a piece may pass it"},
    ),
    Setting("safe", "Safe squares", {square: square for square in MAY_BE_SAFE}, several=True),
    Setting(
        "water",
        "A piece in the water, on 27",
        {
            "rebirth": "goes back to 15",
            "start": "goes back to the start",
            "wait": "waits for a 4, or chooses 15",
        },
    ),
    Setting(
        "leave",
        "Leaving the board takes",
        {
            "exact": "the exact throw",
            "from-30": "the exact throw, or any from 30",
            "any": "any throw that is big enough",
        },
    ),
    Setting(
        "last", "A piece on 28 or 29", {"step": "may step forward", "hold": "moves only to leave"}
    ),
    Setting(
        "gather",
        "A piece may leave",
        {"no": "wherever the others are", "yes": "once its side is all on 21 to 30"},
    ),
)

_STUCK = Clash(
    {"water": "wait", "gather": "yes"},
    "A piece that waits in the water stops the rest of its side. If those must reach the last row "
    "before it may leave, even a 4 can't take it off, and its player could pass for ever.",
)

HOUSE_RULES = HouseRules("senet", _SETS, _SETTINGS, choices, seconds_a_move=6, clashes=[_STUCK])
