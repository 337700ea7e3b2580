"""Lengths of strip under an opaque top, with a window for each LED in a band above the piece."""

import math
from collections.abc import Iterable, Mapping
from itertools import groupby

from typing_extensions import override

from ludolux.drawing.shapes import Point, stroked
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.overlay import arrows
from ludolux.presentation.sides import SIDE_NAMES
from ludolux_firmware.config.boardfile import BoardFileError
from ludolux_hardware.electrical.chains import Module
from ludolux_hardware.mechanical.body import NUT_MM, Body
from ludolux_hardware.mechanical.constructions.base import ChainPart
from ludolux_hardware.mechanical.constructions.boxed import Boxed, Top
from ludolux_hardware.mechanical.layout import MARGIN, Layout
from ludolux_hardware.mechanical.legend import LINE, MENU_BY_CELLS, SMALL, MenuItem, menu
from ludolux_hardware.mechanical.tracing import lay, trace
from ludolux_hardware.sheet import CUT, FAINT, INK, Rect, Sheet, exact

_BAND = 12  # The part of a square that holds its LED.
_WINDOW = 7
_MENU_HEIGHT = 28  # Over the squares, for the menu's items.
_STRIP_WIDTH = 10
_CLOSEST = 13  # Two lights any closer would share an opening in the baffle.
_FOLDS = 16  # The length that a strip loses in turning under the switch layer.
# By run: its label, the column under which it starts, and how far under the squares it lies.
_RUNS = {
    "score-a": (f"{SIDE_NAMES[0]}: pieces off", 0, 40),
    "score-b": (f"{SIDE_NAMES[1]}: pieces off", 5, 40),
    "sticks": ("The throw, in the colour of whose turn it is", 3, 16),
}


