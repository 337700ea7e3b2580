"""The schematic. Points with the same blue label are joined."""

# Some of schemdraw's symbols have no annotations.
# mypy: allow-untyped-calls

from schemdraw import elements, logic

from ludolux.drawing.shapes import Point
from ludolux.pico.pinout import PICO_PINS
from ludolux_hardware.design import Design
from ludolux_hardware.documents.diagrams.schematic_switches import draw_switches
from ludolux_hardware.documents.diagrams.symbols import WIRE, Diagram, in_units
from ludolux_hardware.electrical.netlist import (
    GROUND,
    LIMITER_PINS,
    POWER,
    Lane,
    Netlist,
    Part,
    shifter_pin,
)
from ludolux_hardware.sheet import WHITE, Rect, inked

_RIGHT = 150  # Where the column beside the Pico starts.
_BOX, _BOX_STEP, _BOXES_ACROSS = 34, 44, 5


def schematic(design: Design) -> Diagram:
    diagram, circuit = Diagram(f"{design.board.name}: schematic"), design.circuit
    note = "Points with the same blue label are joined. Pin numbers are the physical ones."
    diagram.heading((0, 0), diagram.sheet.title, note)
    _pico(diagram, circuit)
    _power(diagram, circuit, 30)
    _shifter_supply(diagram, circuit, 108)
    y = 160.0
    diagram.heading((0, y), "LED lanes", "Data enters each panel or strip at DIN.")
    y += 24
    for lane in circuit.lanes:
        y = _lane(diagram, circuit.named["shifter"], lane, y, circuit.solderless)
    if circuit.solderless:
        y = _networks(diagram, circuit, y)
    if "buzzer" in circuit.named:
        y = _buzzer(diagram, circuit, y)
    draw_switches(diagram, circuit, y)
    return diagram


def _buzzer(diagram: Diagram, circuit: Netlist, y: float) -> float:
    """Returns the next free y. To the circuit, a piezo disc is a crystal."""
    resistor, level = circuit.named["buzzer resistor"], y + 16
    diagram.heading((0, y), "Sound")
    diagram.label(resistor.pins["1"], (24, level), "left")
    diagram.named(elements.Resistor(), resistor, (24, level), (54, level))
    diagram.named(elements.Crystal(), circuit.named["buzzer"], (54, level), (84, level))
    diagram.label(GROUND, (84, level), "right")
    return y + 32


def _pico(diagram: Diagram, circuit: Netlist) -> None:
    pico, box = circuit.named["pico"], Rect(42, 24, 42, 122)
    diagram.sheet.text((box.middle[0], box.y - 3), f"{pico.ref} {pico.item.name}", 3.2, "middle")
    for pin, end in diagram.chip(PICO_PINS, box).items():
        if net := pico.pins.get(pin):
            diagram.terminals[pico.ref, pin] = end
            words = f"{net} {circuit.jobs.get(net, '')}".strip()
            diagram.label(net, end, "left" if end[0] < box.x else "right", words)


def _power(diagram: Diagram, circuit: Netlist, y: float) -> None:
    named, x, low = circuit.named, _RIGHT, y + 22
    diagram.heading((x - 10, y - 12), "Power")
    if "jack" in named:
        diagram.named(elements.SourceV().reverse(), named["jack"], (x, y), (x, low))
        diagram.label(GROUND, (x, low), "below")
        diagram.named(elements.Fuse(), named["fuse"], (x, y), (x + 25, y))
        diagram.named(elements.Switch(), named["switch"], (x + 25, y), (x + 50, y))
    elif "limiter" in named:
        _limiter(diagram, named["limiter"], named["limiter bypass"], y)
        if "sense upper" not in named:
            return
    else:
        diagram.label(named["fuse"].pins["1"], (x + 20, y), "left", "VBUS, pin 40")
        diagram.named(elements.Fuse(), named["fuse"], (x + 20, y), (x + 50, y))
    rail = x + 58
    diagram.label(POWER, (rail, y), "above")
    if reservoir := named.get("reservoir"):
        diagram.dot((rail, y))
        diagram.named(elements.Capacitor(polar=True), reservoir, (rail, y), (rail, low))
        diagram.label(GROUND, (rail, low), "below")
    end = rail + 30 * ("sense upper" in named)
    if "sense upper" in named:
        diagram.named(elements.Resistor(), named["sense upper"], (end, y), (end, low))
        diagram.named(elements.Resistor(), named["sense lower"], (end, low), (end, low + 22))
        diagram.wire((end, low), (end + 18, low))
        diagram.label(named["sense upper"].pins["2"], (end + 18, low), "right")
        diagram.label(GROUND, (end, low + 22), "below")
        diagram.dot((end, y))
        diagram.dot((end, low))
    diagram.wire((x + 50, y), (end, y))
    if "schottky" in named:
        diagram.named(elements.Schottky(), named["schottky"], (end, y), (end + 36, y))
        diagram.label(named["schottky"].pins["K"], (end + 36, y), "right", "VSYS, pin 39")


def _limiter(diagram: Diagram, chip: Part, bypass: Part, y: float) -> None:
    box = Rect(_RIGHT + 8, y, 24, 28)
    diagram.sheet.text((box.middle[0], y - 2), f"{chip.ref} {chip.item.value}", 3.2, "middle")
    for pin, end in diagram.chip(LIMITER_PINS, box).items():
        if pin in chip.pins:
            diagram.terminals[chip.ref, pin] = end
            diagram.label(chip.pins[pin], end, "left" if end[0] < box.x else "right")
    start, end = (box.x, box.bottom + 14), (box.right, box.bottom + 14)
    diagram.named(elements.Capacitor(), bypass, start, end)
    diagram.label(bypass.pins["1"], start, "left", "VBUS, pin 40")
    diagram.label(bypass.pins["2"], end, "below")


