"""Merge the firmware's modules that are always loaded together.

On a Pico each module costs about 450 bytes of heap, and time at power-on. So all
that `boot` needs becomes the package's own module. Any other module goes into its only importer, or
into the one that its other importers all need. What is imported inside a function stays apart, to
be loaded late and let go again.

    python -m ludolux.pico.linker ludolux_firmware 812

names the source line for one in a traceback.
"""

import ast
import functools
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import ludolux_firmware
from ludolux.errors import UserError
from ludolux.pico.constants import inline
from ludolux.pico.merging import merge
from ludolux.pico.source_text import Edit, Unsafe, apply_edits, import_text

_CORE = ludolux_firmware.__name__
_BOOT = f"{_CORE}.boot"
# What every build and game keeps, though it is loaded late.
_KEPT = "app drivers.pico drivers.ws2812 games input.scanner light.geometry play.base play.referee"


def module_name(file: Path, package: Path) -> str:
    return ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


@functools.cache
def _files() -> dict[str, Path]:
    package = Path(ludolux_firmware.__path__[0])
    return {module_name(file, package): file for file in sorted(package.rglob("*.py"))}


@functools.cache
def _tree(module: str) -> ast.Module:
    return ast.parse(inlined(_files()[module]))


@functools.cache
def inlined(file: Path) -> bytes:
    try:
        return inline(file.read_bytes())
    except SyntaxError as error:
        raise UserError(f"Python can't compile {file}: line {error.lineno}: {error.msg}") from error
    except Unsafe as error:
        raise Unsafe(f"{file}: {error}") from error


def _imports(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, bool]]:
    """Each firmware module that is imported, and whether that is as a whole or for its names."""
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module in _files():
            for alias in node.names:
                whole = f"{node.module}.{alias.name}" in _files()
                yield f"{node.module}.{alias.name}" if whole else node.module, whole


@functools.cache
def _needs(module: str) -> list[str]:
    """In the order in which they are to run, with the module itself last."""
    needed = [each for name, _ in _imports(_tree(module).body) for each in _needs(name)]
    return list(dict.fromkeys([*needed, module]))


def _core() -> list[str]:
    kept = (module for name in _KEPT.split() for module in _needs(f"{_CORE}.{name}"))
    return [_CORE, *_needs(_BOOT)[:-1], *kept]


@functools.cache
def _homes() -> dict[str, str]:
    """By module, the one that holds its code."""
    homes = {module: module for module in _files()} | dict.fromkeys(_core(), _CORE)
    importers: dict[str, set[str]] = {module: set() for module in homes}
    for module in homes:
        at_once = {name for name, whole in _imports(_tree(module).body) if not whole}
        for name, _ in _imports(ast.walk(_tree(module))):
            importers[name].add(module if name in at_once else name)
    for _ in range(3):  # A merge can leave another module with one importer.
        for module, users in importers.items():
            places = {homes[user] for user in users}
            for place in places if homes[module] != _CORE else ():
                if all(place in _needs(other) for other in places):
                    homes[module] = place
    return homes


def relink(source: bytes) -> bytes:
    """Point imports at the merged modules."""
    homes, edits = _homes(), list[Edit]()
    for node in ast.walk(ast.parse(source)):
        wholes = [name for name, whole in _imports([node]) if whole]
        if isinstance(node, ast.Import):
            wholes = [alias.name for alias in node.names]
        if merged := [name for name in wholes if homes.get(name, name) != name]:
            raise Unsafe(f"{merged[0]} is merged into another module: import names from it")
        if isinstance(node, ast.ImportFrom) and node.module in homes and not wholes:
            edits.append((node, import_text(homes[node.module], node.names)[0]))
    return apply_edits(source, edits)


def _members(home: str) -> list[str]:
    order = _core() if home == _CORE else _needs(home)
    return [module for module in dict.fromkeys(order) if _homes()[module] == home]


def linked() -> dict[Path, bytes]:
    """The text to compile for each of the firmware's files that is not merged into another."""
    return {
        _files()[home]: relink(merge({name: inlined(_files()[name]) for name in _members(home)}))
        for home in sorted(set(_homes().values()))
    }


def source_line(home: str, line: int) -> str:
    """Where a line of a merged module, as a traceback names it, is in the source."""
    for module in _members(home) if home in _homes() else ():
        count = inlined(_files()[module]).count(b"\n")
        if line <= count:
            return f"{_files()[module]}:{line}"
        line -= count
    return f"The firmware has no such line in {home}."


if __name__ == "__main__":
    print(source_line(sys.argv[1], int(sys.argv[2])))
