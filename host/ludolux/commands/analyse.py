"""`ludolux analyse`."""

from dataclasses import asdict

from ludolux.analysis.report import analyse
from ludolux.commands import RECORDS
from ludolux.commands._each import AsJson, Facts, Files, report
from ludolux.commands._options import LibraryFolder
from ludolux.errors import UserError
from ludolux.games import find
from ludolux.records import Record
from ludolux.records.rules import game_words, rules_in
from ludolux.story import Story

PANEL = RECORDS


def run(files: Files, as_json: AsJson = False, library: LibraryFolder = None) -> None:
    """Show what each move cost, the best move, the turning points and the part that luck played."""
    report(files, as_json, _examine, _describe, library)


def _examine(record: Record) -> Facts:
    game = Story(record).open_record().game()
    if not (review := find(game.name).review()):
        raise UserError(f"There is no analysis for {game.name}: its LaptopGame has no review.")
    analysis = analyse(record, review)
    players = [
        {"name": record.name(seat), "cost": analysis.total_cost(seat)} for seat in range(game.seats)
    ]
    rules = rules_in(game) or None
    return {"game": game.name, "rules": rules, "players": players, **asdict(analysis)}


def _describe(facts: Facts) -> str:
    if not facts["moves"]:
        return "no move has been played yet"
    parts = [_moves(facts), _turning_points(facts), _costs(facts), _luck(facts), facts["notes"]]
    game = game_words(facts["game"], facts["rules"])
    return "\n\n".join([game, *("\n".join(part) for part in parts if part)])


def _moves(facts: Facts) -> list[str]:
    width = max(len(move["line"]) for move in facts["moves"])
    points = [" ".join(f"{value:3.0f}" for value in point) for point in facts["curve"]]
    label = facts["curve_label"].rjust(max(map(len, points)))
    lines = [f" No.  {'Move':{width}}  {label}   Cost    Best"]
    for move in facts["moves"]:
        point = points[move["index"] + 1]
        text = f"{move['index'] + 1:4}  {move['line']:{width}}  {point:>{len(label)}}"
        if move["cost"] >= 0.05:
            text += f"  {move['cost']:5.1f} {'?' if move['mistake'] else ' '}  {move['best']}"
        lines.append(text)
    return lines


def _turning_points(facts: Facts) -> list[str]:
    played = {move["index"]: move["line"] for move in facts["moves"]}
    lines = [
        f"{point['index'] + 1:4}  {played.get(point['index'], 'the last throw')}: {point['why']}"
        for point in facts["turning_points"]
    ]
    return ["Turning points", *lines] if lines else []


def _costs(facts: Facts) -> list[str]:
    return [
        f"{player['name']}'s moves gave up {player['cost']:.1f} {facts['cost_unit']}."
        for player in facts["players"]
    ]


def _luck(facts: Facts) -> list[str]:
    if facts["luck"] is None:
        return []
    first, second = facts["players"]
    start, end = facts["curve"][0][0], facts["curve"][-1][0]
    luck, play = facts["luck"], second["cost"] - first["cost"]
    lines = [
        f"{first['name']}'s chance went from {start:.0f}% to {end:.0f}%: {luck:+.0f} by luck, "
        f"{play:+.0f} by the moves and {end - start - luck - play:+.0f} unexplained."
    ]
    if luck:
        lines.append(
            f"Of luck and moves together, luck was {abs(luck) / (abs(luck) + abs(play)):.0%}."
        )
    return lines
