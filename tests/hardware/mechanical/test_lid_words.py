"""The words on the lid: that they are whole, and that they say what the firmware does."""

from itertools import combinations

import shapely

from ludolux.games.senet.card import ARTWORK
from ludolux_firmware.config.build import MENU, PEEK
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.case import lid
from ludolux_hardware.mechanical.case.markings import labels
from ludolux_hardware.mechanical.case.menu_table import menu_table
from ludolux_hardware.mechanical.case.solids import rounded
from ludolux_hardware.sheet import Rect
from support.rig import Rig


def test_no_word_meets_the_seam_the_edge_a_screw_a_light_a_button_or_another_word():
    seam = shapely.LineString([(senet_pcb.OUTLINE.middle[0], y) for y in (0, lid.EDGE.bottom)])
    others = [seam, rounded(lid.EDGE, lid.EDGE_RADIUS).boundary]
    others += [shapely.Point(hole).buffer(3.2) for hole in senet_pcb.HOLES]
    others += [rounded(Rect.around(at, 11.7, 11.7)) for at in senet_pcb.LEDS.values()]
    others += [rounded(Rect.around(at, 15.4, 15.4)) for at in senet_pcb.BUTTONS.values()]
    words = labels()
    assert min(shapely.distance(words, shapely.union_all(others))) > 1
    assert min(one.distance(other) for one, other in combinations(words, 2)) > 0.8


def test_the_table_names_the_squares_that_light_for_each_item_and_value():
    rows = {}
    for words, (_, y) in menu_table({"senet": ARTWORK}):
        rows.setdefault(y, []).append(words)
    (_, *heads), *items = rows.values()
    lesson = items[0].pop()
    printed = {
        (square, head.split()[-1], value)
        for item, *values in items
        for square in item.split()[0].split(",")
        for head, value in zip(heads, values, strict=False)
    }
    rig, shown = Rig(senet_pcb.BUILD, settings={"mix": "senet pieces=4"}), set()
    rig.power_on()
    for values in (1, *[len(heads)] * 6):
        for key in (MENU, *[PEEK] * (values - 1)):
            rig.tap(key)
            rhythms = [rhythm for _, rhythm in rig.looks()]
            lit = (ARTWORK.squares[rhythms.index(rhythm)] for rhythm in ("blink", "pulse"))
            shown.add((*lit, rig.prompt().split()[2].upper().replace("-", " ")))
    assert printed == shown
    rig.tap(MENU)
    assert (
        lesson == f"{ARTWORK.squares[[rhythm for _, rhythm in rig.looks()].index('blink')]} LESSON"
    )
    assert ("20", "23", "KENDALL") in printed
