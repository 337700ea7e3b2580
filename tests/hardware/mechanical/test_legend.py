"""What the top says, against what the firmware does."""

import pytest

from ludolux.drawing.shapes import Label
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import BACK, MENU, PEEK
from ludolux_firmware.games import find
from ludolux_firmware.light.panels import RACKS
from ludolux_firmware.light.strip import STICKS
from ludolux_firmware.ui.menu_items import ITEMS
from ludolux_hardware.documents import contents
from ludolux_hardware.mechanical.legend import menu
from ludolux_hardware.sheet import box_of
from support.designs import BUILDS, design_of
from support.rig import Rig


def walk_menu(rig):
    """By column: the values that PEEK steps through, from the first."""
    found = {}
    while True:
        rig.tap(*[MENU] * (len(found) + 1))
        if (column := [item[0] for item in ITEMS].index(rig.prompt().split()[1]) + 1) in found:
            return found
        found[column] = []
        while (value := rig.prompt().split()[2]) not in found[column]:
            found[column].append(value)
            rig.tap(PEEK)
        rig.tap(BACK)


@pytest.mark.parametrize("name", BUILDS)
def test_the_legend_has_the_menus_items_and_values(name):
    design, offered = design_of(name), set()
    for game in design.games:
        seats = find(game).seat_counts[-1]
        header = {"game": game, "seats": str(seats)}
        rig = Rig(name, header=header, settings={"mix": "senet pieces=4"})
        rig.power_on()
        found = walk_menu(rig)
        offered |= {(column, len(values)) for column, values in found.items()}
        own = {
            item.number: list(item.values)
            for item in menu({game: design.games[game]}, design.board)
        }
        assert (own[10], own.get(11)) == (found[10], found.get(11))
        assert found[4] == ["person", "level-1", "level-2", "level-3"]
    assert {(item.number, len(item.values)) for item in menu(design.games, design.board)} == offered


def test_on_a_strip_each_item_is_printed_over_the_led_that_blinks_for_it():
    design, rig = design_of("senet-keys"), Rig("senet-keys")
    texts = [mark for mark in contents.templates(design)["top"].marks if isinstance(mark, Label)]
    rig.power_on()
    values = {"LIGHT": 4}
    for name in ("NEW GAME", "ORANGE", "CYAN", "LIGHT", "COLOURS", "STICKS", "RULES", "LESSON"):
        rig.tap(MENU)
        rhythms = [rhythm for _, rhythm in rig.looks()]
        for words, rhythm in ((name, "blink"), (f"menu value {values.get(name, 1)}", "pulse")):
            (box,) = [box_of(text) for text in texts if text.text == words]
            cell = design.plan.cells[rhythms.index(rhythm)]
            assert cell.x < box.x < box.right < cell.right
        assert rhythms.index("blink") <= 11
        assert 20 <= rhythms.index("pulse") < 30


@pytest.mark.parametrize("throw", [1, 2, 3, 4, 6])
def test_the_throws_look_as_the_legend_says(throw):
    rig = Rig("senet-keys", header={"game": "senet"}, settings={"senet": 1})
    rig.power_on()
    rig.tap(*[PEEK] * min(throw, 5))
    sticks = rig.looks()[STICKS : STICKS + 4]
    lit = [rhythm == "double" for _, rhythm in sticks if rhythm != "dark"]
    assert lit == ([True] * 4 if throw == 6 else [False] * throw)


def test_a_rack_looks_as_the_screens_say():
    said = {"Steady: straight": "s", "Slow pulse: curve": "c", "Quick flash: head": "h"}
    shapes = {words.split(":")[0].split()[-1].lower(): shape for words, shape in said.items()}
    assert set(said) < set(design_of("table").games["delhi"].rack)
    rig = Rig("table-pad", header={"game": "delhi", "seats": "2"})
    rig.power_on()
    hand = ("Rs", "Rc", "Gh", "Bc", "Js")
    rig.game.hands[0][:15] = bytes(colour + shape in hand for colour in "RGBYJ" for shape in "sch")
    rig.app.context.wake()
    rig.wait()
    shown = [
        ("J" if len(set(colour)) == 1 else "RGB"[colour.index(max(colour))]) + shapes[rhythm]
        for colour, rhythm in rig.looks()[RACKS : RACKS + 5]
    ]
    assert tuple(shown) == hand


def test_senets_squares_and_houses_are_printed_where_the_firmware_has_them():
    senet = design_of("senet-box").games["senet"]
    assert senet.squares == {cell_of(square): str(square) for square in range(1, 31)}
    assert set(senet.pictures) == {cell_of(square) for square in (15, 26, 27, 28, 29)}
