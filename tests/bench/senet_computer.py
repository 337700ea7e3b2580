"""Senet's computer player on the emulated RP2040."""

import json

from bench.figures import AT_MOST, Figure
from ludolux.analysis.players import think_through
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.computer import think
from support.chip import Chip, bundle

SEED = 1
# Each with its throw. The work is greatest when every piece is free to move by every throw.
OPENING = ("ABABABABAB/........../.......... A", 3)
FREE = ("A.B.A.B.A./B.A.B.A.B./.......... A", 3)
HEAVIEST = ("A.B....AB./...B.A..../.......... A", 2)  # Of 3,000 random positions.

PROGRAM = """
import gc, json
from time import ticks_diff, ticks_us
from ludolux_engine import games, luck

def heap():
    gc.collect()
    return gc.mem_alloc()

def thrown(position, throw):
    game = games.new_game({"game": "senet", "position": position})
    game.apply(throw)
    return game

def thinking(game, level, seed):
    thought = game.view(game.seat).think(level, seed)
    total = longest = 0
    actions = None
    while not actions:
        began = ticks_us()
        actions = next(thought)
        spent = ticks_diff(ticks_us(), began)
        total, longest = total + spent, max(longest, spent)
    return total / 1000, longest / 1000, actions

def more_heap(game):
    before = heap()
    import ludolux_engine.games.senet.computer
    gc.collect()
    gc.disable()  # So that all that a move allocates is counted, as if none of it were freed.
    thinking(game, 3, 0)
    after = gc.mem_alloc()
    gc.enable()
    return after - before
"""


def start_chip():
    chip = Chip(bundle())
    chip.exec(PROGRAM)
    return chip


def _ask(chip, expression):
    return json.loads(chip.exec(f"print(json.dumps({expression}))"))


def think_on(chip, case, level, seed=SEED):
    """The milliseconds of a move and of its longest slice. It must be this computer's move too."""
    total, longest, actions = _ask(chip, f"thinking(thrown(*{case}), {level}, {seed})")
    game = Senet({"position": case[0]})
    game.apply(case[1])
    assert actions == think_through(think, level, game, seed), (case, level, seed)
    return total, longest


def _figure(name, value, unit, target=None, direction=AT_MOST):
    return Figure(name, value, unit, target, direction, emulated=True)


def measure():
    chip = start_chip().charge()
    heap = _ask(chip, f"more_heap(thrown(*{OPENING}))")
    yield _figure("More heap to think, with code and weights", heap / 1024, "KB", 24)
    moves = {
        "Level 1, ten free pieces": think_on(chip, FREE, 1),
        "Level 2, ten free pieces": think_on(chip, FREE, 2),
        "Level 3, ten free pieces": think_on(chip, FREE, 3),
        "Level 3, the most work found": think_on(chip, HEAVIEST, 3),
    }
    for name, (total, _) in moves.items():
        yield _figure(name, total, "ms", 1000)
    yield _figure("Longest slice of those", max(move[1] for move in moves.values()), "ms", 10)
