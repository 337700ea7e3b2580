"""What the library knows of a record without reading it again."""

import contextlib
import functools
import hashlib
import unicodedata
from typing import NamedTuple

from ludolux.records.dates import read_date
from ludolux.records.players import LEVEL_NAMES, levels_in
from ludolux.records.reader import Reading, doubts
from ludolux.records.record import NAME_KEYS
from ludolux.textfile import printable
from ludolux_engine.game import SEATS

OPENING = 12  # Lines. Two games don't share so many by chance.


class Entry(NamedTuple):
    key: str  # The file's name.
    id: str
    date: str  # As it is written.
    when: str  # As `read_date` gives it, or "".
    dated_by_mail: bool
    game: str
    names: dict[str, str]  # By seat letter. "" for a seat with no name.
    levels: dict[str, int]  # Of the seats that the computer played.
    scores: dict[str, int]
    turns: dict[str, int]  # Empty in a game whose turns start with a throw.
    winners: list[str]  # Empty while the game is unfinished.
    lines: int
    opening: int  # The position's checksum after OPENING lines, or after the last.
    play: str  # A digest of the setup and of every action.
    doubts: list[tuple[int, str]]

    @property
    def day(self) -> str:
        return self.when[:10]

    def player(self, seat: str) -> str:
        """Who played a seat, or "". A name stays on its seat when the computer takes that over."""
        if seat in self.levels:
            return f"Computer ({LEVEL_NAMES[self.levels[seat]]})"
        return self.names[seat]

    def result(self, seat: str) -> str:
        if not self.winners:
            return "unfinished"
        if seat not in self.winners:
            return "lost"
        return "shared" if len(self.winners) > 1 else "won"


@functools.lru_cache(maxsize=4096)
def player_key(name: str) -> str:
    """The same for names that differ only in letter case, spacing or Unicode's form."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def summarise(key: str, text: str, file: str) -> Entry:
    """Check a record and sum it up, playing it only once. Raises FileError."""
    reading = Reading(text, file)
    game, keys = reading.game, reading.header.keys
    played = bytearray(str(sorted(game.header().items())).encode())
    lines, opening, turns = 0, -1, [0] * game.seats
    seat, choosing = game.seat, not game.chance_due()
    for actions, _ in reading.play():
        if actions:
            played.extend(actions)
            lines += 1
            if lines == OPENING:
                opening = game.checksum()
            mover, chose = seat, choosing
            seat, choosing = game.seat, not game.chance_due()
            if chose and (seat != mover or not choosing or game.winners()):
                turns[mover] += 1
    when, seats = "", SEATS[: game.seats]
    with contextlib.suppress(ValueError):  # That is among the doubts.
        when = read_date(keys["date"]) if "date" in keys else ""
    levels = zip(seats, levels_in(keys), strict=False)
    return Entry(
        key=key,
        id=printable(keys.get("id", "")),
        date=printable(keys.get("date", "")),
        when=when,
        dated_by_mail=reading.header.dated_by_mail,
        game=game.name,
        names={seat: printable(keys.get(NAME_KEYS[at], "")) for at, seat in enumerate(seats)},
        levels={seat: level for seat, level in levels if level},
        scores={seat: game.score(at) for at, seat in enumerate(seats)},
        turns=dict(zip(seats, turns, strict=True)) if any(turns) else {},
        winners=[SEATS[at] for at in game.winners()],
        lines=lines,
        opening=game.checksum() if opening < 0 else opening,
        play=hashlib.blake2s(played, digest_size=8).hexdigest(),
        doubts=doubts(reading.header),
    )
