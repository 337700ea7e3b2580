"""Delhi played wholly in compiled code on the kernel's own board, for training and experiments.

It is the standard game. A *state* is an array with the offsets below, and goes with the kernel's
memory, which holds the board.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludolux.analysis.compiled import Function, compiled, jit
from ludolux.analysis.players import finish
from ludolux_engine.games.delhi import Delhi, computer, search
from ludolux_engine.games.delhi.computer import JOKER_COST, POINT, Judge
from ludolux_engine.games.delhi.rules import HAND, JOKERS, MIX, MOST_REDRAWS, TILES

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]

DECISIVE = 1000 * POINT  # The merit of winning on the spot.

_kernel = compiled(search)
_play, _list_lays, _survey = _kernel.play, _kernel.list_lays, _kernel.survey
deal, _describe, _weigh, _forecast = _kernel.deal, _kernel.describe, _kernel.weigh, _kernel.forecast
MOST_TURNS = search.FEATURES - search.LAYS
_NO_PAUSE = 1 << 30

SUPPLY = 4 * TILES  # The hands come first, by `seat * TILES + tile`.
SWAPPABLE = SUPPLY + TILES  # By tile, the jokers on the board that stand for it.
SCORES = SWAPPABLE + TILES
LUCK = SCORES + 4  # By seat, so that what one draws doesn't shift another's. Then the players'.
PLAYERS = 4  # That stream of luck.
SEATS = LUCK + 5
SEAT, REDRAWS, OVER, LAYS = range(SEATS + 1, SEATS + 5)
STATE = LAYS + 4


def lean(function: Function) -> Function:
    """Compile a function that allocates nothing."""
    return jit(function, _nrt=False)


_merit = lean(computer.merit)


@cache
def opening() -> Ints:
    """The kernel's memory before the first turn. Play on a copy."""
    judge = Judge(Delhi({"seats": "2"}))
    finish(judge.load())
    return np.array(judge.memory, np.int32)


@lean
def random(state: Any, stream: int, below: int) -> int:
    """Knuth's 64-bit linear congruential generator."""
    state[LUCK + stream] = state[LUCK + stream] * 6364136223846793005 + 1442695040888963407
    return int((state[LUCK + stream] >> 33 & 0x7FFFFFFF) * below >> 31)


@lean
def refill(state: Any, seat: int) -> None:
    held = left = 0
    for tile in range(TILES):
        held += state[seat * TILES + tile]
        left += state[SUPPLY + tile]
    for drawn in range(min(HAND - held, left)):
        pick, tile = random(state, seat, left - drawn), 0
        while pick >= state[SUPPLY + tile]:
            pick -= state[SUPPLY + tile]
            tile += 1
        state[SUPPLY + tile] -= 1
        state[seat * TILES + tile] += 1


@lean
def put_back(state: Any, seat: int) -> None:
    for tile in range(TILES):
        state[SUPPLY + tile] += state[seat * TILES + tile]
        state[seat * TILES + tile] = 0


def new_state(seats: int, seed: int) -> Any:
    state = np.zeros(STATE, np.int64)
    state[SUPPLY : SUPPLY + TILES] = list(MIX)
    state[LUCK:SEATS] = np.random.SeedSequence(seed).generate_state(5, np.uint64).view(np.int64)
    state[SEATS] = seats
    for seat in range(seats):
        refill(state, seat)
    return state


@lean
def lead(state: Any, seat: int) -> float:
    """The seat's score, less the mean of the others'."""
    others = -state[SCORES + seat]
    for other in range(state[SEATS]):
        others += state[SCORES + other]
    return float(state[SCORES + seat] - others / (state[SEATS] - 1))


@lean
def lead_on_best(state: Any, seat: int) -> int:
    best = 0
    for other in range(state[SEATS]):
        if other != seat:
            best = max(best, state[SCORES + other])
    return int(state[SCORES + seat] - best)


@lean
def chance(merit: float) -> float:
    """The chance of winning a two-seat game."""
    return float(1 / (1 + np.exp(-merit / (8 * POINT))))


@lean
def won(state: Any, seat: int) -> float:
    ahead = lead_on_best(state, seat)
    return ((ahead > 0) + (ahead >= 0)) / 2


