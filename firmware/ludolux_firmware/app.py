"""The main loop's one step: switches in, light out, then a little talk with the laptop."""

from ludolux_engine import wire
from ludolux_engine.compat import const
from ludolux_firmware.config.build import OK, Build
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.heap import collect
from ludolux_firmware.drivers.ws2812 import Driver
from ludolux_firmware.input.scanner import NEW_ENTRY, Scanner
from ludolux_firmware.light import inks
from ludolux_firmware.link.port import AT, ENTRY, MIX, NUDGE, PLAYERS, SHOW, Link
from ludolux_firmware.link.requests import answer
from ludolux_firmware.play.context import Context
from ludolux_firmware.ui.keys import Keys
from ludolux_firmware.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.link.probe import Probe

_MOST_MARKS = const(2)  # The current budget leaves room for so many.
_MOST_CHANGES = const(16)  # Of switches, between collections. Each leaves about 3 KB on the table.


class App:
    def __init__(self, hardware: Hardware, build: Build, driver: Driver, scanner: Scanner) -> None:
        self.link = link = Link(hardware)
        self.context = Context(hardware, build, driver, scanner, link.warn)
        self.session = Session(self.context)
        self._keys = Keys(self.session)
        self.running = True  # Cleared for a restart.
        self._probe: Probe | None = None  # What `ludolux setup` runs in the game's place.
        self._reprompt = False
        self._marks = 0  # How many touches are marked on the picture.
        self._powered, self._unsaved, self._stuck = True, False, -1  # As the laptop was told.
        self._reported = b""  # The latest journal entry that the link has been given.
        self._seating, self._mix = ("", 0), ""
        self._changes = 0  # How many switches have changed since `_report` last collected.
        self.context.wake()
        build.switches.clear()

    def step(self) -> bool:
        """Do what is due. True if there is more to do at once. An idle step allocates nothing."""
        try:
            return self._step()
        except Exception as error:
            collect()
            from ludolux_firmware.ui.game_fault import play_on

            play_on(self.session, error)
            return True

    def _step(self) -> bool:
        if self._probe:
            busy = self._probe.step()
            self.running = self._probe.running
            return busy
        context, session = self.context, self.session
        now_ms = context.clock.ticks_ms()
        try:
            self._take_input(now_ms)
            if context.next_game:
                self._change_game(*context.next_game)
            elif context.store.damaged:  # A laptop's request has brought it to light.
                self.link.answer = None
                session.resume()
        except OSError as error:
            # Flash is the truth: what did not reach it has not happened.
            self.link.answer = None
            context.settings.load()
            context.configure()
            session.resume()
            cause = "flash can't be written, so that was not saved: %s" % error
            context.warn("flash", wire.printable(cause))
            self._unsaved = True
        if self._probe:
            return True
        context.tick(now_ms)
        if context.changed or context.scanner.felt:
            self._paint()
        if not context.display.refresh(context.clock.ticks_ms()):
            return True  # Nothing may hold up a picture that is waiting for the lanes.
        if self._reprompt:
            self._report()
        if self.link.send(now_ms) or context.scanner.changes or self._marks:  # No sleep in a touch.
            return True
        return session.screen is session.play and session.play.thought is not None

    def _change_game(self, header: "dict[str, str]", lines: "list[str]") -> None:
        self.context.next_game = self.link.answer = None
        self.link.withdraw("journal")
        with self.context.scanner:
            self.session.change_game(header, lines)
        self.context.scanner.noted = 0

    def _take_input(self, now_ms: int) -> None:
        context, scanner = self.context, self.context.scanner
        scanner.scan(now_ms)
        entries = context.store.entries
        if scanner.changes:
            context.wake()
            # A move shows before the changes that came while it was being written are taken.
            while scanner.changes and context.store.entries == entries and not context.next_game:
                self._changes += 1
                self._keys.changed(*scanner.take())
        elif not (self._reprompt or scanner.felt):
            self._take_time(now_ms)

    def _take_time(self, now_ms: int) -> None:
        context, session = self.context, self.session
        self._keys.tick(now_ms)
        if session.screen.tick(now_ms):
            context.changed = True
        if context.display.driver.powered != self._powered:
            self._powered = not self._powered
            text = "-" if self._powered else "the LEDs have no power: switch their supply on"
            self.link.warn("power", text)
        request = self.link.receive()
        if request is not None:
            self._probe = answer(session, self.link, request)
        if session.screen.done:
            session.settle()
        if session.chore and not context.next_game and session.play.thought is None:
            next(session.chore)

    def _paint(self) -> None:
        context = self.context
        display, scanner = context.display, context.scanner
        # A switch that has gone back to what is believed of it has its mark taken off.
        touched = [event for event in scanner.felt if event & 1 != scanner.closed[event >> 1]]
        if context.changed or len(touched) < len(scanner.felt):
            display.clear()
            self.session.screen.paint(display.canvas)
            if context.alert_ink:
                context.geometry.alert(display.canvas, context.alert_ink)
            self._keys.paint(display.canvas)
            context.changed, self._reprompt, self._marks = False, True, 0
        else:
            for event in touched[: _MOST_MARKS - self._marks]:
                self._marks += 1
                self._mark_touch(event >> 1, event & 1)
        scanner.felt.clear()
        display.painted(context.clock.ticks_ms())

    def _mark_touch(self, key: int, closed: int) -> None:
        """A switch's first answer, until its change is believed and the screen gives its own."""
        context = self.context
        if key < OK and (closed or context.build.input == "reed"):
            context.geometry.fill(context.display.canvas, key, inks.WHITE)
        elif closed:
            context.geometry.alert(context.display.canvas, inks.SAND)

    def _report(self) -> None:
        """Tell the link what has changed. This waits until the lights have answered."""
        self._reprompt = False
        link, session, store = self.link, self.session, self.context.store
        settings = self.context.settings
        link.say(SHOW, "show", session.screen.prompt())
        option = settings.option(session.play.game.name) if session.screen is session.play else 0
        reseated = (settings.levels, option) != self._seating
        if reseated:
            self._seating = settings.levels, option
            link.say(PLAYERS, "players", settings.levels)
        if settings.mix != self._mix:
            self._mix = settings.mix
            link.say(MIX, "mix", wire.printable(self._mix))
        if self.context.refused:
            link.say(NUDGE, "nudge", self.context.refused)
            self.context.refused = ""
        if self.context.stuck < 0 <= self._stuck:
            link.warn("stuck", "-")
        self._stuck = self.context.stuck
        moved = store.latest != self._reported
        if moved or reseated:
            place = store.game_id, store.entries, wire.crc(store.latest)
            link.say(AT, "at", *(place + (store.players(), store.changed, option)))
        if moved:
            self._reported = store.latest
            self.context.scanner.note(NEW_ENTRY << 1, self.context.clock.ticks_ms())
            link.post(ENTRY, store.latest)
            if self._unsaved:
                self._unsaved = False
                link.withdraw("flash")
            self.context.referee.tidy()  # The next touch is never further off than now.
        if moved or self._changes >= _MOST_CHANGES:
            # Collect now, while people look at the lights, and not between a touch and its answer.
            self._changes = 0
            collect()
