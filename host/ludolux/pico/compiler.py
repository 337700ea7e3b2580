"""The files that go on a Pico, with the modules compiled by mpy-cross."""

import ast
import subprocess
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

import ludolux_engine
import ludolux_firmware
from ludolux import paths
from ludolux.boards import BoardFile
from ludolux.errors import FileError, UserError
from ludolux.link.ports import quoted
from ludolux.pico.added_games import sources_of
from ludolux.pico.joining import MOUNT, joined, packages_line
from ludolux.pico.linker import inlined, linked, module_name, relink
from ludolux.pico.merging import check_imports
from ludolux_engine import games as registry
from ludolux_engine import installed
from ludolux_firmware.games import general

Files = dict[str, bytes]  # By path from the Pico's root, such as lib/ludolux_engine/__init__.mpy.

MAIN = "main.py"
BOARD = "board.json"
LONGEST_BOARD = 16384  # All that the firmware reads of it.
PACKAGES = {f"lib/{package.__name__}": package for package in (ludolux_engine, ludolux_firmware)}
MPY_CROSS = "1.29.*"
RP2040 = "armv6m"  # A Pico 2's Arm cores run this code too.
RISC_V = "rv32imc"
# It goes before the first line, so that lines keep their numbers.
_FIND_THE_REST = f"__import__('ludolux_engine'); __path__ = '{MOUNT}/f'; ".encode()


def check_compiler() -> None:
    """Windows on Arm has no wheel of mpy-cross, but runs the program in the one for x86-64."""
    if not find_spec("mpy_cross"):
        folder = quoted(sysconfig.get_path("platlib"))
        raise UserError(
            "This needs mpy-cross. On Windows for Arm, run this once: pip install --target "
            f"{folder} --platform win_amd64 --only-binary :all: mpy-cross=={MPY_CROSS}"
        )


def is_our_main(program: bytes) -> bool:
    return program.startswith(b"# Installed by Ludolux.")


def board_content(file: BoardFile) -> bytes:
    """What the Pico's board file is to hold."""
    content = file.text().encode()
    if len(content) > LONGEST_BOARD:
        cause = f"it takes {len(content)} bytes, and the Pico reads {LONGEST_BOARD} at most"
        raise FileError(file.file, None, f"{cause}: use fewer parts or a shorter title")
    return content


def firmware_files(architecture: str = RP2040, *games: str) -> Files:
    """All that a board needs but its board file. `games` are from other packages."""
    modules = _own_modules(architecture, games)
    for name in games:
        modules |= game_modules(name, architecture)
    return {
        MAIN: paths.shipped("firmware/main.py").read_text("utf-8").encode(),
        "lib/ludolux_firmware/__init__.mpy": modules.pop("ludolux_firmware.__init__"),
        **stored(modules, architecture),
    }


def stored(modules: dict[str, bytes], architecture: str) -> Files:
    """The joined modules, and what reads them."""
    reader = Path(__file__).with_name("module_reader.py")
    code = _compile(
        reader, inlined(reader) + packages_line(modules), architecture, "ludolux_engine"
    )
    return {"lib/ludolux_engine/__init__.mpy": code, **joined(modules)}


def game_modules(name: str, architecture: str = RP2040) -> dict[str, bytes]:
    """Another package's source is compiled as it stands. Raises UserError."""
    return {
        source.module: _compile(source.file, source.file.read_bytes(), architecture)
        for source in sources_of(name)
    }


def _registered(games: tuple[str, ...]) -> dict[Path, str]:
    """By file, the lines that do on a Pico what entry points do here."""
    if not games:
        return {}
    targets = {name: registry.TARGETS[name] for name in games}
    outlines = {name: general.outline(name) for name in games}
    return {
        Path(registry.__file__): (
            f"sys.path.append({MOUNT!r}); NAMES += {list(games)}; TARGETS.update({targets})\n"
        ),
        Path(general.__file__): f"OUTLINES.update({outlines})\n",
    }


def _own_modules(architecture: str, games: tuple[str, ...]) -> dict[str, bytes]:
    engine = sorted(Path(ludolux_engine.__path__[0]).rglob("*.py"))
    texts = {source: inlined(source) for source in engine} | linked()
    del texts[Path(installed.__file__)]  # Only CPython imports it.
    check_imports({_module_name(source): text for source, text in texts.items()})
    for source, line in _registered(games).items():
        texts[source] += line.encode()
    core = Path(ludolux_firmware.__file__)
    texts[core] = _FIND_THE_REST + texts[core]
    return {
        _module_name(source) + ".__init__" * (source.stem == "__init__"): _compile(
            source, text, architecture, _module_name(source)
        )
        for source, text in texts.items()
        if _does_something(text)
    }


def _module_name(source: Path) -> str:
    folders = (Path(package.__path__[0]) for package in PACKAGES.values())
    return module_name(source, next(filter(source.is_relative_to, folders)))


def _does_something(text: bytes) -> bool:
    """Nothing imports a module of mere constants, and MicroPython takes a folder for a package."""
    return not all(isinstance(statement, ast.Pass | ast.Expr) for statement in ast.parse(text).body)


def compile_module(source: Path, architecture: str = RP2040) -> bytes:
    """A module from outside the firmware, such as a test, that is to run beside it."""
    return _compile(source, relink(inlined(source)), architecture)


def _compile(source: Path, text: bytes, architecture: str, name: str = "") -> bytes:
    """The same source gives the same bytes wherever it lies, so unchanged files aren't copied.

    `name` is for tracebacks. A module's own name takes no more heap, since a Pico has it anyway.
    """
    check_compiler()
    import mpy_cross

    name = name or f"{source.parent.name}/{source.name}"
    with tempfile.TemporaryDirectory() as folder:
        copy, output = Path(folder) / "module.py", Path(folder) / "module.mpy"
        copy.write_bytes(text)
        arguments = [f"-march={architecture}", "-s", name, "-o", str(output), str(copy)]
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"mpy-cross can't compile {source}:\n{complaint}")
        return output.read_bytes()


def write_files(files: Files, folder: Path) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
