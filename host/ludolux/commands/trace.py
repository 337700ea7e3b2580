"""`ludolux trace play` and `ludolux trace record`."""

from pathlib import Path
from typing import Annotated

import typer

from ludolux.commands import BUILD
from ludolux.commands._each import AsJson, Doubts, Facts, report_files
from ludolux.commands._options import LibraryFolder, Port
from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux.textfile import printable, write_whole

PANEL = BUILD
run = typer.Typer(
    help="Save what a board's switches just did, and replay it.", no_args_is_help=True
)


@run.command()
def play(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Traces; - is standard input.")
    ],
    as_json: AsJson = False,
) -> None:
    """Run traces through the real firmware, and say which moves it took."""
    from ludolux.traces.player import play_trace
    from ludolux.traces.reader import read_trace
    from ludolux.traces.trace import moves_text

    def examine(file: str) -> tuple[Facts, Doubts]:
        trace = read_trace(file)
        facts: Facts = {"moves": play_trace(trace)}
        took, expect = moves_text(facts["moves"]), trace.expect
        if expect is not None and moves_text(expect).lower() != took.lower():
            error = printable(f"expected {moves_text(expect)[:200]}, but the board took {took}")
            facts |= {"ok": False, "line": trace.expect_line, "error": error}
        return facts, []

    report_files(files, as_json, examine, lambda facts: moves_text(facts["moves"]))


@run.command()
def record(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="A new file, or - to print it. Numbered if left out."),
    ] = None,
    port: Port = None,
    board: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="The board's file, if no build is like it."),
    ] = None,
    library: LibraryFolder = None,
) -> None:
    """Save what the switches just did, on a Pico or on the board that `ludolux play` is running."""
    from ludolux.library import Library
    from ludolux.link.finder import need_board
    from ludolux.live.real_board import with_board
    from ludolux.story import Story
    from ludolux.traces.player import play_trace
    from ludolux.traces.recorder import ask_board, trace_of
    from ludolux.traces.relay import ask_running
    from ludolux.traces.trace import moves_text

    path = Path(file) if file else _free_name()
    if file != "-" and path.exists():
        raise UserError(f"{printable(str(path))} is there already. Choose another name.")
    games = Library(library)
    if not (frames := None if port else ask_running(games.folder)):
        frames = with_board(need_board(port), games, lambda session: ask_board(session.link))
    trace, name = trace_of(frames, board)
    if not trace.changes:
        raise UserError("No switch has changed since the board was switched on or its game began.")
    took = moves_text(trace.expect or [])
    text = "# 'expect' is what the board took. Change it to what you meant.\n" + trace.text(name)
    if file == "-":
        if out.is_terminal and Story(trace.record, on_board=True).hidden:
            raise UserError("That would show the hands of the game in play. Give a file's name.")
        print(text, end="")
    else:
        write_whole(path, text.encode())
        out.print(f"Saved {len(trace.changes)} changes in {printable(str(path))}.")
        out.print(f"The board took: {took}. Change 'expect' in the file to what you meant.")
    if (again := moves_text(play_trace(trace))) != took:
        err.print(
            f"Warning: played back, the trace gives {again}. "
            "Part of the play came from a laptop, or before the changes that the board keeps.",
            style="yellow",
        )


def _free_name() -> Path:
    number = 1
    while (path := Path(f"board-{number}.trace")).exists():
        number += 1
    return path
