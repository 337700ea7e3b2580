"""Wiring pictures of the Pico and the switches, with the parts as they look and lie."""

from ludolux.drawing.shapes import Point
from ludolux.kit.design import Design
from ludolux.kit.diagram import Diagram
from ludolux.kit.netlist import (
    FIVE_VOLT_NETS,
    GROUND,
    PICO_PINS,
    POWER,
    SHIFTER_PINS,
    Key,
    Netlist,
    Part,
    pico_pin,
)
from ludolux.kit.sheet import INK, WHITE, Pen, Rect, Sheet
from ludolux_firmware.config.build import OK

RED, BLACK, GREEN, BLUE, AMBER = "#d11a1a", "#000000", "#128a3c", "#1565c0", "#c77700"
_GLASS, _GREY = "#d8efe9", "#e6e6e6"
_END = {"K": "band", "DIN": "DIN", "+": "centre pin"}


def _pen(colour: str, width: float = 0.9) -> Pen:
    return Pen(colour, width)


def _colour(circuit: Netlist, net: str) -> str:
    if net == GROUND or net in FIVE_VOLT_NETS:
        return BLACK if net == GROUND else RED
    if any(net == key.sensed for key in circuit.keys):
        return BLUE
    return AMBER if any(net == key.driven for key in circuit.keys) else GREEN


def _goes_to(circuit: Netlist, part: Part, pin: str) -> str:
    """Where the wire from this pin ends."""
    net = part.pins[pin]
    if net in (GROUND, POWER):
        return net
    if _colour(circuit, net) in (BLUE, AMBER):
        return circuit.jobs[net]
    ends = [
        f"{other.ref} pin {end}" if other.ref[0] == "U" else f"{other.ref} {_END.get(end, '')}"
        for other, end in circuit.on(net)
        if other is not part
    ]
    return " and ".join(end.strip() for end in ends)


def _stub(sheet: Sheet, circuit: Netlist, part: Part, pin: str, at: Point, way: int) -> None:
    end = at[0] + 7 * way
    sheet.line([at, (end, at[1])], _pen(_colour(circuit, part.pins[pin])))
    words = _goes_to(circuit, part, pin)
    sheet.text((end + 1.5 * way, at[1] + 1), words, 3, "start" if way > 0 else "end")


def controller(design: Design) -> Sheet:
    """The Pico, the level shifter and the small parts, with where each lead goes."""
    diagram, circuit = Diagram(f"{design.board.name}: the Pico and its parts"), design.circuit
    sheet = diagram.sheet
    note = "Seen from above. Every +5V is joined to every other, and so is every GND."
    diagram.heading((0, 0), sheet.title, note)
    pico, shifter = Rect(42, 26, 44, 126), Rect(176, 26, 28, 46)
    for name, pins, box, fill in (
        ("pico", PICO_PINS, pico, "#cfe8cf"),
        ("shifter", SHIFTER_PINS, shifter, _GREY),
    ):
        part = circuit.named[name]
        sheet.text((box.middle[0], 17), f"{part.ref} {part.item.value}", 3.5, "middle", bold=True)
        for pin, end in diagram.chip(pins, box, fill).items():
            if pin in part.pins:
                _stub(sheet, circuit, part, pin, end, -1 if end[0] < box.x else 1)
    sheet.rect(Rect.around((pico.middle[0], pico.y), 13, 9), Pen(fill=_GREY))
    sheet.text((pico.middle[0], pico.y + 1), "USB", 3, "middle")
    sheet.circle((shifter.middle[0], shifter.y), 4, Pen(fill=WHITE))
    sheet.text((shifter.middle[0], shifter.y - 3), "notch", 2.6, "middle")
    small = [lane.resistor for lane in circuit.lanes]
    small += [part for part in circuit.named.values() if len(part.pins) == 2]
    for index, part in enumerate(small):
        _small_part(sheet, circuit, part, (shifter.middle[0], 88 + 12 * index))
    return sheet


def _small_part(sheet: Sheet, circuit: Netlist, part: Part, middle: Point) -> None:
    x, y = middle
    first, second = part.pins
    sheet.line([(x - 14, y), (x + 14, y)])
    _stub(sheet, circuit, part, first, (x - 14, y), -1)
    _stub(sheet, circuit, part, second, (x + 14, y), 1)
    body = Rect.around(middle, 14, 4.4)
    sheet.rect(body, Pen(fill=_GREY))
    if part.ref[0] == "J":
        sheet.text((body.x - 1, y + 3.4), "centre pin", 2.4, "end")
        sheet.text((body.right + 1, y + 3.4), "sleeve", 2.4)
    elif marked := {"K": "band", "-": "stripe, minus"}.get(second):
        sheet.rect(Rect(body.right - 3, body.y, 1.6, body.height), Pen(fill=INK))
        sheet.text((body.right + 1, y + 3.4), marked, 2.4)
    sheet.text((x, y - 3.4), f"{part.ref} {part.item.value}", 3, "middle", bold=True)


