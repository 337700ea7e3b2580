"""The rules of Senet, with pictures."""

from ludolux.drawing.shapes import Box, Group, Label, Path, Picture, Shape, disc, filled, stroked
from ludolux.games.senet import art
from ludolux.games.senet.drawing import VEIL, arrow, picture, square_face, sticks
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.rules import THROWS
from ludolux_engine.games.senet.track import throws_again
from ludolux_engine.lines import play_line

_WOOD = filled("#6b3b1d")


def _track(first: int, pieces: str, hop: tuple[int, int], allowed: bool, caption: str) -> Picture:
    """A run of squares from `first`, with one move tried."""

    def centre(square: int) -> tuple[float, float]:
        return 64 + (square - first) * 100, 64

    width = len(pieces) * 100 + 28
    shapes: list[Shape] = [Box(0, 0, width, 148, 16, _WOOD)]
    for square, mark in enumerate(pieces, first):
        piece = [Group([art.PIECES["AB".index(mark)]], 2, 4)] if mark != "." else []
        veil = [VEIL] if piece and square in art.HOUSES else []
        shapes.append(Group([square_face(square), *veil, *piece], *centre(square)))
    start, end = centre(hop[0]), centre(hop[1])
    shapes.append(arrow(start, end, "#1d7a3e") if allowed else arrow(start, end))
    if not allowed:
        cross = Path("M-7 -7 L7 7 M7 -7 L-7 7", stroked("#ffffff", 4))
        badge: list[Shape] = [disc(0, 0, 17, filled("#c2311c", "#fff8e8", 3)), cross]
        shapes.append(Group(badge, (start[0] + end[0]) / 2, 108))
    return Picture(max(width, end[0]), 148, shapes, caption)


def _throws() -> Picture:
    shapes: list[Shape] = [Box(0, 0, 920, 215, 18, _WOOD)]
    for index, throw in enumerate(THROWS):
        x = 100 + index * 180
        shapes.append(Group([sticks(throw)], x, 72))
        shapes.append(Label(x, 168, str(throw), 38, "#f0c562", bold=True))
        if throws_again(throw):
            shapes.append(Label(x, 197, "throw again", 21, "#fbf0d6"))
    return Picture(920, 215, shapes, "Count the blank sides. With none up, the throw is 6.")


def _start() -> Picture:
    game = Senet({})
    drawn = picture(Step(game, game))
    caption = "The start. The track runs right, back to the left, and right again."
    return Picture(drawn.width, drawn.height, drawn.shapes, caption)


def cover() -> Picture:
    game = Senet({"position": "..A.B..AB./.BB..A..../..A.B..... A"})
    before = game.view(-1)
    return picture(Step(before, game, actions=play_line(game, "A 3 23-26")))


def chapters() -> list[Chapter]:
    return [
        Chapter(
            "The race",
            [
                "Two players have five pieces each. Both sides run along the same track, from "
                "square 1 to square 30 and off the end. The first with all five pieces off wins."
            ],
            [_start()],
            [
                "Light starts on 1, 3, 5, 7 and 9, and throws first.",
                "A player's score is the number of pieces off.",
            ],
        ),
        Chapter(
            "Throw the sticks",
            [
                "Throw four sticks, then move one of your pieces forward by the whole throw. "
                "After a 1, a 4 or a 6 you throw again. In 16 throws you can expect four 1s, "
                "six 2s, four 3s, one 4 and one 6."
            ],
            [_throws()],
            [
                "If you can move you must, even into the water. If you can't, you pass, and you "
                "still throw again after a 1, a 4 or a 6.",
                "A throw is never played backward.",
            ],
        ),
        Chapter(
            "Swap, protect and block",
            [
                "You may not land on your own piece. Land on the other side's piece and the two "
                "swap places, which sends it back to where you came from.",
                "A piece with a friend on the square before or after it is protected: it can't be "
                "swapped. Three in a row are a blockade, which the other side can't even pass.",
            ],
            [
                _track(4, "A..B.", (4, 7), True, "A lone piece is swapped back."),
                _track(4, "A..BB", (4, 7), False, "Two together protect each other."),
                _track(4, "ABBB.", (4, 8), False, "Nobody passes three in a row."),
                _track(4, "A.A..", (4, 6), False, "You can't land on your own piece."),
            ],
            ['"Before", "after" and "in a row" follow the track, round the bends too.'],
        ),
        Chapter(
            "The houses",
            [
                "Every piece must land exactly on 26, the House of Happiness, before it goes on.",
                "A piece that lands on 27, the House of Water, goes back to 15, the House of "
                "Rebirth. Otherwise 15 is an ordinary square.",
                "A piece on a pictured square, 26 to 29, is safe from swaps. Square 30 is not.",
            ],
            [
                _track(24, "A....", (24, 28), False, "No piece may jump over 26."),
                _track(24, "..A..", (26, 27), True, "A 1 from 26 falls in the water: back to 15."),
            ],
            ["If 15 is taken, the piece goes to the highest free square below it."],
        ),
        Chapter(
            "Leaving the board",
            [
                "A piece leaves by the exact throw: a 3 from 28, the House of Three Truths; a 2 "
                "from 29, the House of Re-Atoum; a 1 from 30."
            ],
            [_track(26, "..A..", (28, 31), True, "Exactly 3 takes this piece off.")],
            [
                "A smaller throw may step a piece forward on the last squares.",
                "A 6 takes a piece off from 26.",
            ],
        ),
    ]
