"""What the library knows of a record without reading it again."""

import contextlib
import functools
import unicodedata
from typing import NamedTuple

from ludolux.installed import has_scores
from ludolux.records.dates import read_date
from ludolux.records.mail import MAILS_DATE, find_record
from ludolux.records.marks import played_on, unrated
from ludolux.records.players import computer_name, levels_in
from ludolux.records.reader import parse_record, read_start
from ludolux.records.record import names_in
from ludolux.records.rules import rules_in
from ludolux.records.skimming import skim
from ludolux.textfile import printable
from ludolux_engine.game import SEATS
from ludolux_engine.games import new_game


class Entry(NamedTuple):
    key: str  # The file's name.
    id: str
    date: str  # As it is written.
    when: str  # As `read_date` gives it, or "".
    game: str
    names: dict[str, str]  # By seat letter. "" for a seat with no name.
    levels: dict[str, int]  # Of the seats that the computer played.
    scores: dict[str, int]
    turns: dict[str, int]  # Empty in a game whose turns start with a throw, or with no scores.
    winners: list[str]  # Empty while the game is unfinished.
    lines: int
    opening: str  # This and the next are as in a Skim.
    play: str
    doubts: list[tuple[int, str]]
    rules: str  # As `rules_in` gives them.
    played_on: int | None
    unrated: str  # Why it counts in no standings, or "".
    copies: tuple[str, ...] = ()  # The other files in its folder that hold the same game.

    @property
    def day(self) -> str:
        return self.when[:10]

    @property
    def own_time(self) -> str:
        """`when`, unless that is only when it was mailed."""
        return "" if self.date.endswith(MAILS_DATE) else self.when

    def player(self, seat: str) -> str:
        """Who played a seat, or ""."""
        return computer_name(self.levels[seat]) if seat in self.levels else self.names[seat]

    def shown_score(self, seat: str) -> int | None:
        return self.scores[seat] if has_scores(self.game) else None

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


def summarise(key: str, source: str | bytes, file: str) -> Entry:
    """Check a record and sum it up. Raises FileError."""
    header, start, rest = read_start(find_record(source, file), file)
    found, doubts = skim(start, rest), header.doubts
    if not found or header.house_rules:
        record = parse_record(source, file)
        found, doubts = skim(new_game(header.keys), record.lines), record.doubts
    assert found, "the reader's own lines are clean"
    game, keys, turns = found.game, header.keys, found.turns
    when, seats = "", SEATS[: game.seats]
    with contextlib.suppress(ValueError):  # That is among the doubts.
        when = read_date(keys["date"]) if "date" in keys else ""
    levels = zip(seats, levels_in(keys), strict=False)
    return Entry(
        key=key,
        id=printable(keys.get("id", "")),
        date=printable(keys.get("date", "")),
        when=when,
        game=game.name,
        names=dict(zip(seats, names_in(keys), strict=False)),
        levels={seat: level for seat, level in levels if level},
        scores={seat: game.score(at) for at, seat in enumerate(seats)},
        turns=dict(zip(seats, turns, strict=True)) if any(turns) and has_scores(game.name) else {},
        winners=[SEATS[at] for at in game.winners()],
        lines=found.lines,
        opening=found.opening,
        play=found.play,
        doubts=doubts,
        rules=rules_in(game),
        played_on=played_on(keys),
        unrated=unrated(keys),
    )
