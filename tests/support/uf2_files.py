"""Small stand-ins for MicroPython's UF2 files, and what a boot ROM makes of such a file."""

import struct

FLASH, RAM = 0x10000000, 0x20000000
RP2040, ABSOLUTE, RP2350_ARM, RP2350_RISC_V = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0xE48BFF5A
# Each file system's offset and size, as MicroPython's board files have them.
PICO, PICO_W, PICO_2 = (0xA0000, 1408 << 10), (0x12C000, 848 << 10), (0x100000, 3072 << 10)
_SIZE = 17 * 256  # It ends inside a sector, as a real one does.


def block(address, page, number, count, family, flags=0x2000):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, flags, address, 256, number, count, family)
    return head + page.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


def _boot_checksum(code):
    crc = 0xFFFFFFFF
    for byte in code:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1 ^ (0x04C11DB7 if crc >> 31 else 0)) & 0xFFFFFFFF
    return crc


def program(storage, chip, name, version, end, more_storage):
    flash = bytearray(b"\x5a" * _SIZE)

    def put(at, layout, *values):
        struct.pack_into(f"<{layout}", flash, at, *values)

    if chip == RP2040:
        put(252, "I", _boot_checksum(flash[:252]))
    else:
        put(0x200, "I", 0xFFFFDED3)
    put(0x800, "32s32s32s", name.encode(), version.encode(), b"pico")
    entries = [
        struct.pack("<H2s2I", 6, b"RP", 0x02031C86, FLASH + 0x800),
        struct.pack("<H2s2I", 6, b"RP", 0x11A9BC3A, RAM + 32),  # Known by its copy in RAM.
        struct.pack("<H2s2I", 6, b"RP", 0xB63CFFBB, FLASH + 0x840),
        struct.pack("<H2s2I", 5, b"RP", 0x68F465DE, FLASH + end),
    ]
    for start, size, flags in ([(*storage, 3)] if storage else []) + list(more_storage):
        entries.append(struct.pack("<H2s4IH", 7, b"MP", 0, FLASH + start, size, 0, flags))
    for number, entry in enumerate(entries):
        put(0x400 + 4 * number, "I", FLASH + 0x500 + 32 * number)
        put(0x500 + 32 * number, "32s", entry)
    put(0x300, "4I", FLASH + 0x800, RAM, RAM + 96, 0)
    lists = FLASH + 0x400, FLASH + 0x400 + 4 * len(entries), FLASH + 0x300
    put(0x1D4, "5I", 0x7188EBF2, *lists, 0xE71AA390)
    return bytes(flash)


def micropython(
    storage=PICO,
    chip=RP2040,
    name="MicroPython",
    version="v1.25.0",
    end=_SIZE - 9,
    more_storage=(),
    family=None,
):
    """`family` is the chip that the blocks name, if it isn't the one that the program is for."""
    flash, count = program(storage, chip, name, version, end, more_storage), _SIZE // 256
    pages = (flash[at : at + 256] for at in range(0, _SIZE, 256))
    blocks = [block(FLASH + 256 * n, it, n, count, family or chip) for n, it in enumerate(pages)]
    erratum = block(0x10FFFF00, b"\xef" * 256, 0, 2, ABSOLUTE)
    return b"".join(blocks if chip == RP2040 else [erratum, *blocks])


def drag(file, flash):
    """Change `flash` as an RP2040's boot ROM does: it erases by the blocks' numbers (erratum E14),
    and a write can only clear bits.
    """
    blocks = [it for it in struct.iter_unpack("<8I256s220xI", file) if it[7] != ABSOLUTE]
    assert [it[5:7] for it in blocks] == [(number, len(blocks)) for number in range(len(blocks))]
    for _, _, _, address, _, number, _, _, page, _ in blocks:
        at = address - FLASH
        if number % 16 == 0:
            flash[at & ~4095 : (at | 4095) + 1] = b"\xff" * 4096
        written = int.from_bytes(flash[at : at + 256]) & int.from_bytes(page)
        flash[at : at + 256] = written.to_bytes(256)
    return flash
