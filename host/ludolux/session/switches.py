"""Work a virtual board's switches as a person would: one after another, and at a human pace."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ludolux.presentation.advice import Surface
from ludolux.session.link import Link
from ludolux.session.steps import Clock, Steps
from ludolux.virtual.stepped import VirtualBoard
from ludolux_firmware.config.build import OK

OFF = -1  # In place of a cell: beside the board.
_PRESS_S = 0.05
_APART_S = 0.1  # A button that closes again sooner is taken for a worn contact.
_HOLD_S = 1.0
_AWAY_S = 0.5  # And a piece that is back sooner, for a switch that dropped out.
_REST_S = 0.2  # A magnet that comes and goes faster is taken for one sliding past.
_GAP_S = 0.12  # And one that comes down again sooner for one that never left.
_ANSWER_S = 0.5  # A press that the board refuses changes no prompt.
_CALM_S = 0.08
_SEEN_S = 0.02  # Long enough for the board to believe one change before the next.


@dataclass(frozen=True)
class Pieces:
    """The switches know only which cells are filled. This is whose piece is where."""

    placed: Mapping[int, int] = field(default_factory=dict)  # By cell, the seat.
    held: tuple[int, int] | None = None  # The cell that it came from, or OFF, and its seat.

    def spare(self, seat: int, each: int) -> int:
        held = [self.held[1]] if self.held else []
        return max(0, each - [*self.placed.values(), *held].count(seat))


class Switches:
    """Each method's steps end once the board has answered."""

    def __init__(
        self, link: Link, clock: Clock, virtual: VirtualBoard, surface: Callable[[], Surface]
    ) -> None:
        self._link, self._clock, self._virtual, self._surface = link, clock, virtual, surface
        self.magnetic = virtual.board.input == "reed"
        self.pieces = Pieces()
        self._changed_at: dict[int, float] = {}
        self._touched_at = -_GAP_S

    def _wait_until(self, time: float) -> Steps[None]:
        return self._clock.pause(time - self._clock.now)

    def set(self, key: int, closed: bool, least_s: float = 0) -> Steps[None]:
        """Change a switch, once it has been as it is for `least_s`, or as long as a button must."""
        least_s = least_s or (_APART_S if closed else _PRESS_S)
        yield from self._wait_until(self._changed_at.get(key, -least_s) + least_s)
        self._virtual.set_switch(key, closed)
        if key == OK and closed:  # A piece that is still in the hand is off the board.
            self.pieces = replace(self.pieces, held=None)
        self._changed_at[key] = self._clock.now
        yield from self._clock.pause(_SEEN_S)

    def press(self, key: int, seconds: float = _PRESS_S) -> Steps[None]:
        link, before = self._link, self._link.snapshot.prompt
        yield from self.set(key, True)
        yield from self.set(key, False, seconds)
        yield from link.until(lambda now: now.prompt != before, _ANSWER_S)
        yield from link.until(lambda now: now.synced, _ANSWER_S * 4)  # A new record comes later.

    def hold(self, key: int) -> Steps[None]:
        return self.press(key, _HOLD_S)

    def touch(self, cell: int) -> Steps[None]:
        if self.magnetic:
            yield from self._wait_until(self._touched_at + _GAP_S)
        yield from self.press(cell, _REST_S if self.magnetic else _PRESS_S)
        self._touched_at = self._clock.now

    def lift(self, cell: int) -> Steps[None]:
        if not self.pieces.held and cell in self.pieces.placed:
            self.pieces = replace(self.pieces, held=(cell, self.pieces.placed[cell]))
            yield from self._put(cell, None)

    def take_spare(self, seat: int, each: int) -> Steps[None]:
        if not self.pieces.held and self.pieces.spare(seat, each):
            self.pieces = replace(self.pieces, held=(OFF, seat))
        yield

    def drop(self, cell: int) -> Steps[None]:
        """A piece that is in the way goes where the game sends it, or else swaps with this one."""
        if not self.pieces.held:
            return
        origin, seat = self.pieces.held
        ousted = self.pieces.placed.get(cell)
        if ousted is not None:
            sent_to = self._surface().ousted.get((origin, cell), origin)
            origin = origin if sent_to in self.pieces.placed else sent_to
            yield from self._put(cell, None)
        if cell != OFF:
            yield from self._put(cell, seat)
        if ousted is not None and origin != OFF:
            yield from self._put(origin, ousted)
        self.pieces = replace(self.pieces, held=None)
        yield from self._await_calm()

    def arrange(self, wanted: Mapping[int, int]) -> Steps[None]:
        """Put these seats' pieces on these cells, and take all others off."""
        placed = self.pieces.placed
        self.pieces = replace(self.pieces, held=None)
        for cell in [cell for cell, seat in placed.items() if wanted.get(cell) != seat]:
            yield from self._put(cell, None)
        for cell in sorted(set(wanted) - set(self.pieces.placed)):
            yield from self._put(cell, wanted[cell])
        if wanted != placed:
            yield from self._await_calm()

    def _put(self, cell: int, seat: int | None) -> Steps[None]:
        placed = {at: owner for at, owner in self.pieces.placed.items() if at != cell}
        yield from self.set(cell, seat is not None, _PRESS_S if seat is None else _AWAY_S)
        self.pieces = replace(self.pieces, placed=placed | ({} if seat is None else {cell: seat}))

    def _await_calm(self) -> Steps[None]:
        """Several switches have changed, and the board may have something to say about each."""
        before = None
        while before != (before := self._link.snapshot.prompt):
            yield from self._clock.pause(_CALM_S)
