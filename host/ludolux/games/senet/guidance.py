"""What to do next in Senet, for someone who has never played it."""

from collections.abc import Callable, Sequence

from ludolux.games.senet.drawing import centre
from ludolux.games.senet.prompts import Astray, AtRest, Counting, Misplaced, Moving, Prompt
from ludolux.games.senet.wording import AIM, SEAT_NAMES, squares_of
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice, Offer, Situation, Surface
from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.explain import obstacle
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


def _cell(now: _Now, square: int) -> int:
    return now.first_track_cell + cell_of(square)


def _cells(now: _Now, squares: Sequence[int]) -> list[int]:
    return [_cell(now, square) for square in squares if 0 < square < OFF]


def _pieces(now: _Now, game: Senet) -> dict[int, int]:
    return {_cell(now, at): piece - 1 for at, piece in enumerate(game.squares) if piece}


def surface(now: _Now) -> Surface:
    labels = {_cell(now, square): str(square) for square in range(1, OFF)}
    centres = {_cell(now, square): centre(square) for square in range(1, OFF)}
    return Surface(labels, centres, 5, _pieces(now, now.game), _LEGEND)


def advise(now: _Now, prompt: Prompt) -> Advice | None:
    match prompt:
        case Misplaced():
            return _misplaced(now, prompt)
        case Counting(so_far):
            return _count_sticks(now, so_far)
        case Astray(square, at):
            return _astray(now, square, at)
        case AtRest("choose" | "pass" | "throw") | Moving("computer") if _out_of_place(now):
            if set(now.pieces or ()) != set(_pieces(now, now.game)):
                return None  # A piece is on the move, and the board has not felt it yet.
            detail = "A switch can't tell Light from Dark, so the board can't see this itself."
            return Advice("Some pieces are on each other's squares", detail, offers=[_PUT_RIGHT])
        case AtRest(state):
            return _AT_REST[state](now)
        case Moving(state, square):
            return _MOVING[state](now, square)


def _out_of_place(now: _Now) -> bool:
    return now.pieces not in (None, _pieces(now, now.game))


def _move_words(game: Senet, square: int) -> str:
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
    own = sorted(squares_of(now.game, now.game.seat), key=lambda at: (cell_of(at) % 10, at))
    step = "right" if now.input == "pad" else "peek"
    return [step] * (own.index(square) + 1)  # It goes through them from the left.


def _threw(now: _Now) -> str:
    return f"{now.mover} threw {now.game.throw}"


def _then(now: _Now) -> str:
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
        f"{how} {_then(now)}",
        [Offer(_move_words(game, square), _make(now, square)) for square in squares],
        [HINT, TAKE_BACK],
        _cells(now, squares),
    )


def _pass(now: _Now) -> Advice | None:
    if now.game.actions() != [MOVE]:
        return None
    headline = f"{_threw(now)} and can't move"
    if now.by_computer:  # Among real pieces the board waits for OK, even for the computer.
        detail = f"Every piece is blocked, so the computer passes. {_then(now)}"
        return Advice(headline, detail, unasked=["ok"] if now.input == "reed" else [])
    detail = f"Every piece is blocked. Press OK to pass. {_then(now)}"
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
    headline = f"{_threw(now)}: {_move_words(now.game, square)}"
    if now.input != "reed" or now.pieces is not None:
        unasked = [*_make(now, square), "ok"] if now.input == "reed" else []
        detail = "That is the computer's move."
        return Advice(headline, detail, cells=_path(now, square), unasked=unasked)
    detail = "That is the computer's move. It has no hands, so move the piece for it and press OK."
    return Advice(headline, detail, cells=_path(now, square))


def _hint(now: _Now, square: int) -> Advice:
    how = "Move that piece" if now.input == "reed" else "Press OK to play it"
    commands = [*_make(now, square), "ok"] if now.input == "reed" else ["ok"]
    return Advice(
        f"Hint: {_move_words(now.game, square)}",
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
    headline = f"{_threw(now)}: {_move_words(now.game, square)}"
    return Advice(headline, detail, offers=[_START_AGAIN], cells=_cells(now, [landing]))


def _chosen(now: _Now, square: int) -> Advice:
    return Advice(
        f"{_threw(now)}: {_move_words(now.game, square)}",
        f"Press OK to play it, or choose another piece. {_then(now)}",
        offers=[Offer("OK: play it", ["ok"]), Offer("Choose again", ["back"])],
        cells=_path(now, square),
    )


def _confirm(now: _Now, square: int) -> Advice:
    game, words = now.game.view(-1), _move_words(now.game, square)
    if now.pieces == _pieces(now, game):
        return Advice(
            f"Did you mean a swap? {words}",
            "A piece that is lifted and put back feels just like a swap to the switches.",
            offers=[Offer("No, I put it back", ["back"]), Offer("Yes, swap", _make(now, square))],
        )
    game.apply(MOVE + square)
    before = now.game.view(-1)
    before.undo(0)  # Back to before the throw.
    return Advice(
        f"{words}. Press OK to make it final",
        f"Until then you may change your mind. {_then(now)}",
        offers=[Offer("OK: make it final", ["ok"]), _START_AGAIN],
        preview=Step(before, game, actions=[now.game.throw, MOVE + square]),
    )


def _blocked(now: _Now, square: int) -> Advice:
    why = obstacle(now.game, square) if now.game.obstacle(square) else "it is not this one's move"
    why, reed = f"square {why}" if why[0].isdigit() else why, now.input == "reed"
    return Advice(
        f"The piece on {square} can't move with a {now.game.throw}",
        f"{why[0].upper()}{why[1:]}. {'Put it back, and try' if reed else 'Choose'} another.",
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
        f"With a {now.game.throw}, the move is: {_move_words(now.game, square)}.",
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
    return Advice(headline, " ".join(steps), offers=[offer], cells=_cells(now, missing + extra))
