"""The rules of Die Schlangen von Delhi, with pictures."""

from dataclasses import replace

from ludolux.drawing.shapes import Picture
from ludolux.games.delhi.drawing import picture, tiles_picture
from ludolux.presentation.rulebook import Chapter
from ludolux.presentation.step import Step
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.rules import tile_named
from ludolux_engine.lines import play_line


def _example(layout: str, lines: str, caption: str) -> Picture:
    """A short game on a small board. The engine plays it, so it can't break the rules."""
    game = Delhi({"seats": "2", **({"layout": layout} if layout else {})})
    before = game.view(-1)
    for line in filter(None, lines.split(", ")):
        before = game.view(-1)
        play_line(game, line)
    return replace(picture(Step(before, game)), description=caption)


def _tiles(names: str, caption: str) -> Picture:
    tiles = [tile_named(name) for name in names.lower().split()]
    return tiles_picture(tiles, len(tiles), caption)


_DEAL = "A draw Rs Rs Rc Rc Js, B draw Bs Bs Bc Rs Rh, "


def cover() -> Picture:
    return _example(
        "R>......Gv../........O./........../Y>........B<",
        "A draw Rs Rc Rs Rc Js, B draw Gc Gc Gs Gc Gh, A lay a1 Rs Rr Rl Js Rs, "
        "A draw Yc Yc Ys Ys Ys, B lay h1 Gr Gl Gs Gr, B draw Bs Bc Yh Rh, "
        "A lay a4 Ys Ys Yl Ys Yr, A draw Rc Rc Ys Yh Rh, B lay j4 Br Bs, B draw Bs Bs, "
        "A lay a4 Yh, A draw Bs, B lay h1 Gh, B draw Bs, A lay a1 Rr, A draw Bs, B lay a1 Rh",
        "Snakes",
    )


def chapters() -> list[Chapter]:
    return [
        Chapter(
            "The snakes",
            [
                "In Die Schlangen von Delhi, two to four players lengthen twelve snakes with "
                "tiles. Nobody owns a snake or a colour: you score for whichever snake you add "
                "to. The highest score wins.",
                "Each player holds five hidden tiles. Orange starts, and play goes clockwise.",
            ],
            [_example("", "", "The start: twelve tails and four baskets. Arrows mark open ends.")],
            [
                "The rulebook gives the counts, but not the board or "
                "the tile faces. This layout, the shapes and the mix are a reconstruction, and "
                "you can give your own in a layout file."
            ],
        ),
        Chapter(
            "The tiles",
            [
                "A tile shows a straight, a curve or a head, in red, green, blue or yellow. A "
                "straight or a curve also has a beige tunnel between its other two sides.",
                "Each colour has 9 straights, 14 curves and 3 heads. With 4 straight and 4 curved "
                "jokers, which stand for any colour, that makes 112.",
            ],
            [_tiles("Rs Gc Bh Yc Js", "A straight, a curve, a head, another curve and a joker.")],
        ),
        Chapter(
            "Your turn",
            [
                "Choose one snake, and lay one or more tiles of its colour, or jokers, on its open "
                "end. A curve may turn left or right. A head must be laid alone. You score the "
                "snake's whole length, tail included, and draw back to five tiles.",
                "Or redraw: put your whole hand back and take five new tiles. If you can't lay, "
                "you must.",
                "No tile may lead any snake into a tail, or into a head from the wrong side.",
            ],
            [
                _example(
                    "R>..../...../.....",
                    _DEAL + "A lay a1 Rs Rr Rl",
                    "A tail and three tiles: this lay scores 4.",
                )
            ],
            ["No snake may run off the board, and two snakes may not meet nose to nose."],
        ),
        Chapter(
            "Tunnels",
            [
                "A snake that meets a tunnel runs on through it, and each tunnel adds one to its "
                "length for free. That is how the long snakes are made."
            ],
            [
                _example(
                    "..Bv../...../R>..../.....",
                    _DEAL + "A lay a3 Rs Rs Rl, A draw Gs Gs Gs, B lay c1 Bs",
                    "One blue tile reaches a tunnel under the red snake, and scores 3.",
                )
            ],
            [
                "A tile that a snake passes twice counts twice.",
                "When two snakes share an open end, a tile laid for one carries the other through "
                "its tunnel. That scores nothing.",
            ],
        ),
        Chapter(
            "Baskets and heads",
            [
                "A snake is complete when it reaches a basket or gets its head. Completing a snake "
                "of length 5 or more earns 3 extra points."
            ],
            [
                _example(
                    "R>..../....O",
                    _DEAL + "A lay a1 Rs Rs Rr Rl",
                    "Length 5, into a basket: 5 + 3 points.",
                ),
                _example(
                    "R>..../.....",
                    _DEAL + "A lay a1 Rs Rs, A draw Gs Gs, B lay a1 Rh",
                    "Length 4 with its head: 4 points, and no bonus.",
                ),
            ],
            ["A basket adds nothing to the length, and takes any number of snakes."],
        ),
        Chapter(
            "Jokers",
            [
                "Before you lay or redraw, you may swap a joker on the board for the tile from "
                "your hand that it stands for, and keep the joker."
            ],
            [
                _example(
                    "R>..../.....",
                    _DEAL + "A lay a1 Rs Js Rr",
                    "Whoever holds a red straight may swap it for this joker.",
                )
            ],
            [
                "The tile must match the joker's shape, and the colour of its snake.",
                "You may make any number of swaps, on complete snakes too, and lay the jokers in "
                "the same turn.",
            ],
        ),
        Chapter(
            "The end",
            [
                "The game ends when every snake is complete, or when no tile that is left could be "
                "laid anywhere. The highest score wins."
            ],
            decided=[
                "This is tested after each lay, and jokers on the board don't count.",
                "The game also ends on the 24th redraw in a row.",
                "A tie is shared.",
            ],
        ),
    ]
