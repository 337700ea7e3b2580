"""The kit's front page: the parts, the power table, the layers and the drawings."""

from collections.abc import Mapping

from ludolux.pico.pinout import pico_pin
from ludolux.textfile import printable
from ludolux_firmware.config.boardfile import HEADER_PINS
from ludolux_hardware.design import BareDesign, BoxDesign, Design
from ludolux_hardware.documents.effort import effort
from ludolux_hardware.documents.front_page_power import breadboard_sections, power_section
from ludolux_hardware.documents.front_page_sources import sources_section
from ludolux_hardware.documents.markdown import markdown_table
from ludolux_hardware.documents.parts import parts_list, table, total_cost
from ludolux_hardware.documents.templates.joints import BED, STAGGER
from ludolux_hardware.documents.templates.small_bed import Divided, file_name
from ludolux_hardware.electrical.circuit import BUZZER_OHMS
from ludolux_hardware.mechanical.magnet_margins import SLIP_MM, STACK_MM
from ludolux_hardware.mechanical.magnets import GRADE_MT, SIZE_MM
from ludolux_hardware.mechanical.sensors import MAX_GAP_MM
from ludolux_hardware.sheet import Sheet

STAMP = "<!-- Ludolux kit, format 1. `ludolux kit` writes this folder: don't edit it. -->"
_EXPLODED = "![The layers, pulled apart](exploded.svg)"


def readme(
    design: BareDesign | BoxDesign,
    diagrams: Mapping[str, Sheet],
    templates: Mapping[str, Sheet],
    divided: Divided | None = None,
) -> bytes:
    title, solderless = printable(design.file.data.get("title", "")), design.circuit.solderless
    guide = "build-the-starter" if solderless else "real-pieces"
    blocks = [
        STAMP,
        f"# The kit for {design.board.name}",
        f"{title.rstrip('.')}. " * bool(title)
        + f"Follow Ludolux's build guide, `docs/guide/{guide}.md`.",
        "**This design has run on an emulated Pico. Nobody has built it.** Every figure here is"
        " calculated, not measured.",
        "![The assembled board, as a drawing](assembled.svg)",
        *_parts(design, list(templates)),
        *(breadboard_sections(design) if solderless else power_section(design)),
        *(
            _overlay(templates)
            if isinstance(design, BareDesign)
            else _layers(design) + _templates(templates)
        ),
        *(_small_bed(divided) if divided else []),
        "## Cards",
        "Keep one beside the board for each game. They are the last pages of the two PDF files: "
        + ", ".join(f"[{art.title}](card-{name}.svg)" for name, art in design.games.items())
        + ".",
        *_wiring(design, diagrams),
        *sources_section(design),
    ]
    return ("\n\n".join(blocks) + "\n").encode(errors="replace")


def _parts(design: BareDesign | BoxDesign, templates: list[str]) -> list[str]:
    rows, work = parts_list(design), effort(design, templates)
    blocks = [
        "## Parts",
        f"About **${total_cost(rows)}**. Every cost is a rough estimate, without postage or tools."
        " The same list is in [parts.csv](parts.csv). The build has"
        f" {work.joints or 'no'} solder joints, and may take {work.hours:g} h.",
        markdown_table(table(rows)),
    ]
    if design.board.sensor == "reed":
        blocks.append("Buy a tenth more reed switches and magnets: the glass cracks easily.")
    if design.circuit.solderless:
        blocks.append(
            f'Search for "{_panel_words(design)}", and buy one with its three-pin JST SM plug on.'
            " A WS2815 is for 12 V, and won't do. The price is an online marketplace's: a"
            " maker's shop may ask several times that. Small parts often come only in packs."
        )
    elif design.ratings.usb:
        blocks.append(
            "A board on USB needs no power switch and no Schottky diode: unplug it to switch it"
            " off. The LEDs take their 5 V from the Pico's VBUS pin, through the"
            f" {design.ratings.fuse.name}."
        )
    return blocks


def _panel_words(design: Design) -> str:
    (panel,), geometry = design.modules, design.board.geometry
    return f"{panel.item.number} {geometry.height}x{geometry.width} flexible LED matrix 5V"


