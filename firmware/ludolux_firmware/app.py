"""The main loop's one step: switches in, light out, then a little talk with the laptop."""

from ludolux_engine import wire
from ludolux_engine.compat import const
from ludolux_engine.games import NAMES, load
from ludolux_firmware import VERSION
from ludolux_firmware.config.build import MENU, OK, STICKS, Build
from ludolux_firmware.config.settings import Settings
from ludolux_firmware.drivers.hardware import Hardware, Timer
from ludolux_firmware.drivers.heap import collect, discard, loading, unload
from ludolux_firmware.input import buttons
from ludolux_firmware.input.switches import Switches
from ludolux_firmware.light import inks
from ludolux_firmware.light.display import Display
from ludolux_firmware.link import port as link
from ludolux_firmware.storage.journal import Journal
from ludolux_firmware.storage.referee import Referee
from ludolux_firmware.ui.screen import Play, Screen

_IDLE_MS = const(180_000)
_NUDGE_MS = const(650)
_WARNING_MS = const(4000)
_MOST_CHANGES = const(16)  # Of switches, between collections. Each leaves about 3 KB on the table.
_HERE = const("ludolux_firmware.")


class App:
    referee: Referee
    play: Play
    screen: Screen  # `play`, unless the menu or the laptop has taken over.

    def __init__(self, hardware: Hardware, board: Build) -> None:
        self.hardware, self.board = hardware, board
        self._clock = clock = hardware.clock
        self.switches = Switches(hardware, board)
        self.display = Display(hardware, board)
        self.link = link.Link(hardware)
        self.settings = Settings(hardware.storage)
        self.journal = Journal(hardware.storage)
        self.running = True  # The wizard's probe clears this, for a restart.
        self.stuck = -1  # A push button that has stayed down.
        self._buttons = buttons.Buttons(clock)
        self._idle = Timer(clock)
        self._alert = Timer(clock)
        self._alert_ink = 0
        self._repaint = self._reprompt = False
        self._powered = True
        self._next_game: tuple[dict[str, str], list[str]] | None = None
        self._entries = 0  # How many of the journal's entries the link has been given.
        self._changes = 0  # How many switches have changed since `_report` last collected.

        board_id = "".join(["%02x" % byte for byte in hardware.machine.unique_id()])
        kinds = board.input + (" panels" if board.panels else " strip")
        self.link.say(link.HELLO, "hello", wire.PROTOCOL, board_id, board.name, VERSION, kinds)
        self.configure()
        self.resume()
        self.wake()
        for key, _, _ in board.switches:
            if self.switches.closed[key] and (key >= OK or board.input == "keys"):
                self._buttons.watch(key)
        board.switches.clear()

    def configure(self) -> None:
        self.display.configure(self.settings.brightness(), self.settings.colour_blind())

    def resume(self) -> None:
        """Take up the game that the journal holds."""
        lines = self.journal.read()
        playable = self._open(lines)
        if not playable or self.journal.damaged:
            load(_HERE + "storage.changeover").recover(self, lines if playable else None)
            self._open(self.journal.read())
        self._entries = 0
        self.link.answer = None
        self.show_game()
        loading(False)

    def _open(self, lines: "list[str]") -> bool:
        name = self.journal.header.get("game")
        if not self.journal.game_id or name not in NAMES:
            return False
        package = load(_HERE + "games." + name)
        try:
            self.referee = Referee(self.journal, self.settings, lines)
        except ValueError:
            return False
        if package.fits(self.board):
            self.play = package.controls(self, self.referee.game)
            return True
        return False

    def begin(self, header: "dict[str, str]", lines: "list[str]") -> None:
        """Leave the game for a new one, at the end of this step. The old one is kept."""
        self._next_game = header, lines

    def _change_game(self, header: "dict[str, str]", lines: "list[str]") -> None:
        """Nothing holds the old game's code by now, so its heap is free for the change."""
        self._next_game = None
        loading(True)
        # MicroPython's `del` would leave these where the collector still sees them.
        self.play = self.screen = self.referee = None  # type: ignore[assignment]
        self._unload_all_but("")
        load(_HERE + "storage.changeover").begin(self, header, lines)
        self._unload_all_but(header["game"])
        self.resume()

    def show_game(self, guide: bool = True) -> None:
        """Give the lights and keys back to the game."""
        self.screen = self.play
        self._unload_all_but(self.play.game.name)
        self.play.follow(guide)
        self._repaint = True

    def _unload_all_but(self, game: str) -> None:
        for name in NAMES:
            if name != game:
                discard("ludolux_engine.games." + name)
                discard(_HERE + "games." + name)
        unload(
            *[
                _HERE + name
                for name in [
                    "ui.menu",
                    "link.preview",
                    "link.probe",
                    "games.catalogue",
                    "storage.changeover",
                    "storage.archive",
                ]
            ]
        )
        collect()

    def warn(self, kind: str, text: str) -> None:
        self.link.warn(kind, text)
        self._show_alert(inks.VIOLET | inks.DOUBLE, _WARNING_MS)

    def nudge(self) -> None:
        """Show that a touch was felt, and can do nothing."""
        self._show_alert(inks.WRONG | inks.FLASH, _NUDGE_MS)

    def _show_alert(self, ink: int, duration_ms: int) -> None:
        self._alert_ink, self._repaint = ink, True
        self._alert.start(duration_ms)

    def wake(self) -> None:
        """Something has happened: repaint, at full brightness."""
        self.display.dimmed, self._repaint = False, True
        self._idle.start(_IDLE_MS)

    def step(self) -> bool:
        """Do what is due. True if there is more to do at once. An idle step allocates nothing."""
        now_ms = self._clock.ticks_ms()
        try:
            self._take_input(now_ms)
            if self._next_game:
                self._change_game(*self._next_game)
        except OSError as error:
            # The journal is the truth: what did not reach it has not happened.
            self.resume()
            self.warn(
                "flash", wire.printable("flash can't be written, so that was not saved: %s" % error)
            )
        if self._alert.fired(now_ms):
            self._repaint = True
        if self._idle.fired(now_ms):
            self.display.dimmed = True
        if self._repaint:
            self._paint()
        if not self.display.refresh(self._clock.ticks_ms()):
            return True  # Nothing may hold up a picture that is waiting for the lanes.
        if self._reprompt:
            self._report()
        return self.link.send(now_ms) or self.screen is self.play and self.play.thought is not None

    def _take_input(self, now_ms: int) -> None:
        switches = self.switches
        if switches.scan(now_ms):
            self.wake()
            key = switches.next_change()
            while key >= 0:
                self._changes += 1
                closed = switches.closed[key]
                if not self._switch(key, closed, now_ms if closed else switches.before_ms):
                    self.nudge()
                key = switches.next_change()
        elif not self._reprompt:
            self._take_time(now_ms)

    def _take_time(self, now_ms: int) -> None:
        gesture = self._buttons.tick(now_ms)
        if gesture:
            self.wake()
            if not self._gesture(gesture, self._buttons.key):
                self.nudge()
        if self.screen.tick(now_ms):
            self._repaint = True
        if self.display.powered != self._powered:
            self._powered = self.display.powered
            text = "-" if self._powered else "the LEDs have no power: switch their supply on"
            self.link.warn("power", text)
        request = self.link.receive()
        if request is not None:
            load(_HERE + "link.requests").answer(self, request)

    def _switch(self, key: int, closed: int, when_ms: int) -> bool:
        if key == self.stuck:
            self.stuck = -1
        gesture = 0
        if key >= OK or self.board.input == "keys":
            gesture = self._buttons.changed(key, closed)
        if key < OK:
            return (self.play if self.play.has_pieces else self.screen).cell(key, closed, when_ms)
        return not gesture or self._gesture(gesture, key)

    def _gesture(self, gesture: int, key: int) -> bool:
        if gesture == buttons.STUCK:
            self.stuck = key
            self.name_stuck(key)
        elif gesture == buttons.HOLD:
            return self.screen.hold(key) or key == OK  # OK has already had its answer, as a press.
        elif key == MENU and self.screen is self.play:
            self.screen = load(_HERE + "ui.menu").Menu(self)
        else:
            return self.screen.press(key)
        return True

    def name_stuck(self, key: int) -> None:
        name = "the switch in row %d, column %d" % (key // 10 + 1, key % 10 + 1)
        if key >= OK:
            name = "the %s button" % ["OK", "BACK", "MENU", "PEEK", "pad"][min(key - OK, 4)]
        self.warn("stuck", name + " is stuck")

    def _paint(self) -> None:
        canvas = self.display.canvas
        self.display.clear()
        self.screen.paint(canvas)
        if self._alert.running and self.board.panels:
            panels = load(_HERE + "light.panels")
            panels.border(canvas, 0, panels.BORDER, self._alert_ink)
        elif self._alert.running:
            for led in range(STICKS, STICKS + 4):
                canvas[led] = self._alert_ink
        self.display.painted(self._clock.ticks_ms())
        self._repaint, self._reprompt = False, True

    def _report(self) -> None:
        """Tell the link what has changed. This waits until the lights have answered."""
        self._reprompt = False
        self.link.say(link.SHOW, "show", self.screen.prompt())
        journal = self.journal
        moved = journal.entries != self._entries
        if moved:
            self._entries = journal.entries
            self.link.post(link.ENTRY, journal.latest)
            self.link.say(link.AT, "at", journal.game_id, journal.entries, wire.crc(journal.latest))
        if moved or self._changes >= _MOST_CHANGES:
            # Collect now, while people look at the lights, and not between a touch and its answer.
            self._changes = 0
            collect()
