"""A lesson on the board. It is loaded only while it runs, and BACK leaves it at any time.

    phase     shows                                   ends
    SAYING    the step's words, or else its number    when they have passed, or at a touch
    TRYING    the game, with its own controls         with a move. MENU says the words again
    DONE      what that did                           in a moment, or at OK

A move that is not the one asked for starts the step again, and the right one is then shown.
"""

from ludolux_engine.compat import const, override
from ludolux_firmware.config.build import BACK, MENU, OK
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.games import find
from ludolux_firmware.lessons import lesson_for
from ludolux_firmware.light import inks
from ludolux_firmware.play import prompts
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.screen import Screen
from ludolux_firmware.ui.menu_items import READING_MS
from ludolux_firmware.ui.practice import Practice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from ludolux_firmware.play.base import Play

    class Screens(Protocol):
        """The session, which imports the menu that imports this."""

        context: Context
        play: Play
        screen: Screen

        def show_game(self, guide: bool) -> None: ...


_PAUSE_MS = const(900)  # After the last word has come into view.
_NUMBER_MS = const(2000)
_DONE_MS = const(2200)
_FAREWELL = const("Well done!")


def teach(session: "Screens", game: str) -> None:
    session.show_game(True)  # An OK that real pieces were still to answer is dropped.
    session.play.thought = None
    with session.context.scanner:
        session.screen = Teacher(session.context, game)


class Teacher(Screen):
    hides_game = has_pieces = True
    play: "Play"

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._name, self._lesson = game, lesson_for(game)
        self._load = context.load
        self._timer = Timer(context.clock)
        self._set_step(0)

    def _set_step(self, step: int, again: bool = False) -> None:
        """The step after the last is the farewell."""
        context, tasks = self.context, self._lesson.tasks
        self._step, self._words = step, _FAREWELL
        if step < len(tasks):
            self._words = "Not that one. " * again + tasks[step].words(context.build.input)
            with context.scanner:
                self._practice = Practice(context, self._lesson, tasks[step])
                practice: Any = self._practice
                self.play = find(self._name).play(practice, practice.game)
                self.play.follow(True)
                if again or not context.geometry.has_text:
                    self._practice.show_the_move(self.play)
            self._use_load(self.play.load)
        self._say()

    def _use_load(self, load: int) -> None:
        self.context.load = load
        self.context.configure()

    def _say(self) -> None:
        self._phase, self._timer.running = prompts.SAYING, False  # `paint` finds how long it takes.
        self._began_ms = self.context.clock.ticks_ms()
        self.context.wake()

    def _go_on(self) -> None:
        self._timer.running = False
        if self._phase == prompts.DONE:
            self._set_step(self._step + 1)
        elif self._step < len(self._lesson.tasks):
            self._phase = prompts.TRYING
        else:
            self._leave()

    def _leave(self) -> None:
        self.cancel()
        self.done = True

    @override
    def cancel(self) -> None:
        self._use_load(self._load)

    def _judge(self, useful: bool) -> bool:
        """The game has had a key or a moment, and may have made a move of it."""
        if self._phase == prompts.TRYING and self._practice.played:
            if self._practice.succeeded():
                self._phase, self._began_ms = prompts.DONE, self.context.clock.ticks_ms()
                self._timer.start(_DONE_MS)
            else:
                self._set_step(self._step, True)
                self.context.nudge(OK)
        return useful

    @override
    def press(self, button: int) -> bool:
        if button == BACK:
            self._leave()
        elif self._phase != prompts.TRYING:
            shown_ms = self.context.clock.ticks_diff(self.pressed_ms, self._began_ms)
            if shown_ms >= READING_MS:  # A doubled OK must not skip what it has just brought up.
                self._go_on()
        elif button == MENU:
            self._say()
        else:
            self.play.pressed_ms = self.pressed_ms
            return self._judge(self.play.press(button))
        return True

    @override
    def hold(self, button: int) -> bool:
        return self._phase == prompts.TRYING and self._judge(self.play.hold(button))

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """Real pieces may be put in place while the words pass. Any other touch skips those."""
        if self._phase == prompts.SAYING and closed and not self.play.has_pieces:
            self._go_on()
        elif self._phase == prompts.TRYING or self.play.has_pieces:
            return self._judge(self.play.cell(cell, closed, when_ms))
        return True

    @override
    def tick(self, now_ms: int) -> bool:
        if self._timer.fired(now_ms):
            self._go_on()
            return True
        return self._phase != prompts.SAYING and self._judge(self.play.tick(now_ms))

    @override
    def paint(self, canvas: bytearray) -> None:
        if self._phase != prompts.SAYING:
            self.play.paint(canvas)
            return
        geometry, count = self.context.geometry, len(self._lesson.tasks)
        if geometry.has_text:
            row, top = geometry.width, (geometry.height - 7) // 2
            reading_ms = geometry.write(
                canvas, top * row + row // 2, self._words.upper(), inks.WHITE
            )
            self._timer.start(reading_ms + _PAUSE_MS)
            for step in range(count):
                canvas[(top + 7) * row + row // 2 - count + 2 * step] = self._step_ink(step)
        else:  # The card has the words for the square that blinks.
            self._timer.start(_NUMBER_MS)
            for step in range(count):
                geometry.fill(canvas, geometry.first_track_cell + step, self._step_ink(step))

    def _step_ink(self, step: int) -> int:
        if step == self._step:
            return inks.WHITE | inks.BLINK
        return inks.GO if step < self._step else inks.GREY

    @override
    def prompt(self) -> str:
        text = "%s %s %d %s" % (prompts.LESSON, self._name, self._step + 1, self._phase)
        if self._phase == prompts.TRYING:
            return text + " " + self.play.prompt()
        return text + " " + ";".join(self._practice.played) if self._practice.played else text
