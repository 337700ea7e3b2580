"""Find the programs that the tests need. Run as a script, it installs missing ones into .venv.

`tools.py actionlint FILE...` installs that program alone, and runs it.
"""

import asyncio
import os
import platform
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

TOOLS = Path(sys.prefix) / "tools"
MICROPYTHON = "micropython 1.29.*"
ACTIONLINT = "actionlint 1.7.*"
CADDY = "caddy 2.*"
_INSTALL = "run `python tests/support/tools.py`"
# The tier runs the Unix port, whose viper has no emitter for 64-bit Arm.
_RUNS_MICROPYTHON = os.name == "posix" and platform.machine() == "x86_64"

NO_CHROMIUM = f"Chromium is not installed: get your system's, or {_INSTALL}"
NO_CADDY = f"Caddy is not installed: get your system's, or {_INSTALL}"
NO_MICROPYTHON = (
    f"MicroPython is not installed: {_INSTALL}"
    if _RUNS_MICROPYTHON
    else "the MicroPython tier needs Linux or macOS on an x86-64 processor"
)


def micropython():
    """The path of MicroPython's Unix port, or None."""
    if not _RUNS_MICROPYTHON:
        return None
    return os.environ.get("LUDOLUX_MICROPYTHON") or shutil.which(
        "micropython", path=TOOLS / "micropython" / "bin"
    )


def program(name):
    """The path of one that has come from conda-forge or with the system, or None."""
    folders = (TOOLS / name / "bin", TOOLS / name / "Library" / "bin", os.environ["PATH"])
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def chromium():
    """The path of a Chromium for Playwright to drive, or None."""
    candidates = [
        os.environ.get("LUDOLUX_CHROMIUM"),
        *map(shutil.which, ("chromium", "chromium-browser", "google-chrome")),
        *(TOOLS / "playwright").glob("*/*/*headless[-_]shell"),
        *(TOOLS / "playwright").glob("*/*/*headless[-_]shell.exe"),
    ]
    return next((str(path) for path in candidates if path and _starts(path)), None)


def _starts(program):
    if os.name == "nt":  # Its libraries come with it, and asking for a version may open a window.
        return Path(program).is_file()
    try:
        _run(program, "--version", timeout=60)
    except (OSError, subprocess.SubprocessError):
        return False
    return True


def _run(*command, timeout=600, **options):
    subprocess.run(command, check=True, capture_output=True, timeout=timeout, **options)


def from_conda_forge(package, folder):
    """Install a package, with all that it needs, into a folder of TOOLS."""
    import rattler

    async def install():
        packages = await rattler.solve(
            ["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(
            packages, TOOLS / folder, cache_dir=TOOLS / "cache", show_progress=False
        )

    asyncio.run(install())


def _chromium_from_playwright():
    environment = {**os.environ, "PLAYWRIGHT_BROWSERS_PATH": str(TOOLS / "playwright")}
    _run(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium", env=environment)


def _provide(name, find, install):
    if not find():
        print(f"Installing {name}...", flush=True)
        try:
            install()
        except Exception as error:  # The other tiers can still run, and the tests name this one.
            print(f"Could not install {name}: {error}", file=sys.stderr)


def _lint_workflows(files):
    _provide(
        "actionlint",
        partial(program, "actionlint"),
        partial(from_conda_forge, ACTIONLINT, "actionlint"),
    )
    found = program("actionlint")
    return subprocess.run([found, *files]).returncode if found else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["actionlint"]:
        sys.exit(_lint_workflows(sys.argv[2:]))
    _provide("Caddy", partial(program, "caddy"), partial(from_conda_forge, CADDY, "caddy"))
    if _RUNS_MICROPYTHON:
        _provide("MicroPython", micropython, lambda: from_conda_forge(MICROPYTHON, "micropython"))
    else:
        print(f"Not installing MicroPython: {NO_MICROPYTHON}.")
    _provide("Playwright's Chromium", chromium, _chromium_from_playwright)
