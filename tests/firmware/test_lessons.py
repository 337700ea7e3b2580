"""The lessons, and a new board's offer of one, from pins to pixels."""

import pytest

from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.lessons import TAUGHT, lesson_for
from ludolux_firmware.light.font import columns_of
from ludolux_firmware.light.strip import SCORES
from support.pupil import Pupil, open_lesson, phase, wait_out
from support.reading import read_out
from support.rig import Rig
from support.scenes import delhi, moving, name, senet

MIDWAY = "A.B.A.B.A./.B..A..B../..A..B.... A"
LESSONS = [(build, "senet") for build in ("senet-starter", "senet-box", "senet-keys")]
LESSONS += [(build, game) for build in ("starter", "table", "table-pad") for game in TAUGHT]


def new_board(build, wait_ms=0):
    rig = Rig(build)
    rig.power_on()
    rig.wait(wait_ms)
    return rig


def at_step(build, game, number):
    rig = new_board(build)
    open_lesson(rig, game)
    while phase(rig) != (number, "trying"):
        if phase(rig)[1] == "trying":
            Pupil(rig, game).try_step()
        wait_out(rig)
    return rig


@pytest.mark.parametrize(("build", "game"), LESSONS)
def test_a_whole_lesson_leaves_the_flash_the_laptop_and_the_game_as_they_were(build, game):
    rig = senet(MIDWAY, 2, build, **{"player-b": 3, "senet": 1})
    rig.listen()
    files, checksum = dict(rig.storage.files), rig.game.checksum()
    scale = rig.app.context.display.scale
    open_lesson(rig, game)
    rig.heard, heard, listen = [], [], rig.listen
    rig.listen = lambda: heard.extend(listen())
    Pupil(rig, game).take_lesson()
    assert rig.storage.files == files
    assert rig.game.checksum() == checksum
    assert [frame for frame in heard if frame.startswith(("put", "new", "nudge"))] == []
    moved = (rig.board.input, game) == ("reed", "senet")
    assert rig.prompt().split()[0] == ("restore" if moved else "choose")
    assert rig.app.context.display.scale == scale


@pytest.mark.parametrize("game", TAUGHT)
def test_on_the_smallest_panel_it_takes_about_two_minutes(game):
    rig = new_board("starter")
    open_lesson(rig, game)
    began_us = rig.clock.now_us()
    Pupil(rig, game).take_lesson()
    assert 60 < (rig.clock.now_us() - began_us) / 1e6 < 135


@pytest.mark.parametrize("game", TAUGHT)
@pytest.mark.parametrize("kind", ["buttons", "pad", "keys", "reed"])
def test_the_font_has_every_character_of_a_lesson(game, kind):
    characters = set("".join(task.words(kind) for task in lesson_for(game).tasks).upper())
    assert [one for one in characters if not any(columns_of(one))] == [" "]


@pytest.mark.parametrize("build", ["starter", "senet-starter", "table"])
def test_a_panel_says_each_step_and_menu_says_it_again(build):
    rig = new_board(build)
    open_lesson(rig, "senet")
    assert read_out(rig, "RACE FROM 1 TO 30. OK THROWS.", 10_000)
    wait_out(rig)
    rig.tap(MENU)
    assert read_out(rig, "RACE")


def test_a_strip_numbers_the_step_and_then_shows_the_move():
    rig = at_step("senet-keys", "senet", 2)
    Pupil(rig, "senet").try_step()
    wait_out(rig)
    assert moving(rig) == {3: "white blink"}
    wait_out(rig)
    assert moving(rig) == {4: "cyan pulse", 7: "gold double"}


def test_another_move_than_the_one_asked_for_starts_the_step_again_and_shows_it():
    rig = at_step("starter", "senet", 3)
    Pupil(rig, "senet").try_step("B 3 2-5")
    assert phase(rig) == (3, "saying")
    wait_out(rig)
    assert rig.prompt().endswith("hint 4")


