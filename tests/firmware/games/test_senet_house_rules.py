"""Senet by other rules, from pins to pixels."""

import itertools

import pytest

from ludolux_engine.games.senet.notation import position
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.light.strip import SCORES, STICKS
from support.rig import Rig
from support.scenes import moving, name, nudged, senet, squares
from support.senet_hand import Hand

# The rules, A's and B's squares, the throw; then the mover's square, the hit one, and its end.
HITS = {
    "start": ("hit=start", [1, 9], [12], 3, (9, 12, 2)),
    "start, going back": ("hit=start backward=yes", [24], [1, 20], 4, (24, 20, 2)),
    "rebirth": ("hit=water safe=none", [26], [15, 28], 2, (26, 28, 14)),
    "water": ("kendall", [26], [3, 29], 3, (26, 29, 27)),
}


def board(rules, own, other, throw=None, build="senet-box", **settings):
    track = "".join("A" if at in own else "B" if at in other else "." for at in range(1, 31))
    return senet(track + " A", throw, build, rules, **settings)


def lights(rig, first, count):
    return [name(look) for look in rig.looks()[first : first + count]]


def orders(start, hit, end):
    """Every order of two lifts and two landings in which no piece lands before it is lifted."""
    steps = [(start, False), (hit, False), (hit, True), (end, True)]
    for order in itertools.permutations(steps):
        at = order.index
        if max(at(steps[0]), at(steps[1])) < at(steps[2]) and at(steps[1]) < at(steps[3]):
            yield order


@pytest.mark.parametrize("build", ["senet-box", "table"])
@pytest.mark.parametrize("kind", HITS)
def test_a_hit_piece_is_sent_away_in_any_order(kind, build):
    *scene, (start, hit, end) = HITS[kind]
    for order in orders(start, hit, end):
        rig, prompts = board(*scene, build), []
        for square, closed in order:
            rig.hand.switch(square, closed, 400)
            prompts.append(rig.prompt().split()[:2])
        assert {word for word, _ in prompts[:3]} <= {"lifted", "hitting"}, order
        assert prompts[2:] == [["hitting", str(start)], ["confirm", str(start)]]
        rig.tap(OK)
        assert rig.lines()[0].endswith(f" {start}-{hit}")
        assert rig.game.squares[end] == 2


def test_the_lights_lead_through_a_hit():
    rig = board(*HITS["start"][:4])
    rig.hand.lift(9)
    assert moving(rig) == {12: "gold double", 2: "cyan blink"}
    rig.hand.lift(12)
    assert moving(rig) == {12: "orange blink", 2: "cyan blink"}
    rig.hand.put(12)
    assert (rig.prompt(), moving(rig)) == ("hitting 9 2 -", {2: "cyan blink"})
    rig.hand.put(2)
    shown = squares(rig)
    assert (shown[9], shown[12], shown[2]) == ("dark", "green steady", "cyan steady")


def test_a_swap_out_of_habit_is_no_move_and_is_led_on_to_the_start():
    rig = board(*HITS["start"][:4])
    rig.hand.lift(9, 12)
    rig.hand.put(12, 9)
    rig.tap(OK)
    assert rig.lines() == ["A 3"]
    assert rig.prompt() == "hitting 9 2 9"
    assert moving(rig) == {9: "red flash", 2: "cyan blink"}
    rig.hand.lift(9)
    rig.hand.put(2)
    assert rig.prompt() == "confirm 9"


def test_a_piece_that_stops_short_in_the_water_is_not_taken_for_a_hit():
    rig = board(*HITS["water"][:4])
    rig.hand.lift(26)
    rig.hand.put(27)
    rig.tap(OK)
    rig.wait(600)
    assert rig.lines() == ["A 3"]
    assert rig.prompt() == "hitting 26 29 -"
    rig.hand.lift(29)
    rig.hand.put(29)
    assert rig.prompt() == "confirm 26"


