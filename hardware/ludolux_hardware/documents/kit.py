"""A kit as files. The same board file gives the same bytes on any machine."""

import re
from pathlib import Path

from ludolux.errors import UserError
from ludolux.textfile import write_whole
from ludolux_hardware.design import BareDesign, BoxDesign
from ludolux_hardware.documents import check_scripts, contents
from ludolux_hardware.documents.dxf import dxf
from ludolux_hardware.documents.front_page import STAMP, readme
from ludolux_hardware.documents.parts import parts_csv, parts_list
from ludolux_hardware.documents.pdf import PAPERS, pdf
from ludolux_hardware.documents.svg import svg
from ludolux_hardware.documents.templates.joints import BED
from ludolux_hardware.documents.templates.small_bed import FOLDER, divide
from ludolux_hardware.documents.views import views

FRONT_PAGE = "README.md"


def kit_files(design: BareDesign | BoxDesign) -> dict[str, bytes]:
    diagrams, templates = contents.diagrams(design), contents.templates(design)
    cards = contents.cards(design)
    divided = divide(templates) if isinstance(design, BoxDesign) else None
    files = {
        FRONT_PAGE: readme(design, diagrams, templates, divided),
        "parts.csv": parts_csv(parts_list(design)),
        "check_switches.py": check_scripts.switch_check(design.circuit),
        "check_leds.py": check_scripts.led_check(design.circuit, len(design.board.order)),
    }
    files |= {f"{name}.svg": svg(sheet) for name, sheet in (diagrams | templates | cards).items()}
    files |= views(design, templates)
    if divided:  # An overlay is only paper.
        files |= {name: svg(bed.sheet, BED, bed.turned) for name, bed in divided.files.items()}
        files |= {f"{name}.dxf": dxf(sheet) for name, sheet in templates.items()}
    for name, paper in PAPERS.items():
        title = f"{design.board.name}: templates at true size"
        files[f"print-{name}.pdf"] = pdf(title, [*templates.values(), *cards.values()], paper)
    return files


def write_kit(files: dict[str, bytes], folder: Path) -> None:
    """Replace an earlier kit, drawings that no longer apply included, and nothing else."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give --out a folder.")
    earlier = _earlier_kit(folder)
    for name in files:
        if name not in earlier and (folder / name).exists():
            raise UserError(f"{folder / name} is not part of a kit. Give --out another folder.")
    for name in earlier - set(files):
        (folder / name).unlink(missing_ok=True)
    for name, data in files.items():
        write_whole(folder / name, data)


def _earlier_kit(folder: Path) -> set[str]:
    """A kit's front page links to each of its files."""
    page = folder / FRONT_PAGE
    text = page.read_text("utf-8", "replace") if page.is_file() else ""
    if not text.startswith(STAMP.partition(",")[0]):
        return set()
    return {FRONT_PAGE, *re.findall(rf"\]\(((?:{FOLDER}/)?[\w-]+\.(?:svg|dxf|pdf|csv|py))\)", text)}
