"""A board that has never been played offers a lesson, which PEEK takes up.

The game is in play all the while. The prompt is its own, and any other button ends the offer and
does what it always does. So does PEEK, until the offer has shown.
"""

from ludolux_engine.compat import const, override
from ludolux_firmware.config.build import MENU, PEEK
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.light import inks
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.screen import Screen
from ludolux_firmware.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAME_MS = const(3000)  # How long the game shows between offers.
_PAUSE_MS = const(900)
_WORDS = const("PEEK: LESSON. OK: PLAY.")


class Offer(Screen):
    has_pieces = gives_way = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.context)
        self._session = session
        self._made = self._showing = False
        self._timer = Timer(self.context.clock)
        self._timer.start(_GAME_MS)

    def _withdraw(self) -> Play:
        self._session.show_game(False)
        self._session.play.pressed_ms = self.pressed_ms
        return self._session.play

    @override
    def press(self, button: int) -> bool:
        play = self._withdraw()
        if button == MENU:
            self._session.open_menu()
        elif button == PEEK and self._made:
            self._session.open_menu()
            menu: Any = self._session.screen
            menu.offer_lessons()
        else:
            return play.press(button)
        return True

    @override
    def hold(self, button: int) -> bool:
        return self._withdraw().hold(button)

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        if not self._session.play.has_pieces:
            return self._withdraw().cell(cell, closed, when_ms)
        if self.context.geometry.has_text:  # The pieces are being set up, by the game's picture.
            self._showing = False
            self._timer.start(_GAME_MS)
        return True

    @override
    def tick(self, now_ms: int) -> bool:
        if not self._timer.fired(now_ms):
            return False
        self._made, self._showing = True, not self._showing
        if not self._showing:
            self._timer.start(_GAME_MS)
        return True

    @override
    def paint(self, canvas: bytearray) -> None:
        geometry = self.context.geometry
        if self._showing and geometry.has_text:
            led = (geometry.height - 5) // 2 * geometry.width + geometry.width // 2
            self._timer.start(geometry.write(canvas, led, _WORDS, inks.WHITE) + _PAUSE_MS)
            return
        self._session.play.paint(canvas)
        for place in range(10 if self._showing else 0):  # The top says what this means.
            ink = inks.WHITE | inks.PULSE + inks.RIPPLE * (place % 3)
            geometry.score(canvas, place // 5, place % 5, ink)

    @override
    def prompt(self) -> str:
        return self._session.play.prompt()
