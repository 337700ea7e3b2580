"""What to do next in Delhi, for someone who has never played it. It never sees a hand."""

from collections.abc import Callable

from ludolux.games.delhi.drawing import centre, tiles_picture
from ludolux.games.delhi.wording import counted, snake_words, tile_words
from ludolux.presentation.advice import (
    HINT,
    TAKE_BACK,
    Advice,
    Offer,
    RackLight,
    Situation,
    Surface,
)
from ludolux.presentation.step import Step
from ludolux.presentation.story import result_words
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import (
    CELLS,
    FIXED,
    JOKER,
    NEIGHBOURS,
    OUTSIDE,
    Board,
    cell_name,
)
from ludolux_engine.games.delhi.rules import TILES
from ludolux_firmware.games.delhi.picture import tile_ink

_Now = Situation[Delhi]
_LEGEND = (
    "The rack is your hand. A steady light is a straight, a pulsing one a curve and a flashing "
    "one a head. White is a joker. Holding PEEK draws the tiles on the board.",
    "A bright line with a pulsing end is an open snake. A dim one is complete, or in a tunnel.",
    "Blinking corners are the ways on. An end that beats in gold can take a head.",
    "A violet ring is a basket, and a white dot is a joker. Choose a joker to swap a tile for it.",
    "To lay a joker instead of your last tile, touch the snake's end, or press the pad backward.",
    "The border glows on the side of the player to move, and its bright lights are the scores.",
)
_SIDES = ("up", "right", "down", "left")
_REDRAW = Offer("Redraw", ["hold back"])
_CANCEL = Offer("Cancel", ["back"])


def surface(now: _Now) -> Surface:
    cells = [cell for cell in range(CELLS) if now.game.board.cells[cell] != OUTSIDE]
    labels = {cell: cell_name(cell) for cell in cells}
    return Surface(labels, {cell: centre(cell) for cell in cells}, legend=_LEGEND)


def rack_key() -> list[RackLight]:
    return [
        RackLight(
            tile_ink(tile),
            ("steady", "pulse", "flash")[tile % 3],
            tiles_picture([tile], 1, tile_words(tile)),
        )
        for tile in range(TILES)
    ]


def advise(now: _Now) -> Advice | None:
    return _ADVISERS[now.prompt[0]](now)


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


def _snake(now: _Now) -> Advice:
    board = now.game.board
    snake = board.tails.index(int(now.prompt[1]))
    headline = f"{now.mover}: {snake_words(board, snake)}, {board.lengths[snake]} long?"
    return _stepped_to(headline, "choose it", board.ends[snake])


def _joker(now: _Now) -> Advice:
    cell = int(now.prompt[1])
    return _stepped_to(f"{now.mover}: the joker on {cell_name(cell)}?", "swap for it", cell)


def _drafted(game: Delhi, snake: int, tiles: list[str]) -> Delhi | None:
    """The position with the lay so far on it. None if those tiles don't fit."""
    draft = game.view(-1)
    for tile in tiles:
        way = "slrh".index(tile[1])
        if not (draft.board.is_open(snake) and draft.board.fits(snake, way)):
            return None
        draft.board.lay(snake, way, JOKER if tile[0] == "J" else 0)
    return draft


def _ways_on(now: _Now, board: Board, snake: int, cells: list[int], head: bool) -> list[Offer]:
    end, heading, pad = board.ends[snake], board.headings[snake], now.input == "pad"
    ways = []
    for side, word in enumerate(_SIDES):
        cell = NEIGHBOURS[4 * end + side]
        if cell in cells:
            label = f"{'Straight' if side == heading else 'Curve'} {word}"
            ways.append(Offer(label, [word if pad else cell_name(cell)]))
    if head:
        ways.append(Offer("Head", [_SIDES[heading ^ 2] if pad else cell_name(end)]))
    return ways


def _laying(now: _Now) -> Advice | None:
    tail, _, ways, head, laid, points = now.prompt[1:7]
    snake = now.game.board.tails.index(int(tail))
    tiles = [tile for tile in laid.split(",") if tile != "-"]
    draft = _drafted(now.game, snake, tiles)
    if draft is None:
        return None
    board, name = draft.board, snake_words(draft.board, snake)
    cells = [int(cell) for cell in ways.split(",") if cell != "-"]
    choices = _ways_on(now, board, snake, cells, head == "head")
    point = "press the way it should go" if now.input == "pad" else "touch the cell it should go to"
    offers = [Offer("Choose another snake", ["back"])]
    if tiles:
        headline = f"{counted(len(tiles), 'tile')} on {name}: {counted(int(points), 'point')}"
        detail = f"Press OK to finish your turn{f', or lay another: {point}' if cells else ''}."
        offers = [Offer(f"OK: score {points}", ["ok"]), Offer("Take a tile off", ["back"])]
    elif choices:
        headline = f"{now.mover}: which way for {name}?"
        detail = f"The tile goes on {cell_name(board.ends[snake])}: {point} next." if cells else ""
        detail += " A head ends the snake, and is laid alone." if head == "head" else ""
    else:
        headline = f"Nothing in your hand fits {name}"
        detail = "Choose a snake of another colour, or hold BACK to redraw."
        offers += [HINT, _REDRAW]
    shared = board.is_open(snake) and board.ends.count(board.ends[snake]) > 1
    if shared and not tiles and now.input != "pad":
        offers.append(Offer("The other snake here", [cell_name(board.ends[snake])]))
    cells += [board.ends[snake]] if head == "head" else []
    preview = Step(now.game, draft) if tiles else None
    return Advice(headline, detail.strip(), choices, offers, cells, preview)


def _swap(now: _Now) -> Advice:
    cell = int(now.prompt[1])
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


_ADVISERS: dict[str, Callable[[_Now], Advice | None]] = {
    "deal": _deal,
    "choose": _choose,
    "thinking": lambda now: Advice(f"{now.mover} to play", "The computer is thinking…"),
    "computer": lambda now: Advice(f"{now.mover} to play", "Watch the computer make its move."),
    "snake": _snake,
    "joker": _joker,
    "laying": _laying,
    "swap": _swap,
    "redraw": _redraw,
    "undo": _undo,
    "over": _over,
}
