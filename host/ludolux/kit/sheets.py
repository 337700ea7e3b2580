"""Which drawings a board needs, by file name."""

from ludolux.kit import layers, loose, switchmap, wiring
from ludolux.kit.breadboard.picture import breadboard
from ludolux.kit.design import BareDesign, BoxDesign, Design
from ludolux.kit.ledmap import led_map
from ludolux.kit.overlay import overlay
from ludolux.kit.schematic import schematic
from ludolux.kit.sheet import Sheet
from ludolux.kit.top import top


def diagrams(design: Design) -> dict[str, Sheet]:
    circuit, drawn = design.circuit, schematic(design).sheet
    if circuit.solderless:
        return {"breadboard": breadboard(design.board.name, circuit), "schematic": drawn}
    sheets = {
        "schematic": drawn,
        "wiring-pico": wiring.controller(design),
        "wiring-leds": led_map(design),
        "wiring-switches": switchmap.switch_map(design),
    }
    if circuit.registers:
        sheets["wiring-registers"] = wiring.registers(design)
    if circuit.feeders:
        sheets["wiring-transistors"] = wiring.feeders(design)
    return sheets


def templates(design: BareDesign | BoxDesign) -> dict[str, Sheet]:
    """What is cut or printed at true size, in the order that the build needs it."""
    if isinstance(design, BareDesign):
        return {"overlay": overlay(design)}
    sheets = {}
    if design.plan.sensors:
        sheets["patch"] = layers.patch(design)
    if design.pieces:
        sheets["pieces"] = loose.pieces(design)
    sheets["switch-layer"] = layers.switch_layer(design)
    sheets["spacer"] = layers.spacer(design)
    sheets["baffle"] = layers.baffle(design)
    sheets["top"] = top(design)
    for seats in filter(None, (design.rack_seats[:2], design.rack_seats[2:])):
        sheets[f"screens-{seats.lower()}"] = loose.screens(design, seats)
    return sheets | {"base": layers.base(design), "walls": layers.walls(design)}
