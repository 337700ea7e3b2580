"""Under any mix of Senet's options, the words and pictures agree with what the pieces do."""

import random
import re
from collections import Counter

import pytest

from ludolux.drawing.shapes import Group, Label
from ludolux.games import find
from ludolux.games.senet import art, drawing, rulebook
from ludolux.games.senet.words.house_rules import HOUSE_RULES
from ludolux.presentation.advice import Situation
from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.house_rules import SETS, VALUES
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import OK
from mixes import NAMED, mix

SENET, NAMES = find("senet"), ["N", "S"]
RULES = [*NAMED, *map(mix, range(40))]
COUNTS = ["three", "four", "five", "six", "seven"]


def position(squares, seat):
    return "".join(squares.get(at, ".") for at in range(1, OFF)) + f" {seat}"


def thrown_positions(rules, count):
    """Crowded into the last squares or the first, where the options differ."""
    chance, options = random.Random(rules), Senet({"rules": rules}).options
    for _ in range(count):
        span = chance.choice([range(1, OFF), range(20, OFF), range(24, OFF), range(1, 9)])
        span = [at for at in (*span, 15) if at != WATER or options.water == "wait"]
        sides = [side for side in "AB" for _ in range(chance.randint(1, options.pieces))]
        sides = ["A", "B", *chance.sample(sides[1:-1], len(sides) - 2)]
        squares = dict(zip(chance.sample(sorted(set(span)), len(set(span))), sides, strict=False))
        game = Senet({"rules": rules, "position": position(squares, chance.choice("AB"))})
        game.apply(chance.choice(game.throws))
        yield game


def step_of(game, action):
    before, after = game.view(-1), game.view(-1)
    before.undo(0)
    after.apply(action)
    return Step(before, after, "", [game.throw, action])


def pieces_of(game, seat):
    return {at for at, piece in enumerate(game.squares) if piece == seat + 1}


def changes(step):
    """From the squares alone: where the mover's piece was and is, and where a hit one is."""
    seat = step.before.seat
    own, theirs = (
        (pieces_of(step.before, at), pieces_of(step.after, at)) for at in (seat, 1 - seat)
    )
    one = [own[0] - own[1], own[1] - own[0], theirs[1] - theirs[0]]
    return [min(squares, default=0) for squares in one]


def numbers(words):
    return {int(digits) for digits in re.findall(r"\d+", words)}


def pieces_drawn(picture):
    return [
        (art.PIECES.index(shape.shapes[0]), (shape.x - 2, shape.y - 4), shape)
        for shape in picture.shapes
        if isinstance(shape, Group) and shape.shapes[0] in art.PIECES
    ]


def check_words(game, step, words):
    """Every square that they name is one of the move's, and they leave none out."""
    start, end, hit = changes(step)
    assert ("off" in words) == (start > 0 and not end)
    named = numbers(words) | ({WATER} if "water" in words else set())
    assert {end, hit} - {0} <= named <= {start, end, hit, WATER}
    swap = hit > 0 and hit == start
    assert ("swap" in words) == swap
    assert ("sending" in words) == (hit > 0 and not swap)
    if WATER not in named and end:
        assert ("back" in words) == (end < start)
        assert start in named


