"""Pyodide, and Ludolux with the packages that it needs, compiled for it."""

import importlib.metadata
import importlib.util
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from ludolux import paths
from ludolux.errors import UserError
from ludolux_engine.installed import GROUP

PYODIDE = Path(sys.prefix) / "site" / "node_modules" / "pyodide"  # Where `make site` puts it.
_COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_OURS = ("ludolux", "ludolux_engine", "ludolux_firmware")
_LIBRARIES = ("chardet", "filelock", "platformdirs", "rich")  # Each runs as plain Python.
_EXAMPLES = ("ur",)  # Games, from the folders of those names.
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
        # Not every file server knows that .mjs is a script.
        shutil.copyfile(PYODIDE / name, folder / "pyodide" / name.replace(".mjs", ".js"))
    with tempfile.TemporaryDirectory(prefix="ludolux-python-") as scratch:
        _gather(Path(scratch))
        script = Path(__file__).with_name("compile.mjs")
        if subprocess.run(["node", script, PYODIDE, scratch, folder], check=False).returncode:
            raise UserError("Pyodide could not load Ludolux.")
    (folder / "licences.txt").write_text(_licences(), "utf-8")
    fetched = [*folder.glob("pyodide/*"), folder / "site" / "python.zip.xz"]
    return sum(file.stat().st_size for file in fetched if file.suffix != ".js")


def _gather(folder: Path) -> None:
    for name in (*_OURS, *_LIBRARIES):
        _copy_package(name, folder)
    for name in _LAPTOP_ONLY:
        shutil.rmtree(folder / "ludolux" / name)
    for name in _EXAMPLES:
        _copy_example(paths.shipped("examples") / name, folder)
    boards = folder / "ludolux" / "data" / "hardware" / "boards"
    shutil.copytree(paths.shipped("hardware/boards"), boards)


def _copy_package(name: str, folder: Path) -> None:
    spec = importlib.util.find_spec(name)
    assert spec
    assert spec.origin
    shutil.copytree(Path(spec.origin).parent, folder / name, ignore=_NOT_FOR_A_BROWSER)


def _copy_example(project: Path, folder: Path) -> None:
    """As pip would install it, so that its entry point is found."""
    facts = tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["project"]
    package = facts["name"].replace("-", "_")
    shutil.copytree(project / package, folder / package, ignore=_NOT_FOR_A_BROWSER)
    games = (f"{name} = {target}\n" for name, target in facts["entry-points"][GROUP].items())
    info = folder / f"{package}-{facts['version']}.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {facts['name']}\nVersion: {facts['version']}\n")
    (info / "entry_points.txt").write_text(f"[{GROUP}]\n{''.join(games)}")


def _licences() -> str:
    parts = [_NOTICE, f"Ludolux\n\n{paths.shipped('LICENSE').read_text('utf-8')}"]
    for name in _LIBRARIES:
        files = importlib.metadata.files(name) or []
        texts = [file.read_text("utf-8") for file in files if file.name.startswith("LICENSE")]
        parts.append("\n\n".join([f"{name} {importlib.metadata.version(name)}", *texts]))
    return f"\n{'-' * 80}\n".join(parts)
