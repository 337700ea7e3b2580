"""Spare the Pico's heap the names that only people and the type checker need.

MicroPython inlines a `const` only in its own module. Everywhere else, each costs a dictionary entry
and a look-up. So before a module is compiled, every whole-number `const` is written out as its
value, and imports that nothing then uses are dropped. Lines keep their numbers, for tracebacks.
"""

import ast
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

import ludolux_engine
import ludolux_firmware

_ROOTS = {
    package.__name__: Path(package.__path__[0]) for package in (ludolux_engine, ludolux_firmware)
}
_COMPAT = "ludolux_engine.compat"  # MicroPython's compiler knows all of its names but `override`.

Edit = tuple[ast.stmt | ast.expr, str]


def inline(source: bytes) -> bytes:
    tree = ast.parse(source)
    own, values = _own_constants(tree), _imported_constants(ast.walk(tree))
    values |= {name: value for name, (_, value) in own.items()} | {"TYPE_CHECKING": False}
    dropped = [statement for statement, _ in own.values()]
    edits: list[Edit] = []
    used: set[str] = set()
    _visit(tree, values, dropped, edits, used)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and str(node.module).partition(".")[0] in _ROOTS:
            wanted = [name for name in node.names if (name.asname or name.name) in used]
            kept = ast.ImportFrom(node.module, wanted, 0)
            edits.append((node, ast.unparse(kept) if wanted and node.module != _COMPAT else "pass"))
    return apply_edits(source, edits)


def _visit(
    node: ast.AST,
    values: dict[str, int],
    dropped: list[ast.stmt],
    edits: list[Edit],
    used: set[str],
) -> None:
    """Note what to replace, and which names the rest uses when it runs."""
    if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
        if (name := ast.unparse(node)) in values:
            edits.append((node, f"({values[name]})"))
            return
        used.add(name)
    if isinstance(node, ast.stmt) and (
        node in dropped or ast.unparse(node) == "TYPE_CHECKING = False"
    ):
        edits.append((node, "pass"))
        return
    for child in _running_parts(node):
        _visit(child, values, dropped, edits, used)


def _running_parts(node: ast.AST) -> Iterator[ast.AST]:
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    return (child for child in ast.iter_child_nodes(node) if child not in annotations)


def _own_constants(tree: ast.Module) -> dict[str, tuple[ast.stmt, int]]:
    found: dict[str, tuple[ast.stmt, int]] = {}
    known = _imported_constants(tree.body)
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [argument])):
                value = eval(ast.unparse(argument), {}, known)  # The project's own source.
                if isinstance(value, int):
                    known[name], found[name] = value, (statement, value)
    return found


def _imported_constants(nodes: Iterable[ast.AST]) -> dict[str, int]:
    """By the name that this module knows them by, such as `OK` or `inks.GOLD`."""
    found = {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                local = alias.asname or alias.name
                if alias.name.isupper() and alias.name in (given := _exports(str(node.module))):
                    found[local] = given[alias.name]
                for name, value in _exports(f"{node.module}.{alias.name}").items():
                    found[f"{local}.{name}"] = value
    return found


@functools.cache
def _exports(module: str) -> dict[str, int]:
    package, *path = module.split(".")
    # A class is never a module, even where file names ignore case.
    if package not in _ROOTS or not module.islower():
        return {}
    place = _ROOTS[package].joinpath(*path)
    file = place / "__init__.py" if place.is_dir() else place.with_suffix(".py")
    if not file.is_file():
        return {}
    text = file.read_bytes()
    own = _own_constants(ast.parse(text)) if b"const(" in text else {}
    return {name: value for name, (_, value) in own.items()}


def apply_edits(source: bytes, edits: list[Edit]) -> bytes:
    """Replace each node with one line of text, and keep every other line where it was."""
    lines = source.split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(b"" if line.strip() == b"@override" else line for line in lines)
