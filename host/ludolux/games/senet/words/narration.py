"""A Senet position, a move and the rules behind what it did, in plain words."""

from collections.abc import Sequence

from ludolux.games.senet.moves import Move, move_from, squares_of, thrown, throws_again
from ludolux.games.senet.words.refusals import stopped_by
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.options import Options
from ludolux_engine.games.senet.rules import MOVE, OFF, REBIRTH, WATER

SEAT_NAMES = SIDE_NAMES[:2]
OPTION_WORDS = {"board": "Sticks: the board throws", "real": "Sticks: you throw real ones"}
_COUNTS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}


def pieces(options: Options) -> str:
    return f"{_COUNTS[options.pieces]} pieces"


def aim(options: Options) -> str:
    race = f"Race {pieces(options)} along thirty squares."
    return f"{race} The first to take them all off the board wins."


def describe(game: Senet) -> str:
    """The whole position, for someone who can't see the picture."""
    sides = []
    for seat, name in enumerate(SEAT_NAMES):
        squares = ", ".join(map(str, squares_of(game, seat))) or "no square"
        sides.append(f"{name} is on {squares}, with {game.score(seat)} off.")
    return " ".join(sides)


def move_words(game: Senet, square: int) -> str:
    """A move that may be chosen. The one from square 0 is to wait in the water."""
    if not square:
        return "Wait in the water for a 4"
    move = move_from(game, square)
    if move.landing == OFF:
        return f"{square} goes off the board"
    if move.reborn:
        return f"{square} is reborn on {move.landing}"
    if move.target == WATER:
        then = "stays there" if move.landing == WATER else f"goes back to {move.landing}"
        return f"{square} falls in the water and {then}"
    if move.swaps:
        return f"{square} {'goes back and ' * move.backward}swaps with {move.target}"
    return _from_and_to(move)


def tell(step: Step[Senet]) -> str:
    game = thrown(step)
    threw = f"threw {game.throw}"
    if len(step.actions) == 1:
        return threw
    square = step.actions[1] - MOVE
    if not square:
        return f"{threw} and {'waited in the water' if game.waiting() else 'could not move'}"
    move = move_from(game, square)
    if move.landing == OFF:
        return f"{threw} and took a piece off from {square}"
    if move.reborn:
        return f"{threw} and left the water for {move.landing}"
    if move.landing == WATER:
        return f"{threw} and fell in the water from {square}"
    if move.target == WATER:
        return f"{threw}, fell in the water and went back to {move.landing}"
    if move.swaps:
        return f"{threw}{', went back' * move.backward} and swapped {square} with {move.target}"
    return f"{threw} and moved {_from_and_to(move)}"


def _from_and_to(move: Move) -> str:
    words = f"{move.start} {'back ' * move.backward}to {move.target}"
    if move.hit == WATER:
        return f"{words}, sending the other piece into the water"
    if move.hit_by_water:
        return f"{words}, sending the other piece into the water and on to {move.hit}"
    return f"{words}, sending the other piece to {move.hit}" if move.hit else words


def causes(step: Step[Senet], names: Sequence[str]) -> list[str]:
    if len(step.actions) < 2:
        return []
    game, square = thrown(step), step.actions[1] - MOVE
    mover, reasons = names[game.seat], []
    if square:
        reasons += _after_a_move(game, move_from(game, square), names)
    elif not game.waiting():
        stopped = [f"From {at}: {stopped_by(game, at)}." for at in squares_of(game, game.seat)]
        reasons.append(" ".join([f"No piece could move, so {mover} had to pass.", *stopped]))
    if step.after.winners():
        reasons.append(f"The game is over: all of {mover}'s pieces are off the board.")
    elif game.throws_again(square):
        reasons.append(f"A {game.throw} earns {mover} another throw.")
    elif throws_again(game.throw):
        reasons.append(f"Waiting or being reborn ends the turn, even after a {game.throw}.")
    return reasons


def _after_a_move(game: Senet, move: Move, names: Sequence[str]) -> list[str]:
    mover, other, reasons = names[game.seat], names[1 - game.seat], []
    if move.backward:
        reasons.append(f"No piece could go forward with a {game.throw}, so {mover} had to go back.")
    if move.reborn:
        reasons.append(f"{mover} chose rebirth on {REBIRTH}.{_if_taken(move.landing)}")
    elif move.target == WATER:
        reasons.append(_the_water(game, move.landing, mover))
    elif move.hit_by_water:
        reasons.append("A piece that is hit on 28, 29 or 30 goes into the water.")
        reasons.append(_the_water(game, move.hit, other))
    elif move.hit and game.options.hit == "start":
        reasons.append("A piece that is hit goes to the lowest free square.")
    return reasons


def _the_water(game: Senet, end: int, owner: str) -> str:
    house = f"{WATER} is the House of Water"
    if game.options.water == "wait":
        return f"{house}. Until that piece is out, {owner} moves no other."
    if game.options.water == "start":
        return f"{house}, which sends a piece back to the lowest free square."
    return f"{house}, which sends a piece back to {REBIRTH}.{_if_taken(end)}"


def _if_taken(end: int) -> str:
    return " That was taken, so it went to the highest free square below." * (end != REBIRTH)
