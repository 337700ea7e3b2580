"""Senet's card and its artwork, for any build and any rules."""

from ludolux.games.senet.art import HOUSES
from ludolux.games.senet.words.narration import aim
from ludolux.presentation.artwork import Artwork
from ludolux.presentation.card import Card, Entry, buttons, frame_name
from ludolux_engine.games.senet import Senet
from ludolux_engine.games.senet.options import Options
from ludolux_engine.games.senet.rules import OFF
from ludolux_engine.games.senet.track import cell_of
from ludolux_firmware.config.build import Build
from ludolux_firmware.games.senet import picture
from ludolux_firmware.light import inks

_TRACK = [cell_of(square) for square in range(1, OFF)]
ARTWORK = Artwork(
    title="Senet",
    pieces="A" * 7 + "B" * 7,  # The most that any rules use.
    squares={cell: str(square) for square, cell in enumerate(_TRACK, 1)},
    pictures={cell_of(square): house for square, house in HOUSES.items()},
    tracks=[_TRACK],
)
_MOVING = {
    "reed": "Move one of your pieces that far, along the arrows.",
    "keys": "Press a piece that pulses. It goes that far along the arrows.",
    "pad": "Step with the pad to a piece. It goes that far along the arrows.",
    "buttons": "Step with PEEK to a piece. It goes that far along the arrows.",
}
_HITS = {
    "swap": "the two change places",
    "start": "it goes back to the start",
    "water": "the two change places, but from beyond 27 it goes into the water",
}
_WATER = {
    "rebirth": "sends a piece back to 15",
    "start": "sends a piece back to the start",
    "wait": "holds a piece until a 4 takes it off, or you send it to 15",
}


def card(game: Senet, board: Build) -> Card:
    options, reeds = game.options, board.input == "reed"
    turn = [
        f"The sticks are thrown: count the lit ones. Four that beat twice are a {options.none_up}.",
        _MOVING[board.input],
        f"Press OK, which also throws for the next turn. A 1, 4 or {options.none_up} gives you"
        " another. If nothing can move, OK passes.",
    ]
    peek = "Hold it to see where each piece can go." if reeds else "Steps to the next piece."
    uses = buttons(
        board,
        peek=f"{peek} Counts real sticks.",
        back="Undoes a choice, or takes a move back.",
        ok="Throws, and makes a move final." + " Hold it to get past a stuck switch." * reeds,
        pad="Left and right step through your pieces.",
    )
    return Card(aim(options), turn, uses, _squares(options), _lights(options, board))


def _squares(options: Options) -> list[Entry]:
    stop = "land exactly here before going on" if options.happiness == "exact" else "may be passed"
    or_more = " or more" * (options.leave == "any")
    houses = {
        15: "Rebirth: an ordinary square" + ", where the water leads" * (options.water != "start"),
        26: f"Happiness: {stop}",
        27: f"Water: {_WATER[options.water]}",
        28: f"Three Truths: leave with a 3{or_more}",
        29: f"Re-Atoum: leave with a 2{or_more}",
    }
    entries = [Entry(str(at), f"{words}.", picture=HOUSES[at]) for at, words in houses.items()]
    safe = ", ".join(map(str, options.safe))
    return [
        *entries,
        Entry("30", f"Leave with {'a 1' if options.leave == 'exact' else 'any throw'}."),
        Entry(
            "Hit",
            f"Land on the other side, and {_HITS[options.hit]}. Never land on your own.",
        ),
        Entry(
            "Safe",
            "Two of a side next to each other" + f", and any piece on {safe}" * bool(safe) + ".",
        ),
        *[Entry("Blockade", "Three of the other side in a row can't be passed.")]
        * options.blockade,
    ]


def _lights(options: Options, board: Build) -> list[Entry]:
    geometry, orange, reeds = board.geometry, inks.SEAT, board.input == "reed"
    turn = f"The colour of the sticks and of {frame_name(board)}."
    throw = "The lit sticks, and the digit." if geometry.has_text else "The lit sticks."
    scores = "Each side's five score lights count its pieces that are off."
    entries = [
        Entry("Whose turn", turn if geometry.has_text else "The colour of the sticks.", orange),
        Entry("The throw", throw + " They blink if it goes back." * options.backward, orange),
        Entry(
            "Scores", scores + " A white double beat counts two." * (options.pieces > 5), orange + 1
        ),
        Entry("A piece pulses", "It can move.", orange | inks.PULSE),
        Entry("A side flashes", "None of its pieces can move.", inks.SEAT_DIM | inks.FLASH),
        Entry("Green blink", "The piece goes here. On a score light, it goes off.", picture.GOES),
        Entry("Gold double beat", "The piece hits this one.", picture.SWAPS),
        Entry("Blue pulse", "The water. The piece comes back where blue blinks.", picture.SINKS),
        Entry(
            "Red flash",
            "This is in the way" + ", or no piece belongs here" * reeds + ".",
            picture.WRONG,
        ),
    ]
    if reeds:
        entries += [
            Entry("A side's blink", "Put a piece of that colour here.", orange + 1 | inks.BLINK),
            Entry("Steady green", "The move that the board understood.", picture.UNDERSTOOD),
            Entry("Violet blink", "This square's switch is stuck.", picture.STUCK),
        ]
    return entries
