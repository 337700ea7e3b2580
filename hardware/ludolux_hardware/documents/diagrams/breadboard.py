"""The breadboard as it looks from above, with a numbered list of its wires."""

import math

from ludolux.drawing.shapes import Point, filled, stroked
from ludolux.pico.pinout import PICO_PINS
from ludolux_hardware.electrical.breadboard import (
    COLUMNS,
    PLUG_PINS,
    Hole,
    Placement,
    Wire,
    pico_hole,
    place,
)
from ludolux_hardware.electrical.netlist import FIVE_VOLT_NETS, GROUND, Key, Netlist, Part
from ludolux_hardware.sheet import (
    AMBER,
    BLACK,
    BLUE,
    FAINT,
    GREEN,
    INK,
    RED,
    VIOLET,
    WHITE,
    Rect,
    Sheet,
)

PITCH = 6.0  # A hole to the next, in the picture.
# From the far edge. The gutter is three holes wide.
_ROWS = dict(zip("jihgfedcba", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
_LANE = 5  # Between wires that run side by side.
_RISE = 5.8  # Of a wire that stands clear of its own row.
_BUTTON_COLOURS = (("blue", BLUE), ("orange", AMBER), ("violet", VIOLET), ("brown", "#795548"))
_METAL = stroked("#8a8a8a", 0.9)


def spot(hole: Hole) -> Point:
    return hole.column * PITCH, _ROWS[hole.row] * PITCH


def colour_of(circuit: Netlist, wire: Wire) -> tuple[str, str]:
    """In words, and to draw with."""
    if wire.net == GROUND:
        return "black", BLACK
    if wire.net in FIVE_VOLT_NETS:
        return "red", RED
    buttons = dict(zip((key.sensed for key in circuit.keys), _BUTTON_COLOURS, strict=True))
    return buttons.get(wire.net, ("green", GREEN))


def end_words(wire: Wire) -> str:
    return str(wire.end) if isinstance(wire.end, Hole) else f"the plug's {wire.end}"


def _chips(circuit: Netlist) -> list[Part]:
    return [circuit.named["shifter"], circuit.named["limiter"]]


def _capacitors(circuit: Netlist) -> list[Part]:
    return [circuit.named["limiter bypass"], circuit.named["bypass"]]


def _sounders(circuit: Netlist) -> list[Part]:
    return [circuit.named[name] for name in ("buzzer resistor", "buzzer") if name in circuit.named]


def _networks(circuit: Netlist) -> list[Part]:
    return [circuit.named["pull-downs"], circuit.named["pull-ups"]]


def _holes(placed: Placement, part: Part) -> list[Hole]:
    """From its pin 1 on."""
    return [hole for (ref, _), hole in placed.legs.items() if ref == part.ref]


def part_words(circuit: Netlist, placed: Placement) -> list[tuple[str, str]]:
    """Each part, and the holes that it goes in."""
    legs, pico, named = placed.legs, circuit.named["pico"], []
    holes = f"{pico_hole(1)} to {pico_hole(20)}, {pico_hole(40)} to {pico_hole(21)}; USB at left"
    named.append((f"{pico.ref} {pico.item.value}", holes))
    for chip in _chips(circuit):
        own = _holes(placed, chip)
        holes = f"{own[0]} to {own[len(own) // 2 - 1]}, and across in row f; notch at left"
        named.append((f"{chip.ref} {chip.item.value}", holes))
    for network in _networks(circuit):
        first, *_, last = _holes(placed, network)
        named.append(
            (f"{network.ref} {network.item.value}", f"{first} to {last}; its dot at {first}")
        )
    for part in (circuit.lanes[0].resistor, *_capacitors(circuit), *_sounders(circuit)):
        holes = " and ".join(sorted(str(legs[part.ref, pin]) for pin in part.pins))
        named.append((f"{part.ref} {part.item.value}", f"{holes}, either way round"))
    for key in reversed(circuit.keys):
        left, right = (legs[key.switch.ref, pin].column for pin in key.switch.pins)
        named.append((f"{key.switch.ref} {key.name}", f"g{left}, g{right}, d{left} and d{right}"))
    return named


def breadboard(name: str, circuit: Netlist) -> Sheet:
    sheet, placed = Sheet(f"{name}: the breadboard, seen from above"), place(circuit)
    _board(sheet)
    _pico(sheet, circuit.named["pico"])
    for chip in _chips(circuit):
        _chip(sheet, placed, chip)
    for key in circuit.keys:
        _button(sheet, placed, key)
    top, bottom = _wires(sheet, circuit, placed)
    _column_numbers(sheet)
    for network in _networks(circuit):
        _network(sheet, placed, network)
    for capacitor in _capacitors(circuit):
        _small_part(sheet, placed, capacitor, "#e8c22e")
    for part in (circuit.lanes[0].resistor, *_sounders(circuit)):
        _small_part(sheet, placed, part, "#e3cda0")
    sheet.text((-18, top - 22), sheet.title, 7, bold=True)
    note = "Go by the holes' names. A wire is plugged in only at its two numbered ends. Any colours"
    sheet.text((-18, top - 14), f"{note} will do.", 4.2)
    _lists(sheet, circuit, placed, bottom + 14)
    return sheet


def _board(sheet: Sheet) -> None:
    right = (COLUMNS + 2) * PITCH
    sheet.rect(
        Rect(-PITCH, -3.6 * PITCH, right + PITCH, 18.2 * PITCH), filled("#f7f5ee", FAINT, 0.4)
    )
    sheet.rect(Rect(-PITCH, 5.1 * PITCH, right + PITCH, 0.8 * PITCH), filled("#e2dfd3"))
    for y in (-3 * PITCH, 14 * PITCH):
        for shift, colour in ((-1.2, "#e9b4b4"), (1.2, "#b4c6e9")):
            sheet.line([(0, y + shift), (right - PITCH, y + shift)], stroked(colour, 0.6))
    sheet.text((right - PITCH, 15.4 * PITCH), "The rails are not used.", 3.2, "end", colour=FAINT)
    for row, place_down in _ROWS.items():
        for x in (-0.2 * PITCH, right - 0.8 * PITCH):
            sheet.text((x, place_down * PITCH + 1.3), row, 4, "middle")
        for column in range(1, COLUMNS + 1):
            sheet.circle(spot(Hole(row, column)), 1.8, filled("#b5b2a8"))


def _column_numbers(sheet: Sheet) -> None:
    """On patches, to be drawn over the wires that pass them."""
    for column in (1, *range(5, COLUMNS, 5)):
        for y in (-1.7 * PITCH, 13.1 * PITCH):
            sheet.backed_text((column * PITCH, y), str(column), 3.6)


def _pico(sheet: Sheet, pico: Part) -> None:
    pins = {pin: spot(pico_hole(pin)) for pin in range(1, len(PICO_PINS) + 1)}
    body = Rect.holding(pins.values()).grown(0.55 * PITCH)
    sheet.rect(body, filled("#1b7a43", INK, 0.3))
    x, y = body.middle
    sheet.rect(Rect(body.x - 3, y - 8, 14, 16), filled("#cfd2d6", INK, 0.3))
    sheet.text((body.x + 4, y + 1.2), "USB", 3.6, "middle", bold=True)
    sheet.text((x + 8, y + 1.8), f"{pico.ref} {pico.item.name}", 5, "middle", True, WHITE)
    for pin, (across, down) in pins.items():
        sheet.circle((across, down), 3.4, filled("#e2c044"))
        if str(pin) in pico.pins:
            inward = (6 + 3.4 * (pin % 2)) * (1 if down < y else -1)
            at = (across + {1: 2, 40: 2, 20: -2, 21: -2}.get(pin, 0), down + inward + 1)
            sheet.text(at, PICO_PINS[pin - 1], 2.9, "middle", True, WHITE)


def _chip(sheet: Sheet, placed: Placement, chip: Part) -> None:
    legs = [spot(hole) for hole in _holes(placed, chip)]
    for leg in legs:
        sheet.rect(Rect.around(leg, 2.6, 4), filled("#8a8a8a"))
    area = Rect.holding(legs)
    x, y = area.middle
    body = Rect.around((x, y), area.width + 5, area.height - 4)
    sheet.rect(body, filled("#222222"))
    sheet.circle((body.x, y), 4, filled("#e2dfd3"))
    sheet.text((x + 1, y - 1), chip.ref, 3.6, "middle", True, WHITE)
    sheet.text((x + 1, y + 3.5), chip.item.value, 3.6, "middle", True, WHITE)


def _network(sheet: Sheet, placed: Placement, network: Part) -> None:
    legs = [spot(hole) for hole in _holes(placed, network)]
    body = Rect.holding(legs).grown(2.4)
    sheet.rect(body, filled("#444444"))
    sheet.circle(legs[0], 2.8, filled(WHITE))
    sheet.text((body.middle[0], body.middle[1] + 1.2), network.ref, 3.4, "middle", True, WHITE)


def _small_part(sheet: Sheet, placed: Placement, part: Part, fill: str) -> None:
    ends = [spot(placed.legs[part.ref, pin]) for pin in part.pins]
    sheet.line(ends, _METAL)
    for end in ends:
        sheet.circle(end, 2.6, filled("#555555"))
    x, y = Rect.holding(ends).middle
    sheet.rect(Rect.around((x, y), 7.5, 4.6), filled(fill, INK, 0.3))
    sheet.text((x, y + 1.2), part.ref, 3.4, "middle", True)


def _button(sheet: Sheet, placed: Placement, key: Key) -> None:
    far = [placed.legs[key.switch.ref, pin] for pin in key.switch.pins]
    legs = [spot(Hole(row, hole.column)) for hole in far for row in "gd"]
    middle = Rect.holding(legs).middle
    sheet.rect(Rect.around(middle, 4.5 * PITCH, 4.4 * PITCH), filled("#3a3a3a", INK, 0.3))
    for leg in legs:
        sheet.circle(leg, 3.2, filled("#555555"))
    sheet.circle(middle, 3.7 * PITCH, filled("#f0f0f0", INK, 0.3))
    sheet.text((middle[0], middle[1] + 0.5), key.name, 5, "middle", bold=True)
    sheet.text((middle[0], middle[1] + 5.5), key.switch.ref, 3.2, "middle")


def _wires(sheet: Sheet, circuit: Netlist, placed: Placement) -> tuple[float, float]:
    """Returns how far up and down they reach. A longer wire takes a lane further out."""
    levels = {"j": -4.0 * PITCH, "a": 15.0 * PITCH}
    crossings = iter((21.3, 22, 21.65))

    def lane(row: str) -> float:
        levels[row] += _LANE * (-1 if row == "j" else 1)
        return levels[row]

    paths: dict[Wire, list[Point]] = {}
    joins = [(wire, wire.end) for wire in placed.wires if isinstance(wire.end, Hole)]
    for wire, end in sorted(joins, key=lambda join: join[1].column - join[0].start.column):
        start, finish = spot(wire.start), spot(end)
        (left, y), right = start, finish[0]
        if end.column - wire.start.column == 1:
            paths[wire] = _arch(start, finish, -_RISE if end.far else _RISE)
        elif wire.start.column > 20:
            level = y - _RISE * (end.row == "j")
            paths[wire] = [start, (left, level), (right, level), finish]
        elif wire.start.far == end.far:
            level = lane(end.row)
            paths[wire] = [start, (left, level), (right, level), finish]
        else:  # It crosses the board just past the Pico's end.
            level, other, past = lane(wire.start.row), lane(end.row), next(crossings) * PITCH
            turns = [(left, level), (past, level), (past, other), (right, other)]
            paths[wire] = [start, *turns, finish]
    plug = _plug(sheet, circuit, levels["j"] - 16)
    for wire in placed.wires:
        if isinstance(wire.end, str):
            (x, y), (across, down) = spot(wire.start), plug[wire.end]
            paths[wire] = [(x, y), (x, down + 10), (across, down + 10), (across, down)]
    for wire, path in paths.items():
        sheet.line(path, stroked(WHITE, 2.8))
        sheet.line(path, stroked(colour_of(circuit, wire)[1], 1.6))
    for number, wire in enumerate(placed.wires, 1):
        for end_at in (paths[wire][0], paths[wire][-1]):
            _badge(sheet, end_at, number, colour_of(circuit, wire)[1])
    return levels["j"] - 46, levels["a"]


def _arch(start: Point, finish: Point, down: float) -> list[Point]:
    """Half an ellipse. Between neighbouring holes, a straight wire would hide under its numbers."""
    (left, y), half = start, (finish[0] - start[0]) / 2
    angles = (math.pi * step / 12 for step in range(13))
    return [(left + half * (1 - math.cos(angle)), y + down * math.sin(angle)) for angle in angles]


def _badge(sheet: Sheet, at: Point, number: int, colour: str) -> None:
    sheet.circle(at, 5.6, filled(colour, WHITE, 0.3))
    sheet.text((at[0], at[1] + 1.2), str(number), 3.4, "middle", True, WHITE)


def _plug(sheet: Sheet, circuit: Netlist, y: float) -> dict[str, Point]:
    pins = {name: (PITCH * (25 + 3 * at), y) for at, name in enumerate(PLUG_PINS)}
    body = Rect(23 * PITCH, y - 14, 10 * PITCH, 14)
    sheet.rect(body, filled("#dddddd", INK, 0.3))
    for name, (x, _) in pins.items():
        sheet.text((x, y - 5), name, 4.5, "middle", bold=True)
    part, _ = circuit.lanes[0].modules[0]
    sheet.text((body.middle[0], body.y - 3), f"{part.ref}, the plug at DIN", 4.5, "middle", True)
    note = (
        "Your plug's order may differ. Follow each of its wires to the name on the panel's back."
        " Usually 5V is red, DIN is green and GND is white. Tape over the panel's other leads."
    )
    sheet.paragraph((body.right + 8, body.y - 2), note, 160, 4.2)
    return pins


def _lists(sheet: Sheet, circuit: Netlist, placed: Placement, y: float) -> None:
    sheet.text((-6, y), "First the parts", 5, bold=True)
    for line, (part, words) in enumerate(part_words(circuit, placed), 1):
        sheet.text((-6, y + 7 * line), part, 4.2, bold=True)
        sheet.text((38, y + 7 * line), words, 4.2)
    sheet.text((190, y), "Then the wires", 5, bold=True)
    for line, wire in enumerate(placed.wires, 1):
        _badge(sheet, (193, y + 7 * line - 1.4), line, colour_of(circuit, wire)[1])
        sheet.text((200, y + 7 * line), f"{wire.start} to {end_words(wire)}", 4.2, bold=True)
        sheet.text((255, y + 7 * line), wire.job, 4.2)
