"""What to do in Senet when real pieces are not where a legal move puts them."""

from ludolux.games.senet.board_cells import cells, standing
from ludolux.games.senet.moves import move_from
from ludolux.games.senet.prompt import Prompt
from ludolux.games.senet.words import refusals
from ludolux.games.senet.words.narration import SEAT_NAMES, move_words
from ludolux.presentation.advice import Advice, Offer, Situation
from ludolux_engine.games.senet import Senet
from ludolux_firmware.play import prompts

_Now = Situation[Senet]
_STANDING = "The pieces are in their places"
_PUT_RIGHT = Offer("Put the pieces right", ["tidy"])
START_AGAIN = Offer("Put the pieces back", ["back", "tidy"])


def misread(now: _Now, prompt: Prompt) -> Advice | None:
    """A switch can't tell a piece that was put back from one that was swapped. The page can."""
    if now.pieces != standing(now, now.game):
        return None
    if prompt.word == prompts.RESTORE:
        return Advice(_STANDING, corrections=["ok"])
    if prompt.word == prompts.SWAPPED or (
        prompt.word == prompts.CONFIRM and move_from(now.game, prompt.square).swaps
    ):
        return Advice(_STANDING, corrections=["back"])
    return None


def swapped(now: _Now, own: int, other: int) -> Advice:
    why = refusals.wrong_target(now.game, own, other) if now.game.throw else refusals.THROW_FIRST
    if not why and move_from(now.game, own).sends_away:
        why = f"A piece that is hit there goes to {now.game.hit_goes_to(own)}."
    why = why or "That is not the move that the computer chose."
    return Advice(
        f"{own} can't swap with {other}",
        f"{why} Change the two pieces back.",
        offers=[_PUT_RIGHT],
        cells=cells(now, [own, other]),
        for_all=True,
        objection=why,
    )


def mixed_up() -> Advice:
    """A virtual board's page can see whose piece is where, which the switches can't."""
    detail = "A switch can't tell one side's piece from the other's, so the board can't see this."
    return Advice("Some pieces are on each other's squares", detail, offers=[_PUT_RIGHT])


def astray(now: _Now, square: int, at: int) -> Advice:
    why = refusals.wrong_target(now.game, square, at)
    return Advice(
        f"That piece can't go to {at}",
        why or f"With a {now.game.throw}, the move is: {move_words(now.game, square)}.",
        offers=[START_AGAIN],
        cells=cells(now, [now.game.landing(square)]),
        objection=why,
    )


def misplaced(now: _Now, prompt: Prompt) -> Advice:
    missing, extra = prompt.missing, prompt.extra
    why = refusals.why_wrong(now, missing) if prompt.word == prompts.WRONG else ""
    steps = [why] * bool(why) + [f"Take the piece off {square}." for square in extra]
    for seat, side in enumerate(SEAT_NAMES):
        squares = [str(square) for square in missing if now.game.squares[square] == seat + 1]
        steps += [f"{side} goes on {', '.join(squares)}."] if squares else []
    headline, offer = {
        prompts.SETUP: ("Set up the pieces", Offer("Set them up for me", ["tidy"])),
        prompts.RESTORE: ("Put the pieces where the lights blink", _PUT_RIGHT),
        prompts.WRONG: ("That is not a move that can be made now", START_AGAIN),
    }[prompt.word]
    wrong = cells(now, missing + extra)
    return Advice(headline, " ".join(steps), (), [offer], wrong, for_all=True, objection=why)
