"""Make a trace of what a board's switches have just done."""

import contextlib
from copy import deepcopy

from ludolux.boards import BoardFile, build_names, load_board
from ludolux.errors import UserError
from ludolux.session.link import Link
from ludolux.session.mirror import entries_in
from ludolux.session.steps import Steps
from ludolux.traces.entries import Entries
from ludolux.traces.trace import Change, Trace, filled_cells
from ludolux_engine import wire
from ludolux_engine.entries import unpack_header
from ludolux_firmware.config.build import OK
from ludolux_firmware.input.buttons import GAP_MS

_LONGEST_PAUSE_MS = 10_000  # Nothing that makes a move depends on a longer one.
_LEAD_MS = 500
_NO_BEARING = (
    "format",
    "fetched",
    "brightness",
    "colours",
    "sound",
)  # Settings that change no move.
_JOURNAL = ("new", "past", "put")


def ask_board(link: Link) -> Steps[list[str]]:
    """The board's `hello`, its answer to `trace`, and its journal, as frames."""
    yield from link.sync()  # A request replaces the answer under way.
    hello = yield from link.exchange(["hello"], ["hello"], bool)
    history = yield from link.exchange(["trace"], ["traced", "switched"], _is_whole)
    game_id, count = link.snapshot.place
    if wire.split(history[0])[wire.GAME] != game_id:
        raise UserError("The board has just begun a new game, so there is nothing to trace.")
    journal = yield from link.exchange(
        ["send", game_id, 0], _JOURNAL, lambda frames: _count(_in_order(frames)) >= count
    )
    return hello[:1] + history + _in_order(journal)


def _is_whole(frames: list[str]) -> bool:
    count = sum(frame.count(";") + 1 for frame in frames[1:-1])
    return len(frames) > 1 and len(frames[0].split()) > 2 and frames[-1] == f"traced {count}"


def _in_order(frames: list[str]) -> list[str]:
    """The unbroken run of entries from 0. A move that is made meanwhile comes out of turn."""
    run: list[str] = []
    for frame in frames:
        if _count(run) in entries_in(wire.split(frame)):
            run.append(frame)
    return run


def _count(run: list[str]) -> int:
    return entries_in(wire.split(run[-1])).stop if run else 0


def trace_of(frames: list[str], board_file: str | None) -> tuple[Trace, str]:
    """The trace in what `ask_board` gave, and the name of its board."""
    name = board_file or _build_like(frames[0])
    board, entries = load_board(name), Entries()
    _, _, count, closed, settings = frames[1].split(" ", 4)
    journal = [frame for frame in frames if frame.partition(" ")[0] in _JOURNAL]
    before = [frame for frame in journal if entries_in(wire.split(frame)).start < int(count)]
    for frame in before:
        entries.take(frame)
    trace = Trace(board, deepcopy(entries.record), [], seed=entries.seed, rolls=entries.rolls)
    entries.mark()
    for frame in journal[len(before) :]:
        entries.take(frame)
    trace.expect = entries.added()
    for key, value in unpack_header(settings).items():
        if key not in _NO_BEARING and value in ("1", "2", "3"):
            trace.settings[key] = int(value)
    raw = [
        change.split(",")
        for frame in frames
        if frame.startswith("switched ")
        for change in frame.split()[1].split(";")
    ]
    changes = [(int(when), int(key), level == "1") for when, key, level in raw]
    at_first = {key for key, level in enumerate(closed) if level == "1"}
    if {*at_first, *(key for _, key, _ in changes)} - {key for key, _, _ in board.board.switches}:
        raise UserError(f"The board has switches that {name} lacks: give its file with --board.")
    trace.changes = _from_rest(trace, at_first, changes)
    return trace, name


def _build_like(hello: str) -> str:
    """The board's own build, or one that is played in the same way."""
    fields = wire.split(hello)
    own, kinds = fields[wire.HELLO_BUILD], [fields[wire.HELLO_INPUT], fields[wire.HELLO_LEDS]]
    for name in sorted(build_names(), key=lambda name: name != own):
        with contextlib.suppress(UserError):
            if _kinds(load_board(name)) == kinds:
                return name
    raise UserError(f"No build is like '{own}'. Give its board file with --board.")


def _kinds(file: BoardFile) -> list[str]:
    return [file.board.input, file.board.geometry.kind]


def _from_rest(trace: Trace, closed: set[int], changes: list[Change]) -> list[Change]:
    """A trace starts with the pieces in place and no button down, which the board may not have."""
    build = trace.board.board
    pressed = {key for key in closed if key >= OK or build.input == "keys"}
    misplaced = (closed - pressed) ^ filled_cells(build, trace.record)
    kept = [(0, key, key in closed) for key in sorted(misplaced)]
    spent = dict.fromkeys(pressed, 0)  # Presses that have done their work, and their last change.
    now_ms, last_ms = _LEAD_MS, 0
    for when_ms, key, level in changes:
        now_ms, last_ms = now_ms + min(when_ms - last_ms, _LONGEST_PAUSE_MS), when_ms
        if key in spent and not (level and when_ms - spent[key] >= GAP_MS):
            spent[key] = when_ms
        else:
            spent.pop(key, None)
            kept.append((now_ms, key, level))
    return kept