def check_move(game, action, seen):
    step, now = step_of(game, action), Situation(game, NAMES, "keys")
    start, end, hit = changes(step)
    threw, told = re.fullmatch(r"threw (\d)(.*)", SENET.tell(step)).groups()
    assert int(threw) == game.throw
    assert ("waited" in told) == (not start and game.waiting())
    check_words(game, step, told)
    chosen = SENET.options(now, None, [action])
    if start:
        check_words(game, step, chosen.headline.partition(": ")[2])
    again = step.after.seat == game.seat and not step.after.winners()
    reasons = " ".join(SENET.explain(step, NAMES))
    assert ("another throw" in reasons) == ("another throw" in chosen.detail) == again
    assert ("wins" in chosen.detail) == bool(step.after.winners())
    assert ("had to go back" in reasons) == (game.backward and start > 0)

    drawn = pieces_drawn(SENET.picture(step))
    for seat in (0, 1):
        spots = {spot for side, spot, _ in drawn if side == seat}
        on_board = set(map(drawing.centre, pieces_of(step.after, seat)))
        assert on_board <= spots
        assert len(spots) == game.options.pieces
        assert all(30 < x % 660 < 370 for x, _ in spots - on_board), "in its tray"
    came = {spot: shape.arrives for _, spot, shape in drawn if shape.arrives}
    for arrived, left in ((end, start), (hit, end)):
        if arrived:
            (x, y), (from_x, from_y) = drawing.centre(arrived), drawing.centre(left)
            assert came[x, y] == (from_x - x, from_y - y)
    sent = SENET.surface(now).ousted.get((cell_of(start), cell_of(end)))
    assert sent == (cell_of(hit) if hit not in (0, start) else None)
    seen.update(
        re.findall("waited|left the water|back to|went back and|into the water|and on", told)
    )


def check_choices(game):
    legal = game.actions()
    for kind in ("reed", "keys", "pad", "buttons"):
        now = Situation(game, NAMES, kind)
        word = "pass" if legal == [MOVE] else "wait" if MOVE in legal else "choose"
        advice = SENET.advise(now, SENET.read_prompt([word], game))
        assert len(advice.choices) == len(legal) - (word == "pass")
        assert ("must go back" in advice.detail) == game.backward
        for action in legal[word == "pass" :]:
            states = ["computer", "hint", *["lifted", "chosen", "confirm"] * (action > MOVE)]
            for state in states:
                assert SENET.advise(now, SENET.read_prompt([state, str(action - MOVE)], game))
    drafts, played = [[]], set()
    for draft in drafts:
        options = SENET.options(now, None, draft)
        live = {cell for choice in options.choices for cell in choice.cells}
        for square in range(1, OFF):
            why = options.refusals[cell_of(square)]
            assert cell_of(square) in live or re.fullmatch(r"[A-Z][^-]*\.", why), (square, why)
            assert "never moves backward" not in why or not game.options.backward
            assert "can reach" not in why or square not in reached(game)
        played |= {choice.draft[0] for choice in options.choices if choice.plays}
        drafts += [one.draft for one in options.choices if list(one.draft) not in drafts]
    assert played == set(legal)
    for square in pieces_of(game, game.seat):
        why = SENET.why_refused(now, SENET.read_prompt(["blocked", str(square)], game), OK)
        assert why.startswith("OK makes") == (MOVE + square in legal)


def reached(game):
    return {game.landing(action - MOVE) for action in game.actions() if action > MOVE}


def test_every_sentence_picture_and_choice_fits_the_move():
    seen = Counter()
    for rules in RULES:
        for game in thrown_positions(rules, 25):
            check_choices(game)
            for action in game.actions():
                check_move(game, action, seen)
    assert len(seen) == 6, seen
    assert min(seen.values()) >= 3, seen


@pytest.mark.parametrize("rules", RULES, ids=range(len(RULES)))
def test_the_rules_page_pictures_only_what_the_engine_does(rules):
    start = Senet({"rules": rules})
    options, chapters = start.options, SENET.chapters_for(start)
    figures = [figure for chapter in chapters for figure in chapter.figures]
    for example in rulebook.examples(options):
        squares = dict(enumerate(example.pieces, example.first))
        squares |= {} if "B" in example.pieces else {1: "B"}
        game = Senet({"rules": rules, "position": position(squares, "A")})
        game.apply(abs(example.distance))
        move = f"{example.start}-{'off' if example.end == OFF else example.end}"
        assert (move in map(game.text, game.actions())) == example.allowed, example
        assert example.picture() in figures
    assert len(pieces_drawn(figures[0])) == 2 * options.pieces
    throws = [one.text for one in figures[1].shapes if isinstance(one, Label) and one.bold]
    assert throws == list(map(start.text, start.actions()))
    words = " ".join([SENET.aim_in(start), *page_of(rules)])
    assert set(re.findall(rf"({'|'.join(COUNTS)}) pieces", words)) == {COUNTS[options.pieces - 3]}
    assert set(re.findall(r"\b(?:[Aa]|one) ([56])\b", words)) == {str(options.none_up)}


