"""Learn Senet's evaluation by self-play, with the board's own integer kernel.

The method is TD(lambda) with the luck taken out: a position's error is measured against the mean
over all five throws, and errors later in the game are passed back to it. Learning uses only
exactly rounded arithmetic and a generator of its own, so that a seed names one set of weights.
"""

import math
import textwrap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludolux.analysis.compiled import compiled, jit
from ludolux.analysis.workers import progress_bar
from ludolux_engine.games.senet import search
from ludolux_engine.games.senet.rules import WATER
from ludolux_engine.games.senet.search import (
    CERTAIN,
    ENTRY_SIZE,
    GAIN,
    GAIN_BITS,
    LEAD_LIMIT,
    LEAD_STEP_BITS,
    LIST,
    LIST_END,
    LOGISTIC,
    MEMORY,
    MOVE,
    NEXT_SEAT,
    ODDS,
    ONE_THROW,
    PAIR_ZERO,
    TEMPO,
    TEMPO_ZERO,
    THROW,
    VALUE,
    WORK,
)

_BATCH = 1000  # Games between changes to the rate, which falls in a straight line to 0.
_PAIR_STEP = 0.15  # The first step sizes, in the tables' own units.
_TEMPO_STEP = 3.0
_GAIN_STEP = 0.003  # As a share of the gain.
_LAMBDA = 0.8
_USUAL_STARTS = 60  # Per cent. The other games start from any position, to learn endgames too.
_WILD_GAMES = 30  # Per cent. In these half the moves are random, to learn what weak play leads to.
_LONGEST = 1000  # Moves in a game.
_LEAD_UNIT = 1024  # This much more lead multiplies the odds of winning by e.
_FULL_GAIN = 128  # With all ten pieces. It is fixed, so that the pairs keep to a byte's range.

# The weights being learned: | GAIN | TEMPO | pairs |, all without their ZEROs.
_PAIRS = LOGISTIC
_PAIR_COUNT = 62 << 6
_kernel = compiled(search)

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


class Tables(NamedTuple):
    """What `search` reads."""

    pairs: NDArray[np.uint8]
    scales: NDArray[np.uint16]


def train(games: int, seed: int) -> Tables:
    leads = range(-LEAD_LIMIT, LEAD_LIMIT + 1, 1 << LEAD_STEP_BITS)
    logistic = [round(CERTAIN / (1 + math.exp(-lead / _LEAD_UNIT))) for lead in leads]
    tables = Tables(np.zeros(_PAIR_COUNT, np.uint8), np.array([0] * LOGISTIC + logistic, np.uint16))
    weights, squares = np.zeros((2, _PAIRS + _PAIR_COUNT))
    for material in range(1, 36):
        other, own = divmod(material, 6)
        if own and other:
            weights[GAIN + material] = _FULL_GAIN * 25 / (own * other)
        else:  # The game is over, and the lead is beyond any limit.
            weights[TEMPO + material] = 2 * LEAD_LIMIT * (1 if other else -1)
    _round_into(tables, weights)
    dice = np.array([seed], np.int64)
    with progress_bar("Training", games) as show:
        for first in range(0, games, _BATCH):
            last = min(first + _BATCH, games)
            _learn(weights, squares, tables, dice, first, last, 1 - first / games)
            show(last)
    return tables


def source(tables: Tables) -> str:
    """The text of the engine's weights.py."""
    escaped = "".join(f"\\x{weight:02x}" for weight in tables.pairs)
    pairs = "\n".join(f'    b"{escaped[at : at + 64]}"' for at in range(0, len(escaped), 64))
    words = textwrap.fill(" ".join(f"{word}," for word in tables.scales), 96)
    return f'''"""The tables that `search` reads.

`python -m ludolux.games.senet train` writes this file.
"""

from array import array

PAIRS = (
{pairs}
)

SCALES = array("H", (
{textwrap.indent(words, "    ")}
))  # fmt: skip
'''


@jit
def _below(dice: Ints, limit: int) -> int:
    """A random number below `limit`, from the high bits of a linear congruential generator."""
    dice[0] = dice[0] * 6364136223846793005 + 1442695040888963407
    return int(dice[0] >> 33 & 0x7FFFFFFF) % limit


