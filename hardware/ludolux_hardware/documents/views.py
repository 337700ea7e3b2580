"""Pictures of the assembled board, and of its layers pulled apart, made from its cut files."""

from collections.abc import Iterable, Mapping

from ludolux.drawing.shapes import Label, Point, Polyline, filled, stroked
from ludolux.presentation.sides import SIDE_COLOURS
from ludolux_hardware.design import BareDesign, BoxDesign, Design
from ludolux_hardware.documents.perspective import Plane, Scene, seen
from ludolux_hardware.documents.templates.layers import CASE_DEPTH
from ludolux_hardware.documents.templates.small_bed import solids
from ludolux_hardware.sheet import Mark, Rect, Sheet, box_of, is_cut

_WOOD, _BOARD, _DARK, _PALE = "#e3c592", "#c9a877", "#4a4a4a", "#f4f2ec"
_METAL, _PICO = "#b9bcc2", "#1b7a43"
_SEATS = dict(zip("AB", SIDE_COLOURS, strict=False))
_LIGHTS = {"A": "#ffb35c", "B": "#7fdcf5"}
_START = 10  # The pictures show the usual game of Senet, set up.


def views(design: BareDesign | BoxDesign, templates: Mapping[str, Sheet]) -> dict[str, bytes]:
    scenes = {
        "assembled": Scene(f"{design.board.name}: assembled"),
        "exploded": Scene(f"{design.board.name}: its layers pulled apart"),
    }
    for name, scene in scenes.items():
        if isinstance(design, BoxDesign):
            _box(scene, design, templates, name == "exploded")
        else:
            _bare(scene, design, templates["overlay"], name == "exploded")
    return {f"{name}.svg": scene.svg() for name, scene in scenes.items()}


def _rects(rects: Iterable[Rect], colour: str) -> list[Mark]:
    return [Polyline(tuple(rect.corners), True, filled(colour)) for rect in rects]


def _cuts(sheet: Sheet) -> list[Mark]:
    return list(filter(is_cut, sheet.marks))


def _drawing(sheet: Sheet, words: bool) -> list[Mark]:
    """What is drawn on the sheet's first part."""
    marks = (mark for mark in solids(sheet)[0][1] if not is_cut(mark))
    return [mark for mark in marks if words or not isinstance(mark, Label)]


def _start(design: Design) -> dict[int, str]:
    """By cell: the seat whose piece stands there. On a large grid, Senet takes the middle rows."""
    first = (design.board.geometry.rows - 3) // 2 * 10
    return {first + square: "AB"[square % 2] for square in range(_START)}


def _leds(scene: Scene, design: Design, beds: list[Rect], z: float) -> None:
    scene.slab(Plane((0, 0, z)), _rects(beds, ""), 0.5, "#222222")
    scene.slab(
        Plane((0, 0, z + 1.5)),
        _rects((Rect.around(led, 5, 5) for led in design.plan.leds.values()), ""),
        0.75,
        "#ffffff",
    )


def _box(scene: Scene, design: BoxDesign, templates: Mapping[str, Sheet], apart: bool) -> None:
    plan, layers = design.plan, design.body.layers_mm
    gap, column = apart * round(0.66 * plan.height), round(seen((plan.width, 0, 0))[0]) + 12

    def label(z: float, name: str, note: str) -> None:
        if apart:
            scene.label((plan.width, 0.7 * plan.height, z), column, name, note)

    _case(scene, design, templates)
    label(CASE_DEPTH / 2, "Base and walls", f"{layers.switches:g} mm, round the Pico")
    sensor, z = design.construction.sensor, float(CASE_DEPTH)
    holds = f"with a {sensor.name} in each slot" if sensor else "with the wires under it"
    windows = design.construction.top.windows
    stack = [
        ("switch-layer", "Switch layer", layers.switches, _BOARD, holds),
        ("spacer", "Spacer", layers.spacer, "#a9a49a", "round the LEDs"),
        ("baffle", "Light baffle", layers.baffle, _DARK, "opaque"),
        ("top", "Top", layers.top, _WOOD if windows else _PALE, design.construction.top.stuff),
    ]
    for template, name, thickness, colour, note in stack:
        z += gap + thickness
        plane = Plane((0, 0, z))
        if template == "spacer" and apart:
            _leds(scene, design, design.construction.beds(plan), z - thickness)
        if template == "top" and windows and not apart:
            paper = (Rect.around(led, 12, 12) for led in plan.leds.values())
            scene.slab(Plane((0, 0, z - thickness)), _rects(paper, ""), 0.1, "#ffffff")
        # Closed, only the top shows its holes.
        cuts = _cuts(templates[template])
        scene.slab(plane, cuts if apart or template == "top" else cuts[:1], thickness, colour)
        if template == "switch-layer" and apart and sensor:
            glass = (Rect.around(at, 9, 2) for at in plan.sensors.values())
            scene.slab(plane, _rects(glass, ""), 0.1, "#4fd0b0")
        label(z, name, f"{thickness:g} mm, {note}")
    if not apart:
        _light_start(scene, design, z)
    scene.draw(Plane((0, 0, z)), _drawing(templates["top"], not apart))
    _fittings(scene, design, z)
    scene.include(plan.outline, (-layers.switches, z + 10))


