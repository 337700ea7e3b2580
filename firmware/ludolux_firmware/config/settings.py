"""What the owner chose in the menu, kept on flash as JSON."""

import json

from ludolux_engine.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.drivers.hardware import Storage

SETTINGS_FILE = const("ludolux/settings.json")
_FORMAT = const(1)
PLAYERS = ("player-a", "player-b", "player-c", "player-d")


class Settings:
    """Small whole numbers by name, and one text. A missing or spoilt one reads as its default."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.load()

    def load(self) -> None:
        try:
            values = json.loads(self._storage.read(SETTINGS_FILE, 0, 1024))
        except ValueError:
            values = None
        self.values: dict[str, int | str] = values if isinstance(values, dict) else {}
        self.values["format"] = _FORMAT
        self._note_saved()

    def get(self, name: str, count: int, default: int = 0) -> int:
        """A setting that has `count` choices."""
        value = self.values.get(name, default)
        return value if isinstance(value, int) and 0 <= value < count else default

    def brightness(self) -> int:
        return self.get("brightness", 5, 3)

    def colour_blind(self) -> int:
        return self.get("colours", 2)

    def level(self, seat: int) -> int:
        """The computer's level in this seat, or 0 for a person."""
        return self.get(PLAYERS[seat], 4)

    def seat(self, levels: str) -> None:
        """Set and save who plays, from seat A on."""
        if not self.levels.startswith(levels):
            self.values.update(zip(PLAYERS, map(int, levels)))
            self.save()

    def _note_saved(self) -> None:
        self.levels = "%d%d%d%d" % tuple(map(self.level, range(4)))  # By seat.
        mix = self.values.get("mix")  # A game's name, and rules that are none of its named sets.
        self.mix = mix if isinstance(mix, str) else ""

    def option(self, game: str) -> int:
        """Is the game's own option on? It is stored under the game's name."""
        return self.get(game, 2)

    def save(self) -> None:
        self._storage.replace(SETTINGS_FILE, json.dumps(self.values).encode())
        self._note_saved()
