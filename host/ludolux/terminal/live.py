"""The game on the board, mirrored in the terminal."""

import sys
import threading
import time
from dataclasses import replace

from rich.text import Text

from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux.link import Link
from ludolux.presentation.advice import Offer, cell_name
from ludolux.presentation.handling import HELP, Handling
from ludolux.presentation.live import Now, Present
from ludolux.terminal.frame import frame
from ludolux.terminal.window import fitted, show
from ludolux.virtual.realtime import VirtualBoard

_POLL_S = 0.1
_START_S = 30
_HOW = "Type a command or a cell, then Enter. Enter alone is OK. For a new game: help."


def mirror(link: Link, virtual: VirtualBoard | None = None) -> None:
    """Draw the game whenever it changes, until Ctrl-C, which is passed on."""
    handling = Handling(link, virtual) if virtual else None
    stopping = threading.Event()
    drawing = threading.Thread(target=_draw, args=(link, virtual, handling, stopping), daemon=True)
    drawing.start()
    try:
        if handling:
            for line in sys.stdin:
                link.wait(lambda now: now.synced and now.prompt, _START_S)  # It may be piped in.
                _obey(handling, line)
        while drawing.is_alive():
            time.sleep(_POLL_S)
    finally:
        stopping.set()
        drawing.join()
        if handling:
            handling.close()


def _obey(handling: Handling, line: str) -> None:
    """Commas part commands, and an empty line is OK."""
    if line.strip().lower() in ("help", "?"):
        out.print(HELP)
        return
    try:
        for command in line.split(","):
            handling.do(command.strip() or "ok")
            while handling.busy:  # What a cell's name means depends on the game that is on.
                time.sleep(0.01)
    except UserError as error:
        err.print(f"{error} Type help for the commands.", style="red")


def _draw(
    link: Link, virtual: VirtualBoard | None, handling: Handling | None, stopping: threading.Event
) -> None:
    present, shown = Present(link), Text()
    while not stopping.wait(_POLL_S):
        if handling and handling.busy:
            continue
        screen = fitted(_screen(present.now(handling.backstage() if handling else None), virtual))
        if screen != shown:
            # The first leaves what was printed at the start, such as which board this is.
            show(screen) if shown else out.print(screen)
            shown = screen


def _rack(now: Now, virtual: VirtualBoard) -> Text | None:
    """What the mover's rack shows. The firmware leaves the computer's rack dark."""
    if now.story is None or not any(map(any, now.rack(virtual.leds()))):
        return None
    game = now.story.record.game()
    hand = now.story.looks.hand_text(game, game.seat)
    return hand and Text.assemble(f"{now.story.names[game.seat]}'s rack: ", hand)


def _screen(now: Now, virtual: VirtualBoard | None) -> Text:
    lines, typed = [], virtual is not None
    if now.story and now.moment:
        moment = replace(now.moment, step=now.advice.preview or now.moment.step)
        lines += [Text(now.story.looks.title, "bold"), frame(now.story, moment), Text()]
    if virtual and (rack := _rack(now, virtual)):
        lines.append(rack)
    lines += [Text(warning, "yellow") for warning in now.warnings]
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
