"""What to do next in Senet, for someone who has never played it."""

from collections.abc import Callable

from ludolux.games.senet.board_cells import cells, commands_for, out_of_place, standing
from ludolux.games.senet.moves import may_wait, movable, move_from, preview, squares_of
from ludolux.games.senet.prompt import MISPLACED, Prompt
from ludolux.games.senet.words import refusals
from ludolux.games.senet.words.corrections import (
    START_AGAIN,
    astray,
    misplaced,
    misread,
    mixed_up,
    swapped,
)
from ludolux.games.senet.words.hints import why_good
from ludolux.games.senet.words.narration import SEAT_NAMES, aim, move_words, pieces
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice, Offer, Situation, hint_words
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import MOVE, OFF, WATER
from ludolux_firmware.play import prompts

_Now = Situation[Senet]
_AT_REST = (prompts.THROW, prompts.CHOOSE, prompts.WAIT, prompts.PASS, prompts.COMPUTER)


def advise(now: _Now, prompt: Prompt) -> Advice | None:
    return misread(now, prompt) or _advise(now, prompt)


def _advise(now: _Now, prompt: Prompt) -> Advice | None:
    if prompt.word in MISPLACED:
        return misplaced(now, prompt)
    if prompt.word in _AT_REST and out_of_place(now):
        if set(now.pieces or ()) != set(standing(now, now.game)):
            return None  # A piece is on the move, and the board has not felt it yet.
        return mixed_up()
    match prompt.word:
        case prompts.THROW:
            return _throw(now)
        case prompts.STICKS:
            return _count_sticks(now, prompt.counted)
        case prompts.TUMBLING:
            return Advice(f"{now.mover} throws the sticks…")
        case prompts.THINKING:
            return Advice(_threw(now), "The computer is thinking…")
        case prompts.CHOOSE | prompts.WAIT:
            return _choose(now)
        case prompts.PASS:
            return _pass(now)
        case prompts.OVER:
            return _over(now)
        case prompts.ASTRAY:
            return astray(now, prompt.square, prompt.at)
        case prompts.SWAPPED:
            return swapped(now, prompt.square, prompt.at)
        case prompts.HITTING:
            return _hitting(now, prompt)
    return _MOVING[prompt.word](now, prompt.square)


def _threw(now: _Now) -> str:
    return f"{now.mover} threw {now.game.throw}"


def then(now: _Now) -> str:
    game, throw = now.game, now.game.throw
    first, *others = squares_of(game, game.seat)
    if not others and MOVE + first in game.actions() and game.target(first) == OFF:
        return "That wins the game."
    if game.throws_again(WATER):  # The square matters only to a piece that is there.
        return f"A {throw} earns {now.mover} another throw."
    return f"Then it is {now.names[1 - now.game.seat]}'s turn."


def _throw(now: _Now) -> Advice:
    offers = [Offer("OK: throw the sticks", ["ok"])]
    detail = f"{aim(now.game.options)} {_opening(now)}Press OK to throw the sticks."
    return Advice(f"{now.mover} to throw", detail, offers=offers)


def _opening(now: _Now) -> str:
    """Why Cyan begins, with one piece already moved."""
    options = now.game.options
    at_the_start = now.game.checksum() == Senet({"rules": options.text}).checksum()
    opened = "Whoever throws the first 1 plays Cyan, and that 1 is already on the board. "
    return opened if options.opening == "one" and at_the_start else ""


def counting(game: Senet) -> str:
    return f"Count the blank sides: none counts {game.options.none_up}."


def _count_sticks(now: _Now, counted: int) -> Advice:
    return Advice(
        f"{now.mover}: throw your sticks" + (f". Was it {counted}?" if counted else ""),
        f"{_opening(now)}{counting(now.game)} Press PEEK until the board agrees, then OK. "
        "After that, BACK takes back a miscounted throw.",
        offers=[Offer("OK", ["ok"])] * bool(counted) + [Offer("Count one more", ["peek"])],
    )


