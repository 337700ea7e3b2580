import shutil

import pytest

from support.release import STORED


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """A copy of the release's files, as the current folder."""
    folder = shutil.copytree(STORED, tmp_path / "stored", ignore=shutil.ignore_patterns("*.xz"))
    monkeypatch.chdir(folder)
    return folder
