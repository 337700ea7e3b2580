"""Each build's kit as a page, and its firmware as one UF2 file."""

import csv
import os
import re
import shutil
from pathlib import Path

from markdown_it import MarkdownIt

from ludolux import paths
from ludolux.boards import build_names, load_board
from ludolux.errors import UserError
from ludolux.pico.compiler import board_content
from ludolux.pico.image import Image, with_firmware
from ludolux.pico.image_source import load_image
from ludolux_site.facts import SiteBuild

FIRST = "starter"
_LICENCE = "MicroPython-licence.txt"
_MANUAL_PAGE = re.compile(r"<code>docs/([\w/-]+)\.md</code>")
_PCB_FILES = ("top.png", "schematic.pdf", "*-gerbers.zip", "*.csv")
_PCB_PAGE = """\
This build is a circuit board to order, with most of its parts fitted by the maker. Follow
Ludolux's guide to circuit boards, `docs/reference/circuit-boards.md`. **Nobody has built it.**

![The top of the circuit board](top.png)

## Wiring

The wiring is the board's copper. Here is its [schematic](schematic.pdf). To order it, you need its
[Gerber files]({name}-gerbers.zip), its [parts](parts.csv) and their [placement](placement.csv).

## Parts that the maker fits

{fitted}

## Parts to solder

{by_hand}
"""


def find_image() -> tuple[Image | None, str]:
    """MicroPython, or else what is missing. A file that was asked for must be good."""
    if given := os.environ.get("LUDOLUX_UF2"):
        return load_image(Path(given)), ""
    try:
        return load_image(None), ""
    except UserError:
        return None, "This site has no firmware files, as MicroPython could not be downloaded."


def write_builds(folder: Path, image: Image | None) -> list[SiteBuild]:
    builds: list[SiteBuild] = []
    if image:
        (folder / "firmware").mkdir()
        shutil.copy(Path(__file__).with_name(_LICENCE), folder / "firmware")
    for name in sorted(build_names(), key=lambda name: name != FIRST):
        file, uf2 = load_board(name), f"firmware/ludolux-{name}.uf2"
        _write_kit(name, folder / "kits" / name)
        if image:
            (folder / uf2).write_bytes(with_firmware(image, board_content(file)))
        builds.append({"name": name, "title": file.data["title"], "uf2": uf2 if image else None})
    return builds


def _write_kit(name: str, folder: Path) -> None:
    if name.endswith("-pcb"):
        text = _copy_pcb(name.removesuffix("-pcb"), folder)
    else:
        shutil.copytree(paths.shipped("hardware/kits") / name, folder)
        text = (folder / "README.md").read_text("utf-8").partition(f"# The kit for {name}\n")[2]
        text = text.replace(f"{load_board(name).data['title']}. ", "")  # The page has said it.
    html = MarkdownIt().enable("table").render(text)
    html = re.sub(r'(href|src)="(?!\w+:|#)', rf'\1="kits/{name}/', html)
    html = _MANUAL_PAGE.sub(r'<a href="manual/\1.html">in the manual</a>', html)
    (folder / "kit.html").write_text(html, "utf-8")


def _copy_pcb(name: str, folder: Path) -> str:
    """Return its page, in Markdown."""
    folder.mkdir(parents=True)
    for pattern in _PCB_FILES:
        for file in (paths.shipped("hardware/pcb") / name).glob(pattern):
            shutil.copy(file, folder)
    fitted, by_hand = (_parts_table(folder / file) for file in ("parts.csv", "parts-by-hand.csv"))
    return _PCB_PAGE.format(name=name, fitted=fitted, by_hand=by_hand)


def _parts_table(file: Path) -> str:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = [
            f"| {row['Comment']} | {row['Quantity']} | {row['Manufacturer']} {row['MPN']} |"
            for row in csv.DictReader(stream)
        ]
    return "\n".join(["| Part | Quantity | Such as |", "|---|---|---|", *rows])
