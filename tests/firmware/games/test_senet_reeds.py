"""Senet with real pieces, from pins to pixels."""

import pytest

from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.light.strip import SCORES, STICKS
from support.rig import Rig
from support.scenes import moving, name, nudged, senet, squares
from support.senet_hand import Hand

TWO_SWAPS = "A.B..A.B../..A......./.......... A"  # With a 2: 1-3 and 6-8 swap, and 13-15 is plain.


def first_line(rig):
    return rig.lines()[0]


def test_start_squares_blink_in_their_sides_colour_until_filled():
    rig = Rig()
    rig.power_on()
    assert moving(rig) == {at: "orange blink" if at % 2 else "cyan blink" for at in range(1, 11)}
    Hand(rig).put(*range(1, 9))
    assert moving(rig) == {9: "orange blink", 10: "cyan blink"}
    rig.tap(OK)
    rig.wait(400)  # In case a piece is about to land.
    assert nudged(rig)
    assert rig.lines() == []


def test_a_throw_shows_the_sticks_and_then_the_pieces_that_can_move():
    rig = senet("A.A.BB..../A........./.......... A")
    rig.tap(OK)
    assert rig.prompt() == "tumbling"
    rig.wait(500)
    throw = rig.game.throw
    sticks = [name(look) for look in rig.looks()[STICKS : STICKS + 4]]
    assert sticks.count("orange steady") == throw % 6
    assert sticks.count("orange double") == throw // 6 * 4
    assert moving(rig) == {action - 32: "orange pulse" for action in rig.game.actions()}


def test_a_six_looks_unlike_a_four():
    looks = [senet(TWO_SWAPS, throw).looks()[STICKS] for throw in (4, 6)]
    assert [name(look) for look in looks] == ["orange steady", "orange double"]


def test_a_forced_pass_is_shown_and_waits_for_ok():
    rig = senet("A.BB....../........../.......... A", 2)
    rig.wait(60_000)
    assert moving(rig) == {1: "orange flash"}
    assert rig.lines() == ["A 2"]
    rig.tap(OK)
    assert first_line(rig) == "A 2 pass"


@pytest.mark.parametrize(
    ("position", "throw", "square", "shown"),
    [
        (TWO_SWAPS, 2, 13, {15: "green blink"}),
        (TWO_SWAPS, 2, 1, {3: "gold double"}),
        ("B........./....A...../.....A.... A", 1, 26, {27: "blue pulse", 14: "blue blink"}),
    ],
)
def test_a_lifted_piece_shows_where_it_goes(position, throw, square, shown):
    rig = senet(position, throw)
    rig.hand.lift(square)
    assert moving(rig) == shown


@pytest.mark.parametrize(
    ("position", "throw", "square", "blockers"),
    [
        ("A.BBB....A/........../.......... A", 6, 1, [3, 4, 5]),
        ("A.BB.....A/........../.......... A", 2, 1, [3, 4]),
        ("A........./........../...A.B.... A", 2, 24, [26]),
        ("A.B......./........../...A...... A", 3, 24, [26]),
    ],
)
def test_a_piece_that_cannot_move_shows_why(position, throw, square, blockers):
    rig = senet(position, throw)
    rig.hand.lift(square)
    assert moving(rig) == {square: "orange blink"} | dict.fromkeys(blockers, "red flash")


def test_a_piece_put_back_does_not_count():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(1)
    rig.hand.put(1)
    rig.hand.move(13)
    rig.tap(OK)
    assert first_line(rig) == "A 2 13-15"


def test_a_slide_counts_only_where_it_rests():
    rig = senet("A........./B........./.......... A", 4)
    for square in range(2, 6):
        rig.hand.put(square)
        rig.wait(2000)
        rig.hand.lift(square - 1)
    assert rig.lines() == ["A 4"]
    assert squares(rig)[5] == "green steady"
    rig.tap(OK)
    assert first_line(rig) == "A 4 1-5"


@pytest.mark.parametrize("lifts", [(1, 3), (3, 1), (1,)])
def test_a_swap_is_taken_in_any_order_and_when_the_target_never_opens(lifts):
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(*lifts)
    rig.hand.put(*lifts)
    assert [squares(rig)[at] for at in (1, 3)] == ["cyan steady", "green steady"]
    rig.tap(OK)
    assert first_line(rig) == "A 2 1-3"