def test_going_back_to_where_a_hit_piece_would_be_sent_is_not_taken_for_that_hit():
    rig = senet("AB.BA.B.../........../.......... A", 2, rules="jequier")
    rig.hand.lift(5)
    rig.hand.put(3)
    rig.tap(OK)
    rig.wait(600)
    assert rig.lines() == ["A 2"]
    assert rig.prompt() == "hitting 5 7 -"


@pytest.mark.parametrize("final", [False, True])
def test_a_hit_is_guided_back_on_all_three_squares(final):
    rig = board(*HITS["start"][:4])
    rig.hand.move(9)
    rig.tap(*[OK] * final, BACK)
    assert rig.prompt().split()[1:] == ["9,12", "2"]
    assert moving(rig) == {9: "orange blink", 12: "cyan blink", 2: "red flash"}
    rig.hand.lift(12, 2)
    rig.hand.put(12, 9)
    assert (rig.prompt(), rig.lines()) == ("choose", ["A 3"])


def test_a_hit_that_is_only_half_unmade_is_noticed():
    rig = board(*HITS["start"][:4])
    rig.hand.move(9)
    rig.hand.lift(2)
    rig.hand.put(9)
    assert rig.prompt() == "hitting 9 2 9"


@pytest.mark.parametrize("build", ["senet-box", "senet-keys", "senet-starter", "table-pad"])
@pytest.mark.parametrize("reborn", [False, True])
def test_a_piece_in_the_water_waits_on_ok_or_is_moved_to_rebirth(build, reborn):
    rig = board("kendall", [5, 27], [15], 1, build)
    assert rig.prompt() == "wait"
    if reborn and build == "senet-box":
        assert moving(rig) == {27: "orange pulse", 14: "blue blink"}
        rig.hand.move(27)
    elif reborn:
        rig.tap(PEEK, PEEK, PEEK)
        assert rig.prompt() == "chosen 27"
    rig.tap(OK)
    assert rig.lines()[0] == ("A 1 27-15" if reborn else "A 1 pass")
    assert rig.game.squares[14 if reborn else 27] == 1
    assert rig.game.seat == 1


@pytest.mark.parametrize("build", ["senet-box", "senet-keys"])
def test_a_doubled_ok_does_not_choose_to_wait(build):
    rig = board("kendall", [5, 27], [15], None, build, senet=1)
    rig.tap(PEEK, OK, OK)
    assert rig.lines() == ["A 1"]


def advised(rig, square):
    """As the computer player would, whichever it thinks is better here."""
    rig.app.session.play.thought = iter([[32 + square]])
    rig.wait()


@pytest.mark.parametrize("build", ["senet-box", "senet-keys"])
def test_a_hint_and_the_computer_can_say_to_wait(build):
    rig = board("kendall", [5, 27], [15], 2, build)
    advised(rig, 0)
    assert rig.prompt() == "hint 0"
    assert moving(rig) == {5: "orange flash", 27: "orange flash"}
    rig.tap(BACK)
    assert rig.prompt() == "wait"
    for square, lines in ((27, ["A 2"]), (0, ["A 2 pass"])):
        rig = board("kendall", [5, 27], [15], 2, build)
        rig.ask("players", "t", "10")
        advised(rig, square)
        assert rig.prompt() == f"computer {square}"
        rig.tap(OK)
        assert rig.lines()[:1] == lines


@pytest.mark.parametrize(
    ("rules", "own", "other", "throw", "square", "red"),
    [
        ("kendall", [5, 27], [15], 2, 5, [27]),
        ("kendall", [5, 26], [27], 1, 26, [27]),
        ("kendall", [5, 26], [27, 29], 3, 26, [27]),
        ("kendall", [5, 28], [15], 1, 28, [29]),
        ("jequier", [5, 12, 29], [15], 2, 29, [5, 12]),
        ("safe=15", [5, 12], [15], 3, 12, [15]),
        ("backward=yes", [3, 25], [6, 7], 3, 3, [1]),
        ("backward=yes", [25, 29], [6], 3, 29, [26]),
        ("backward=yes", [17, 24], [21, 22, 23], 4, 24, [21, 22, 23]),
    ],
)
@pytest.mark.parametrize("build", ["senet-box", "senet-keys"])
def test_the_board_shows_what_stops_a_piece(build, rules, own, other, throw, square, red):
    rig = board(rules, own, other, throw, build)
    rig.hand.switch(square, build == "senet-keys", 300)
    assert rig.prompt() == f"blocked {square}"
    assert [at for at, look in moving(rig).items() if look == "red flash"] == red


