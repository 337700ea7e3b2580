"""Flash is full of games that no laptop has. A new game waits for leave to forget the oldest."""

from ludolux_engine.compat import override
from ludolux_firmware.config.build import BACK, OK
from ludolux_firmware.light import inks
from ludolux_firmware.play import prompts
from ludolux_firmware.ui.menu import Menu
from ludolux_firmware.ui.menu_items import NEW, READING_MS
from ludolux_firmware.ui.menu_picture import paint_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.ui.teaching import Screens


class AskToForget(Menu):
    """A menu of one question."""

    hides_game = True

    def __init__(self, session: "Screens", header: "dict[str, str]", lines: "list[str]") -> None:
        super().__init__(session)
        context = session.context
        self._header, self._lines = header, lines
        self._asked_ms, context.changed = context.clock.ticks_ms(), True

    @override
    def press(self, button: int) -> bool:
        context = self.context
        shown_ms = context.clock.ticks_diff(self.pressed_ms, self._asked_ms)
        if button == OK and shown_ms >= READING_MS:
            context.store.make_room(True)
            context.begin(self._header, self._lines)
            return True
        self.done = button == BACK
        return self.done

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        return not closed

    @override
    def paint(self, canvas: bytearray) -> None:
        paint_menu(canvas, self.context.geometry, [NEW], NEW, ("FORGET", ("OLD GAMES?",), 0))
        self.context.geometry.alert(canvas, inks.VIOLET | inks.DOUBLE)

    @override
    def prompt(self) -> str:
        return "%s new %s %s" % (prompts.MENU, prompts.FORGET_GAMES, self._header["game"])
