"""Reading records as people type, save and mail them."""

import re
from pathlib import Path

from ludolux.errors import FileError
from ludolux.records.record import FORMAT, NAME_KEYS, Record
from ludolux.textfile import printable, read_text
from ludolux_engine.game import BadHeader, Game, RecordError
from ludolux_engine.games import SETUP_KEYS, new_game
from ludolux_engine.lines import play_line, rewind, write_action

_PLAIN_KEYS = ("ludolux", "game", "date", *SETUP_KEYS)  # In their values, # starts a comment.
_KNOWN_KEYS = (*_PLAIN_KEYS, "id", *NAME_KEYS)
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def read_record(file: str | Path) -> Record:
    """Read and check a record. `-` is standard input. Raises FileError."""
    return parse_record(read_text(file), str(file))


def parse_record(text: str, file: str) -> Record:
    lines = text.split("\n")
    record = Record({})
    places, first_move = _read_header(record, lines, file)
    try:
        game = new_game(record.header)
    except BadHeader as error:
        raise FileError(file, places.get(error.args[1]), printable(str(error))) from error
    record.header.update(game.header())
    for index in range(first_move, len(lines)):
        try:
            _read_move(record, game, lines[index])
        except RecordError as error:
            raise FileError(file, index + 1, printable(str(error))) from error
    return record


def peek_header(file: Path) -> dict[str, str]:
    """A record's header alone, with no move checked. Raises FileError."""
    record = Record({})
    _read_header(record, read_text(file).split("\n"), str(file))
    return record.header


def _tidy(text: str) -> str:
    """Single spaces, and plain dashes with no space round them."""
    return " ".join(text.translate(_DASHES).split()).replace(" -", "-").replace("- ", "-")


def _key_of(line: str) -> str | None:
    key, colon, _ = line.partition(":")
    return _tidy(key).lower() if colon and "#" not in key and key.strip() else None


def _read_header(record: Record, lines: list[str], file: str) -> tuple[dict[str, int], int]:
    """Fill in the title and header. Return each key's line number, and where the moves start."""
    places: dict[str, int] = {}
    for index, line in enumerate(lines):
        key = _key_of(line)
        if not line.partition("#")[0].strip():
            _keep_remark(record, line)
            continue
        if not places and key not in _KNOWN_KEYS:
            record.title.append(line.strip())
            continue
        if key is None:
            return places, index
        value = line.partition(":")[2].strip()
        if key in _PLAIN_KEYS:
            _keep_remark(record, value)
            # Word processors turn three full stops into one character.
            value = " ".join(value.partition("#")[0].replace("\u2026", "...").split())
        if key in places and key in _KNOWN_KEYS:
            raise FileError(file, index + 1, f"'{key}' is already given on line {places[key]}")
        if key == "ludolux":
            _check_version(value, file, index + 1)
        elif key in places:
            record.header[key] += f"; {value}"
        else:
            record.header[key] = value
        places[key] = index + 1
    return places, len(lines)


def _keep_remark(record: Record, text: str) -> None:
    if remark := text.partition("#")[2].strip():
        record.remarks.setdefault(len(record.lines), []).append(remark)


def _check_version(value: str, file: str, line: int) -> None:
    if not re.fullmatch("[1-9][0-9]{0,8}", value):
        raise FileError(file, line, f"'ludolux' gives the format version, such as {FORMAT}")
    if int(value) > FORMAT:
        cause = f"record format {value} needs a newer Ludolux: this one reads format {FORMAT}"
        raise FileError(file, line, cause)


def _read_move(record: Record, game: Game, line: str) -> None:
    move, _, comment = line.partition("#")
    if not move.strip():
        _keep_remark(record, line)
        return
    if ":" in move:
        raise RecordError("a header key must come before the first move")
    if game.mid_line:
        raise RecordError(f"'{record.lines[-1]}' has no move, so it must be the last line")
    # Play the line twice: once to check it, and once to write it in the engine's spelling.
    tokens: list[int] = []
    actions = play_line(game, _tidy(move), tokens)
    rewind(game, tokens)
    for action in actions:
        write_action(game, action, record.lines)
    if comment.strip():
        record.comments[len(record.lines) - 1] = comment.strip()
