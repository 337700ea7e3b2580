"""Learn the network of Delhi's computer player.

Each round plays seeded games with the network so far, against greedy and against itself. TD(lambda)
then fits what the features after a turn say about the points to come: the mover's, less the mean
of the others'. The squares of the surprises along the way give the spread to fit.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from ludolux.analysis.compiled import jit
from ludolux.workers import Workers
from ludolux_engine.games.delhi.computer import POINT
from ludolux_engine.games.delhi.search import (
    CONSTANT,
    FEATURE_COUNT,
    FEATURES,
    GAIN,
    OUTPUTS,
    SPREAD,
    TERMS,
    UNITS,
)
from training.delhi import games
from training.delhi.games import (
    MOST_TURNS,
    OVER,
    PLAYERS,
    SEAT,
    SEATS,
    Floats,
    ends_game,
    lead,
    outlook,
    play_greedily,
    random,
    sample_hands,
    take_turn,
    weigh_turns,
)

_ROUNDS = (500, 1000, 2000, 4000, 8000, 12000, 16000, 16000)  # The games of each.
_REMEMBERED = 4  # The rounds that a fit learns from.
# The games take turns at these: the seats, and a bit for each that is not greedy.
_SEATINGS = (*[(2, 1), (2, 2)] * 3, (2, 3), (3, 0b011), (4, 0b0101))
_LOT = 100  # Games in one job.
_EXPLORING = 25  # The per cent of turns whose merits are blurred,
_BLUR = 8 * POINT  # and by how much.
_LAMBDA = 0.5
_SPREAD_LAMBDA = 0.8
_BATCH = 128
_RATE = 0.004
_DECAY = 0.02
_LIMIT = 1.9  # A byte holds a weight from -2 to 2.
_BIAS = 8  # What the constant feature is while fitting, when the others have their means taken off.
# A row of experience is a turn's features, and then these.
_REWARD, _LAST, _SEATS, _WIDTH = range(FEATURE_COUNT, FEATURE_COUNT + 4)


@jit
def _play(memory: Any, state: Any, table: Any, learners: int) -> Floats:
    """A game's experience, one seat's after another's."""
    found = np.zeros((MOST_TURNS, 3), np.int64)
    rows, counts = np.zeros((4, 400, _WIDTH)), np.zeros(4, np.int64)
    while not state[OVER]:
        seat = state[SEAT]
        if not learners >> seat & 1:
            play_greedily(memory, state)
            continue
        count = weigh_turns(memory, state, table, found)
        blur = _BLUR if random(state, PLAYERS, 100) < _EXPLORING else 1
        best, most = 0, found[0, 1]
        for at in range(count):
            found[at, 2] += random(state, PLAYERS, blur)
            best = at if found[at, 2] > found[best, 2] else best
            most = max(most, found[at, 1])
        turn, at = found[best, 0], counts[seat]
        # Fresh samples: the turn was chosen partly for its luck with the first ones.
        sample_hands(memory, state)
        points, _, _ = outlook(memory, state, table, turn)
        if at:  # Points given up for safety or to explore are no fault of the turn before.
            rows[seat, at - 1, _REWARD] += (most - found[best, 1]) / POINT
        if not ends_game(memory, state, turn) and at < rows.shape[1]:
            for feature in range(FEATURE_COUNT):
                rows[seat, at, feature] = memory[FEATURES + feature] / POINT
            now = lead(state, seat) + points
            rows[seat, at, _REWARD], rows[seat, at, _SEATS] = -now, state[SEATS]
            if at:
                rows[seat, at - 1, _REWARD] += now
            counts[seat] += 1
        take_turn(memory, state, turn)
    experience, at = np.zeros((counts[0] + counts[1] + counts[2] + counts[3], _WIDTH)), 0
    for seat in range(4):
        for row in range(counts[seat]):
            for column in range(_WIDTH):
                experience[at, column] = rows[seat, row, column]
            at += 1
        if counts[seat]:
            experience[at - 1, _REWARD] += lead(state, seat)
            experience[at - 1, _LAST] = 1
    return experience


def _experience(table: Any, seeds: range) -> Floats:
    played = []
    for seed in seeds:
        seats, learners = _SEATINGS[seed % len(_SEATINGS)]
        played.append(_play(games.opening().copy(), games.new_state(seats, seed), table, learners))
    return np.concatenate(played)


@games.lean
def _forecast(weights: Any, row: Any, terms: Any) -> tuple[float, float, int]:
    """`search.forecast` in floats: the gain, the spread, and where their weights begin."""
    for at in range(FEATURE_COUNT):
        terms[at] = row[at]
    for unit in range(UNITS):
        level = 0.0
        for at in range(FEATURE_COUNT):
            level += weights[unit * FEATURE_COUNT + at] * row[at]
        terms[FEATURE_COUNT + unit] = max(level, 0.0)
    first, gain, spread = OUTPUTS + 2 * (int(row[_SEATS]) - 2) * TERMS, 0.0, 0.0
    for at in range(TERMS):
        gain += weights[first + GAIN * TERMS + at] * terms[at]
        spread += weights[first + SPREAD * TERMS + at] * terms[at]
    return gain, spread, first


