"""The rules of Senet, with pictures, for any mix of options."""

from collections.abc import Iterable
from dataclasses import replace

from ludolux.drawing.shapes import Picture
from ludolux.games.senet import figures
from ludolux.games.senet.drawing import picture
from ludolux.games.senet.figures import Example
from ludolux.games.senet.words.house_rules import HOUSE_RULES
from ludolux.games.senet.words.narration import pieces
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.options import Options
from ludolux_engine.games.senet.rules import HAPPINESS, WATER
from ludolux_engine.lines import play_line

_STANDARD = Options()
_ADAPTED = (
    "These rules are adapted from {} reconstruction, as the Ludii project describes it. "
    "Published accounts differ, and the manual lists what is changed here."
)
_SOURCES = {
    "kendall": _ADAPTED.format("Timothy Kendall's"),
    "jequier": _ADAPTED.format("Gustave Jéquier's"),
}
_OTHER_SOURCE = (
    "The standard rules follow a modern rulebook. You can also play rules adapted from Timothy "
    "Kendall's and Gustave Jéquier's reconstructions, as the Ludii project describes them, or mix "
    "those with these."
)


def cover() -> Picture:
    game = Senet({"position": "..A.B..AB./.BB..A..../..A.B..... A"})
    before = game.view(-1)
    return picture(Step(before, game, actions=play_line(game, "A 3 23-26")))


def chapters(options: Options = _STANDARD) -> list[Chapter]:
    start = Senet({"rules": options.text})
    found = [_race(start), _throws(start), _hits(options), _houses(options), _leaving(options)]
    if HOUSE_RULES.nearest(options.text).name != options.text or options.text in _SOURCES:
        # Only the standard game's rulebook is known to be silent on these points.
        found = [
            replace(one, paragraphs=[*one.paragraphs, *one.decided], decided=()) for one in found
        ]
    return [*found, _sources(options)]


def examples(options: Options) -> list[Example]:
    """Every move that the chapters picture."""
    return [*_going_back(options), *_hitting(options), *_in_the_houses(options), *_going(options)]


def _listed(numbers: Iterable[int], last_word: str) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} {last_word} {last}" if others else last


def _pictures(some: list[Example]) -> list[Picture]:
    return [example.picture() for example in some]


def _race(start: Senet) -> Chapter:
    options = start.options
    front, odd = 2 * options.pieces, _listed(range(1, 2 * options.pieces, 2), "and")
    opening = f"Orange starts on {odd}, and throws first."
    if options.opening == "one":
        opening = (
            f"Orange starts on {odd}, and Cyan on the even squares up to {front}. Take turns to "
            f"throw until someone gets a 1. That player is Cyan, moves {front} to {front + 1} and "
            "throws again. The board begins there, with that move made."
        )
    race = (
        f"Two players have {pieces(options)} each. Both sides run along the same track, from "
        f"square 1 to square 30 and off the end. The first with all {pieces(options)} off wins."
    )
    decided = [opening, "A player's score is the number of pieces off."]
    return Chapter("The race", [race], [figures.start(start)], decided)


def _throws(start: Senet) -> Chapter:
    options, none_up = start.options, start.options.none_up
    again = f"a 1, a 4 or a {none_up}"
    paragraphs = [
        "Throw four sticks, then move one of your pieces forward by the whole throw. "
        f"After {again} you throw again. In 16 throws you can expect four 1s, "
        f"six 2s, four 3s, one 4 and one {none_up}."
    ]
    decided = [
        "If you can move you must, even into the water. If you can't, you pass, and you "
        f"still throw again after {again}."
    ]
    if options.backward:
        paragraphs.append(
            "If none of your pieces can go forward, one must go back by the whole throw. Only "
            "pieces on 1 to 26 go back, and not past square 1. Whatever stops a piece going "
            "forward stops it going back, and it hits in the same way."
        )
    else:
        decided.append("A throw is never played backward.")
    drawn = [figures.throws(start), *_pictures(_going_back(options))]
    return Chapter("Throw the sticks", paragraphs, drawn, decided)


def _going_back(options: Options) -> list[Example]:
    caption = "With no way forward, a 2 takes this piece back."
    return [Example(4, "..ABB", 6, -2, True, caption)] * options.backward


def _hits(options: Options) -> Chapter:
    swap = "the two swap places, which sends it to where you came from."
    hit = {
        "swap": swap,
        "start": "it goes to the lowest square that is free once you have landed.",
        "water": f"{swap} But a piece that is hit on 28, 29 or 30 goes into the water, on 27, "
        "as if it had landed there.",
    }[options.hit]
    if options.hit == "water" and options.water == "wait":
        hit += " While 27 is taken, it can't be hit on those squares."
    row = "Three in a row are no barrier: the other side may pass them."
    if options.blockade:
        row = "Three in a row are a blockade, which the other side can't even pass."
    verb = "Hit" if options.hit == "start" else "Swap"
    return Chapter(
        f"{verb}, protect and block" if options.blockade else f"{verb} and protect",
        [
            f"You may not land on your own piece. Land on the other side's piece to hit it: {hit}",
            "A piece with a friend on the square before or after it is protected: it can't be "
            f"hit. {row}",
        ],
        _pictures(_hitting(options)),
        ['"Before", "after" and "in a row" follow the track, round the bends too.'],
    )


