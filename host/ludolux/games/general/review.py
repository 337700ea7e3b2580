"""An added game's part in `ludolux analyse` and `ludolux match`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ludolux.analysis.match import Contest, Pairing
from ludolux.analysis.players import finish
from ludolux.analysis.report import Review
from ludolux.games.general.moves import after, has_chance
from ludolux_engine.computer import CERTAIN, TOP_EFFORT, Search
from ludolux_engine.grid import GridGame

_WHOLE_EFFORT = 1_200_000  # For one game, which then takes a few seconds.
_GAMES = 200
_ROUGH = "The chances come from the general computer player, so take them as a rough guide."


def _chances(game: GridGame, seat: int, effort: int) -> dict[int, float]:
    """A seat's chance after each action, in per cent."""
    actions = game.actions()
    found = finish(Search(game, seat, game.checksum()).chances(actions, effort))
    pairs = zip(actions, found, strict=True)
    return {action: min(100, max(0, 100 * chance / CERTAIN)) for action, chance in pairs}


def judge(view: GridGame, played: list[int], effort: int = TOP_EFFORT) -> tuple[float, list[int]]:
    """A line is as bad as its worst choice."""
    worst: tuple[float, list[int]] = 0, played
    for count, action in enumerate(played):
        game = after(view, played[:count])
        if game.chance_due():
            break
        chances = _chances(game, view.seat, effort)
        best = max(chances, key=chances.__getitem__)
        if chances[best] - chances[action] > worst[0]:
            game.apply(best)
            *_, rest = game.think(3, 0) if game.mid_line and not game.chance_due() else [None]
            worst = chances[best] - chances[action], [*played[:count], best, *(rest or [])]
    return worst


def win_chance(game: GridGame, effort: int = TOP_EFFORT) -> float:
    """A's chance in per cent. Before a throw it is the mean of those after, so luck averages 0."""
    if winners := game.winners():
        return 100 * (0 in winners) / len(winners)
    if not game.chance_due():
        return (min if game.seat else max)(_chances(game, 0, effort).values())
    weights, total = {action: game.weight(action) for action in game.actions()}, 0.0
    for action, weight in weights.items():
        token = game.apply(action)
        total += weight * (_after_one_throw if game.chance_due() else win_chance)(game, effort)
        game.undo(token)
    return total / sum(weights.values())


def _after_one_throw(game: GridGame, effort: int) -> float:
    """A run of throws is left to the search, whose effort is bounded."""
    chances = _chances(game, 0, effort // 4)
    weights = {action: game.weight(action) for action in chances}
    return sum(weights[action] * chances[action] for action in chances) / sum(weights.values())


def _adapt(start: GridGame, lines: int) -> Review[GridGame]:
    """Playouts are noisy, so they get more effort, and only a great loss is pointed out."""
    scored = start.evaluate(0) is not None
    searches = max(lines, 1) * (8 if has_chance(start) else 2)
    effort = min(_WHOLE_EFFORT // searches, TOP_EFFORT * (1 if scored else 50))
    return replace(
        REVIEW,
        judge=partial(judge, effort=effort),
        win_chance=partial(win_chance, effort=effort) if start.seats == 2 else None,
        mistake=REVIEW.mistake * (1 if scored else 3),
    )


REVIEW = Review(
    judge, "points of win chance", 5.0, win_chance, _adapt, 2000, fitted=False, notes=[_ROUGH]
)


def think(view: GridGame, level: int, seed: int) -> Iterator[list[int] | None]:
    return view.think(level, seed)


def greedy(view: GridGame, seed: int) -> list[int]:
    """Each choice is the one that leaves the best position, with no look further ahead."""
    seat, line = view.seat, list[int]()
    while not line or (view.mid_line and not view.chance_due()):
        actions = view.actions()
        first = seed % len(actions)
        line.append(max(actions[first:] + actions[:first], key=lambda it: _worth(view, it, seat)))
        view.apply(line[-1])
    return line


def _worth(game: GridGame, action: int, seat: int) -> tuple[int, int]:
    token = game.apply(action)
    winners = game.winners()
    lead = 0 if winners else game.evaluate(seat)
    worth = (seat in winners) * 2 - bool(winners), game.score(seat) if lead is None else lead
    game.undo(token)
    return worth


def contest(rules: type[GridGame]) -> Contest | None:
    """A match is for two."""
    pairs = ("3", "random"), ("3", "greedy"), ("3", "2"), ("2", "1")
    pairings = [Pairing(*pair, _GAMES) for pair in pairs]
    header = {"game": rules.name, "seats": "2"}
    return Contest(header, think, {"greedy": greedy}, pairings) if 2 in rules.seat_counts else None
