"""Capitals and digits, five LEDs high. A digit is three wide, and a letter as wide as it needs."""

from ludolux_engine.compat import micropython, ptr8

# Each character, then a byte for each of its columns, with the top LED in the lowest bit. A column
# is under 32, and so can't be taken for a character. tests/firmware/light/test_text.py draws them.
_GLYPHS = (
    b"0\x1f\x11\x1f1\x12\x1f\x102\x1d\x15\x173\x11\x15\x1f4\x07\x04\x1f5\x17\x15\x1d"
    b"6\x1f\x15\x1d7\x01\x19\x078\x1f\x15\x1f9\x17\x15\x1fA\x1e\x05\x1eB\x1f\x15\x0a"
    b"C\x0e\x11\x11D\x1f\x11\x0eE\x1f\x15\x11F\x1f\x05\x01G\x0e\x11\x15\x0dH\x1f\x04\x1f"
    b"I\x11\x1f\x11J\x08\x10\x0fK\x1f\x04\x0a\x11L\x1f\x10\x10M\x1f\x02\x04\x02\x1f"
    b"N\x1f\x02\x04\x1fO\x0e\x11\x11\x0eP\x1f\x05\x02Q\x0e\x11\x09\x16R\x1f\x05\x1aS\x12\x15\x09"
    b"T\x01\x1f\x01U\x0f\x10\x10\x0fV\x03\x0c\x10\x0c\x03W\x1f\x08\x04\x08\x1fX\x1b\x04\x1b"
    b"Y\x03\x1c\x03Z\x19\x15\x13+\x04\x0e\x04-\x04\x04\x04.\x10,\x10\x08:\x0a!\x17?\x01\x15\x02"
    b" \x00~"
)


def columns_of(text: str) -> bytearray:
    """With a dark column between characters. A byte that the font lacks is a space."""
    letters = text.encode()
    columns = bytearray(6 * len(letters))
    return columns[: _spell(letters, len(letters), columns) - 1]


@micropython.viper
def _spell(letters: ptr8, count: int, columns: ptr8) -> int:
    glyphs = ptr8(_GLYPHS)
    size = 0
    for letter in range(count):
        at = 0
        while glyphs[at] < 32 or (glyphs[at] != letters[letter] and glyphs[at] != 32):
            at += 1
        while glyphs[at + 1] < 32:
            at += 1
            columns[size] = glyphs[at]
            size += 1
        size += 1
    return size
