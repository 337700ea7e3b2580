"""Game records. docs/reference/records.md gives the format."""

from ludolux.records.players import LEVEL_NAMES
from ludolux.records.reader import parse_record, peek_header, read_record
from ludolux.records.record import NAME_KEYS, Record, name_header

__all__ = [
    "LEVEL_NAMES",
    "NAME_KEYS",
    "Record",
    "name_header",
    "parse_record",
    "peek_header",
    "read_record",
]
