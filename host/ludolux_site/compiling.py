"""Runs in Pyodide, and writes the two archives of Python that the site's workers load.

Compiling would take most of the time that a visit needs to start, so Ludolux goes in as bytecode,
and so does whatever it imports as it starts. The rest stays source, which is smaller.
"""

import importlib
import importlib.util
import io
import lzma
import marshal
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

_SOURCES = Path("/sources")
_STARTED_WITH = frozenset(sys.modules)
_FIRST_IMPORTS = ("ludolux.browser.edge", "chardet", "filelock")
# The larger parts of Python's library that nothing here has a use for.
_UNUSED = (
    "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "compileall", "configparser", "ctypes",
    "doctest", "ftplib", "http", "imaplib", "mailbox", "modulefinder", "multiprocessing",
    "optparse", "pdb", "pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib",
    "socketserver", "sqlite3", "tarfile", "timeit", "tomllib", "trace", "unittest", "wave",
    "wsgiref", "xml", "xmlrpc",
)  # fmt: skip
# These serve a terminal, other processes and other systems, so what starts is all that runs.
_ONLY_AS_LOADED = ("filelock", "platformdirs", "rich")


def _bytecode(name: str, source: bytes) -> bytes:
    # Level 2 drops docstrings, and Pyodide's own modules read theirs.
    level = 0 if name.lstrip("_").startswith("pyodide") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _compile_in_place(files: Iterable[Path]) -> None:
    for file in list(files):
        name = file.relative_to(_SOURCES).as_posix()
        file.with_suffix(".pyc").write_bytes(_bytecode(name, file.read_bytes()))
        file.unlink()


def _zipped(files: Iterable[tuple[str, bytes]], method: int) -> bytes:
    with zipfile.ZipFile(whole := io.BytesIO(), "w", method) as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return whole.getvalue()


def _top(path: str) -> str:
    return path.split("/")[0].removesuffix(".py")


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    # What Pyodide needs to start stays in its zip file. The rest packs tighter with our own.
    stays = {name for name in standard if _top(name) in _STARTED_WITH}
    for name in standard.keys() - stays:
        if _top(name) not in _UNUSED:
            (_SOURCES / name).parent.mkdir(parents=True, exist_ok=True)
            (_SOURCES / name).write_bytes(standard[name])

    _compile_in_place(_SOURCES.glob("ludolux*/**/*.py"))
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_SOURCES))
    for name in _FIRST_IMPORTS:
        importlib.import_module(name)
    loaded = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    _compile_in_place(file for file in _SOURCES.rglob("*.py") if str(file) in loaded)
    for name in _ONLY_AS_LOADED:
        for file in list((_SOURCES / name).rglob("*.py")):
            file.unlink()

    files = sorted(path for path in _SOURCES.rglob("*") if path.is_file())
    ours = ((file.relative_to(_SOURCES).as_posix(), file.read_bytes()) for file in files)
    packed = lzma.compress(_zipped(ours, zipfile.ZIP_STORED), preset=4)
    Path("/site/site/python.zip.xz").write_bytes(packed)
    first = (
        (f"{name}c", _bytecode(name, data)) if f"{library}/{name}" in loaded else (name, data)
        for name, data in standard.items()
        if name in stays
    )
    Path("/site/pyodide/python_stdlib.zip").write_bytes(_zipped(first, zipfile.ZIP_DEFLATED))


if __name__ == "__main__":
    main()
