"""Records for a library: a club's games, made by random play."""

import datetime
import random

from ludolux.records import Record
from ludolux_engine.games import new_game
from ludolux_engine.lines import write_action
from support.cli import CONFORMANCE


def conformance(name, **keys):
    """A conformance record's text with more keys: `name_a` is written `name-a`."""
    header = "".join(f"{key.replace('_', '-')}: {value}\n" for key, value in keys.items())
    return header + (CONFORMANCE / "records" / f"{name}.ludo").read_text("utf-8")


def random_game(header, seed):
    game, lines, chance = new_game(header), [], random.Random(seed)
    while actions := game.actions():
        weights = list(map(game.weight, actions)) if game.chance_due() else None
        write_action(game, chance.choices(actions, weights)[0], lines)
    return Record(header, lines)


def stock(folder, count, names=("Åse", "Light", "Dark", "Zoë")):
    """A game every other day from 2026 on, with the computer in some."""
    folder.mkdir(exist_ok=True)
    for number in range(count):
        chance, game = random.Random(number), ("senet", "delhi")[number % 2]
        seats = chance.choice((2, 3)) if game == "delhi" else 2
        day = datetime.date(2026, 1, 1) + datetime.timedelta(2 * number)
        header = {"game": game, "seats": str(seats), "id": f"club-{number}", "date": str(day)}
        header |= zip(("name-a", "name-b", "name-c"), chance.sample(names, seats), strict=False)
        if number % 5 == 4:
            header["computer-b"] = "2"
        (folder / f"{number}.ludo").write_text(random_game(header, number).text(), "utf-8")
