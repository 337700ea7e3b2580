"""Delhi on the table, from pins to pixels."""

import pytest

from ludolux.games.layouts import layout_header
from ludolux.virtual.script import perform
from ludolux_engine.games.delhi.board import cell_name, cell_named
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, PEEK, RIGHT, UP
from ludolux_firmware.light.panels import RACKS, Panels
from support import delhi_hand
from support.cli import CONFORMANCE
from support.rig import Rig
from support.scenes import delhi, name, nudged

DEAL = ("A draw Rs Rc Jc Gs Rh", "B draw Ys Ys Yc Gs Bc")
SMALL = CONFORMANCE.parent / "format-1" / "layout.txt"  # It has joker heads.


def touch(rig, *cells):
    for cell in cells:
        delhi_hand.MagnetHand(rig).touch(cell_named(cell))


def cells_looking(rig, look, offset):
    looks = rig.looks()
    return {cell_name(at) for at in range(100) if name(looks[Panels().corner(at) + offset]) == look}


def lit_cells(rig):
    return [any(colour) for colour in rig.rp2.colours()[:RACKS]]


def chosen(rig):
    return rig.lines()[2:3]


def test_every_open_end_glows_whatever_the_hand():
    ends = {"d2", "g2", "b4", "i4", "e4", "g5", "d6", "f7", "b7", "i7", "d9", "g9"}
    assert cells_looking(delhi(*DEAL), "white pulse", 33) == ends


def test_the_shared_board_gives_no_hand_away_until_its_owner_peeks():
    rigs = [delhi(*DEAL), delhi("A draw Bs Bs Bs Yh Yc", DEAL[1])]
    assert rigs[0].looks()[:RACKS] == rigs[1].looks()[:RACKS]
    for rig in rigs:
        rig.switch(PEEK, True)
    assert rigs[0].looks()[:RACKS] != rigs[1].looks()[:RACKS]


def test_open_hands_mark_the_ends_that_the_hand_suits():
    rig = delhi("A draw Bs Bs Bs Bs Bs", DEAL[1], delhi=1)
    assert cells_looking(rig, "white pulse", 0) == {"b4", "i4", "f7"}


def test_a_rack_shows_colour_by_hue_and_shape_by_rhythm_and_the_computers_is_dark():
    looks = [name(look) for look in delhi(*DEAL, **{"player-b": 1}).looks()[RACKS : RACKS + 10]]
    assert looks[:5] == ["red steady", "red pulse", "red flash", "green steady", "white pulse"]
    assert looks[5:] == ["dark"] * 5


def test_choosing_picks_out_the_snake_and_lights_the_ways_that_the_hand_allows():
    rig = delhi(*DEAL)
    touch(rig, "g5")  # Green: the hand has a straight, and a joker for the curves.
    assert cells_looking(rig, "white blink", 33) == {"h5", "g4", "g6"}
    assert cells_looking(rig, "green pulse", 33) == {"f5"}
    touch(rig, "g2")  # Yellow: only the joker.
    assert cells_looking(rig, "white blink", 33) == {"f2", "h2"}


def test_a_turn_takes_a_touch_a_tile_plus_two_and_shows_its_points_before_ok():
    rig = delhi(*DEAL)
    touch(rig, "e4", "e3", "d3")
    assert rig.prompt().endswith("Rs,Rl 3")
    assert chosen(rig) == []
    assert [name(look) == "orange blink" for look in rig.looks()[1:5]] == [True] * 3 + [False]
    rig.tap(OK)
    assert chosen(rig) == ["A lay e5 Rs Rl"]


def test_back_takes_off_a_tile_and_one_back_too_many_undoes_nothing():
    rig = delhi(*DEAL, "A lay a7 Rs", "A draw Bs")
    touch(rig, "g2", "g3", "g4")
    rig.tap(BACK)
    assert rig.prompt().endswith(" Ys 2")
    rig.tap(BACK, BACK, BACK)
    assert rig.prompt() == "undo"
    rig.tap(BACK)
    assert rig.prompt() == "choose"
    assert len(rig.lines()) == 4


def test_touching_the_last_tile_changes_it_to_and_from_a_joker():
    rig = delhi(*DEAL)
    touch(rig, "e4", "d4", "e4")
    assert rig.prompt().endswith(" Jl 2")
    touch(rig, "e4")
    assert rig.prompt().endswith(" Rl 2")


def test_touching_the_end_again_lays_a_head():
    rig = delhi(*DEAL)
    touch(rig, "e4", "e4")
    rig.tap(OK)
    assert chosen(rig) == ["A lay e5 Rh"]


