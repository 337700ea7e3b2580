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
    game: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Test this game instead: here, and on a Pico if there is one."
        ),
    ] = None,
) -> None:
    """Run the engine's tests on the Pico. Nothing is written to it, and its game goes on after."""
    from ludolux.pico.game_selftest import check_game
    from ludolux.pico.selftest import self_test

    if game is None:
        self_test(files or [], quick, port)
    elif files:
        raise typer.BadParameter("give test files or --game, not both")
    else:
        check_game(game.lower(), quick, port)
