"""`ludolux check`."""

from ludolux.commands import RECORDS
from ludolux.commands._each import AsJson, Facts, Files, report
from ludolux.commands._options import LibraryFolder
from ludolux.installed import has_scores
from ludolux.records import Record
from ludolux.records.outcome import outcome
from ludolux.records.rules import game_words

PANEL = RECORDS


def run(files: Files, as_json: AsJson = False, library: LibraryFolder = None) -> None:
    """Check records against the rules, and say how each game stands."""
    report(files, as_json, _examine, _describe, library)


def _examine(record: Record) -> Facts:
    return outcome(record.game())


def _describe(facts: Facts) -> str:
    scores = ", ".join(f"{seat} {score}" for seat, score in facts["scores"].items())
    won = f"won by {' and '.join(facts['winners'])}"
    state = won if facts["finished"] else f"unfinished, {facts['to_move']} to move"
    state += f" ({scores})" * has_scores(facts["game"])
    return f"{game_words(facts['game'], facts['rules'])}, {state}"
