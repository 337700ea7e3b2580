"""MicroPython's collector takes any word for a pointer, the words of viper's machine code too."""

import re
import struct

import pytest

from ludolux_firmware.starting import FALSE_POINTER
from support.chip import Chip, bundle

RAM = range(0x20000000, 0x20040000, 16)  # Every address at which a block of the heap may start.
PROLOGUE = re.compile(rb"([\x80-\xff])([\x00-\x7f])(?=\xfe\xb5)")  # A size, then push {r1-r7, lr}.

LITTER = f"""
import gc
from ludolux_firmware import boot
boot.pico()

def litter():
    "Put an object in every free block. Those near the false pointer hold on to 10 KB."
    ballast, latest, holders = bytearray(10_000), None, 0
    for _ in range(gc.mem_free() // 16 - 8):
        near = abs(id(latest) - {FALSE_POINTER}) < 1024
        latest = (near and ballast,)
        holders += near
    assert holders > 50

gc.collect()
before = gc.mem_alloc()
litter()
"""


@pytest.mark.chip
def test_garbage_is_collected_even_where_vipers_code_seems_to_point(pico_image):
    chip = Chip(bundle() | {"main.py": ""})
    chip.exec(LITTER)
    assert int(chip.exec("gc.collect(); print(gc.mem_alloc() - before)")) < 1000


def false_pointers(module):
    """The words in a compiled module's viper functions that look like addresses in the heap."""
    for match in PROLOGUE.finditer(module):
        size = (match[1][0] & 127) << 4 | match[2][0] >> 3
        words = struct.unpack_from(f"<{size // 4}I", module, match.end())
        yield from (word for word in words if word in RAM)


def test_code_that_stays_loaded_holds_no_false_pointer_but_the_one_that_has_a_decoy():
    """A game's code may hold others: what they keep is freed with it, at the game's end."""
    lasting = [code for path, code in bundle().items() if not re.search(r"\b(senet|delhi)\b", path)]
    assert {word for code in lasting for word in false_pointers(code)} == {FALSE_POINTER}
