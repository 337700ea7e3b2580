"""Why Senet refuses a move, and why a move came out as it did."""

from collections.abc import Sequence

from ludolux.games.senet.prompts import AtRest, Counting, Misplaced, Moving, Prompt, Swapped
from ludolux.games.senet.wording import squares_of
from ludolux.presentation.advice import Situation
from ludolux.presentation.step import Step
from ludolux.presentation.words import counted, sentence
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.explain import obstacle
from ludolux_engine.games.senet.rules import MOVE, OFF, REBIRTH, WATER
from ludolux_engine.games.senet.track import square_of, throws_again
from ludolux_firmware.config.build import OK

THROW_FIRST = "The sticks are thrown first, and then a piece is moved."


def blocked(game: Senet, square: int) -> str:
    """The rule that stops the mover's piece on `square`."""
    rule = obstacle(game, square)
    return sentence(f"square {rule}" if rule[0].isdigit() else rule)


def not_your_turn(now: Situation[Senet], square: int) -> str:
    other = now.names[1 - now.game.seat]
    return f"The piece on {square} is {other}'s, and it is {now.mover}'s turn."


def wrong_target(game: Senet, start: int, end: int) -> str:
    """Why the mover's piece on `start` can't go to `end`. Empty if it can."""
    target = game.target(start)
    if end < start and end != game.landing(start):
        return f"A piece never moves backward: a {game.throw} takes it forward from {start}."
    if end not in (target, game.landing(start)):
        there = "off the board" if target >= OFF else f"to {target}"
        distance = f"A throw of {game.throw} moves a piece exactly {counted(game.throw, 'square')}"
        return f"{distance}: from {start} that is {there}, not {'off' if end == OFF else end}."
    return blocked(game, start) if game.obstacle(start) else ""


def touched(now: Situation[Senet], chosen: int, square: int) -> str:
    """Why touching `square` does nothing, with the piece on `chosen` picked, or with none."""
    game, own = now.game, now.game.seat + 1
    start = square - game.throw
    if game.squares[square] == own:
        return blocked(game, square) if game.obstacle(square) else ""
    if chosen:
        return wrong_target(game, chosen, square)
    if start > 0 and game.squares[start] == own and game.obstacle(start):
        return f"The piece on {start} can't go to {square}. {blocked(game, start)}"
    if game.squares[square]:
        return not_your_turn(now, square)
    return f"None of {now.mover}'s pieces can reach {square} with a {game.throw}."


def why_refused(now: Situation[Senet], prompt: Prompt, key: int) -> str:
    place = key - now.first_track_cell
    square = square_of(place) if key < OK and 0 <= place < 30 else 0
    match prompt:
        case AtRest("throw") | Counting() if square or key == OK:
            return THROW_FIRST
        case AtRest("tumbling") if key == OK:
            return "The sticks have not landed yet."
        case Swapped(own, other) if key == OK and now.game.throw:
            return wrong_target(now.game, own, other)
        case AtRest("choose") | Moving("hint") if key == OK:
            return "A player who can move must: move a piece, and then press OK."
        case AtRest("choose" | "pass" | "tumbling") | Moving("hint") if square and now.game.throw:
            return touched(now, 0, square)
        case Moving("chosen" | "blocked", chosen) if square:
            return touched(now, chosen, square)
        case Moving("blocked", chosen) if key == OK and now.game.obstacle(chosen):
            return blocked(now.game, chosen)
        case Misplaced() if key == OK:
            return "The pieces must stand where the lights show them before play goes on."
        case _ if key == OK:
            return "OK makes only a whole, legal move final."
    return ""


def explain(step: Step[Senet], names: Sequence[str]) -> list[str]:
    if len(step.actions) < 2:
        return []
    game, square, reasons = step.before.view(-1), step.actions[1] - MOVE, []
    game.apply(step.actions[0])
    mover = names[game.seat]
    if not square:
        stopped = [f"From {at}: {obstacle(game, at)}." for at in squares_of(game, game.seat)]
        reasons.append(" ".join([f"No piece could move, so {mover} had to pass.", *stopped]))
    elif game.target(square) == WATER:
        reasons.append(f"{WATER} is the House of Water, which sends a piece back to {REBIRTH}.")
        if game.landing(square) != REBIRTH:
            reasons[-1] += " That was taken, so it went to the highest free square below."
    if step.after.winners():
        reasons.append(f"The game is over: all of {mover}'s pieces are off the board.")
    elif throws_again(game.throw):
        reasons.append(f"A {game.throw} earns {mover} another throw.")
    return reasons
