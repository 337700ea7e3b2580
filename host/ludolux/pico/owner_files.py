"""What a flash keeps of the owner's: the wiring, and a main.py that isn't ours."""

import itertools
import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ludolux import paths
from ludolux.boards import BoardFile, build_names, load_board, parse_board
from ludolux.errors import FileError, UserError
from ludolux.link.ports import mpremote
from ludolux.pico.compiler import BOARD, MAIN, Files, board_content, is_our_main
from ludolux.textfile import write_copy

if TYPE_CHECKING:
    from ludolux.pico.disk import Disk


@dataclass(frozen=True)
class Wiring:
    name: str  # The build's.
    content: bytes  # What /board.json is to hold.
    origin: str  # In words.


def own_wiring(file: BoardFile) -> Wiring:
    return Wiring(file.board.name, board_content(file), f"from {file.file}")


def parse_present(present: bytes) -> BoardFile:
    return parse_board(present.decode("utf-8-sig", "replace"), f"/{BOARD} on the Pico")


def saved_wiring(board_id: str) -> Path:
    """Where the wizard keeps the laptop's copy of a Pico's board file."""
    return paths.home() / "boards" / f"{board_id}.json"


def choose_wiring(
    present: bytes | None, board_id: str, asked: str | None, port: str = "PORT"
) -> Wiring:
    """`asked` is a build's name or nothing. `present` is on the Pico."""
    if present is not None:
        try:
            kept = parse_present(present)
        except FileError as error:
            if not asked:
                raise UserError(
                    f"{error}\nFetch it with `{mpremote(port, 'cp', f':{BOARD}', '.')}`, mend it "
                    f"and give --board {BOARD}. Or give --board and a build: "
                    f"{', '.join(build_names())}."
                ) from error
        else:
            if asked in (None, kept.board.name):
                return Wiring(kept.board.name, present, "kept from the Pico")
    if (saved := saved_wiring(board_id)).is_file():
        wiring = own_wiring(load_board(saved))
        if asked in (None, wiring.name):
            return wiring
    if asked:
        return Wiring(asked, board_content(load_board(asked)), "as designed")
    raise UserError(
        f"This Pico has no board file yet. Say which build it is in:\n{build_choices()}"
    )


def build_choices() -> str:
    titles = {name: load_board(name).data.get("title", "") for name in build_names()}
    width = max(map(len, titles))
    return "\n".join(f"  --board {name:{width}}  {title}" for name, title in titles.items())


def back_up_wiring(present: bytes | None, new: bytes, board_id: str) -> Path | None:
    """Save a board file that is about to be replaced, and return where."""
    if present is None or _same_json(present, new):
        return None
    folder = saved_wiring(board_id).parent / "replaced"
    files = (folder / f"{board_id}-{number}.json" for number in itertools.count(1))
    return write_copy(files, present)


def _same_json(one: bytes, other: bytes) -> bool:
    try:
        return bool(json.loads(one) == json.loads(other))
    except (ValueError, RecursionError):
        return False


def back_up_main(disk: "Disk") -> Files:
    """The file to add to the Pico so that a main.py of the owner's lives on, if there is one."""
    names = disk.names()
    if MAIN not in names or is_our_main(program := disk.read(MAIN)):
        return {}
    spares = (f"main_old{number if number > 1 else ''}.py" for number in itertools.count(1))
    spare = next(spare for spare in spares if spare not in names or disk.read(spare) == program)
    return {spare: program}
