"""Place a netlist on a full-size breadboard. The rails stay empty, as some are split halfway.

Columns count from 1 at the left. Rows a to e are the near half, and f to j the far half. The five
holes of a column in one half are joined.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from typing_extensions import override

from ludolux.pico.pinout import PICO_PINS, pico_pin
from ludolux_hardware.electrical.netlist import (
    GROUND,
    LIMITER_PINS,
    POWER,
    SHIFTER_PINS,
    Netlist,
    Part,
)

COLUMNS = 63
NETWORK_LEGS = 9
PLUG_PINS = ("5V", "DIN", "GND")  # The panel's plug, from the left in every picture.
BUTTON_STEP = 7  # In columns.
_LIMITER, _SHIFTER, _BUTTONS = 23, 29, 38  # The first column of each.
# The Pico's pins that give ground, by what takes it.
GROUND_PINS = {"shifter": 13, "limiter": 18, "buttons": 23, "bypass": 28, "panel": 38}


class Hole(NamedTuple):
    row: str
    column: int

    @override
    def __str__(self) -> str:
        return f"{self.row}{self.column}"

    @property
    def far(self) -> bool:
        return self.row >= "f"


@dataclass(frozen=True)
class Wire:
    net: str
    start: Hole
    end: Hole | str  # A hole, or the name of a pin of the panel's plug.
    job: str


@dataclass
class Placement:
    legs: dict[tuple[str, str], Hole] = field(default_factory=dict)  # By part and pin.
    wires: list[Wire] = field(default_factory=list)


def pico_hole(pin: int) -> Hole:
    """With the USB socket at the left."""
    return Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin)


def _beside(hole: Hole, far: bool | None = None) -> Hole:
    """The outermost hole of a column, on this hole's side unless another is given."""
    return Hole("j" if (hole.far if far is None else far) else "a", hole.column)


def place(circuit: Netlist) -> Placement:
    pico, placed = circuit.named["pico"], Placement()
    for pin in range(1, len(PICO_PINS) + 1):
        placed.legs[pico.ref, str(pin)] = pico_hole(pin)
    _place_chip(placed, circuit.named["limiter"], _LIMITER, len(LIMITER_PINS))
    _place_chip(placed, circuit.named["shifter"], _SHIFTER, len(SHIFTER_PINS))
    _place_supply(circuit, placed)
    _place_data(circuit, placed)
    _place_buttons(circuit, placed, _ground("buttons"))
    if "buzzer" in circuit.named:
        _place_buzzer(circuit, placed)
    return placed


def _ground(user: str) -> Hole:
    return _beside(pico_hole(GROUND_PINS[user]))


def _from_pico(net: str) -> Hole:
    return _beside(pico_hole(pico_pin(net)))


def _lay(placed: Placement, part: Part, *holes: Hole) -> None:
    placed.legs |= {(part.ref, pin): hole for pin, hole in zip(part.pins, holes, strict=True)}


def _place_chip(placed: Placement, chip: Part, first: int, legs: int) -> None:
    """Across the gutter, with its notch at the left."""
    for pin in range(1, legs + 1):
        near = pin <= legs // 2
        hole = Hole("e", first + pin - 1) if near else Hole("f", first + legs - pin)
        placed.legs[chip.ref, str(pin)] = hole


def _place_supply(circuit: Netlist, placed: Placement) -> None:
    """The limiter's pins are GND, IN, IN and EN on the near side, and three OUTs on the far."""

    def at(row: str, step: int) -> Hole:
        return Hole(row, _LIMITER + step)

    _lay(placed, circuit.named["limiter bypass"], at("d", 2), at("d", 0))
    placed.wires += [
        Wire(GROUND, _ground("panel"), "GND", "the panel's ground"),
        Wire(POWER, at("j", 2), "5V", "the panel's supply"),
        Wire("VBUS", _from_pico("VBUS"), at("a", 1), "5 V from USB to the limiter"),
        Wire("VBUS", at("c", 1), at("c", 2), "on to its second input"),
        Wire("VBUS", at("a", 2), at("a", 3), "on to its enable pin"),
        Wire(GROUND, _ground("limiter"), at("a", 0), "ground to the limiter"),
        Wire(POWER, at("j", 0), at("j", 1), "between its outputs"),
        Wire(POWER, at("h", 1), at("h", 2), "between its outputs"),
        Wire(POWER, at("g", 2), Hole("g", _SHIFTER), "5 V to the level shifter"),
    ]


def _place_data(circuit: Netlist, placed: Placement) -> None:
    """Gate 1 is the shifter's first three near pins. A network's pin 1 is at GND or at VCC."""

    def at(row: str, step: int) -> Hole:
        return Hole(row, _SHIFTER + step)

    (lane,), named = circuit.lanes, circuit.named
    for leg in range(NETWORK_LEGS):
        placed.legs[named["pull-downs"].ref, str(leg + 1)] = at("d", 6 - leg)
        placed.legs[named["pull-ups"].ref, str(leg + 1)] = at("h", leg)
    _lay(placed, lane.resistor, at("b", 2), at("b", -1))
    _lay(placed, named["bypass"], at("i", 0), at("i", -2))
    placed.wires.insert(2, Wire(lane.resistor.pins["2"], at("c", -1), "DIN", "the panel's data"))
    placed.wires += [
        Wire(lane.net, _from_pico(lane.net), at("a", 1), f"data from {lane.net} to the shifter"),
        Wire(GROUND, _ground("shifter"), at("a", 6), "ground to the level shifter"),
        Wire(GROUND, _ground("bypass"), at("j", -2), "ground to its capacitor"),
    ]


def _place_buzzer(circuit: Netlist, placed: Placement) -> None:
    """In front of the gap between the first two buttons, with the second one's ground."""
    resistor, first = circuit.named["buzzer resistor"], _BUTTONS + 4
    _lay(placed, resistor, Hole("b", _BUTTONS - 1), Hole("b", first))
    _lay(placed, circuit.named["buzzer"], Hole("a", first), Hole("a", first + 2))
    net, ground = resistor.pins["1"], Hole("c", _BUTTONS + BUTTON_STEP + 2)
    placed.wires += [
        Wire(net, _from_pico(net), Hole("a", _BUTTONS - 1), f"sound from {net}"),
        Wire(GROUND, Hole("c", first + 2), ground, "ground to the buzzer"),
    ]


def _place_buttons(circuit: Netlist, placed: Placement, ground: Hole) -> None:
    """OK is at the right. Each leg in row g is joined, inside its button, to one in row d."""
    grounded = []
    for index, key in enumerate(reversed(circuit.keys)):
        sensed = Hole("g", _BUTTONS + BUTTON_STEP * index)
        _lay(placed, key.switch, sensed, Hole("g", sensed.column + 2))
        start = _from_pico(key.sensed)
        job = f"{key.name} from {key.sensed}"
        placed.wires.append(Wire(key.sensed, start, _beside(sensed, start.far), job))
        grounded.append((sensed.column + 2, key.name))
    column, name = grounded[0]
    placed.wires.append(Wire(GROUND, ground, Hole("j", column), f"ground to {name}"))
    for hop, ((left, _), (right, name)) in enumerate(pairwise(grounded)):
        row = "ij"[hop % 2]
        placed.wires.append(Wire(GROUND, Hole(row, left), Hole(row, right), f"ground on to {name}"))
