"""Find the programs that the tests need. Run as a script, it installs missing ones into .venv."""

import asyncio
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(sys.prefix) / "tools"
MICROPYTHON = "micropython 1.29.*"
_INSTALL = "run `python tests/support/tools.py`"
# The tier runs the Unix port, whose viper has no emitter for 64-bit Arm.
_RUNS_MICROPYTHON = os.name == "posix" and platform.machine() == "x86_64"

NO_CHROMIUM = f"Chromium is not installed: {_INSTALL}"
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


def chromium():
    """The path of a Chromium for Playwright to drive, or None."""
    candidates = [
        os.environ.get("LUDOLUX_CHROMIUM"),
        shutil.which("chromium", path=TOOLS),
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


def _micropython_from_conda_forge():
    import rattler

    async def install():
        packages = await rattler.solve(
            ["conda-forge"], [MICROPYTHON], virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(
            packages, TOOLS / "micropython", cache_dir=TOOLS / "cache", show_progress=False
        )

    asyncio.run(install())


def _chromium_from_debian():
    """Unpack Debian's Chromium and the libraries that this machine lacks. Needs no root."""
    apt, root = TOOLS / "apt", TOOLS / "debian"
    for folder in ("lists/partial", "archives/partial"):
        (apt / folder).mkdir(parents=True, exist_ok=True)
    settings = (f"Dir::State::lists={apt}/lists", f"Dir::Cache={apt}", "Debug::NoLocking=1")
    apt_get = ["apt-get", *(f"-o{setting}" for setting in settings)]
    _run(*apt_get, "update")
    wanted = ("chromium", "chromium-common", "fonts-dejavu-core")
    _run(*apt_get, "install", "-y", "-d", "--reinstall", "--no-install-recommends", *wanted)
    for package in (apt / "archives").glob("*.deb"):
        _run("dpkg", "--extract", package, root)
    shutil.rmtree(apt)
    folders = [*root.glob("**/*-linux-gnu*"), *root.glob("usr/lib/*-linux-gnu*/pulseaudio")]
    fonts = root / "fonts.conf"
    fonts.write_text(
        f"<fontconfig><include ignore_missing='yes'>/etc/fonts/fonts.conf</include>"
        f"<dir>{root}/usr/share/fonts</dir><cachedir>{root}/font-cache</cachedir></fontconfig>"
    )
    launcher = TOOLS / "chromium"
    launcher.write_text(
        "#!/bin/sh\n"
        f"export LD_LIBRARY_PATH={shlex.quote(':'.join(map(str, folders)))}\n"
        f"export FONTCONFIG_FILE={shlex.quote(str(fonts))}\n"
        f'exec {shlex.quote(str(root / "usr/lib/chromium/chromium"))} "$@"\n'
    )
    launcher.chmod(0o755)


def _chromium_from_playwright():
    environment = {**os.environ, "PLAYWRIGHT_BROWSERS_PATH": str(TOOLS / "playwright")}
    _run(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium", env=environment)


def _provide(find, *installers):
    for install in installers:
        if find():
            return
        source = install.__name__.strip("_").replace("_", " ")
        print(f"Installing {source}...", flush=True)
        try:
            install()
        except Exception as error:  # The next source may work; the tests report a missing tier.
            print(f"Could not install {source}: {error}", file=sys.stderr)


if __name__ == "__main__":
    if _RUNS_MICROPYTHON:
        _provide(micropython, _micropython_from_conda_forge)
    else:
        print(f"Not installing MicroPython: {NO_MICROPYTHON}.")
    from_debian = [_chromium_from_debian] if shutil.which("apt-get") else []
    _provide(chromium, *from_debian, _chromium_from_playwright)
