"""A layout pasted from a spreadsheet, where tabs part the cells and a blank is an empty cell.

Typed layouts have tabs too, as indents and padding. Where it could be either, the file is refused.
"""

import re
from typing import NamedTuple

from ludolux.errors import FileError

COLUMNS = "abcdefghij"
Lines = list[tuple[int, str]]  # Each with its line number.
_ADVICE = "put a full stop in each empty cell, or the column letters above the rows"


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def marks(self) -> int:
        return len(re.findall(r"(?i)[rgby] ?[<>^v]|\S", " ".join(self.cells)))


def pasted_rows(layout: Lines, others: Lines, file: str) -> Lines | None:
    """The rows with full stops in their blanks, or None if the blanks are only spacing.

    `layout` starts with what follows the key on its own line. `others` is the rest of the file.
    """
    (key_line, after_key), *below = layout
    rows = [
        _Row(line, [cell.strip() for cell in text.split("\t")])
        for line, text in [(key_line, after_key if after_key.strip() else ""), *below]
        if text.strip() or "\t" in text
    ]
    has_stops = any("." in cell for row in rows for cell in row.cells)
    parted = any(sum(map(bool, row.cells)) > 1 for row in rows)
    indented = not parted and any(row.marks > 1 for row in rows)
    if indented or not any(len(row.cells) > 1 and row.marks for row in rows):
        return None
    # The key has a cell of its own, or else its blank neighbours show that a whole sheet came.
    first, whole_sheet = int(bool(after_key.strip())), "\t" in after_key
    top = next(row for row in rows if row.marks)
    letters = "".join(top.cells).lower().replace(" ", "")
    if COLUMNS.startswith(letters):
        rows = rows[rows.index(top) + 1 :]
    else:
        letters = ""
    rows, labels, after_labels = _without_labels(rows)
    first = max(first, after_labels)
    widths = {row.marks for row in rows if row.marks}
    full = widths == {len(letters)} if letters else len(widths) == 1 and not _is_staggered(rows)
    if has_stops and full:
        _refuse_blank_row([row for row in rows if row.marks or not labels], whole_sheet, file)
        if not letters:
            reach = max((text.rstrip().count("\t") + 1 for _, text in others), default=0)
            _refuse_blank_column(rows, first, reach if whole_sheet else 0, file)
        return None
    if letters:
        first = next(at for at, cell in enumerate(top.cells) if cell)
        last = first + len(letters)
    else:
        last = _width(rows, whole_sheet, file)
    rows = _without_margins(rows, labels, whole_sheet, file)
    return [
        (row.line, f"{labels.get(row.line, '')} {_filled(row, first, last, file)}") for row in rows
    ]


def _without_labels(rows: list[_Row]) -> tuple[list[_Row], dict[int, str], int]:
    """The rows with their numbers blanked, those numbers by line, and the column after them."""
    labels, after, blanked = {}, 0, []
    for line, cells in rows:
        at = next((at for at, cell in enumerate(cells) if cell), 0)
        if label := re.match(r"([1-9][0-9]?)(?:[\s:]+|$)", cells[at]):
            labels[line], rest = label[1], cells[at][label.end() :]
            cells, after = [*cells[:at], rest, *cells[at + 1 :]], max(after, at + (not rest))
        blanked.append(_Row(line, cells))
    return blanked, labels, after


def _refuse_blank_row(rows: list[_Row], whole_sheet: bool, file: str) -> None:
    """In a whole sheet, those above and below the board only set it apart."""
    filled = [row for row in rows if row.marks]
    for row in rows:
        inside = not whole_sheet or filled[0].line < row.line < filled[-1].line
        if inside and not row.marks and len(row.cells) >= filled[0].marks:
            cause = "this row is blank: put a full stop in each empty cell, or take the row out"
            raise FileError(file, row.line, cause)


def _is_staggered(rows: list[_Row]) -> bool:
    """Rows with as many tabs, and their marks in different columns, are a grid with blanks."""
    shapes = {tuple(map(bool, row.cells)) for row in rows if row.marks}
    return len(shapes) > 1 and len(set(map(len, shapes))) == 1


def _refuse_blank_column(rows: list[_Row], first: int, reach: int, file: str) -> None:
    """`reach` is how many columns the rest of the sheet fills, which explains as much padding."""
    rows = [row for row in rows if row.marks]
    used = {at for row in rows for at, cell in enumerate(row.cells) if cell}
    width = min(len(row.cells) for row in rows)
    blank = [at for at in range(first, width) if at not in used and not max(used) < at < reach]
    if blank and set(blank) != {at + 1 for at in used if at != max(used)}:  # Not two tabs apiece.
        cause = f"column {blank[0] - first + 1} of the layout is blank: take it out, or {_ADVICE}"
        raise FileError(file, rows[0].line, cause)


def _width(rows: list[_Row], whole_sheet: bool, file: str) -> int:
    """Where the board's columns end, with no letters to say so."""
    width = max(len(row.cells) for row in rows)
    for row in rows:
        if len(row.cells) != width:
            cause = f"this row has fewer tabs than another, so its blanks are unclear: {_ADVICE}"
            raise FileError(file, row.line, cause)
    if whole_sheet and not any(row.cells[-1] for row in rows):
        cause = f"the last column is blank, so the board's width is unclear: {_ADVICE}"
        raise FileError(file, rows[0].line, cause)
    return width


def _without_margins(
    rows: list[_Row], labels: dict[int, str], whole_sheet: bool, file: str
) -> list[_Row]:
    if labels:
        return [row for row in rows if row.marks or row.line in labels]
    for row in rows[:1] + rows[-1:]:
        if whole_sheet and not row.marks:
            cause = "this blank row may be the board's or not: take it out, or number the rows"
            raise FileError(file, row.line, cause)
    return rows


def _filled(row: _Row, first: int, last: int, file: str) -> str:
    if any(row.cells[:first] + row.cells[last:]):
        raise FileError(file, row.line, "this row has a cell outside the layout's columns")
    cells = row.cells[first:last]
    return " ".join([cell or "." for cell in cells] + ["."] * (last - first - len(cells)))
