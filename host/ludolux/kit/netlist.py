"""A board's circuit: every part, and the net on each of its pins. The drawings come from it."""

from collections import Counter
from dataclasses import dataclass, field

from ludolux.boards import BoardFile
from ludolux.kit import catalogue
from ludolux.kit.body import Body
from ludolux.kit.catalogue import Item
from ludolux.kit.chains import Module
from ludolux.kit.ratings import Ratings
from ludolux_firmware.config.build import BUTTONS, OK, Build

GROUND, POWER = "GND", "+5V"
FIVE_VOLT_NETS = (POWER, "SUPPLY", "FUSED", "VBUS", "VSYS")

# By physical pin, from 1.
PICO_PINS = (
    *("GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7"),
    *("GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15"),
    *("GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN"),
    *("GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS"),
)
SHIFTER_PINS = (
    *("1OE", "1A", "1Y", "2OE", "2A", "2Y", "GND"),
    *("3Y", "3A", "3OE", "4Y", "4A", "4OE", "VCC"),
)

# Under 3.3 V from 5.5 V, and stiff enough for the leaky inputs of early RP2350s (8.2 k at most).
SENSE_OHMS = (4700, 6800)
DATA_OHMS = 330


@dataclass(frozen=True)
class Part:
    ref: str
    item: Item
    pins: dict[str, str]  # The net on each pin that has one. A diode's banded end is K.
    quantity: int = 1


@dataclass(frozen=True)
class Key:
    """A switch. Current runs from the sensed pin, through it and its diode, to the driven pin."""

    key: int
    switch: Part
    diode: Part | None

    @property
    def name(self) -> str:
        return BUTTONS[self.key - OK].upper() if self.key >= OK else ""

    @property
    def sensed(self) -> str:
        return self.switch.pins["1"]

    @property
    def driven(self) -> str:
        return self.diode.pins["K"] if self.diode else self.switch.pins["2"]


@dataclass(frozen=True)
class Lane:
    gate: int  # Which quarter of the level shifter, from 1.
    net: str  # The GPIO's.
    resistor: Part
    modules: list[tuple[Part, Module]]


@dataclass
class Netlist:
    """`parts` holds every part. The other fields sort the same parts by their job."""

    parts: list[Part] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    lanes: list[Lane] = field(default_factory=list)
    named: dict[str, Part] = field(default_factory=dict)
    jobs: dict[str, str] = field(default_factory=dict)  # What each GPIO's net is for.
    _counts: Counter[str] = field(default_factory=Counter)

    def add(
        self, letters: str, item: Item, pins: dict[str, str], name: str = "", quantity: int = 1
    ) -> Part:
        self._counts[letters] += 1
        part = Part(f"{letters}{self._counts[letters]}", item, pins, quantity)
        self.parts.append(part)
        if name:
            self.named[name] = part
        return part

    def on(self, net: str) -> list[tuple[Part, str]]:
        """Each part and pin that a net joins."""
        return [(part, pin) for part in self.parts for pin, to in part.pins.items() if to == net]


def pico_pin(net: str) -> int:
    """The physical pin of a GPIO's net, of VBUS or of VSYS."""
    return PICO_PINS.index(net) + 1


def shifter_pin(name: str) -> str:
    return str(SHIFTER_PINS.index(name) + 1)


def netlist(file: BoardFile, body: Body, chains: list[list[Module]], ratings: Ratings) -> Netlist:
    circuit = Netlist()
    pico = circuit.add("U", catalogue.PICO, {}, "pico")
    _add_keys(circuit, file.board, body)
    _add_lanes(circuit, file.board, body, chains)
    _add_power(circuit, ratings)
    if file.board.sense_pin >= 0:
        sense = f"GP{file.board.sense_pin}"
        upper, lower = map(catalogue.resistor, SENSE_OHMS)
        circuit.add("R", upper, {"1": POWER, "2": sense}, "sense upper")
        circuit.add("R", lower, {"1": sense, "2": GROUND}, "sense lower")
        circuit.jobs[sense] = "LED power sense"
    # The Pico joins its own grounds: pin 38 serves the supply, and pin 3 any lone buttons.
    grounds = (3, 38) if any(key.driven == GROUND for key in circuit.keys) else (38,)
    for pin, name in enumerate(PICO_PINS, 1):
        if pin in grounds or (name != GROUND and circuit.on(name)):
            pico.pins[str(pin)] = name
    return circuit


