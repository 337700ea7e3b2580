"""The paper on a bare panel. It blurs the light, frames the squares and says how to play."""

from ludolux.presentation import overlay as marks
from ludolux_hardware.design import BareDesign
from ludolux_hardware.documents.templates.stand import fold
from ludolux_hardware.electrical.breadboard import BUTTON_STEP
from ludolux_hardware.mechanical.games import card_of
from ludolux_hardware.mechanical.legend import SMALL, list_entries
from ludolux_hardware.mechanical.tracing import lay
from ludolux_hardware.sheet import CUT, FAINT, Rect, Sheet

_BORDER = 6
_WIDE_BORDER = 2  # At the left of a wide panel, so that two pages meet in no square's number.
_HOLE_MM = 2.54
_FLAP = 12
_SECOND_PAGE = 194  # Where words are clear of the join between two pages of A4 or Letter.


def overlay(design: BareDesign, name: str) -> Sheet:
    """For the game of that name."""
    game, panel = design.games[name], design.plan.outline
    sheet = Sheet(f"{design.board.name}: overlay for {game.title}")
    for x, y in panel.corners:
        across, down = (6 if x == 0 else -6), (6 if y == 0 else -6)
        sheet.line([(x + across, y), (x, y), (x, y + down)])
    picture = marks.overlay(design.board.geometry, game)
    lay(sheet, picture.shapes, (0, 0), design.body.pitch_mm / marks.PITCH)
    x, y = design.plan.leds[next(led for module in design.modules for led in module.used.values())]
    at = (x, -1.5 if y < panel.middle[1] else panel.bottom + 7.6)
    words = "The panel's first LED, by DIN, is in this corner"
    sheet.text(at, words, SMALL, "start" if x < panel.middle[0] else "end", colour=FAINT)
    paper = Rect(0, 0, panel.width, _explain(sheet, design, name) - 8).grown(_BORDER)
    if design.construction.has_stand:
        _hang(sheet, paper)
    else:
        paper = Rect(-_WIDE_BORDER, paper.y, panel.width + _WIDE_BORDER + _BORDER, paper.height)
        sheet.rect(paper, CUT)
    if design.circuit.solderless:
        _button_labels(sheet, design, paper.x, paper.bottom + 2)
    sheet.add_ruler(
        "Plain paper. Cut along the red lines. The panel goes between the corner marks."
    )
    return sheet


def _hang(sheet: Sheet, paper: Rect) -> None:
    """A flap over the far edge keeps it in place, and lets another game's take that."""
    sheet.rect(Rect(paper.x, paper.y - _FLAP, paper.width, paper.height + _FLAP), CUT)
    fold(sheet, *paper.corners[:2])
    words = "Fold this down, and hook it over the far edge of the stand."
    sheet.text((paper.middle[0], paper.y - _FLAP / 2), words, SMALL, "middle", colour=FAINT)


def _explain(sheet: Sheet, design: BareDesign, name: str) -> float:
    """In front of the panel: the aim and the buttons. Returns the next baseline."""
    panel, card = design.plan.outline, card_of(name, design.board)
    right = _SECOND_PAGE if panel.width > _SECOND_PAGE + 70 else panel.width / 2 + 3
    aim = f"{card.aim} The card has the rest."
    y = sheet.paragraph((0, panel.bottom + 11.5), aim, min(panel.width, 170)) + 1
    half = len(card.buttons) // 2
    return max(
        list_entries(sheet, card.buttons[:half], (0, y), min(right - 6, 170)),
        list_entries(sheet, card.buttons[half:], (right, y), panel.width - right),
    )


def _button_labels(sheet: Sheet, design: BareDesign, x: float, y: float) -> None:
    step, keys = BUTTON_STEP * _HOLE_MM, design.circuit.keys
    sheet.rect(Rect(x, y, step * len(keys), 8), CUT)
    for index, key in enumerate(reversed(keys)):
        sheet.text((step * (index + 0.5) + x, y + 5.5), key.name, 4, "middle", bold=True)
    words = "Tape this to the breadboard, in front of the buttons."
    sheet.text((step * len(keys) + x + 4, y + 5), words, SMALL, colour=FAINT)
