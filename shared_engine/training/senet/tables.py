"""Which rules each of the computer's tables is trained under, and for how many games."""

from functools import cache
from itertools import islice, product
from typing import NamedTuple

from ludolux_engine.games.senet import house_rules
from ludolux_engine.games.senet.weights import general
from training.senet import trainer


class Recipe(NamedTuple):
    about: str
    games: int
    network: bool = False  # Otherwise pairs, which take the search half as long.
    step: float = 0.15


# By the name of the table's module. A named set's table has that set's name.
RECIPES = {
    "standard": Recipe("For the standard rules.", 400_000),
    "quick": Recipe("For the quick game, and the standard one's end.", 200_000, network=True),
    "kendall": Recipe("For Kendall's rules.", 50_000, network=True, step=0.4),
    "jequier": Recipe("For Jéquier's rules.", 80_000, network=True),
    "swap_exact": Recipe("For other mixes with happiness=exact.", 60_000),
    "swap_free": Recipe("For other mixes with happiness=free.", 60_000),
    "swap_gather": Recipe("For other mixes with gather=yes.", 80_000, network=True, step=0.3),
    "start_exact": Recipe("For mixes with hit=start and happiness=exact.", 60_000),
    "start_free": Recipe("For mixes with hit=start and happiness=free.", 60_000),
    "start_gather": Recipe("For hit=start with gather=yes.", 80_000, network=True, step=0.3),
}
_SAFE = ("26,27,28,29", "none", "15,26,28,29,30")
_STRIDE = 37  # A prime, so that the mixes taken keep step with no option.


def learn(games: int | None, seed: int, table: str) -> str:
    """The text of a table's module."""
    recipe = RECIPES[table]
    games = games or recipe.games
    fitted = trainer.train(rules_of(table), games, seed, recipe.network, recipe.step)
    return trainer.source(fitted, recipe.about)


def rules_of(table: str) -> list[str]:
    """The values of the `rules` header that a table is trained under."""
    return [table] if table in dict(house_rules.SETS) else _mixes()[table]


@cache
def _mixes() -> dict[str, list[str]]:
    """A spread of mixes, by their general table."""
    values = dict(house_rules.VALUES) | {"safe": _SAFE}
    every = product(*([f"{key}={one}" for one in some] for key, some in values.items()))
    found: dict[str, list[str]] = {}
    for chosen in islice(every, 0, None, _STRIDE):
        if not {"water=wait", "gather=yes"} <= set(chosen):
            rules = " ".join(chosen)
            found.setdefault(general(house_rules.read(rules)), []).append(rules)
    return found
