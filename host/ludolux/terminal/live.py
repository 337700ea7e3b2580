"""The game on the board, mirrored in the terminal."""

import sys
import threading
import time
from dataclasses import replace

from rich.text import Text

from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux.link import Link
from ludolux.live.commands import HELP, Commands
from ludolux.live.state import Now, Observer
from ludolux.presentation.advice import Offer, cell_name
from ludolux.terminal.frame import frame
from ludolux.terminal.window import fitted, show
from ludolux.virtual.realtime import VirtualBoard

_POLL_S = 0.1
_START_S = 30
_HOW = "Type a command or a cell, then Enter. Enter alone is OK. For a new game: help."


def mirror(link: Link, virtual: VirtualBoard | None = None) -> None:
    """Draw the game whenever it changes, until Ctrl-C, which is passed on."""
    commands = Commands(link, virtual) if virtual else None
    stopping = threading.Event()
    drawing = threading.Thread(target=_draw, args=(link, commands, stopping), daemon=True)
    drawing.start()
    try:
        if commands:
            for line in sys.stdin:
                link.wait(lambda now: now.synced and now.prompt, _START_S)  # It may be piped in.
                _obey(commands, line)
        while drawing.is_alive():
            time.sleep(_POLL_S)
    finally:
        stopping.set()
        drawing.join()
        if commands:
            commands.close()


def _obey(commands: Commands, line: str) -> None:
    """Commas part commands, and an empty line is OK."""
    if line.strip().lower() in ("help", "?"):
        out.print(HELP)
        return
    try:
        for command in line.split(","):
            commands.do(command.strip() or "ok")
            while commands.busy:  # What a cell's name means depends on the game that is on.
                time.sleep(0.01)
    except UserError as error:
        err.print(f"{error} Type help for the commands.", style="red")


def _draw(link: Link, commands: Commands | None, stopping: threading.Event) -> None:
    observer, shown = commands.observer if commands else Observer(link), Text()
    while not stopping.wait(_POLL_S):
        if commands and commands.busy:
            continue
        screen = fitted(_screen(observer.now(), commands))
        if screen != shown:
            # The first leaves what was printed at the start, such as which board this is.
            show(screen) if shown else out.print(screen)
            shown = screen


def _screen(now: Now, commands: Commands | None) -> Text:
    lines, typed = [], commands is not None
    if now.story and now.moment:
        moment = replace(now.moment, step=now.advice.preview or now.moment.step)
        lines += [Text(now.story.kind.title, "bold"), frame(now.story, moment), Text()]
        if typed and (seat := now.hand_seat) is not None:
            hand = now.story.kind.hand_text(now.view(seat), seat) or ""
            lines.append(Text.assemble(f"{now.story.names[seat]}'s rack: ", hand))
    warnings = [*now.snapshot.warnings, commands.refusal if commands else ""]
    lines += [Text(warning, "yellow") for warning in warnings if warning]
    lines += [Text(now.advice.headline, "bold"), Text(now.advice.detail)]
    if typed and now.advice.cells and not (now.advice.choices or now.surface.pieces_each):
        cells = " ".join(map(cell_name, now.advice.cells))
        lines.append(Text(f"  Cells to choose from: {cells}"))
    for offer in [*now.advice.choices, *(now.advice.offers if typed else ())]:
        lines.append(_offer(offer, typed))
    if typed:
        lines.append(Text(_HOW, "dim"))
    return Text("\n").join(lines)


def _offer(offer: Offer, typed: bool) -> Text:
    if not (typed and offer.commands):
        return Text(f"  {offer.label}")
    return Text.assemble(f"  {offer.label:<28} type: ", (", ".join(offer.commands), "bold cyan"))
