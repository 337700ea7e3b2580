"""The kit's front page: the parts, the power table, the layers and the drawings."""

from collections.abc import Mapping, Sequence

from ludolux.kit.body import MAX_GAP_MM
from ludolux.kit.design import Design
from ludolux.kit.magnet import MT_PER_AT, RELEASE, SLIP_MM
from ludolux.kit.netlist import pico_pin
from ludolux.kit.parts import FEED_M, parts_list, table, total_cost
from ludolux.kit.power import currents
from ludolux.kit.ratings import PICO_MA, amps
from ludolux.kit.sheet import Sheet
from ludolux.textfile import printable
from ludolux_firmware.drivers.ws2812 import CHANNEL_MA, DARK_MA

STAMP = "<!-- Ludolux kit, format 1. `ludolux kit` writes this folder: don't edit it. -->"


def readme(design: Design, diagrams: Mapping[str, Sheet], templates: Mapping[str, Sheet]) -> bytes:
    title = printable(design.file.data.get("title", "")).rstrip(".")
    blocks = [
        STAMP,
        f"# The kit for {design.board.name}",
        f"{title}. " * bool(title) + "Follow Ludolux's build guide, `docs/building.md`.",
        "**This design has run on an emulated Pico. Nobody has built it.** Every figure here is"
        " calculated, not measured.",
        *_parts(design),
        *_power(design),
        *_layers(design),
        *_templates(templates),
        *_wiring(design, diagrams),
    ]
    return ("\n\n".join(blocks) + "\n").encode(errors="replace")


def _table(rows: Sequence[Sequence[object]]) -> str:
    head, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


def _parts(design: Design) -> list[str]:
    rows = parts_list(design)
    blocks = [
        "## Parts",
        f"About **${total_cost(rows)}**. Every cost is a rough estimate, without postage or tools."
        " The same list is in [parts.csv](parts.csv).",
        _table(table(rows)),
    ]
    if design.plan.reeds:
        blocks.append("Buy a tenth more reed switches and magnets: the glass cracks easily.")
    if design.ratings.usb:
        blocks.append(
            "A board on USB needs no power switch and no Schottky diode: unplug it to switch it"
            " off. The LEDs take their 5 V from the Pico's VBUS pin, through the fuse."
        )
    return blocks


def _power(design: Design) -> list[str]:
    ratings, drawn = design.ratings, currents(design)
    limits = {"supply": ratings.supply_ma, "fuse": ratings.fuse_ma}
    limits |= (
        {} if ratings.usb else {f"{ratings.main.awg} AWG from the jack": ratings.main.carries_ma}
    )
    limits[f"{ratings.feed.awg} AWG to the LEDs"] = ratings.feed.carries_ma
    states = {"Dark": drawn.dark, "Typical": drawn.typical, "Capped": drawn.capped}
    head = ["", "Current", *(f"Of the {name} ({amps(most)})" for name, most in limits.items())]
    rows = [
        [state, amps(current), *(f"{current / most:.0%}" for most in limits.values())]
        for state, current in states.items()
    ]
    drop = 2 * FEED_M * ratings.feed.ohms_per_m * drawn.capped / 1000
    return [
        "## Power",
        _table([head, *rows]),
        f"The firmware's model is {DARK_MA} mA for a dark LED and {CHANNEL_MA} mA for a channel at"
        f" full light, and each row adds {PICO_MA} mA for the Pico. *Typical* is a game in play at"
        " the default brightness, coarsely rounded. *Capped* is the limit that the firmware puts on"
        f" every frame. If one pair of LED wires, {FEED_M:g} m long, carried all of that, it would"
        f" lose {drop:.2f} V. The thinnest wire on +5V, {ratings.link}, carries"
        f" {amps(ratings.link.carries_ma)}, so the fuse protects it too.",
        f"Other programs have no cap: full white asks for {amps(round(drawn.unlimited, -2))}.",
        *(f"**{warning}**" for warning in ratings.warnings()),
    ]


def _layers(design: Design) -> list[str]:
    body, plan, margins = design.body, design.plan, design.margins
    layers = body.layers_mm
    rows = [
        ["From the top", "mm"],
        *[["Felt under the magnet", f"{body.magnet.felt_mm:g}"]] * bool(margins),
        ["Top", f"{layers.top:g}"],
        ["Light baffle", f"{layers.baffle:g}"],
        ["Spacer, with the LEDs in it", f"{layers.spacer:g}"],
        ["Switch layer", f"{layers.switches:g}"],
    ]
    blocks = ["## Layers", f"Each is {plan.width:.0f}×{plan.height:g} mm.", _table(rows)]
    if margins is None:
        return blocks
    fields = [
        ["Field along a reed", "mT", "Should be"],
        ["Its own piece, centred", f"{margins.centred:.1f}", f"over {margins.closes:.1f}"],
        [
            f"Its own piece, {SLIP_MM} mm off",
            f"{margins.slipped:.1f}",
            f"over {margins.closes:.1f}",
        ],
        ["Pieces round it, at worst", f"{margins.neighbours:.2f}", f"under {margins.opens:.2f}"],
    ]
    return [
        *blocks,
        f"The magnet's face is **{body.gap_mm:g} mm** from the reed's axis, and {MAX_GAP_MM} mm is"
        f" the most. The reed lies {body.reed.offset_mm:g} mm to the right of where the piece"
        " stands, because a magnet straight above it leaves it open.",
        _table(fields),
        f"The model takes the magnet as two point poles. It takes a reed to close at {MT_PER_AT} mT"
        f" for each AT of its rating, and to open at {RELEASE:.0%} of that. It may be out by"
        " a factor of two, so try the 3×3 patch before you cut anything else.",
        *(f"**{warning}**" for warning in margins.warnings()),
    ]


def _templates(templates: Mapping[str, Sheet]) -> list[str]:
    rows = [
        [sheet.title.partition(": ")[2], f"[SVG]({name}.svg), [DXF]({name}.dxf)"]
        for name, sheet in templates.items()
    ]
    return [
        "## To cut or print",
        "Everything is at true size and seen from above. Measure each sheet's 100 mm ruler first.",
        "- **With a laser:** cut the red lines (the DXF layer `CUT`), and engrave the rest or leave"
        " it out. The lines make no allowance for the kerf.\n"
        "- **With a knife:** print [print-a4.pdf](print-a4.pdf) or"
        " [print-letter.pdf](print-letter.pdf) at actual size. Each holds every sheet, in tiles.",
        _table([["Sheet", "Files"], *rows]),
        "![The top](top.svg)",
    ]


def _wiring(design: Design, diagrams: Mapping[str, Sheet]) -> list[str]:
    jobs = design.circuit.jobs
    pins = [[pico_pin(net), net, jobs[net]] for net in sorted(jobs, key=pico_pin)]
    return [
        "## Wiring",
        "Rows count from the far edge, and columns from the left. The build guide's checks use"
        " [check_switches.py](check_switches.py) and [check_leds.py](check_leds.py).",
        _table([["Physical pin", "GPIO", "Job"], *pins]),
        *(f"![{sheet.title}]({name}.svg)" for name, sheet in diagrams.items()),
    ]
