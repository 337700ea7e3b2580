"""Pointing with a magnet. A touch is a rest and then a lift, so a sliding magnet lays nothing."""

from ludolux_engine.compat import const
from ludolux_firmware.games.delhi.draft import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

_REST_MS = const(150)
_GAP_MS = const(90)  # No hand lifts a magnet and sets it down again as fast as this.


class Magnet:
    def __init__(self, clock: "Clock", draft: Draft) -> None:
        self._clock, self._draft = clock, draft
        self.cell = -1  # Where it is resting.
        self._down_ms = self._lifted_ms = 0
        self._lifted = -1  # The cell of the last touch.
        self._before: list[int] = []  # The draft before that touch.

    def forget(self) -> None:
        self._lifted = -1

    def down(self, cell: int, when_ms: int) -> None:
        lifted, self._lifted, self.cell = self._lifted, -1, cell
        if lifted >= 0 and 0 <= self._clock.ticks_diff(when_ms, self._lifted_ms) < _GAP_MS:
            # It never left: a switch dropped out, or it slid across the gap between two.
            self._draft.load(self._before)
            if cell == lifted:
                return
        self._down_ms = when_ms

    def up(self, cell: int, when_ms: int) -> bool:
        """False if this was a touch that can do nothing, or too brief to be one."""
        if cell != self.cell:
            return True  # It has slid on to another cell.
        self.cell = -1
        if 0 <= self._clock.ticks_diff(when_ms, self._down_ms) < _REST_MS:
            return False
        self._lifted, self._lifted_ms, self._before = cell, when_ms, self._draft.state()
        return self._draft.touch(cell)