def test_of_several_swaps_the_last_lifted_is_shown():
    rig = senet(TWO_SWAPS, 2)
    for square, target in ((1, 3), (6, 8), (1, 3)):
        rig.hand.lift(square)
        rig.hand.put(square)
        assert [at for at, look in enumerate(squares(rig)) if look == "green steady"] == [target]


def test_a_swap_is_not_guessed_after_another_piece_was_lifted():
    rig = senet(TWO_SWAPS, 2)
    for square in (1, 13):
        rig.hand.lift(square)
        rig.hand.put(square)
    rig.tap(OK)
    assert nudged(rig)
    assert rig.lines() == ["A 2"]


@pytest.mark.parametrize("by_way_of_the_water", [True, False])
def test_the_water_leads_to_the_rebirth_square(by_way_of_the_water):
    rig = senet("B........./........../.....A.... A", 1)
    rig.hand.lift(26)
    if by_way_of_the_water:
        rig.hand.put(27)
        rig.tap(OK)
        assert moving(rig) == {27: "blue pulse", 15: "blue blink"}
        assert rig.lines() == ["A 1"]
        rig.hand.lift(27)
    rig.hand.put(15)
    rig.tap(OK)
    assert first_line(rig) == "A 1 26-27"


def test_bearing_off_commits_nothing_until_ok():
    rig = senet("B.A......./........../.......A.. A", 3)
    rig.hand.lift(28)
    rig.wait(60_000)
    assert rig.lines() == ["A 3"]
    assert name(rig.looks()[SCORES + 3]) == "green steady"
    rig.tap(OK)
    assert first_line(rig) == "A 3 28-off"
    assert name(rig.looks()[SCORES + 3]) == "orange steady"


def test_an_illegal_move_is_marked_at_once_and_refused():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(13)
    rig.hand.put(16)
    assert moving(rig) == {15: "green blink", 16: "red flash"}
    rig.tap(OK)
    assert rig.lines() == ["A 2"]


def test_a_move_out_of_turn_is_guided_back():
    rig = senet("A.B....B../........../.......... A", 1)
    rig.hand.lift(8)
    rig.hand.put(9)
    assert moving(rig) == {8: "cyan blink", 9: "red flash"}


def test_an_illegal_swap_is_marked_though_the_same_squares_are_filled():
    rig = senet("A.BB.....A/........../.......... A", 2)
    rig.hand.lift(1, 3)
    rig.hand.put(1, 3)
    assert moving(rig) == {1: "orange blink", 3: "cyan blink"}
    assert rig.prompt() == "swapped 1 3"


@pytest.mark.parametrize("way_back", ["exchange", "closely", BACK])
def test_a_swap_with_the_wrong_piece_is_not_taken_for_the_right_one(way_back):
    rig = senet("....AB.B../........../.......... A", 3)
    rig.hand.lift(5, 6)
    rig.hand.put(6, 5)
    rig.tap(OK)
    assert rig.prompt() == "swapped 5 6"
    assert rig.lines() == ["A 3"]
    lifts = {"exchange": (6, 5), "closely": (5,), BACK: ()}[way_back]
    rig.hand.lift(*lifts)
    rig.hand.put(*lifts) if lifts else rig.tap(BACK)
    assert rig.prompt() == "choose"
    assert rig.lines() == ["A 3"]
    rig.hand.play(32 + 5)
    assert first_line(rig) == "A 3 5-8"


def test_a_swap_that_is_swapped_back_is_no_move():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.move(1)
    rig.hand.move(1)
    assert rig.prompt() == "choose"


def test_two_squares_lifted_one_after_the_other_outweigh_a_later_one():
    rig = senet(TWO_SWAPS, 2)
    for square in (1, 3, 6):
        rig.hand.lift(square)
        rig.hand.put(square)
    assert rig.prompt() == "confirm 1"


def test_swept_pieces_are_guided_back_by_colour_and_make_no_move():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(1, 3, 6, 8, 13)
    assert moving(rig) == {
        at: "cyan blink" if at in (3, 8) else "orange blink" for at in (1, 3, 6, 8, 13)
    }
    rig.hand.put(13, 8, 6, 3, 1)
    rig.tap(OK)
    assert rig.lines() == ["A 2"]


