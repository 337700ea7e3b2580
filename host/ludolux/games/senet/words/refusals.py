"""Why Senet refuses a move."""

from collections.abc import Sequence

from ludolux.games.senet.moves import may_wait, movable, move_from
from ludolux.games.senet.prompt import MISPLACED, Prompt
from ludolux.presentation.advice import Situation
from ludolux.presentation.words import counted, sentence
from ludolux_engine.games.senet import Senet, explain
from ludolux_engine.games.senet.explain import obstacle, turned_round, why_not
from ludolux_engine.games.senet.rules import (
    OFF,
    WATER,
    Rules,
)
from ludolux_engine.games.senet.track import square_of
from ludolux_firmware.config.build import BACK, MENU, OK
from ludolux_firmware.play import prompts

THROW_FIRST = "The sticks are thrown first, and then a piece is moved."
OFF_STAYS_OFF = "A piece that is off the board stays off."
_COMPUTERS_TURN = "It is the computer's turn."


def _rule(game: Rules, square: int) -> str:
    rule = obstacle(game, square)
    return f"square {rule}" if rule[0].isdigit() else rule


def stopped_by(game: Senet, square: int) -> str:
    """The rule against a piece, or one for each way if it could have had to go back."""
    if not game.options.backward or (movable(game) and not game.backward):
        return _rule(game, square)
    ahead, back = (turned_round(game), game) if game.backward else (game, turned_round(game))
    return f"going forward, {_rule(ahead, square)}; going back, {_rule(back, square)}"


def blocked(game: Senet, square: int) -> str:
    """What stops the mover's piece on `square`."""
    return sentence(stopped_by(game, square))


def must_go_back(game: Senet) -> str:
    return f"No piece can go forward with a {game.throw}, so one must go back."


def in_the_water(game: Senet) -> str:
    """What the mover's piece on 27 may do with this throw."""
    if not may_wait(game):
        return "A 4 must take the piece in the water off the board."
    why = "A blockade stops the piece from leaving" if game.throw == 4 else "Only a 4 takes it off"
    return f"The piece in the water may wait, or be reborn on {game.landing(WATER)}. {why}."


def not_your_turn(now: Situation[Senet], square: int) -> str:
    other = now.names[1 - now.game.seat]
    return f"The piece on {square} is {other}'s, and it is {now.mover}'s turn."


def wrong_target(game: Senet, start: int, end: int) -> str:
    """Why the mover's piece on `start` can't go to `end`. Empty if it can."""
    match why_not(game, start, end):
        case 0:
            return ""
        case explain.STOPPED | explain.STOPPED_BOTH_WAYS:
            return blocked(game, start)
        case explain.IN_THE_WATER:
            return in_the_water(game)
        case explain.MUST_GO_BACK:
            return f"{must_go_back(game)} {sentence(_rule(turned_round(game), start))}"
        case explain.MUST_GO_FORWARD:
            return "A piece goes back only when none of its side's can go forward."
        case explain.NEVER_BACK:
            return f"A piece never moves backward: a {game.throw} takes it forward from {start}."
    target = game.target(start)
    there = "off the board" if target >= OFF else f"{'back ' * game.backward}to {target}"
    distance = f"A throw of {game.throw} moves a piece exactly {counted(game.throw, 'square')}"
    return f"{distance}: from {start} that is {there}, not {'off' if end == OFF else end}."


def touched(now: Situation[Senet], chosen: int, square: int) -> str:
    """Why touching `square` does nothing, with the piece on `chosen` picked, or with none."""
    game, own = now.game, now.game.seat + 1
    if game.squares[square] == own:
        return blocked(game, square) if game.obstacle(square) else ""
    if chosen or game.waiting():
        return wrong_target(game, chosen or WATER, square)
    if any(square in (game.target(start), game.landing(start)) for start in movable(game)):
        return ""
    way = -game.throw if game.backward else game.throw
    for start in (square - way, square + way)[: 1 + game.options.backward]:
        if 0 < start < OFF and game.squares[start] == own:
            return f"The piece on {start} can't go to {square}. {wrong_target(game, start, square)}"
    if game.squares[square]:
        return not_your_turn(now, square)
    return f"None of {now.mover}'s pieces can reach {square} with a {game.throw}."


def why_not_moved(now: Situation[Senet], start: int | None, end: int | None) -> str:
    game = now.game
    if start == end or game.winners():
        return ""
    if not game.throw:
        return THROW_FIRST
    if start is None:
        return OFF_STAYS_OFF
    square, to = _square(now, start), OFF if end is None else _square(now, end)
    if game.squares[square] == game.seat + 1:
        return wrong_target(game, square, to)
    for move in (move_from(game, own) for own in movable(game)):
        if move.landing == square and (to == move.hit or (to == WATER and move.hit_by_water)):
            return ""  # A hit may begin with the piece that is hit.
    return not_your_turn(now, square)


def why_wrong(now: Situation[Senet], missing: Sequence[int]) -> str:
    """Why no move leaves these squares without their pieces."""
    game = now.game
    if not game.throw:
        return THROW_FIRST
    if not missing:
        return OFF_STAYS_OFF
    if len(missing) == 1 and game.squares[missing[0]] != game.seat + 1:
        return not_your_turn(now, missing[0])
    if now.by_computer:
        return "It is the computer's turn, and that is not its move."
    return "A throw moves only one piece, and any that it lands on."


def _square(now: Situation[Senet], cell: int) -> int:
    """0 for a cell that is off the track."""
    place = cell - now.first_track_cell
    return square_of(place) if 0 <= place < 30 else 0


def why_refused(now: Situation[Senet], prompt: Prompt, key: int) -> str:
    if key == BACK:
        return ""
    if key == OK:
        return _why_not_ok(now, prompt)
    if key < OK and not _square(now, key):
        return "That cell is not one of Senet's thirty squares."
    if not now.game.throw:
        return f"There is no move to hint at yet. {THROW_FIRST}" if key == MENU else THROW_FIRST
    chosen = prompt.square if prompt.word in (prompts.CHOSEN, prompts.BLOCKED) else 0
    return touched(now, chosen, _square(now, key)) if key < OK else ""


def _why_not_ok(now: Situation[Senet], prompt: Prompt) -> str:
    game, square = now.game, prompt.square
    if prompt.word == prompts.STICKS:
        return "No throw is counted yet: press PEEK until the board shows yours."
    if prompt.word in (prompts.TUMBLING, prompts.PASS, prompts.WAIT):
        return "The sticks had not landed yet."
    if prompt.word == prompts.WRONG:
        return why_wrong(now, prompt.missing)
    if prompt.word in MISPLACED:
        return "The pieces must stand where the lights show them before play goes on."
    if not game.throw:
        return THROW_FIRST
    if now.by_computer and now.input != "reed":
        return _COMPUTERS_TURN
    match prompt.word:
        case prompts.SWAPPED | prompts.ASTRAY if why := wrong_target(game, square, prompt.at):
            return why
        case prompts.BLOCKED if game.obstacle(square):
            return blocked(game, square)
        case prompts.THINKING | prompts.COMPUTER if now.by_computer:
            return f"{_COMPUTERS_TURN} Move the piece that it shows, and then press OK."
        case prompts.CHOOSE | prompts.HINT | prompts.THINKING:
            return "No piece has moved, and a player who can move must. Then press OK."
        case prompts.LIFTED | prompts.WATER if (end := game.landing(square)) != OFF:
            return f"That move is not finished: the piece from {square} goes on {end}."
    return "OK makes only a whole, legal move final."
