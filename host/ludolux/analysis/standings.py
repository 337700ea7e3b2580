"""Who is winning: each player's results, head to head and rating, from the library's listing."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ludolux.analysis.luck import Luck
from ludolux.library.entry import Entry, player_key

ENOUGH = 10  # Games, before a rating or an average says much.
FIRST_RATING = 1500
_STEP = 32  # The most that one game can move a rating.
_Z = 1.96  # Standard errors either side of a 95% interval.
_RESULTS = ("won", "shared", "lost")
_SHARES = {"won": 1.0, "shared": 0.5, "lost": 0.0}


@dataclass
class Player:
    name: str
    results: Counter[str] = field(default_factory=Counter)
    by_game: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    against: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    rating: float = FIRST_RATING
    rated: int = 0  # Games against someone with a name.
    history: dict[str, float] = field(default_factory=dict)  # The rating at the end of each day.
    lucks: dict[str, list[tuple[float, float]]] = field(default_factory=lambda: defaultdict(list))


def standings(games: Iterable[Entry], lucks: Mapping[str, Luck]) -> list[dict[str, Any]]:
    """Plain data for each player, the best rated first and those with too few games last.

    `games` come newest first, and only the finished ones count. `lucks` has the games that have
    been analysed, by their `play`.
    """
    players: dict[str, Player] = {}
    for entry in reversed([entry for entry in games if entry.winners]):
        seats = _seated(entry)
        for seat, key in seats.items():
            if key not in players:
                players[key] = Player("")
            _count(players[key], entry, seat, lucks.get(entry.play))
        _compare(entry, {seat: (key, players[key]) for seat, key in seats.items()})
    ranked = sorted(
        players.values(), key=lambda one: (one.rated < ENOUGH, not one.rated, -one.rating)
    )
    return [_facts(player, players) for player in ranked]


def _seated(entry: Entry) -> dict[str, str]:
    """Each known player's key, by seat. One who has every seat can't be said to win or lose."""
    keys = {seat: player_key(entry.player(seat)) for seat in entry.names}
    return {seat: key for seat, key in keys.items() if key} if len({*keys.values()}) > 1 else {}


def _count(player: Player, entry: Entry, seat: str, luck: Luck | None) -> None:
    result, tally = entry.result(seat), player.by_game[entry.game]
    player.name = entry.player(seat)  # As it was last spelt.
    player.results[result] += 1
    tally[result] += 1
    if entry.turns:
        tally["points"] += entry.scores[seat]
        tally["turns"] += entry.turns[seat]
    if luck:
        sign = 1 if seat == "A" else -1
        player.lucks[entry.game].append((sign * luck.luck, sign * luck.skill))


def _compare(entry: Entry, seats: dict[str, tuple[str, Player]]) -> None:
    """Elo's rating. With more than two seats, a game is a small one against each other seat."""
    places = {seat: (seat in entry.winners, entry.scores[seat]) for seat in seats}
    gains: dict[str, float] = defaultdict(float)
    for seat, other in itertools.permutations(seats, 2):
        (_, player), (key, opponent) = seats[seat], seats[other]
        if player is opponent:
            continue
        mine, theirs = places[seat], places[other]
        result = "won" if mine > theirs else "lost" if mine < theirs else "shared"
        player.against[key][result] += 1
        gains[seat] += _SHARES[result] - 1 / (1 + 10 ** ((opponent.rating - player.rating) / 400))
    for seat, gain in gains.items():
        _, player = seats[seat]
        player.rating += _STEP * gain / (len(entry.names) - 1)
        player.rated += 1
        if entry.when:
            player.history[entry.day] = player.rating


def _tally(counts: Counter[str]) -> dict[str, int]:
    tally = {result: counts[result] for result in _RESULTS}
    return {"games": sum(tally.values()), **tally}


def _facts(player: Player, players: dict[str, Player]) -> dict[str, Any]:
    rivals = [
        {"opponent": players[key].name, **_tally(counts), "verdict": _verdict(counts)}
        for key, counts in sorted(player.against.items(), key=lambda pair: -pair[1].total())
    ]
    return {
        "player": player.name,
        **_tally(player.results),
        "rating": round(player.rating) if player.rated else None,
        "rated_games": player.rated,
        "too_few": player.rated < ENOUGH,
        "ratings": [[day, round(rating)] for day, rating in player.history.items()],
        "head_to_head": rivals,
        "by_game": {
            game: _game_facts(counts, player.lucks[game])
            for game, counts in sorted(player.by_game.items())
        },
    }


def _verdict(counts: Counter[str]) -> str:
    """Ahead or behind only if a fair coin would rarely be so uneven: the sign test, at 5%."""
    lead, decided = counts["won"] - counts["lost"], counts["won"] + counts["lost"]
    if abs(lead) - 1 > _Z * math.sqrt(decided):
        return "ahead" if lead > 0 else "behind"
    return "too few games to tell" if counts.total() < ENOUGH else "too close to tell"


def _game_facts(counts: Counter[str], lucks: list[tuple[float, float]]) -> dict[str, Any]:
    facts: dict[str, Any] = _tally(counts)
    facts["too_few"] = facts["games"] < ENOUGH
    if counts["turns"]:
        facts["points_a_turn"] = round(counts["points"] / counts["turns"], 2)
    if lucks:
        facts["analysed"] = len(lucks)
        for name, values in zip(("luck", "skill"), zip(*lucks, strict=True), strict=True):
            mean = sum(values) / len(values)
            spread = sum((value - mean) ** 2 for value in values) / max(1, len(values) - 1)
            margin = _Z * math.sqrt(spread / len(values))
            facts[name] = round(mean, 1)
            facts[f"{name}_margin"] = round(margin, 1) if len(values) >= ENOUGH else None
    return facts
