"""`python -m ludolux_hardware`, which `make case` and `make pcb` run."""

from pathlib import Path
from typing import Annotated

import typer

from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux.textfile import write_whole

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.command()
def case(folder: Path) -> None:
    """Write the case's files to print, its picture and its card into a folder."""
    from ludolux_hardware.documents.case_files import print_files
    from ludolux_hardware.documents.case_picture import picture
    from ludolux_hardware.documents.pdf import PAPERS, pdf
    from ludolux_hardware.documents.templates.card import card
    from ludolux_hardware.mechanical.case.games import BOARD, GAMES
    from ludolux_hardware.mechanical.case.plates import plates

    for name, solids in plates().items():
        for file, data in print_files(name, solids).items():
            write_whole(folder / file, data)
        out.print(f"{folder / name}: {sum(solid.volume() for solid in solids) / 1000:.0f} cm³")
    write_whole(folder / "case.png", picture())
    for game in GAMES:
        for name, paper in PAPERS.items():
            sheet = card(BOARD, game)
            write_whole(folder / f"card-{game}-{name}.pdf", pdf(sheet.title, [sheet], paper))


@app.command()
def pcb(folder: Path, only: Annotated[str, typer.Option(help="One project's name.")] = "*") -> None:
    """Check each KiCad project in a folder, and write the files to order it by beside it."""
    from ludolux_hardware.documents.pcb_exports import exports

    projects = sorted(file.parent for file in folder.glob(f"{only}/{only}.kicad_pro"))
    if not projects:
        raise UserError(f"There is no KiCad project at {folder / only}.")
    for project in projects:
        for name, data in exports(project).items():
            write_whole(project / name, data)
        out.print(f"{project}: KiCad's checks found nothing.")


if __name__ == "__main__":
    try:
        app(prog_name="python -m ludolux_hardware")
    except (UserError, OSError) as error:
        err.print(str(error), style="red")
        raise SystemExit(1) from None