def _add_keys(circuit: Netlist, board: Build, body: Body) -> None:
    for key, driven, sensed in board.switches:
        is_reed = key < OK and board.input == "reed"
        item = catalogue.reed(body) if is_reed else catalogue.button(body)
        middle = f"KEY{key}" if driven >= 0 else GROUND
        switch = circuit.add("S", item, {"1": f"GP{sensed}", "2": middle})
        pins = {"A": middle, "K": f"GP{driven}"}
        diode = circuit.add("D", catalogue.DIODE, pins) if driven >= 0 else None
        circuit.keys.append(Key(key, switch, diode))
    for each in circuit.keys:
        for net in (each.sensed, each.driven):
            if net != GROUND and net not in circuit.jobs:
                circuit.jobs[net] = _job([k for k in circuit.keys if net in (k.sensed, k.driven)])


def _job(keys: list[Key]) -> str:
    cells = [key.key for key in keys if key.key < OK]
    if not cells:
        return f"{keys[0].name} button" if len(keys) == 1 else "button line"
    along_a_row = cells[0] // 10 == cells[1] // 10
    return f"row {cells[0] // 10 + 1}" if along_a_row else f"column {cells[0] % 10 + 1}"


def _add_lanes(circuit: Netlist, board: Build, body: Body, chains: list[list[Module]]) -> None:
    # On the LEDs' own rail, the shifter can't push current into LEDs that have no power.
    shifter = circuit.add("U", catalogue.SHIFTER, {}, "shifter")
    nets = {name: GROUND for name in SHIFTER_PINS if not name.endswith("Y")} | {"VCC": POWER}
    for gate, ((pin, _), modules) in enumerate(zip(board.lanes, chains, strict=True), 1):
        nets |= {f"{gate}A": f"GP{pin}", f"{gate}Y": f"DATA{gate}"}
        circuit.jobs[f"GP{pin}"] = f"LED lane {gate}"
        links = [f"LANE{gate}.{index}" for index in range(len(modules))]
        item = catalogue.resistor(DATA_OHMS)
        lane = Lane(
            gate, f"GP{pin}", circuit.add("R", item, {"1": f"DATA{gate}", "2": links[0]}), []
        )
        for index, module in enumerate(modules):
            pins = {"5V": POWER, "GND": GROUND, "DIN": links[index]}
            if index + 1 < len(links):
                pins["DOUT"] = links[index + 1]
            quantity = len(module.leds) if module.kind in ("strip", "gap") else 1
            part = circuit.add("LED", _led_item(module, body), pins, quantity=quantity)
            lane.modules.append((part, module))
        circuit.lanes.append(lane)
    shifter.pins.update({shifter_pin(name): nets[name] for name in SHIFTER_PINS if name in nets})


def _led_item(module: Module, body: Body) -> Item:
    if module.kind == "panel":
        return catalogue.panel(body, *module.size)
    others = {"rack": catalogue.RACK, "gap": catalogue.SPARE_LED}
    return others.get(module.kind) or catalogue.strip(body)


def _add_power(circuit: Netlist, ratings: Ratings) -> None:
    if ratings.usb:
        circuit.add("F", catalogue.fuse(ratings), {"1": "VBUS", "2": POWER}, "fuse")
    else:
        circuit.add("J", catalogue.jack(ratings), {"+": "SUPPLY", "-": GROUND}, "jack")
        circuit.add("F", catalogue.fuse(ratings), {"1": "SUPPLY", "2": "FUSED"}, "fuse")
        circuit.add("SW", catalogue.power_switch(ratings), {"1": "FUSED", "2": POWER}, "switch")
        circuit.add("D", catalogue.SCHOTTKY, {"A": POWER, "K": "VSYS"}, "schottky")
    circuit.add("C", catalogue.reservoir(ratings), {"+": POWER, "-": GROUND}, "reservoir")
    circuit.add("C", catalogue.BYPASS, {"1": POWER, "2": GROUND}, "bypass")
