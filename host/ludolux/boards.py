"""Board files on the laptop: find one by name or path, and check it as the firmware will."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ludolux import paths
from ludolux.errors import FileError, UserError
from ludolux.textfile import printable, read_text
from ludolux_firmware.config.boardfile import BoardFileError, read_board
from ludolux_firmware.config.build import Build

MOST_DEPTH = 20


@dataclass(frozen=True)
class BoardFile:
    file: str  # Where it came from, for messages.
    data: dict[str, Any]
    board: Build

    def text(self) -> str:
        """Plain ASCII JSON, which the Pico can read."""
        return _layout(self.data, "") + "\n"


def _layout(value: Any, indent: str) -> str:
    """JSON with each short list or table on one line."""
    flat = json.dumps(value)
    if not isinstance(value, dict | list) or len(flat) <= 120:
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        items = [inner + _layout(item, inner) for item in value]
    else:
        items = [f"{inner}{json.dumps(key)}: {_layout(item, inner)}" for key, item in value.items()]
    return f"{flat[0]}\n" + ",\n".join(items) + f"\n{indent}{flat[-1]}"


def build_names() -> list[str]:
    return sorted(path.stem for path in paths.shipped("hardware/boards").glob("*.json"))


def load_board(name_or_file: str | Path) -> BoardFile:
    """One of the builds, by name, or the user's own file."""
    given = str(name_or_file)
    if given in build_names():
        given = str(paths.shipped("hardware/boards") / f"{given}.json")
    elif given != "-" and not Path(given).is_file():
        builds = ", ".join(build_names())
        raise UserError(f"There is no build or board file '{given}'. The builds are {builds}.")
    return parse_board(read_text(given), given)


def parse_board(text: str, file: str) -> BoardFile:
    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise FileError(file, None, printable(f"the key '{key}' is given twice"))
            found[key] = value
        return found

    _check_depth(text, file)
    try:
        data = json.loads(text.replace("\u00a0", " "), object_pairs_hook=table)
    except json.JSONDecodeError as error:
        cause = f"this is not JSON at column {error.colno}: {error.msg}"
        raise FileError(file, error.lineno, cause + _json_advice(error)) from error
    except ValueError as error:
        raise FileError(file, None, "a number is too long") from error
    return check_board(data, file)


def _check_depth(text: str, file: str) -> None:
    depth = 0
    for found in re.finditer(r'"(?:[^"\\]|\\.)*+"?|[][{}]', text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MOST_DEPTH:
            line = text.count("\n", 0, found.start()) + 1
            raise FileError(file, line, f"brackets are nested past the limit of {MOST_DEPTH} deep")


def _json_advice(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if found and found in "}]" and error.doc[: error.pos].rstrip().endswith(","):
        return " (remove the comma after the last item)"
    if found and found in "'\u201c\u201d\u2018\u2019":
        return ' (use plain double quotes, ")'
    return " (JSON has no comments)" if found and found in "/#" else ""


def check_board(data: Any, file: str) -> BoardFile:
    try:
        return BoardFile(file, data, read_board(data))
    except BoardFileError as error:
        raise FileError(file, None, printable(str(error))[:300]) from error
