"""What to do next in Delhi, for someone who has never played it. It never sees a hand."""

from collections.abc import Callable
from dataclasses import replace

from ludolux.games.delhi.prompt import Lay, Prompt
from ludolux.games.delhi.words import four_buttons
from ludolux.games.delhi.words.hints import why_good
from ludolux.games.delhi.words.narration import snake_words
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice, Offer, Situation, hint_words
from ludolux.presentation.step import Step
from ludolux.presentation.words import counted, result_words
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import (
    FIXED,
    JOKER,
    NEIGHBOURS,
    Board,
    cell_name,
)
from ludolux_engine.games.delhi.rules import REDRAW, SNAKE, SWAP
from ludolux_firmware.config.build import BUTTONS, OK, UP
from ludolux_firmware.play import prompts

_Now = Situation[Delhi]
_SIDES = BUTTONS[UP - OK :]
_REDRAW = Offer("Redraw", ["hold back"])
_CANCEL = Offer("Cancel", ["back"])


def advise(now: _Now, prompt: Prompt) -> Advice | None:
    advice = _advise(now, prompt)
    if not (advice and prompt.hinted):
        return advice
    actions = [SWAP + prompt.cell if prompt.word == prompts.SWAP else REDRAW]
    if prompt.lay:
        actions = [SNAKE + prompt.snake, *prompt.lay.tiles]
    return replace(
        advice,
        headline=f"Hint: {advice.headline.removeprefix(f'{now.mover}: ')}",
        detail=f"{hint_words(why_good(now.game, actions))} {advice.detail}",
    )


def _advise(now: _Now, prompt: Prompt) -> Advice | None:
    if now.input == "buttons" and (advice := four_buttons.advise(now, prompt)):
        return advice
    if prompt.lay:
        return _laying(now, prompt.snake, prompt.lay)
    match prompt.word:
        case prompts.SNAKE:
            return _snake(now, prompt.snake)
        case prompts.JOKER:
            return _joker(now, prompt.cell)
        case prompts.SWAP:
            return _swap(prompt.cell)
    return _WAITING[prompt.word](now) if prompt.word in _WAITING else None


def _deal(now: _Now) -> Advice:
    detail = "Each player gets five hidden tiles. Nobody owns a snake: add to any of them to score."
    return Advice("Press OK to deal", detail, offers=[Offer("OK: deal the tiles", ["ok"])])


def _choose(now: _Now) -> Advice:
    board = now.game.board
    ends = sorted({end for snake, end in enumerate(board.ends) if board.is_open(snake)})
    how = "Step with the pad to" if now.input == "pad" else "Touch the open end of"
    detail = (
        f"{how} a snake whose colour is in your rack. You score its whole length, so the longer "
        "the better. If nothing fits, hold BACK to redraw."
    )
    if any(content & (FIXED | JOKER) == JOKER for content in board.cells):
        detail += " You may first swap a matching tile for a joker on the board."
    first = [Offer("Next snake", ["right"])] if now.input == "pad" else []
    offers = [*first, HINT, _REDRAW, TAKE_BACK]
    return Advice(f"{now.mover}: choose a snake", detail, offers=offers, cells=ends)


def _stepped_to(headline: str, doing: str, cell: int) -> Advice:
    offers = [Offer(f"OK: {doing}", ["ok"]), Offer("Next", ["right"]), HINT, _REDRAW]
    return Advice(headline, f"Press OK to {doing}, or step on.", offers=offers, cells=[cell])


def _snake(now: _Now, snake: int) -> Advice:
    board = now.game.board
    headline = f"{now.mover}: {snake_words(board, snake)}, {board.lengths[snake]} long?"
    return _stepped_to(headline, "choose it", board.ends[snake])


def _joker(now: _Now, cell: int) -> Advice:
    return _stepped_to(f"{now.mover}: the joker on {cell_name(cell)}?", "swap for it", cell)


