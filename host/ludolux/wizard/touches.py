"""Have each switch closed in turn, and note which pins it joins."""

from collections.abc import Callable, Iterable

from ludolux.wizard import matrix
from ludolux.wizard.dialogue import Dialogue, Question
from ludolux.wizard.findings import key_name
from ludolux.wizard.matrix import Matrix, Touches
from ludolux.wizard.painter import WHITE, Painter, locate
from ludolux.wizard.probe import Contact, Contacts, Probe
from ludolux_firmware.config.build import GROUND, OK, REGISTER, Build

_NOTHING: Contacts = frozenset()
_REST_OF_ROW, _AGAIN = "rest of row", "again"
_ONCE_MORE = "\nOnce more, one at a time, for the squares that were unclear."


def _pins(contact: Contact) -> set[int]:
    """All the registers' inputs count as one pin."""
    return {REGISTER} if contact[0] == REGISTER else set(contact) - {GROUND}


class Collector:
    """`board` has its LEDs right. `stuck` is what stays closed with nobody touching it."""

    def __init__(self, probe: Probe, painter: Painter, talk: Dialogue, board: Build) -> None:
        self._probe, self._painter, self._talk, self._board = probe, painter, talk, board
        self._state = self.stuck = _NOTHING
        self._pins = set().union(*(_pins(switch[1:]) for switch in board.switches))

    def let_go(self, magnets: bool = True) -> None:
        """Wait until every switch is open, but for those that will not."""

        def all_open() -> bool | None:
            self._state = self._probe.present_state()
            # What other things on spare pins do is not a fault.
            return self._ours(self._state) <= self.stuck or None

        self._painter.show({})
        if not all_open():
            self.ask_to_let_go(magnets, all_open)
        self.stuck = self._ours(self._state)

    def ask_to_let_go(
        self, magnets: bool = True, watch: Callable[[], object] | None = None
    ) -> None:
        magnets = magnets and self._board.input == "reed"
        what = "Take every magnet off the board" if magnets else "Let go"
        text = f"{what}. If nothing is touching a switch, press Enter:"
        self._talk.ask(Question("let go", text, {"": True}), watch)

    def _ours(self, contacts: Contacts) -> Contacts:
        return frozenset(contact for contact in contacts if self._pins & _pins(contact))

    def _all_cells(self) -> Touches:
        """Row by row, to and fro."""
        how = "Put a magnet on" if self._board.input == "reed" else "Press the button of"
        self._talk.say(
            f"\n{how} the lit square. The light moves on as soon as its switch closes: follow it "
            "over the whole board. Where it stays, press Enter, or type r for the rest of the row."
        )
        rows = range(self._board.geometry.rows)
        path = [row * 10 + (9 - at if row % 2 else at) for row in rows for at in range(10)]
        touches = self._follow(path, {})
        self.let_go()
        return touches

    def wired_singly(self, unclear: Callable[[Touches], list[int]]) -> Touches:
        """All the keys, where each has an input to itself. Doubtful cells are asked for again."""
        touches = self._all_cells()
        # A slip shows first as a silent cell, and then as two cells on one input.
        for retry in range(3):
            doubtful = [cell for cell in unclear(touches) if touches[cell] or not retry]
            if doubtful:
                self._talk.say(_ONCE_MORE)
            for cell in doubtful:
                touches |= self._follow([cell], {})
                self.let_go()
        return touches | self._buttons(touches)

    def cells(self, usual: Matrix) -> Touches:
        """All the cells of a matrix, and then once more for the doubtful ones."""
        touches = self._all_cells()
        for retry in range(2):
            lines = matrix.fit(touches, usual, self.stuck)
            doubtful = matrix.unclear(lines, touches, self.stuck)
            if retry:  # A switch that was silent at its second chance gets no third.
                doubtful = [cell for cell in doubtful if touches[cell]]
            if doubtful:
                self._talk.say(_ONCE_MORE)
                touches |= self._singly(doubtful, lines, touches)
        return touches

    def _singly(self, doubtful: list[int], lines: Matrix, touches: Touches) -> Touches:
        """With no other switch closed, a missing diode elsewhere can add no ghost."""
        known = {cell: touch for cell, touch in touches.items() if cell not in doubtful}
        owners = lines.cells()
        again: Touches = {}
        for cell in doubtful:
            again |= self._follow([cell], known)
            known[cell] = frozenset(pair for pair in again[cell] if owners.get(pair) == cell)
            self.let_go()
        return again

    def _follow(self, path: list[int], known: Touches) -> Touches:
        touches: Touches = {}
        skipped_row = -1
        for cell in path:
            touches[cell] = _NOTHING
            if cell // 10 == skipped_row:
                continue
            self._painter.show(locate(dict.fromkeys(self._leds(cell), WHITE), self._board))
            answers = {"": _NOTHING, "r": _REST_OF_ROW}
            question = Question("cell", f"{key_name(cell).capitalize()}:", answers)
            touch = self._talk.ask(question, lambda: self._closing(known | touches))
            if touch == _REST_OF_ROW:
                skipped_row = cell // 10
            else:
                touches[cell] = touch
        return touches

    def _leds(self, cell: int) -> Iterable[int]:
        geometry = self._board.geometry
        canvas = bytearray(geometry.leds)
        geometry.fill(canvas, cell, 1)
        return [led for led, ink in enumerate(canvas) if ink]

    def buttons(self, lines: Matrix) -> Touches:
        return self._buttons({cell: matrix.both_ways(at) for cell, at in lines.contacts().items()})

    def _buttons(self, cells: Touches) -> Touches:
        keys = [key for key, _, _ in self._board.switches if key >= OK]
        touches: Touches = {}
        self._talk.say(
            "\nPress each button as it is named. If it does nothing, press Enter. "
            "If you pressed the wrong one, type a to start again."
        )
        while len(touches) < len(keys):
            key = keys[len(touches)]
            question = Question("button", f"Press {key_name(key)}:", {"": _NOTHING, "a": _AGAIN})
            touch = self._talk.ask(question, lambda: self._closing(cells | touches))
            if touch == _AGAIN:
                touches.clear()
            else:
                touches[key] = touch
        self.let_go(magnets=False)
        return touches

    def _closing(self, known: Touches) -> Contacts | None:
        """What has just closed, unless it is only a known switch that was brushed or bounced."""
        before, self._state = self._state, self._probe.next_state()
        closed = matrix.without_ghosts(self._state - before, self.stuck)
        self._pins.update(*map(_pins, closed))
        return closed if closed.difference(*known.values()) else None
