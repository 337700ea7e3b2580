"""A wheel, and pip from git, each work in a clean environment outside the checkout.

No package index is asked: the dependencies that the wheel declares are copied
from this environment.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[3]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation")


def run(*command, cwd, **options):
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_source(folder):
    """A repository of the work tree as it is, committed or not."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for arguments in (
        ("init",),
        ("add", "."),
        (*identity, "commit", "--no-gpg-sign", "-m", "Test"),
    ):
        run("git", *arguments, cwd=folder)
    return folder


def copy_what_it_needs(distribution, packages):
    for requirement in map(Requirement, distribution.requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            needed = metadata.distribution(requirement.name)
            for file in needed.files:
                if ".." not in file.parts and file.suffix != ".pyc":
                    (packages / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file.locate(), packages / file)
            copy_what_it_needs(needed, packages)


@pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("git") and (ROOT / ".git").exists()),
    reason="needs git, and a clone",
)
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_serves_the_page_and_finds_its_firmware(tmp_path, way):
    source = copy_of_the_source(tmp_path / "source")
    wanted = source if way == "wheel" else f"git+{source.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "-w", tmp_path, wanted, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "clean")
    places = sysconfig.get_paths("venv", dict.fromkeys(("base", "platbase"), tmp_path / "clean"))
    scripts, packages = Path(places["scripts"]), Path(places["purelib"])
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", *OFFLINE, "--no-compile", wheel, cwd=tmp_path)
    copy_what_it_needs(metadata.Distribution.at(next(packages.glob("ludolux-*-info"))), packages)
    source.rename(tmp_path / "gone")
    ludolux = scripts / "ludolux"

    run(ludolux, "--help", cwd=tmp_path)
    run(ludolux, "bundle", "--board", "table", "--out", tmp_path / "pico", cwd=tmp_path)
    bundled = {path.name for path in (tmp_path / "pico").rglob("*")}
    assert {"main.py", "board.json", "__init__.mpy", "f.ui.modules"} <= bundled
    flash = [ludolux, "flash", "--board", "table", "--port", tmp_path / "nothing"]
    refusal = subprocess.run(flash, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)
    assert refusal.returncode == 1
    assert "There is no port" in refusal.stderr

    play = [ludolux, "play", "--virtual", "--no-browser", "--library", tmp_path / "games"]
    with subprocess.Popen(
        play, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout)
            address = next(match for match in found if match)[0]
            browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            page = browser.open(address, timeout=60).read().decode()
            script = re.search(r'<script[^>]* src="/?([^"]+)"', page)[1]
            assert "Ludolux" in page
            assert browser.open(address + script, timeout=60).read()
        finally:
            process.kill()


@pytest.mark.skipif(
    not (os.environ.get("CI") or shutil.which("git") and (ROOT / ".git").exists()),
    reason="needs git, and a clone",
)
def test_a_wheel_writes_a_kit_with_nothing_from_the_checkout(tmp_path):
    source, site = copy_of_the_source(tmp_path / "source"), tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, source, cwd=tmp_path)
    # With -S no `.pth` file is read, and those are what put the checkout on the path.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-m", "ludolux", "kit", "senet-starter", "--out", "kit"]
    subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT | {"PYTHONPATH": path}, check=True)
    shipped = ROOT / "hardware/kits/senet-starter/schematic.svg"
    assert (tmp_path / "kit/schematic.svg").read_bytes() == shipped.read_bytes()
