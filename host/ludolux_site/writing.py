"""The whole site. It is put together elsewhere, so that a failure leaves its folder alone."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ludolux import paths
from ludolux.commands._options import DEFAULT_BUILD
from ludolux.errors import UserError
from ludolux_site import builds, page, python
from ludolux_site.facts import SiteFacts

_CORNER = '<li class="wy-breadcrumbs-aside">'  # At the top of each page of the manual.
_FACTS = "site/facts.json"
_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")
_LIST = "site/files.json"  # Of all that was written, so that only that is ever replaced.


def write_site(folder: Path) -> SiteFacts:
    earlier, (image, missing) = _earlier_site(folder), builds.find_image()
    with tempfile.TemporaryDirectory(prefix="ludolux-site-") as scratch:
        draft = Path(scratch)
        page.write_page(draft)
        python_bytes = python.write_python(draft)
        first = _files_in(draft)
        _write_manual(draft / "manual")
        facts: SiteFacts = {
            "builds": builds.write_builds(draft, image),
            "usual_build": DEFAULT_BUILD,
            "first_build": builds.FIRST,
            "image": image.title if image else "",
            "missing": missing,
            "python_bytes": python_bytes,
        }
        (draft / _FACTS).write_text(json.dumps(facts))
        page.write_service_worker(draft, [*first, _FACTS], _files_in(draft))
        (draft / ".nojekyll").touch()  # Or Pages, given a branch, would rework the files.
        (draft / _LIST).write_text(json.dumps([*_files_in(draft), _LIST]))
        for file in earlier:
            file.unlink()
        shutil.copytree(draft, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        folder.chmod(0o755)  # Or it would be as private as the draft.
    return facts


def _files_in(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(file.relative_to(folder).as_posix() for file in files)


def _earlier_site(folder: Path) -> list[Path]:
    """Its files. A folder that holds no site must be empty, as its files might be written over."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give OUT a folder.")
    present = _files_in(folder)
    if _LIST in present:
        ours = json.loads((folder / _LIST).read_text())
        return [folder / name for name in present if name in ours]
    if others := [name for name in present if name[0] != "." and name not in _FILE_MANAGERS]:
        raise UserError(f"{folder} holds {others[0]}, and no site. Give OUT an empty folder.")
    return []


def _write_manual(folder: Path) -> None:
    project = paths.shipped("mkdocs.yml")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f", project, "-d", folder]
    if subprocess.run(list(map(str, command)), check=False).returncode:
        raise UserError("MkDocs could not build the manual.")
    for file in folder.rglob("*.html"):
        site = "../" * len(file.relative_to(folder).parts)
        way_back = f'<li style="float: right"><a href="{site}">Play in this browser</a></li>'
        file.write_text(file.read_text("utf-8").replace(_CORNER, way_back + _CORNER), "utf-8")
