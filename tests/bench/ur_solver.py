"""Ur, solved by value iteration for up to four pieces a side. It shares no code with the game.

A side is the sorted places of its pieces that are not yet off. `chances[mine, theirs]` is the
chance of the side that is about to throw. Hits lead back to earlier positions, so the table is
swept until it settles, nearest the end first. That takes about ten seconds.
"""

import itertools

import numba
import numpy as np

PIECES = 4
_SETTLED = 1e-6
_ODDS = np.array([1, 4, 6, 4, 1]) / 16

SIDES = sorted(
    (
        (0,) * waiting + places
        for count in range(PIECES + 1)
        for places in itertools.combinations(range(1, 15), count)
        for waiting in range(PIECES - count + 1)
    ),
    key=lambda side: (len(side), -sum(side)),
)
NUMBERS = {side: number for number, side in enumerate(SIDES)}


def _moved(side, start, end):
    places = list(side)
    places.remove(start)
    return NUMBERS[tuple(sorted(places + [end] * (end < 15)))]


def _tables():
    """By side: each throw's moves as (the side after, the landing place), and the side once hit."""
    moves = np.full((len(SIDES), 5, PIECES, 2), -1, np.int16)
    hit = np.full((len(SIDES), 16), -1, np.int16)
    for number, side in enumerate(SIDES):
        for throw in range(1, 5):
            starts = [at for at in set(side) if at + throw <= 15 and at + throw not in side]
            for index, start in enumerate(starts):
                moves[number, throw, index] = _moved(side, start, start + throw), start + throw
        for place in set(side) & set(range(5, 13)):
            hit[number, place] = _moved(side, place, 0)
    shared = np.array([sum(1 << at for at in side if 5 <= at <= 12) for side in SIDES])
    return moves, hit, shared


@numba.njit
def _chance(chances, moves, hit, mine, theirs):
    total = 0.0
    for throw in range(5):
        best = -1.0
        for index in range(PIECES):
            after, end = moves[mine, throw, index, 0], moves[mine, throw, index, 1]
            if after < 0:
                break
            other = hit[theirs, end]
            if other < 0:
                other = theirs
            elif end == 8:
                continue
            again = end == 4 or end == 8 or end == 14
            best = max(best, chances[after, other] if again else 1 - chances[other, after])
        total += _ODDS[throw] * (best if best >= 0 else 1 - chances[theirs, mine])
    return total


@numba.njit
def _sweep(chances, moves, hit, shared, ones, others):
    change = 0.0
    for one in ones:
        for other in others:
            if not shared[one] & shared[other]:
                for mine, theirs in ((one, other), (other, one)):
                    chance = _chance(chances, moves, hit, mine, theirs)
                    change = max(change, abs(chance - chances[mine, theirs]))
                    chances[mine, theirs] = chance
    return change


def solve():
    chances, tables = np.full((len(SIDES), len(SIDES)), 0.5, np.float32), _tables()
    chances[0], chances[:, 0] = 1, 0
    counts = np.array([len(side) for side in SIDES])
    for one, other in itertools.combinations_with_replacement(range(1, PIECES + 1), 2):
        groups = np.flatnonzero(counts == one), np.flatnonzero(counts == other)
        while _sweep(chances, *tables, *groups) > _SETTLED:
            pass
    return chances


def exact_chance(chances, game, seat):
    """A seat's chance in an `Ur` that is between lines."""
    mine, theirs = (
        NUMBERS[tuple(sorted(at for at in game.places[side] if at < 15))]
        for side in (game.seat, 1 - game.seat)
    )
    chance = float(chances[mine, theirs])
    return chance if seat == game.seat else 1 - chance
