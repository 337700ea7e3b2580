"""An added game's position as a picture."""

from collections import Counter

from ludolux.drawing.shapes import (
    Box,
    Group,
    Label,
    Oval,
    Path,
    Picture,
    Point,
    Shape,
    disc,
    filled,
    stroked,
    through,
)
from ludolux.games.general.moves import Move, has_chance, line_of, squares_of
from ludolux.games.general.words import describe
from ludolux.installed import has_scores
from ludolux.presentation.sides import SIDE_NAMES, side_badge
from ludolux.presentation.step import Step
from ludolux_engine.grid import GridGame

_RIM, _TRAY, _LEAST_WIDTH = 30, 90, 660
_WOOD, _DARK_WOOD, _GOLD, _PALE, _ARROW = "#6b3b1d", "#4d2811", "#f0c562", "#fff8e8", "#33200f"
_SANDS, _LAPIS = ("#efd9a7", "#e3c588"), "#27468f"
ROSETTE = Group(
    [
        *(Group([Oval(0, -22, 7, 13, filled(_PALE, _LAPIS))], turn=45 * at) for at in range(8)),
        disc(0, 0, 8, filled(_GOLD, _LAPIS)),
    ]
)


def _size(game: GridGame) -> tuple[int, int]:
    """Of the squares alone."""
    return 100 * max(map(len, game.squares)), 100 * len(game.squares)


def _width(game: GridGame) -> int:
    return max(_size(game)[0] + 2 * _RIM, _LEAST_WIDTH)


def centre(game: GridGame, square: int) -> Point:
    left = (_width(game) - _size(game)[0]) / 2
    return left + 50 + 100 * (square % 10), _RIM + 50 + 100 * (square // 10)


def _squares(rules: GridGame) -> Group:
    shapes: list[Shape] = []
    for square, kind in squares_of(rules).items():
        sand = _SANDS[sum(divmod(square, 10)) % 2]
        face: list[Shape] = [Box(-47, -47, 94, 94, 7, filled(_LAPIS if kind == "*" else sand))]
        if kind == "+":
            face = [disc(0, 0, 44, filled(_DARK_WOOD))]
        face += [ROSETTE] * (kind == "*")
        if label := rules.labels.get(square):
            face.append(Label(-43, -29, label, 17, _PALE if kind != "." else _WOOD, "start", True))
        shapes.append(Group(face, *centre(rules, square)))
    return Group(shapes)


def _piece(seat: int) -> Group:
    """Drawn round (0, 0)."""
    edge = disc(0, 0, 36, filled(_PALE, _ARROW))
    if seat < 0:
        return Group([edge, disc(0, 0, 22, stroked("#b9853f", 4))])
    return Group([edge, Group(side_badge(seat).shapes, -38, -38, scale=0.95)])


def _pieces(game: GridGame, moves: list[Move]) -> list[Shape]:
    came_from = {move.end: move.start for move in moves}
    shapes: list[Shape] = []
    for (square, seat), count in sorted(Counter(game.pieces()).items()):
        x, y = centre(game, square)
        arrives = None
        if square in came_from:
            start = centre(game, came_from[square]) if came_from[square] >= 0 else (x, y)
            arrives = start[0] - x, start[1] - y
        shapes.append(Group([_piece(seat)], x, y, scale=0.92, arrives=arrives))
        if count > 1:
            shapes.append(disc(x + 28, y + 28, 18, filled(_PALE, _ARROW)))
            shapes.append(Label(x + 28, y + 37, str(count), 26, _ARROW, bold=True))
    return shapes


def _trail(game: GridGame, move: Move) -> list[Shape]:
    """An arrow, or a ring where a piece has come onto the board or left it."""
    if min(move.start, move.end) < 0 or move.start == move.end:
        square = max(move.start, move.end)
        return [disc(*centre(game, square), 42, stroked("#c2311c", 6))] if square >= 0 else []
    start, end = (complex(*centre(game, square)) for square in (move.start, move.end))
    way = (end - start) / abs(end - start)
    tail, tip = start + 14 * way, end - 34 * way
    base = tip - 18 * way
    shaft = through((tail.real, tail.imag), (base.real, base.imag))
    head = through(*((at.real, at.imag) for at in (tip, base + 11j * way, base - 11j * way))) + " Z"
    return [
        Path(shaft, stroked(_PALE, 10)),
        Path(head, stroked(_PALE, 6)),
        Path(shaft, stroked("#c2311c", 5)),
        Path(head, filled("#c2311c")),
    ]


def _tray(game: GridGame, throw: int, y: float) -> list[Shape]:
    """The first seat's score, the throw, and the other scores."""
    step = (_width(game) - 2 * _RIM) / (game.seats + 1)
    shapes: list[Shape] = []
    for seat in range(game.seats if has_scores(game.name) else 0):
        x = _RIM + step * (seat + (seat > 0) + 0.5)
        shapes.append(Box(x - 56, y - 30, 112, 60, 14, filled(_DARK_WOOD)))
        shapes.append(Group([_piece(seat)], x - 26, y, scale=0.6))
        shapes.append(Label(x + 26, y + 11, str(game.score(seat)), 32, _GOLD, bold=True))
    if throw >= 0:
        x = _RIM + 1.5 * step
        shapes.append(Box(x - 30, y - 30, 60, 60, 10, filled(_PALE)))
        shapes.append(Label(x, y + 14, str(throw), 40, _ARROW, bold=True))
    return shapes


def picture(step: Step[GridGame]) -> Picture:
    game, line = step.after, line_of(step)
    moves = line_of(step.earlier).moves if step.earlier else line.moves
    width, height = _width(game), _size(game)[1] + 2 * _RIM
    has_tray = has_scores(game.name) or has_chance(game)
    shapes: list[Shape] = [
        Box(0, 0, width, height + _TRAY * has_tray, 26, filled(_WOOD)),
        _squares(game),
        *_pieces(game, moves),
        *(shape for move in moves for shape in _trail(game, move)),
        *(_tray(game, line.throw, height + _TRAY / 2 - 15) if has_tray else ()),
    ]
    return Picture(width, height + _TRAY * has_tray, shapes, describe(game))


def hand_picture(view: GridGame, seat: int) -> Picture | None:
    """The position as a seat sees it, in a game where seats draw in secret."""
    if not view.own_draws:
        return None
    whole = picture(Step(view, view))
    return Picture(whole.width, whole.height, whole.shapes, f"As {SIDE_NAMES[seat]} sees it")


def emblem(start: GridGame) -> Picture:
    """The board in small."""
    (width, height), left = _size(start), centre(start, 0)[0] - 50
    scale = 88 / max(width, height)
    x, y = 50 - (left + width / 2) * scale, 50 - (_RIM + height / 2) * scale
    board = Group([_squares(start), *_pieces(start, [])], x, y, scale=scale)
    return Picture(100, 100, [Box(0, 0, 100, 100, 18, filled(_WOOD)), board], start.title)
