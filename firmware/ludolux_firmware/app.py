"""The main loop's one step: switches in, light out, then a little talk with the laptop."""

from ludolux_engine import wire
from ludolux_engine.compat import const
from ludolux_firmware import VERSION
from ludolux_firmware.config.build import Build
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.heap import collect
from ludolux_firmware.link.port import AT, ENTRY, HELLO, NUDGE, PLAYERS, SHOW, Link
from ludolux_firmware.play.context import Context
from ludolux_firmware.ui.keys import Keys
from ludolux_firmware.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.link.probe import Probe

_MOST_CHANGES = const(16)  # Of switches, between collections. Each leaves about 3 KB on the table.


class App:
    def __init__(self, hardware: Hardware, build: Build) -> None:
        self.link = link = Link(hardware)
        board_id = "".join(["%02x" % byte for byte in hardware.machine.unique_id()])
        kinds = build.input, build.geometry.kind, "commands"
        link.say(HELLO, "hello", wire.PROTOCOL, board_id, build.name, VERSION, *kinds)
        self.context = Context(hardware, build, link.warn)
        self.session = Session(self.context)
        self._keys = Keys(self.session)
        self.running = True  # Cleared for a restart.
        self._probe: Probe | None = None  # What `ludolux setup` runs in the game's place.
        self._reprompt = False
        self._powered = True
        self._reported = b""  # The latest journal entry that the link has been given.
        self._levels = ""
        self._changes = 0  # How many switches have changed since `_report` last collected.
        self.context.wake()
        build.switches.clear()

    def step(self) -> bool:
        """Do what is due. True if there is more to do at once. An idle step allocates nothing."""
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
        except OSError as error:
            # The journal is the truth: what did not reach it has not happened.
            self.link.answer = None
            session.resume()
            cause = "flash can't be written, so that was not saved: %s" % error
            context.warn("flash", wire.printable(cause))
        if self._probe:
            return True
        context.tick(now_ms)
        if context.changed:
            self._paint()
        if not context.display.refresh(context.clock.ticks_ms()):
            return True  # Nothing may hold up a picture that is waiting for the lanes.
        if self._reprompt:
            self._report()
        play = session.play
        return self.link.send(now_ms) or session.screen is play and play.thought is not None

    def _change_game(self, header: "dict[str, str]", lines: "list[str]") -> None:
        self.context.next_game = self.link.answer = None
        self.session.change_game(header, lines)

    def _take_input(self, now_ms: int) -> None:
        scanner = self.context.scanner
        if scanner.scan(now_ms):
            self.context.wake()
            key = scanner.next_change()
            while key >= 0:
                self._changes += 1
                closed = scanner.closed[key]
                self._keys.changed(key, closed, now_ms if closed else scanner.before_ms)
                key = scanner.next_change()
        elif not self._reprompt:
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
            from ludolux_firmware.link.requests import answer

            self._probe = answer(session, self.link, request)
        if session.screen.done:
            session.settle()

    def _paint(self) -> None:
        context = self.context
        display = context.display
        display.clear()
        self.session.screen.paint(display.canvas)
        if context.alert_ink:
            context.geometry.alert(display.canvas, context.alert_ink)
        display.painted(context.clock.ticks_ms())
        context.changed, self._reprompt = False, True

    def _report(self) -> None:
        """Tell the link what has changed. This waits until the lights have answered."""
        self._reprompt = False
        link, session, journal = self.link, self.session, self.context.journal
        link.say(SHOW, "show", session.screen.prompt())
        if session.levels != self._levels:
            self._levels = session.levels
            link.say(PLAYERS, "players", session.levels)
        if self.context.refused:
            link.say(NUDGE, "nudge", self.context.refused)
            self.context.refused = ""
        moved = journal.latest != self._reported
        if moved:
            self._reported = journal.latest
            link.post(ENTRY, journal.latest)
            link.say(AT, "at", journal.game_id, journal.entries, wire.crc(journal.latest))
        if moved or self._changes >= _MOST_CHANGES:
            # Collect now, while people look at the lights, and not between a touch and its answer.
            self._changes = 0
            collect()
