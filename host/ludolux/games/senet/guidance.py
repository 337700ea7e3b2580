"""What to do next in Senet, for someone who has never played it."""

from collections.abc import Callable, Sequence

from ludolux.games.senet import reasons
from ludolux.games.senet.drawing import centre
from ludolux.games.senet.prompts import Astray, AtRest, Counting, Misplaced, Moving, Prompt, Swapped
from ludolux.games.senet.wording import AIM, SEAT_NAMES, squares_of
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice, Offer, Situation, Surface
from ludolux.presentation.step import Step
from ludolux_engine.game import Game
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_engine.games.senet.track import cell_of, throws_again

_Now = Situation[Senet]
_LEGEND = (
    "Light (A) is orange, and Dark (B) is light blue. A piece that pulses can move.",
    "Blinking green: where the piece goes. Gold, beating twice: a swap. Blue: the water.",
    "Flashing red: what is in the way, or a piece on the wrong square.",
    "A brief red flash of the border or the sticks: that can't be done now.",
    "The four sticks show the throw. The two rows of five count the pieces that are off.",
)
_PUT_RIGHT = Offer("Put the pieces right", ["tidy"])
_START_AGAIN = Offer("Put the pieces back", ["back", "tidy"])


def cell(now: _Now, square: int) -> int:
    return now.first_track_cell + cell_of(square)


def _cells(now: _Now, squares: Sequence[int]) -> list[int]:
    return [cell(now, square) for square in squares if 0 < square < OFF]


def _pieces(now: _Now, game: Senet) -> dict[int, int]:
    return {cell(now, at): piece - 1 for at, piece in enumerate(game.squares) if piece}


def surface(now: _Now) -> Surface:
    labels = {cell(now, square): str(square) for square in range(1, OFF)}
    centres = {cell(now, square): centre(square) for square in range(1, OFF)}
    return Surface(labels, centres, 5, _pieces(now, now.game), _LEGEND)


def advise(now: _Now, prompt: Prompt) -> Advice | None:
    match prompt:
        case Misplaced():
            return _misplaced(now, prompt)
        case Counting(so_far):
            return _count_sticks(now, so_far)
        case Astray(square, at):
            return _astray(now, square, at)
        case Swapped(own, other):
            return _swapped(now, own, other)
        case AtRest("choose" | "pass" | "throw") | Moving("computer") if _out_of_place(now):
            if set(now.pieces or ()) != set(_pieces(now, now.game)):
                return None  # A piece is on the move, and the board has not felt it yet.
            return _mixed_up(now)
        case AtRest(state):
            return _AT_REST[state](now)
        case Moving(state, square):
            return _MOVING[state](now, square)


def _out_of_place(now: _Now) -> bool:
    return now.pieces not in (None, _pieces(now, now.game))


def _swapped(now: _Now, own: int, other: int) -> Advice:
    why = reasons.wrong_target(now.game, own, other) if now.game.throw else reasons.THROW_FIRST
    why = why or "That is not the move that the computer chose."
    offer = _PUT_RIGHT if _out_of_place(now) else Offer("They are right as they are", ["back"])
    detail = f"{why} Change the two pieces back."
    cells = _cells(now, [own, other])
    return Advice(f"{own} can't swap with {other}", detail, (), [offer], cells, for_all=True)


def _mixed_up(now: _Now) -> Advice:
    """A virtual board's page can see whose piece is where, which the switches can't."""
    game, pieces = now.game, now.pieces or {}
    wrong = [at for at in range(1, OFF) if pieces.get(cell(now, at), -1) != game.squares[at] - 1]
    wrong.sort(key=lambda square: game.squares[square] != game.seat + 1)
    if game.throw and len(wrong) == 2 and reasons.wrong_target(game, *wrong):
        return _swapped(now, *wrong)
    detail = "A switch can't tell Light from Dark, so the board can't see this itself."
    return Advice("Some pieces are on each other's squares", detail, offers=[_PUT_RIGHT])


def move_words(game: Senet, square: int) -> str:
    target = game.target(square)
    if target == OFF:
        return f"{square} goes off the board"
    if target == WATER:
        return f"{square} falls in the water and goes back to {game.landing(square)}"
    return f"{square} swaps with {target}" if game.squares[target] else f"{square} to {target}"


