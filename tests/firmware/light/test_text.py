"""Words on the panels: the font, and lines that scroll."""

import string

import pytest

from ludolux_firmware.config.build import MENU, OK, PEEK
from ludolux_firmware.light.font import columns_of
from support.reading import read_out
from support.rig import Rig
from support.scenes import delhi, senet

PANELS = ["starter", "senet-starter", "table-pad"]


def drawn(text):
    columns = columns_of(text)
    return ["".join(".#"[column >> row & 1] for column in columns) for row in range(5)]


def test_wide_letters_have_the_room_that_they_need():
    assert drawn("NEW M0O") == [
        "#..#.###.#...#...#...#.###..##.",
        "##.#.#...#...#...##.##.#.#.#..#",
        "#.##.##..#.#.#...#.#.#.#.#.#..#",
        "#..#.#...##.##...#...#.#.#.#..#",
        "#..#.###.#...#...#...#.###..##.",
    ]


def test_no_two_characters_look_alike():
    characters = string.ascii_uppercase + string.digits + "+-.,:!? "
    assert len({bytes(columns_of(one)) for one in characters}) == len(characters)


@pytest.mark.parametrize("character", "a\x01~*")
def test_a_character_that_the_font_lacks_is_a_space(character):
    assert columns_of(f"A{character}B") == columns_of("A B")


@pytest.mark.parametrize("build", PANELS)
def test_the_menu_shows_whole_words(build):
    rig = Rig(build)
    rig.power_on()
    rig.tap(MENU)
    assert read_out(rig, "NEW GAME")
    while not rig.prompt().startswith("menu colours"):
        rig.tap(MENU)
    assert read_out(rig, "COLOURS")
    assert read_out(rig, "USUAL")
    assert not read_out(rig, "CLEAR")


def test_on_one_line_a_changed_value_shows_at_once():
    rig = Rig("senet-starter")
    rig.power_on()
    rig.tap(MENU, MENU, PEEK)
    assert read_out(rig, "EASY", within_ms=100)


@pytest.mark.parametrize("build", PANELS)
def test_the_winner_is_named_by_colour(build):
    rig = senet(".A......../........../.........B B", 1, build)
    rig.tap(OK, OK)
    assert read_out(rig, "CYAN WINS")


def test_the_starter_names_the_player_to_hand_it_to():
    rig = delhi("A draw Rs Rs Rc Bh Js", "B draw Bs Bc Bc Rc Rh", board="starter")
    assert read_out(rig, "ORANGE: PRESS OK")


@pytest.mark.parametrize("build", PANELS)
@pytest.mark.parametrize("throw", "12346")
def test_the_throw_is_a_digit_on_every_panel(build, throw):
    assert read_out(senet("ABABABABAB/........../.......... A", throw, build), throw, 100)
