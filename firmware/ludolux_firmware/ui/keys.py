"""Hand each change of a switch to the screen that it is for, as a touch, a press or a hold."""

from ludolux_firmware.config.build import BUTTONS, MENU, OK
from ludolux_firmware.input.buttons import HOLD, STUCK, Buttons
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import HEADLINE
from ludolux_firmware.ui.session import Session


class Keys:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._context = context = session.context
        self._first_button = 0 if context.build.input == "keys" else OK
        self._buttons = Buttons(context.clock, self._act)
        self.tick = self._buttons.tick
        for key, closed in enumerate(context.scanner.closed):
            if closed and key >= self._first_button:
                self._buttons.watch(key, context.clock.ticks_ms())

    def changed(self, key: int, closed: int, when_ms: int) -> None:
        """Changes come in order, but may be late: all timing goes by `when_ms`."""
        context, session = self._context, self._session
        self.tick(when_ms)
        if key == context.stuck:
            context.stuck = -1
        if key >= self._first_button:
            self._buttons.changed(key, closed, when_ms)
            return
        screen = session.screen
        if session.play.has_pieces and screen is not session.play:
            session.play.cell(key, closed, when_ms)
            if not screen.has_pieces:
                return
        if not screen.cell(key, closed, when_ms):
            context.nudge(key)

    def paint(self, canvas: bytearray) -> None:
        """With each alert, name a stuck button: in words, and by its place among the sticks."""
        context = self._context
        button = context.stuck - OK
        if button >= 0 and context.alert_ink:
            context.geometry.label(canvas, HEADLINE, BUTTONS[button].upper(), inks.VIOLET)
            for stick in range(0 if context.geometry.has_text else 4):
                if stick != button:
                    context.geometry.stick(canvas, stick, inks.DARK)

    def _act(self, gesture: int, key: int, when_ms: int) -> None:
        context, session = self._context, self._session
        screen, useful = session.screen, True
        screen.pressed_ms = when_ms
        context.wake()
        if gesture == STUCK:
            context.stuck = key
            context.name_stuck(key)
        elif gesture == HOLD:
            useful = screen.hold(key) or key == OK  # OK has had its answer, as a press.
        elif key < OK:
            useful = screen.cell(key, 1, when_ms)
        elif key == MENU and screen is session.play:
            session.open_menu()
        else:
            useful = screen.press(key)
        if not useful:
            context.nudge(key, gesture == HOLD)
        session.settle()
