"""Layout files: another board, tile mix or both. docs/reference/delhi.md gives the format."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from ludolux.errors import FileError
from ludolux.games.delhi.spreadsheet import COLUMNS, pasted_rows
from ludolux.presentation.words import counted
from ludolux.textfile import printable, read_text
from ludolux_engine.game import BadHeader
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import BASKET
from ludolux_engine.games.delhi.notation import layout_marks, read_header
from ludolux_engine.games.delhi.rules import COLOURS, tile_name

FORMAT = 1
MOST_LINES = 10_000
_VERSION = "layout-format"
_KEYS = (_VERSION, "game", "layout", "tiles")
_DATA = re.compile(r"(?i)\b([rgby][<>^]|[rgby]v\b|[rgbyj][sch] ?\d)")  # No title has these.
_LOOKALIKES = str.maketrans("↑→↓←·•\u2010\u2011\u2012\u2013\u2014\u2212", "^>v<..------")


@dataclass
class _Section:
    """A key's line number, and its value in pieces, each with its own line number."""

    line: int
    pieces: list[tuple[int, str]] = field(default_factory=list)
    untrimmed: list[tuple[int, str]] = field(default_factory=list)  # Blank ones too.

    def value(self, separator: str = " ") -> str:
        return separator.join(text for _, text in self.pieces)

    def line_of(self, piece: int) -> int:
        return self.pieces[piece][0] if piece < len(self.pieces) else self.line


def read_setup(file: str | Path) -> dict[str, str]:
    """The header keys that a layout file sets: `layout`, `tiles` or both. Raises FileError."""
    return parse_setup(read_text(file), str(file))


def parse_setup(text: str, file: str) -> dict[str, str]:
    sections = _sections(text, file)
    _check_kind(sections, file)
    header = {}
    if "layout" in sections:
        others = [piece for key in sections if key != "layout" for piece in sections[key].untrimmed]
        if rows := pasted_rows(sections["layout"].untrimmed, others, file):
            sections["layout"].pieces = rows
        sections["layout"] = _rows(sections["layout"], file)
        header["layout"] = sections["layout"].value("/")
    if "tiles" in sections:
        sections["tiles"] = _counts(sections["tiles"])
        header["tiles"] = sections["tiles"].value()
    if not header:
        raise FileError(file, None, "a layout file needs 'layout:', 'tiles:' or both")
    tidy: dict[str, str] = {}
    try:
        read_header(header, tidy)
    except BadHeader as error:
        cause, key, piece = error.args
        raise FileError(file, sections[key].line_of(piece), printable(cause)) from error
    if Delhi({"seats": "2", **tidy}).exhausted():
        raise FileError(file, None, "no tile of this mix can be laid at the start of this layout")
    return tidy


def _sections(text: str, file: str) -> dict[str, _Section]:
    """A value runs on to the next key. Lines before the first key are a title."""
    sections: dict[str, _Section] = {}
    section = None
    # NFKC turns a word processor's ellipsis back into three full stops.
    lines = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split("\n")
    if len(lines) > MOST_LINES:
        raise FileError(file, MOST_LINES + 1, f"a layout file has a limit of {MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        value = line.partition("#")[0]
        before, colon, after = value.partition(":")
        key = "".join(before.lower().split())
        if colon and key in sections:
            raise FileError(file, number, f"'{key}' is already given on line {sections[key].line}")
        if colon and key in _KEYS:
            section = sections[key] = _Section(number)
            value = after
        elif colon and section and re.fullmatch("[a-z-]{3,}", key):
            section = sections[key] = _Section(number)  # Refused once the version is known.
        if section:
            section.untrimmed.append((number, value))
        if section and value.strip():
            section.pieces.append((number, value.strip()))
        elif _DATA.search(value):
            cause = "write 'layout:' above the rows, and 'tiles:' above the mix"
            raise FileError(file, number, cause)
    return sections


def _check_kind(sections: dict[str, _Section], file: str) -> None:
    if version := sections.get(_VERSION):
        number = version.pieces[0][1] if version.pieces else ""
        if not re.fullmatch("[1-9][0-9]{0,8}", number):
            raise FileError(file, version.line, f"'{_VERSION}' gives a version, such as {FORMAT}")
        if int(number) > FORMAT:
            cause = f"layout format {number} needs a newer Ludolux: this one reads format {FORMAT}"
            raise FileError(file, version.line, cause)
    for key, section in sections.items():
        if key not in _KEYS:
            cause = f"unknown key '{key[:20]}': a layout file has {', '.join(_KEYS)}"
            raise FileError(file, section.line, cause)
        if key in (_VERSION, "game") and len(section.pieces) > 1:
            raise FileError(
                file, section.line_of(1), "this line belongs under 'layout:' or 'tiles:'"
            )
    if "game" in sections and sections["game"].value().lower() != Delhi.name:
        raise FileError(file, sections["game"].line, f"a layout is for 'game: {Delhi.name}'")


def _rows(layout: _Section, file: str) -> _Section:
    """One piece a row, without the column letters and row numbers that a file may have."""
    rows = _Section(layout.line)
    for number, text in layout.pieces:
        if not rows.pieces and COLUMNS.startswith("".join(text.lower().split())):
            continue
        for row in text.split("/"):
            label = re.match(r"\s*([1-9][0-9]?)[\s:]", row)
            if label and int(label[1]) != len(rows.pieces) + 1:
                cause = f"row {len(rows.pieces) + 1} of the layout is numbered {label[1]}"
                raise FileError(file, number, cause)
            rows.pieces.append((number, row[label.end() :] if label else row))
    return rows


def _counts(tiles: _Section) -> _Section:
    """One piece a kind of tile. `Rs 9`, `Rs: 9`, `Rs = 9` and `Rs x 9` are all `Rs9`."""
    counts = _Section(tiles.line)
    for number, text in tiles.pieces:
        spaced = " ".join(re.split(r"[\s,;]+", text))
        joined = re.sub(r"(?i)(?<=\b[rgbyj][sch]) ?[:=x×]? ?(?=\d)", "", spaced)
        counts.pieces += [(number, word) for word in joined.split()]
    return counts


def setup_text(header: dict[str, str]) -> str:
    """A clean layout file for these header keys, with the standard parts filled in."""
    game = Delhi({**header, "seats": "2"})
    rows, baskets = layout_marks(game.board.cells), game.board.cells.count(BASKET)
    grid = [["", *COLUMNS[: len(rows[0])]], *([f"{at:2}", *row] for at, row in enumerate(rows, 1))]
    counts = [f"{tile_name(tile)}{count:<2}" for tile, count in enumerate(game.supply)]
    lines = [
        f"{_VERSION}: {FORMAT}",
        f"game: {game.name}",
        "",
        f"layout:  # {len(rows[0])} by {len(rows)}, {counted(len(game.board.tails), 'snake')}, "
        + counted(baskets, "basket"),
        *(f"{row[0]:2}  " + " ".join(f"{mark:2}" for mark in row[1:]) for row in grid),
        "",
        f"tiles:  # {game.left} in all",
        *("    " + "  ".join(counts[3 * at : 3 * at + 3]) for at in range(len(COLOURS))),
    ]
    return "".join(f"{line.rstrip()}\n" for line in lines)
