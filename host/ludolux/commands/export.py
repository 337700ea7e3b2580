"""`ludolux export`."""

from pathlib import Path
from typing import Annotated

import typer

from ludolux.commands import RECORDS
from ludolux.commands._library import RECORD_HELP, record_given
from ludolux.commands._options import LibraryFolder
from ludolux.console import out
from ludolux.errors import UserError
from ludolux.textfile import printable, write_whole

PANEL = RECORDS
_ENDINGS = ".html, .gif, .png or .svg"


def run(
    file: Annotated[str, typer.Argument(metavar="FILE", help=RECORD_HELP)],
    picture: Annotated[
        Path,
        typer.Argument(metavar="PICTURE", help=f"The file to write: {_ENDINGS}."),
    ],
    at: Annotated[
        int | None,
        typer.Option(min=0, help="The move to show first, or to end a GIF at. 0 is the start."),
    ] = None,
    width: Annotated[int | None, typer.Option(min=200, max=4000, help="In pixels.")] = None,
    seconds: Annotated[
        float, typer.Option(min=0.05, max=60, help="How long a GIF shows each move.")
    ] = 0.8,
    library: LibraryFolder = None,
) -> None:
    """Write a game as a web page or an animated GIF, or one position as a PNG or SVG."""
    from ludolux.export.files import KINDS, picture_file
    from ludolux.export.replay_page import replay_page
    from ludolux.story import HIDDEN_WORDS, Story

    kind = picture.suffix.lower().removeprefix(".")
    if kind not in ("html", *KINDS):
        raise UserError(f"{printable(str(picture))}: the name must end in {_ENDINGS}")
    record = record_given(file, library)
    story = Story(record)
    move = story.length if at is None else at
    if move > story.length:
        raise UserError(f"{printable(file)}: there is no move {move}. The last is {story.length}.")
    if kind == "html":
        data, shown = replay_page(story, at or 0), f"moves 0 to {story.length}"
    else:
        data = picture_file(story, kind, move, width, round(seconds * 1000))
        shown = f"moves 0 to {move}" if kind == "gif" else f"move {move}"
    try:
        write_whole(picture, data)
    except OSError as error:
        raise UserError(f"{printable(str(picture))}: can't be written: {error.strerror}") from error
    out.print(f"Wrote {printable(str(picture))}: {shown}, {len(data) / 1000:.0f} kB.")
    if story.hidden:
        out.print(f"{HIDDEN_WORDS} If it was given up, `ludolux reveal` shows them.")
