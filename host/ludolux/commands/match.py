"""`ludolux match`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from ludolux.analysis.match import Contest, Pairing, Row, Series, pairing_row
from ludolux.analysis.players import LEVELS
from ludolux.commands import RECORDS
from ludolux.console import out
from ludolux.errors import UserError
from ludolux.games import find
from ludolux.installed import fault_of, working_games
from ludolux.records import LEVEL_NAMES
from ludolux.workers import Workers
from ludolux_engine.game import RecordError
from ludolux_engine.games import NAMES

PANEL = RECORDS

GameName = Annotated[str | None, typer.Argument(help="A game, such as senet. Without it, all.")]
Who = Annotated[
    str | None, typer.Argument(help="easy, medium or hard (or 1 to 3), random or greedy.")
]
Games = Annotated[
    int | None,
    typer.Option(min=2, max=10**6, help="Games for each row, in place of its own number."),
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed always gives the same games.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=61, help="Cores to use. Without it, all.")]
Rules = Annotated[
    str | None,
    typer.Option(help="Senet's rules, as in a record's header: kendall, or 'quick backward=yes'."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each row.")]


def run(
    game: GameName = None,
    player: Who = None,
    opponent: Who = None,
    games: Games = None,
    seed: Seed = 1,
    jobs: Jobs = None,
    as_json: AsJson = False,
    rules: Rules = None,
) -> None:
    """Play the computer's levels and simple baselines against each other.

    The whole table takes many minutes. For one pairing, try `ludolux match GAME hard greedy --games
    200`. Every game is played twice on the same luck, with the seats swapped.
    """
    if game and game.lower() not in NAMES:
        raise UserError(f"unknown game '{game}': choose {' or '.join(NAMES)}")
    if game and (fault := fault_of(game.lower())):
        raise UserError(fault)
    names = [game.lower()] if game else working_games()
    contests = [_contest(name) for name in names]  # Fail now if an extra is missing.
    if rules is not None:
        contests = _under(rules, contests)
    pairing = _pairing(contests[0], player, opponent) if player else None
    rows: list[Row] = []
    try:
        with Workers(jobs) as workers:
            series = Series(workers, seed, games)
            for contest in contests:
                for each in [pairing] if pairing else contest.pairings:
                    row = pairing_row(contest, each, series)
                    rows.append(row)
                    if as_json:
                        print(json.dumps({**asdict(row), "verdict": row.verdict()}), flush=True)
    finally:  # After Ctrl-C, the rows that were finished are still worth having.
        if rows and not as_json:
            out.print(_table(rows), soft_wrap=False)


def _contest(name: str) -> Contest:
    if contest := find(name).contest():
        return contest
    raise UserError(f"There is no match for {name}: a match is for two seats.")


def _under(rules: str, contests: list[Contest]) -> list[Contest]:
    """Those of the contests whose game has other rules, under these."""
    try:
        found = [contest.under_rules(rules) for contest in contests if contest.under_rules]
    except RecordError as error:
        raise UserError(f"--rules: {error}") from None
    if not found:
        raise UserError(f"{contests[0].header['game']} has only one set of rules: drop --rules")
    return found


def _pairing(contest: Contest, player: str, opponent: str | None) -> Pairing:
    """The table's own pairing, with its target, if it has this one."""
    known = contest.players()
    levels = {LEVEL_NAMES[level]: str(level) for level in LEVELS}
    pair = tuple(levels.get(name, name) for name in (player.lower(), (opponent or "").lower()))
    for name in pair:
        if name not in known:
            problem = f"unknown player '{name}'" if name else "a match needs an opponent too"
            raise UserError(f"{problem}: choose from {', '.join([*levels, *known])}")
    listed = contest.pairings
    same = (one for one in listed if (one.player, one.opponent) == pair)
    return next(same, Pairing(pair[0], pair[1]))


def _table(rows: list[Row]) -> Table:
    table = Table(
        "Match", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for heading in ("Games", "Result", "95% interval", "Target"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    for row in rows:
        value, low, high = (f"{number:.1f}" for number in asdict(row.result).values())
        target = "" if row.target is None else f"{row.target:g}{row.unit}"
        cells = f"{row.games:,}", value + row.unit, f"{low} to {high}", target, row.verdict()
        table.add_row(row.name, *cells)
    return table
