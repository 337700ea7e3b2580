"""Every refusal names its rule, every outcome its cause, and a phone can play every legal line."""

import random

import pytest

from ludolux.analysis.players import line_text
from ludolux.games import find
from ludolux.games.base import LaptopGame
from ludolux.presentation.advice import Situation
from ludolux.records import parse_record, read_record
from ludolux.story import Story
from ludolux_engine.games.delhi.board import cell_named
from ludolux_engine.games.senet.track import cell_of
from ludolux_engine.lines import next_lines
from ludolux_firmware.config.build import OK, UP
from support.cli import CONFORMANCE

SENET = "game: senet\nposition: A.A.BBB.../........../...A.B..A. A\n"
DELHI = "game: delhi\nseats: 2\nlayout: {}\nA draw {}\nB draw Bs Bs Bs Bs Bs\n"


def refused(text, prompt, key):
    game = parse_record(text, "-").game()
    kind, view = find(game.name), game.view(game.seat)
    read = kind.read_prompt(prompt.split(), game.view(-1))
    for action in kind.advise(Situation(game.view(-1), "NS", "keys"), read).drafted:
        view.apply(action)
    return kind.why_refused(Situation(view, "NS", "keys"), read, key)


@pytest.mark.parametrize(
    ("throw", "prompt", "square", "words"),
    [
        (6, "blocked 3", 9, "No piece may pass the blockade on 5 to 7."),
        (2, "blocked 3", 5, "The piece on 5 is protected by its neighbour."),
        (2, "choose", 5, "The piece on 3 can't go to 5. The piece on 5 is protected"),
        (2, "blocked 24", 26, "The piece on 26 is on a safe square."),
        (4, "blocked 24", 28, "No piece may jump 26, the House of Happiness."),
        (2, "blocked 1", 1, "Square 3 holds a piece of the same side."),
        (
            1,
            "chosen 3",
            8,
            "A throw of 1 moves a piece exactly 1 square: from 3 that is to 4, not 8",
        ),
        (1, "chosen 3", 2, "A piece never moves backward"),
        (1, "choose", 7, "The piece on 7 is S's, and it is N's turn."),
        (1, "choose", 20, "None of N's pieces can reach 20 with a 1."),
    ],
)
def test_senet_names_the_rule(throw, prompt, square, words):
    assert words in refused(f"{SENET}A {throw}", prompt, cell_of(square))


@pytest.mark.parametrize(
    ("layout", "hand", "prompt", "key", "words"),
    [
        ("R>../...", "Rs Gs Gs Gs Gs", "laying 0 1 2 - - 0", "b2", "takes a red curve, or a joker"),
        ("R>../...", "Rs Rc Gs Gs Gs", "laying 0 1 2 - - 0", UP, "a1 would run off the board"),
        ("R>.Gv/...", "Rs Rc Gs Gs Gs", "laying 0 1 11 - - 0", "c1", "run into the tail on c1"),
        ("R>.G</...", "Rs Rc Gs Gs Gs", "laying 0 1 11 - - 0", "c1", "snake c1 nose to nose"),
        ("R>.../....", "Rs Rh Gs Gs Gs", "laying 0 2 - - Rs 2", "c1", "A head must be laid alone"),
        ("R>../...", "Rs Gs Gs Gs Gs", "laying 0 1 2 - - 0", "b1", "takes a red head"),
        (
            "R>../.G^.",
            "Rh Rs Gs Gs Gs",
            "laying 0 1 2 - - 0",
            "b1",
            "on another snake's head on b1",
        ),
        ("R>../...", "Gs Gs Gs Gs Gs", "laying 0 1 - - - 0", OK, "only red tiles and jokers"),
        ("R>.../....", "Rs Rs Gs Gs Gs", "laying 0 2 3 - Rs 2", "a2", "all go on one snake"),
        ("R>.O/...", "Rs Rs Gs Gs Gs", "laying 0 2 - - Rs 2", "c2", "snake from a1 is complete"),
        ("R>../...", "Rs Gs Gs Gs Gs", "choose", "c2", "no snake ends on c2"),
        ("R>../...", "Rs Gs Gs Gs Gs", "choose", "b1", "too brief for a touch"),
    ],
)
def test_delhi_names_the_rule(layout, hand, prompt, key, words):
    key = cell_named(key) if isinstance(key, str) else key
    assert words in refused(DELHI.format(layout, hand), prompt, key)