@jit
def _set_up(memory: Ints, dice: Ints) -> None:
    """The usual start, or else one to five pieces a side, somewhere beyond a random square."""
    if _below(dice, 100) < _USUAL_STARTS:
        for slot in range(10):
            memory[slot] = (1 + slot % 5 * 2 + slot // 5) << 1 | slot // 5
        return
    lowest, taken = 1 + _below(dice, 18), 1 << WATER
    for seat in range(2):
        memory[5 * seat : 5 * seat + 5] = seat
        for slot in range(1 + _below(dice, 5)):
            square = WATER
            while taken >> square & 1:
                square = lowest + _below(dice, 31 - lowest)
            taken |= 1 << square
            memory[5 * seat + slot] |= square << 1


@jit
def _throw(dice: Ints) -> int:
    throw, ticket = 0, _below(dice, 16)
    while ticket >= 0:
        throw += 1
        ticket -= ODDS >> 4 * throw & 15
    return throw


@jit
def _choose(memory: Ints, dice: Ints, strays: int) -> tuple[int, int]:
    """Throw, and return the entry of the move to play, and of the best move."""
    throw = _throw(dice)
    best = count = last = 0
    for entry in range(LIST, memory[LIST_END], ENTRY_SIZE):
        if memory[entry + THROW] == throw:
            if not best or memory[entry + VALUE] > memory[best + VALUE]:
                best = entry
            count, last = count + 1, entry
    return (last - _below(dice, count) * ENTRY_SIZE if _below(dice, 100) < strays else best), best


@jit
def _self_play(memory: Ints, tables: Tables, dice: Ints, log: Ints) -> int:
    """Play a game, and return how many rows of `log` it filled: one for each move but the last.

    A row holds the pieces after the move, with the thrower as seat 0. Then comes how far the
    search corrected their value, and how that bears on the row before: 1, -1 if the turn passed,
    or 0 if the move was a stray.
    """
    _set_up(memory, dice)
    strays = 50 if _below(dice, 100) < _WILD_GAMES else 2
    seat = 0
    _look_ahead(memory, tables, seat)
    for at in range(_LONGEST):
        entry, best = _choose(memory, dice, strays)
        move, chance = memory[entry + MOVE], memory[entry + VALUE]
        memory[move & 15] ^= move >> 8
        memory[move >> 4 & 15] ^= move >> 8
        if memory[5 * seat : 5 * seat + 5].max() < 2:
            return at
        turn = 1 if memory[entry + NEXT_SEAT] == seat else -1
        seat = memory[entry + NEXT_SEAT]
        for slot in range(10):
            log[at, slot] = memory[slot] ^ seat
        log[at, 10] = _look_ahead(memory, tables, seat) - (chance if turn > 0 else CERTAIN - chance)
        log[at, 11] = turn if entry == best else 0
    return _LONGEST


@jit
def _look_ahead(memory: Ints, tables: Tables, seat: int) -> int:
    """The thrower's chance, one throw ahead. The moves are left in the list."""
    memory[WORK] = 0
    _kernel.begin(memory, seat, ONE_THROW)
    return int(_kernel.advance(memory, tables.pairs, tables.scales, 1000))


@jit
def _add_gradient(gradient: Floats, weights: Floats, pieces: Ints, error: float) -> None:
    """Add `error` times the slope of the lead. A gain's slope is by its logarithm."""
    material = 0
    for piece in pieces:
        if piece > 1:
            material += 6 if piece & 1 else 1
    gain, total = weights[GAIN + material] / (1 << GAIN_BITS), 0.0
    for slot in range(10):
        for other in range(slot // 5 * 5, 10):
            pair = _PAIRS + (
                max(pieces[slot], pieces[other]) << 6 | min(pieces[slot], pieces[other])
            )
            total += weights[pair]
            gradient[pair] += error * gain
    gradient[TEMPO + material] += error
    if material != 35:
        gradient[GAIN + material] += error * gain * total


@jit
def _round_into(tables: Tables, weights: Floats) -> None:
    for material in range(36):
        tables.scales[GAIN + material] = round(weights[GAIN + material])
        tables.scales[TEMPO + material] = TEMPO_ZERO + round(weights[TEMPO + material])
    for one in range(62):
        for two in range(one + 1):
            byte = PAIR_ZERO + round(weights[_PAIRS + (one << 6 | two)])
            tables.pairs[one << 6 | two] = tables.pairs[two << 6 | one] = byte


@jit
def _learn(
    weights: Floats, squares: Floats, tables: Tables, dice: Ints, first: int, last: int, rate: float
) -> None:
    """After each game, take an RMSprop step: `squares` holds the gradient's mean squares."""
    memory, log = np.zeros(MEMORY, np.int64), np.zeros((_LONGEST, 12), np.int64)
    for game in range(first, last):
        gradient, carried = np.zeros(len(weights)), 0.0
        for at in range(_self_play(memory, tables, dice, log) - 1, -1, -1):
            error = log[at, 10] / CERTAIN + carried
            _add_gradient(gradient, weights, log[at, :10], error)
            carried = _LAMBDA * log[at, 11] * error
        squares += (gradient * gradient - squares) * (1 / min(game + 1, 2000))
        steps = rate * gradient / np.sqrt(squares + 1e-8)
        weights[GAIN:TEMPO] *= 1 + _GAIN_STEP * steps[GAIN:TEMPO]
        weights[TEMPO:_PAIRS] += _TEMPO_STEP * steps[TEMPO:_PAIRS]
        weights[_PAIRS:] = np.clip(weights[_PAIRS:] + _PAIR_STEP * steps[_PAIRS:], -127, 127)
        _round_into(tables, weights)