def _overlay(templates: Mapping[str, Sheet]) -> list[str]:
    return [
        "## To print",
        _EXPLODED,
        "Print [print-a4.pdf](print-a4.pdf) or [print-letter.pdf](print-letter.pdf) at actual size,"
        " and measure its 100 mm ruler. Where a red line runs from one page to the next, trim them"
        " to their grey frames, butt them together and tape them.",
        *(f"![{sheet.title}]({name}.svg)" for name, sheet in templates.items()),
    ]


def _layers(design: BoxDesign) -> list[str]:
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
    size = f"Each is {plan.width:.0f}×{plan.height:g} mm."
    blocks = ["## Layers", _EXPLODED, size, markdown_table(rows)]
    sensor = design.construction.sensor
    if margins is None or sensor is None:
        return blocks
    fields = [
        [sensor.field_words, "mT", "Must be", "Margin"],
        ["Its own piece, centred, with parts as listed", f"{margins.centred:.1f}", "", ""],
        [
            f"The weakest magnet, {SLIP_MM} mm off centre and {STACK_MM:g} mm higher",
            f"{margins.slipped:.1f}",
            f"over {margins.closes:.1f}, to close the least sensitive switch",
            f"**×{margins.closing:.2f}**",
        ],
        [
            f"The strongest magnets on the squares round it, each {SLIP_MM} mm off, at worst",
            f"{margins.neighbours:.2f}",
            f"under {margins.opens:.2f}, to let the most sensitive switch open",
            f"**×{margins.opening:.2f}**",
        ],
    ]
    return [
        *blocks,
        f"The magnet's face is **{sensor.gap_mm:g} mm** from the middle of the {sensor.name}, and"
        f" {MAX_GAP_MM} mm is the most. A piece stands in a square's circle. {sensor.placing}",
        markdown_table(fields),
        f"A margin must be over 1. The magnets are {SIZE_MM} mm off in each size and {GRADE_MT} mT"
        f" off in remanence, and all lie the same way up. {sensor.model} Try the 3×3 patch before"
        " you cut anything else.",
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
        markdown_table([["Sheet", "Files"], *rows]),
        "![The top](top.svg)",
    ]


def _small_bed(divided: Divided) -> list[str]:
    rows = [
        [
            beds[0].sheet.title.partition(": ")[2],
            ", ".join(
                f"[{bed.cut.width:.0f}×{bed.cut.height:.0f}]({file_name(name, number)})"
                for number, bed in enumerate(beds, 1)
            ),
        ]
        for name, beds in divided.beds.items()
    ]
    return [
        f"### On a {BED.width}×{BED.height} mm laser bed",
        "Cut these in place of the sheets of the same name. The other sheets fit as they are. Each"
        " file is one bedful, and its link gives the size of what is cut: check that in your"
        " laser's program. A layer's parts go row by row, from the far left.",
        markdown_table([["Sheet", "Files"], *rows]),
        f"A joint is {STAGGER} mm or more from those in the layers that touch it. Glue the top to"
        " the baffle, and the spacer to the switch layer. The splices are as thick as the base:"
        " glue one across each grey frame on a joint, under the switch layer and inside the box.",
    ]


def _wiring(design: Design, diagrams: Mapping[str, Sheet]) -> list[str]:
    jobs = design.circuit.jobs
    pins = [[pico_pin(net), net, jobs[net]] for net in sorted(jobs, key=pico_pin)]
    return [
        "## Wiring",
        "Rows count from the far edge, and columns from the left. "
        * bool(design.plan.spots)
        + "To try the wiring without the firmware, use"
        " [check_switches.py](check_switches.py) and [check_leds.py](check_leds.py).",
        markdown_table([["Physical pin", "GPIO", "Job"], *pins]),
        *_adding_sound(design),
        *(
            f"![{sheet.title}]({name}.svg)"
            for name, sheet in diagrams.items()
            if name != "breadboard"
        ),
    ]


def _adding_sound(design: Design) -> list[str]:
    free = [pin for pin in (15, *HEADER_PINS) if f"GP{pin}" not in design.circuit.jobs]
    if design.board.buzzer_pin >= 0 or not free:
        return []
    return [
        f"**Sound is optional.** Join a passive piezo buzzer and a {BUZZER_OHMS} Ω resistor in"
        f" series, from GP{free[0]} (pin {pico_pin(f'GP{free[0]}')}) to GND. Add"
        f' `"buzzer": {{"pin": {free[0]}}}` to a copy of the board file, and flash that.'
        " `ludolux kit` then draws the buzzer in, and lists its parts."
    ]
