"""What the commands that report on each of several records have in common."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from ludolux.commands._library import RECORD_HELP, record_given, warn
from ludolux.console import err, out
from ludolux.errors import FileError
from ludolux.records import Record
from ludolux.textfile import printable

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=RECORD_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each file.")]
Facts = dict[str, Any]
Doubts = list[tuple[int, str]]
NO_CHOICE = "no move to choose: a throw or a draw is due, or the game is over"


def report(
    files: list[str],
    as_json: bool,
    examine: Callable[[Record], Facts],
    describe: Callable[[Facts], str],
    library: Path | None = None,
) -> None:
    """Print what `examine` finds in each record."""

    def read(file: str) -> tuple[Facts, Doubts]:
        record = record_given(file, library)
        return examine(record), record.doubts

    report_files(files, as_json, read, describe)


def report_files(
    files: list[str],
    as_json: bool,
    examine: Callable[[str], tuple[Facts, Doubts]],
    describe: Callable[[Facts], str],
) -> None:
    """A bad file stops no other, and gives status 1. So do facts whose `ok` is false."""
    failed = False
    for file in files:
        try:
            found, doubts = examine(file)
            facts = {"file": file, "ok": True, **found}
            if doubts:
                facts["warnings"] = [{"line": line, "warning": cause} for line, cause in doubts]
                warn(file, doubts)
        except FileError as error:
            facts = {"file": file, "ok": False, "line": error.line, "error": error.cause}
        failed = failed or not facts["ok"]
        if as_json:
            print(json.dumps(facts), flush=True)
        elif facts["ok"]:
            out.print(f"{printable(file)}: {describe(facts)}")
        else:
            err.print(printable(str(FileError(file, facts["line"], facts["error"]))), style="red")
    if failed:
        raise typer.Exit(1)
