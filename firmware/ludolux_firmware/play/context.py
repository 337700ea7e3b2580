"""The board as a screen sees it: its parts, and the few things that a screen may ask of it."""

from ludolux_engine.compat import const
from ludolux_firmware.config.build import BUTTONS, OK, UP, Build
from ludolux_firmware.drivers.hardware import Hardware
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.drivers.ws2812 import Driver
from ludolux_firmware.input.scanner import Scanner
from ludolux_firmware.light import inks
from ludolux_firmware.light.display import Display
from ludolux_firmware.play.referee import Referee
from ludolux_firmware.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_IDLE_MS = const(180_000)
_NUDGE_MS = const(650)
_WARNING_MS = const(4000)


class Context:
    referee: Referee

    def __init__(
        self,
        hardware: Hardware,
        build: Build,
        driver: Driver,
        scanner: Scanner,
        tell_laptop: "Callable[[str, str], None]",
    ) -> None:
        self.hardware, self.build, self.geometry = hardware, build, build.geometry
        self.clock = clock = hardware.clock
        self.scanner = hardware.storage.meanwhile = scanner
        self.display = Display(clock, build.geometry, driver, build.budget_ma)
        self.store = Store(hardware.storage)
        self.settings = self.store.settings
        self.stuck = -1  # A push button that has stayed down.
        self.refused = ""  # The key that did nothing, until the laptop has been told.
        self.changed = False  # Is the picture out of date?
        self.alert_ink = 0  # What is catching the eye, if anything is.
        self.load = 100  # That of the game in play.
        self.next_game: tuple[dict[str, str], list[str]] | None = None
        self.loading_game = ""  # One that is being started or shown, to blame for a fault.
        self._tell_laptop = tell_laptop
        self._idle, self._alert = Timer(clock), Timer(clock)
        self.configure()

    def configure(self) -> None:
        """Put the settings into effect."""
        settings = self.settings
        with self.scanner:
            self.display.configure(settings.brightness(), settings.colour_blind(), self.load)

    def begin(self, header: "dict[str, str]", lines: "list[str]") -> None:
        """Leave the game for a new one, at the end of this step. The old one is kept."""
        self.next_game = header, lines

    def make_room(self) -> int:
        """As the store does, with a warning if flash stays short."""
        room = self.store.make_room()
        if room:
            self.warn("flash", "flash is short: run ludolux sync to fetch the board's games")
        return room

    def wake(self) -> None:
        """Something has happened: repaint, at full brightness."""
        self.display.dimmed, self.changed = False, True
        self._idle.start(_IDLE_MS)

    def nudge(self, key: int, held: bool = False) -> None:
        """Show that a touch was felt, and can do nothing."""
        self.refused = "%d hold" % key if held else str(key)
        self._show_alert(inks.WRONG | inks.FLASH, _NUDGE_MS)

    def warn(self, kind: str, text: str) -> None:
        self._tell_laptop(kind, text)
        self._show_alert(inks.VIOLET | inks.DOUBLE, _WARNING_MS)

    def name_stuck(self, key: int) -> None:
        name = "the switch in row %d, column %d" % (key // 10 + 1, key % 10 + 1)
        if key >= OK:
            name = "the %s button" % (BUTTONS[key - OK].upper() if key < UP else "pad")
        self.warn("stuck", name + " is stuck")

    def _show_alert(self, ink: int, duration_ms: int) -> None:
        self.alert_ink, self.changed = ink, True
        self._alert.start(duration_ms)

    def tick(self, now_ms: int) -> None:
        if self._alert.fired(now_ms):
            self.alert_ink, self.changed = 0, True
        if self._idle.fired(now_ms):
            self.display.dimmed = True
