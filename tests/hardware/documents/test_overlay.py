"""The paper overlay, against the LEDs that the firmware lights under it."""

import math
import re
from itertools import combinations, pairwise

import pytest

from ludolux.drawing.shapes import Label, Polyline
from ludolux_engine.games import new_game
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.games.delhi.small_picture import SmallPicture
from ludolux_firmware.light.geometry import THROW
from ludolux_hardware.documents import contents
from ludolux_hardware.documents.pdf import PAPERS, tiles
from ludolux_hardware.sheet import Rect, box_of, is_cut
from support.designs import BARE, BUILDS, design_of, files_of
from support.rects import apart, holds
from support.rig import Rig

bare = pytest.mark.parametrize("name", BARE)


def overlay(name, sheet="overlay"):
    return contents.templates(design_of(name))[sheet]


def under(frame):
    """The LEDs of the 16x16 panel."""
    return {
        led for led, at in design_of("starter").plan.leds.items() if holds(frame, Rect(*at, 0, 0))
    }


def named_frame(sheet, words):
    """The LEDs in the frame that has these words just under it."""
    name = next(mark for mark in sheet.marks if isinstance(mark, Label) and mark.text == words)
    frames = [box_of(mark) for mark in sheet.marks if isinstance(mark, Polyline) and mark.closed]
    (frame,) = [box for box in frames if box.x < name.x < box.right and 0 < name.y - box.bottom < 5]
    return under(frame)


def painted(paint, *arguments):
    canvas = bytearray(256)
    paint(canvas, *arguments)
    return {led for led, ink in enumerate(canvas) if ink}


def test_the_throws_frame_holds_its_digit():
    label = design_of("starter").board.geometry.label
    digits = [painted(label, THROW, str(throw), 1) for throw in range(1, 7)]
    assert set().union(*digits) == named_frame(overlay("starter"), "Throw")


def test_delhis_frames_hold_what_the_firmware_paints_there():
    sheet = overlay("starter", "overlay-delhi")
    game = new_game({"game": "delhi", "seats": "2"})
    game.hand_sizes[game.seat] = 5
    picture = SmallPicture(design_of("starter").board.geometry, game)
    mover = named_frame(sheet, "Whose turn")
    jokers = [painted(picture.whole_board, -1, cell) for cell in range(100)]
    assert set.intersection(*jokers) >= mover
    assert set.union(*jokers) - mover == named_frame(sheet, "Board")
    assert painted(picture.tile_backs) <= named_frame(sheet, "Hand")
    assert painted(picture.line, "8888", 1) <= named_frame(sheet, "Score, length or points")


@pytest.mark.parametrize("paper", PAPERS)
def test_the_stand_and_each_overlay_of_the_starter_are_cut_from_one_page(paper):
    for sheet in contents.templates(design_of("starter")).values():
        pages = [page for row in tiles(sheet.bounds, PAPERS[paper])[1] for page in row]
        for cut in map(box_of, filter(is_cut, sheet.marks)):
            assert any(holds(page, cut) for page in pages)


def test_the_stands_walls_meet_at_its_far_corners():
    outline = next(filter(is_cut, overlay("starter", "stand").marks))
    near, *_, tip, corner, foot = outline.points[:8]
    assert math.dist(tip, corner) == math.dist(corner, foot)
    assert math.dist(near, corner) >= design_of("starter").plan.height


