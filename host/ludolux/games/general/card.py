"""An added game's card, and the marks that lie over its lights, for any build."""

from ludolux.drawing.shapes import Group, Label, Oval, Picture, Shape, disc, stroked
from ludolux.games.general.moves import has_chance, squares_of
from ludolux.installed import has_scores
from ludolux.presentation.card import Card, Entry, buttons, frame_name
from ludolux.presentation.overlay import PITCH, STRIP_CELL, Area, frame, lit_by, named
from ludolux.presentation.sides import SIDE_COLOURS, SIDE_NAMES
from ludolux_engine.grid import GridGame
from ludolux_firmware.config.build import Build
from ludolux_firmware.games.general import picture
from ludolux_firmware.games.general.layout import Layout
from ludolux_firmware.light import inks
from ludolux_firmware.light.geometry import THROW, Geometry

_INK = "#000000"
_PETAL = Oval(0, -27, 9, 16, stroked(_INK, 2.5))
_ROSETTE = Group(
    [disc(0, 0, 9, stroked(_INK, 2.5)), *(Group([_PETAL], turn=45 * at) for at in range(8))]
)
_CHOOSING = {
    "keys": "Press a square that pulses, to see where that move goes.",
    "pad": "Step through the moves with the pad.",
}


def card(game: GridGame, board: Build) -> Card:
    chance = has_chance(game)
    turn = [
        *["The board throws. The first time, press OK for that."] * chance,
        _CHOOSING.get(board.input, "Step through the moves with PEEK."),
        "Press OK to play it." + " Or press the square that blinks." * (board.input == "keys"),
    ]
    uses = buttons(
        board,
        peek="Steps to the next move.",
        back="Undoes a choice, or takes a move back.",
        ok="Makes a move final.",
        pad="Left and right step through the moves.",
    )
    rules = [Entry("", paragraph) for paragraph in game.instructions]
    return Card(game.aim, turn, uses, rules, _lights(game, board))


def _lights(game: GridGame, board: Build) -> list[Entry]:
    orange, kinds = inks.SEAT, set(squares_of(game).values())
    counting = "The digit" if board.geometry.has_text else "The lit sticks"
    return [
        Entry("Whose turn", f"The colour of {frame_name(board)}.", orange),
        *[Entry("The throw", f"{counting}.", orange)] * has_chance(game),
        *[Entry("White double beat", "This light counts two.", picture.COUNTS_TWO)]
        * has_scores(game.name),
        *[Entry("Violet", "A special square.", inks.DUSK)] * ("*" in kinds),
        *[Entry("Dim pieces", "They are beside the board.", inks.SEAT_DIM)] * ("+" in kinds),
        Entry("A piece pulses", "It can move.", orange | inks.PULSE),
        Entry("A square pulses", "A piece can be put here.", picture.OPEN),
        Entry("Green blink", "The piece goes here.", picture.GOES),
        Entry("Gold double beat", "The piece lands on this one.", picture.TAKES),
        Entry("A piece blinks", "It leaves the board.", orange | inks.BLINK),
        Entry("A side flashes", "It passes.", inks.SEAT_DIM | inks.FLASH),
    ]


def overlay(game: GridGame, geometry: Geometry) -> Picture:
    layout = Layout(geometry, game.squares, game.seats)
    across, down = STRIP_CELL if geometry.side == 1 else (PITCH, PITCH)
    shapes: list[Shape] = []
    for square, kind in squares_of(game).items():
        y, x = divmod(layout.corner(square), geometry.width)
        area = across * x, down * y, across * layout.side, down * layout.side
        shapes += _square(area, kind, game.labels.get(square, ""))
    if geometry.side == 2:
        shapes += _named_lights(game, geometry, layout)
    size = across * geometry.width, down * geometry.height
    return Picture(*size, shapes, f"The overlay for {game.title}")


def _square(area: Area, kind: str, label: str) -> list[Shape]:
    x, y, width, height = area
    middle, size = (x + width / 2, y + height / 2), min(width, height)
    shapes: list[Shape] = [frame(area, _INK, 0.5)]
    if kind == "+":
        shapes = [disc(*middle, 0.45 * size, stroked(_INK, 0.3))]
    if kind == "*":
        shapes.append(Group([_ROSETTE], *middle, scale=0.8 * size / 100))
    return shapes + [Label(x + 1, y + 3.5, label, 3.2, _INK, "start")] * bool(label)


def _named_lights(game: GridGame, geometry: Geometry, layout: Layout) -> list[Shape]:
    if layout.line_y < 0:
        throw = [lit_by(geometry, geometry.label, THROW, "8")]
        scores = [
            [lit_by(geometry, geometry.score, seat, at) for at in range(5)] for seat in (0, 1)
        ]
    else:
        # A digit is three LEDs wide, in the middle of its place.
        room = layout.room
        left, across, down = (room // 2 - 1, 3, 5) if layout.has_digits else (0, room, 1)
        scores = [
            [
                (
                    PITCH * (left + layout.room * at),
                    PITCH * layout.line_y,
                    PITCH * across,
                    PITCH * down,
                )
            ]
            for at in range(game.seats + 1)
        ]
        throw = scores.pop(1)
    shapes = named(throw, "Throw") if has_chance(game) else []
    if has_chance(game) and layout.line_y < 0:
        shapes += named([lit_by(geometry, geometry.stick, at) for at in range(4)], "Throw")
    for seat, lights in enumerate(scores if has_scores(game.name) else ()):
        shapes += named(lights, f"{SIDE_NAMES[seat]} score", SIDE_COLOURS[seat])
    x, y, width, height = turn = lit_by(geometry, geometry.surround)
    name = Label(x + width / 2, y + height / 2 + 1, "Whose turn", 3, _INK, bold=True)
    return [*shapes, frame(turn, _INK, 0.4, 0.8), name]
