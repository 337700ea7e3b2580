"""What the kit's front page says about a breadboard."""

from ludolux_hardware.documents.diagrams.breadboard import colour_of, end_words, part_words
from ludolux_hardware.documents.markdown import markdown_table
from ludolux_hardware.electrical import led_supply
from ludolux_hardware.electrical.breadboard import place
from ludolux_hardware.electrical.netlist import Netlist
from ludolux_hardware.electrical.ratings import Ratings


def holes_section(circuit: Netlist) -> list[str]:
    placed = place(circuit)
    wires = [
        [number, wire.start, end_words(wire), colour_of(circuit, wire)[0], wire.job]
        for number, wire in enumerate(placed.wires, 1)
    ]
    return [
        "## The breadboard",
        "![The breadboard](breadboard.svg)",
        markdown_table([["Part", "Holes"], *part_words(circuit, placed)]),
        markdown_table([["Wire", "From", "To", "Drawn in", "Carries"], *wires]),
    ]


def supply_section(ratings: Ratings) -> list[str]:
    at_shifter, at_panel = led_supply.lowest_volts(ratings.capped_ma, ratings.fuse.ohms)
    (weak, strong), (least, most) = led_supply.USB_VOLTS, led_supply.LED_VOLTS
    needed, capped = led_supply.HIGH_SHARE * strong, f"Capped, on a port of {weak} V"
    rows = [
        ["Worst case", "Part", "Gets", "Needs"],
        [capped, "The panel", f"{at_panel:.2f} V", f"{least} V or more"],
        [
            capped,
            "The shifter",
            f"{at_shifter:.2f} V",
            f"{led_supply.SHIFTER_LEAST_VOLTS} V or more",
        ],
        [f"Dark, on a port of {strong} V", "The panel", f"{strong} V", f"{most} V or less"],
    ]
    return [
        "## The panel's supply and its data",
        f"The LEDs may need {needed:.1f} V on their data line, and the Pico gives 3.3. So the level"
        " shifter raises it to the panel's own supply. The resistor damps the data wire, and limits"
        " what can flow into a panel whose supply wire has come out.",
        "No input of the shifter may float. A resistor network along each of its sides holds them"
        " all, and saves a wire for each. Their spare legs do no harm where they stand.",
        markdown_table(rows),
        "MicroPython tells the computer that it takes 250 mA, and USB allows only 100 until the"
        " computer has answered. The dark panel alone is over both. Ports seldom enforce either,"
        " but a hub with no supply of its own may give too little.",
    ]
