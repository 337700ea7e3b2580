"""Hints, matches and analysis, for any game.

The lab names no game. It finds a game's computer player at `ludolux_engine.GAME.computer`, and
two more modules in `ludolux.games.GAME`.

`review`, for `analysis.analyse`. It must work without the `lab` extra, in a few seconds a game.

    judge(view, played) -> (cost, best)
        `view` is the mover's view when a choice is due, and may be changed. `played` is the
        actions that completed the line. `best` is the actions of the best line, in the same
        form, and `cost` is how much worse `played` is: 0 or more.
    COST_UNIT: str      What a cost counts, such as "points".
    MISTAKE: float      The least cost that is worth pointing out.
    win_chance(game) -> float
        Optional, for two seats: A's chance in per cent, also in the middle of a line. With it
        the curve is the win chance and luck is measured. Without it the curve is the scores.

`contest`, for `ludolux match`. It may need the `lab` extra: see `compiled`.

    HEADER: dict[str, str]      Sets up a game for two seats.
    BASELINES: dict[str, players.Player]
        A player is `(view, seed) -> actions` and completes one line. "random" and the levels
        "1" to "3" are provided.
    PAIRINGS: list[match.Pairing]       The game's rows in the table.
    think(view, level, seed)
        Optional: the computer player with its kernel compiled. It must choose the same moves.
    further_rows(session: match.Session) -> Iterator[match.Row]
        Optional: rows that are not pairings.
    NOTE: str       Optional: printed under the table.
"""

from typing import Any

from ludolux.errors import UserError
from ludolux.games import optional_module


class NotInLab(UserError):
    """A game that has no `review` or no `contest`."""


def module_of(game: str, name: str) -> Any:
    """A game's `review` or `contest`."""
    if module := optional_module(game, name):
        return module
    purpose = "analysis" if name == "review" else "match"
    raise NotInLab(f"There is no {purpose} for {game}: that needs ludolux.games.{game}.{name}.")