def _make(now: _Now, square: int) -> list[str]:
    """The commands that make a move, short of the OK."""
    landing = now.game.landing(square)
    if now.input == "reed":
        return [f"move {square} {'off' if landing == OFF else landing}"]
    if now.input == "keys":
        return [str(square)]
    step, own = "right", squares_of(now.game, now.game.seat)
    if now.input != "pad":  # With one button to step by, only the pieces that can move are stops.
        step, own = "peek", [action - MOVE for action in now.game.actions()]
    own.sort(key=lambda at: (cell_of(at) % 10, at))
    return [step] * (own.index(square) + 1)  # It goes through them from the left.


def _threw(now: _Now) -> str:
    return f"{now.mover} threw {now.game.throw}"


def then(now: _Now) -> str:
    game, throw = now.game, now.game.throw
    first, *others = squares_of(game, game.seat)
    if not others and MOVE + first in game.actions() and game.target(first) == OFF:
        return "That wins the game."
    if throws_again(throw):
        return f"A {throw} earns {now.mover} another throw."
    return f"Then it is {now.names[1 - now.game.seat]}'s turn."


def _throw(now: _Now) -> Advice:
    offers = [Offer("OK: throw the sticks", ["ok"])]
    return Advice(f"{now.mover} to throw", f"{AIM} Press OK to throw the sticks.", offers=offers)


def _count_sticks(now: _Now, counted: int) -> Advice:
    return Advice(
        f"{now.mover}: throw your sticks" + (f". Was it {counted}?" if counted else ""),
        "Count the blank sides: none counts 6. Press PEEK until the board agrees, then OK. "
        "After that, BACK takes back a miscounted throw.",
        offers=[Offer("OK", ["ok"])] * bool(counted) + [Offer("Count one more", ["peek"])],
    )


def _choose(now: _Now) -> Advice | None:
    game = now.game
    squares = [action - MOVE for action in game.actions() if action > MOVE]
    if not squares:
        return None
    how = {
        "reed": f"Move one piece {game.throw} forward, then press OK.",
        "keys": "Press a piece that pulses, then the square it goes to.",
        "pad": "Step through the pieces with left and right, then press OK.",
    }.get(now.input, "Step through the pieces with PEEK, then press OK.")
    return Advice(
        f"{_threw(now)}: choose a move",
        f"{how} {then(now)}",
        [Offer(move_words(game, square), _make(now, square)) for square in squares],
        [HINT, TAKE_BACK],
        _cells(now, squares),
    )


def _pass(now: _Now) -> Advice | None:
    if now.game.actions() != [MOVE]:
        return None
    headline = f"{_threw(now)} and can't move"
    if now.by_computer:  # Among real pieces the board waits for OK, even for the computer.
        detail = f"Every piece is blocked, so the computer passes. {then(now)}"
        if now.input == "reed" and now.pieces is None:
            return Advice(headline, f"{detail} Press OK on the board.", for_all=True)
        return Advice(headline, detail, unasked=["ok"] if now.input == "reed" else [])
    detail = f"Every piece is blocked. Press OK to pass. {then(now)}"
    return Advice(headline, detail, offers=[Offer("OK: pass", ["ok"])])


def _over(now: _Now) -> Advice | None:
    if not now.game.winners():
        return None
    return Advice(
        f"{now.names[now.game.winners()[0]]} wins!",
        "All five pieces are off the board. Press OK to play again.",
        offers=[Offer("Play again", ["ok", "tidy"])],
    )


_AT_REST: dict[str, Callable[[_Now], Advice | None]] = {
    "throw": _throw,
    "tumbling": lambda now: Advice(f"{now.mover} throws the sticks…"),
    "thinking": lambda now: Advice(_threw(now), "The computer is thinking…"),
    "choose": _choose,
    "pass": _pass,
    "over": _over,
}


def _path(now: _Now, square: int) -> list[int]:
    return _cells(now, [square, now.game.landing(square)])


def _computer(now: _Now, square: int) -> Advice:
    headline = f"{_threw(now)}: {move_words(now.game, square)}"
    if now.input != "reed" or now.pieces is not None:
        unasked = [*_make(now, square), "ok"] if now.input == "reed" else []
        detail = "That is the computer's move."
        return Advice(headline, detail, cells=_path(now, square), unasked=unasked)
    detail = "That is the computer's move. It has no hands, so move the piece for it and press OK."
    return Advice(headline, detail, cells=_path(now, square), for_all=True)


def _hint(now: _Now, square: int) -> Advice:
    how = "Move that piece" if now.input == "reed" else "Press OK to play it"
    commands = [*_make(now, square), "ok"] if now.input == "reed" else ["ok"]
    return Advice(
        f"Hint: {move_words(now.game, square)}",
        f"{_threw(now)}. {how}, or choose another.",
        offers=[Offer("Play the hint", commands)],
        cells=_path(now, square),
    )


