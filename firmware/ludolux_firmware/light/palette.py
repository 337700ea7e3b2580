"""What the colours and rhythms of the inks are. Loaded only while the display is being set up.

A colour is always sent as a whole multiple of its mix, such as 3 red to 1 green for orange. So no
rounding can change its hue, and the least multiple, 1, is still lit.
docs/reference/light.md has the model.
"""

from array import array

STEPS = 64  # In one turn of the rhythms.

# Each colour's strongest channel at scale 256, in the order of the colours in `inks`.
_PLAIN_LEVELS = (0, 64, 28, 24, 6)
_SIGNAL_LEVELS = (150, 150, 150, 150, 255, 120, 24)
_SEAT_LEVELS = (232,) * 4 + (116,) * 4
_HUE_LEVELS = (225,) * 4 + (100,) * 4 + (26,) * 4
_LEVELS = _PLAIN_LEVELS + _SIGNAL_LEVELS + _SEAT_LEVELS + _HUE_LEVELS
_LEAST_PULSING = 28  # A colour of this level is sent twice over at least, so that it can swell.

# Mixes, with a digit each for red, green and blue.
_PLAIN = "000 111 111 321 111 "
_USUAL = _PLAIN + "010 100 320 001 111 102 102 " + "310 023 201 120 " * 2 + "100 010 014 320 " * 3
# These differ in blueness and in lightness, the two things that red-green blindness leaves.
_CLEAR = _PLAIN + "011 100 320 001 111 102 102 " + "310 113 301 231 " * 2 + "100 011 014 320 " * 3


def _mixes(colour_blind: int) -> "list[bytes]":
    return [bytes(map(int, mix)) for mix in (_CLEAR if colour_blind else _USUAL).split()]


def words(colour_blind: int, order: str) -> "array[int]":
    """Each colour's mix, with the channel that the LEDs take first in the lowest byte.

    A white channel comes last and stays off, so no word can look like a pointer into the heap.
    """
    red, green, blue = [8 * order.index(channel) for channel in "RGB"]
    return array("I", [r << red | g << green | b << blue for r, g, b in _mixes(colour_blind)])


def colours(colour_blind: int, order: str) -> bytes:
    """Three levels for each colour, at scale 256."""
    mixes = _mixes(colour_blind)
    return bytes(
        mix["RGB".index(channel)] * multiple
        for mix, multiple in zip(mixes, _multiples(mixes, 256))
        for channel in order
    )


def _multiples(mixes: "list[bytes]", scale: int) -> bytearray:
    """By colour. At any scale, each shade of a mix is half as bright again as the last."""
    multiples = bytearray(32)
    fainter: dict[bytes, int] = {}
    for level, colour in sorted(zip(_LEVELS, range(32)))[1:]:
        mix = mixes[colour]
        least = max((3 * fainter.get(mix, 0) + 1) // 2, 1 + (level >= _LEAST_PULSING))
        nearest = (level * scale // max(mix) + 128) >> 8
        multiples[colour] = fainter[mix] = min(max(nearest, least), 255 // max(mix))
    return multiples


def fit(
    colour_blind: int, scale: int, canvas: bytearray, allowance: int
) -> "tuple[int, bytearray]":
    """Lower `scale` until the levels of the picture on `canvas` sum to `allowance` at most.

    Returns it with its 32 multiples, followed by the 32 for a dimmed board.
    """
    mixes, weights = _mixes(colour_blind), [0] * 32
    for ink in canvas:
        if ink:
            weights[ink & 31] += 1
    weights = [count * sum(mix) for count, mix in zip(weights, mixes)]

    def load(multiples: bytearray) -> int:
        return sum([weight * times for weight, times in zip(weights, multiples)])

    multiples = _multiples(mixes, scale)
    while scale and load(multiples) > allowance:
        scale = scale * allowance // load(multiples)
        multiples = _multiples(mixes, scale)
    # A budget too small even for scale 0 loses the shades, and then colours from the faintest up.
    while load(multiples) > allowance:
        most = max(multiples)
        if most > 1:
            multiples = bytearray(min(times, most - 1) for times in multiples)
        else:
            multiples[min((_LEVELS[at], at) for at in range(32) if multiples[at])[1]] = 0
    return scale, multiples + bytes(map(min, multiples, _multiples(mixes, scale // 3)))


def rhythms() -> bytes:
    """A level from 0 to 255 for each step of each rhythm. Every hint starts lit."""
    on, off = b"\xff", b"\x00"
    # Squared, because the eye makes little of changes near full light.
    swell = bytes([79 + (step - 32) ** 2 * 176 // 1024 for step in range(STEPS)])
    return b"".join(
        (
            on * STEPS,
            swell,
            swell[43:] + swell[:43],
            swell[21:] + swell[:21],
            (on * 12 + off * 9) * 3 + off,
            on * 40 + off * 24,
            off * 40 + on * 24,
            (on * 10 + off * 7) * 2 + off * 30,
        )
    )
