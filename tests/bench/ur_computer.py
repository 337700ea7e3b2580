"""The general computer player on Ur: what it gives up against exact play, and its time on a Pico.

A decision is a throw that leaves two moves or more. They come from games with four pieces a side,
played once exactly and once at random, and `ur_solver` gives each move's true chance.
"""

import json
import random
import statistics

from bench import ur_solver
from bench.board_speed import START
from bench.board_thinking import THINK
from bench.figures import AT_LEAST, Figure, usual_or_long
from bench.stage import on_chip
from ludolux.analysis.players import think_through
from ludolux.pico import compiler
from ludolux_engine.games import new_game
from support.added_games import with_ur
from support.rig import Rig

SHARES_CORES = True
FOUR_EACH = {"game": "ur", "position": "0,0,0,0/0,0,0,0 A"}
# All fourteen pieces are in play, and each side has a choice with every throw.
HEAVIEST = {"game": "ur", "position": "0,1,3,5,7,9,11/0,1,3,6,10,12,13 A"}


def decisions(chances, count, exactly):
    """Each is a position, and the true chance after each of its moves."""
    luck = random.Random(2)
    while count > 0:
        game = new_game(FOUR_EACH)
        while not game.winners():
            game.apply(luck.choices(range(5), [1, 4, 6, 4, 1])[0])
            seat, after = game.seat, {}
            for action in game.actions():
                token = game.apply(action)
                after[action] = ur_solver.exact_chance(chances, game, seat)
                game.undo(token)
            if len(after) > 1:
                count -= 1
                yield game.view(seat), after
            game.apply(max(after, key=after.get) if exactly else luck.choice(list(after)))


def losses():
    chances = ur_solver.solve()
    for games, exactly in (("exact", True), ("random", False)):
        cases = list(decisions(chances, usual_or_long(3000, 50_000), exactly))
        name = f"Ur, a decision in {games} games: given up by"
        lost = [max(after.values()) - statistics.fmean(after.values()) for _, after in cases]
        yield Figure(f"{name} random play", 100 * statistics.fmean(lost), "points")
        for level in (1, 2, 3):
            lost = [
                max(after.values())
                - after[think_through(type(game).think, level, game.view(0), at)[0]]
                for at, (game, after) in enumerate(cases)
            ]
            target = 0.25 if level == 3 else None
            yield Figure(f"{name} level {level}", 100 * statistics.fmean(lost), "points", target)


def times():
    for build in usual_or_long(["table"], ["table", "starter"]):
        rig = Rig(build, header=HEAVIEST, lines=["A 1"])
        files = compiler.firmware_files(compiler.RP2040, "ur")
        del files[compiler.MAIN]
        chip = on_chip(rig, main="", files=files)
        chip.exec(START)
        spent_ms, scans = json.loads(chip.charge().exec(THINK).splitlines()[-1])
        assert not chip.files().get("ludolux/errors.log")
        name = f"{build}: Ur at level 3"
        yield Figure(f"{name}, first move, loading included", spent_ms, "ms", 1000, emulated=True)
        rate = 1000 * scans / spent_ms
        yield Figure(f"{name}, scans meanwhile", rate, "a second", 60, AT_LEAST, True)


def measure():
    with with_ur():
        yield from losses()
        yield from times()
