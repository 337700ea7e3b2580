"""Lengths of strip under an opaque top, with a window for each LED in a band above the piece."""

from collections.abc import Iterable, Mapping
from typing import Any

from typing_extensions import override

from ludolux.drawing.shapes import Point
from ludolux.kit.artwork import trace
from ludolux.kit.body import NUT_MM, Body
from ludolux.kit.chains import Module
from ludolux.kit.constructions.base import Construction, Top
from ludolux.kit.layout import MARGIN, Layout
from ludolux.kit.legend import LINE, MENU_BY_CELLS, SMALL, menu
from ludolux.kit.sheet import CUT, FAINT, Pen, Rect, Sheet
from ludolux.presentation.artwork import Artwork

_BAND = 12  # The part of a square that holds its LED.
_WINDOW = 7
_MENU_HEIGHT = 28  # Over the squares, for the menu's items.
_STRIP_WIDTH = 10
# By run: its label, the column under which it starts, and how far under the squares it lies.
_RUNS = {
    "score-a": ("A: pieces off", 0, 40),
    "score-b": ("B: pieces off", 5, 40),
    "sticks": ("Throw", 3, 16),
}


class Strip(Construction):
    defaults = Body(pitch_mm=33.33, piece_mm=22)
    pitches = (30, 60, "33.33 on a strip of 30 LEDs a metre")
    top = Top("plywood or mount board", 20, ", with tracing paper under the windows.", True)

    @property
    @override
    def room_mm(self) -> float:
        return min(self.cell_mm, self.body.row_mm - _BAND)

    @override
    def grid_modules(self, part: dict[str, Any], leds: tuple[int, ...]) -> list[Module]:
        """Cut a strip where it leaves its row: its pitch meets the squares only along one."""
        runs: list[list[int]] = []
        for cell in leds:
            if runs and abs(cell - runs[-1][-1]) == 1 and cell // 10 == runs[-1][-1] // 10:
                runs[-1].append(cell)
            else:
                runs.append([cell])
        return [Module("strip", f"row {run[0] // 10 + 1}", tuple(run)) for run in runs]

    @override
    def place_leds(self, plan: Layout) -> float:
        width, height, top = self.cell_mm, self.body.row_mm, 14 + _MENU_HEIGHT
        for key in range(30):
            cell = Rect(MARGIN + key % 10 * width, top + key // 10 * height, width, height)
            x, y = cell.middle
            plan.cells[key], plan.spots[key] = cell, (x, y + _BAND / 2)
            plan.leds[key] = (x, cell.y + _BAND / 2 + 0.5)
        bottom = top + 3 * height
        for name, (first, count) in self.board.geometry.runs.items():
            _, column, down = _RUNS[name]
            for index in range(count):
                plan.leds[first + index] = (plan.leds[column + index][0], bottom + down)
        return bottom + 50

    @override
    def place_keys(self, plan: Layout, y: float) -> float:
        for key, cell in plan.cells.items():
            below_its_led = cell.y + _BAND + 3 + (self.body.button_mm + NUT_MM) / 2
            plan.buttons[key] = (cell.middle[0], below_its_led)
        return y

    @override
    def beds(self, plan: Layout) -> list[Rect]:
        leds, levels = plan.leds.values(), sorted({y for _, y in plan.leds.values()})
        lines = [Rect.holding(led for led in leds if led[1] == y) for y in levels]
        return [Rect.around(line.middle, line.width + self.cell_mm, _STRIP_WIDTH) for line in lines]

    @override
    def spacer_opening(self, bed: Rect) -> Rect:
        return Rect.around(bed.middle, bed.width + 8, _STRIP_WIDTH + 2)

    @override
    def baffle_openings(self, plan: Layout) -> list[Rect]:
        return [Rect.around(led, 10, 10) for led in plan.leds.values()]

    @override
    def wire_holes(self, plan: Layout, modules: Iterable[Module]) -> list[Rect]:
        """One at each end of each length of strip."""
        ends, half = set(), self.body.pitch_mm / 2
        for module in modules:
            if module.kind == "strip":
                run = Rect.holding(plan.leds[led] for led in module.leds)
                ends |= {(round(x, 1), run.y) for x in (run.x - half, run.right + half)}
        return [Rect.around(end, 5, 9) for end in sorted(ends)]

    @override
    def draw_top(
        self, sheet: Sheet, plan: Layout, games: Mapping[str, Artwork], menu_at: Point
    ) -> None:
        self._draw_squares(sheet, plan, next(iter(games.values())))
        _label_menu(sheet, plan, games)
        for name, (label, _, _) in _RUNS.items():
            first, count = self.board.geometry.runs[name]
            lights = Rect.holding(plan.leds[led] for led in range(first, first + count)).grown(6.5)
            sheet.rect(lights)
            sheet.text((lights.middle[0], lights.bottom + 4.5), label, 3.6, "middle", bold=True)
        sheet.paragraph(menu_at, MENU_BY_CELLS, plan.legend.width * 0.36)

    def _draw_squares(self, sheet: Sheet, plan: Layout, game: Artwork) -> None:
        for cell in plan.cells.values():
            sheet.rect(cell, Pen(width=0.5))
        for led in plan.leds.values():
            sheet.rect(Rect.around(led, _WINDOW, _WINDOW), CUT)
        for key, name in game.squares.items():
            sheet.text((plan.cells[key].x + 2, plan.cells[key].y + 5), name, 3.5)
        for key, picture in game.pictures.items():
            middle, size = plan.spots[key], self.body.piece_mm
            if key in plan.buttons:
                start = plan.buttons[key][1] + self.body.button_mm / 2 + 3
                size = plan.cells[key].bottom - start
                middle = (middle[0], start + size / 2)
            trace(sheet, picture, middle, min(size, plan.cells[key].width))


def _label_menu(sheet: Sheet, plan: Layout, games: Mapping[str, Artwork]) -> None:
    """The menu's items over the top row, and its values under the bottom row."""
    for item in menu(games):
        cell = plan.cells[item.number - 1]
        x, y = cell.middle[0], cell.y - _MENU_HEIGHT + 4
        sheet.text((x - 10, y), item.name, 3.6, bold=True)
        for line, words in enumerate(item.numbered, 1):
            sheet.text((x - 10, y + line * LINE), words, SMALL)
    for column in range(5):
        cell = plan.cells[20 + column]
        value = f"menu value {column + 1}"
        sheet.text((cell.middle[0], cell.bottom + 4), value, SMALL, "middle", colour=FAINT)