def test_pieces_moved_with_the_power_off_are_guided_back():
    rig = senet(TWO_SWAPS, 2)
    rig.machine.set_switch(rig.hand.key(13), False)
    rig.machine.set_switch(rig.hand.key(15), True)
    rig.power_on()
    rig.tap(OK)
    assert moving(rig) == {13: "orange blink", 15: "red flash"}
    assert rig.lines() == ["A 2"]


def test_a_drop_out_is_not_a_lift_even_as_ok_is_pressed():
    rig = senet("A..B....../........../.......A.. A", 3)
    rig.hand.move(1)
    rig.hand.switch(28, False, 0)  # This looks just like bearing off.
    rig.switch(OK, True)
    rig.hand.switch(28, True, 300)
    assert first_line(rig) == "A 3 1-4"


@pytest.mark.parametrize(("square", "sticks_closed"), [(13, True), (15, False), (20, True)])
def test_a_stuck_switch_is_named_and_the_game_goes_on(square, sticks_closed):
    rig = senet(TWO_SWAPS, 2)
    for at, closed in ((13, False), (15, True)):
        if at != square:
            rig.hand.switch(at, closed, 200)
    rig.hand.switch(square, sticks_closed, 200)
    rig.hold(OK)
    assert rig.lines() == ["A 2"]
    assert rig.latest("warn") == f"stuck the switch in row 2, column {21 - square} is stuck"
    rig.tap(OK)
    assert first_line(rig) == "A 2 13-15"


def test_holding_ok_again_names_the_next_suspect():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(13)  # The switch has died under a piece that nobody touched.
    rig.hold(OK)
    assert rig.prompt() == "confirm 13"
    rig.hold(OK)
    assert rig.lines() == ["A 2"]
    assert "column 8" in rig.latest("warn")


def test_a_chattering_switch_holds_no_move_up():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.move(13)
    rig.hand.switch(22, True, 0)
    rig.switch(OK, True)
    for flip in range(30):
        rig.hand.switch(22, flip % 2 == 1, 40)
    assert first_line(rig) == "A 2 13-15"
    assert len(rig.lines()) == 2


def test_a_take_back_guides_the_piece_back_and_keeps_both_throws():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.play(32 + 13)
    reply = rig.lines()[1]
    rig.power_on()
    rig.tap(BACK)
    assert rig.lines() == ["A 2"]
    assert moving(rig) == {13: "orange blink", 15: "red flash"}
    rig.hand.set_up()
    rig.hand.play(32 + 1)
    assert rig.lines() == ["A 2 1-3", reply]


def test_a_swap_taken_back_is_guided_until_both_pieces_have_been_lifted():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.play(32 + 1)
    rig.tap(BACK)
    assert moving(rig) == {1: "orange blink", 3: "cyan blink"}
    rig.hand.lift(1, 3)
    rig.hand.put(1, 3)
    assert rig.prompt() == "choose"


def test_back_first_cancels_the_move_under_way():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.play(32 + 13)
    lines = rig.lines()
    rig.hand.lift(8)
    rig.tap(BACK)
    assert rig.lines() == lines
    assert moving(rig) == {8: "cyan blink"}


def test_with_nothing_to_take_back_the_board_says_so():
    rig = senet(TWO_SWAPS, 2)
    rig.tap(BACK)
    assert nudged(rig)
    assert rig.lines() == ["A 2"]
    assert rig.game.throw == 2


@pytest.mark.parametrize(("presses", "throw"), [(1, 1), (4, 4), (5, 6), (7, 2)])
def test_real_sticks_are_counted_with_peek(presses, throw):
    rig = senet(TWO_SWAPS, senet=1)
    rig.tap(OK)
    assert rig.lines() == []
    rig.tap(*[PEEK] * presses, OK)
    assert rig.lines() == [f"A {throw}"]
    rig.hand.play(rig.game.actions()[-1])
    assert rig.prompt() == "sticks 0"


def test_a_move_made_while_the_menu_is_open_still_counts():
    rig = senet(TWO_SWAPS, 2)
    rig.tap(MENU)
    rig.hand.move(6)
    rig.tap(BACK, OK)
    assert first_line(rig) == "A 2 6-8"


