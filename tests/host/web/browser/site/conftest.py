"""The static site, built once in a run. Here `visit` opens it, in place of a server."""

import contextlib
import os
import time
from pathlib import Path

import pytest
from filelock import FileLock

from ludolux.errors import UserError
from ludolux.live import runner
from ludolux.viewers import page as page_viewer
from ludolux_site import builds, python
from ludolux_site.writing import write_site
from support.page import PATIENCE_S
from support.site import BootedSite, FileServer, SiteTable


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """It has no firmware, as no test downloads MicroPython."""
    if not python.PYODIDE.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Pyodide: run `make tools`")

    def no_download(_):
        raise UserError("There is no network.")

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "site"
    with FileLock(f"{folder}.lock"), pytest.MonkeyPatch.context() as patch:
        patch.delenv("LUDOLUX_UF2", raising=False)
        patch.setattr(builds, "load_image", no_download)
        if not folder.exists():
            write_site(folder)
    return folder


@pytest.fixture(scope="module")
def booted(browser, site_folder):
    options = {"reduced_motion": "reduce", "service_workers": "block"}
    with FileServer(site_folder) as server, browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_S * 1000)
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        yield BootedSite(context, server.address)


@pytest.fixture
def tmp_path(tmp_path):
    """Once the site is visited, each look at this folder sees the records that the site has."""

    class Followed(type(tmp_path)):
        site = None

        def __fspath__(self):
            if Followed.site:
                records = Followed.site.records()
                for file in tmp_path.glob("*.ludo"):
                    file.unlink()
                for name, data in records.items():
                    (tmp_path / name).write_bytes(data)
            return str(self)

    return Followed(tmp_path)


@pytest.fixture
def visit(booted, tmp_path):
    """`prepare` is given the page before it goes to the site."""
    faults = []
    with contextlib.ExitStack() as stack:

        def visited(build=None, at="", window=None, *, seed=1, opened=None, prepare=None):
            # A test that hurries the board has done so in this process.
            haste = round(runner.time.monotonic() / time.monotonic())
            settings = {"seed": seed, "opened": opened, "moment_s": page_viewer.MOMENT_S}
            booted.start_afresh(Path(str(tmp_path)), haste=haste, **settings)
            type(tmp_path).site, window = booted, window or {}
            stack.callback(booted.stop)
            page = stack.enter_context(booted.new_page())
            page.set_viewport_size(window.get("viewport", {"width": 1280, "height": 720}))
            page.emulate_media(color_scheme=window.get("color_scheme"))
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda note: "Content Security" in note.text and faults.append(note))
            if prepare:
                prepare(page)
            address = f"{booted.address}?board={build or 'senet-keys'}"
            page.goto(address + (at or ("" if build or opened else "#/library")))
            page.locator("#connection.on").wait_for()
            return page, SiteTable(booted, address)

        yield visited
    assert faults == []
