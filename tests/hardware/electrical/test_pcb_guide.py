"""The guide's figures, worked out again from the parts that are on the boards."""

import itertools
import math

import pytest

from ludolux import paths
from ludolux.boards import load_board
from ludolux_hardware.design import design
from ludolux_hardware.electrical.ratings import PICO_MA
from ludolux_hardware.mechanical import senet_pcb
from ludolux_hardware.mechanical.magnets import strongest, weakest
from support.circuit_boards import NAMES, board_of, file_of, rows_of

PAGES = "hardware/pcb/README.md", "docs/reference/circuit-boards.md"
GUIDE = "\n".join(paths.shipped(page).read_text("utf-8") for page in PAGES)
CLOSES_MT, OPENS_MT = 9.5, 3  # The DRV5032AJ's worst.


def says(words):
    return words in " ".join(GUIDE.split())


def row(start):
    """The first two figures in a table's row."""
    (line,) = [line for line in GUIDE.splitlines() if line.startswith(f"| {start}")]
    return [float(cell.strip(" *")) for cell in line.split("|")[2:-1][:2]]


def test_the_counts_and_the_costs():
    def cost(name, file):
        rows = rows_of(name, file)
        return sum(2 * int(each["Quantity"]) * float(each["Guessed USD each"]) for each in rows)

    fitted = [file_of(name, "placement.csv").count(b"\n") - 1 for name in NAMES]
    pads = [[pad for part in board_of(name).parts for pad in part.pins] for name in NAMES]
    assert row("Parts that the board house") == fitted
    # The table's jack has one mounting leg with no number.
    assert row("Joints") == [sum(len(p.sides) > 1 for p in pads[at]) + at for at in range(2)]
    assert row("Fitted parts") == [round(cost(name, "parts.csv")) for name in NAMES]
    assert row("Parts by hand") == [round(cost(name, "parts-by-hand.csv")) for name in NAMES]
    lines = map(
        row, ("Five bare", "Setting up", "Fitted parts", "Parts by hand", "Two Pico", "Postage")
    )
    assert row("Guessed dollars") == row("**For two")
    assert row("**For two") == [sum(column) for column in zip(*lines, strict=True)]


def test_a_piece_closes_its_own_sensor_and_no_other():
    depths = [height - senet_pcb.SENSING_HEIGHT for height in senet_pcb.MAGNET_HEIGHTS]
    weak, strong = weakest(senet_pcb.MAGNET), strongest(senet_pcb.MAGNET)
    for off, words in ((0, "centred"), (3, "3 mm off"), (5, "5 mm off")):
        fields = [weak.field_mt(off, 0, depth)[1] for depth in depths]
        assert row(f"Its own piece, {words}") == pytest.approx(fields, abs=0.05)
        assert min(fields) > 1.5 * CLOSES_MT
    sensors = senet_pcb.SENSORS
    ways = [math.dist(sensors[11], sensors[key]) - 5 for key in (0, 1, 2, 10, 12, 20, 21, 22)]
    around = [sum(abs(strong.field_mt(way, 0, depth)[1]) for way in ways) for depth in depths]
    assert row("Eight pieces") == pytest.approx(around, abs=0.05)
    assert max(around) < OPENS_MT


def test_the_senet_board_keeps_within_usbs_current_and_inrush():
    board, file = board_of("senet"), load_board(senet_pcb.BUILD)
    (pull_up,) = board.between("R", board.valued("DRV5032AJ")[0]["OUT"], board.pico["3V3"])
    pulled = 14 * 3300 / pull_up.amount
    assert row("The LEDs, at") + row("A 10 kΩ") == [file.board.budget_ma, round(pulled, 1)]
    assert file.board.budget_ma + 30 * 0.0035 + pulled + PICO_MA <= 250
    ((fuse, rail),) = board.across("F", board.pico["VBUS"])
    assert fuse.amount * 1000 == design(file).ratings.fuse_ma
    microfarads = 1e6 * sum(each.amount for each in board.between("C", rail, board.ground))
    assert microfarads < 10
    assert says(f"adds {microfarads:.1f} µF")


def test_all_of_the_supply_passes_the_fuse_and_both_mosfets():
    board = board_of("table")
    (jack,), (chip,), (diode,) = map(board.valued, ("5V in", "LTC4365", "B140"))
    first, second = board.valued("CSD17310Q5A")
    on_the_jack = [part.ref for part in board.parts if jack[1] in part.nets.values()]
    (fuse,) = board.between("F", jack[1], first["D"])
    assert set(on_the_jack) == {jack.ref, fuse.ref}
    assert jack[2] == chip["GND"] == board.ground
    assert fuse.amount * 1000 == design(load_board("table")).ratings.fuse_ma
    assert first["S"] == second["S"]
    assert first["G"] == second["G"] == chip["GATE"]
    assert (chip["VIN"], chip["VOUT"]) == (first["D"], second["D"])
    assert {panel[1] for panel in board.valued("screw 4")} == {second["D"]} != {first["D"]}
    assert board.between("F", second["D"], diode["A"])
    assert diode["K"] == board.pico["VSYS"]
    assert [p.ref for p in board.parts if board.pico["VBUS"] in p.nets.values()] == ["A1"]
    (switch,) = board.valued("screw 2")
    (feed,), (drain,) = (
        board.between("R", chip["VIN"], switch[1]),
        board.between("R", switch[2], board.ground),
    )
    assert switch[2] == chip["SHDN"]
    assert 3.8 * drain.amount / (feed.amount + drain.amount) > 1.2


def test_the_protectors_thresholds_and_ramp():
    board = board_of("table")
    (chip,) = board.valued("LTC4365")
    taps = (chip["VIN"], chip["UV"], chip["OV"], board.ground)
    ohms = [board.between("R", *ends)[0].amount for ends in itertools.pairwise(taps)]

    def trips(tap):
        """The supply that puts the threshold on this tap: usual, least and most."""
        volts = [
            threshold * sum(values) / sum(values[tap:])
            for threshold in (0.4925, 0.5075)
            for values in itertools.product(*((0.99 * each, 1.01 * each) for each in ohms))
        ]
        return 0.5 * sum(ohms) / sum(ohms[tap:]), min(volts), max(volts)

    under, over = trips(1), trips(2)
    assert says("Under {:.1f} V ({:.1f} to {:.1f})".format(*under))
    assert under[2] < 4.5
    assert says("Over {:.1f} V ({:.1f} to {:.1f})".format(*over))
    assert 5.5 < over[1] < over[2] < 6
    back = [(0.5 + way * 0.025) * sum(ohms) / sum(ohms[tap:]) for tap, way in ((1, 1), (2, -1))]
    assert says("comes back on between {:.1f} and {:.1f} V".format(*back))
    assert says(f"OV pin has {12 * ohms[2] / sum(ohms):.2f} V")
    assert says(f"pass {12_000 / ohms[0]:.2f} mA")
    capped = design(load_board("table")).ratings.capped_ma / 1000
    assert says(f"drop {2 * 7.8 * capped:.0f} mV at the {capped:g} A cap")
    ((_, beyond),) = board.across("R", chip["GATE"])
    (ramp,) = board.between("C", beyond, board.ground)
    load = sum(each.amount for each in board.between("C", chip["VOUT"], board.ground)) + 100e-6
    assert says(f"at {30e-6 / ramp.amount * load:.1f} A or less")
