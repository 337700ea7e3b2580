"""A whole record as one word of an address: `r1-`, then its text by zlib and URL-safe base64."""

import base64
import re
import zlib

from ludolux.errors import UserError
from ludolux.records.reader import parse_record
from ludolux.records.record import Record
from ludolux.textfile import MAX_BYTES

FORMAT = 1
MOST_LETTERS = 100_000
_PACKED = re.compile(r"r([0-9]{1,4})-([A-Za-z0-9_-]*)")
_DAMAGED = "This link is cut short or damaged. Copy the whole of it, or ask for the record's file."


def is_packed(word: str) -> bool:
    return bool(_PACKED.fullmatch(word))


def pack(record: Record) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(record.text().encode(), 9)).rstrip(b"=")
    if len(packed) > MOST_LETTERS:
        raise UserError("This record is too long for a link. The library can take its file.")
    return f"r{FORMAT}-{packed.decode()}"


def unpack(word: str) -> Record:
    if not (found := _PACKED.fullmatch(word)):
        raise UserError(_DAMAGED)
    if int(found[1]) > FORMAT:
        raise UserError("This link was made by a newer Ludolux: update this one.")
    stream = zlib.decompressobj()
    try:
        # One byte past the limit is enough for the reader to refuse it.
        data = stream.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise UserError(_DAMAGED) from error
    if not stream.eof and len(data) <= MAX_BYTES:
        raise UserError(_DAMAGED)
    return parse_record(data, "the link")
