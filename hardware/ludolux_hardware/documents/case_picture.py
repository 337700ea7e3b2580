"""The case closed and pulled apart, drawn from slices of the same solids as the files to print."""

from itertools import pairwise

import numpy as np
import resvg_py
from manifold3d import Manifold

from ludolux.drawing.shapes import Point, Polyline
from ludolux.presentation.sides import SIDE_COLOURS
from ludolux_firmware.light.strip import STICKS
from ludolux_hardware.documents.perspective import Plane, Scene
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.case import lid, pieces, tray
from ludolux_hardware.mechanical.case.solids import moved, prism, rod, rounded, union
from ludolux_hardware.sheet import CUT, Rect

Painted = tuple[Manifold, str]
_PALE, _DARK, _GREEN = "#f6efdf", "#4a3a2c", "#1b7a43"
_SEATS = dict(zip("AB", SIDE_COLOURS, strict=False))
_GLOWS, _UNLIT = {"A": "#ffb000", "B": "#38d4ff"}, "#d9d2c2"
_GAP = 105  # Between the layers, when they are pulled apart.


def picture(width: int = 1600) -> bytes:
    scene = Scene("The case, closed and pulled apart")
    _draw(scene, _case(0), (0, 0), _GAP)
    _draw(scene, _case(_GAP), (400, -130), 0)
    return bytes(resvg_py.svg_to_bytes(scene.svg().decode(), width=width, skip_system_fonts=True))


def _draw(scene: Scene, solids: list[Painted], at: Point, up: float) -> None:
    """Each solid is cut at the heights of its corners. Seen from above, higher slabs hide lower."""
    slabs = []
    for solid, colour in solids:
        heights = np.unique(np.round(solid.to_mesh64().vert_properties[:, 2], 2))
        slabs += [(high, low, solid, colour) for low, high in pairwise(heights.tolist())]
    for high, low, solid, colour in sorted(slabs, key=lambda slab: slab[:2]):
        rings = solid.slice((low + high) / 2).to_polygons()
        edges = [Polyline(tuple((x, -y) for x, y in ring.tolist()), True, CUT) for ring in rings]
        scene.slab(Plane((*at, up + high)), edges, high - low, colour)
    scene.include(lid.EDGE._replace(x=at[0], y=at[1]), (up + tray.BOTTOM, up + high))


def _case(gap: float) -> list[Painted]:
    """With the layers this far apart, and the halves a little."""
    painted: list[Painted] = []
    for way, under, over in zip((-1, 1), tray.halves(), lid.halves(), strict=True):
        aside = (way * gap / 10, 0)
        face, back = over.split_by_plane((0, 0, 1), lid.FACE - lid.PALE + 0.01)
        painted += [(moved(face, aside, 2 * gap), _PALE), (moved(back, aside, 2 * gap), _DARK)]
        painted.append((moved(under, (0, 0)), "#8a7158" if way < 0 else "#7a624b"))
    board = prism(rounded(senet_pcb.OUTLINE, senet_pcb.CORNER_RADIUS), -senet_pcb.THICKNESS, 0)
    on_top = [block for block in senet_pcb.blocks() if block.side == "top"]
    parts = union(prism(rounded(block.area), 0, block.height) for block in on_top)
    painted += [(moved(board, (0, 0), gap), _GREEN), (moved(parts, (0, 0), gap), "#dddddd")]
    painted += [(moved(lid.cap(), at, 1.25 * gap), "#c9452f") for at in senet_pcb.BUTTONS.values()]
    lit = {STICKS + stick: _GLOWS["A"] for stick in range(3)}
    heads = union(rod(at, 6, lid.FACE - 1, lid.FACE) for at in senet_pcb.HOLES)
    painted += [] if gap else [(heads, "#c9a23c")]
    for key in [] if gap else [*range(10), *range(16, 20)]:
        seat = "AB"[(key if key < 10 else key + 1) % 2]
        painted.append((moved(pieces.piece(seat), senet_pcb.SENSORS[key], lid.FACE), _SEATS[seat]))
        lit[key] = _GLOWS[seat]
    return painted + [_light(led, lit.get(led, _UNLIT)) for led in senet_pcb.LEDS if not gap]


def _light(led: int, colour: str) -> Painted:
    window = Rect.around(senet_pcb.LEDS[led], 6, 6)
    return prism(rounded(window), lid.FACE, lid.FACE + 0.05), colour
