"""Which seats the computer played, as header keys such as `computer-b: 2`."""

from collections.abc import Mapping, Sequence

from ludolux_engine.game import SEATS

COMPUTER_KEYS = tuple(f"computer-{seat.lower()}" for seat in SEATS)


def computer_header(levels: Sequence[int]) -> dict[str, str]:
    return {key: str(level) for key, level in zip(COMPUTER_KEYS, levels, strict=False) if level}


def levels_in(header: Mapping[str, str]) -> list[int]:
    """The computer's level by seat, or 0 for a person."""
    values = (header.get(key, "").partition("#")[0].strip() for key in COMPUTER_KEYS)
    return [int(value) if value in ("1", "2", "3") else 0 for value in values]
