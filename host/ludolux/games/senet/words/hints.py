"""Why a Senet move is good, in a phrase. Each is a fact that the board bears out."""

from collections.abc import Sequence

from ludolux.games.senet.moves import movable, move_from, squares_of
from ludolux.presentation.words import counted
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import HAPPINESS, MOVE, OFF, WATER


def why_good(game: Senet, actions: Sequence[int]) -> str:
    square = actions[0] - MOVE
    if len(game.actions()) == 1:
        return "it is the only move" if square else "no piece can move"
    if not square:
        return "a 4 may yet take the piece straight off"
    after = game.view(-1)
    after.apply(MOVE + square)
    return _gain(game, square) or _shelter(game, after, square) or _progress(game, after, square)


def _gain(game: Senet, square: int) -> str:
    move = move_from(game, square)
    if move.landing == OFF:
        return "it takes a piece off the board"
    if move.reborn:
        return "it frees your other pieces to move"
    if move.hit == WATER:
        return "it sends the other side's piece into the water"
    if 0 < move.hit < move.landing:
        return f"it sends the other side's piece back {counted(move.landing - move.hit, 'square')}"
    if move.landing == HAPPINESS and game.options.happiness == "exact":
        return f"it reaches {HAPPINESS}, where every piece must stop"
    return ""


def _shelter(game: Senet, after: Senet, square: int) -> str:
    landing = game.landing(square)
    if game.target(square) != WATER and WATER in map(game.target, movable(game)):
        return "it keeps you out of the water"
    own = set(squares_of(after, game.seat))
    rows = [{first, first + 1, first + 2} for first in range(landing - 2, landing + 1)]
    if game.options.blockade and any(row <= own for row in rows):
        return "it makes a blockade of three, which the other side can't pass"
    if landing in game.options.safe:
        return f"it lands on {landing}, a safe square"
    if own & {landing - 1, landing + 1}:
        return "it makes a pair, and neighbours protect each other"
    if _can_be_hit(game, square) and not _can_be_hit(after, landing):
        return "it takes a lone piece out of the other side's reach"
    return ""


def _can_be_hit(game: Senet, square: int) -> bool:
    """Would any throw let the other side land on this piece, if it were their turn?"""
    for throw in game.throws:
        theirs = game.view(-1)
        theirs.seat, theirs.backward = 2 - game.squares[square], False
        theirs.apply(throw)
        if square in map(theirs.landing, movable(theirs)):
            return True
    return False


def _progress(game: Senet, after: Senet, square: int) -> str:
    own, landing = squares_of(game, game.seat), game.landing(square)
    theirs = squares_of(after, 1 - game.seat)
    if any(0 < at - landing <= 4 and _can_be_hit(after, at) for at in theirs):
        return "it comes up behind a piece that has no neighbour to protect it"
    if landing > square and square in (own[0], own[-1]):
        return f"it brings on your {'hindmost' if square == own[0] else 'leading'} piece"
    if landing > square and not {square - 1, square + 1} & set(own):
        return f"it gains {counted(landing - square, 'square')}, and breaks up no pair"
    return "it leaves you the best chance of winning, by the computer's reckoning"
