"""What any game must do, checked by random play. This module runs on CPython and on a Pico.

Each failure says what to change, and gives the lines that lead to it.
"""

from ludolux_engine import luck
from ludolux_engine.entries import pack_header, unpack_header
from ludolux_engine.game import SEATS, RecordError
from ludolux_engine.games import new_game
from ludolux_engine.grid import GridGame
from ludolux_engine.lines import play_line, write_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Positions = Iterator[tuple[Any, int]]

MOST_ACTIONS = 5000
_THINK_EVERY = 30  # The computer is tried at every so many actions.


class Failure(Exception):
    """The message is for the game's author."""


def need(holds: object, advice: str) -> None:
    if not holds:
        raise Failure(advice)


def _is_added(game: object) -> bool:
    return isinstance(game, GridGame)


def _are_ints(value: object, count: int = -1) -> bool:
    """Is this a list or a tuple of ints, and of so many if `count` is given?"""
    if not isinstance(value, (list, tuple)) or count not in (-1, len(value)):
        return False
    return all(isinstance(item, int) for item in value)


def _need_types(game: "Any") -> None:
    """A value of the wrong type would fail later, far from the method that gave it."""
    actions, winners, seats = game.actions(), game.winners(), range(game.seats)
    need(game.seat in seats, "seat must be from 0 to %d" % seats[-1])
    for one in actions:
        need(isinstance(one, int) and 0 <= one < 256, "an action must be an int from 0 to 255")
        need(isinstance(game.text(one), str), "text() must return a string")
    advice = "winners() must return [] or a list of seats from 0 to %d, not %r"
    holds = isinstance(winners, list) and all(seat in seats for seat in winners)
    need(holds, advice % (seats[-1], winners))
    need(_are_ints([game.score(seat) for seat in seats]), "score() must return an int")
    if not _is_added(game):
        return
    pieces = game.pieces()
    need(isinstance(pieces, list), "pieces() must return a list")
    for piece in pieces:
        advice = "pieces() must give tuples of two ints, (10 * row + column, seat), not %r"
        need(isinstance(piece, tuple) and _are_ints(piece, 2), advice % (piece,))
    for move in [] if game.chance_due() else map(game.move, actions):
        advice = "move() must return two squares, (from, to), with OFF for none, not %r"
        need(_are_ints(move, 2), advice % (move,))


def snapshot(game: "Any") -> "dict[str, object]":
    """All that others can see of a position, by the name that gives it."""
    found = {"seat": game.seat, "mid_line": bool(game.mid_line), "actions()": game.actions()[:]}
    found["checksum()"], found["winners()"] = game.checksum(), game.winners()[:]
    found["score()"] = [game.score(seat) for seat in range(game.seats)]
    if _is_added(game):
        found["pieces()"], found["throw"] = sorted(game.pieces()), game.throw
    return found


def need_same(one: "dict[str, object]", other: "dict[str, object]", advice: str) -> None:
    for name in sorted(one):
        if one[name] != other[name]:
            raise Failure("%s: %s is %r, not %r" % (advice, name, other[name], one[name]))


def positions(header: "dict[str, str]", seed: int, lines: "list[str]", most: int) -> "Positions":
    """A random game: each position with the action that follows, or -1 at the end."""
    game = new_game(header)
    seats = int(header.get("seats", game.seats))
    need(game.seats == seats, '__init__() must set self.seats = int(header["seats"])')
    for count in range(most):
        actions = game.actions()
        need(isinstance(actions, list), "actions() must return a list, which is [] at the end")
        if not actions:
            yield game, -1
            return
        action = actions[luck.number(seed, count) % len(actions)]
        if game.chance_due():
            for one in actions:
                weight = game.weight(one)
                need(isinstance(weight, int) and weight > 0, "weight() must be an int over 0")
            action = luck.roll(game, seed, count)
        yield game, action
        write_action(game, action, lines)
    need(
        most < MOST_ACTIONS, "random play must end within %d actions: add a rule for a draw" % most
    )


