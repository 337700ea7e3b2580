"""The buzzer, as its pin is driven."""

import json
from itertools import groupby

import pytest

from ludolux_firmware import sounds
from ludolux_firmware.config.boardfile import BoardFileError, read_board
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.stopping import stop_lanes
from ludolux_firmware.ui.fault import report
from support.pupil import open_lesson, wait_out
from support.rig import Rig, build
from support.scenes import delhi, senet

START = "ABABABABAB/........../.......... A"
BOARD = build("starter") | {"buzzer": {"pin": 15}}


def heard(rig, *keys):
    """The pitches that the last of these buttons brings, in order."""
    rig.tap(*keys[:-1])
    rig.wait(800)
    pitches = []
    for closed, duration_ms in ((True, 40), (False, 1000)):
        rig.machine.set_switch(keys[-1], closed)
        for _ in range(duration_ms // 5):
            rig.run(5, 5000)
            pitches.append(rig.machine.tones[15])
    assert not pitches[-1]
    return [pitch for pitch, _ in groupby(pitches) if pitch]


def notes(*tunes):
    return [pitch for tune in tunes for pitch in tune[::2] if pitch]


def test_a_throw_rattles():
    assert heard(senet(START, None, BOARD), OK) == notes(sounds.THROW_TUNE)


def test_a_move_is_followed_by_the_next_throw_and_a_call_to_the_next_person():
    tunes = sounds.MOVE_TUNE, sounds.THROW_TUNE, sounds.TURN_TUNE
    assert heard(senet(START, 2, BOARD), OK, OK) == notes(*tunes)


@pytest.mark.parametrize(("throw", "settings"), [(1, {}), (2, {"player-b": 1})])
def test_nobody_is_called_for_another_throw_or_for_the_computer(throw, settings):
    rig = senet(START, throw, BOARD, **settings)
    assert heard(rig, OK, OK) == notes(sounds.MOVE_TUNE, sounds.THROW_TUNE)


def test_delhis_draw_after_a_turn_does_not_rattle():
    rig = delhi("A draw Rh Gs Gs Gs Gs", "B draw Bs Bc Bc Rc Rh", board=BOARD, delhi=1)
    rig.hold(BACK)
    assert heard(rig, OK) == notes(sounds.MOVE_TUNE, sounds.TURN_TUNE)


def test_a_refusal_growls():
    assert heard(senet(START, None, BOARD), BACK) == notes(sounds.REFUSAL_TUNE)


def test_a_win_is_played_once_and_not_again_at_power_on():
    rig = senet(".B......../........../.........A A", 1, BOARD)
    assert heard(rig, OK, OK) == notes(sounds.WIN_TUNE)
    rig.power_on()
    assert heard(rig, MENU) == []


def test_a_lesson_has_its_sounds():
    rig = senet(START, None, BOARD)
    open_lesson(rig, "senet")
    wait_out(rig)
    assert heard(rig, OK) == notes(sounds.THROW_TUNE)


def test_no_step_waits_for_a_tune():
    rig = senet(START, None, BOARD)
    rig.tap(BACK)
    rig.run(10)
    began_us = rig.clock.now_us()
    rig.app.step()
    assert rig.machine.tones[15]
    assert rig.clock.now_us() - began_us < 1000


def test_the_menu_mutes_it_for_good_in_settings_of_the_same_format():
    rig = senet(START, None, BOARD)
    rig.menu(sound="off")
    rig.power_on()
    assert heard(rig, OK) == []
    assert json.loads(rig.storage.files["ludolux/settings.json"]) == {"format": 1, "sound": 1}


def test_a_board_without_one_has_no_such_item_and_no_pwm():
    rig = senet(START, None, "starter")
    with pytest.raises(AssertionError, match="does not offer sound"):
        rig.menu(sound="off")
    rig.tap(BACK, PEEK)
    assert rig.machine.tones == {}


def test_stopping_in_the_middle_of_a_note_silences_it():
    rig = senet(START, None, BOARD)
    rig.tap(BACK)
    rig.run(10)
    assert rig.machine.tones[15]
    stop_lanes(rig.hardware)
    assert not rig.machine.tones[15]


def test_a_fault_does_not_take_the_buzzer_for_a_lane(capsys):
    rig = Rig({"buzzer": {"pin": 15}} | build("starter"))
    report(rig.hardware, ValueError())
    assert set(rig.machine.modes) == {22}


@pytest.mark.parametrize(
    ("buzzer", "error"),
    [
        ({"pin": 22}, r"buzzer.pin: GP22 is already used by leds.lanes\[0\].pin"),
        ({"pin": 25}, "buzzer.pin: 25 is not a GPIO on the header"),
        ({"pin": "15"}, "buzzer.pin: '15' is not a GPIO"),
        ({}, "buzzer: the key 'pin' is missing"),
        (15, "buzzer: must be a table"),
    ],
)
def test_a_bad_buzzer_is_named(buzzer, error):
    with pytest.raises(BoardFileError, match=error):
        read_board(BOARD | {"buzzer": buzzer})