def way_words(board: Board, snake: int, side: int) -> str:
    return f"{'Straight' if side == board.headings[snake] else 'Curve'} {_SIDES[side]}"


def _ways_on(now: _Now, board: Board, snake: int, cells: list[int], head: bool) -> list[Offer]:
    end, heading, pad = board.ends[snake], board.headings[snake], now.input == "pad"
    ways = []
    for side, word in enumerate(_SIDES):
        cell = NEIGHBOURS[4 * end + side]
        if cell in cells:
            ways.append(Offer(way_words(board, snake, side), [word if pad else cell_name(cell)]))
    if head:
        ways.append(Offer("Head", [_SIDES[heading ^ 2] if pad else cell_name(end)]))
    return ways


def _laying(now: _Now, snake: int, lay: Lay) -> Advice:
    cells, tiles, points = lay.ways, lay.tiles, lay.points
    board = lay.drafted.board
    name, choices = snake_words(board, snake), _ways_on(now, board, snake, cells, lay.head)
    point = "press the way it should go" if now.input == "pad" else "touch the cell it should go to"
    offers = [Offer("Choose another snake", ["back"])]
    if tiles:
        headline = f"{counted(len(tiles), 'tile')} on {name}: {counted(points, 'point')}"
        detail = f"Press OK to finish your turn{f', or lay another: {point}' if cells else ''}."
        offers = [Offer(f"OK: score {points}", ["ok"]), Offer("Take a tile off", ["back"])]
    elif choices:
        headline = f"{now.mover}: which way for {name}?"
        detail = f"The tile goes on {cell_name(board.ends[snake])}: {point} next." if cells else ""
        detail += " A head ends the snake, and is laid alone." if lay.head else ""
    else:
        headline = f"Nothing in your hand fits {name}"
        detail = "Choose a snake of another colour, or hold BACK to redraw."
        offers += [HINT, _REDRAW]
    shared = board.is_open(snake) and board.ends.count(board.ends[snake]) > 1
    if shared and not tiles and now.input != "pad":
        offers.append(Offer("The other snake here", [cell_name(board.ends[snake])]))
    picked = [*cells, board.ends[snake]] if lay.head else cells
    preview = Step(now.game, lay.drafted) if tiles else None
    drafted = [SNAKE + snake, *tiles] if tiles else []
    return Advice(headline, detail.strip(), choices, offers, picked, preview, drafted)


def _swap(cell: int) -> Advice:
    return Advice(
        f"Swap your tile for the joker on {cell_name(cell)}?",
        "Press OK. You keep the joker, and it is still your turn.",
        offers=[Offer("OK: swap", ["ok"]), _CANCEL],
        cells=[cell],
    )


def _redraw(now: _Now) -> Advice:
    return Advice(
        f"{now.mover}: redraw?",
        "Press OK to give back your whole hand for new tiles. That is your turn.",
        offers=[Offer("OK: redraw", ["ok"]), _CANCEL],
    )


def _undo(now: _Now) -> Advice:
    detail = "Press OK to take it back, or BACK to leave it. The same tiles will be drawn again."
    return Advice(
        "Take back the last turn?", detail, offers=[Offer("OK: take back", ["ok"]), _CANCEL]
    )


def _over(now: _Now) -> Advice | None:
    winners = now.game.winners()
    if not winners:
        return None
    return Advice(
        f"{result_words([now.names[seat] for seat in winners])}!",
        f"The best score is {now.game.score(winners[0])}. Press OK to play again.",
        offers=[Offer("Play again", ["ok"])],
    )


_WAITING: dict[str, Callable[[_Now], Advice | None]] = {
    prompts.DEAL: _deal,
    prompts.CHOOSE: _choose,
    prompts.THINKING: lambda now: Advice(f"{now.mover} to play", "The computer is thinking…"),
    prompts.COMPUTER: lambda now: Advice(
        f"{now.mover} to play", "Watch the computer make its move."
    ),
    prompts.REDRAW: _redraw,
    prompts.UNDO: _undo,
    prompts.OVER: _over,
}