def _choose(now: _Now) -> Advice | None:
    game = now.game
    if not (squares := movable(game)):
        return None
    if may_wait(game):
        return _wait(now)
    way = "back" if game.backward else "forward"
    how = {
        "reed": f"Move one piece {game.throw} {way}, then press OK.",
        "keys": "Press a piece that pulses, then the square it goes to.",
        "pad": "Step through the pieces with left and right, then press OK.",
    }.get(now.input, "Step through the pieces with PEEK, then press OK.")
    if game.backward:
        how = f"{refusals.must_go_back(game)} {how}"
    elif game.waiting():
        how = f"{refusals.in_the_water(game)} {how}"
    return Advice(
        f"{_threw(now)}: choose a move",
        f"{how} {then(now)}",
        [Offer(move_words(game, square), commands_for(now, square)) for square in squares],
        [HINT, TAKE_BACK],
        cells(now, squares),
    )


def _wait(now: _Now) -> Advice:
    game = now.game
    how = {
        "reed": f"move it to {game.landing(WATER)}",
        "keys": f"press {WATER}",
        "pad": "choose it with left or right",
    }.get(now.input, "choose it with PEEK")
    return Advice(
        f"{_threw(now)}: wait, or be reborn?",
        f"{refusals.in_the_water(game)} To wait, press OK. For rebirth, {how} first. {then(now)}",
        [
            Offer(move_words(game, 0), ["ok"]),
            Offer(move_words(game, WATER), commands_for(now, WATER)),
        ],
        [HINT, TAKE_BACK],
        _path(now, WATER),
    )


def _pass(now: _Now) -> Advice | None:
    if now.game.actions() != [MOVE]:
        return None
    headline = f"{_threw(now)} and can't move"
    if now.by_computer:
        return _computer_stays(now, headline, "Every piece is blocked, so the computer passes.")
    detail = f"Every piece is blocked. Press OK to pass. {then(now)}"
    return Advice(headline, detail, offers=[Offer("OK: pass", ["ok"])])


def _computer_stays(now: _Now, headline: str, why: str) -> Advice:
    """Among real pieces the board waits for OK, even for the computer."""
    detail = f"{why} {then(now)}"
    if now.input == "reed" and now.pieces is None:
        return Advice(headline, f"{detail} Press OK on the board.", for_all=True)
    return Advice(headline, detail, unasked=["ok"] if now.input == "reed" else [])


def _over(now: _Now) -> Advice | None:
    if not now.game.winners():
        return None
    return Advice(
        f"{now.names[now.game.winners()[0]]} wins!",
        f"All {pieces(now.game.options)} are off the board. Press OK to play again.",
        offers=[Offer("Play again", ["ok", "tidy"])],
    )


def _path(now: _Now, square: int) -> list[int]:
    move = move_from(now.game, square)
    return cells(now, [square, move.landing, move.hit * move.sends_away])


def _computer(now: _Now, square: int) -> Advice:
    if not square:
        return _computer_stays(now, f"{_threw(now)} and waits", "The computer stays in the water.")
    headline = f"{_threw(now)}: {move_words(now.game, square)}"
    if now.input != "reed" or now.pieces is not None:
        unasked = [*commands_for(now, square), "ok"] if now.input == "reed" else []
        detail = "That is the computer's move."
        return Advice(headline, detail, cells=_path(now, square), unasked=unasked)
    detail = "That is the computer's move. It has no hands, so move the piece for it and press OK."
    return Advice(headline, detail, cells=_path(now, square), for_all=True)


def _hint(now: _Now, square: int) -> Advice:
    good = hint_words(why_good(now.game, [MOVE + square]))
    if not square:
        detail = f"{good} {_threw(now)}. Press OK to wait, or choose rebirth instead."
        return Advice("Hint: wait in the water", detail, offers=[Offer("Play the hint", ["ok"])])
    how = "Move that piece" if now.input == "reed" else "Press OK to play it"
    commands = [*commands_for(now, square), "ok"] if now.input == "reed" else ["ok"]
    return Advice(
        f"Hint: {move_words(now.game, square)}",
        f"{good} {_threw(now)}. {how}, or choose another.",
        offers=[Offer("Play the hint", commands)],
        cells=_path(now, square),
    )


