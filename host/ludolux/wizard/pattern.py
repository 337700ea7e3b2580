"""The test pattern: it lights every LED, and looks right only if each is in its place."""

from ludolux.wizard import parts
from ludolux.wizard.painter import BLUE, GREEN, RED, WHITE, YELLOW
from ludolux_firmware.config.build import Build
from ludolux_firmware.light.geometry import Geometry

_HUES = RED, GREEN, BLUE, YELLOW
_LETTERS = {RED: "r", GREEN: "g", BLUE: "b", YELLOW: "y", WHITE: "#"}
_KEY = "r is red, g green, b blue, y yellow and # white."
# One square of the pattern. An F shows up every turn and every mirroring.
_F = ("", "  ####", "  #", "  ###", "  #", "  #", "", "")
_STEPS = 8


def _dot(geometry: Geometry) -> int:
    """How many LEDs a dot of an F is across, with two squares to the grid's shorter side."""
    return min(geometry.width, geometry.height) // (2 * len(_F)) or 1


def _has_letters(geometry: Geometry) -> bool:
    return min(geometry.width, geometry.height) >= len(_F)


def colours(geometry: Geometry) -> dict[int, str]:
    """By LED number."""
    grid = range(geometry.width * geometry.height)
    pattern = {led: _on_grid(geometry, *divmod(led, geometry.width)) for led in grid}
    for number, run in enumerate(parts.runs(geometry)):
        first, *others = parts.leds(run, geometry)
        pattern |= {first: WHITE} | dict.fromkeys(others, _HUES[number % 4])
    return pattern


def _on_grid(geometry: Geometry, y: int, x: int) -> str:
    if not _has_letters(geometry):
        return _HUES[y % 4] if x else WHITE
    size, dot = len(_F), _dot(geometry)
    (down, y), (across, x) = divmod(y // dot, size), divmod(x // dot, size)
    return WHITE if _F[y].ljust(size)[x] == "#" else _HUES[(2 * down + across) % 4]


def steps(geometry: Geometry) -> list[dict[int, str]]:
    """The pattern in upright bands, from the left. The runs come with the last."""
    wide, grid = geometry.width, geometry.width * geometry.height
    bands: list[dict[int, str]] = [{} for _ in range(_STEPS)]
    for led, colour in colours(geometry).items():
        bands[led % wide * _STEPS // wide if led < grid else -1][led] = colour
    return bands


def describe(board: Build) -> str:
    geometry = board.geometry
    pattern, wide, dot = colours(geometry), geometry.width, _dot(geometry)

    def line(leds: list[int] | range) -> str:
        return "  " + " ".join(_LETTERS[pattern[led]] for led in leds)

    words = "Each row should be one colour, with a white light at its left end."
    if _has_letters(geometry):
        words = "Each block of colour should show a white F, upright and not mirrored."
    rows = [line(range(y * wide, (y + 1) * wide, dot)) for y in range(0, geometry.height, dot)]
    rows[0] += "    far edge"
    rows[-1] += "    near edge"
    rows.append("")
    fitted = {led for _, chain in board.lanes for led in chain}
    for run in parts.runs(geometry):
        leds = parts.leds(run, geometry)
        if leds[0] in fitted:
            rows.append(f"{line(leds):11}    {parts.caption(run, geometry)}")
        else:
            rows.append(f"{'  none':11}    {parts.name(run, geometry)}")
    return "\n".join([f"{words} Below, {_KEY}", *rows])
