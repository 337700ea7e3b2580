"""All that is worked out from a board file before anything is drawn."""

from dataclasses import dataclass
from functools import cached_property

from typing_extensions import override

from ludolux.boards import BoardFile
from ludolux.errors import FileError
from ludolux.presentation.artwork import Artwork
from ludolux.textfile import printable
from ludolux_firmware.config.boardfile import BoardFileError
from ludolux_firmware.config.build import Build
from ludolux_hardware.electrical import catalogue
from ludolux_hardware.electrical.chains import Module
from ludolux_hardware.electrical.circuit import circuit_of
from ludolux_hardware.electrical.fuses import LIMITER
from ludolux_hardware.electrical.netlist import Netlist
from ludolux_hardware.electrical.ratings import Ratings, ratings
from ludolux_hardware.electrical.shorts import Short, weakest_short
from ludolux_hardware.mechanical.body import Body
from ludolux_hardware.mechanical.constructions import construction_of
from ludolux_hardware.mechanical.constructions.bare import Bare
from ludolux_hardware.mechanical.constructions.base import Construction
from ludolux_hardware.mechanical.constructions.boxed import Boxed
from ludolux_hardware.mechanical.games import artworks
from ludolux_hardware.mechanical.layout import Layout
from ludolux_hardware.mechanical.magnet_margins import Margins, margins


@dataclass(frozen=True)
class Design:
    file: BoardFile
    construction: Construction
    ratings: Ratings
    circuit: Netlist
    plan: Layout
    games: dict[str, Artwork]

    @property
    def board(self) -> Build:
        return self.file.board

    @property
    def body(self) -> Body:
        return self.construction.body

    @property
    def short(self) -> Short:
        return weakest_short(self.circuit, self.ratings, self.construction.led_mm)

    def warnings(self) -> list[str]:
        return self.ratings.warnings() + self.short.warnings(self.ratings)

    @property
    def modules(self) -> list[Module]:
        return [module for lane in self.circuit.lanes for _, module in lane.modules]

    @property
    def fed(self) -> list[Module]:
        """What has its own power wires: each panel, and whatever starts a lane."""
        return [
            module
            for lane in self.circuit.lanes
            for index, module in enumerate(m for _, m in lane.modules if m.kind != "gap")
            if module.kind == "panel" or not index
        ]


class BareDesign(Design):
    construction: Bare


class BoxDesign(Design):
    construction: Boxed

    @cached_property
    def margins(self) -> Margins | None:
        cell, sensor = self.plan.cells[0], self.construction.sensor
        return margins(sensor, cell.width, cell.height) if sensor else None

    @override
    def warnings(self) -> list[str]:
        return super().warnings() + (self.margins.warnings() if self.margins else [])

    @property
    def pieces(self) -> str:
        """A letter for each piece with a magnet."""
        return "".join(game.pieces for game in self.games.values()) if self.plan.sensors else ""

    @property
    def rack_seats(self) -> str:
        return "".join(seat for at, seat in enumerate("ABCD") if self.board.racks >> at & 1)


def design(file: BoardFile) -> BareDesign | BoxDesign:
    """Raises FileError if what the file describes can't be built."""
    try:
        construction = construction_of(file)
        rated = ratings(file, construction.sensor.supply_ma if construction.sensor else 0)
    except BoardFileError as error:
        raise FileError(file.file, None, printable(str(error))[:300]) from error
    kind = BoxDesign if isinstance(construction, Boxed) else BareDesign
    solderless = construction.solderless and rated.fuse == LIMITER
    circuit = circuit_of(
        file.board,
        construction.chains(),
        rated,
        button=catalogue.TACT if solderless else catalogue.button(construction.body.button_mm),
        sensor=construction.sensor.item if construction.sensor else None,
        solderless=solderless,
    )
    return kind(file, construction, rated, circuit, construction.layout(), artworks(file.board))
