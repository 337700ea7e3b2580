"""`ludolux selftest`."""

from typing import Annotated

import typer

from ludolux.commands import BUILD
from ludolux.commands._options import Port

PANEL = BUILD


def run(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE", help="Only these test files, such as test_wire."),
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Leave out the long tests.")] = False,
    port: Port = None,
) -> None:
    """Run the engine's tests on the Pico. Nothing is written to it, and its game goes on after."""
    from ludolux.pico.selftest import self_test

    self_test(files or [], quick, port)
