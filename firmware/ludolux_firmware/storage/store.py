"""All that the board keeps of its games. Whatever is seldom needed is loaded for that moment.

Each such module is unloaded at once. Work that is under way holds on to its code until its end.
"""

from ludolux_firmware.config.settings import Settings
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.storage.journal import Journal, game_number
from ludolux_firmware.storage.room import ROOMY, ROOMY_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ludolux_engine.game import Game
    from ludolux_firmware.drivers.hardware import Storage


class Store(Journal):
    """The game in play, and the earlier ones."""

    seated = "0000"  # The levels that this game has been set to, for seats that have yet to play.

    def __init__(self, files: "Storage") -> None:
        super().__init__(files)
        self.settings = Settings(files)

    def players(self) -> str:
        """Who plays this game: a digit for each seat, 0 for a person or the computer's level."""
        pairs = zip(self.played, self.seated)
        return "".join([seated if played == "-" else played for played, seated in pairs])

    def read(self) -> "list[str]":
        """Catch up with the files, and return the record's lines, but for any in its past."""
        from ludolux_firmware.storage.reading import read

        unload("storage", "entries")
        return read(self)

    def begin(self, game_id: str, seed: int, header: "dict[str, str]", lines: "list[str]") -> None:
        """Replace the game in play, in one step, with one that has these lines already."""
        from ludolux_firmware.storage.putting_away import begin

        unload("storage", "entries")
        begin(self, game_id, seed, header, lines)

    def save_checkpoint(self, referee: object) -> None:
        from ludolux_firmware.storage.checkpoint import save

        unload("storage", "entries")
        save(self, referee)

    def answer(self, kind: str, fields: "list[str]") -> "Iterator[bytes] | None":
        """The frames for `send`, `list` or `fetch`. Empty ones are pauses."""
        from ludolux_firmware.storage.answers import frames_for

        unload("storage", "entries")
        return frames_for(self, kind, fields)

    def note_fetched(self, game_id: str) -> bool:
        """A laptop has every game before this one. True if that is news."""
        last = game_number(self.game_id) - 1
        news = game_id == self.game_id and self.settings.values.get("fetched", 0) != last
        if news:
            self.settings.values["fetched"] = last
            self.settings.save()
        return news

    def make_room(self, forget: bool = False) -> int:
        """Drop old games that a laptop has, and with `forget` others too. Say how things stand."""
        if self.files.free() >= ROOMY_BYTES:
            return ROOMY
        from ludolux_firmware.storage.putting_away import drop_packs

        unload("storage", "entries")
        return drop_packs(self, self.settings, forget)

    def put_away(self) -> int:
        """Add the game in play to the earlier ones, and return the next game's number."""
        from ludolux_firmware.storage.putting_away import put_away

        unload("storage", "entries")
        return put_away(self, self.settings, self.players())

    def shorten(self, position: "Callable[[Game], str]") -> "Iterator[None]":
        """Move a long game's early lines out of the journal, in small steps."""
        from ludolux_firmware.storage.past import shorten

        unload("storage", "entries")
        return shorten(self, position)