@games.lean
def _aim(weights: Any, rows: Any, terms: Any, targets: Any) -> None:
    """Fill in each row's target for the gain and the spread."""
    later_gain = later_variance = later_return = later_squares = 0.0
    for at in range(len(rows) - 1, -1, -1):
        if rows[at, _LAST]:
            later_gain = later_variance = later_return = later_squares = 0.0
        gain, spread, _ = _forecast(weights, rows[at], terms)
        surprise = rows[at, _REWARD] + later_gain - gain
        later_return = rows[at, _REWARD] + later_gain + _LAMBDA * (later_return - later_gain)
        later_squares = later_variance + _SPREAD_LAMBDA * (later_squares - later_variance)
        later_squares += surprise * surprise
        targets[at, GAIN], targets[at, SPREAD] = later_return, np.sqrt(later_squares)
        later_gain, later_variance = gain, spread * spread


@games.lean
def _add_slopes(slopes: Any, weights: Any, row: Any, terms: Any, target: Any) -> None:
    gain, spread, first = _forecast(weights, row, terms)
    errors = gain - target[GAIN], (spread - target[SPREAD]) / 2
    for at in range(TERMS):
        back = 0.0
        for output in range(2):
            slopes[first + output * TERMS + at] += errors[output] * terms[at]
            back += errors[output] * weights[first + output * TERMS + at]
        if at >= FEATURE_COUNT and terms[at] > 0:
            for feature in range(FEATURE_COUNT):
                slopes[(at - FEATURE_COUNT) * FEATURE_COUNT + feature] += back * terms[feature]


@jit
def _fit(weights: Any, rows: Any, steps: int) -> None:
    """Adam, at a rate that falls to nothing. The targets are worked out afresh four times."""
    terms, targets = np.zeros(TERMS), np.zeros((len(rows), 2))
    slopes, means, squares = np.zeros(len(weights)), np.zeros(len(weights)), np.zeros(len(weights))
    luck = 1
    for step in range(steps):
        if step % (steps // 4 + 1) == 0:
            _aim(weights, rows, terms, targets)
        for _ in range(_BATCH):
            luck = luck * 48271 % 2147483647
            _add_slopes(slopes, weights, rows[luck % len(rows)], terms, targets[luck % len(rows)])
        rate = _RATE * min(1 - step / steps, step / 200)
        for at in range(len(weights)):
            means[at] += 0.1 * (slopes[at] - means[at])
            squares[at] += max(0.002, 1 / (step + 1)) * (slopes[at] * slopes[at] - squares[at])
            change = rate * (means[at] / (np.sqrt(squares[at]) + 1e-9) + _DECAY * weights[at])
            weights[at], slopes[at] = min(max(weights[at] - change, -_LIMIT), _LIMIT), 0


def _table(weights: Floats, means: Floats) -> Any:
    """The weights as bytes, with the features' means taken into the constant's weight."""
    rounded, last = np.round(weights * 64), FEATURE_COUNT - 1
    for start in (*range(0, OUTPUTS, FEATURE_COUNT), *range(OUTPUTS, len(weights), TERMS)):
        offset = (rounded[start : start + last] * means[:last]).sum()
        rounded[start + last] = round((64 * _BIAS * weights[start + last] - offset) / CONSTANT)
    return np.clip(rounded + 128, 0, 255).astype(np.uint8)


def train(workers: Workers, rounds: Sequence[int] = _ROUNDS) -> bytes:
    """Start from a network that expects no gain, which is greedy play."""
    weights, means = np.zeros(OUTPUTS + 6 * TERMS), np.zeros(FEATURE_COUNT)
    weights[:OUTPUTS] = np.random.RandomState(1).uniform(-0.3, 0.3, OUTPUTS)
    weights[OUTPUTS + SPREAD * TERMS + FEATURE_COUNT - 1 :: 2 * TERMS] = _LIMIT
    experience: list[Floats] = []
    for done, count in enumerate(rounds):
        seeds = range(sum(rounds[:done]), sum(rounds[: done + 1]))
        lots = [seeds[at : at + _LOT] for at in range(0, count, _LOT)]
        label = f"Round {done + 1} of {len(rounds)}"
        play = partial(_experience, _table(weights, means))
        rows = np.concatenate(workers.map(label, play, lots))
        if not done:
            means = np.round(rows[:, :FEATURE_COUNT].mean(axis=0))
            means[-1] = CONSTANT - _BIAS
        rows[:, :FEATURE_COUNT] -= means
        experience = [*experience, rows][-_REMEMBERED:]
        rows = np.concatenate(experience)
        _fit(weights, rows, max(len(rows) // 10, 1000))
    return bytes(_table(weights, means))


def source(table: bytes) -> str:
    escaped = "".join(f"\\x{byte:02x}" for byte in table)
    body = "".join(f'    b"{escaped[at : at + 64]}"\n' for at in range(0, len(escaped), 64))
    return f'''"""The network of `search.forecast`. `python -m training delhi` writes this file."""

TABLE = (
{body})
'''
