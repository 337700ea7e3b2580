"""Delhi's part in `ludolux match`: its baseline, its rows, and the search compiled."""

from functools import partial

from ludolux.analysis.compiled import compiled, require_lab
from ludolux.analysis.match import Pairing
from ludolux.analysis.players import finish
from ludolux_engine.games.delhi import Delhi, computer, search

require_lab("A Delhi match")
KERNEL = compiled(search)


def greedy(view: Delhi, seed: int) -> list[int]:
    """Swap every joker it can, then take the most points now. Ties go to the fewest jokers."""
    if swaps := view.swaps():
        return swaps[:1]
    judge = computer.Judge(view, KERNEL)
    lays = finish(judge.lays(joker_cost=1))
    return judge.actions(lays[0] if lays else 0)


HEADER = {"game": "delhi", "seats": "2"}
BASELINES = {"greedy": greedy}
PAIRINGS = [
    Pairing("3", "greedy", 2000, 55),
    Pairing("3", "2", 1000, 50),
    Pairing("2", "1", 1000, 50),
]
think = partial(computer.think, kernel=KERNEL)
