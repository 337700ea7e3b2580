"""A display inside a box of flat layers: a top, a baffle, a spacer and a switch layer."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from typing_extensions import override

from ludolux.drawing.shapes import Point
from ludolux.presentation.artwork import Artwork
from ludolux_hardware.electrical.chains import Module
from ludolux_hardware.mechanical.body import check_button, check_piece
from ludolux_hardware.mechanical.constructions.base import Construction
from ludolux_hardware.mechanical.layout import MARGIN, Layout
from ludolux_hardware.sheet import Rect, Sheet


@dataclass(frozen=True)
class Top:
    """What the top layer is made of."""

    stuff: str
    price: float  # Of a square metre.
    note: str  # Follows the thickness, under the template.
    windows: bool  # Is it opaque, with tracing paper under holes?


class Boxed(Construction):
    top: ClassVar[Top]

    @property
    def cell_mm(self) -> float:
        """A square's width."""
        return self.body.pitch_mm * self.board.geometry.side

    @property
    def room_mm(self) -> float:
        """The width of what a square leaves free for a piece or a button."""
        return self.cell_mm

    @override
    def check(self) -> None:
        super().check()
        if self.board.input == "keys":
            check_button(self.body, self.room_mm)
        if self.sensor:
            self.sensor.check(self.cell_mm)
            check_piece(self.body, self.room_mm)

    @override
    def layout(self) -> Layout:
        plan = Layout(round(2 * MARGIN + self.body.pitch_mm * self.board.geometry.width, 2))
        y = self.place_leds(plan)
        if self.sensor:
            offset = self.sensor.offset_mm
            plan.sensors = {key: (x + offset, y) for key, (x, y) in plan.spots.items()}
        elif self.board.input == "keys":
            y = self.place_keys(plan, y)
        plan.finish(y, self.board.input == "pad")
        return plan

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
