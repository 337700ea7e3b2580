"""A game's card for one build: a kit prints it, and the page shows it beside the virtual board."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludolux.drawing.shapes import Shape
from ludolux_firmware.config.build import BACK, BUTTONS, MENU, OK, PEEK, Build
from ludolux_firmware.lessons import TAUGHT, lesson_for
from ludolux_firmware.light import inks, palette

BUTTON_ORDER = tuple(BUTTONS[key - OK] for key in (PEEK, MENU, BACK, OK))  # From the left.
_RHYTHMS = ("steady", "pulse", "pulse", "pulse", "flash", "blink", "blink", "double")


@dataclass(frozen=True)
class Entry:
    term: str
    words: str
    ink: int = inks.DARK  # The light that it is about, if it is about one.
    picture: Shape | None = None  # Or the mark: drawn round (0, 0), 100 wide.

    @property
    def colour(self) -> str:
        """The ink's hue at full light, as the eye takes it. Empty if there is no ink."""
        levels = palette.colours(0, "RGB")[3 * (self.ink & 31) :][:3]
        if not self.ink:
            return ""
        return "#" + bytes(round(255 * (one / max(levels)) ** (1 / 2.2)) for one in levels).hex()

    @property
    def rhythm(self) -> str:
        return _RHYTHMS[self.ink >> 5]


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Card:
    aim: str
    turn: Sequence[str]  # Its steps, in order.
    buttons: Sequence[Entry]
    squares: Sequence[Entry] = ()  # Or whatever else is special in the game.
    lights: Sequence[Entry] = ()

    def sections(self, name: str, board: Build) -> list[Section]:
        """With what is the same for every game. `name` is the game's."""
        sections = [
            Section("A turn", _numbered(self.turn)),
            Section("Buttons", self.buttons),
            Section("On the board", self.squares),
            Section("Lights", [*self.lights, *_board_lights(board)]),
            Section("The lesson", _lesson(name, board)),
        ]
        return [section for section in sections if section.entries]


def buttons(board: Build, *, peek: str, back: str, ok: str, pad: str = "") -> list[Entry]:
    """What each does, in the order that they stand."""
    uses = {"peek": peek, "menu": "Opens the menu. Hold it for a hint.", "back": back, "ok": ok}
    entries = [Entry(name.upper(), uses[name]) for name in BUTTON_ORDER]
    return [Entry("Pad", pad), *entries] if pad and board.input == "pad" else entries


def frame_name(board: Build) -> str:
    """What shows whose turn it is, and flashes at a refusal."""
    if not board.geometry.has_text:
        return "the sticks"
    return "the border" if board.geometry.rows > 3 else "the bar at the lower right"


def _numbered(steps: Sequence[str]) -> list[Entry]:
    return [Entry(str(number), step) for number, step in enumerate(steps, 1)]


def _board_lights(board: Build) -> list[Entry]:
    where = frame_name(board)
    return [
        Entry("Brief red flash", f"On {where}: that can't be done now.", inks.WRONG | inks.FLASH),
        Entry(
            "Violet double beat",
            f"On {where}: a warning, such as a stuck button.",
            inks.VIOLET | inks.DOUBLE,
        ),
        Entry(
            "",
            "A pulse swells and fades. A blink goes on and off once a second, and a flash three"
            " times. A double beat is two quick beats and a rest.",
        ),
    ]


def _lesson(name: str, board: Build) -> list[Entry]:
    """A board without text numbers its steps, and leaves their words to the card."""
    if name not in TAUGHT:
        return []
    start = "Press MENU until it comes to LESSON, then OK. It takes two minutes. BACK leaves it."
    if board.geometry.has_text:
        return [Entry("Start", start)]
    start += " On a new board, while white light runs along the scores, PEEK starts it."
    start += " Before each step, the square with its number blinks white."
    steps = [task.words(board.input) for task in lesson_for(name).tasks]
    return [Entry("Start", start), *_numbered(steps)]
