"""Pointing with a magnet. A touch is a rest and then a lift, so a sliding magnet lays nothing.

Only a neighbouring cell can be part of a slide. What a distant switch does spoils no touch.
"""

from ludolux_engine.compat import const
from ludolux_firmware.games.delhi.draft import Draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Clock

_REST_MS = const(150)
_GAP_MS = const(90)  # No hand lifts a magnet and sets it down again as fast as this.
_PARKED_MS = const(3000)  # A switch that closed this long before another is stuck, or out of use.


def _near(cell: int, other: int) -> bool:
    return abs(cell // 10 - other // 10) < 2 and abs(cell % 10 - other % 10) < 2


class Magnet:
    def __init__(self, clock: "Clock", draft: Draft) -> None:
        self._diff, self._draft = clock.ticks_diff, draft
        self.resting: dict[int, int] = {}  # By closed cell, since when.
        self._lifted = -1  # The cell that it last left...
        self._down_ms = self._lifted_ms = 0  # ...and when it came and went.
        self._before: list[int] | None = None  # The draft before that, if it was a touch.

    def forget(self) -> None:
        self._lifted = -1

    def _just_lifted(self, when_ms: int) -> bool:
        return self._lifted >= 0 and 0 <= self._diff(when_ms, self._lifted_ms) < _GAP_MS

    def may_touch(self, when_ms: int) -> bool:
        """Is a touch under way? Its switch may have dropped out."""
        return len(self.resting) > 0 or (self._before is None and self._just_lifted(when_ms))

    def down(self, cell: int, when_ms: int) -> None:
        self.resting[cell] = when_ms
        if self._just_lifted(when_ms) and _near(cell, self._lifted):
            # It never left: a switch dropped out, or it slid across the gap between two.
            if self._before is not None:
                self._draft.load(self._before)
            if cell == self._lifted:
                self.resting[cell] = self._down_ms
            self._lifted = -1

    def up(self, cell: int, when_ms: int) -> int:
        """1 for a touch, -1 for one that is useless or too brief, and 0 for none."""
        down_ms = self.resting.pop(cell, -1)
        if down_ms < 0:
            return 0
        for other, since_ms in self.resting.items():
            if _near(cell, other) and self._diff(down_ms, since_ms) < _PARKED_MS:
                return 0  # It has slid on to that cell.
        brief = 0 <= self._diff(when_ms, down_ms) < _REST_MS
        if brief and (self.resting or self._just_lifted(when_ms)):
            return 0
        self._lifted, self._down_ms, self._lifted_ms = cell, down_ms, when_ms
        self._before = None if brief else self._draft.state()
        return 1 if not brief and self._draft.touch(cell) else -1
