"""Playing from the laptop. The board checks each command as it does a touch."""

from ludolux_engine.entries import unpack_header
from ludolux_engine.game import SEATS
from ludolux_engine.games import NAMES, new_game
from ludolux_engine.lines import rewind
from ludolux_firmware.config.settings import PLAYERS
from ludolux_firmware.games import find
from ludolux_firmware.lessons import TAUGHT_TEXT
from ludolux_firmware.link.port import DONE, Link
from ludolux_firmware.play.context import Context
from ludolux_firmware.play.referee import Referee
from ludolux_firmware.ui.session import Session


def answer(session: Session, link: Link, kind: str, rest: str) -> None:
    """A command that comes again with the same token gets the same answer, and is done once."""
    token, _, rest = rest.partition(" ")
    if token != link.done[0]:
        if kind in ("start", "players"):
            why = _seat_players(session, kind == "start", *rest.partition(" ")[::2])
        elif kind == "lesson":
            why = _teach(session, rest)
        else:
            why = _move(session, kind, rest.split())
        link.done = token, "no " + why if why else "ok"
        session.context.wake()
    link.say(DONE, "done", *link.done)


# The next three return why the command is refused, or nothing.


def _teach(session: Session, name: str) -> str:
    if name not in TAUGHT_TEXT.split() or not find(name).fits(session.context.build):
        return "unfit"
    from ludolux_firmware.ui.teaching import teach

    session.screen.cancel()
    teach(session, name)
    return ""


def _seat_players(session: Session, start: bool, levels: str, text: str) -> str:
    context = session.context
    if not 0 < len(levels) <= len(PLAYERS) or levels.strip("0123"):
        return "illegal"
    header = unpack_header(text)
    if start and not _can_start(context, header):
        return "unfit"
    session.screen.cancel()
    context.settings.seat(levels)
    if start:
        context.begin(header, [])
    else:
        session.show_game(session.screen.hides_game)
    return ""


def _can_start(context: Context, header: "dict[str, str]") -> bool:
    name = header.get("game", "")
    if name not in NAMES or not find(name).fits(context.build):
        return False
    context.loading_game = name
    try:
        new_game(header)
    except ValueError:
        return False
    return True


def _move(session: Session, kind: str, fields: "list[str]") -> str:
    play, context = session.play, session.context
    if fields[:2] != [context.store.game_id, str(context.store.entries)]:
        return "stale"
    if getattr(session.screen, "gives_way", False):  # The offer of a lesson does.
        session.show_game(False)
    if session.screen is not play:
        return "busy"
    if kind == "undo":
        return "" if play.take_back() else "nothing"
    game = play.game
    if fields[2:] == ["-"]:
        if not game.chance_due() or (context.referee.people_roll and not play.level):
            return "nothing"
        play.enter([])
        return ""
    if play.level:
        return "computer"
    play.follow(False)  # Drop what the switches have begun.
    actions = _actions(context.referee, " ".join(fields[2:]).lower().split())
    if not actions:
        return "illegal"
    play.enter(actions)
    return ""


def _actions(referee: Referee, words: "list[str]") -> "list[int]":
    """The actions that finish the line under way, or none. The laptop can't choose a draw."""
    game, actions, tokens = referee.game, [], []
    begun = (referee.begun[0] if referee.begun else SEATS[game.seat]).lower().split()
    if words[: len(begun)] != begun or game.winners():
        return []
    del words[: len(begun)]
    whole = False
    while not whole and (referee.people_roll or not game.chance_due()):
        action = game.parse(words)
        if action < 0:
            break
        actions.append(action)
        tokens.append(game.apply(action))
        whole = not game.mid_line or (game.may_pause and not words)
    rewind(game, tokens)
    return actions if whole and not words else []
