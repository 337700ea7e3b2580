"""Headers and record lines as the text of frames: what the journal and the link carry."""

from ludolux_engine.compat import const

_PART = const(300)


def pack_header(header: "dict[str, str]") -> str:
    return ";".join(["%s=%s" % pair for pair in sorted(header.items())])


def unpack_header(text: str) -> "dict[str, str]":
    header = {}
    for pair in text.split(";"):
        key, _, value = pair.partition("=")
        header[key] = value
    return header


def pack_lines(lines: "list[str]") -> "list[str]":
    """Record lines joined by semicolons, in parts that each fit a frame."""
    parts: list[str] = []
    for line in lines:
        if parts and len(parts[-1]) < _PART:
            parts[-1] += ";" + line
        else:
            parts.append(line)
    return parts


def put_lines(lines: "list[str]", keep: int, text: str) -> None:
    """Apply a journal entry: keep the first `keep` lines, and add those in `text`.

    That one step records a move, completes a line that was begun, or takes moves back.
    """
    if not 0 <= keep <= len(lines):
        raise ValueError("the entry leaves a gap")
    del lines[keep:]
    if text != "-":
        lines.extend(text.split(";"))
