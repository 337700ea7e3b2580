"""Start a virtual board that carries on where it was stopped."""

import contextlib
from collections.abc import Iterator

from filelock import Timeout

from ludolux.boards import BoardFile
from ludolux.console import err
from ludolux.library import Library
from ludolux.virtual.flash import KeptFlash
from ludolux.virtual.realtime import VirtualBoard


@contextlib.contextmanager
def virtual_board(file: BoardFile, library: Library) -> Iterator[VirtualBoard]:
    """A library has one virtual board of each build."""
    with contextlib.ExitStack() as stack:
        flash = None
        try:
            flash = KeptFlash(library.folder / ".virtual" / file.board.name)
            stack.callback(flash.close)
        except Timeout:
            err.print(
                f"The virtual {file.board.name} is running already, so this is a second one. "
                "Its games are saved, but it won't remember them or its settings."
            )
        board = stack.enter_context(VirtualBoard(file.data, flash=flash))
        if not flash:
            library.note_passing(board.id)
        yield board
