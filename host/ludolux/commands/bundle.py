"""`ludolux bundle`."""

from pathlib import Path
from typing import Annotated

import typer

from ludolux.commands import BUILD

PANEL = BUILD
_FOLDER = Path("build/bundle")


def run(
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE",
            help="A build's name or your own board file. Without it, the Pico keeps its wiring.",
        ),
    ] = None,
    uf2: Annotated[
        Path | None,
        typer.Option(
            "--uf2", metavar="FILE", help="Write one file, with MicroPython, to drag onto a Pico."
        ),
    ] = None,
    micropython: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="MicroPython's own .uf2 file. Default: download the Pico's."
        ),
    ] = None,
    folder: Annotated[Path, typer.Option("--out", help="The folder for mpremote.")] = _FOLDER,
    risc_v: Annotated[
        bool, typer.Option("--risc-v", help="For a Pico 2 with the RISC-V build of MicroPython.")
    ] = False,
) -> None:
    """Write the firmware as one UF2 file for a blank Pico, or as a folder for plain mpremote."""
    from ludolux.pico import bundles

    if uf2 is None:
        if micropython:
            raise typer.BadParameter("--micropython goes with --uf2 FILE")
        bundles.write_folder(folder, board, risc_v)
    elif folder != _FOLDER:
        raise typer.BadParameter("give --uf2 or --out, not both")
    else:
        bundles.write_uf2(uf2, board, micropython, risc_v)