def test_a_throw_that_goes_back_blinks_and_the_piece_is_shown_where():
    rig = board("backward=yes", [25], [6], 3)
    assert lights(rig, STICKS, 4) == ["orange blink"] * 3 + ["dark"]
    rig.hand.lift(25)
    assert moving(rig) == {22: "green blink"}


def test_real_sticks_count_to_5_and_round_again():
    rig, counts = board("none-up=5", [1], [2], senet=1), []
    for _ in range(10):
        rig.tap(PEEK)
        counts.append(int(rig.prompt().split()[1]))
    assert counts == [1, 2, 3, 4, 5] * 2
    assert lights(rig, STICKS, 4) == ["orange double"] * 4
    rig.tap(OK)
    assert rig.lines() == ["A 5"]


@pytest.mark.parametrize(
    ("pieces", "off", "shown"),
    [(3, 1, "O...."), (4, 3, "OOO.."), (7, 4, "OOOO."), (7, 5, "OOOOO"), (7, 6, "2OOOO")]
    + [(6, 5, "OOOOO")],
)
def test_five_lights_count_any_score(pieces, off, shown):
    rig = board(f"pieces={pieces}", range(1, 1 + pieces - off), [20])
    looks = {"O": "orange steady", "2": "white double", ".": "dark"}
    assert lights(rig, SCORES, 5) == [looks[mark] for mark in shown]


def test_seven_pieces_a_side_are_set_up_as_the_opening_has_them():
    rig = Rig(header={"game": "senet", "rules": "kendall"})
    rig.power_on()
    assert rig.prompt() == "setup 1,2,3,4,5,6,7,8,9,10,11,12,13,15 -"
    assert [moving(rig)[at] for at in (13, 15)] == ["orange blink", "cyan blink"]


@pytest.mark.parametrize("rules", ["quick", "kendall", "hit=start water=wait pieces=3"])
@pytest.mark.parametrize("build", ["senet-box", "senet-starter"])
def test_the_computer_plays_both_sides_to_the_end_and_ok_starts_the_same_rules(build, rules):
    header = {"game": "senet", "rules": rules, "position": "." * 20 + "AB.ABA..B. A"}
    rig = Rig(build, 3, header, settings={"player-a": 1, "player-b": 1})
    rig.power_on()
    hand, play = Hand(rig), rig.app.session.play
    if play.has_pieces:
        hand.set_up()
    rig.tap(OK)
    while not rig.game.winners():
        entries = rig.app.context.store.entries
        rig.think()
        if play.has_pieces:
            hand.play(32 + play.suggested)
        else:
            rig.wait(1520)
        assert rig.app.context.store.entries > entries
        assert not nudged(rig)
    rig.wait(1600)
    rig.tap(OK)
    assert position(rig.game).startswith("ABABAB")
    assert rig.game.options.text == play.game.options.text


def test_a_guest_record_by_other_rules_is_shown_and_adopted():
    rig = Rig("senet-keys")
    rig.power_on()
    rig.ask("guest", "g", 0, 0, "game=senet;rules=kendall pieces=6")
    rig.ask("guest", "g", 1, 0, "B 5 13-18;B 2")
    assert squares(rig)[18] in ("cyan steady", "cyan pulse")
    rig.ask("adopt", "g")
    rig.tap(MENU, OK)
    assert rig.game.options.text == "kendall pieces=6"
    assert rig.lines() == []
