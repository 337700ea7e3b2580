"""Which drawings a board needs, by file name."""

from ludolux_hardware.design import BareDesign, BoxDesign, Design
from ludolux_hardware.documents.diagrams import wiring_chips, wiring_switches
from ludolux_hardware.documents.diagrams.breadboard import breadboard
from ludolux_hardware.documents.diagrams.panel_back import panel_back
from ludolux_hardware.documents.diagrams.schematic import schematic
from ludolux_hardware.documents.diagrams.wiring_leds import led_map
from ludolux_hardware.documents.templates import layers, pieces_and_screens
from ludolux_hardware.documents.templates.card import card
from ludolux_hardware.documents.templates.overlay import overlay
from ludolux_hardware.documents.templates.stand import stand
from ludolux_hardware.documents.templates.top import top
from ludolux_hardware.sheet import Sheet


def diagrams(design: Design) -> dict[str, Sheet]:
    circuit, drawn = design.circuit, schematic(design).sheet
    if circuit.solderless:
        wires = breadboard(design.board.name, circuit)
        return {"breadboard": wires, "panel-back": panel_back(design), "schematic": drawn}
    sheets = {
        "schematic": drawn,
        "wiring-pico": wiring_chips.controller(design),
        "wiring-leds": led_map(design),
        "wiring-switches": wiring_switches.switch_map(design),
    }
    if circuit.registers:
        sheets["wiring-registers"] = wiring_chips.registers(design)
    if circuit.feeders:
        sheets["wiring-transistors"] = wiring_chips.feeders(design)
    return sheets


def cards(design: Design) -> dict[str, Sheet]:
    return {f"card-{name}": card(design.board, name) for name in design.games}


def templates(design: BareDesign | BoxDesign) -> dict[str, Sheet]:
    """What is cut or printed at true size, in the order that the build needs it."""
    if isinstance(design, BareDesign):
        first, *others = design.games
        paper = {"overlay": overlay(design, first)}
        paper |= {f"overlay-{name}": overlay(design, name) for name in others}
        return paper | ({"stand": stand(design)} if design.construction.has_stand else {})
    sheets = {}
    if design.plan.sensors:
        sheets["patch"] = layers.patch(design)
    if design.pieces:
        sheets["pieces"] = pieces_and_screens.pieces(design)
    sheets["switch-layer"] = layers.switch_layer(design)
    sheets["spacer"] = layers.spacer(design)
    sheets["baffle"] = layers.baffle(design)
    sheets["top"] = top(design)
    for seats in filter(None, (design.rack_seats[:2], design.rack_seats[2:])):
        sheets[f"screens-{seats.lower()}"] = pieces_and_screens.screens(design, seats)
    return sheets | {"base": layers.base(design), "walls": layers.walls(design)}
