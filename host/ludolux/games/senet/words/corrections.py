"""What to do in Senet when real pieces are not where a legal move puts them."""

from ludolux.games.senet.board_cells import cell, cells, out_of_place, standing
from ludolux.games.senet.moves import move_from
from ludolux.games.senet.prompt import Prompt
from ludolux.games.senet.words import refusals
from ludolux.games.senet.words.narration import SEAT_NAMES, move_words
from ludolux.presentation.advice import Advice, Offer, Situation
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import OFF
from ludolux_firmware.play import prompts

_Now = Situation[Senet]
_PUT_RIGHT = Offer("Put the pieces right", ["tidy"])
START_AGAIN = Offer("Put the pieces back", ["back", "tidy"])


def swapped(now: _Now, own: int, other: int) -> Advice:
    why = refusals.wrong_target(now.game, own, other) if now.game.throw else refusals.THROW_FIRST
    if not why and move_from(now.game, own).sends_away:
        why = f"A piece that is hit there goes to {now.game.hit_goes_to(own)}."
    why = why or "That is not the move that the computer chose."
    offer = _PUT_RIGHT if out_of_place(now) else Offer("They are right as they are", ["back"])
    detail = f"{why} Change the two pieces back."
    pair = cells(now, [own, other])
    return Advice(f"{own} can't swap with {other}", detail, (), [offer], pair, for_all=True)


def mixed_up(now: _Now) -> Advice:
    """A virtual board's page can see whose piece is where, which the switches can't."""
    game, pieces = now.game, now.pieces or {}
    wrong = [at for at in range(1, OFF) if pieces.get(cell(now, at), -1) != game.squares[at] - 1]
    wrong.sort(key=lambda square: game.squares[square] != game.seat + 1)
    if game.throw and len(wrong) == 2 and refusals.wrong_target(game, *wrong):
        return swapped(now, *wrong)
    detail = "A switch can't tell Orange from Cyan, so the board can't see this itself."
    return Advice("Some pieces are on each other's squares", detail, offers=[_PUT_RIGHT])


def astray(now: _Now, square: int, at: int) -> Advice:
    return Advice(
        f"That piece can't go to {at}",
        refusals.wrong_target(now.game, square, at)
        or f"With a {now.game.throw}, the move is: {move_words(now.game, square)}.",
        offers=[START_AGAIN],
        cells=cells(now, [now.game.landing(square)]),
    )


def misplaced(now: _Now, prompt: Prompt) -> Advice:
    missing, extra = prompt.missing, prompt.extra
    steps = [f"Take the piece off {square}." for square in extra]
    for seat, side in enumerate(SEAT_NAMES):
        squares = [str(square) for square in missing if now.game.squares[square] == seat + 1]
        steps += [f"{side} goes on {', '.join(squares)}."] if squares else []
    headline, offer = {
        prompts.SETUP: ("Set up the pieces", Offer("Set them up for me", ["tidy"])),
        prompts.RESTORE: ("Put the pieces where the lights blink", _PUT_RIGHT),
        prompts.WRONG: ("That is not a move that can be made now", START_AGAIN),
    }[prompt.word]
    if now.pieces == standing(now, now.game):
        offer = Offer("OK: they are right", ["ok"])
    theirs = [square for square in missing if now.game.squares[square] == 2 - now.game.seat]
    if prompt.word == prompts.WRONG and len(theirs) == len(missing) == 1:
        steps.insert(0, refusals.not_your_turn(now, theirs[0]))
    wrong = cells(now, missing + extra)
    return Advice(headline, " ".join(steps), offers=[offer], cells=wrong, for_all=True)
