"""Which pin is which row or column, by the votes of all the switches that have answered."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ludolux.wizard.probe import Contact, Contacts
from ludolux_firmware.config.build import GROUND

Touches = dict[int, Contacts]  # By key: what closed while it was asked for. Empty if nothing did.


@dataclass
class Matrix:
    """A line that no switch has been seen closed on has no pin."""

    rows: dict[int, int]
    columns: dict[int, int]
    drive: str = "rows"

    def pins(self) -> set[int]:
        return {*self.rows.values(), *self.columns.values()}

    def contacts(self) -> dict[int, Contact]:
        """By cell: what closing it should give."""
        return {
            row * 10 + column: (across, down) if self.drive == "rows" else (down, across)
            for row, across in sorted(self.rows.items())
            for column, down in sorted(self.columns.items())
        }

    def cells(self) -> dict[Contact, int]:
        """The cell that each contact belongs to, whichever way its diode faces."""
        return {way: key for key, pair in self.contacts().items() for way in both_ways(pair)}


def both_ways(contact: Contact) -> Contacts:
    return frozenset((contact, (contact[1], contact[0])))


def without_ghosts(touch: Contacts, stuck: Contacts) -> Contacts:
    """Leave out what is only joined through a stuck switch and the one that has just closed."""
    ghosts = {
        (start, end)
        for firsts, seconds in ((stuck, touch), (touch, stuck))
        for start, middle in firsts
        for onward, end in seconds
        if middle == onward
    }
    return touch - ghosts or touch


def fit(
    touches: Touches, usual: Matrix, stuck: Contacts = frozenset(), buttons: Iterable[Contacts] = ()
) -> Matrix:
    """A row's pin is the one that its switches share, so one bad diode or slip can't mislead.

    `usual` is the starting file's matrix. It wins wherever the evidence is thin.
    """
    matrix = _vote(touches, usual)
    pressed = frozenset().union(*buttons)
    for side in (0, 1, 0, 1):  # A row may show only through a column that is found this way too.
        _add_stuck_lines(matrix, usual, side, stuck, pressed)
    rows = {*(usual.rows | matrix.rows).values()}.difference(matrix.columns.values())
    columns = {*(usual.columns | matrix.columns).values()}.difference(matrix.rows.values())
    toward_rows = sum(
        (one in rows or other in columns) - (other in rows or one in columns)
        for one, other in stuck.union(pressed, *touches.values())
    )
    if abs(toward_rows) > 1:  # One diode may just be backward.
        matrix.drive = "rows" if toward_rows > 0 else "columns"
    return matrix


def _vote(touches: Touches, usual: Matrix) -> Matrix:
    matrix = Matrix({}, {}, usual.drive)
    lines, before = (matrix.rows, matrix.columns), (usual.rows, usual.columns)
    votes = Counter(
        (side, index, pin)
        for cell, touch in touches.items()
        for side, index in enumerate(divmod(cell, 10))
        for pin in sorted({pin for contact in touch if GROUND not in contact for pin in contact})
    )
    driven = {pin for touch in touches.values() for pin, _ in touch}

    def weight(vote: tuple[int, int, int]) -> tuple[int, ...]:
        side, index, pin = vote
        faces_as_usual = (pin in driven) == (("rows", "columns")[side] == usual.drive)
        return votes[vote], pin == before[side][index], pin in before[side].values(), faces_as_usual

    for side, index, pin in sorted(votes, key=weight, reverse=True):
        if index not in lines[side] and pin not in matrix.pins():
            lines[side][index] = pin
    return matrix


def _add_stuck_lines(
    matrix: Matrix, usual: Matrix, side: int, stuck: Contacts, pressed: Contacts
) -> None:
    """A line whose switches are stuck is as silent as a dead one, but they show its pin."""
    sides, usual_sides = (matrix.rows, matrix.columns), (usual.rows, usual.columns)
    lines, before, taken = sides[side], usual_sides[side], matrix.pins()

    def crossing(contacts: Contacts) -> Counter[int]:
        ways = {way for contact in contacts for way in both_ways(contact)}
        return Counter(pin for pin, other in sorted(ways) if other in sides[1 - side].values())

    barred = {GROUND, *taken, *crossing(pressed)}
    pins = [
        pin
        for pin, count in crossing(stuck).items()
        if pin not in barred
        # On a pin that was no line's, a few stuck switches are likelier to be buttons.
        and (pin in usual.pins() or 2 * count > len(usual_sides[1 - side]))
    ]
    lines |= {index: pin for index, pin in before.items() if index not in lines and pin in pins}
    pins = [pin for pin in pins if pin not in lines.values()]
    silent = [index for index in before if index not in lines]
    displaced = [index for index in silent if before[index] in taken]
    for indices in (displaced, silent):
        if len(indices) == len(pins):  # Otherwise it can't be told which are the dead ones.
            lines |= zip(indices, pins, strict=True)
            return


def unclear(matrix: Matrix, touches: Touches, stuck: Contacts) -> list[int]:
    """The cells that did not close just their own switch, and might with a steadier hand."""
    cells = matrix.cells()
    explained = {cells.get(contact) for contact in stuck}
    return [
        cell
        for cell, touch in touches.items()
        if (touch or cell in cells.values())
        and cell not in explained
        and {cells[contact] for contact in touch if contact in cells} != {cell}
    ]
