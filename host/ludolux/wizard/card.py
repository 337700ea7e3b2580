"""The test card: a picture that lights every LED, and looks right only if each is in its place."""

from ludolux.wizard import parts
from ludolux.wizard.stage import BLUE, GREEN, RED, WHITE, YELLOW
from ludolux_firmware.config.build import Build

_HUES = RED, GREEN, BLUE, YELLOW
_LETTERS = {RED: "r", GREEN: "g", BLUE: "b", YELLOW: "y", WHITE: "#"}
_KEY = "r is red, g green, b blue, y yellow and # white."
# A quarter of the panels, in blocks of 2x2. An F shows up every turn and every mirroring.
_F = ("", "  ####", "  #", "  ###", "  #", "  #", "", "")
_STEPS = 8


def colours(board: Build) -> dict[int, str]:
    """By LED number."""
    if board.panels:
        card = {led: _on_panels(led % 32, led // 32) for led in range(32 * 32)}
    else:
        card = {led: _HUES[led // 10] if led % 10 else WHITE for led in range(30)}
    for hue, run in zip(_HUES, parts.runs(board.panels), strict=False):
        first, *others = parts.leds(run, board.panels)
        card |= {first: WHITE} | dict.fromkeys(others, hue)
    return card


def _on_panels(x: int, y: int) -> str:
    on_letter = _F[y % 16 // 2].ljust(8)[x % 16 // 2] == "#"
    return WHITE if on_letter else _HUES[y // 16 * 2 + x // 16]


def steps(board: Build) -> list[dict[int, str]]:
    """The card in upright bands, from the left. The runs come with the last."""
    wide, cells = parts.width(board.panels), 32 * 32 if board.panels else 30
    bands: list[dict[int, str]] = [{} for _ in range(_STEPS)]
    for led, colour in colours(board).items():
        bands[led % wide * _STEPS // wide if led < cells else -1][led] = colour
    return bands


def describe(board: Build) -> str:
    card, wide = colours(board), parts.width(board.panels)

    def line(leds: list[int] | range) -> str:
        return "  " + " ".join(_LETTERS[card[led]] for led in leds)

    if board.panels:
        words = "Each quarter should show a white F, upright and not mirrored."
        rows = [line(range(y * wide, (y + 1) * wide, 2)) for y in range(0, 32, 2)]
    else:
        words = "Each row should be one colour, with a white light at its left end."
        rows = [line(range(y * wide, (y + 1) * wide)) for y in range(3)]
    rows[0] += "    far edge"
    rows[-1] += "    near edge"
    rows.append("")
    for seat, run in enumerate(parts.runs(board.panels)):
        name = parts.name(run, board.panels)
        if board.panels and not board.racks >> seat & 1:
            rows.append(f"{'  none':11}    {name}")
        else:
            side = ", as its player sees it" if board.panels else ""
            rows.append(f"{line(parts.leds(run, board.panels)):11}    {name}{side}")
    return "\n".join([f"{words} Below, {_KEY}", *rows])
