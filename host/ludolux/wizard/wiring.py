"""The `input` of a board file, from what the switches did.

A dead line or button keeps its pins if it can, or else gets the likeliest, so that the file is
whole and the rest can be used.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ludolux.boards import BoardFile
from ludolux.errors import UserError
from ludolux.wizard.matrix import Matrix, Touches, both_ways
from ludolux.wizard.probe import Contact, Contacts
from ludolux_firmware.config.boardfile import HEADER_PINS
from ludolux_firmware.config.build import BUTTONS, GROUND, OK

_DRIVEN, _SENSED, _ALONE = "driven", "sensed", "alone"
_NO_PIN_LEFT = (
    "No pin is left for a dead row or column. Check the wires of those whose squares did not "
    "answer, and run `ludolux setup` again."
)


class Wiring:
    """Keeps to a board file's rule that a pin is driven, or sensed, or one button's alone."""

    def __init__(self, start: BoardFile, live: Matrix, buttons: Touches, stuck: Contacts) -> None:
        self._input, board = start.data["input"], start.board
        self._before = {key: (driven, sensed) for key, driven, sensed in board.switches}
        self._old_lines: list[int] = self._input.get("rows", []) + self._input.get("columns", [])
        taken = board.sense_pin, board.buzzer_pin, *(pin for pin, _ in board.lanes)
        listed = {pin for contact in self._before.values() for pin in contact}
        spare = (pin for pin in HEADER_PINS if pin not in taken)
        self._pins = sorted(spare, key=lambda pin: pin not in listed)

        self.matrix = Matrix(dict(live.rows), dict(live.columns), live.drive)
        self.buttons: dict[int, Contact] = {}
        self._roles = {pin: role for _, lines, role in self._sides() for pin in lines.values()}
        # A button on a known line settles which way the others on its wire must face.
        known = live.pins()
        for key in sorted(buttons, key=lambda key: all(map(known.isdisjoint, buttons[key]))):
            self._place(key, self._readings(buttons[key], buttons))
        self._fill_lines()
        unplaced = [key for key in buttons if key not in self.buttons]
        unowned = [contact for contact in sorted(stuck) if self._fits(contact)]
        # A stuck button is as silent as a dead one, so with some of each they can't be told apart.
        self.stuck_or_dead = unplaced if 0 < len(unowned) < len(unplaced) else []
        self._place_silent(unplaced, unowned)

    def _sides(self) -> list[tuple[str, dict[int, int], str]]:
        sides = ("rows", self.matrix.rows), ("columns", self.matrix.columns)
        return [
            (side, lines, _DRIVEN if side == self.matrix.drive else _SENSED)
            for side, lines in sides
        ]

    def contacts(self) -> dict[int, Contact]:
        return self.matrix.contacts() | self.buttons

    def _fits(self, contact: Contact) -> bool:
        driven, sensed = contact
        if sensed == GROUND or both_ways(contact).intersection(self.contacts().values()):
            return False
        if driven == GROUND:
            return sensed not in self._roles
        roles = self._roles.get(driven, _DRIVEN), self._roles.get(sensed, _SENSED)
        return roles == (_DRIVEN, _SENSED)

    def _place(self, key: int, candidates: Iterable[Contact]) -> bool:
        contact = next(filter(self._fits, candidates), None)
        if contact:
            driven, sensed = self.buttons[key] = contact
            self._roles |= (
                {sensed: _ALONE} if driven == GROUND else {driven: _DRIVEN, sensed: _SENSED}
            )
        return contact is not None

    def _readings(self, touch: Contacts, buttons: Touches) -> list[Contact]:
        """With no diode a button works either way round, and with a backward one it must turn."""
        usual = {pin: role for side, _, role in self._sides() for pin in self._input.get(side, ())}
        driving = Counter(driven for other in buttons.values() for driven, _ in other)
        driving.subtract(sensed for other in buttons.values() for _, sensed in other)

        def doubt(way: Contact) -> tuple[int, ...]:
            outvoted = driving[way[0]] < -1 or driving[way[1]] > 1
            against_a_line = usual.get(way[0]) == _SENSED or usual.get(way[1]) == _DRIVEN
            seen = len(touch & both_ways(way))
            new = way not in self._before.values()
            return -seen, outvoted, against_a_line, way not in touch, new

        return sorted(sorted({way for contact in touch for way in both_ways(contact)}), key=doubt)

    def _fill_lines(self) -> None:
        """Those that can keep their pins go first, so that no guess takes one."""
        displaced = []
        for side, lines, role in self._sides():
            for index, before in enumerate(self._input.get(side, ())):
                if index in lines:
                    continue
                if before in self._line_pins(role):
                    lines[index], self._roles[before] = before, role
                else:
                    displaced.append((lines, index, role))
        for lines, index, role in displaced:
            if not (pins := self._line_pins(role)):
                raise UserError(_NO_PIN_LEFT)
            lines[index], self._roles[pins[0]] = pins[0], role

    def _line_pins(self, role: str) -> list[int]:
        """A wire that is broken beyond its button shows its pin. Then the pins that are left."""
        lines = self.matrix.pins()
        # As a line, such a pin would put a square where a button is.
        barred = {pin for ends in self.buttons.values() if lines.intersection(ends) for pin in ends}
        with_buttons = [
            pin
            for contact in self.buttons.values()
            for pin in contact
            if pin in self._old_lines and self._roles[pin] == role and pin not in barred
        ]
        unused = [pin for pin in (*self._old_lines, *self._pins) if pin not in self._roles]
        return with_buttons + unused

    def _place_silent(self, keys: list[int], stuck: list[Contact]) -> None:
        """A button keeps its pins unless a stuck switch or the other buttons speak against them."""
        following = {key: list(self._following(key)) for key in self._before if key >= OK}
        likely = [contact for contacts in following.values() for contact in contacts]
        old = [way for key in following for way in self._old_ways(key)]
        moved = any(way in likely and way not in old for way in self.buttons.values())
        credible = stuck if len(stuck) >= len(keys) else [*stuck, *(likely if moved else old)]
        for key in keys:
            self._place(key, [way for way in self._old_ways(key) if way in credible])
        for key in keys:
            guesses = itertools.chain(stuck, following[key], likely, self._guesses(key))
            if key not in self.buttons and not self._place(key, guesses):
                raise UserError(f"No pin is left for the {BUTTONS[key - OK].upper()} button.")

    def _old_ways(self, key: int) -> list[Contact]:
        driven, sensed = self._before[key]
        return [(driven, sensed), (sensed, driven)]

    def _following(self, key: int) -> Iterator[Contact]:
        """Its old column, wherever that is now, on the line that the other buttons share."""
        columns, now = self._input.get("columns", []), self.matrix.columns
        for column in (now[columns.index(pin)] for pin in self._before[key] if pin in columns):
            for pin in (pin for contact in self.buttons.values() for pin in contact):
                if pin not in now.values():
                    yield from sorted(both_ways((pin, column)))

    def _guesses(self, key: int) -> Iterator[Contact]:
        yield from self._old_ways(key)
        if self._before[key][0] == GROUND:
            yield from ((GROUND, pin) for pin in self._pins)
        yield from itertools.permutations(self._pins, 2)

    def table(self) -> dict[str, Any]:
        """The starting file's `input`, put right."""
        table = dict(self._input)
        if "rows" in table:
            for side, lines, _ in self._sides():
                table[side] = [pin for _, pin in sorted(lines.items())]
            table["drive"] = self.matrix.drive
        table["buttons"] = {
            name: [pin for pin in self.buttons[OK + BUTTONS.index(name)] if pin != GROUND]
            for name in table["buttons"]
        }
        return table
