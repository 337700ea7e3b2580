"""Game records. docs/records.md gives the format."""

from ludolux.records.reader import parse_record, peek_header, read_record
from ludolux.records.record import NAME_KEYS, Record, name_header

__all__ = ["NAME_KEYS", "Record", "name_header", "parse_record", "peek_header", "read_record"]
