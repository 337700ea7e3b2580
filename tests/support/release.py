"""The code of release 9b06660 and today's, each as a program to start."""

import functools
import os
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

STORED = Path(__file__).parents[1] / "data" / "release-9b06660"


class Version(NamedTuple):
    root: Path
    virtual_board: str  # The module that holds VirtualBoard.

    def python(self, *arguments):
        """Keywords for `subprocess.run` or `Popen` that start Python on this version's code."""
        folders = (str(self.root / name) for name in ("shared_engine", "firmware", "host"))
        return {
            "args": [sys.executable, *map(str, arguments)],
            "env": os.environ | {"PYTHONPATH": os.pathsep.join(folders)},
            "encoding": "utf-8",
        }

    def ludolux(self, *arguments):
        return self.python("-m", "ludolux", *arguments)


def today():
    return Version(Path(__file__).parents[2], "ludolux.virtual.realtime")


def release():
    return Version(Path(_unpacked().name), "ludolux.virtual")


@functools.cache
def _unpacked():
    """The folder goes when the process ends."""
    folder = tempfile.TemporaryDirectory(prefix="ludolux-release-")
    with tarfile.open(STORED / "source.tar.xz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # From Python 3.11.4.
        archive.extractall(folder.name)
    return folder
