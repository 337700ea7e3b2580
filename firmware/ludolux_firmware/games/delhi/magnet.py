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
        self._left: list[tuple[int, int, int]] = []  # Lately: the cell, when it closed and opened.
        self._touched = -1  # The cell of the last touch...
        self._before: list[int] = []  # ...and the draft before it.

    def forget(self) -> None:
        self._left, self._touched = [], -1

    def _just_left(self, when_ms: int) -> "list[tuple[int, int, int]]":
        return [left for left in self._left if 0 <= self._diff(when_ms, left[2]) < _GAP_MS]

    def may_touch(self, when_ms: int) -> bool:
        """Is a touch under way? Its switch may have dropped out."""
        dropped = [left for left in self._just_left(when_ms) if left[0] != self._touched]
        return len(self.resting) + len(dropped) > 0

    def down(self, cell: int, when_ms: int) -> None:
        self.resting[cell] = when_ms
        # If it never left, a switch dropped out, or it slid across the gap between two.
        for left, down_ms, _ in self._just_left(when_ms):
            if left == self._touched and _near(cell, left):
                self._draft.load(self._before)
                self._touched = -1
            if left == cell:
                self.resting[cell] = down_ms

    def up(self, cell: int, when_ms: int) -> int:
        """1 for a touch, -1 for one that is useless or too brief, and 0 for none."""
        down_ms = self.resting.pop(cell, -1)
        if down_ms < 0:
            return 0
        lately = self._just_left(when_ms)
        self._left = lately + [(cell, down_ms, when_ms)]
        if self._touched not in [left[0] for left in lately]:
            self._touched = -1
        for other, since_ms in self.resting.items():
            if _near(cell, other) and self._diff(down_ms, since_ms) < _PARKED_MS:
                return 0  # It has slid on to that cell.
        if 0 <= self._diff(when_ms, down_ms) < _REST_MS:
            return 0 if self.resting or lately else -1
        self._touched, self._before = cell, self._draft.state()
        return 1 if self._draft.touch(cell) else -1