def _hitting(options: Options) -> list[Example]:
    lone = "is sent back to the start" if options.hit == "start" else "is swapped back"
    row = "Nobody passes three in a row." if options.blockade else "Three in a row can be passed."
    found = [
        Example(4, "A..B.", 4, 3, True, f"A lone piece {lone}."),
        Example(4, "A..BB", 4, 3, False, "Two together protect each other."),
        Example(4, "ABBB.", 4, 4, not options.blockade, row),
        Example(4, "A.A..", 4, 2, False, "You can't land on your own piece."),
    ]
    exposed = [square for square in (28, 29, 30) if square not in options.safe]
    if options.hit == "water" and exposed:
        found.append(_hit_on(exposed[0], True, f"A piece hit on {exposed[0]} goes into the water."))
    return found


def _hit_on(square: int, allowed: bool, caption: str) -> Example:
    first = min(square - 2, HAPPINESS)
    run = ("A" + "." * (square - first - 1) + "B").ljust(5, ".")
    return Example(first, run, first, square - first, allowed, caption)


def _houses(options: Options) -> Chapter:
    happiness = "Every piece must land exactly on 26, the House of Happiness, before it goes on."
    if options.happiness == "free":
        happiness = "A piece need not stop on 26, the House of Happiness: it may pass it."
    safe = "No square is safe from a hit."
    if options.safe:
        safe = f"A piece on {_listed(options.safe, 'or')} is safe: it can't be hit there."
    decided = ["If 15 is taken, the piece goes to the highest free square below it."]
    return Chapter(
        "The houses",
        [happiness, safe, *_water(options)],
        _pictures(_in_the_houses(options)),
        decided * (options.water != "start"),
    )


def _water(options: Options) -> list[str]:
    lands = "A piece that lands on 27, the House of Water,"
    if options.water == "start":
        return [f"{lands} goes back to the lowest free square."]
    if options.water == "rebirth":
        return [f"{lands} goes back to 15, the House of Rebirth."]
    unless = ", unless a blockade is in the way" * options.blockade
    return [
        f"{lands} stays there, and a 1, a 4 or a {options.none_up} that put it there still throws "
        "again. Nobody can land on it, it protects its neighbours, and its side moves no other "
        "piece.",
        f"A 4 must take it off the board{unless}, and you throw again. Otherwise you choose: "
        "wait, or be reborn on 15, the House of Rebirth. Either ends your turn, after any throw.",
    ]


def _in_the_houses(options: Options) -> list[Example]:
    free = options.happiness == "free"
    then = {"rebirth": "back to 15", "start": "back to the start", "wait": "there it stays"}
    found = [
        Example(24, "A....", 24, 4, free, f"{'A' if free else 'No'} piece may jump over 26."),
        Example(
            24, "..A..", 26, 1, True, f"A 1 from 26 falls in the water: {then[options.water]}."
        ),
    ]
    if safe := [square for square in options.safe if square != WATER]:
        found.append(_hit_on(safe[-1], False, f"A lone piece on {safe[-1]} is safe."))
    if options.water == "wait":
        found.append(Example(26, ".A...", WATER, 4, True, "A 4 takes it from the water, and off."))
    return found


def _leaving(options: Options) -> Chapter:
    exactly = "a 3 from 28, the House of Three Truths; a 2 from 29, the House of Re-Atoum"
    paragraphs = [
        {
            "exact": f"A piece leaves by the exact throw: {exactly}; a 1 from 30.",
            "from-30": f"A piece leaves by the exact throw: {exactly}. From 30, any throw will do.",
            "any": "Any throw that takes a piece past square 30 takes it off the board.",
        }[options.leave]
    ]
    if options.gather:
        paragraphs.append(
            "But no piece may leave unless all of its side's pieces that are still on the board "
            "are on the last row, 21 to 30."
        )
    last = "A smaller throw may step a piece forward on the last squares."
    if options.last == "hold":
        last = "A piece on 28 or 29 moves only to leave: it never steps forward."
    starts = "25 or 26" if options.happiness == "free" and options.none_up == 6 else "26"
    decided = [last, f"A {options.none_up} takes a piece off from {starts}."]
    return Chapter("Leaving the board", paragraphs, _pictures(_going(options)), decided)


def _going(options: Options) -> list[Example]:
    found = [Example(26, "..A..", 28, 3, True, "Exactly 3 takes this piece off.")]
    if options.leave == "any":
        found = [Example(26, "..A..", 28, 4, True, "A 3 or more takes this piece off.")]
    if options.leave == "from-30":
        found.append(Example(26, "....A", 30, 2, True, "Any throw takes this piece off."))
    if options.last == "hold":
        found.append(Example(26, "..A..", 28, 2, False, "It may not step on to 30."))
    return found


def _sources(options: Options) -> Chapter:
    source = _SOURCES.get(HOUSE_RULES.nearest(options.text).name, _OTHER_SOURCE)
    return Chapter("Where these rules come from", [f"Nobody knows the ancient rules. {source}"])
