"""What the kit must know about a display, beyond its geometry."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ludolux.drawing.shapes import Point
from ludolux.kit.body import Body, check_button, check_piece, check_reed
from ludolux.kit.chains import Module
from ludolux.kit.layout import MARGIN, Layout
from ludolux.kit.sheet import Rect, Sheet
from ludolux.presentation.artwork import Artwork
from ludolux_firmware.config.boardfile import BoardFileError, part_leds
from ludolux_firmware.config.build import Build


@dataclass(frozen=True)
class Top:
    """What the top layer is made of."""

    stuff: str
    price: float  # Of a square metre.
    note: str  # Follows the thickness, under the template.
    windows: bool  # Is it opaque, with tracing paper under holes?


@dataclass(frozen=True)
class Construction(ABC):
    board: Build
    body: Body

    defaults: ClassVar[Body]
    pitches: ClassVar[tuple[float, float, str]]  # The least, the most, and the usual one in words.
    top: ClassVar[Top]

    @property
    def cell_mm(self) -> float:
        """A square's width."""
        return self.body.pitch_mm * self.board.geometry.side

    @property
    def room_mm(self) -> float:
        """The width of what a square leaves free for a piece or a button."""
        return self.cell_mm

    def check(self) -> None:
        """Raises BoardFileError if the body can't be built."""
        low, high, usual = self.pitches
        if not low <= self.body.pitch_mm <= high:
            cause = f"must be {low} to {high} here: it is the distance from LED to LED, {usual}"
            raise BoardFileError("body.pitch_mm", cause)
        if self.board.input == "keys":
            check_button(self.body, self.room_mm)
        if self.board.input == "reed":
            check_reed(self.body, self.cell_mm)
            check_piece(self.body, self.room_mm)

    def modules(self, part: dict[str, Any]) -> list[Module]:
        """One part of a chain in a board file, as the things that a builder joins."""
        leds, kind = tuple(part_leds(part, "", self.board.geometry)), part["part"]
        if kind == "gap":
            return [Module("gap", "unused", leds)]
        if kind == "grid":
            return self.grid_modules(part, leds)
        word, _, seat = kind.partition("-")
        name = f"{word} {seat.upper()}".strip()
        return [Module("rack" if word == "rack" else "strip", name, leds)]

    def layout(self) -> Layout:
        plan = Layout(round(2 * MARGIN + self.body.pitch_mm * self.board.geometry.width, 2))
        y = self.place_leds(plan)
        if self.board.input == "reed":
            offset = self.body.reed.offset_mm
            plan.reeds = {key: (x + offset, y) for key, (x, y) in plan.spots.items()}
        elif self.board.input == "keys":
            y = self.place_keys(plan, y)
        plan.finish(y, self.board.input == "pad")
        return plan

    @abstractmethod
    def grid_modules(self, part: dict[str, Any], leds: tuple[int, ...]) -> list[Module]: ...

    @abstractmethod
    def place_leds(self, plan: Layout) -> float:
        """Fill in the cells, the spots and the LEDs. Returns the next free y."""

    @abstractmethod
    def place_keys(self, plan: Layout, y: float) -> float:
        """Add a button for each cell. Returns the next free y."""

    @abstractmethod
    def beds(self, plan: Layout) -> list[Rect]:
        """Where the LEDs lie."""

    @abstractmethod
    def spacer_opening(self, bed: Rect) -> Rect: ...

    @abstractmethod
    def baffle_openings(self, plan: Layout) -> list[Rect]: ...

    @abstractmethod
    def wire_holes(self, plan: Layout, modules: Iterable[Module]) -> list[Rect]:
        """Where the LEDs' wires go down through the switch layer."""

    @abstractmethod
    def draw_top(
        self, sheet: Sheet, plan: Layout, games: Mapping[str, Artwork], menu_at: Point
    ) -> None:
        """The squares, and how to read the menu."""