class Strip(Boxed):
    defaults = Body(pitch_mm=33.33, piece_mm=22)
    pitches = (
        30,
        60,
        '33.33 on a strip of 30 LEDs a metre, and on one of 60 with "skip": 1 in each part',
    )
    top = Top("plywood or mount board", 20, ", with tracing paper under the windows.", True)

    @property
    @override
    def room_mm(self) -> float:
        return min(self.cell_mm, self.body.row_mm - _BAND)

    @override
    def check(self) -> None:
        super().check()
        for place, part in self.parts.items():
            if part["part"] == "grid":
                self._check_turns(place, part)
            elif part["part"] in _RUNS:
                least = math.ceil(_CLOSEST / self.led_mm) - 1
                if not least <= part.get("skip", 0) <= self.skip:
                    span = f"{least} to {self.skip}" if least < self.skip else str(least)
                    cause = f"must be {span}, for the lights to fit the top on this strip"
                    raise BoardFileError(f"{place}.skip", cause)

    def _check_turns(self, place: str, part: ChainPart) -> None:
        """An uncut strip goes down through the switch layer, folds twice, and comes up again."""
        unused = part.get("skip_at_turn", 0)
        if (unused or self.skip) and part.get("along") == "columns":
            cause = "must be rows: only along a row do the LEDs of an uncut strip meet the squares"
            raise BoardFileError(f"{place}.along", cause)
        if unused and part["height"] > 1:
            back = 0 if part.get("serpentine", True) else part["width"] * self.cell_mm
            needed = self.cell_mm + math.hypot(self.body.row_mm, back) + _FOLDS
            least = math.ceil(needed / self.led_mm) - 1
            if unused < least:
                raise BoardFileError(
                    f"{place}.skip_at_turn",
                    f"the strip needs {needed:.0f} mm to reach the next row, and this gives it"
                    f" {(unused + 1) * self.led_mm:.0f}: use {least} or more, or 0 and cut it",
                )

    @override
    def grid_modules(self, part: ChainPart) -> list[Module]:
        """A strip is cut wherever it leaves its row, unless it has unused LEDs to turn with."""
        unused, lengths = self.board.geometry.leds, [list[int]()]
        for led in self.leds_of(part):
            last = lengths[-1][-1] if lengths[-1] else unused
            if unused not in (led, last) and not _neighbours(last, led):
                lengths.append([])
            lengths[-1].append(led)
        modules = []
        for length in lengths:
            first, last = length[0] // 10 + 1, length[-1] // 10 + 1
            name = f"row {first}" if first == last else f"rows {first} to {last}"
            modules.append(self.strip_module(name, tuple(length)))
        return modules

    @override
    def place_leds(self, plan: Layout) -> float:
        width, height, top = self.cell_mm, self.body.row_mm, 14 + _MENU_HEIGHT
        for key in range(30):
            cell = Rect(MARGIN + key % 10 * width, top + key // 10 * height, width, height)
            x, y = cell.middle
            plan.cells[key], plan.spots[key] = cell, (x, y + _BAND / 2)
            plan.leds[key] = (x, cell.y + _BAND / 2 + 0.5)
        bottom = top + 3 * height
        skips = {part["part"]: part.get("skip", 0) for part in self.parts.values()}
        for name, (first, count) in self.board.geometry.runs.items():
            _, column, down = _RUNS[name]
            middle, step = MARGIN + (column + count / 2) * width, (skips[name] + 1) * self.led_mm
            for index in range(count):
                plan.leds[first + index] = (
                    middle + (index - (count - 1) / 2) * step,
                    bottom + down,
                )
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
        """One at each end of each straight run, and as wide as the strip if that is uncut."""
        holes: dict[Point, float] = {}
        for module in modules:
            places = [plan.leds[led] for led in module.used.values()]
            runs = [list(run) for _, run in groupby(places, lambda at: at[1])]
            for run in runs:
                box = Rect.holding(run)
                half = (box.width / (len(run) - 1) if run[1:] else self.cell_mm) / 2
                for x in (box.x - half, box.right + half):
                    holes[round(exact(x), 1), box.y] = _STRIP_WIDTH + 2 if runs[1:] else 9
        return [Rect.around(end, 5, holes[end]) for end in sorted(holes)]

    @override
    def draw_top(
        self, sheet: Sheet, plan: Layout, games: Mapping[str, Artwork], menu_at: Point
    ) -> None:
        self._draw_squares(sheet, plan, next(iter(games.values())))
        items = menu(games, self.board)
        _label_menu(sheet, plan, items)
        for name, (label, _, _) in _RUNS.items():
            first, count = self.board.geometry.runs[name]
            lights = Rect.holding(plan.leds[led] for led in range(first, first + count)).grown(6.5)
            sheet.rect(lights)
            sheet.text((lights.middle[0], lights.bottom + 4.5), label, 3.6, "middle", bold=True)
        lower = [item for item in items if item.number > 10]
        words = [MENU_BY_CELLS] + [f"{item.name}: {', '.join(item.numbered)}." for item in lower]
        words.append("While white light runs along the scores, PEEK starts a lesson.")
        x, y = menu_at
        for paragraph in words:
            y = sheet.paragraph((x, y), paragraph, plan.legend.width * 0.36)

    def _draw_squares(self, sheet: Sheet, plan: Layout, game: Artwork) -> None:
        for cell in plan.cells.values():
            sheet.rect(cell, stroked(INK, 0.5))
        for led in plan.leds.values():
            sheet.rect(Rect.around(led, _WINDOW, _WINDOW), CUT)
        for key, name in game.squares.items():
            sheet.text((plan.cells[key].x + 2, plan.cells[key].y + 5), name, 3.5)
        lay(sheet, arrows(plan.cells, game), (0, 0), 1)
        for key, picture in game.pictures.items():
            middle, size = plan.spots[key], self.body.piece_mm
            if key in plan.buttons:
                start = plan.buttons[key][1] + self.body.button_mm / 2 + 3
                size = plan.cells[key].bottom - start
                middle = (middle[0], start + size / 2)
            trace(sheet, picture, middle, min(size, plan.cells[key].width))


def _neighbours(cell: int, other: int) -> bool:
    return abs(cell - other) == 1 and cell // 10 == other // 10


def _label_menu(sheet: Sheet, plan: Layout, items: list[MenuItem]) -> None:
    """The menu's items over the top row or in their own cells, and its values at the bottom."""
    for item in items:
        cell = plan.cells[item.number - 1]
        if item.number > 10:
            sheet.text((cell.middle[0], cell.bottom - 3), item.name, SMALL, "middle", bold=True)
            continue
        x, y = cell.middle[0], cell.y - _MENU_HEIGHT + 4
        sheet.text((x - 10, y), item.name, 3.6, bold=True)
        for line, words in enumerate(item.numbered, 1):
            sheet.text((x - 10, y + line * LINE), words, SMALL)
    for column in range(5):
        cell = plan.cells[20 + column]
        value = f"menu value {column + 1}"
        sheet.text((cell.middle[0], cell.bottom + 4), value, SMALL, "middle", colour=FAINT)