def test_the_computer_shows_its_move_and_takes_no_other():
    rig = senet(TWO_SWAPS, 2, **{"player-a": 2})
    rig.think()
    word, square = rig.prompt().split()
    assert word == "computer"
    assert moving(rig)[int(square)] == "orange pulse"
    other = 13 if square != "13" else 1
    rig.hand.play(32 + other)
    rig.wait(60_000)
    assert rig.lines() == ["A 2"]
    rig.hand.set_up()
    rig.hand.play(32 + int(square))
    assert first_line(rig) == f"A 2 {square}-{int(square) + 2}"


def test_a_move_while_the_computer_thinks_is_marked():
    rig = senet(TWO_SWAPS, 2, **{"player-a": 3})
    rig.app.session.play.follow(False)
    rig.app.session.play.thought = iter(lambda: rig.clock.sleep_us(2000), 0)  # Thinks for ever.
    rig.hand.move(13)
    assert moving(rig) == {13: "orange blink", 15: "red flash"}


def test_a_hint_is_shown_and_binds_nobody():
    rig = senet("B........./........../.....A.A.. A", 2)
    rig.hold(MENU)
    rig.think()
    assert rig.prompt() == "hint 28"
    assert moving(rig) == {28: "orange pulse", 30: "green blink"}
    rig = senet(TWO_SWAPS, 2)
    rig.hold(MENU)
    rig.think()
    other = 13 if rig.prompt() != "hint 13" else 1
    rig.hand.play(32 + other)
    assert first_line(rig).startswith(f"A 2 {other}-")


def test_on_the_table_a_hint_shows_round_a_standing_piece():
    rig = senet(TWO_SWAPS, 2, board="table")
    rig.hand.lift(1)
    rig.switch(0, True)  # A piece that is off stands outside the board.
    looks, corner = rig.looks(), 10 * 32 + 7
    rim = {name(looks[corner + offset]) for offset in (0, 1, 2, 32, 34, 64, 65, 66)}
    assert rim == {"gold double"}
    assert name(looks[corner + 33]) == "cyan steady"


def test_two_take_backs_in_a_row_guide_every_piece_to_its_own_square():
    rig = senet("ABABABABAB/........../.......... A", 2, senet=1)
    rig.hand.play(32 + 9)
    rig.tap(PEEK, OK)
    rig.hand.play(32 + 8)
    rig.tap(BACK, BACK, BACK)  # The move, its throw, and the move before.
    assert rig.lines() == ["A 2"]
    assert moving(rig) == {8: "cyan blink", 9: "orange blink", 11: "red flash"}


@pytest.mark.parametrize("wrong", [(3, 8), (14, 22)])
def test_a_game_can_start_with_two_stuck_switches(wrong):
    rig = Rig()
    for square in set(range(1, 11)) ^ set(wrong):
        rig.machine.set_switch(Hand(rig).key(square), True)
    rig.power_on()
    rig.hold(OK)
    assert rig.prompt() == "throw"
    assert [moving(rig)[at] for at in wrong] == ["violet blink"] * 2


def test_a_long_ok_that_confirms_a_move_names_no_switch():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.move(13)
    rig.switch(OK, True, 500)
    rig.hand.lift(8)
    rig.switch(OK, False, 1000)
    assert len(rig.lines()) == 2
    assert rig.latest("warn") == ""


def test_a_swap_from_an_ignored_square_needs_its_target_lifted():
    rig = senet(TWO_SWAPS, 2)
    rig.hand.lift(1)
    rig.hold(OK)
    assert rig.prompt() == "choose"
    rig.hand.lift(3)
    rig.hand.put(3)
    rig.tap(OK)
    assert first_line(rig) == "A 2 1-3"


def test_a_miscounted_real_throw_can_be_entered_again():
    rig = senet(TWO_SWAPS, senet=1)
    rig.tap(PEEK, PEEK, OK, BACK, PEEK, OK)
    assert rig.lines() == ["A 1"]


def test_a_take_back_stops_at_throws_that_came_from_the_laptop():
    rig = Rig("senet-keys", header={"game": "senet"}, lines=["A 2 9-11", "B 6"])
    rig.power_on()
    rig.tap(BACK)
    assert rig.lines() == ["A 2 9-11", "B 6"]
    assert rig.game.throw == 6
