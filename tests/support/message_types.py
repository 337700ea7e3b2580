"""Prints the TypedDicts that pages are sent as TypeScript declarations, for `make types`."""

from collections.abc import Mapping, Sequence
from types import NoneType, UnionType
from typing import get_args, get_origin, get_type_hints, is_typeddict

from ludolux.analysis import standings
from ludolux.api import messages as api_messages
from ludolux.viewers import messages as viewers_messages
from ludolux_site import facts

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def spelt(hint):
    """Raises KeyError for a type that has no form in JSON."""
    origin, parts = get_origin(hint), list(map(spelt, get_args(hint)))
    if origin is UnionType:
        return f"({' | '.join(parts)})"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin in (list, Sequence):
        return f"{parts[0]}[]"
    if origin in (dict, Mapping):
        return f"Record<{', '.join(parts)}>"
    return hint.__name__ if is_typeddict(hint) else _PLAIN[hint]


def declaration(shape):
    fields = (
        f"    {name}{'?' * (name in shape.__optional_keys__)}: {spelt(hint)};\n"
        for name, hint in get_type_hints(shape).items()
    )
    return f"  type {shape.__name__} = {{\n{''.join(fields)}  }};\n"


if __name__ == "__main__":
    modules = standings, viewers_messages, api_messages, facts
    shapes = dict.fromkeys(one for it in modules for one in vars(it).values() if is_typeddict(one))
    print(f"declare namespace Sent {{\n{''.join(map(declaration, shapes))}}}")