def random_play(played: "Positions", lines: "list[str]") -> None:
    chosen = False  # In the line under way.
    start = None
    for game, action in played:
        _need_types(game)
        if not lines:
            header, start = game.header(), snapshot(game)
        elif start:
            advice = "a new game must not share a list with an old one: make it in __init__()"
            need_same(start, snapshot(new_game(header)), advice)
            start = None
        actions, winners, seat = game.actions(), game.winners(), game.seat
        need(not (actions and winners), "actions() must be empty once there are winners()")
        need(actions or winners, "with no actions(), winners() must name a seat, or all for a draw")
        need(len(set(actions)) == len(actions), "actions() must list each action once")
        need(actions == game.actions(), "actions() must give the same order each time")
        if action < 0:
            need(not game.chance_due(), "chance_due() must be False once the game is over")
            need(not game.mid_line, "mid_line must be False once the game is over")
        elif game.mid_line:
            need(lines[-1][0] == SEATS[seat], "mid_line must be False whenever the seat changes")
            need(not (chosen and game.chance_due()), "end the line before a throw follows a choice")
        chosen = not game.chance_due()


def undo(played: "Positions", lines: "list[str]") -> None:
    for game, action in played:
        before = snapshot(game)
        for one in game.actions():
            token, following = game.apply(one), game.actions()
            need(
                isinstance(token, int) and 0 <= token < 1 << 30,
                "apply() must return an int from 0 to 2**30 - 1, which undo() is given",
            )
            if one == action and following:
                game.undo(game.apply(following[0]))
            game.undo(token)
            need_same(before, snapshot(game), "undo() must put back all that apply(%d) did" % one)


def text_round_trips(played: "Positions", lines: "list[str]") -> None:
    reader, read = None, 0
    for game, _ in played:
        if reader is None:
            reader = new_game(unpack_header(pack_header(game.header())))
            need_same(snapshot(game), snapshot(reader), "header() must give the same start again")
        for one in game.actions() if _is_added(game) else ():
            text = game.text(one)
            plain = text == text.lower() and all(" " <= it <= "~" for it in text)
            need(text and plain, "text(%d) must be words in lower-case ASCII, not %r" % (one, text))
            need(not set(text) & set("!?;#:*"), "text(%d) must have none of ! ? ; # : *" % one)
            advice = "parse() must read %r as %d: give each action one word of its own in text()"
            need(game.parse(text.split()) == one, advice % (text, one))
        if len(lines) > read and not game.mid_line:
            try:
                play_line(reader, lines[-1])
            except RecordError as error:
                raise Failure("parse() must read what text() writes, but: %s" % error)
            read = len(lines)
            need_same(snapshot(game), snapshot(reader), "the lines must lead to the same position")


def checksums(played: "Positions", lines: "list[str]") -> None:
    blind = 0
    for game, action in played:
        before = snapshot(game)
        total = game.checksum()
        need(isinstance(total, int) and 0 <= total < 65536, "checksum() must be from 0 to 65535")
        if action >= 0:
            token = game.apply(action)
            after = snapshot(game)
            game.undo(token)
            if after["checksum()"] == total and after != before:
                blind += 1  # 16 bits may be the same once by chance.
                changed = ", ".join([name for name in sorted(after) if after[name] != before[name]])
                need(
                    blind < 2, "checksum() must depend on the whole position, but missed " + changed
                )


def views(played: "Positions", lines: "list[str]") -> None:
    for game, action in played:
        before, own = snapshot(game), game.view(game.seat)
        need(own is not game and isinstance(own, type(game)), "view() must return a copy")
        if action >= 0 and not game.chance_due():
            need(own.actions() == game.actions(), "the mover's view() must have the same actions()")
        if not game.own_draws:
            advice = "view() must copy the whole position, unless own_draws = True"
            need_same(before, snapshot(game.view(-1)), advice)
        if own.actions():
            own.apply(own.actions()[0])
        need_same(before, snapshot(game), "view() must copy each list, not share it with the game")
        if game.own_draws and game.chance_due() and action >= 0:
            _check_secret(game, action)


def _check_secret(game: "Any", drawn: int) -> None:
    """Whatever a seat draws, the others' views must hold the very same."""
    other = [one for one in game.actions() if one != drawn]
    for seat in [seat for seat in range(-1, game.seats) if seat != game.seat and other]:
        held = []
        for one in (drawn, other[0]):
            token = game.apply(one)
            held.append(_contents(game.view(seat)))
            game.undo(token)
        for name in sorted(held[0]):
            advice = "view(%d) gives away another seat's draw in .%s: blank it out there"
            need(held[0][name] == held[1].get(name), advice % (seat, name))


