"""Delhi's card and its artwork, for the table and for one small panel."""

from ludolux.games.delhi.words.narration import AIM
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Card, Entry, buttons
from ludolux_engine.games.delhi import Delhi
from ludolux_firmware.config.build import Build
from ludolux_firmware.light import inks

ARTWORK = Artwork(
    title="Delhi",
    pieces="P",
    rack=(
        "Each light is a tile, in its colour. White is a joker.",
        "Steady: straight",
        "Slow pulse: curve",
        "Quick flash: head",
    ),
    areas={
        "Board": (0, 0, 10, 10),
        "Hand": (11, 0, 5, 8),
        "Whose turn": (11, 9, 5, 1),
        "Score, length or points": (0, 11, 16, 5),
    },
    close_up=3,
)
_SCORE = "Press OK. You score the snake's whole length, and draw back to five tiles."
_BACK = "Takes off a tile, or else asks to take a turn back. OK agrees. Hold it to offer a redraw."
_THINGS = (
    Entry("Snakes", "Nobody owns one. A tile must have its snake's colour, or be a joker."),
    Entry("Endings", "A basket or a head ends a snake, for 3 more points if it is 5 or longer."),
    Entry("Tunnels", "Each tile has one across it. A snake that meets it runs on through."),
    Entry("Jokers", "Before you lay, you may swap the matching tile for one on the board."),
    Entry("Redraw", "You may change your whole hand, but that takes your turn."),
    Entry("The end", "When every snake has ended, or no tile can be laid."),
)
_MARKS = "Orange is a triangle, Cyan an hourglass, Pink a ring and Lime a square."
_OPEN = Entry(
    "White pulse", "The end of an open snake. Ended snakes are dim.", inks.GLOW | inks.PULSE
)
_CHOSEN = Entry("Running light", "The snake that you have chosen.", inks.HUE | inks.PULSE)


def card(game: Delhi, board: Build) -> Card:
    return _small_card(board) if board.input == "buttons" else _table_card(board)


def _small_card(board: Build) -> Card:
    turn = [
        "When the panel names you, press OK to see your hand.",
        "Step with PEEK to a snake, and press OK.",
        "A tile is on trial, close up. PEEK tries another, and OK keeps it.",
        "Lay as many as you like. To stop early, press PEEK until your points show.",
        _SCORE,
    ]
    uses = buttons(
        board,
        peek="Steps through what your hand allows: snakes, swaps and a redraw, or tiles."
        " After the redraw come everyone's scores.",
        back=_BACK,
        ok="Takes what is shown. If you are lost, OK always leads to a legal turn.",
    )
    lights = [
        Entry("Whose turn", "The colour of the bar under the hand.", inks.SEAT),
        Entry("Hand", "Two lights are a straight, three a curve, four a head. White is a joker."),
        Entry("Digits", f"A snake's length, your points after a plus, or a score. {_MARKS}"),
        _OPEN,
        _CHOSEN,
        Entry("Violet", "A basket.", inks.VIOLET),
        Entry("White double beat", "The joker that you can swap for.", inks.GLOW | inks.DOUBLE),
        Entry(
            "Close up",
            "5×5 cells. The tile on trial pulses in the middle. Blinking white dots are its other"
            " ways on, faint dots are empty tunnels, and brown dots are off the board.",
            inks.WHITE | inks.BLINK,
        ),
        Entry(
            "Hand, close up",
            "Down the right. Two lights are a straight and one a curve. A head has a grey tip.",
        ),
    ]
    return Card(AIM, turn, uses, _THINGS, lights)


def _table_card(board: Build) -> Card:
    if board.input == "pad":
        choose, point = "Step with the pad to a snake, and press OK.", "press the way it should go"
        vary = "press the pad backward"
    else:
        touch = "press" if board.input == "keys" else "touch"
        choose = "Rest the magnet on a snake's open end, and lift it. That is a touch."
        choose = "Press a snake's open end." if touch == "press" else choose
        point, vary = f"{touch} the cell that the snake should go to", f"{touch} the end again"
    turn = [choose, f"For each tile, {point}. For a head or a joker, {vary}.", _SCORE]
    uses = buttons(
        board,
        peek="Hold it to see your hand on the board.",
        back=_BACK,
        ok="Deals, and ends your turn. With nothing chosen, it shows the scores.",
        pad="Steps through the snakes and jokers, and then points the way on.",
    )
    rack = "Your hand. Steady is a straight, a pulse a curve and a flash a head. White is a joker."
    lights = [
        Entry("Whose turn", "A bar of that side's colour faces its seat.", inks.SEAT),
        Entry("Scores", f"Bright lights on the border, with a white one for each lap. {_MARKS}"),
        *[Entry("Rack", rack)] * bool(board.racks),
        _OPEN,
        _CHOSEN,
        Entry("White blink", "A way on that your hand allows.", inks.GLOW | inks.BLINK),
        Entry("Gold double beat", "A head fits here, or a joker to swap.", inks.GOLD | inks.DOUBLE),
        Entry("Red flash", "Nothing in your hand fits this end.", inks.WRONG | inks.FLASH),
        Entry("Violet ring", "A basket.", inks.VIOLET),
        Entry("White dot", "A joker. Faint dots are an empty tunnel.", inks.WHITE),
    ]
    return Card(AIM, turn, uses, _THINGS, lights)