def test_either_of_two_snakes_on_one_end_can_be_chosen():
    rig = delhi(*DEAL, "A lay f5 Jl", "A draw Bs", "B lay g1 Ys Ys", "B draw Rs Rs")
    tails = set()
    for _ in range(2):
        touch(rig, "g4")
        tails.add(int(rig.prompt().split()[1]))
    assert tails == {cell_named("f5"), cell_named("g1")}


@pytest.mark.parametrize("gap_ms", [-100, 40])
def test_a_magnet_that_slides_slowly_lays_nothing_on_its_way(gap_ms):
    rig = delhi(*DEAL)
    path = [cell_named(cell) for cell in ("e4", "e3", "e2", "d2")]
    rig.switch(path[0], True, 400)
    for here, ahead in zip(path, path[1:], strict=False):
        for key, closed in ((ahead, True), (here, False))[:: 1 if gap_ms < 0 else -1]:
            rig.switch(key, closed, abs(gap_ms))
        rig.wait(400)
    assert rig.prompt() == "choose"


def test_a_drop_out_under_a_resting_magnet_is_no_second_touch():
    rig = delhi(*DEAL)
    for closed, then_ms in ((True, 300), (False, 30), (True, 50), (False, 200)):
        rig.switch(cell_named("e4"), closed, then_ms)
    assert rig.prompt().endswith("head - 0")


@pytest.mark.parametrize("when_ms", [100, 290, 330])
def test_a_distant_flicker_spoils_no_touch(when_ms):
    rig, end, far = delhi(*DEAL), cell_named("e4"), cell_named("j10")
    changes = [(0, end, True), (300, end, False), (when_ms, far, True), (when_ms + 40, far, False)]
    perform(rig, sorted(changes), 600)
    assert rig.prompt().startswith(f"laying {cell_named('e5')} ")


def test_a_distant_flicker_leaves_the_question_of_a_take_back_standing():
    rig = delhi(*DEAL, "A lay a7 Rs", "A draw Bs")
    rig.tap(BACK)
    perform(rig, [(0, 99, True), (40, 99, False)], 200)
    assert rig.prompt() == "undo"


@pytest.mark.parametrize(("lifted_ms", "line"), [(400, "A lay e5 Rs Rl"), (5000, "A lay e5 Rs")])
def test_ok_waits_for_a_magnet_that_is_leaving_but_not_for_one_that_is_parked(lifted_ms, line):
    rig, cell = delhi(*DEAL), cell_named("d3")
    touch(rig, "e4", "e3")
    changes = [(0, cell, True), (300, OK, True), (380, OK, False), (lifted_ms, cell, False)]
    perform(rig, changes, 6000)
    assert chosen(rig) == [line]


def test_a_whole_game_can_be_played_with_every_cells_switch_dead():
    rig = Rig("table", 2, {"game": "delhi", "seats": "2"})
    rig.power_on()
    meant = delhi_hand.play_game(rig, 2, hand=delhi_hand.PeekHand(rig))
    assert {word for line in meant for word in line.split()} >= {"swap", "lay", "Js"}


def test_a_long_ok_that_ends_a_turn_leaves_the_next_player_their_peek():
    rig = delhi(*DEAL)
    touch(rig, "e4", "e3")
    rig.hold(OK)
    rig.tap(PEEK)
    assert rig.prompt() == "choose"
    assert chosen(rig) == ["A lay e5 Rs"]


@pytest.mark.parametrize("keys", [(RIGHT,), (RIGHT, DOWN), (UP, LEFT, LEFT)])
@pytest.mark.parametrize("press_ms", [30, 400])
def test_stepping_with_the_pad_reaches_every_snake(keys, press_ms):
    rig, seen = delhi(*DEAL, board="table-pad"), set()
    for count in range(12):
        rig.switch(keys[count % len(keys)], True, press_ms)
        rig.switch(keys[count % len(keys)], False, 100)
        seen.add(rig.prompt())
    assert seen == {f"snake {tail}" for tail in rig.game.board.tails}


def test_a_touch_that_can_do_nothing_is_answered():
    rig = delhi(*DEAL)
    rig.switch(0, True, 200)
    rig.switch(0, False)
    assert nudged(rig)


