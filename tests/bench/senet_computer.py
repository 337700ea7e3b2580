"""Senet's computer player on the emulated RP2040."""

import json
import tempfile
from pathlib import Path

from bench.figures import AT_LEAST, AT_MOST, Figure
from ludolux.analysis.players import think_through
from ludolux.pico.compiler import compile_module
from ludolux_engine.games.senet import search
from ludolux_engine.games.senet.computer import think
from ludolux_engine.games.senet.rules import Senet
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
    thought = games.part("senet", "computer").think(game.view(game.seat), level, seed)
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
    games.part("senet", "computer")
    gc.collect()
    gc.disable()  # So that all that a move allocates is counted, as if none of it were freed.
    thinking(game, 3, 0)
    after = gc.mem_alloc()
    gc.enable()
    return after - before

def searching(game, module):
    judge = games.part("senet", "computer").Judge(game, games.load(module))
    work = judge.chances(game.actions()[:1], 2000)
    began = ticks_us()
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return ticks_diff(ticks_us(), began), stop.value
"""


def _search_as_bytecode():
    """The same source, with nothing taken away but the decorators."""
    text = Path(search.__file__).read_text("utf-8").replace("@micropython.viper\n", "")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "search.py"
        source.write_text(text, "utf-8")
        return compile_module(source)


def start_chip():
    chip = Chip(bundle() | {"bytecode.mpy": _search_as_bytecode()})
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
    chip = start_chip()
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

    viper, chances = _ask(chip, f"searching(thrown(*{FREE}), {search.__name__!r})")
    bytecode, same = _ask(chip, f"searching(thrown(*{FREE}), 'bytecode')")
    assert same == chances
    yield _figure("One move's search in viper", viper / 1000, "ms")
    yield _figure("The same as bytecode", bytecode / 1000, "ms")
    yield _figure("Viper against bytecode", bytecode / viper, "times", 35, AT_LEAST)
