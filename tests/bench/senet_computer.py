"""Senet's computer player on the emulated RP2040."""

import json

from bench.figures import AT_MOST, Figure
from bench.senet_positions import heaviest
from ludolux.analysis.players import think_through
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.computer import think
from support.chip import Chip, bundle

SHARES_CORES = True
SEED = 1
FREE = ("standard", "A.B.A.B.A./B.A.B.A.B./.......... A", 3)

PROGRAM = """
import gc, json
from time import ticks_diff, ticks_us
from ludolux_engine import games, luck

# The firmware's own names have grown MicroPython's table of them this far before anything thinks.
for number in range(400):
    getattr(gc, "n%d" % number, None)

def heap():
    gc.collect()
    return gc.mem_alloc()

def thrown(rules, position, throw):
    game = games.new_game({"game": "senet", "rules": rules, "position": position})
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

def first_move(game, level, seed):
    before = heap()
    import ludolux_engine.games.senet.computer
    gc.collect()
    gc.disable()  # So that all that a move allocates is counted, as if none of it were freed.
    found = thinking(game, level, seed)
    after = gc.mem_alloc()
    gc.enable()
    return found + (after - before,)
"""


def think_on(chip, case, level, run="thinking"):
    """The milliseconds of a move and of its longest slice. It must be this computer's move too."""
    printed = chip.exec(f"print(json.dumps({run}(thrown(*{case}), {level}, {SEED})))")
    total, longest, actions, *heap = json.loads(printed)
    game = Senet({"rules": case[0], "position": case[1]})
    game.apply(case[2])
    assert actions == think_through(think, level, game, SEED), (case, level)
    return total, longest, *heap


def _figure(name, value, unit, target=None, direction=AT_MOST):
    return Figure(name, value, unit, target, direction, emulated=True)


def measure():
    chip, slices = Chip(bundle()).charge(), []
    for name, case in ({"ten free pieces": FREE} | heaviest()).items():
        chip.soft_reset()
        chip.exec(PROGRAM)
        total, longest, heap = think_on(chip, case, 3, "first_move")
        yield _figure(f"Level 3, {name}", total, "ms", 1000)
        yield _figure(f"More heap, {name}, with code and table", heap / 1024, "KB", 24)
        slices.append(longest)
    for level in (1, 2):
        total, longest = think_on(chip, case, level)
        yield _figure(f"Level {level}, {name}", total, "ms", 1000)
        slices.append(longest)
    yield _figure("Longest slice of those", max(slices), "ms", 10)
