"""The game on the board, mirrored in the terminal, and what may be typed there."""

import asyncio
import os
import re
import stat
import sys

from rich.text import Text

from ludolux.background import in_background
from ludolux.console import err, out
from ludolux.errors import UserError
from ludolux.live.links import NOT_SHARED, Links
from ludolux.live.runner import Runner
from ludolux.records.rules import games_with_rules
from ludolux.session.commands import HELP, SWITCH_HELP, Commands
from ludolux.terminal.links import print_links
from ludolux.terminal.rules import asked_for, print_choices, print_length, print_rules
from ludolux.terminal.screen import Screen

_POLL_S = 0.1
_START_S = 30
_ANYWAY = "anyway"
_COMMA = re.compile(r"(=\d+(?:\s*,\s*\d+)+)|,")  # One in a list, as in safe=26,28, parts nothing.
_OWN_HELP = """\
hint                  the computer's choice for the player to move
hand, hide            show the mover's hand for this turn, or hide it again
rules [GAME] [RULES]  the rules of this game, or others
sets                  the rule sets and options that a new game may have
length [RULES]        how long a game by those rules usually lasts
help                  this list
quit                  stop; the game is kept"""
_LINK_HELP = "links, renew          show the phones' links again, or replace them all"


async def mirror(runner: Runner, links: Links | None = None) -> None:
    """Draw the game whenever it changes, until `quit`, the input's end or Ctrl-C."""
    screen, link = Screen(runner.commands, bool(links)), runner.session.link

    async def keep_drawing() -> None:
        # The first screen leaves what was printed before it, so let that be the game's.
        await runner.until(lambda: link.snapshot.record and link.snapshot.prompt, 2)
        while True:
            screen.draw()
            await asyncio.sleep(_POLL_S)

    drawing = asyncio.create_task(keep_drawing())
    try:
        if not (runner.session.virtual or _has_input()):
            await drawing  # A real board is being logged, with nobody at the keys.
        while line := await in_background(_read_line):
            await _settle(runner, screen)  # It may be piped in.
            if not await _obey(runner, screen, links, line):
                break
        await _settle(runner, screen)
    finally:
        drawing.cancel()


def _read_line() -> str:
    """With no buffer, whose lock a waiting thread would still hold when the program ends."""
    if sys.stdin is None:
        return ""
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
        return keys.readline().decode("utf-8-sig", "replace")


def _has_input() -> bool:
    """False for the null device, as under nohup or a service manager."""
    if sys.stdin is None:
        return False
    return sys.stdin.isatty() or not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)


async def _settle(runner: Runner, screen: Screen) -> None:
    session, link = runner.session, runner.session.link
    patience_s = _START_S if session.virtual or not link.snapshot.board else 2
    await runner.until(
        lambda: (link.snapshot.synced and link.snapshot.prompt) or link.mismatch, patience_s
    )
    await runner.until(lambda: not session.busy)  # A cell's name depends on the game that is on.
    screen.draw()


async def _obey(runner: Runner, screen: Screen, links: Links | None, line: str) -> bool:
    """Commas part commands, and an empty line is OK. False once it is time to stop."""
    try:
        for command in _COMMA.sub(lambda found: found[1] or "\n", line.strip()).split("\n"):
            words = command.lower().split() or ["ok"]
            if words in (["quit"], ["exit"], ["q"]):
                return False
            if not _obey_here(screen, links, words):
                screen.commands.do(" ".join(words))
            await _settle(runner, screen)
    except UserError as error:
        err.print(f"{error} Type help for the commands.", style="red")
    return True


def _obey_here(screen: Screen, links: Links | None, words: list[str]) -> bool:
    """The commands that leave the board alone."""
    session = screen.commands.session
    now = session.now()
    match words:
        case ["help" | "?"]:
            parts = [session.virtual and SWITCH_HELP, HELP, links and _LINK_HELP, _OWN_HELP]
            out.print("\n".join(part for part in parts if isinstance(part, str)))
        case ["hint"]:
            line = now.line(hint := now.hint())
            out.print(
                Text.assemble(
                    f"Hint, as it would go: {now.retell(line)} {now.hint_words(hint)} To do so: ",
                    (f"play {line}", "bold cyan"),
                )
            )
        case ["hand" | "hide" as verb]:
            if screen.hands.owner(now) is None:
                raise UserError("There is no hand to show just now.")
            screen.hands.ask(now.turn if verb == "hand" else "")
        case ["rules", *asked]:
            print_rules(*asked_for(asked, now.story))
        case ["length", *asked]:
            print_length(*asked_for(asked, now.story))
        case ["sets" | "options"]:
            for name in games_with_rules():
                print_choices(
                    name, "Try: length {mix}\nThen, to play: new {game} person easy {mix}"
                )
        case ["new", name, *players_and_rules]:
            _start(screen.commands, name, players_and_rules)
        case ["links" | "renew" as verb]:
            if links is None:
                raise UserError(NOT_SHARED)
            links.renew(links.seats if verb == "renew" else [])
            print_links(links)
        case _:
            return False
    return True


def _start(commands: Commands, name: str, words: list[str]) -> None:
    """Say how long house rules take, and don't end a game for an all but endless one by mistake."""
    meant = [word for word in words if word != _ANYWAY]
    header, _ = commands.new_game(name, meant)
    if "rules" in header and print_length(name, header["rules"]).very_long and meant == words:
        raise UserError(f"That is a very long game. To start it, add the word {_ANYWAY}.")
    commands.do(" ".join(["new", name, *meant]))
