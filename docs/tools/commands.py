"""Write docs/reference/commands.md from the commands' own help."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ludolux import cli

PAGE = Path(__file__).parents[1] / "reference" / "commands.md"
_SHARED_BY = 3  # A parameter that so many commands have is described once.
_OPENING = """\
<!-- `make manual` writes this page. -->

# Commands

The exit status is 0 for success, 1 for bad input or a fault, 2 for bad usage and 130 for Ctrl-C.
`NO_COLOR` turns colour off. These mean the same wherever a command has them:
"""


def _commands(group: Any, words: str) -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands(command, f"{words} {name}")
        else:
            yield f"{words} {name}", command


def _is_option(parameter: Any) -> bool:
    return bool(parameter.opts[0].startswith("-"))


def _name(parameter: Any) -> str:
    if _is_option(parameter):
        flags = "/".join(parameter.opts + parameter.secondary_opts)
        return f"{flags} {parameter.metavar or ''}".strip()
    return str(parameter.metavar or parameter.name.upper())


def _item(parameter: Any) -> str:
    return f"- `{_name(parameter)}`: {parameter.help}"


def text() -> str:
    commands = dict(_commands(cli.build([]), "ludolux"))
    uses = Counter(_item(one) for command in commands.values() for one in command.params)
    shared = [item for item, count in uses.items() if count >= _SHARED_BY]
    parts = [_OPENING, "\n".join(sorted(shared)) + "\n"]
    for words, command in commands.items():
        usage = [
            f"[{one.opts[0]}]" if _is_option(one) else _name(one)
            for one in command.params
            if not _is_option(one) or _item(one) in shared
        ]
        own = [_item(one) for one in command.params if _item(one) not in shared]
        parts += [f"## {words.removeprefix('ludolux ')}\n", f"`{' '.join([words, *usage])}`\n"]
        parts += [f"{command.help}\n", *(["\n".join(own) + "\n"] if own else [])]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(text(), "utf-8", newline="\n")
