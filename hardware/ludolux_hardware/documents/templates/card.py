"""One page to keep beside the board: all that a family needs to know to play one game on it."""

from ludolux.drawing.shapes import stroked
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Entry, Section
from ludolux.presentation.overlay import lit_by, squares
from ludolux_firmware.config.build import Build
from ludolux_hardware.mechanical.games import artworks, card_of
from ludolux_hardware.mechanical.legend import MENU_BY_CELLS, MENU_USE, list_entries, menu_entries
from ludolux_hardware.mechanical.tracing import lay
from ludolux_hardware.sheet import FAINT, Sheet

_WIDTH, _GUTTER = 182, 8
_FIRST_COLUMN = 3  # So many sections are read straight down. The rest go where there is room.
_COLUMN = (_WIDTH - _GUTTER) / 2


def card(board: Build, name: str) -> Sheet:
    games, facts = artworks(board), card_of(name, board)
    art = games[name]
    sheet = Sheet(f"{board.name}: card for {art.title}")
    sheet.text((0, 0), art.title, 9, bold=True)
    sheet.text((_WIDTH, 0), f"Ludolux {board.name}", 3, "end", colour=FAINT)
    top = sheet.paragraph((0, 7), facts.aim, _WIDTH, 4) + 3
    how = MENU_USE if board.geometry.has_text else f"{MENU_USE} {MENU_BY_CELLS}"
    menu = Section("The menu", [Entry("", how), *menu_entries(games, board)])
    levels = [_map(sheet, board, art, top) if art.tracks else top, top]
    for number, section in enumerate([*facts.sections(name, board), menu]):
        column = 0 if number < _FIRST_COLUMN else levels.index(min(levels))
        levels[column] = _section(sheet, section, column * (_COLUMN + _GUTTER), levels[column])
    return sheet


def _map(sheet: Sheet, board: Build, art: Artwork, y: float) -> float:
    """The track as this build has it. Returns the next free y."""
    geometry = board.geometry
    cells: dict[int, tuple[float, float, float, float]] = {
        at: (at % 10 * 20, at // 10 * 20, 20, 20) for at in range(30)
    }
    if geometry.side == 2:
        cells = {at: lit_by(geometry, geometry.fill, at) for at in range(30)}
    across = max(x + width for x, _, width, _ in cells.values())
    down = max(top + height for _, top, _, height in cells.values())
    scale = min((_COLUMN - 2) / across, 62 / down)
    lay(sheet, squares(cells, art, 2.4 / scale), (0, y - 2), scale)
    return y + scale * down + 5


def _section(sheet: Sheet, section: Section, x: float, y: float) -> float:
    sheet.text((x, y), section.title, 4, bold=True)
    sheet.line([(x, y + 1.3), (x + _COLUMN, y + 1.3)], stroked(FAINT, 0.25))
    return list_entries(sheet, section.entries, (x, y + 5.6), _COLUMN) + 3.5