def switches(design: Design) -> Sheet:
    """The switches as they are soldered: from below, so left and right change places."""
    sheet = Sheet(f"{design.board.name}: the switches, seen from below")
    circuit, plan = design.circuit, design.plan
    places = {
        key: (plan.width - x, y) for key, (x, y) in (plan.buttons | plan.reeds).items() if key < OK
    }
    top = min((y for _, y in places.values()), default=0) - 18
    sheet.text((0, top - 28), sheet.title, 7, bold=True)
    note = "Pin numbers are the Pico's physical pins. Wires join only at a dot."
    note += " A diode's band is the black end." * any(key.diode for key in circuit.keys)
    sheet.text((0, top - 20), note + " The far edge is at the top." * bool(places), 4.2)
    cells = [key for key in circuit.keys if key.key < OK]
    for index in range(10 if cells else 0):
        _matrix_line(sheet, circuit, places, cells[index::10], top)
        _matrix_line(sheet, circuit, places, cells[index * 10 : index * 10 + 10], top)
    for key in cells:
        _key(sheet, circuit, key, places[key.key], key.key in plan.reeds)
    low = max((y + 48 for _, y in places.values()), default=top + 16)
    for index, key in enumerate(key for key in circuit.keys if key.key >= OK):
        _button(sheet, circuit, key, (45 + 85 * (index % 4), low + 48 * (index // 4)))
    return sheet


def _on_column(circuit: Netlist, key: Key) -> bool:
    """Is the diode on the leg that goes to the column's wire?"""
    return circuit.jobs.get(key.driven, "").startswith("column") and key.key < OK


def _matrix_line(
    sheet: Sheet, circuit: Netlist, places: dict[int, Point], keys: list[Key], top: float
) -> None:
    if not keys:
        return
    net = keys[0].sensed if keys[0].sensed == keys[1].sensed else keys[0].driven
    colour, box = _colour(circuit, net), Rect.holding(places[key.key] for key in keys)
    lines = (circuit.jobs[net], f"pin {pico_pin(net)} ({net})")
    for index, words in enumerate(lines):
        if box.height:
            sheet.text((box.x + 13, top - 7 + 4.5 * index), words, 3.8, "middle", colour=colour)
        else:
            sheet.text((box.right + 22, box.y + 12 + 4.5 * index), words, 3.8, colour=colour)
    across = [(box.x - 10, box.y + 13), (box.right + 20, box.y + 13)]
    down = [(box.x + 13, top), (box.x + 13, box.bottom - 13)]
    sheet.line(down if box.height else across, _pen(colour))


def _key(sheet: Sheet, circuit: Netlist, key: Key, middle: Point, is_reed: bool) -> None:
    """A switch with one leg up and to the right, and one down and to the left."""
    x, y = middle
    up, down = (x + 13, y - 13), (x - 10, y + 13)
    sheet.line([up, (x + 9, y - 13), (x + 9, y), (x - 10, y), down], Pen(width=0.5))
    if is_reed:
        sheet.rect(Rect.around(middle, 13, 3), Pen(fill=_GLASS))
    else:
        sheet.circle(middle, 9, Pen(fill=_GREY))
    flipped = _on_column(circuit, key)
    for end, net in zip(
        (down, up) if flipped else (up, down), (key.sensed, key.driven), strict=True
    ):
        sheet.circle(end, 2.2, Pen("", 0, _colour(circuit, net)))
    if key.diode:
        body = Rect.around((x + 9, y - 6.5) if flipped else (x - 10, y + 6.5), 3, 7)
        sheet.rect(body, Pen(fill="#f0a060"))
        sheet.rect(Rect(body.x, body.y if flipped else body.bottom - 1.8, 3, 1.8), Pen(fill=INK))
    sheet.text((x + 1, y + 8.5), key.switch.ref, 3, "middle")


def _button(sheet: Sheet, circuit: Netlist, key: Key, middle: Point) -> None:
    x, y = middle
    _key(sheet, circuit, key, middle, False)
    sheet.text((x - 3, y - 7), key.name, 4.5, "middle", bold=True)
    for net, at in ((key.sensed, (x + 16, y - 11.5)), (key.driven, (x - 7, y + 14.5))):
        words = "GND (pin 3)" if net == GROUND else f"pin {pico_pin(net)} ({net})"
        sheet.text(at, words, 3.8, colour=_colour(circuit, net))
