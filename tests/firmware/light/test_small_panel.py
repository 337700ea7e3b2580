"""Senet on one small panel, with four buttons."""

import pytest

from ludolux_engine.games.senet.rules import MOVE
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometries import GEOMETRIES
from ludolux_firmware.ui.menu_items import ITEMS
from ludolux_firmware.ui.menu_picture import paint_menu
from support.rig import Rig
from support.scenes import senet

BUILDS = ["senet-starter", "starter"]
KINDS = ["panel-8x32", "panel-16x16"]
START = "ABABABABAB/........../.......... A"


def painted(geometry, paint, *arguments):
    canvas = bytearray(geometry.leds)
    paint(canvas, *arguments, 1)
    return {led for led, ink in enumerate(canvas) if ink}


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_things_share_an_led(kind):
    panel = GEOMETRIES[kind]()
    things = [painted(panel, panel.fill, cell) for cell in range(30)]
    things += [painted(panel, panel.stick, stick) for stick in range(4)]
    things += [painted(panel, panel.score, seat, place) for seat in (0, 1) for place in range(5)]
    things.append(painted(panel, panel.surround))
    assert all(things)
    assert len(set().union(*things)) == sum(map(len, things))


@pytest.mark.parametrize("kind", KINDS)
def test_every_setting_looks_different_in_the_menu(kind):
    panel, pictures = GEOMETRIES[kind](), []
    choices = [(label, values) for _, label, values in ITEMS if values]
    for label, values in [*choices, ("STICKS", ("BOARD", "REAL"))]:
        for value in range(len(values)):
            canvas, panel.scrolling = bytearray(panel.leds), ()
            paint_menu(canvas, panel, [], 0, (label, values, value))
            pictures.append((bytes(map(bool, canvas)), repr(panel.scrolling)))
    assert len(set(pictures)) == len(pictures)


def choose(rig, square):
    for _ in range(6):
        rig.tap(PEEK)
        if rig.prompt() == f"chosen {square}":
            return
    raise AssertionError(f"PEEK never comes to square {square}")


def shown(rig):
    """The seat plus 1 whose colour is at the foot of each square, or 0."""
    geometry, canvas = rig.board.geometry, rig.app.context.display.canvas
    feet = [canvas[geometry.corner(cell_of(at)) + geometry.width] & 31 for at in range(1, 31)]
    return [(ink - inks.SEAT) % 4 + 1 if inks.SEAT <= ink < inks.HUE else 0 for ink in feet]


@pytest.mark.parametrize("build", BUILDS)
def test_a_whole_game_against_the_computer_shows_every_piece_within_the_budget(build):
    rig, peak_ma = Rig(build, seed=3), 0
    rig.power_on()
    rig.menu(player_b="level-1")
    while not rig.game.winners():
        rig.wait(700)
        game, word = rig.game, rig.prompt().split()[0]
        peak_ma = max(peak_ma, rig.rp2.current_ma())
        if word == "choose":
            assert shown(rig) == list(game.squares[1:31])
            choose(rig, game.actions()[-1] - MOVE)
        if word == "throw" or game.seat == 0 and word != "tumbling":
            rig.tap(OK)
        rig.think()
    assert rig.prompt() == "over"
    assert len(rig.lines()) > 50
    assert 256 < peak_ma <= rig.board.budget_ma <= 450


@pytest.mark.parametrize("build", BUILDS)
def test_a_hint_is_shown_played_and_taken_back(build):
    rig = senet(START, 3, build)
    canvas = rig.app.context.display.canvas
    before = bytes(canvas)
    rig.hold(MENU)
    rig.think()
    word, square = rig.prompt().split()
    assert word == "hint"
    assert bytes(canvas) != before
    rig.tap(OK)
    assert rig.lines()[0].startswith(f"A 3 {square}-")
    rig.wait(700)
    rig.tap(BACK)
    rig.wait(700)
    assert rig.lines() == ["A 3"]
    assert bytes(canvas) == before


@pytest.mark.parametrize("build", BUILDS)
def test_the_chosen_piece_is_the_only_one_that_pulses(build):
    rig = senet(START, 3, build)
    choose(rig, 3)
    looks, geometry = rig.looks(), rig.board.geometry
    feet = [looks[geometry.corner(cell) + geometry.width][1] for cell in range(10)]
    assert feet == ["steady"] * 2 + ["pulse"] + ["steady"] * 7
