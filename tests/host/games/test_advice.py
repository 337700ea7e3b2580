"""Prompts in plain words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolux.games import find
from ludolux.presentation.advice import Situation
from ludolux.records import parse_record
from ludolux.session.link import Snapshot
from ludolux.session.menu import menu_advice
from ludolux.session.mirror import BoardInfo
from ludolux.session.state import Now, work_out
from ludolux_firmware.config.build import KEYS

SENET = "game: senet\nposition: A.B.A.BB../........../.....A.... A\n"
DELHI = "game: delhi\nseats: 2\nA draw Rs Rc Rc Jc Rh\nB draw Bs Bs Bs Bs Bs\n"


def advice(text, prompt, kind="reed"):
    game = parse_record(text, "-").game().view(-1)
    now, hooks = Situation(game, ["N", "S"], kind, 10, 30), find(game.name)
    return hooks.advise(now, hooks.read_prompt(prompt.split(), game))


def said(advice):
    return f"{advice.headline} | {advice.detail}"


def test_senet_lists_exactly_the_legal_moves():
    found = advice(SENET + "A 2", "choose")
    assert [(each.label, *each.commands) for each in found.choices] == [
        ("1 swaps with 3", "move 1 3"),
        ("26 to 28", "move 26 28"),
    ]
    assert found.cells == [30, 55]


@pytest.mark.parametrize(
    ("line", "prompt", "words"),
    [
        ("A 2", "blocked 5", "The piece on 7 is protected by its neighbour"),
        ("A 2", "lifted 1", "The pieces from 1 and 3 change places"),
        ("A 2", "astray 26 29", "from 26 that is to 28, not 29"),
        ("A 3", "swapped 5 7", "5 can't swap with 7 | A throw of 3 moves a piece exactly 3"),
        ("A 2", "wrong 7 4", "The piece on 7 is S's, and it is N's turn. Take the piece off 4."),
        ("A 1", "water 26", "Move it on to 15"),
        ("A 6", "lifted 26", "beside the board"),
        ("A 6", "confirm 26", "A 6 earns N another throw"),
        ("A 3", "computer 1", "N threw 3: 1 to 4"),
        ("", "restore 1,3 9", "Take the piece off 9. Orange goes on 1. Cyan goes on 3."),
        ("", "sticks 4", "Was it 4?"),
    ],
)
def test_senet_says_what_to_do(line, prompt, words):
    assert words in said(advice(SENET + line, prompt))


def test_the_winning_move_promises_no_other_throw():
    last = "game: senet\nposition: B........./........../.........A A\nA 1"
    assert advice(last, "confirm 30").detail.endswith("That wins the game.")


@pytest.mark.parametrize(("kind", "commands"), [("reed", ["e2", "d3"]), ("pad", ["up", "left"])])
def test_delhi_names_the_ways_on_and_previews_the_lay(kind, commands):
    found = advice(DELHI, "laying 44 24 14,23 - Rs 2", kind)
    assert found.headline == "1 tile on the red snake from e5: 2 points"
    assert [each.label for each in found.choices] == ["Straight up", "Curve left"]
    assert [each.commands[0] for each in found.choices] == commands
    assert found.preview.after.board.cells[34] != found.preview.before.board.cells[34]


@pytest.mark.parametrize(
    ("prompt", "headline"),
    [
        ("new ok delhi", "Menu: start a new game of Snakes of Delhi?"),
        ("player-b level-3 senet", "Menu. Cyan: the computer, hard"),
        ("option open delhi", "Menu. Hands: open, for everyone to see"),
        ("volume 3 senet", "Menu. Volume: 3"),
        ("colours clear senet", "Menu. Colours: clear, for colour-blind players"),
        ("game chess chess", "The menu is open"),
    ],
)
def test_the_menu_in_words(prompt, headline):
    assert menu_advice(*prompt.split()).headline == headline


@pytest.mark.parametrize("text", [SENET, SENET + "A 2", DELHI])
@pytest.mark.parametrize(
    "prompt",
    ["", "dance", "lifted", "lifted x", "hint 99", "confirm 3", "over", "wrong 77 -", "snake 1"]
    + ["laying 44 34 - - Rh,Rs 9", "laying 44", "laying 44 34 - - R 1"],
)
def test_a_prompt_that_makes_no_sense_leaves_whose_turn_it_is(text, prompt):
    board, record = BoardInfo("1", "table", "reed", "panels"), parse_record(text, "-")
    snapshot = Snapshot(True, board, record, prompt=("play", *prompt.split()))
    assert work_out(snapshot, None, None, Now()).advice.headline.endswith(" to play")


FIELDS = ["-", "0", "1", "3", "5", "26", "31", "44", "34", "99", "100", "1,3", "14,23", "x", "head"]
FIELDS += ["Rs", "Rs,Rl", "Rh,Rs", "Jl,Jl,Jl,Jl", "²"]
WORDS = "sticks computer hint lifted chosen confirm blocked water astray setup wrong choose pass"
WORDS += " over throw swapped snake joker swap laying trying handover"


@settings(max_examples=400)
@given(
    st.sampled_from([SENET, SENET + "A 1", SENET + "A 2", SENET + "A 6", DELHI]),
    st.sampled_from(WORDS.split()),
    st.lists(st.sampled_from(FIELDS), max_size=7),
    st.sampled_from(["reed", "keys", "pad", "buttons"]),
)
def test_any_prompt_that_is_read_can_be_advised_on(text, word, fields, kind):
    game = parse_record(text, "-").game().view(-1)
    hooks = find(game.name)
    if prompt := hooks.read_prompt([word, *fields], game):
        found = hooks.advise(Situation(game, ["N", "S"], kind), prompt)
        assert found is None or found.headline
        own = Situation(parse_record(text, "-").game().view(0), ["N", "S"], kind)
        reasons = {hooks.why_refused(own, prompt, key) for key in range(KEYS)} - {""}
        assert all(reason[0].isupper() and reason.endswith(".") for reason in reasons)
