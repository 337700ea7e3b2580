"""What a session needs of whoever saves its games."""

from pathlib import Path
from typing import Protocol

from ludolux.records import Record


class Keeper(Protocol):
    """A method that writes raises UserError if it can't. The board then keeps the game."""

    notice: str  # Something that a save has done and that people should know, until it is cleared.
    lasting: bool  # Is what it saves so safe that the board may be told to let its own copy go?

    def revision(self, record_id: str) -> int:
        """The latest that is saved. 0 for a game that has never been."""

    def save(self, record: Record, revision: int) -> tuple[Record, Path]:
        """Unless a later revision is saved. Gives it with the user's additions, and its file.

        A game that is new to the keeper is dated now, unless it has a date.
        """

    def save_start(self, record: Record) -> Path | None:
        """The start of a game whose end is lost, unless as much is saved."""

    def save_remains(self, record_id: str, frames: bytes) -> Path:
        """What lies beyond the damage in a game."""

    def name_players(self, record_id: str, names: dict[str, str]) -> Record:
        """Name a saved game's seats, as in {"A": "Light"}."""
