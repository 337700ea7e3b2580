"""`ludolux kit`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ludolux.boards import load_board
from ludolux.commands import BUILD
from ludolux.console import err, out
from ludolux.errors import UserError

PANEL = BUILD

_EXTRA = ("ezdxf", "reportlab", "schemdraw", "shapely")


def run(
    board: Annotated[
        str, typer.Argument(metavar="NAME|FILE", help="A build's name or your own board file.")
    ],
    folder: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="Where to write it. Default: NAME-kit."),
    ] = None,
) -> None:
    """Write a board's parts list, wiring drawings, power table and files to cut or print."""
    file = load_board(board)
    try:
        from ludolux_hardware.design import design
        from ludolux_hardware.documents.kit import FRONT_PAGE, kit_files, write_kit
        from ludolux_hardware.mechanical import senet_pcb
    except ModuleNotFoundError as error:
        if (missing := (error.name or "").partition(".")[0]) not in _EXTRA:
            raise
        raise UserError(
            f"The kit needs {missing}. In Ludolux's folder, run: "
            f'{sys.executable} -m pip install -e ".[kit]"'
        ) from error
    if file.board.name == senet_pcb.BUILD:
        raise UserError(
            f"{senet_pcb.BUILD} is a circuit board to order, so it has no kit to wire. In Ludolux's"
            " folder, its files are in hardware/pcb and hardware/case: start with"
            " docs/reference/circuit-boards.md. For a hand-wired box on the same pins, give a copy"
            " of its board file another name."
        )
    planned = design(file)
    files = kit_files(planned)
    folder = folder or Path(f"{file.board.name}-kit")
    write_kit(files, folder)
    for warning in planned.warnings():
        err.print(warning, style="yellow")
    out.print(f"Wrote {len(files)} files. Start with {folder / FRONT_PAGE}")
