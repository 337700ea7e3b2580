"""The steps of `ludolux flash`, as the user sees them."""

from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from ludolux.boards import build_names, load_board
from ludolux.console import out
from ludolux.errors import UserError
from ludolux.library import Library
from ludolux.link.bootsel import BootDrive
from ludolux.link.finder import port_or_drive
from ludolux.link.ports import mpremote
from ludolux.pico import compiler, first_install, owner_files, packs, space, startup, update
from ludolux.pico.choosing_games import choose_games
from ludolux.pico.disk import Disk
from ludolux.pico.model import identify
from ludolux.pico.repl import connect
from ludolux.textfile import printable


def flash(
    board: str | None,
    port: str | None,
    make_room: bool = False,
    library: Path | None = None,
    micropython: Path | None = None,
    agreed: bool = False,
) -> None:
    compiler.check_compiler()
    # The owner's file is read first, so that a bad one never stops a game.
    own = (
        None
        if board is None or board in build_names()
        else owner_files.own_wiring(load_board(board))
    )
    target = port_or_drive(port)
    if isinstance(target, BootDrive):
        # The steps below then check the copy, and restore any wiring that the wizard has saved.
        port = first_install.install(target, board, micropython, agreed)
    elif micropython:
        raise UserError(
            f"--micropython is for a Pico in BOOTSEL mode, and the one on {target} is not. Leave "
            "it out to update that Pico and keep its games."
        )
    else:
        port = target
    with connect(port) as pico:
        model = identify(pico)
        out.print(f"{model.title}, on {pico.name}")
        disk = Disk(pico)
        update.recover(disk)
        names = disk.names()
        _check_nothing_hides_the_firmware(names, port)
        has_wiring = compiler.BOARD in names and not isinstance(target, BootDrive)
        present = disk.read(compiler.BOARD) if has_wiring else None
        wiring = own or owner_files.choose_wiring(present, model.board_id, board, port)
        out.print(f"Wiring: {wiring.name}, {wiring.origin}")
        if backup := owner_files.back_up_wiring(present, wiring.content, model.board_id):
            out.print(f"The wiring that the Pico had is saved as {backup}")

        spare = owner_files.back_up_main(disk)
        files = compiler.firmware_files(model.architecture, *choose_games(wiring.content))
        files = files | {compiler.BOARD: wiring.content}
        for name in spare:
            out.print(f"The Pico's main.py is not Ludolux's. It will be kept there as {name}")
        change = update.plan(disk, files | spare)
        if change.paths:
            if old := space.packs_to_move(disk, change.blocks, make_room):
                _move_games(disk, old, Library(library), model.board_id)
            _install(disk, change)
        else:
            out.print("Every file is up to date.")

        _, _, build, version, *_ = startup.start(pico)
        out.print(f"Ludolux {version} is running as {build}.", style="green")
        if backup or present is None:
            out.print("To check this wiring against the board, run `ludolux setup`.")


def _check_nothing_hides_the_firmware(names: list[str], port: str) -> None:
    """MicroPython looks in the root before /lib, so a copy there would run instead."""
    for folder in compiler.PACKAGES:
        if (name := folder.removeprefix("lib/")) in names:
            raise UserError(
                f"/{name} on the Pico would hide the firmware in /lib. Save any changes of yours "
                f"in it, remove it with `{mpremote(port, 'rm', '-r', f':{name}')}`, and flash "
                "again."
            )


def _move_games(disk: Disk, names: list[str], library: Library, board_id: str) -> None:
    out.print(f"Moving the board's oldest games to {library.folder}")
    for warning in packs.move_to_library(disk, names, library, board_id):
        out.print(f"Warning: {printable(warning)}", style="yellow")
    out.print(f"The files that held them are saved in {packs.copies_folder(board_id)}")


def _install(disk: Disk, change: update.Plan) -> None:
    columns = "{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=out) as progress:
        task = progress.add_task("Copying", total=len(change.packed()))
        update.carry_out(disk, change, lambda count: progress.advance(task, count))
    out.print(f"Copied and verified {len(change.copies)} of {len(change.wanted)} files.")
    for path in change.removals:
        out.print(f"Removed /{printable(path)}, which is not part of this firmware.")
