"""The drawings of the assembled board and of its layers, rendered."""

import io

import pytest
import resvg_py
from PIL import Image, ImageColor

from ludolux.presentation.sides import SIDE_COLOURS
from ludolux_hardware.documents.perspective import seen
from support.designs import design_of, files_of


def colour_at(name, view, spot):
    drawing = files_of(name)[f"{view}.svg"].decode()
    left, top, width, _ = map(int, drawing.split('viewBox="')[1].split('"')[0].split())
    png = resvg_py.svg_to_bytes(drawing, width=width, skip_system_fonts=True)
    x, y = seen(spot)
    return Image.open(io.BytesIO(png)).convert("RGB").getpixel((int(x - left), int(y - top)))


@pytest.mark.parametrize(("name", "first"), [("senet-box", 0), ("table", 30)])
def test_the_pieces_stand_on_the_top_at_their_start(name, first):
    body, spots = design_of(name).body, design_of(name).plan.spots
    high = 35 + sum(vars(body.layers_mm).values()) + 9
    shown = [colour_at(name, "assembled", (*spots[first + at], high)) for at in (0, 9)]
    assert shown == list(map(ImageColor.getrgb, SIDE_COLOURS[:2]))


def test_pulled_apart_each_layer_is_named_with_its_thickness_from_the_bottom_up():
    drawing = files_of("table")["exploded.svg"].decode()
    words = ["Base and walls", "Switch layer", "3 mm, with a reed", "Spacer", "Light baffle"]
    places = [
        drawing.index(f">{each}") for each in (*words, "1.5 mm, opaque", "Top", "1.5 mm, opal")
    ]
    assert places == sorted(places)
