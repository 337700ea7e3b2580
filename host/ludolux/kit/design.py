"""All that is worked out from a board file before anything is drawn."""

from dataclasses import dataclass

from ludolux.boards import BoardFile
from ludolux.kit.artwork import artworks
from ludolux.kit.body import Body
from ludolux.kit.chains import Module
from ludolux.kit.constructions import construction_of
from ludolux.kit.constructions.base import Construction
from ludolux.kit.layout import Layout
from ludolux.kit.magnet import Margins, margins
from ludolux.kit.netlist import Netlist, netlist
from ludolux.kit.ratings import Ratings, ratings
from ludolux.presentation.artwork import Artwork
from ludolux_firmware.config.build import Build


@dataclass(frozen=True)
class Design:
    file: BoardFile
    board: Build
    body: Body
    construction: Construction
    ratings: Ratings
    circuit: Netlist
    plan: Layout
    games: dict[str, Artwork]

    @property
    def margins(self) -> Margins | None:
        cell = self.plan.cells[0]
        return margins(self.body, cell.width, cell.height) if self.plan.reeds else None

    def warnings(self) -> list[str]:
        return self.ratings.warnings() + (self.margins.warnings() if self.margins else [])

    @property
    def pieces(self) -> str:
        """A letter for each piece with a magnet."""
        return "".join(game.pieces for game in self.games.values()) if self.plan.reeds else ""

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

    @property
    def rack_seats(self) -> str:
        return "".join(seat for at, seat in enumerate("ABCD") if self.board.racks >> at & 1)


def design(file: BoardFile) -> Design:
    """Raises FileError if the file's `body` is wrong."""
    construction, rated = construction_of(file), ratings(file)
    board, body = file.board, construction.body
    chains = [
        [module for part in lane["chain"] for module in construction.modules(part)]
        for lane in file.data["leds"]["lanes"]
    ]
    circuit = netlist(file, body, chains, rated)
    return Design(
        file, board, body, construction, rated, circuit, construction.layout(), artworks(board)
    )