@lean
def begin_turn(memory: Any, state: Any, joker_cost: int) -> int:
    """Swap for every joker, show the kernel the mover's view, list the lays and count them."""
    hand = state[SEAT] * TILES
    memory[search.JOKERS_OUT] = memory[search.UNSEEN + TILES] = memory[search.WORK] = 0
    for tile in range(TILES):
        swaps = min(state[hand + tile], state[SWAPPABLE + tile])
        state[SWAPPABLE + tile] -= swaps
        state[hand + tile] -= swaps
        state[hand + JOKERS + tile % 3] += swaps
        memory[search.JOKERS_OUT] += state[SWAPPABLE + tile]
        memory[search.HAND + tile] = state[hand + tile]
        unseen = state[SUPPLY + tile] - state[hand + tile]
        for seat in range(state[SEATS]):
            unseen += state[seat * TILES + tile]
        memory[search.UNSEEN + tile] = unseen
        memory[search.UNSEEN + TILES] += unseen
    telling = state[REDRAWS] < state[SEATS] - 1
    memory[search.LAST] = state[LAYS + (state[SEAT] + 1) % state[SEATS]] if telling else 0
    memory[search.THEIRS], memory[search.JOKER_COST] = HAND, joker_cost
    for at in range(search.LAYS, search.FEATURES):
        memory[at] = 0
    _play(memory, 0)
    for snake in range(memory[search.SNAKES]):
        for way in range(4):
            _list_lays(memory, snake, way)
    count = 0
    while memory[search.LAYS + count]:
        count += 1
    return count


@lean
def _length(lay: int) -> int:
    count = 0
    while (lay & 2047) >> 2 * count > 3:
        count += 1
    return count


@lean
def ends_game(memory: Any, state: Any, turn: int) -> bool:
    """A lay has been played and surveyed."""
    if not turn:
        return bool(state[REDRAWS] + 1 == MOST_REDRAWS)
    for tile in range(JOKERS):
        shape, spare = tile % 3, 0
        for kind in (tile, JOKERS + shape):
            spare += memory[search.UNSEEN + kind] + memory[search.KEPT + kind]
        if spare and memory[search.PRIZES + 17 * (tile // 3) + (4, 1, 16)[shape]]:
            return False
    return True


@lean
def take_turn(memory: Any, state: Any, turn: int) -> None:
    """After `begin_turn`, play one of its lays or a redraw, and draw."""
    seat = state[SEAT]
    points = _play(memory, turn)
    state[SCORES + seat] += points
    _survey(memory, 0, _NO_PAUSE)
    state[OVER] = ends_game(memory, state, turn)
    if turn:
        state[REDRAWS], colour = 0, memory[search.COLOURS + (turn >> 11)]
        state[LAYS + seat] = min(points, 63) << 5 | _length(turn) << 2 | colour
        for tile in range(TILES):
            if tile >= JOKERS:
                stands_for = 3 * colour + tile - JOKERS
                laid = memory[search.HAND + tile] - memory[search.KEPT + tile]
                state[SWAPPABLE + stands_for] += laid
            state[seat * TILES + tile] = memory[search.KEPT + tile]
        for cell in range(search.BOARD):
            memory[search.BOARD + cell] = memory[cell] << 4
        for snake in range(memory[search.SNAKES]):
            memory[search.ENDS + snake] = memory[search.ENDS_AFTER + snake]
    else:
        put_back(state, seat)
        state[REDRAWS] += 1
    refill(state, seat)
    state[SEAT] = (seat + 1) % state[SEATS]


@lean
def sample_hands(memory: Any, state: Any) -> None:
    _play(memory, 0)
    _survey(memory, 0, _NO_PAUSE)
    memory[search.LUCK] = random(state, PLAYERS, 1 << 16)
    for sample in range(search.SAMPLES):
        deal(memory, sample)


@lean
def outlook(memory: Any, state: Any, table: Any, turn: int) -> tuple[int, int, int]:
    """A turn's points, its worth and its merit. The merit of a tie on the spot is 0."""
    points = _play(memory, turn)
    ahead = lead_on_best(state, state[SEAT]) + points
    _survey(memory, 0, _NO_PAUSE)
    if ends_game(memory, state, turn):
        return points, points * POINT, DECISIVE * ((ahead > 0) - (ahead < 0))
    _weigh(memory, _describe(memory), _length(turn) if turn else HAND)
    gain = _forecast(memory, table, state[SEATS], search.GAIN)
    spread = _forecast(memory, table, state[SEATS], search.SPREAD)
    return points, points * POINT + gain, _merit(ahead * POINT + gain, spread)


@lean
def weigh_turns(memory: Any, state: Any, table: Any, found: Any) -> int:
    """Fill rows of `found` with each turn, its worth and its merit, as level 3 does. Count them."""
    count = begin_turn(memory, state, JOKER_COST) + 1
    sample_hands(memory, state)
    for at in range(count):
        turn = memory[search.LAYS + at] & 0xFFFF  # The list ends with a 0, which is the redraw.
        if at and not turn and found[0, 2] == -DECISIVE:
            return at
        found[at, 0] = turn
        _, found[at, 1], found[at, 2] = outlook(memory, state, table, turn)
    return count


@lean
def play_greedily(memory: Any, state: Any) -> None:
    begin_turn(memory, state, 1)
    take_turn(memory, state, memory[search.LAYS] & 0xFFFF)
