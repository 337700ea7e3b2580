"""`ludolux selftest --game`: the general checks here, and then on a Pico if there is one."""

import ast
import difflib
import tempfile
import traceback
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ludolux.boards import build_names, load_board
from ludolux.console import out
from ludolux.errors import UserError
from ludolux.installed import added_games, fault_of, faults
from ludolux.link.finder import picos_if_listed
from ludolux.pico import compiler, game_checks
from ludolux.pico.added_games import sources_of
from ludolux.pico.choosing_games import why_unfit
from ludolux.pico.model import identify
from ludolux.pico.repl import Pico, PicoError, connect
from ludolux.textfile import printable
from ludolux_engine import installed
from ludolux_engine.games import NAMES, TARGETS, rules_of
from ludolux_engine.grid import GridGame

_GAMES, _QUICK_GAMES = 20, 2
_PICO_ACTIONS, _QUICK_PICO_ACTIONS = 200, 10
_LONGEST_CHECK_S = 300
_START_ON_PICO = """\
sys.path[:] = ['/remote/lib', '.frozen']
import game_checks, io
def trace(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    return text.getvalue()
"""

Results = Iterator[tuple[str, str]]  # Each check's name, and why it failed or "".


def check_game(name: str, quick: bool, port: str | None) -> None:
    if name not in NAMES:
        left_out = "".join(f"\nLeft out: {fault}." for fault in faults())
        raise UserError(
            f"No package that is installed names the game '{printable(name)}' in the entry point "
            f"group {installed.GROUP}. There are {', '.join(NAMES)}.{left_out}"
        )
    if fault := fault_of(name):
        raise UserError(f"{fault[0].upper()}{fault[1:]}.")
    out.print("On this computer:")
    _report(_here(name, _QUICK_GAMES if quick else _GAMES))
    unfit = {build: why_unfit(name, load_board(build).board) for build in build_names()}
    out.print(f"It plays on {', '.join(build for build, why in unfit.items() if not why)}.")
    for build, why in unfit.items():
        if why:
            out.print(f"Not on {build}: {why}.")
    if not (port or picos_if_listed()):
        out.print("No Pico is plugged in, so nothing was run on one.")
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as mounted, connect(port) as pico:
        try:
            _mount(pico, name, Path(mounted))
            _report(_on_pico(pico, name, _QUICK_PICO_ACTIONS if quick else _PICO_ACTIONS))
        except PicoError as error:
            raise UserError(f"{error}\nChange that line to suit MicroPython.") from error
        pico.restart()


def _report(results: Results) -> None:
    """It stops at a failure, since each check relies on those before it."""
    for check, why in results:
        out.print(f"FAIL {check}: {why}" if why else f"ok   {check}", style="red" if why else None)
        if why:
            raise UserError("The self-test failed. Mend that, and run it again.")


def _headers(name: str) -> list[dict[str, str]]:
    return [{"game": name, "seats": str(seats)} for seats in rules_of(name).seat_counts]


def _checks(name: str) -> list[tuple[int, str]]:
    """Our own games have pictures of their own."""
    return [
        (number, title)
        for number, (title, check) in enumerate(game_checks.CHECKS)
        if name in added_games() or check is not game_checks.picture
    ]


def _here(name: str, games: int) -> Results:
    if name in added_games():
        yield "names", _misspelt(rules_of(name))
    for number, title in _checks(name):
        found = (
            game_checks.run(header, number, games, game_checks.MOST_ACTIONS, partial(_trace, name))
            for header in _headers(name)
        )
        yield title, next(filter(None, found), "")
    try:
        if name in added_games():
            compiler.game_modules(name)
            _refuse_hash(name)
        else:
            compiler.firmware_files()
    except UserError as error:
        yield "compiles for MicroPython", str(error)
    else:
        yield "compiles for MicroPython", ""


def _refuse_hash(name: str) -> None:
    """The board and the laptop compare checksums after every move."""
    for source in sources_of(name):
        for node in ast.walk(ast.parse(source.file.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "hash":
                raise UserError(
                    f"{source.file}, line {node.lineno}: hash() gives another number on a Pico. "
                    "Mix in each number with `total = (total * 37 + number) % 65521`"
                )


def _trace(name: str, error: Exception) -> str:
    """The author's own lines, if the fault is in those."""
    lines = installed.lines_in(error, TARGETS[name]) or traceback.extract_tb(error.__traceback__)
    return "".join([*lines.format()[-3:], *traceback.format_exception_only(error)]).rstrip()


def _misspelt(rules: type) -> str:
    """A hook that is misspelt would be passed over in silence."""
    hooks = [it for it in dir(GridGame) if it[0] != "_"]
    unused = [it for it in hooks if getattr(rules, it) == getattr(GridGame, it)]
    for name in sorted({it for it in dir(rules) if it[0] != "_"} - {*hooks, "seat"}):
        if meant := difflib.get_close_matches(name, unused, 1, 0.85):
            return f"nothing calls {name}: rename it {meant[0]}, or _{name} if it is your own"
    return ""


def _mount(pico: Pico, name: str, folder: Path) -> None:
    model = identify(pico)
    out.print(f"On {model.title}, on {pico.name}:")
    files = compiler.firmware_files(model.architecture, *{name} & set(added_games()))
    checks = compiler.compile_module(Path(game_checks.__file__), model.architecture)
    compiler.write_files(files | {"lib/game_checks.mpy": checks}, folder)
    pico.mount(folder)
    pico.run(_START_ON_PICO, silence_s=_LONGEST_CHECK_S)


def _on_pico(pico: Pico, name: str, most: int) -> Results:
    def value(call: str) -> object:
        pico.run(f"found = game_checks.{call}", silence_s=_LONGEST_CHECK_S)
        return pico.value("found")

    header = _headers(name)[-1]
    for number, title in _checks(name):
        yield title, str(value(f"run({header}, {number}, 1, {most}, trace)"))
    same = value(f"fingerprint({header}, {most})") == game_checks.fingerprint(header, most)
    advice = "rely on no hash(), float, or order of a dict or set in checksum() and actions()"
    yield "the same as on this computer", "" if same else advice