def _shifter_supply(diagram: Diagram, circuit: Netlist, y: float) -> None:
    """The shifter's supply pins, and its unused gates, whose inputs must not float."""
    shifter, x = circuit.named["shifter"], _RIGHT
    diagram.heading((x - 10, y - 14), f"Level shifter {shifter.ref}, {shifter.item.value}")
    diagram.sheet.rect(Rect(x - 8, y + 5, 16, 12), WIRE)
    diagram.sheet.text((x, y + 12), shifter.ref, 2.8, "middle")
    for name, inner, outer, side in (("VCC", y + 5, y, "above"), ("GND", y + 17, y + 22, "below")):
        pin = shifter_pin(name)
        diagram.terminals[shifter.ref, pin] = (x, inner)
        diagram.wire((x, inner), (x, outer), (x + 18, outer))
        diagram.sheet.text((x - 1, (inner + outer) / 2 + 1), pin, 2.8, "end")
        diagram.label(shifter.pins[pin], (x + 9, outer), side)
    diagram.named(elements.Capacitor(), circuit.named["bypass"], (x + 18, y), (x + 18, y + 22))
    for index, gate in enumerate(range(len(circuit.lanes) + 1, 5)):
        at = (x + 52 + (54 if circuit.solderless else 42) * index, y + 14)
        _gate(diagram, shifter, gate, at)
        if output := shifter.pins.get(shifter_pin(f"{gate}Y")):
            diagram.label(output, (at[0] + 26, at[1]), "right")


def _networks(diagram: Diagram, circuit: Netlist, y: float) -> float:
    note = "Pin 1 has a resistor to each other pin, so that no input floats. Pin 9 is spare."
    diagram.heading((0, y), "Resistor networks", note)
    for x, role in ((42, "pull-downs"), (_RIGHT, "pull-ups")):
        network, box = circuit.named[role], Rect(x, y + 18, 24, 34)
        title = f"{network.ref} {network.item.value}"
        diagram.sheet.text((box.middle[0], box.y - 2), title, 3.2, "middle")
        for pin, end in diagram.chip(("COM", *["R"] * 7), box).items():
            if pin in network.pins:
                diagram.terminals[network.ref, pin] = end
                diagram.label(network.pins[pin], end, "left" if end[0] < box.x else "right")
    return y + 68


def _gate(diagram: Diagram, shifter: Part, gate: int, at: Point) -> None:
    """One buffer, 26 wide."""
    x, y = at
    diagram.place(logic.Tristate(outputnot=False).endpoints(in_units(at), in_units((x + 26, y))))
    ends = {"A": at, "Y": (x + 26, y), "OE": (x + 13, y - 4.2)}
    numbers = {"A": (x + 6, y - 1), "Y": (x + 21, y - 1), "OE": (x + 16.5, y - 2.2)}
    for name, end in ends.items():
        pin = shifter_pin(f"{gate}{name}")
        diagram.sheet.text(numbers[name], pin, 2.6, "middle")
        if pin in shifter.pins:
            diagram.terminals[shifter.ref, pin] = end
            if name != "Y":
                diagram.label(shifter.pins[pin], end, "left" if name == "A" else "above")
    diagram.sheet.circle((x + 13, y - 2.2), 1.1, inked(WHITE))  # The enable is active low.
    diagram.sheet.text((x + 13, y + 7), shifter.ref + "ABCD"[gate - 1], 2.8, "middle")


def _lane(diagram: Diagram, shifter: Part, lane: Lane, y: float, labelled: bool) -> float:
    """Its resistor's ends are `labelled` if other parts join them."""
    _gate(diagram, shifter, lane.gate, (24, y))
    diagram.named(elements.Resistor(), lane.resistor, (50, y), (76, y))
    if labelled:
        for pin, end in (("1", 50), ("2", 76)):
            diagram.wire((end, y), (end, y + 7))
            diagram.dot((end, y))
            diagram.label(lane.resistor.pins[pin], (end, y + 7), "below")
    last: Point = (76, y)
    for index, (part, module) in enumerate(lane.modules):
        row, column = divmod(index, _BOXES_ACROSS)
        box = Rect(84 + column * _BOX_STEP, y + 32 * row - 6, _BOX, 12)
        x, level = box.middle
        turn = [(last[0] + 4, last[1]), (last[0] + 4, level - 16), (80, level - 16), (80, level)]
        diagram.wire(last, *(turn if row and not column else []), (box.x, level))
        ends = {"DIN": (box.x, level), "DOUT": (box.right, level)}
        ends |= {"5V": (x, box.y - 2), "GND": (x, box.bottom)}
        diagram.terminals |= {(part.ref, pin): ends[pin] for pin in part.pins}
        diagram.sheet.rect(box, WIRE)
        diagram.sheet.line([ends["5V"], (x, box.y)], WIRE)
        diagram.label(part.pins["5V"], ends["5V"], "above")
        diagram.label(part.pins["GND"], ends["GND"], "below")
        diagram.sheet.text((x, level - 1.5), f"{part.ref} {module.name}", 2.8, "middle")
        diagram.sheet.text((x, level + 4), f"{len(module.leds)} LEDs", 2.4, "middle")
        diagram.sheet.text((box.x + 1, level + 1.5), "DIN", 2.2)
        diagram.sheet.text((box.right - 1, level + 1.5), "DOUT", 2.2, "end")
        last = ends["DOUT"]
    return last[1] + 26