def page_of(rules):
    chapters = SENET.chapters_for(Senet({"rules": rules}))
    return sorted(words for one in chapters for words in (*one.paragraphs, *one.decided))


@pytest.mark.parametrize("rules", RULES[:10], ids=range(10))
def test_no_option_can_change_without_the_rules_page_changing(rules):
    values = HOUSE_RULES.values(rules)
    for key, others in VALUES:
        for value in set(others) - {values[key]}:
            changed = values | {key: value}
            if (changed["water"], changed["gather"]) != ("wait", "yes"):
                other = page_of(" ".join(map("=".join, changed.items())))
                new = [
                    words for words in set(other) ^ set(page_of(rules)) if "Nobody k" not in words
                ]
                assert new, (key, value)


@pytest.mark.parametrize(
    ("rules", "credits"),
    [
        ("kendall pieces=5", ["Timothy Kendall", "Ludii", "adapted from"]),
        ("jequier", ["Gustave Jéquier", "Ludii", "adapted from"]),
        ("standard", ["Timothy Kendall", "Gustave Jéquier", "Ludii"]),
    ],
)
def test_the_reconstructions_are_credited(rules, credits):
    assert all(words in " ".join(page_of(rules)) for words in credits)


def test_every_set_and_value_can_be_chosen_in_plain_words():
    assert [one.name for one in HOUSE_RULES.sets] == [name for name, _ in SETS]
    offered = {one.key: set(one.values) for one in HOUSE_RULES.settings if not one.several}
    assert offered == {key: set(values) for key, values in VALUES if key != "safe"}
    assert HOUSE_RULES.changes(HOUSE_RULES.read("Kendall  SAFE=28,15 none–up=6")) == [
        "No blank side up counts: 6",
        "Safe squares: 15, 28",
    ]


@pytest.mark.parametrize(
    ("rules", "squares", "throw", "prompt", "words"),
    [
        ("kendall", {27: "A", 15: "B"}, 1, "wait", "reborn on 14. Only a 4 takes it off"),
        ("water=wait", {27: "A", 28: "B", 29: "B", 30: "B"}, 4, "wait", "A blockade stops"),
        ("kendall", {27: "A", 3: "A", 9: "B"}, 2, "blocked 3", "in the water, on 27, moves no"),
        ("kendall", {27: "A", 9: "B"}, 2, "computer 0", "N threw 2 and waits"),
        ("kendall", {26: "A", 28: "B"}, 2, "lifted 26", "Move the piece on 28 to 27"),
        ("jequier", {9: "A", 12: "B"}, 3, "hitting 9 1 -", "Cyan goes on 1. Then press OK."),
        ("jequier", {9: "A", 12: "B"}, 3, "swapped 9 12", "hit there goes to 1"),
        (
            "jequier",
            {9: "A", 29: "A", 1: "B"},
            2,
            "blocked 29",
            "until all of its side's are on 21",
        ),
        ("jequier", {9: "A", 1: "B"}, 2, "astray 9 7", "only when none of its side's can go"),
        ("jequier", {9: "A", 11: "B", 12: "B"}, 2, "astray 9 11", "one must go back. The piece"),
        ("jequier", {23: "A", 1: "B"}, 4, "water 23", "Move it on to 2"),
        ("kendall", {9: "A", 1: "B"}, 0, "sticks 5", "none counts 5"),
    ],
)
def test_the_advice_names_the_rule_in_force(rules, squares, throw, prompt, words):
    game = Senet({"rules": rules, "position": position(squares, "A")})
    if throw:
        game.apply(throw)
    advice = SENET.advise(Situation(game, NAMES, "reed"), SENET.read_prompt(prompt.split(), game))
    assert words in f"{advice.headline} | {advice.detail}"