@bare
def test_each_frame_holds_just_the_leds_of_its_square_stick_or_score(name):
    geometry, marks = design_of(name).board.geometry, overlay(name).marks
    leds = [
        Rect.around((5 + 10 * (led % geometry.width), 5 + 10 * (led // geometry.width)), 5, 5)
        for led in range(256)
    ]
    frames = [box_of(mark) for mark in marks if isinstance(mark, Polyline) and mark.closed]
    framed = {bytes(holds(frame, led) for led in leds): frame for frame in frames}

    def frame_of(paint, *which):
        canvas = bytearray(256)
        paint(canvas, *which, 1)
        return framed[bytes(canvas)]

    for square in range(1, 31):
        (number,) = [mark for mark in marks if isinstance(mark, Label) and mark.text == str(square)]
        assert holds(frame_of(geometry.fill, cell_of(square)), box_of(number))
    lights = [frame_of(geometry.stick, stick) for stick in range(4)]
    lights += [frame_of(geometry.score, seat, at) for seat in (0, 1) for at in range(5)]
    assert len(set(lights)) == 14


@pytest.mark.parametrize("name", ["starter", "senet-starter"])
def test_a_new_games_pieces_light_the_first_ten_squares_of_the_overlay(name):
    rig, plan = Rig(name, header={"game": "senet"}), design_of(name).plan
    rig.power_on()
    colours = [colour for colour, _ in rig.looks()]
    sides = []
    for square in range(1, 11):
        cell = plan.cells[cell_of(square)]
        under = [colours[led] for led, at in plan.leds.items() if holds(cell, Rect(*at, 0, 0))]
        red, _, blue = max(under, key=sum)
        sides.append(red > blue)
    assert sides in ([True, False] * 5, [False, True] * 5)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_wide_one_prints_on_two_pages_that_meet_in_no_word(paper):
    name = "senet-starter"
    sheet = overlay(name)
    _, ((_, second),) = tiles(sheet.bounds, PAPERS[paper])
    pdf = files_of(name)[f"print-{paper}.pdf"]
    scales = re.findall(rb"^(\S+) 0 0 -\1 0 \S+ cm$", pdf, re.MULTILINE)
    (scale,) = set(scales)
    assert float(scale) == pytest.approx(72 / 25.4)
    boxes = [box_of(mark) for mark in sheet.marks if isinstance(mark, Label)]
    assert [box for box in boxes if box.x < second.x < box.right] == []


@pytest.mark.parametrize(
    ("name", "sheet"),
    [*((name, "overlay") for name in BARE), ("starter", "overlay-delhi"), ("starter", "stand")],
)
def test_no_words_run_into_each_other_or_over_a_cut(name, sheet):
    marks = overlay(name, sheet).marks
    texts = [mark for mark in marks if isinstance(mark, Label)]
    for one, other in combinations(texts, 2):
        assert apart(box_of(one), box_of(other)) > 0, (one.text, other.text)
    for cut in map(box_of, filter(is_cut, marks)):
        assert all(holds(cut, box_of(text)) or apart(cut, box_of(text)) > 0 for text in texts)


@pytest.mark.parametrize("name", ["starter", "senet-starter"])
def test_the_frame_named_whose_turn_holds_the_bar_that_shows_it(name):
    design, marks = design_of(name), overlay(name).marks
    (words,) = [box_of(mark) for mark in marks if getattr(mark, "text", "") == "Whose turn"]
    frames = [box_of(mark) for mark in marks if isinstance(mark, Polyline) and not is_cut(mark)]
    (frame,) = [frame for frame in frames if holds(frame, words)]
    framed = {led for led, at in design.plan.leds.items() if holds(frame, Rect(*at, 0, 0))}
    assert framed == painted(design.board.geometry.surround, 1)


@pytest.mark.parametrize("name", BUILDS)
def test_an_arrow_leads_from_each_square_to_the_next(name):
    design = design_of(name)
    sheets, first = contents.templates(design), design.board.geometry.first_track_cell
    marks = sheets.get("overlay", sheets.get("top")).marks
    heads = [mark.points for mark in marks if len(getattr(mark, "points", ())) == 3]
    track = [design.plan.cells[first + cell_of(square)].middle for square in range(1, 31)]
    for start, end in pairwise(track):
        between = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        ((tip, *tail),) = [head for head in heads if math.dist(head[0], between) < 3]
        assert math.dist(tip, end) < min(math.dist(corner, end) for corner in tail) - 2
