"""Which of the installed games go on a Pico, and why each of the others does not."""

from ludolux.console import out
from ludolux.errors import UserError
from ludolux.installed import added_games, faults, working_games
from ludolux.pico import compiler
from ludolux.pico.owner_files import parse_present
from ludolux.textfile import printable
from ludolux_firmware.config.build import Build
from ludolux_firmware.games import find
from ludolux_firmware.games.general import AddedGame, outline


def choose_games(board_file: bytes | None) -> list[str]:
    """Tell the user, and return the added games to compile. Without a board file, any may fit."""
    build = parse_present(board_file).board if board_file else None
    reasons = {name: _why_not(name, build) for name in working_games()}
    taken = [name for name, why in reasons.items() if not why]
    out.print(f"Games: {', '.join(taken)}")
    for name, why in reasons.items():
        if why:
            out.print(f"Not {name}: {why}.", style="yellow" if name in added_games() else None)
    for fault in faults():
        out.print(f"Left out: {printable(fault)}.", style="yellow")
    return [name for name in taken if name in added_games()]


def why_unfit(name: str, build: Build) -> str:
    game = find(name)
    if game.fits(build):
        return ""
    if not isinstance(game, AddedGame):
        return f"{build.name} has too few LEDs for it"
    (seat_counts, rows), (most_rows, most_seats) = outline(name), game.room(build)
    if rows > most_rows:
        return f"it has {rows} rows of squares, and {build.name} can show {most_rows}"
    return f"it has up to {max(seat_counts)} seats, and {build.name} can show {most_seats}"


def _why_not(name: str, build: Build | None) -> str:
    if why := build and why_unfit(name, build):
        return why
    try:
        if name in added_games():
            compiler.game_modules(name)
    except UserError as error:
        return str(error)
    return ""
