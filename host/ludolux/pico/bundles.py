"""The steps of `ludolux bundle`, as the user sees them."""

import shutil
from pathlib import Path

from ludolux.boards import build_names, load_board
from ludolux.console import out
from ludolux.errors import FileError, UserError
from ludolux.link.bootsel import boot_drive
from ludolux.link.finder import picos_if_listed
from ludolux.link.ports import mpremote
from ludolux.pico import compiler, joining
from ludolux.pico.choosing_games import choose_games
from ludolux.pico.first_install import REPLACES_GAMES
from ludolux.pico.image import with_firmware
from ludolux.pico.image_source import load_image
from ludolux.pico.owner_files import build_choices
from ludolux.textfile import write_whole

_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")  # Left by looking into a folder.


def write_uf2(file: Path, board: str | None, micropython: Path | None, risc_v: bool) -> None:
    if board is None:
        raise UserError(f"Say which build the file is for:\n{build_choices()}")
    board_file = _content(board)
    _check_target(file, micropython)
    image = load_image(micropython)
    if risc_v and image.architecture != compiler.RISC_V:
        raise UserError(f"{image.title} is not a RISC-V build. Give --micropython one that is.")
    content = with_firmware(image, board_file, *choose_games(board_file))
    out.print(REPLACES_GAMES, style="yellow")
    try:
        write_whole(file, content)
    except OSError as error:
        raise FileError(str(file), None, f"can't be written: {error.strerror}") from error
    out.print(f"Wrote {file}, {len(content) / 1e6:.1f} MB: {image.title}, with Ludolux.")
    out.print("Hold BOOTSEL while you plug the Pico in, and drag the file onto its drive.")


def _check_target(file: Path, micropython: Path | None) -> None:
    if boot_drive(file.parent):
        raise UserError(
            f"{file.parent} is a Pico. Run `ludolux flash`, or write the file elsewhere."
        )
    if file.exists():
        is_source = micropython is not None and micropython.exists() and file.samefile(micropython)
        if is_source or file.suffix.lower() != ".uf2":
            raise UserError(f"{file} would be lost. Give --uf2 another name, ending in .uf2.")


def write_folder(folder: Path, board: str | None, risc_v: bool) -> None:
    wiring = {} if board is None else {compiler.BOARD: _content(board)}
    games = choose_games(wiring.get(compiler.BOARD))
    files = compiler.firmware_files(compiler.RISC_V if risc_v else compiler.RP2040, *games) | wiring
    _clear(folder, [*wiring.values(), *map(_content, build_names())])
    compiler.write_files(files, folder)

    size = sum(map(len, files.values()))
    out.print(f"Wrote {len(files)} files, {size / 1024:.0f} KB, to {folder}. To install them:")
    ports = [pico.device for pico in picos_if_listed()]
    port = ports[0] if len(ports) == 1 else "PORT"
    out.print(f"  {mpremote(port, 'cp', '-r', f'{folder.as_posix()}/.', ':', '+', 'reset')}")
    if len(ports) != 1:
        out.print("For PORT, see `mpremote connect list`: a Pico's line has 2e8a:0005.")
    if not wiring:
        out.print("It has no board file. A new Pico needs one: give --board NAME or --board FILE.")


def _content(board: str) -> bytes:
    return compiler.board_content(load_board(board))


def _clear(folder: Path, wirings: list[bytes]) -> None:
    """Remove an earlier bundle, whose stale files would be installed too, and nothing else.

    A board file goes only if it is one of `wirings`: any other may be the owner's only copy.
    """
    if folder.is_file():
        raise UserError(f"{folder} is a file. Give --out a folder.")
    files = [path for path in folder.rglob("*") if path.is_file()]
    for file in files:
        if not _is_ours(file, file.relative_to(folder).as_posix(), wirings):
            raise UserError(
                f"{folder} holds {file.relative_to(folder)}, which would be lost. Move it away, "
                "or give --out another folder."
            )
    for file in files:
        file.unlink()
    shutil.rmtree(folder / "lib", ignore_errors=True)


def _is_ours(file: Path, path: str, wirings: list[bytes]) -> bool:
    if path == compiler.MAIN:
        return compiler.is_our_main(file.read_bytes())
    if path == compiler.BOARD:
        return file.read_bytes() in wirings
    is_module = path.startswith(tuple(compiler.PACKAGES)) and path.endswith(
        (".mpy", joining.SUFFIX)
    )
    return is_module or file.name in _FILE_MANAGERS
