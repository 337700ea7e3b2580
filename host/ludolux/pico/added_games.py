"""Games from other packages: which can go on a Pico, and the modules that each takes there."""

import ast
import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ludolux.errors import UserError
from ludolux.pico.joining import SHORT_NAMES
from ludolux_engine.games import TARGETS

PUBLIC = ("ludolux_engine.game", "ludolux_engine.grid", "ludolux_engine.lines")
_ON_A_PICO = (
    "array binascii builtins cmath collections errno gc hashlib heapq io json math micropython "
    "random re struct sys time"
)


@dataclass(frozen=True)
class Source:
    module: str  # With `.__init__` for a package's own.
    file: Path


def sources_of(name: str) -> list[Source]:
    """The game's module, and all of its package that it imports. Raises UserError."""
    first = TARGETS[name].partition(":")[0]
    top = first.partition(".")[0]
    if top in (*SHORT_NAMES.values(), *_ON_A_PICO.split()):
        raise UserError(f"a Pico has a use for the name '{top}': give the package another")
    found, wanted = [], _with_parents(first)
    for module in wanted:
        spec = importlib.util.find_spec(module)
        if spec is None or spec.origin is None:  # A folder with no __init__.py.
            continue
        file = Path(spec.origin)
        if file.suffix != ".py" or not file.is_file():
            raise UserError(f"{module} is not a .py file, and a Pico takes only those")
        is_package = spec.submodule_search_locations is not None or module == top
        found.append(Source(module + ".__init__" * is_package, file))
        for line, other, names in _imports(ast.parse(file.read_bytes()), spec.parent or ""):
            if other.partition(".")[0] == top:
                inner = [f"{other}.{it}" for it in names if _is_module(other, it)]
                new = [it for one in (other, *inner) for it in _with_parents(one)]
                wanted += [it for it in dict.fromkeys(new) if it not in wanted]
            elif why := _why_not(other, names):
                raise UserError(f"{file}, line {line}: {why}")
    return found


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def _is_module(package: str, name: str) -> bool:
    spec = importlib.util.find_spec(package)
    if name == "*" or not (spec and spec.submodule_search_locations):
        return False
    return importlib.util.find_spec(f"{package}.{name}") is not None


def _imports(node: ast.AST, package: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each import that a Pico would run: its line, its module and the names taken from that."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name, []) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield node.lineno, module, [alias.name for alias in node.names]
    skipped = node.body if isinstance(node, ast.If) and _is_for_types(node.test) else []
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _imports(child, package)


def _is_for_types(test: ast.expr) -> bool:
    return ast.unparse(test) == "TYPE_CHECKING"


def _why_not(module: str, names: list[str]) -> str:
    whole = [f"{module}.{name}" for name in names] if module == "ludolux_engine" else [module]
    if module in _ON_A_PICO.split() or (whole and set(whole) <= set(PUBLIC)):
        return ""
    if module == "__future__":
        return "a Pico has no module '__future__': delete this line, and quote any annotations"
    if module.partition(".")[0] in ("ludolux", *SHORT_NAMES):
        return f"{module} is not for games: import only from {', '.join(PUBLIC)}"
    return (
        f"a Pico has no module '{module}'. Do without it or, if it is only for annotations, quote "
        "those and import it under `TYPE_CHECKING = False` and `if TYPE_CHECKING:`"
    )
