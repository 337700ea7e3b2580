"""Ur's printed overlays, which a kit holds once Ur is installed."""

import pytest

from ludolux.drawing.shapes import Label, Polyline
from ludolux.games import find
from ludolux.presentation.overlay import PITCH, overlay
from ludolux_firmware.light import inks
from support import ur_overlays
from support.added_games import UR
from support.rig import Rig


@pytest.mark.parametrize("build", ur_overlays.FILES)
def test_the_examples_copy_is_what_make_hardware_writes(build):
    assert ur_overlays.overlay(build) == ur_overlays.FILES[build].read_bytes()


@pytest.mark.parametrize("build", ur_overlays.FILES)
def test_each_number_lies_over_the_lights_of_a_piece_on_that_square(install, build):
    install(ur=UR)
    rig = Rig(build, header={"game": "ur", "position": "1,5,12,14/0 B"})
    rig.power_on()
    rig.wait()
    geometry, canvas = rig.board.geometry, rig.app.context.display.canvas
    labels = [it for it in overlay(geometry, find("ur").artwork()).shapes if isinstance(it, Label)]
    leds = [(int(it.y // PITCH * geometry.width + it.x // PITCH), it.text) for it in labels]
    lit = [text for led, text in leds if text.isdigit() and canvas[led] == inks.SEAT]
    assert sorted(map(int, lit)) == [1, 5, 12, 14]


@pytest.mark.parametrize("build", ur_overlays.FILES)
def test_every_light_is_inside_a_frame(install, build):
    install(ur=UR)
    rig = Rig(build, header={"game": "ur", "position": "1,5,12,14/3,7 B"}, lines=["B 2"])
    rig.power_on()
    rig.wait(3000)
    geometry, canvas = rig.board.geometry, rig.app.context.display.canvas
    shapes = overlay(geometry, find("ur").artwork()).shapes
    frames = [it.points[::2] for it in shapes if isinstance(it, Polyline)]
    for led in (led for led, ink in enumerate(canvas) if ink):
        y, x = (PITCH * (at + 0.5) for at in divmod(led, geometry.width))
        assert any(left < x < right and top < y < low for (left, top), (right, low) in frames), led
