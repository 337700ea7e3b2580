"""A record from the laptop, shown on the LEDs. The board's own game is left as it was."""

from ludolux_engine.compat import const
from ludolux_engine.entries import put_lines, unpack_header
from ludolux_engine.games import load, new_game
from ludolux_engine.lines import play_line
from ludolux_firmware.config.build import BACK
from ludolux_firmware.drivers.hardware import Timer
from ludolux_firmware.ui.screen import Play, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ludolux_firmware.app import App

_MOST_LINES = const(1000)
_PATIENCE_MS = const(10_000)  # A laptop that has gone quiet may have been unplugged.


def answer(app: "App", kind: str, rest: str) -> None:
    token, _, rest = rest.partition(" ")
    # Not `isinstance`: this module may have been unloaded, and loaded again, since it began.
    guest: Any = app.screen if getattr(app.screen, "token", None) == token else None
    if kind == "guest":
        part, keep, text = rest.split(" ", 2)
        if guest:
            guest.put(int(part), int(keep), text)
        elif part == "0":
            if app.screen is not app.play:
                app.screen.press(BACK)  # Cancel the menu, or another guest.
            app.screen = Guest(app, token, unpack_header(text))
            app.wake()
    elif guest and kind == "adopt":
        app.begin(guest.header, guest.lines)
    elif guest:
        app.show_game()


class Guest(Screen):
    def __init__(self, app: "App", token: str, header: "dict[str, str]") -> None:
        super().__init__(app)
        self.token, self.header = token, new_game(header).header()
        self.lines: list[str] = []
        self._package = load("ludolux_firmware.games." + self.header["game"])
        if not self._package.fits(app.board):
            raise ValueError("this board can't show " + self.header["game"])
        self._part = 0
        self._patience = Timer(app.hardware.clock)
        self._patience.start(_PATIENCE_MS)
        self._restart()

    def _restart(self) -> None:
        self._play: Play = self._package.controls(self.app, new_game(self.header))
        self._play.follow(False)

    def put(self, part: int, keep: int, text: str) -> None:
        """Apply the next part. Any other part, such as one sent again, is only a sign of life."""
        self._patience.start(_PATIENCE_MS)
        if part != self._part + 1:
            return
        played = len(self.lines)
        try:
            put_lines(self.lines, keep, text)
            if len(self.lines) > _MOST_LINES:
                raise ValueError("the board has room for %d lines" % _MOST_LINES)
            if keep < played:
                self._restart()
                played = 0
            for line in self.lines[played:]:
                if self._play.game.mid_line:
                    raise ValueError("only the last line may be unfinished")
                play_line(self._play.game, line)
        except ValueError:
            self.app.show_game()
            raise
        self._part = part
        self._play.follow(False)
        self.app.wake()

    def press(self, button: int) -> bool:
        self.app.show_game()
        return True

    def tick(self, now_ms: int) -> bool:
        if self._patience.fired(now_ms):
            self.app.show_game()
        return False

    def paint(self, canvas: bytearray) -> None:
        self._play.paint(canvas)

    def prompt(self) -> str:
        return "guest %s %d" % (self.token, self._part)