def test_a_redraw_needs_a_hold_and_then_ok():
    rig = delhi(*DEAL)
    rig.tap(OK, OK, OK)
    rig.hold(BACK)
    assert rig.prompt() == "redraw"
    rig.tap(BACK, OK)
    assert chosen(rig) == []
    rig.hold(BACK)
    rig.tap(OK)
    assert chosen(rig) == ["A redraw"]


def test_a_take_back_never_changes_what_is_drawn():
    rig = delhi(*DEAL)
    touch(rig, "e4", "e3", "d3")
    rig.tap(OK)
    drawn = rig.lines()[3].split()
    rig.tap(BACK, OK)
    assert rig.lines() == list(DEAL)
    touch(rig, "g5", "h5")
    rig.tap(OK)
    assert rig.lines()[3].split() == drawn[:3]


def test_the_track_shows_a_lap():
    rig = delhi(*DEAL)
    rig.game._scores[1] = 130
    rig.app.context.wake()
    assert [name(look) for look in rig.looks()[5:7]] == ["white steady", "cyan steady"]


def test_the_computer_lays_its_tiles_one_by_one():
    rig = delhi("A draw Rs Rs Rs Rc Rc", DEAL[1], **{"player-a": 2})
    rig.think()
    counts = []
    while len(rig.lines()) == 2:
        counts.append(rig.game.laid)
        rig.wait(100)
    tiles = len(rig.lines()[2].split()) - 3
    assert tiles > 1
    assert all(counts.count(count) >= 5 for count in range(1, tiles + 1))


def test_a_hint_becomes_the_draft():
    rig = delhi(*DEAL)
    rig.hold(MENU)
    rig.think()
    tiles = rig.prompt().split()[6].split(",")
    assert chosen(rig) == []
    rig.tap(OK)
    assert chosen(rig)[0].split()[3:] == tiles


def test_looking_round_with_the_pad_gives_no_hand_away():
    rigs = [delhi(hand, DEAL[1], board="table-pad") for hand in (DEAL[0], "A draw Bs Bs Bs Yh Yc")]
    for rig in rigs:
        rig.tap(RIGHT, RIGHT)
    assert rigs[0].looks()[:RACKS] == rigs[1].looks()[:RACKS]


@pytest.mark.parametrize("board", ["table", "table-pad"])
def test_random_turns_of_every_kind_are_entered_exactly(board):
    words = set()
    for seed in range(6):
        rig = Rig(board, seed, {"game": "delhi", "seats": str(2 + seed % 3)})
        rig.power_on()
        meant = delhi_hand.play_game(rig, seed)
        assert [line for line in rig.lines() if " draw " not in line] == meant
        words |= {word for line in meant for word in line.split()}
    assert words >= {"swap", "redraw", "Js", "Jl", "Jr", "Rh", "Gl", "Br", "Ys"}


def test_a_small_layout_with_joker_heads_is_played_and_kept_for_the_next_game():
    header = layout_header(str(SMALL)) | {"seats": "2"}
    words = set()
    for seed in range(12):
        rig = Rig(("table", "table-pad")[seed % 2], seed, header)
        rig.power_on()
        meant = delhi_hand.play_game(rig, seed)
        assert [line for line in rig.lines() if " draw " not in line] == meant
        words |= {word for line in meant for word in line.split()}
    assert "Jh" in words
    rig.tap(MENU, OK)
    assert rig.lines() == []
    assert rig.app.context.store.header == header


def test_a_button_or_magnet_that_is_still_down_shows_nothing_of_the_next_hand():
    rigs = [delhi(DEAL[0], hand) for hand in (DEAL[1], "B draw Ys Ys Gs Yc Bh")]
    for rig in rigs:
        touch(rig, "e4", "e3")
        rig.switch(PEEK, True)
        rig.switch(cell_named("f7"), True, 300)
        rig.tap(OK)
        rig.switch(cell_named("f7"), False, 3000)
    assert rigs[0].prompt() == "choose"
    assert rigs[0].looks()[:RACKS] == rigs[1].looks()[:RACKS]


def test_the_garbage_of_touches_that_make_no_move_is_collected_after_their_light(monkeypatch):
    rig, lit = delhi(*DEAL), []
    monkeypatch.setattr("ludolux_firmware.app.collect", lambda: lit.append(lit_cells(rig)))
    rig.wait(100)
    rig.switch(PEEK, True, 100)
    peeking = lit_cells(rig)
    rig.switch(PEEK, False, 100)
    hidden, lit[:] = lit_cells(rig), []
    rig.tap(*[PEEK] * 24)
    assert hidden != peeking
    assert lit == [hidden] * 3
    assert rig.lines() == list(DEAL)
