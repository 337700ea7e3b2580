"""Put a board's netlist together: the Pico, the switches, the LED lanes and the power."""

from ludolux.pico.pinout import PICO_PINS
from ludolux_firmware.config.build import Build
from ludolux_hardware.electrical import breadboard, catalogue
from ludolux_hardware.electrical.catalogue import Item
from ludolux_hardware.electrical.chains import Module
from ludolux_hardware.electrical.fuses import LIMITER
from ludolux_hardware.electrical.netlist import (
    GROUND,
    LIMITER_PINS,
    POWER,
    SHIFTER_PINS,
    Lane,
    Netlist,
    shifter_pin,
)
from ludolux_hardware.electrical.ratings import Ratings
from ludolux_hardware.electrical.switch_circuit import add_switches

# Under 3.3 V from 5.5 V, and stiff enough for the leaky inputs of early RP2350s (8.2 k at most).
SENSE_OHMS = (4700, 6800)
DATA_OHMS = 330
BUZZER_OHMS = 330  # Holds the pin to 10 mA, even if the buzzer bought has a coil.


def circuit_of(
    board: Build,
    chains: list[list[Module]],
    ratings: Ratings,
    *,
    button: Item,
    sensor: Item | None,
    solderless: bool,
) -> Netlist:
    """`chains` has each lane's modules. With no `sensor`, a cell's switch is a button too."""
    circuit = Netlist(solderless=solderless)
    item = catalogue.PICO_WITH_HEADERS if circuit.solderless else catalogue.PICO
    pico = circuit.add("U", item, {}, "pico")
    add_switches(circuit, board, button, sensor)
    _add_lanes(circuit, board, chains)
    _add_power(circuit, ratings)
    _add_sense(circuit, board.sense_pin)
    _add_buzzer(circuit, board.buzzer_pin)
    # The Pico joins its own grounds: pin 38 serves the LEDs, and another any lone buttons.
    grounds = [3] * any(key.driven == GROUND for key in circuit.keys) + [38]
    if solderless:
        grounds = list(breadboard.GROUND_PINS.values())
    for pin, name in enumerate(PICO_PINS, 1):
        if pin in grounds or (name != GROUND and circuit.on(name)):
            pico.pins[str(pin)] = name
    return circuit


def _add_lanes(circuit: Netlist, board: Build, chains: list[list[Module]]) -> None:
    # On the LEDs' own rail, the shifter can't push current into LEDs that have no power.
    shifter = circuit.add("U", catalogue.SHIFTER, {}, "shifter")
    nets = {name: GROUND for name in SHIFTER_PINS if not name.endswith("Y")} | {"VCC": POWER}
    lanes = zip(board.lanes, chains, strict=True)
    for gate, ((pin, _), modules) in enumerate(lanes, 1):
        nets |= {f"{gate}A": f"GP{pin}", f"{gate}Y": f"DATA{gate}"}
        _add_lane(circuit, f"GP{pin}", f"DATA{gate}", modules)
    if circuit.solderless:
        nets = _add_networks(circuit, nets)
    shifter.pins.update({shifter_pin(name): nets[name] for name in SHIFTER_PINS if name in nets})


def _add_networks(circuit: Netlist, nets: dict[str, str]) -> dict[str, str]:
    """A resistor network along each side of the shifter holds all its inputs, in place of wires.

    Gates 1 and 2 are pulled to GND, and so are on. Gates 3 and 4 are pulled to VCC, and are off.
    One more leg holds the panel's data low. Returns the shifter's nets.
    """
    used = {name: nets[name] for name in ("GND", "VCC", "1A", "1Y")}
    nets = {name: used.get(name, name) for name in SHIFTER_PINS}
    sides = [[nets[name] for name in SHIFTER_PINS[at : at + 7]][::-1] for at in (0, 7)]
    sides[0].append(circuit.lanes[0].resistor.pins["2"])
    for role, legs in zip(("pull-downs", "pull-ups"), sides, strict=True):
        pins = {str(pin): net for pin, net in enumerate(legs, 1)}
        circuit.add("RN", catalogue.PULL_UPS, pins, role)
    return nets


def _add_lane(circuit: Netlist, gpio: str, source: str, modules: list[Module]) -> None:
    number = len(circuit.lanes) + 1
    circuit.jobs[gpio] = f"LED lane {number}"
    links = [f"LANE{number}.{index}" for index in range(len(modules))]
    resistor = circuit.add("R", catalogue.resistor(DATA_OHMS), {"1": source, "2": links[0]})
    lane = Lane(number, gpio, resistor, [])
    for index, module in enumerate(modules):
        pins = {"5V": POWER, "GND": GROUND, "DIN": links[index]}
        if index + 1 < len(links):
            pins["DOUT"] = links[index + 1]
        lane.modules.append((circuit.add("LED", module.item, pins, "", module.quantity), module))
    circuit.lanes.append(lane)


def _add_sense(circuit: Netlist, pin: int) -> None:
    if pin >= 0:
        upper, lower = map(catalogue.resistor, SENSE_OHMS)
        circuit.add("R", upper, {"1": POWER, "2": f"GP{pin}"}, "sense upper")
        circuit.add("R", lower, {"1": f"GP{pin}", "2": GROUND}, "sense lower")
        circuit.jobs[f"GP{pin}"] = "LED power sense"


def _add_buzzer(circuit: Netlist, pin: int) -> None:
    if pin >= 0:
        resistor = catalogue.resistor(BUZZER_OHMS)
        circuit.add("R", resistor, {"1": f"GP{pin}", "2": "BUZZER"}, "buzzer resistor")
        circuit.add("BZ", catalogue.BUZZER, {"1": "BUZZER", "2": GROUND}, "buzzer")
        circuit.jobs[f"GP{pin}"] = "buzzer"


def _add_power(circuit: Netlist, ratings: Ratings) -> None:
    if ratings.fuse == LIMITER:
        nets = {"GND": GROUND, "IN": "VBUS", "EN": "VBUS", "OUT": POWER}
        pins = {str(pin): nets[name] for pin, name in enumerate(LIMITER_PINS, 1) if name in nets}
        circuit.add("U", catalogue.LIMITER, pins, "limiter")
        circuit.add("C", catalogue.BYPASS, {"1": "VBUS", "2": GROUND}, "limiter bypass")
    elif ratings.usb:
        circuit.add("F", catalogue.fuse(ratings), {"1": "VBUS", "2": POWER}, "fuse")
    else:
        circuit.add("J", catalogue.jack(ratings), {"+": "SUPPLY", "-": GROUND}, "jack")
        circuit.add("F", catalogue.fuse(ratings), {"1": "SUPPLY", "2": "FUSED"}, "fuse")
        circuit.add("SW", catalogue.power_switch(ratings), {"1": "FUSED", "2": POWER}, "switch")
        circuit.add("D", catalogue.SCHOTTKY, {"A": POWER, "K": "VSYS"}, "schottky")
        circuit.add("C", catalogue.RESERVOIR, {"+": POWER, "-": GROUND}, "reservoir")
    circuit.add("C", catalogue.BYPASS, {"1": POWER, "2": GROUND}, "bypass")