def _contents(value: "Any") -> "Any":
    if isinstance(value, (list, tuple)):
        return [_contents(item) for item in value]
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", None)
    return repr(value) if fields is None else {key: _contents(fields[key]) for key in fields}


def picture(played: "Positions", lines: "list[str]") -> None:
    for game, action in played:
        owners: dict[int, int] = {}
        for square, seat in game.pieces():
            _need_square(game, square, "pieces()")
            need(-1 <= seat < game.seats, "pieces() must give each piece a seat, or NOBODY")
            need(owners.setdefault(square, seat) == seat, "pieces() has two seats on one square")
        need(game.throw in range(-1, 10), "throw must be from 0 to 9, or -1")
        moves = [] if game.chance_due() else [tuple(game.move(one)) for one in game.actions()]
        for move in moves:
            for square in move:
                if square != -1:
                    _need_square(game, square, "move()")
            advice = "move() gives %r for two choices: tell them apart, or make two steps of them"
            need(moves.count(move) == 1, advice % (move,))
        if moves:
            _need_move_shown(game, action)


def _need_move_shown(game: "Any", action: int) -> None:
    """The lights show `move` before it is played, and `pieces` afterwards."""
    (start, end), before = game.move(action), set(dict(game.pieces()))
    token = game.apply(action)
    after = set(dict(game.pieces()))
    game.undo(token)
    advice = "move(%d) starts on square %d, where pieces() has none: a new piece comes from OFF"
    need(start < 0 or start in before or _kind(game, start) == "+", advice % (action, start))
    if len(after - before) == 1 and end >= 0 and end not in before | after:
        advice = "move(%d) ends on square %d, but pieces() then has the piece on %d"
        raise Failure(advice % (action, end, min(after - before)))


def _kind(game: "Any", square: int) -> str:
    return "".join(game.squares[square // 10 :][:1])[square % 10 :][:1] if square >= 0 else ""


def _need_square(game: "Any", square: int, method: str) -> None:
    advice = "%s gives square %r, which squares has not: a square is 10 * row + column"
    need(_kind(game, square).strip(), advice % (method, square))


def computer(played: "Positions", lines: "list[str]") -> None:
    leads = set()  # Each is the first two seats' leads in one position.
    for count, (game, action) in enumerate(played):
        if action >= 0 and _is_added(game) and game.evaluate(0) is not None:
            both = game.evaluate(0), game.evaluate(1)
            need(_are_ints(both), "evaluate() must return an int")
            leads.add(both)
        chooses = action >= 0 and not game.chance_due() and (game.may_pause or not game.mid_line)
        if chooses and count % _THINK_EVERY < 2:
            line, view = list(game.view(game.seat).think(2, count))[-1], game.view(game.seat)
            for one in line:
                need(one in view.actions(), "think() must end by yielding a list of legal actions")
                view.apply(one)
    advice = "evaluate(seat) must give the lead of that seat, but gave the same for both"
    need(len(leads) < 3 or any(first != second for first, second in leads), advice)


CHECKS: "tuple[tuple[str, Callable[[Positions, list[str]], None]], ...]" = (
    ("random play", random_play),
    ("undo", undo),
    ("text round trips", text_round_trips),
    ("checksums", checksums),
    ("views and hidden information", views),
    ("squares and pieces", picture),
    ("the computer player", computer),
)


def run(
    header: "dict[str, str]", number: int, games: int, most: int, trace: "Callable[[Any], str]"
) -> str:
    """One of CHECKS, over so many games. Returns why it failed, or nothing."""
    for seed in range(games):
        lines: list[str] = []
        try:
            CHECKS[number][1](positions(header, seed, lines, most), lines)
        except Exception as error:
            why = str(error) if isinstance(error, Failure) else "mend this fault:\n" + trace(error)
            where = "after " + "; ".join(lines[-6:]) if lines else "at the start"
            return "%s\n(in random game %d, line %d, %s)" % (why, seed, len(lines), where)
    return ""


def fingerprint(header: "dict[str, str]", most: int) -> "list[int]":
    """The checksums of a random game, which every interpreter must agree on."""
    return [game.checksum() for game, _ in positions(header, 0, [], most)]
