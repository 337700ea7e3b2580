"""The paper on a bare panel. It blurs the light, frames the squares and carries the legend."""

from ludolux.drawing.shapes import stroked
from ludolux_hardware.design import BareDesign
from ludolux_hardware.documents.templates.stand import fold
from ludolux_hardware.electrical.breadboard import BUTTON_STEP
from ludolux_hardware.mechanical.games.artwork import Artwork
from ludolux_hardware.mechanical.legend import LINE, MENU_USE, SMALL, list_buttons, list_menu
from ludolux_hardware.mechanical.tracing import trace
from ludolux_hardware.sheet import CUT, FAINT, GUIDE, INK, Rect, Sheet

_BORDER = 6  # With it, two pages of A4 or Letter meet between two columns of an 8x32's squares.
_COLUMN, _RIGHT = 114, 194  # The width of the legend's columns, and where the second page's is.
_HOLE_MM = 2.54
_FLAP = 12
_CLOSE_UP_LEDS = 3  # To a cell.


def overlay(design: BareDesign, name: str) -> Sheet:
    """For the game of that name."""
    game, panel = design.games[name], design.plan.outline
    sheet = Sheet(f"{design.board.name}: overlay for {game.title}")
    for x, y in panel.corners:
        across, down = (6 if x == 0 else -6), (6 if y == 0 else -6)
        sheet.line([(x + across, y), (x, y), (x, y + down)])
    if game.areas:
        _areas(sheet, design, game)
    else:
        _squares(sheet, design, game)
        _lights(sheet, design)
    x, y = design.plan.leds[next(led for module in design.modules for led in module.used.values())]
    at = (x, -1.5 if y < panel.middle[1] else panel.bottom + 3.5)
    words = "The panel's first LED, by DIN, is in this corner"
    sheet.text(at, words, SMALL, "start" if x < panel.middle[0] else "end", colour=FAINT)
    if panel.width + 2 * _BORDER < _RIGHT:  # The second page is free for a card with the legend.
        low = _explain_menu(sheet, design, _explain_play(sheet, design, game, _RIGHT, LINE) + 6)
        _hang(sheet, panel.grown(_BORDER))
        sheet.rect(Rect(_RIGHT, 0, _COLUMN + 12, low - 4).grown(_BORDER), CUT)
    else:
        y = panel.bottom + 12
        low = max(_explain_play(sheet, design, game, 0, y), _explain_menu(sheet, design, y))
        width = max(panel.width, _RIGHT + _COLUMN + 12)
        sheet.rect(Rect(0, 0, width, low - 4).grown(_BORDER), CUT)
    if design.circuit.solderless:
        _button_labels(sheet, design, sheet.bounds.bottom)
    sheet.add_ruler(
        "Plain white paper. Cut along the red lines. Lay it on the LEDs, with the panel between the"
        " four corner marks.",
        160,
    )
    return sheet


def _hang(sheet: Sheet, paper: Rect) -> None:
    """A flap over the far edge keeps it in place, and lets another game's take that."""
    sheet.rect(Rect(paper.x, paper.y - _FLAP, paper.width, paper.height + _FLAP), CUT)
    fold(sheet, *paper.corners[:2])
    words = "Fold this down, and hook it over the far edge of the stand."
    sheet.text((paper.middle[0], paper.y - _FLAP / 2), words, SMALL, "middle", colour=FAINT)


def _areas(sheet: Sheet, design: BareDesign, game: Artwork) -> None:
    """Faintly, since a close-up shows through the same paper. Ticks mark that one's cells."""
    panel = design.plan.outline
    for name, leds in game.areas.items():
        area = design.construction.area(*leds)
        sheet.rect(area, GUIDE)
        sheet.text((area.x + 1, area.bottom + 3.6), name, 3.6, bold=True, colour=FAINT)
    for count in range(_CLOSE_UP_LEDS, design.board.geometry.width, _CLOSE_UP_LEDS):
        at = count * design.body.pitch_mm
        sheet.line([(at, 0), (at, 2)])
        sheet.line([(0, at), (2, at)])
        sheet.line([(at, panel.bottom - 2), (at, panel.bottom)])
        sheet.line([(panel.right - 2, at), (panel.right, at)])


def _squares(sheet: Sheet, design: BareDesign, game: Artwork) -> None:
    cells = design.plan.cells
    for cell in cells.values():
        sheet.rect(cell, stroked(INK, 0.5))
    for key, name in game.squares.items():
        sheet.text((cells[key].x + 1, cells[key].y + 3.2), name, 2.8)
    for key, picture in game.pictures.items():
        x, y = cells[key].middle
        trace(sheet, picture, (x, y + 1), 0.8 * min(cells[key].width, cells[key].height))


def _lights(sheet: Sheet, design: BareDesign) -> None:
    """Each row or column of lights is named just beyond its end that is nearest to the player."""
    bare, panel = design.construction, design.plan.outline
    groups = {"A: off": bare.score(0), "Throw": bare.sticks(), "B: off": bare.score(1)}
    if digit := bare.digit():
        groups |= {"Throw": [digit], "Sticks": bare.sticks()}
    for name, lights in groups.items():
        for light in lights:
            sheet.rect(light.grown(-0.8))
        box = Rect.holding(corner for light in lights for corner in light.corners)
        y = box.bottom + (4.5 if box.bottom >= panel.bottom else 3.2)
        sheet.text((box.middle[0], y), name, 3.6, "middle", bold=True)


def _explain_play(sheet: Sheet, design: BareDesign, game: Artwork, x: float, y: float) -> float:
    if game.panel_legend:
        for heading, words in game.panel_legend:
            sheet.text((x, y), heading, SMALL, bold=True)
            y = sheet.paragraph((x + 12, y), words, _COLUMN - 12) + 0.6
        return y
    y = list_buttons(sheet, design.board, (x, y), _COLUMN) + 2
    sheet.text((x, y), game.title, SMALL, bold=True)
    y = sheet.paragraph((x + 12, y), game.notes, _COLUMN - 12) + 3
    for index, (cell, caption) in enumerate(game.captions.items()):
        left, level = x + 70 * (index % 2), y + 9 * (index // 2)
        trace(sheet, game.pictures[cell], (left + 4, level), 9)
        sheet.text((left + 12, level + 1), caption, SMALL)
    return y + 9 * ((len(game.captions) + 1) // 2) - 3


def _explain_menu(sheet: Sheet, design: BareDesign, y: float) -> float:
    y = sheet.paragraph((_RIGHT, y), MENU_USE, _COLUMN) + 2
    return list_menu(sheet, design.games, (_RIGHT, y))


def _button_labels(sheet: Sheet, design: BareDesign, y: float) -> None:
    step, keys = BUTTON_STEP * _HOLE_MM, design.circuit.keys
    sheet.rect(Rect(-_BORDER, y, step * len(keys), 8), CUT)
    for index, key in enumerate(reversed(keys)):
        sheet.text((step * (index + 0.5) - _BORDER, y + 5.5), key.name, 4, "middle", bold=True)
    words = "Tape this to the breadboard, in front of the buttons."
    sheet.text((step * len(keys) - 2, y + 5), words, SMALL, colour=FAINT)
