"""What stands on the board or beside it: the pieces, and the players' screens."""

import math

from ludolux.drawing.shapes import Point
from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES
from ludolux_engine.game import SEATS
from ludolux_hardware.design import BoxDesign
from ludolux_hardware.sheet import CUT, FAINT, GUIDE, INK, Rect, Sheet

RACK_PITCH = 1000 / 60
_WALL, _WING, _HEIGHT, _FLOOR = 112, 32, 60, 26
_SIDES = dict(zip(SEATS, zip(SIDE_NAMES, SIDE_COLOURS, strict=True), strict=True))
_PIECES_ACROSS = 180  # So that the sheet fits one page.


def pieces(design: BoxDesign) -> Sheet:
    """Each piece is a ring round its magnet, and two lids."""
    sheet, body = Sheet(f"{design.board.name}: pieces"), design.body
    step, kinds = body.piece_mm + 3, list(dict.fromkeys(design.pieces))
    across = max(1, int(_PIECES_ACROSS // (3 * step)))
    for index, letter in enumerate(design.pieces):
        row, column = divmod(index, across)
        ring, lid, cap = (((3 * column + layer) * step, row * step) for layer in range(3))
        for middle in (ring, lid, cap):
            _outline(sheet, middle, body.piece_mm, kinds.index(letter))
        sheet.circle(ring, body.magnet.diameter_mm + 0.1, CUT)
        name, colour = _SIDES.get(letter, ("Touch", INK))
        size = body.piece_mm / 5
        sheet.text((cap[0], cap[1] + size / 3), name, size, "middle", True, colour)
    thickness = max(body.layers_mm.switches, body.magnet.height_mm)
    sheet.add_ruler(
        f"{thickness:g} mm. Glue each magnet into its pocket, flush with the underside and all the"
        " same way up. Glue the two lids on top and felt underneath, to seal the magnet in."
        " Paint each side's pieces in the colour that it is named for."
    )
    return sheet


def _outline(sheet: Sheet, middle: Point, size: float, kind: int) -> None:
    """The first kind of piece is round and the rest have corners, to tell them apart by touch."""
    if not kind:
        sheet.circle(middle, size, CUT)
        return
    sides = 6 if kind % 2 else 8
    angles = [math.tau * corner / sides for corner in range(sides)]
    x, y = middle
    corners = [(x + size / 2 * math.cos(at), y + size / 2 * math.sin(at)) for at in angles]
    sheet.line(corners, CUT, closed=True)


def screens(design: BoxDesign, seats: str) -> Sheet:
    sides = " and ".join(_SIDES[seat][0] for seat in seats)
    sheet = Sheet(f"{design.board.name}: screens and racks for {sides}")
    for index, seat in enumerate(seats):
        _screen(sheet, design, seat, index * (_HEIGHT + _FLOOR + 6))
    sheet.add_ruler(
        "Opaque card. Score the grey lines, and fold the floor and both wings toward you. Stick the"
        " rack to the floor with an LED on each square, and lead its cable through the hole."
    )
    return sheet


def _screen(sheet: Sheet, design: BoxDesign, seat: str, y: float) -> None:
    wall = Rect(_WING, y, _WALL, _HEIGHT)
    left, right, low, end = wall.x, wall.right, wall.bottom, wall.right + _WING
    over = [(0, y + 20), (left, y), (right, y), (end, y + 20), (end, low), (right, low)]
    under = [(right, low + _FLOOR), (left, low + _FLOOR), (left, low), (0, low)]
    sheet.line(over + under, CUT, closed=True)
    sheet.line([(left, y), (left, low), (right, low), (right, y)], GUIDE)
    sheet.circle((left + 7, low - 5), 5, CUT)
    middle = wall.middle[0]
    name, colour = _SIDES[seat]
    sheet.text((middle, y + 15), name, 12, "middle", True, colour)
    for line, words in enumerate(words for game in design.games.values() for words in game.rack):
        sheet.text((middle, y + 25 + 6 * line), words, 4, "middle")
    rack = Rect.around((middle, low + _FLOOR / 2 - 2), 5 * RACK_PITCH, 10)
    sheet.rect(rack, GUIDE)
    for led in range(5):
        sheet.rect(Rect.around((rack.x + (led + 0.5) * RACK_PITCH, rack.middle[1]), 5, 5))
    backward = any(
        module.name == f"rack {seat}" and module.leds[0] > module.leds[1]
        for module in design.modules
    )
    at = (rack.right if backward else rack.x, rack.bottom + 4)
    sheet.text(at, "DIN at this end", 3, "end" if backward else "start", colour=FAINT)
