"""JSON that the library can always work out again. One with any fault reads as empty."""

import contextlib
import json
import zlib
from pathlib import Path
from typing import Any

from ludolux.installed import edition
from ludolux.textfile import write_whole
from ludolux_firmware import VERSION

MOST_BYTES = 64 << 20
_FORMAT = 8


def _seal(body: bytes) -> bytes:
    """Another version, or other games, may read a record differently: their caches don't count."""
    return f'["{_FORMAT} {VERSION} {edition():08x} {zlib.crc32(body):08x}",\n'.encode()


def read_cache(file: Path) -> dict[str, Any]:
    """Nothing is parsed unless its checksum shows that it is what `write_cache` wrote."""
    with contextlib.suppress(OSError, ValueError, RecursionError):
        if file.is_file() and file.stat().st_size <= MOST_BYTES:
            seal, end, body = file.read_bytes().partition(b"\n")
            if seal + end == _seal(body):
                return dict(json.loads(body.removesuffix(b"]")))
    return {}


def write_cache(file: Path, rows: dict[str, Any]) -> None:
    body = json.dumps(rows, separators=(",", ":")).encode() + b"]"
    with contextlib.suppress(OSError):  # A read-only or full disk only makes things slower.
        write_whole(file, _seal(body) + body)
