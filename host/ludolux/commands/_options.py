"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_BUILD = "table"  # Of a virtual board.

LibraryFolder = Annotated[
    Path | None,
    typer.Option(
        "--library",
        metavar="DIR",
        help="The folder of games. The default is LUDOLUX_LIBRARY, or else your data folder.",
    ),
]
Port = Annotated[
    str | None,
    typer.Option(metavar="PORT", help="The board's port, or any pyserial URL. Found if left out."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Serve the page without opening it.")]
HttpPort = Annotated[
    int, typer.Option(min=0, max=65535, help="The page's port; 0 for any free one.")
]
