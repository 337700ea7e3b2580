"""A record from the laptop, shown on the LEDs. The board's own game is left as it was."""

from ludolux_engine.compat import const, override
from ludolux_engine.entries import put_lines, unpack_header
from ludolux_engine.games import new_game
from ludolux_engine.lines import play_line
from ludolux_firmware.drivers.timer import Timer
from ludolux_firmware.games import find
from ludolux_firmware.play import prompts
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.screen import Screen
from ludolux_firmware.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_LINES = const(1000)
_PATIENCE_MS = const(10_000)  # A laptop that has gone quiet may have been unplugged.


def answer(session: Session, kind: str, rest: str) -> None:
    token, _, rest = rest.partition(" ")
    # Not `isinstance`: this module may have been unloaded, and loaded again, since it began.
    shown: Any = session.screen if getattr(session.screen, "token", None) == token else None
    if kind == "guest":
        part, keep, text = rest.split(" ", 2)
        if shown:
            shown.put(int(part), int(keep), text)
        elif part == "0":
            if session.screen is not session.play:
                session.screen.cancel()
                session.show_game(session.screen.hides_game)
            session.screen = Preview(session.context, token, unpack_header(text))
            session.context.wake()
    elif shown and kind == "adopt":
        if rest:
            session.context.settings.seat(rest)
        session.context.begin(shown.header, shown.lines)
    elif shown:
        shown.done = True


class Preview(Screen):
    hides_game = True

    def __init__(self, context: Context, token: str, header: "dict[str, str]") -> None:
        super().__init__(context)
        context.loading_game = header.get("game", "")
        self.token, self.header = token, new_game(header).header()
        self.lines: list[str] = []
        self._game = find(self.header["game"])
        if not self._game.fits(context.build):
            raise ValueError("this board can't show " + self.header["game"])
        self._part = 0
        self._patience = Timer(context.clock)
        self._patience.start(_PATIENCE_MS)
        self._restart()

    def _restart(self) -> None:
        self._play: Play = self._game.play(self.context, new_game(self.header))
        self._play.follow(False)

    def put(self, part: int, keep: int, text: str) -> None:
        """Apply the next part. Any other part, such as one sent again, is only a sign of life."""
        self._patience.start(_PATIENCE_MS)
        if part != self._part + 1:
            return
        played = len(self.lines)
        try:
            put_lines(self.lines, keep, text)
            if len(self.lines) > MOST_LINES:
                raise ValueError("the board has room for %d lines" % MOST_LINES)
            if keep < played:
                self._restart()
                played = 0
            for line in self.lines[played:]:
                if self._play.game.mid_line:
                    raise ValueError("only the last line may be unfinished")
                play_line(self._play.game, line)
        except ValueError:
            self.done = True
            raise
        self._part = part
        self._play.follow(False)
        self.context.wake()

    @override
    def press(self, button: int) -> bool:
        self.done = True
        return True

    @override
    def tick(self, now_ms: int) -> bool:
        if self._patience.fired(now_ms):
            self.done = True
        return False

    @override
    def paint(self, canvas: bytearray) -> None:
        self._play.paint(canvas)

    @override
    def prompt(self) -> str:
        return "%s %s %d" % (prompts.GUEST, self.token, self._part)
