"""Which game is in play, and which screen has the lights and the keys."""

from ludolux_firmware.drivers.heap import collect, loading, unload
from ludolux_firmware.play.base import Play
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.screen import Screen
from ludolux_firmware.storage.room import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def _discard_all_but(game: str) -> None:
    """Its own function, so that the code is garbage when this returns."""
    from ludolux_firmware.ui.discarding import discard_all_but

    discard_all_but(game)


class Session:
    play: Play
    screen: Screen  # `play`, unless the menu or the laptop has taken over.
    chore: "Iterator[None] | None"  # Endless work, done a slice at a step.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.resume(True)

    def resume(self, at_power_on: bool = False) -> None:
        """Take up the game that the journal holds."""
        from ludolux_firmware.ui.resuming import resume

        self.play, self.chore = resume(self.context, at_power_on)
        self.show_game(True)
        loading(False)

    def settle(self) -> None:
        """Close a screen that is done, unless a new game is about to take its place anyway."""
        if self.screen.done and not self.context.next_game:
            self.show_game(self.screen.hides_game)

    def change_game(self, header: "dict[str, str]", lines: "list[str]") -> None:
        """Nothing may hold the old game's code by now, so that its heap is free for the change."""
        context = self.context
        if context.make_room() == FULL:
            from ludolux_firmware.ui.forgetting import AskToForget

            self.play.thought = None
            self.screen = AskToForget(self, header, lines)
            return
        loading(True)
        # MicroPython's `del` would leave these where the collector still sees them.
        self.play = self.screen = self.chore = context.referee = None  # type: ignore[assignment]
        self._unload_all_but("")
        self._start(header, lines)
        self._unload_all_but(header["game"])
        self.resume()

    def _start(self, header: "dict[str, str]", lines: "list[str]") -> None:
        from ludolux_firmware.ui.new_game import begin

        begin(self.context, header, lines)

    def open_menu(self) -> None:
        with self.context.scanner:
            from ludolux_firmware.ui.menu import Menu

            self.play.thought = None
            self.screen = Menu(self)

    def show_game(self, guide: bool) -> None:
        """Give the lights and keys back to the game. With `guide`, real pieces may be anywhere."""
        self.screen, self.context.loading_game = self.play, ""
        if not self.play.game.winners():
            self.context.store.seated = self.context.settings.levels
        with self.context.scanner:
            self._unload_all_but(self.play.game.name)
            self.play.follow(guide)
        self.context.changed = True

    def _unload_all_but(self, game: str) -> None:
        unload("ui", "lessons", "link", "entries")
        _discard_all_but(game)
        unload("ui")
        collect()
