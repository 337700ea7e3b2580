"""A Senet move by touch: a piece, and then where it goes."""

from collections.abc import Sequence

from ludolux.games.senet import reasons
from ludolux.games.senet.guidance import cell, move_words, preview, then
from ludolux.games.senet.prompts import Counting, Prompt
from ludolux.presentation.advice import Situation
from ludolux.presentation.options import Choice, Options
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, OFF, THROWS


def options(now: Situation[Senet], prompt: Prompt | None, draft: Sequence[int]) -> Options:
    game = now.game
    if isinstance(prompt, Counting) and not game.throw:
        throws = [Choice(str(throw), [throw], plays=True) for throw in THROWS]
        return Options("Throw your sticks", "Count the blank sides: none counts 6.", throws)
    if not game.throw:
        return Options("Your throw", "", [Choice("Throw the sticks", plays=True)])
    threw, chosen = f"You threw {game.throw}", draft[0] - MOVE if draft else 0
    refusals = {cell(now, at): reasons.touched(now, chosen, at) for at in range(1, OFF)}
    if game.actions() == [MOVE]:
        passing = [Choice("Pass", [MOVE], plays=True)]
        detail = f"Every piece is blocked: touch one to see why. {then(now)}"
        return Options(f"{threw} and can't move", detail, passing, refusals=refusals)
    moves = [
        Choice(move_words(game, square), [MOVE + square], [cell(now, square), *_ends(now, square)])
        for square in (action - MOVE for action in game.actions())
        if square != chosen
    ]
    if not chosen:
        return Options(f"{threw}: choose a move", "Touch a piece.", moves, refusals=refusals)
    refusals[cell(now, chosen)] = "That piece is chosen. Now touch where it goes."
    others = [Choice(move.label, move.draft, move.cells[:1], minor=True) for move in moves]
    choices = [Choice("Play it", draft, _ends(now, chosen), plays=True), *others]
    headline = f"{threw}: {move_words(game, chosen)}"
    return Options(headline, then(now), choices, preview(game, chosen), refusals=refusals)


def _ends(now: Situation[Senet], square: int) -> list[int]:
    ends = {now.game.target(square), now.game.landing(square)} - {OFF}
    return [cell(now, end) for end in sorted(ends)]
