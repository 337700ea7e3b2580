"""Pyodide, and Ludolux with the packages that it needs, compiled for it."""

import importlib.metadata
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ludolux import paths
from ludolux.errors import UserError

PYODIDE = Path(sys.prefix) / "site" / "node_modules" / "pyodide"  # Where `make site` puts it.
_COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_OURS = ("ludolux", "ludolux_engine", "ludolux_firmware")
_LIBRARIES = ("chardet", "filelock", "platformdirs", "rich")  # Each runs as plain Python.
_NOT_FOR_A_BROWSER = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.pyi", "*.yaml", "*.ts", "site"
)
_LAPTOP_ONLY = ("commands", "link", "pico", "terminal", "traces", "wizard")
_NOTICE = """\
This site holds Ludolux, and these programs.

Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds Python, which is under the PSF License: https://docs.python.org/3/license.html
Python's library has been compiled in part, and some of it has been left out.
"""


def write_python(folder: Path) -> int:
    """Return how many bytes of it a worker fetches."""
    if not (PYODIDE.is_dir() and shutil.which("node")):
        raise UserError("This takes Node.js, and the Pyodide that `make site` installs.")
    (folder / "pyodide").mkdir()
    for name in _COPIED:
        shutil.copy(PYODIDE / name, folder / "pyodide")
    with tempfile.TemporaryDirectory(prefix="ludolux-python-") as scratch:
        _gather(Path(scratch))
        script = Path(__file__).with_name("compile.mjs")
        if subprocess.run(["node", script, PYODIDE, scratch, folder], check=False).returncode:
            raise UserError("Pyodide could not load Ludolux.")
    (folder / "licences.txt").write_text(_licences(), "utf-8")
    fetched = [*folder.glob("pyodide/*"), folder / "site" / "python.zip.xz"]
    return sum(file.stat().st_size for file in fetched if file.suffix != ".mjs")


def _gather(folder: Path) -> None:
    for name in (*_OURS, *_LIBRARIES):
        _copy_module(name, folder)
    for name in _LAPTOP_ONLY:
        shutil.rmtree(folder / "ludolux" / name)
    boards = folder / "ludolux" / "data" / "hardware" / "boards"
    shutil.copytree(paths.shipped("hardware/boards"), boards)


def _copy_module(name: str, folder: Path) -> None:
    spec = importlib.util.find_spec(name)
    assert spec
    assert spec.origin
    if spec.submodule_search_locations:
        shutil.copytree(Path(spec.origin).parent, folder / name, ignore=_NOT_FOR_A_BROWSER)
    else:
        shutil.copy(spec.origin, folder)


def _licences() -> str:
    parts = [_NOTICE, f"Ludolux\n\n{paths.shipped('LICENSE').read_text('utf-8')}"]
    for name in _LIBRARIES:
        files = importlib.metadata.files(name) or []
        texts = [file.read_text("utf-8") for file in files if file.name.startswith("LICENSE")]
        parts.append("\n\n".join([f"{name} {importlib.metadata.version(name)}", *texts]))
    return f"\n{'-' * 80}\n".join(parts)
