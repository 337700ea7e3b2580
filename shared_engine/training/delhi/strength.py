"""How Delhi's level 3 does against greedy with more seats, and with a hundred times the work."""

from functools import partial
from typing import Any

import numpy as np

from ludolux.analysis.compiled import jit
from ludolux.analysis.estimate import percentage
from ludolux.analysis.match import Row, Series, play_out
from ludolux.games.delhi.contest import CONTEST
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.computer import POINT
from ludolux_engine.games.delhi.rules import HAND, TILES
from ludolux_engine.games.delhi.weights import TABLE
from training.delhi import games
from training.delhi.games import (
    LUCK,
    MOST_TURNS,
    OVER,
    PLAYERS,
    SEAT,
    SUPPLY,
    chance,
    deal,
    play_greedily,
    put_back,
    random,
    refill,
    sample_hands,
    take_turn,
    weigh_turns,
    won,
)

_TRIALS = 100  # Each takes a whole level 3 search.
_RIVALS = 4  # The most turns that share them,
_CLOSE = 2 * POINT  # if they are within this merit of the best.
_TRUST = 15  # The trials that level 3's own opinion counts for.


def _share_of_table(seats: int, seed: int) -> float:
    """Level 3's share of the wins, from each seat in turn on the same luck."""
    players, share = CONTEST.players(), 0.0
    for seat in range(seats):
        game = Delhi({"seats": str(seats)})
        seated = [players["3" if other == seat else "greedy"] for other in range(seats)]
        for _ in play_out(game, seated, seed):
            pass
        share += (seat in game.winners()) / len(game.winners()) / seats
    return share


def table_row(series: Series, seats: int, count: int) -> Row:
    label = f"Level 3 against {seats - 1} greedy players"
    shares = series.workers.map(
        label, partial(_share_of_table, seats), series.seeds(count // seats)
    )
    return Row(label, seats * len(shares), percentage(shares))


@jit
def _trial(memory: Any, state: Any, table: Any, turn: int, tiles: int, luck: int) -> float:
    """The chance of winning after a turn, greedy's reply from `tiles`, and level 3's next turn.

    The other seat's real hand and the real draws are thrown away first.
    """
    memory, state = memory.copy(), state.copy()
    seat, other = state[SEAT], 1 - state[SEAT]
    for stream in range(PLAYERS + 1):
        state[LUCK + stream] = luck * (2 * stream + 1) * 2862933555777941757
    put_back(state, other)
    for at in range(HAND):
        tile = tiles >> 4 * at & 15
        if state[SUPPLY + tile]:
            state[SUPPLY + tile] -= 1
            state[other * TILES + tile] += 1
    refill(state, other)
    take_turn(memory, state, turn)
    if not state[OVER]:
        play_greedily(memory, state)
    if state[OVER]:
        return won(state, seat)
    found, most = np.zeros((MOST_TURNS, 3), np.int64), -games.DECISIVE
    for at in range(weigh_turns(memory, state, table, found)):
        most = max(most, found[at, 2])
    return chance(most)


def _choose(memory: Any, state: Any, table: Any, trials: int) -> int:
    found = np.zeros((MOST_TURNS, 3), np.int64)
    turns = found[: weigh_turns(memory, state, table, found)]
    turns = turns[np.argsort(-turns[:, 2], kind="stable")][:_RIVALS]
    turns = turns[turns[:, 2] >= turns[0, 2] - _CLOSE]
    sums = np.array([_TRUST * chance(merit) for merit in turns[:, 2]])
    if trials and len(turns) > 1:
        sample_hands(memory, state)
        for sample in range(trials // len(turns)):
            tiles, luck = deal(memory, sample), random(state, PLAYERS, 1 << 31)
            sums += [_trial(memory, state, table, turn, tiles, luck) for turn in turns[:, 0]]
    return int(turns[sums.argmax(), 0])


def _share_with(trials: int, seed: int) -> float:
    table, share = np.frombuffer(TABLE, np.uint8).copy(), 0.0
    for seat in range(2):
        memory, state = games.opening().copy(), games.new_state(2, seed)
        while not state[OVER]:
            if state[SEAT] == seat:
                take_turn(memory, state, _choose(memory, state, table, trials))
            else:
                play_greedily(memory, state)
        share += won(state, seat) / 2
    return share


def ceiling_rows(series: Series, count: int) -> list[Row]:
    """Level 3 and the deeper search, against greedy on the same deals."""
    rows = []
    for label, trials in (("Level 3", 0), ("The deeper search", _TRIALS)):
        shares = series.workers.map(label, partial(_share_with, trials), series.seeds(count // 2))
        rows.append(Row(f"{label} against greedy", 2 * len(shares), percentage(shares)))
    return rows
