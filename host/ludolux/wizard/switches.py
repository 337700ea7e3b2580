"""Learn the switches and buttons, and name their faults."""

from typing import Any

from ludolux.boards import BoardFile, check_board
from ludolux.wizard import faults, matrix
from ludolux.wizard.findings import Findings
from ludolux.wizard.matrix import Matrix
from ludolux.wizard.touches import Collector
from ludolux.wizard.wiring import Wiring


def learn_switches(collector: Collector, start: BoardFile, findings: Findings) -> BoardFile:
    """`start`, with its `input` put right. It is left as it is if a fault hides the wiring."""
    before = start.data["input"]
    rows, columns = (dict(enumerate(before.get(side, ()))) for side in ("rows", "columns"))
    usual = Matrix(rows, columns, before.get("drive", "rows"))
    collector.let_go()
    if faults.name_shorts(collector.stuck, start.board, findings):
        findings.faults.append("The switches can't be learnt until that is mended.")
        return start
    cells = collector.cells(usual) if rows else {}
    buttons = collector.buttons(matrix.fit(cells, usual))
    if not any((cells or buttons).values()):
        faults.name_silence(cells or buttons, collector.stuck, start.board, findings)
        return start

    live = matrix.fit(cells, usual, collector.stuck, buttons.values())
    wiring = Wiring(start, live, buttons, collector.stuck)
    faults.name_dead_lines(live, wiring.matrix, findings)
    faults.name_stuck_or_dead("buttons", wiring.stuck_or_dead, findings)
    judged = {cell: cells[cell] for cell in live.contacts()}
    judged |= {key: touch for key, touch in buttons.items() if key not in wiring.stuck_or_dead}
    unsure = [matrix.both_ways(wiring.buttons[key]) for key in wiring.stuck_or_dead]
    faults.name_switches(wiring.contacts(), judged, collector.stuck.difference(*unsure), findings)
    table = wiring.table()
    findings.learnt += _describe_lines(before, table)
    findings.learnt += _describe_buttons(before["buttons"], table["buttons"])
    return check_board(start.data | {"input": table}, "the new board file")


def _describe_lines(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    if "rows" not in before:
        return []
    notes = []
    for side, other in (("rows", "columns"), ("columns", "rows")):
        old, new = before[side], after[side]
        if new == old:
            continue
        how = "are on other pins"
        if new == old[::-1]:
            how = "are mirrored"
        elif set(new) == set(old):
            moved = [str(at + 1) for at, pin in enumerate(new) if pin != old[at]]
            how = (
                f"{' and '.join(moved)} are swapped" if len(moved) == 2 else "are in another order"
            )
        elif set(new) == set(before[other]):
            how = f"have changed places with the {other}"
        notes.append(f"The {side} {how}: GP{', '.join(map(str, new))}.")
    if after["drive"] != before.get("drive", "rows"):
        notes.append(f"The diodes' bands face the {after['drive']}.")
    return notes


def _describe_buttons(before: dict[str, list[int]], after: dict[str, list[int]]) -> list[str]:
    moved = [
        f"{name.upper()} on {' and '.join(f'GP{pin}' for pin in pins)}"
        for name, pins in after.items()
        if set(pins) != set(before[name])
    ]
    return [f"The buttons are on other pins: {', '.join(moved)}."] if moved else []
