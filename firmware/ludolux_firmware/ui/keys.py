"""Hand each change of a switch to the screen that it is for, as a touch, a press or a hold."""

from ludolux_firmware.config.build import MENU, OK
from ludolux_firmware.input import buttons
from ludolux_firmware.ui.session import Session


class Keys:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._context = context = session.context
        self._buttons = buttons.Buttons(context.clock)
        for key, closed in enumerate(context.scanner.closed):
            if closed and self._is_button(key):
                self._buttons.watch(key)

    def _is_button(self, key: int) -> bool:
        return key >= OK or self._context.build.input == "keys"

    def changed(self, key: int, closed: int, when_ms: int) -> None:
        context, session = self._context, self._session
        if key == context.stuck:
            context.stuck = -1
        gesture = self._buttons.changed(key, closed) if self._is_button(key) else 0
        if key < OK:
            screen = session.play if session.play.has_pieces else session.screen
            self._answered(screen.cell(key, closed, when_ms), key)
        elif gesture:
            self._answered(self._gesture(gesture, key), key)

    def tick(self, now_ms: int) -> None:
        gesture = self._buttons.tick(now_ms)
        if gesture:
            self._context.wake()
            key = self._buttons.key
            self._answered(self._gesture(gesture, key), key, gesture == buttons.HOLD)

    def _answered(self, useful: bool, key: int, held: bool = False) -> None:
        if not useful:
            self._context.nudge(key, held)
        self._session.settle()

    def _gesture(self, gesture: int, key: int) -> bool:
        context, session = self._context, self._session
        if gesture == buttons.STUCK:
            context.stuck = key
            context.name_stuck(key)
        elif gesture == buttons.HOLD:
            return session.screen.hold(key) or key == OK  # OK has had its answer, as a press.
        elif key == MENU and session.screen is session.play:
            session.open_menu()
        else:
            return session.screen.press(key)
        return True
