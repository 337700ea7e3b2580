"""`ludolux layout`."""

from typing import Annotated

import typer

from ludolux.commands import PLAY
from ludolux.games.layouts import layouts_of

PANEL = PLAY

File = Annotated[
    str | None, typer.Argument(metavar="[FILE]", help="A layout file; - is standard input.")
]
GameName = Annotated[
    str | None, typer.Option("--game", help="Whose layout. Without it, the first that has any.")
]


def run(file: File = None, game: GameName = None) -> None:
    """Check another board layout and tile mix, and show them as they were understood.

    Without a file it shows the standard ones. To make your own, start with `ludolux layout >
    mine.txt`, and play it with `ludolux play --layout mine.txt`.
    """
    _, layouts = layouts_of(game)
    print(layouts.text({} if file is None else layouts.read(file)), end="")
