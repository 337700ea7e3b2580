"""A game record: its header and lines, and how it is written."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ludolux.errors import UserError
from ludolux.records.players import levels_in
from ludolux.textfile import printable
from ludolux_engine.game import SEATS, Game
from ludolux_engine.games import new_game
from ludolux_engine.lines import play_line
from ludolux_firmware.light import inks

FORMAT = 1
NAME_KEYS = tuple(f"name-{seat.lower()}" for seat in SEATS)
CHANGED_HANDS = "changed-hands"  # The seats whose player changed during the game, such as "A C".
PLAYED_ON = "played-on"  # How many of its lines were taken from another game.
HANDS = "hands"  # "open" once the hands of an unfinished game have been revealed.
MARK_KEYS = (CHANGED_HANDS, PLAYED_ON, HANDS)
_LONGEST_NAME = 60


@dataclass
class Record:
    """A header and the line of play that stands. `lines` are in the engine's own spelling."""

    header: dict[str, str]
    lines: list[str] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)  # By index into `lines`.
    title: list[str] = field(default_factory=list)
    remarks: dict[int, list[str]] = field(default_factory=dict)  # Whole-line comments, before each.
    # The line and the cause, for each header value in its file that could not be understood.
    doubts: list[tuple[int, str]] = field(default_factory=list, compare=False)
    mailed: bool = field(default=False, compare=False)  # Its text came inside a mail.

    def game(self, count: int | None = None) -> Game:
        """The position after the first `count` lines, or after all of them."""
        game = new_game(self.header)
        for line in self.lines[:count]:
            play_line(game, line)
        return game

    def positions(self) -> Iterator[Game]:
        """The start, then the position after each line. It is one game object, moving on."""
        game = new_game(self.header)
        yield game
        for line in self.lines:
            play_line(game, line)
            yield game

    def name(self, seat: int) -> str:
        """The player's name, or else the side's."""
        return names_in(self.header)[seat] or inks.SIDES.split()[seat].title()

    def with_names(self, names: dict[str, str]) -> "Record":
        """A copy with these seats named, as in {"A": "Light"}. An empty name is removed."""
        named = name_header(names)
        header = {key: value for key, value in (self.header | named).items() if named.get(key, 1)}
        return replace(self, header=header)

    def text(self) -> str:
        header = {"ludolux": str(FORMAT), "game": self.header["game"], **self.header}
        lines = [*self.title, *(f"{key}: {value}" for key, value in header.items()), ""]
        moves = self.lines[:]  # Only these are sure to be printable, and there may be very many.
        for index, comment in self.comments.items():
            moves[index] += printable(f"  # {comment}")
        for index in sorted(self.remarks, reverse=True):
            moves[index:index] = [printable(f"# {remark}") for remark in self.remarks[index]]
        return "\n".join([*map(printable, lines), *moves, ""])


def names_in(header: dict[str, str]) -> list[str]:
    """The person's name by seat, or "". A seat that the computer played has none."""
    seats = zip(NAME_KEYS, levels_in(header), strict=True)
    return ["" if level else printable(header.get(key, "")) for key, level in seats]


def name_header(names: dict[str, str]) -> dict[str, str]:
    """The header keys for names by seat letter, each name made one short line."""
    if unknown := [seat for seat in names if seat.upper() not in list(SEATS)]:
        raise UserError(printable(f"There is no seat '{unknown[0]}'. The seats are A to D."))
    return {
        f"name-{seat.lower()}": printable(" ".join(name.split()))[:_LONGEST_NAME]
        for seat, name in names.items()
    }
