"""Where the project's own data and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
STATIC = _PACKAGE / "web" / "static"  # The page's files.


def shipped(relative: str) -> Path:
    """A path of the source tree, such as `hardware/boards`. A wheel holds a copy as data."""
    installed = _PACKAGE / "data"
    return (installed if installed.is_dir() else _PACKAGE.parent.parent) / relative


def home() -> Path:
    """The user's data folder. It may not exist yet."""
    return Path(os.environ.get("LUDOLUX_HOME") or platformdirs.user_data_dir("ludolux", False))
