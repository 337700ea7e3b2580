"""Shapes, and what each game draws with them."""

from xml.etree import ElementTree

import pytest
from PIL import ImageChops

from ludolux.drawing.film import Film
from ludolux.drawing.pixels import paint
from ludolux.drawing.shapes import Box, Group, Label, Path, Picture, filled, stroked
from ludolux.drawing.svg import svg
from ludolux.export.poster import poster
from ludolux.games import find
from ludolux.games.delhi import art as delhi_art
from ludolux.games.delhi import drawing as delhi
from ludolux.games.senet import drawing as senet
from ludolux.presentation.sides import SIDE_COLOURS
from ludolux.records import parse_record, read_record
from ludolux.story import Story
from ludolux_engine.games import NAMES
from support.cli import CONFORMANCE

WHITE, RED = (255, 255, 255), (255, 0, 0)


def pixels(*shapes):
    return paint(Picture(100, 100, shapes, ""), 100, "#ffffff")


def last_picture(text):
    story = Story(parse_record(text, "-"))
    return story.kind.picture(story.at(story.length).step)


def colour_at(picture, x, y):
    image = paint(picture, round(picture.width), "#ffffff")
    return "#" + bytes(image.getpixel((round(x), round(y)))).hex()


def test_a_group_is_scaled_then_turned_clockwise_then_moved():
    east = Box(10, -2, 10, 4, 0, filled("#ff0000"))
    image = pixels(Group([east], 50, 20, turn=90, scale=2))
    assert [image.getpixel((50, y)) for y in (35, 50, 65)] == [WHITE, RED, WHITE]


def test_a_translucent_stroke_is_no_darker_at_its_corner():
    image = pixels(Path("M10 50 L50 50 L50 90", stroked("#00000080", 12)))
    assert image.getpixel((50, 50)) == image.getpixel((30, 50)) == (127, 127, 127)


def test_a_curve_bends_towards_its_control_point():
    image = pixels(Path("M10 90 Q50 -10 90 90", stroked("#ff0000", 6)))
    assert (image.getpixel((50, 40)), image.getpixel((50, 88))) == (RED, WHITE)


def test_words_stay_text_in_svg():
    words = "<script>alert(\"x\")</script> & 'more' ]]>"
    root = ElementTree.fromstring(svg(Picture(9, 9, [Label(0, 0, words, 9, "#000000")], words)))
    assert [(child.tag.split("}")[1], child.text) for child in root] == [("text", words)]
    assert root.get("aria-label") == words


def test_characters_that_xml_forbids_are_left_out():
    picture = Picture(9, 9, [Label(0, 0, "a\x01\uffffb", 9, "#000000")], "")
    assert ElementTree.fromstring(svg(picture))[0].text == "a\ufffdb"


def test_senet_pieces_stand_on_the_track_as_it_winds():
    picture = last_picture("game: senet\nposition: ........../B........./A......... A")
    assert colour_at(picture, 985, 190) == SIDE_COLOURS[1]  # Square 11 is at the right.
    assert colour_at(picture, 78, 285) == SIDE_COLOURS[0]
    assert picture.description == "Orange is on 21, with 4 off. Cyan is on 11, with 4 off."


def test_both_pieces_of_a_swap_glide_from_where_they_were():
    picture = last_picture("game: senet\nA 1 9-10")
    moved = {
        (shape.x - 2, shape.arrives) for shape in picture.shapes if getattr(shape, "arrives", 0)
    }
    assert moved == {(senet.centre(9)[0], (100, 0)), (senet.centre(10)[0], (-100, 0))}


@pytest.mark.parametrize(("tile", "side"), [("Rl", -1), ("Rr", 1)])
def test_a_delhi_curve_turns_the_way_it_was_laid(tile, side):
    deal = "game: delhi\nseats: 2\nA draw Rc Rc Rc Rc Rc\nB draw Bs Bs Bs Bs Bs\n"
    picture = last_picture(f"{deal}A lay e5 {tile}")
    x, y = delhi.centre(34)  # e4, which the red snake enters heading north.
    assert colour_at(picture, x + side * 48, y) == delhi_art.SKINS[0]
    assert colour_at(picture, x - side * 48, y) != delhi_art.SKINS[0]


def test_a_small_delhi_layout_gets_a_small_board():
    picture = last_picture("game: delhi\nseats: 2\nlayout: R>..O/....")
    assert picture.width - picture.height == 200


@pytest.mark.parametrize("name", ["senet-game-2", "delhi-game-0", "delhi-stalled"])
def test_every_moment_of_a_game_is_well_formed_svg(name):
    story = Story(read_record(CONFORMANCE / "records" / f"{name}.ludo"))
    for moment in story.moments():
        assert ElementTree.fromstring(svg(story.kind.picture(moment.step))).get("aria-label")


@pytest.mark.parametrize("game", NAMES)
def test_every_game_has_rules_with_pictures(game):
    figures = [figure for chapter in find(game).chapters() for figure in chapter.figures]
    assert len(figures) >= 5
    assert all(figure.description and figure.shapes for figure in figures)


@pytest.mark.parametrize("name", ["senet-game-2", "delhi-game-0"])
def test_a_films_frames_look_as_the_pictures_do_on_their_own(name):
    story = Story(read_record(CONFORMANCE / "records" / f"{name}.ludo"))
    film, frame = Film(400, "#ffffff"), None
    for move in (0, 20, 21, story.length):
        picture = poster(story, story.at(move))
        for image, box in film.patches(picture):
            frame = frame or image
            frame.paste(image, box)
        difference = ImageChops.difference(frame, paint(picture, 400, "#ffffff"))
        assert difference.convert("L").getextrema()[1] < 40
