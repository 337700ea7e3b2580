"""Flexible panels under a top that lets light through. The light draws the games."""

from collections.abc import Iterable, Mapping

from typing_extensions import override

from ludolux.drawing.shapes import Point
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.overlay import arrows
from ludolux_hardware.electrical.chains import Module
from ludolux_hardware.mechanical.body import Body
from ludolux_hardware.mechanical.constructions.base import ChainPart
from ludolux_hardware.mechanical.constructions.boxed import Boxed, Top
from ludolux_hardware.mechanical.layout import MARGIN, Layout
from ludolux_hardware.mechanical.tracing import lay
from ludolux_hardware.sheet import GUIDE, Rect, Sheet

_WALL = 3  # Between the baffle's cells.


class Panels(Boxed):
    defaults = Body(pitch_mm=10, piece_mm=15)
    pitches = (8, 20, "10 on a 160 mm panel")
    top = Top("opal acrylic", 60, " opal acrylic, or this print under a clear sheet.", False)

    @override
    def grid_modules(self, part: ChainPart) -> list[Module]:
        x, y, size = part["x"], part["y"], (part["width"], part["height"])
        name = f"panel at {x},{y}"
        if (*size, x % 16, y % 16) == (16, 16, 0, 0):
            name = f"{'near' if y else 'far'} {'right' if x else 'left'} panel"
        return [self.panel_module(name, part)]

    @override
    def place_leds(self, plan: Layout) -> float:
        pitch, geometry = self.body.pitch_mm, self.board.geometry
        for led in range(geometry.width * geometry.height):
            y, x = divmod(led, geometry.width)
            plan.leds[led] = (MARGIN + (x + 0.5) * pitch, MARGIN + (y + 0.5) * pitch)
        for key in range(10 * geometry.rows):
            middle = plan.leds[geometry.corner(key) + geometry.side // 2 * (geometry.width + 1)]
            plan.cells[key] = Rect.around(middle, self.cell_mm, self.cell_mm)
            plan.spots[key] = middle
        return MARGIN + geometry.height * pitch + 4

    @override
    def place_keys(self, plan: Layout, y: float) -> float:
        """A button can't pass through a panel, so the keys make a second grid."""
        for key, (across, down) in plan.spots.items():
            plan.buttons[key] = (across, y + down - MARGIN)
        return y + self.board.geometry.height * self.body.pitch_mm

    @override
    def beds(self, plan: Layout) -> list[Rect]:
        return [Rect.holding(plan.leds.values()).grown(self.body.pitch_mm / 2)]

    @override
    def spacer_opening(self, bed: Rect) -> Rect:
        return bed.grown(0.5)

    @override
    def baffle_openings(self, plan: Layout) -> list[Rect]:
        """The cells, and the ring of LEDs round them in threes, with each corner on its own."""
        pitch = self.body.pitch_mm
        spans = [(0, 1), *((1 + 3 * cell, 3) for cell in range(10)), (31, 1)]
        ring = [
            Rect(MARGIN + x * pitch, MARGIN + y * pitch, across * pitch, down * pitch)
            for y, down in spans
            for x, across in spans
            if 1 in (across, down)
        ]
        return [rect.grown(-_WALL / 2) for rect in [*plan.cells.values(), *ring]]

    @override
    def wire_holes(self, plan: Layout, modules: Iterable[Module]) -> list[Rect]:
        """Makers put a panel's pads in different places, so open most of the room between reeds."""
        pitch = self.body.pitch_mm
        return [
            Rect.around((MARGIN + x * pitch, plan.cells[10 * row].y), 11 * pitch, 1.5 * pitch)
            for row in (1, 2, 3, 4, 6, 7, 8, 9)
            for x in (8, 24)
        ]

    @override
    def draw_top(
        self, sheet: Sheet, plan: Layout, games: Mapping[str, Artwork], menu_at: Point
    ) -> None:
        pitch = self.body.pitch_mm
        for cell in plan.cells.values():
            sheet.rect(cell, GUIDE)
        for index in range(10):
            column, row = plan.cells[index], plan.cells[index * 10]
            sheet.text((column.middle[0], column.y - pitch - 2), "abcdefghij"[index], 4, "middle")
            sheet.text((row.x - pitch - 1.5, row.middle[1] + 1.4), str(index + 1), 4, "end")
        first = self.board.geometry.first_track_cell
        track = {cell: plan.cells[first + cell] for cell in range(30)}
        lay(sheet, arrows(track, next(iter(games.values()))), (0, 0), 1)