def _case(scene: Scene, design: BoxDesign, templates: Mapping[str, Sheet]) -> None:
    """The walls' sheet has them one under another: far, near, left and right."""
    plan, thick = design.plan, design.body.layers_mm.switches
    scene.slab(Plane((0, 0, 0)), _cuts(templates["base"]), thick, _BOARD)
    walls = [(box_of(edge), [edge, *marks]) for edge, marks in solids(templates["walls"])]
    starts: list[Point] = [(0, thick), (0, plan.height), (thick, thick), (plan.width, thick)]

    def wall(index: int) -> None:
        (area, marks), sideways = walls[index], index > 1
        across, behind = ((0, 1, 0), (-1, 0, 0)) if sideways else ((1, 0, 0), (0, -1, 0))
        plane = Plane((*starts[index], CASE_DEPTH + area.y), across, (0, 0, -1), behind)
        scene.slab(plane, filter(is_cut, marks), thick, _WOOD)

    wall(0)
    wall(2)
    scene.slab(Plane((0, 0, 4.5)), _rects([Rect(25, thick, 70, 50)], ""), 1.5, "#c98f4b")
    scene.slab(Plane((0, 0, 7)), _rects([Rect(39.5, thick, 21, 51)], ""), 1, _PICO)
    for x, y in plan.screws:
        scene.post((x, y, 0), CASE_DEPTH, (5, 5), _METAL)
    wall(3)
    wall(1)


def _light_start(scene: Scene, design: BoxDesign, z: float) -> None:
    plan = design.plan
    for cell, seat in _start(design).items():
        lit = plan.cells[cell].grown(-2)
        if design.construction.top.windows:
            lit = Rect.around(plan.leds[cell], 7, 7)
        scene.draw(Plane((0, 0, z)), _rects([lit], _LIGHTS[seat]))


def _fittings(scene: Scene, design: BoxDesign, z: float) -> None:
    """The screws' heads, the buttons and the pieces, from the far edge."""
    plan, body = design.plan, design.body
    posts = [(at, 1.5, 5.5, _METAL) for at in plan.screws]
    posts += [(at, 6, body.button_mm + 3, "#666666") for at in plan.buttons.values()]
    if design.pieces:
        height = 3 * body.layers_mm.switches
        standing = _start(design).items()
        posts += [(plan.spots[cell], height, body.piece_mm, _SEATS[s]) for cell, s in standing]
    for (x, y), height, width, colour in sorted(posts, key=lambda post: post[0][::-1]):
        scene.post((x, y, z), height, (width, width), colour)


def _bare(scene: Scene, design: BareDesign, overlay: Sheet, apart: bool) -> None:
    """The panel under its paper, and the buttons in front."""
    paper, panel = box_of(solids(overlay)[0][0]), design.plan.outline
    z, column = 2 + 150 * apart, round(seen((paper.right, paper.y, 0))[0]) + 12
    tray = Rect(panel.x + 20, paper.bottom + 15, 165, 55)
    wires = [(tray.x + 60, tray.y + 8), (tray.x + 60, tray.y - 8), (-14, tray.y - 8), (-14, 5)]
    scene.draw(Plane((0, 0, 0)), [Polyline((*wires, (0, 5)), False, stroked("#d11a1a", 2))])
    scene.slab(Plane((0, 0, 8)), _rects([tray], ""), 8, _PALE)
    pico = Rect(tray.x + 2, tray.y + 17, 51, 21)
    scene.slab(Plane((0, 0, 12)), _rects([pico], ""), 1, _PICO)
    for index in range(len(design.circuit.keys)):
        row, place = divmod(index, 4)
        scene.post((tray.x + 96 + 18 * place, tray.y + 27 + 16 * row, 8), 7, (11, 11), "#666666")
    if apart:
        _leds(scene, design, [panel], 0)
        lying = "its stand is not drawn" if design.construction.has_stand else "flat on the table"
        scene.label((panel.right, panel.middle[1], 0), column, "LED panel", lying)
        scene.label((paper.right, paper.middle[1], z), column, "Overlay", "plain paper")
        scene.label((tray.right, tray.middle[1], 8), column, "Pico and buttons")
    scene.slab(Plane((0, 0, z)), _rects([paper], ""), 0.2, "#ffffff")
    if not apart:
        for cell, seat in _start(design).items():
            scene.draw(Plane((0, 0, z)), _rects([design.plan.cells[cell]], _LIGHTS[seat]))
    scene.draw(Plane((0, 0, z)), _drawing(overlay, not apart))
    scene.include(paper, (0, z))
    scene.include(Rect.holding([*tray.corners, *wires]), (0, 15))
