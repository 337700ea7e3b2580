"""Game records: reading them as people save them, and writing them cleanly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ludolux.errors import FileError, UserError
from ludolux.textfile import printable, read_text
from ludolux_engine.game import SEATS, BadHeader, Game, RecordError
from ludolux_engine.games import SETUP_KEYS, new_game
from ludolux_engine.lines import play_line, rewind, write_action

FORMAT = 1
NAME_KEYS = tuple(f"name-{seat.lower()}" for seat in SEATS)
_PLAIN_KEYS = ("ludolux", "game", "date", *SETUP_KEYS)  # In their values, # starts a comment.
_KNOWN_KEYS = (*_PLAIN_KEYS, "id", *NAME_KEYS)
_LONGEST_NAME = 60
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


@dataclass
class Record:
    """A header and the line of play that stands. `lines` are in the engine's own spelling."""

    header: dict[str, str]
    lines: list[str] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)  # By index into `lines`.
    title: list[str] = field(default_factory=list)
    remarks: dict[int, list[str]] = field(default_factory=dict)  # Whole-line comments, before each.

    def game(self, count: int | None = None) -> Game:
        """The position after the first `count` lines, or after all of them."""
        game = new_game(self.header)
        for line in self.lines[:count]:
            play_line(game, line)
        return game

    def positions(self) -> Iterator[Game]:
        """The start, then the position after each line. It is one game object, moving on."""
        game = new_game(self.header)
        yield game
        for line in self.lines:
            play_line(game, line)
            yield game

    def name(self, seat: int) -> str:
        """The player's name, or else the seat's letter."""
        return printable(self.header.get(NAME_KEYS[seat]) or SEATS[seat])

    def with_names(self, names: dict[str, str]) -> "Record":
        """A copy with these seats named, as in {"A": "Light"}. An empty name is removed."""
        named = name_header(names)
        header = {key: value for key, value in (self.header | named).items() if named.get(key, 1)}
        return replace(self, header=header)

    def text(self) -> str:
        header = {"ludolux": str(FORMAT), "game": self.header["game"], **self.header}
        lines = [*self.title, *(f"{key}: {value}" for key, value in header.items()), ""]
        for index, line in enumerate(self.lines):
            lines.extend(f"# {remark}" for remark in self.remarks.get(index, ()))
            lines.append(f"{line}  # {self.comments[index]}" if index in self.comments else line)
        lines.extend(f"# {remark}" for remark in self.remarks.get(len(self.lines), ()))
        return "".join(f"{printable(line)}\n" for line in lines)


def name_header(names: dict[str, str]) -> dict[str, str]:
    """The header keys for names by seat letter, each name made one short line."""
    if unknown := [seat for seat in names if seat.upper() not in list(SEATS)]:
        raise UserError(printable(f"There is no seat '{unknown[0]}'. The seats are A to D."))
    return {
        f"name-{seat.lower()}": printable(" ".join(name.split()))[:_LONGEST_NAME]
        for seat, name in names.items()
    }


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