def _lifted(now: _Now, square: int) -> Advice:
    landing = now.game.landing(square)
    detail = f"Put the piece down on {landing}."
    if landing == OFF:
        detail = "Put the piece beside the board, and press OK."
    elif now.game.squares[landing]:
        detail = f"The pieces from {square} and {landing} change places."
    elif now.game.target(square) == WATER:
        detail = f"The water washes it back: put the piece down on {landing}."
    headline = f"{_threw(now)}: {move_words(now.game, square)}"
    return Advice(headline, detail, offers=[_START_AGAIN], cells=_cells(now, [landing]))


def _chosen(now: _Now, square: int) -> Advice:
    return Advice(
        f"{_threw(now)}: {move_words(now.game, square)}",
        f"Press OK to play it, or choose another piece. {then(now)}",
        offers=[Offer("OK: play it", ["ok"]), Offer("Choose again", ["back"])],
        cells=_path(now, square),
    )


def _confirm(now: _Now, square: int) -> Advice:
    game, words = now.game, move_words(now.game, square)
    if now.pieces == _pieces(now, game):
        return Advice(
            f"Did you mean a swap? {words}",
            "A piece that is lifted and put back feels just like a swap to the switches.",
            offers=[Offer("No, I put it back", ["back"]), Offer("Yes, swap", _make(now, square))],
        )
    return Advice(
        f"{words}. Press OK to make it final",
        f"Until then you may change your mind. {then(now)}",
        offers=[Offer("OK: make it final", ["ok"]), _START_AGAIN],
        preview=preview(game, square),
    )


def preview(game: Senet, square: int) -> Step[Game]:
    """The move as if it had been played."""
    before, after = game.view(-1), game.view(-1)
    before.undo(0)  # Back to before the throw.
    after.apply(MOVE + square)
    return Step(before, after, actions=[game.throw, MOVE + square])


def _blocked(now: _Now, square: int) -> Advice:
    reed, why = now.input == "reed", "It is not this one's move."
    if now.game.obstacle(square):
        why = reasons.blocked(now.game, square)
    return Advice(
        f"The piece on {square} can't move with a {now.game.throw}",
        f"{why} {'Put it back, and try' if reed else 'Choose'} another.",
        offers=[_START_AGAIN if reed else Offer("Choose again", ["back"])],
        cells=_cells(now, [square]),
    )


def _water(now: _Now, square: int) -> Advice:
    landing = now.game.landing(square)
    return Advice(
        "Into the House of Water!",
        f"The water washes the piece back. Move it on to {landing}.",
        offers=[Offer(f"Move it to {landing}", [f"move {WATER} {landing}"])],
        cells=_cells(now, [WATER, landing]),
    )


def _astray(now: _Now, square: int, at: int) -> Advice:
    return Advice(
        f"That piece can't go to {at}",
        reasons.wrong_target(now.game, square, at)
        or f"With a {now.game.throw}, the move is: {move_words(now.game, square)}.",
        offers=[_START_AGAIN],
        cells=_cells(now, [now.game.landing(square)]),
    )


_MOVING: dict[str, Callable[[_Now, int], Advice]] = {
    "computer": _computer,
    "hint": _hint,
    "lifted": _lifted,
    "chosen": _chosen,
    "confirm": _confirm,
    "blocked": _blocked,
    "water": _water,
}


def _misplaced(now: _Now, prompt: Misplaced) -> Advice:
    missing, extra = prompt.missing, prompt.extra
    steps = [f"Take the piece off {square}." for square in extra]
    for seat, side in enumerate(SEAT_NAMES):
        squares = [str(square) for square in missing if now.game.squares[square] == seat + 1]
        steps += [f"{side} goes on {', '.join(squares)}."] if squares else []
    headline, offer = {
        "setup": ("Set up the pieces", Offer("Set them up for me", ["tidy"])),
        "restore": ("Put the pieces where the lights blink", _PUT_RIGHT),
        "wrong": ("That is not a move that can be made now", _START_AGAIN),
    }[prompt.state]
    if now.pieces == _pieces(now, now.game):
        offer = Offer("OK: they are right", ["ok"])
    theirs = [square for square in missing if now.game.squares[square] == 2 - now.game.seat]
    if prompt.state == "wrong" and len(theirs) == len(missing) == 1:
        steps.insert(0, reasons.not_your_turn(now, theirs[0]))
    cells = _cells(now, missing + extra)
    return Advice(headline, " ".join(steps), offers=[offer], cells=cells, for_all=True)