def _lifted(now: _Now, square: int) -> Advice:
    move = move_from(now.game, square)
    detail = f"Put the piece down on {move.landing}."
    if move.landing == OFF:
        detail = "Put the piece beside the board, and press OK."
    elif move.swaps:
        detail = f"The pieces from {square} and {move.landing} change places."
    elif move.hit:
        detail = f"Move the piece on {move.landing} to {move.hit}, and put this one in its place."
    elif move.target != move.landing:
        detail = f"The water washes it back: put the piece down on {move.landing}."
    headline = f"{_threw(now)}: {move_words(now.game, square)}"
    return Advice(headline, detail, offers=[START_AGAIN], cells=cells(now, [move.landing]))


def _hitting(now: _Now, prompt: Prompt) -> Advice:
    move, seat = move_from(now.game, prompt.square), now.game.seat
    steps = [f"Take the piece off {square}." for square in prompt.extra]
    for square, side in ((move.hit, SEAT_NAMES[1 - seat]), (move.landing, SEAT_NAMES[seat])):
        steps += [f"{side} goes on {square}."] * (square in prompt.missing)
    if move.landing in prompt.missing:
        steps.append("If it is there already, lift it and put it back.")
    return Advice(
        f"{_threw(now)}: {move_words(now.game, move.start)}",
        " ".join([*steps, "Then press OK."]),
        offers=[START_AGAIN],
        cells=cells(now, prompt.missing + prompt.extra),
        for_all=now.by_computer and now.pieces is None,
    )


def _chosen(now: _Now, square: int) -> Advice:
    instead = "BACK and then OK to wait" if may_wait(now.game) else "choose another piece"
    return Advice(
        f"{_threw(now)}: {move_words(now.game, square)}",
        f"Press OK to play it, or {instead}. {then(now)}",
        offers=[Offer("OK: play it", ["ok"]), Offer("Choose again", ["back"])],
        cells=_path(now, square),
    )


def _confirm(now: _Now, square: int) -> Advice:
    game, words = now.game, move_words(now.game, square)
    instead = "Until then you may change your mind."
    if now.pieces is None and move_from(game, square).swaps:
        instead = "If you only lifted a piece and put it back, press BACK: that feels like a swap."
    return Advice(
        f"{words}. Press OK to make it final",
        f"{instead} {then(now)}",
        offers=[Offer("OK: make it final", ["ok"]), START_AGAIN],
        preview=preview(game, square),
    )


def _blocked(now: _Now, square: int) -> Advice:
    reed, why = now.input == "reed", "It is not this one's move."
    if now.game.obstacle(square):
        why = refusals.blocked(now.game, square)
    return Advice(
        f"The piece on {square} can't move with a {now.game.throw}",
        f"{why} {'Put it back, and try' if reed else 'Choose'} another.",
        offers=[START_AGAIN if reed else Offer("Choose again", ["back"])],
        cells=cells(now, [square]),
        objection=why if reed else "",
    )


def _water(now: _Now, square: int) -> Advice:
    landing = now.game.landing(square)
    return Advice(
        "Into the House of Water!",
        f"The water washes the piece back. Move it on to {landing}.",
        offers=[Offer(f"Move it to {landing}", [f"move {WATER} {landing}"])],
        cells=cells(now, [WATER, landing]),
    )


_MOVING: dict[str, Callable[[_Now, int], Advice]] = {
    prompts.COMPUTER: _computer,
    prompts.HINT: _hint,
    prompts.LIFTED: _lifted,
    prompts.CHOSEN: _chosen,
    prompts.CONFIRM: _confirm,
    prompts.BLOCKED: _blocked,
    prompts.WATER: _water,
}
