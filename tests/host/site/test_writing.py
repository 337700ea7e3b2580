"""`make site`: what it does to its folder, and the firmware in it."""

import pytest

from ludolux.errors import UserError
from ludolux.pico import bundles
from ludolux_site import builds, python, writing


@pytest.fixture
def write(monkeypatch):
    """Without the slow parts, which the browser's tests have."""
    monkeypatch.setattr(python, "write_python", lambda _: 0)
    monkeypatch.setattr(writing, "_write_manual", lambda _: None)
    monkeypatch.setattr(builds, "find_image", lambda: (None, "There is none."))
    return writing.write_site


def test_a_folder_that_holds_something_else_is_left_alone(write, tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(UserError, match="holds index.html, and no site"):
        write(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Mine"]


def test_an_earlier_site_is_replaced_and_other_files_stay(write, tmp_path, monkeypatch):
    write(tmp_path)
    before = (tmp_path / "service-worker.js").read_text()
    (tmp_path / "CNAME").write_text("games.example.org")
    monkeypatch.setattr(builds, "build_names", lambda: ["starter"])
    write(tmp_path)
    assert list(tmp_path.glob("kits/*/kit.html")) == [tmp_path / "kits/starter/kit.html"]
    assert (tmp_path / "CNAME").exists()
    assert (tmp_path / "service-worker.js").read_text()[:45] != before[:45]  # Its version.


def test_an_image_that_was_asked_for_must_be_there(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOLUX_UF2", str(tmp_path / "none.uf2"))
    with pytest.raises(UserError, match="none.uf2: can't be read"):
        builds.find_image()


def test_a_builds_file_is_the_one_that_bundle_writes(pico_image, tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOLUX_UF2", str(pico_image))
    monkeypatch.setattr(builds, "build_names", lambda: ["senet-box"])
    (build,) = builds.write_builds(tmp_path, builds.find_image()[0])
    bundles.write_uf2(tmp_path / "own.uf2", "senet-box", pico_image, False)
    assert (tmp_path / build["uf2"]).read_bytes() == (tmp_path / "own.uf2").read_bytes()
    assert "Damien P. George" in (tmp_path / "firmware/MicroPython-licence.txt").read_text()