def test_a_joker_says_what_it_swaps_for():
    text = DELHI.format("R>.../....", "Js Gs Gs Gs Gs") + "A lay a1 Js\nA draw Gs"
    assert "swaps only for a red straight" in refused(text, "choose", 1)


REDRAWS = "A redraw\nA draw Gs Gs Gs Gs Gs\nB redraw\nB draw Bs Bs Bs Bs Bs\n" * 12


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        (
            "game: senet\nposition: ........../....B...../.....A.... A\nA 1 26-27",
            ["back to 15. That was taken, so", "A 1 earns Orange another throw."],
        ),
        (
            "game: senet\nposition: A.BB....../........../.......... A\nA 2 pass",
            ["Orange had to pass. From 1: the piece on 3 is protected by its neighbour."],
        ),
        (
            "game: senet\nposition: B........./........../.........A A\nA 1 30-off",
            ["The game is over: all of Orange's pieces are off"],
        ),
        (
            DELHI.format("..Bv../...../R>..../.....", "Rs Rs Rc Gs Gs")
            + "A lay a3 Rs Rs Rl\nA draw Gs Gs Gs\nB lay c1 Bs",
            ["1 already there + 1 tile + 1 tunnel = 3."],
        ),
        (
            DELHI.format("R>....O", "Rs Rs Rs Rs Gs") + "A lay a1 Rs Rs Rs Rs",
            ["4 tiles + 3 for completing a snake of 5 or more = 8.", "every snake is complete"],
        ),
        (
            DELHI.format("R>...\ntiles: Rs1 Gs9 Bs9", "Rs Gs Gs Gs Gs") + "A lay a1 Rs",
            ["= 2.", "no tile that is left could be laid"],
        ),
        (
            DELHI.format("R>...", "Gs Gs Gs Gs Gs") + REDRAWS.rpartition("B draw")[0],
            ["the 24th redraw in a row"],
        ),
    ],
)
def test_what_happened_is_given_its_cause(text, reasons):
    said = Story(parse_record(text, "-"), on_board=True).latest.reasons
    assert all(words in reason for words, reason in zip(reasons, said, strict=True)), said


def playable(kind, view, begun):
    """Every line that some run of taps plays."""
    now, drafts, lines = Situation(view, "NSEW", "keys"), [()], set()
    for draft in drafts:
        options = kind.options(now, None, draft)
        chosen = {cell for choice in options.choices for cell in choice.cells}
        assert all(why or cell in chosen for cell, why in options.refusals.items())
        for choice in options.choices:
            if choice.plays:
                lines.add(line_text(view, begun, list(choice.draft)))
            elif tuple(choice.draft) not in drafts:
                drafts.append(tuple(choice.draft))
    return lines


@pytest.mark.parametrize("own_hooks", [True, False])
@pytest.mark.parametrize("name", ["senet-game-2", "delhi-game-0", "delhi-game-1"])
def test_taps_reach_exactly_the_legal_lines_and_every_other_touch_has_a_reason(name, own_hooks):
    record, tried = read_record(CONFORMANCE / "records" / f"{name}.ludo"), 0
    for count in random.Random(1).sample(range(len(record.lines)), 30):
        game, begun = record.game(count), ""
        if game.name == "senet":
            begun = record.lines[count][:3]
            game.apply(int(begun[2]))
        if not game.chance_due() and len(legal := next_lines(game, begun)) < 150:
            kind = find(game.name) if own_hooks else LaptopGame(game.name, "")
            assert playable(kind, game.view(game.seat), begun) == set(legal)
            tried += 1
    assert tried >= 8
