"""Delhi on one 16x16 panel with four buttons."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ludolux_engine.games.delhi.rules import DONE, LAY, LAY_JOKER, SNAKE
from ludolux_engine.lines import next_lines
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.games.delhi.small_picture import WHOLE_HAND
from ludolux_firmware.light import inks
from ludolux_firmware.ui.menu_items import ITEMS
from support.delhi_hand import random_line
from support.four_buttons import ButtonHand, best_line
from support.reading import read_out
from support.rig import Rig
from support.scenes import delhi

DEAL = "A draw Rs Rc Rc Bh Js", "B draw Bs Bc Gc Rc Rh"
LONE = {"player-b": 1}
PALETTES = pytest.mark.parametrize("colours", [0, 1])
# Two ends on one cell, and jokers of every shape.
CROWDED = {
    "layout": ".R>.G<./...../.Y>.../..B^.O",
    "tiles": "Rs4 Rc4 Rh2 Gs4 Gc4 Ys3 Bc3 Js4 Jc4 Jh2",
}


def starter(*lines, **chosen):
    return delhi(*lines, board="starter", **chosen)


def dealt(seed, seats=2, setup=(), **chosen):
    header = {"game": "delhi", "seats": str(seats)} | dict(setup)
    rig = Rig("starter", seed, header, settings=chosen)
    rig.power_on()
    rig.tap(OK)
    return rig


def canvas(rig):
    return bytes(rig.app.context.display.canvas)


def lines_on_offer(play):
    """Go everywhere that PEEK and OK lead, come back by BACK, and list what OK would play."""
    found, first = [], play.prompt()
    while True:
        here = play.prompt()
        _, word, *fields = here.split()
        if word in ("snake", "trying"):
            play.press(OK)
            found += lines_on_offer(play)
            play.press(BACK)
            assert play.prompt() == here
        elif word != "choose":
            found.append((word, *fields[:1], *fields[4:5]))
        play.press(PEEK)
        if play.prompt() == first:
            return found


def as_offered(line):
    _, word, *rest = line.split()
    cell = [str("abcdefghij".index(name[0]) + 10 * int(name[1:]) - 10) for name in rest[:1]]
    return ("laying", *cell, ",".join(rest[1:])) if word == "lay" else (word, *cell)


@settings(max_examples=40)
@example(1, 6, CROWDED)
@given(st.integers(0, 9999), st.integers(0, 40), st.sampled_from([{}, CROWDED]))
def test_the_buttons_offer_exactly_the_legal_lines(seed, turns, setup):
    rig = dealt(seed, setup=setup, delhi=1)
    play = rig.app.session.play
    for turn in range(turns + 1):
        if not rig.game.winners():
            assert sorted(lines_on_offer(play)) == sorted(map(as_offered, next_lines(rig.game)))
            play.commit(random_line(rig.game, seed, turn)[0])


@pytest.mark.parametrize("setup", [{}, CROWDED])
def test_what_is_entered_is_played(setup):
    rig = dealt(4, 3, setup)
    for turn in range(25):
        if not rig.game.winners():
            actions, line = random_line(rig.game, 4, turn)
            before = len(rig.lines())
            ButtonHand(rig).play(actions)
            assert rig.lines()[before] == line


@pytest.mark.parametrize(("seats", "chosen"), [(2, LONE), (4, {})])
def test_ok_again_and_again_plays_a_game_to_its_end(seats, chosen):
    rig = dealt(2, seats, **chosen)
    for _ in range(3000):
        if not rig.game.winners():
            rig.tap(OK)
            rig.wait(300)
    assert rig.prompt() == "over"


def test_the_result_gives_every_score_and_stays_until_the_presses_pause():
    rig = dealt(2, **LONE)
    while not rig.game.winners():
        rig.tap(OK)
        rig.wait(300)
    rig.wait(2000)  # The last lay's scores are still passing by.
    for _ in range(5):
        rig.tap(OK)
        rig.wait(900)
    scores = sorted(map(rig.game.score, (0, 1)))
    assert read_out(rig, f"WINS {scores[1]} TO {scores[0]}", 12_000)
    rig.tap(OK)
    assert rig.prompt() == "deal"


def test_a_lone_hand_stays_on_show_while_the_computer_plays():
    rig = starter(*DEAL, "A redraw", "A draw Rs Rs Rs Rs Rs", **LONE)
    rig.think()
    assert rig.prompt() == "computer"
    assert [canvas(rig)[led] for led in WHOLE_HAND].count(inks.HUE + 4) == 10


@pytest.mark.parametrize("keys", [(), (PEEK,), (BACK,), (MENU, BACK), (OK, BACK), (OK, MENU, BACK)])
def test_between_people_nothing_depends_on_a_hand_until_it_is_asked_for(keys):
    seen = []
    for hand in ("Rs Rc Rc Bh Js", "Ys Yc Gc Gh Gs"):
        rig = starter(f"A draw {hand}", DEAL[1])
        rig.tap(*keys)
        rig.hold(MENU)
        rig.hold(BACK)
        rig.think()
        seen.append((canvas(rig), rig.prompt()))
    assert seen[0] == seen[1]


def test_a_doubled_ok_does_not_show_the_next_hand():
    rig = starter(*DEAL)
    ButtonHand(rig).play(best_line(rig.game))
    rig.tap(OK)
    assert rig.prompt() == "handover"


def test_a_swap_leaves_the_hand_on_show():
    rig = starter("A draw Js Rc Rc Bh Bh", "B draw Rs Bc Gc Rc Rh", "A lay e5 Js", "A draw Ys")
    ButtonHand(rig).play(rig.game.swaps())
    assert rig.prompt() == "choose"


def test_open_hands_need_no_handover():
    assert starter(*DEAL, delhi=1).prompt() == "choose"


def test_back_then_ok_takes_a_turn_back_and_hides_the_hand():
    rig = starter(*DEAL)
    ButtonHand(rig).play(best_line(rig.game))
    rig.tap(BACK, OK)
    assert (rig.lines(), rig.prompt()) == (list(DEAL), "handover")


def test_a_hint_is_played_by_one_ok():
    rig = starter(*DEAL, **LONE)
    rig.hold(MENU)
    rig.think()
    tiles = rig.prompt().split()[6].replace(",", " ")
    rig.tap(OK)
    assert rig.lines()[2].endswith(tiles)


def test_the_digits_give_the_length_then_the_points_then_each_score():
    rig = starter(*DEAL)
    rig.tap(OK, PEEK)
    assert read_out(rig, "1", 64)
    ButtonHand(rig).enter([SNAKE + rig.game.board.tails.index(44), LAY, LAY_JOKER, DONE])
    assert read_out(rig, "+3", 64)
    rig.tap(OK)
    for seat, text in enumerate("30"):
        assert read_out(rig, text, 64)
        assert canvas(rig)[12 * 16 + 1] == inks.SEAT_DIM + seat
        rig.wait(1250)
    assert read_out(rig, "CYAN: PRESS OK")


def test_light_runs_along_a_chosen_snake_from_its_tail():
    rig = starter(*DEAL, "A lay e5 Rs Js Rl", "A draw Ys Ys Ys", delhi=1)
    rig.tap(PEEK)
    cells = [cell for cell, *_ in rig.game.board.walk(rig.game.board.tails.index(44))]
    assert [canvas(rig)[cell // 10 * 16 + cell % 10] >> 5 for cell in cells] == [1, 2, 3, 1]


def test_the_close_up_shows_the_tile_on_trial_and_its_other_ways():
    rig = starter(*DEAL, **LONE)
    ButtonHand(rig).step_to("snake 44")
    rig.tap(OK)
    tile, way = inks.HUE | inks.PULSE, inks.WHITE | inks.BLINK
    middle = [list(canvas(rig)[16 * y + 6 : 16 * y + 9]) for y in (6, 7, 8)]
    assert middle == [[0, tile, 0], [way, tile, way], [0, tile, 0]]


@PALETTES
def test_by_default_an_open_snake_is_bright_enough(colours):
    rig = starter(*DEAL, colours=colours)
    leds = rig.rp2.colours()
    assert min(max(leds[at // 10 * 16 + at % 10]) for at in rig.game.board.tails) >= 12


@PALETTES
@pytest.mark.parametrize("seats", [2, 4])
def test_a_game_and_the_menu_fit_usb_at_one_steady_scale(colours, seats):
    rig = dealt(seats, seats, colours=colours)
    display, hand, most_ma = rig.app.context.display, ButtonHand(rig), 0
    scale = display.scale
    while not rig.game.winners():
        hand.enter(best_line(rig.game))
        most_ma = max(most_ma, rig.rp2.current_ma())
        hand.press(OK)
    for _ in ITEMS:
        rig.tap(MENU)
        assert display.scale == scale
    assert 256 < most_ma <= 450