def test_a_doubled_ok_does_not_skip_what_the_move_did():
    rig = at_step("starter", "senet", 1)
    rig.tap(OK, OK)
    assert phase(rig) == (1, "done")


@pytest.mark.parametrize("presses", [0, 1, 2])
def test_back_leaves_in_any_phase_and_takes_no_real_move_back(presses):
    rig = delhi("A draw Rs Rs Rc Bh Js", "B draw Bs Bc Bc Rc Rh", board="starter", delhi=1)
    open_lesson(rig, "senet")
    for _ in range(presses):
        rig.wait(600)
        rig.tap(OK)
    assert phase(rig) == (1, ("saying", "trying", "done")[presses])
    rig.tap(BACK)
    assert rig.prompt() == "choose"


def test_an_ok_that_was_waiting_for_real_pieces_does_not_take_a_lessons_for_a_move():
    rig = senet("A........./........../.B........ A", 2)
    rig.switch(0, False)
    rig.tap(OK)
    rig.ask("lesson", "t1", "senet")
    rig.switch(2, True, 1000)
    assert rig.lines() == ["A 2"]


def test_a_laptop_cannot_play_the_real_game_under_a_lesson_but_can_start_another():
    rig = new_board("starter")
    assert "done t1 ok" in rig.ask("lesson", "t1", "delhi")
    assert "done t2 no busy" in rig.ask("play", "t2", *rig.latest("at").split()[:2], "-")
    rig.ask("start", "t3", "00", "game=senet")
    assert rig.prompt() == "throw"


@pytest.mark.parametrize("game", ["delhi", "chess", ""])
def test_a_lesson_that_the_build_lacks_is_refused(game):
    assert "done t1 no unfit" in new_board("senet-box").ask("lesson", "t1", game)


@pytest.mark.parametrize("build", ["starter", "senet-starter", "table"])
def test_a_new_panel_offers_a_lesson_in_words(build):
    assert read_out(new_board(build, 2900), "PEEK: LESSON.")


def test_a_new_strip_offers_one_on_its_score_lights_while_it_is_set_up():
    rig = new_board("senet-box", 3500)
    rig.switch(0, True, 200)
    looks = [name(look) for look in rig.looks()]
    assert looks[SCORES:] == ["white pulse"] * 10
    assert looks[:2] == ["orange steady", "cyan blink"]


@pytest.mark.parametrize(
    ("build", "prompt"),
    [("starter", "menu lesson senet senet"), ("senet-box", "lesson senet 1 saying")],
)
def test_peek_takes_the_offer_up(build, prompt):
    rig = new_board(build, 3500)
    rig.tap(PEEK)
    assert rig.prompt() == prompt


def test_the_offer_outlasts_the_start_that_flashing_makes_but_not_a_move():
    rig = new_board("starter", 100)
    rig.power_on()
    assert read_out(rig, "PEEK")
    rig.tap(OK)
    rig.power_on()
    assert not read_out(rig, "PEEK", 5000)


@pytest.mark.parametrize("build", ["starter", "senet-keys", "table-pad"])
@pytest.mark.parametrize(
    ("wait_ms", "keys"),
    [(3500, (OK,)), (3500, (MENU, OK, OK)), (3500, (BACK, OK)), (0, (PEEK, OK))],
)
def test_other_buttons_do_what_they_do_on_a_board_with_no_offer(build, wait_ms, keys):
    rigs = Rig(build), Rig(build, settings={"brightness": 3})
    for rig in rigs:
        rig.power_on()
        rig.wait(wait_ms)
        rig.tap(*keys)
        rig.wait(5000)
        rig.listen()
    assert rigs[0].heard == rigs[1].heard
    assert rigs[0].rp2.colours() == rigs[1].rp2.colours()


def test_a_laptops_move_is_played_under_the_offer():
    rig = new_board("starter", 3500)
    assert rig.prompt() == "throw"
    assert "done t1 ok" in rig.ask("play", "t1", *rig.latest("at").split()[:2], "-")
