"""The static site behind a plain file server, and its worker as a test sees it."""

import base64
import contextlib
import functools
import gzip
import http.server
import pickle
import threading
import time
from pathlib import Path

from support.page import PATIENCE_S
from support.table import AtTable

UNDER = "/any/path/"


class _Files(http.server.SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Like an old server, it knows only the commonest."""
        known = path.endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(UNDER) if UNDER in path else "/nowhere")

    def copyfile(self, source, output):
        data = source.read()
        self.server.sent.append((self.path, data))
        with contextlib.suppress(ConnectionError):
            output.write(data)

    def log_message(self, *_):
        pass


class FileServer(http.server.ThreadingHTTPServer):
    """Serves a folder under a path, inside a `with` block."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), functools.partial(_Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}{UNDER}"
        self.sent = []  # Each path, and its bytes.
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def gzipped_bytes(self):
        """What a host that compresses would have sent so far."""
        return sum(min(len(data), len(gzip.compress(data, 6))) for _, data in self.sent[:])


def wait_until_copied(page):
    """Until the service worker has the whole site."""
    page.evaluate(
        """async () => {
            const script = await (await fetch("service-worker.js")).text();
            const { first, later } = JSON.parse(script.match(/{.*}/)[0]);
            await navigator.serviceWorker.ready;
            const copy = await caches.open((await caches.keys())[0]);
            while ((await copy.keys()).length < first.length + later.length)
                await new Promise((resolve) => setTimeout(resolve, 100));
        }"""
    )


class InWorker:
    """Runs Python in a page's worker. Values go in and come out by pickle."""

    def __init__(self, page):
        self._worker = page.workers[0]

    def __call__(self, code, **given):
        """The code may await, has `edge`, and may set `result`."""
        script = (
            "import asyncio, base64, pickle, js\nedge, result = js.edge, None\n"
            f"globals().update(pickle.loads({pickle.dumps(given)!r}))\n{code}\n"
            "base64.b64encode(pickle.dumps(result)).decode()"
        )
        answer = self._worker.evaluate("(script) => python.runPythonAsync(script)", script)
        return pickle.loads(base64.b64decode(answer))


_STOP = """
for task in (others := asyncio.all_tasks() - {asyncio.current_task()}):
    task.cancel()
await asyncio.gather(*others, return_exceptions=True)
await asyncio.sleep(0.01)
"""
_AFRESH = """
import functools, shutil, time, types
from ludolux.api.sources import Sources
from ludolux.browser import edge as edge_module
from ludolux.library import Library
from ludolux.live import runner
from ludolux.viewers import page
from ludolux.virtual.stepped import VirtualBoard

folder = Library().folder
shutil.rmtree(folder, ignore_errors=True)
for name, data in files.items():
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
edge_module.Sources = functools.partial(Sources, opened=opened)
runner.VirtualBoard = lambda wiring, _, serial, storage: VirtualBoard(wiring, seed, "", storage)
runner.time = types.SimpleNamespace(monotonic=lambda: time.monotonic() * haste)
page.MOMENT_S = moment_s
"""
_SHARE = """(stop) => {
    const connect = self.onmessage;
    self.onmessage = (event) => python.runPythonAsync(stop).then(() => connect(event));
}"""
# The first page's worker serves each page that it opens.
_BORROW = """
const Own = Worker;
window.Worker = function (...given) {
    return opener ? opener.worker : (window.worker = new Own(...given));
};
"""


class BootedSite:
    """One worker, which takes seconds to start, for the pages of many tests in turn."""

    def __init__(self, context, address):
        context.add_init_script(_BORROW)
        self.address, self._holder = address, context.new_page()
        self._holder.goto(f"{address}?board=senet-keys#/library")
        self._holder.get_by_role("heading", name="Library").wait_for()
        self.python = InWorker(self._holder)
        self.worker = self._holder.workers[0]
        self.worker.evaluate(_SHARE, _STOP)

    def new_page(self):
        with self._holder.expect_popup() as popup:
            self._holder.evaluate("localStorage.clear(); void open()")
        return popup.value

    def start_afresh(self, folder, **settings):
        """With a copy of this folder for its library."""
        files = {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in Path(folder).rglob("*")
            if file.is_file()
        }
        self.python(_STOP + _AFRESH, files=files, **settings)

    def stop(self):
        self.python(_STOP)

    def records(self):
        code = "result = {file.name: file.read_bytes() for file in folder.glob('*.ludo')}"
        return self.python(code)


class SiteTable(AtTable):
    """What `support.page.served` gives a test, for the session in the worker."""

    def __init__(self, site, address):
        self._python, self.address = site.python, address

    @property
    def snapshot(self):
        return self._python("result = edge.sources.runner.session.link.snapshot")

    def pass_time(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (met := condition()) and time.monotonic() < deadline:
            time.sleep(0.05)
        return met

    def play_on(self, record):
        code = "await (it := edge.sources.runner).finish(it.session.link.play_on(record, [], None))"
        self._python(code, record=record)
        self.wait(lambda now: now.synced and now.record.lines == record.lines)

    def do(self, commands, headline=""):
        self._python("for one in commands: edge.sources.runner.commands.do(one)", commands=commands)
        done = "it = edge.sources.runner.session\nresult = it.busy, it.now().advice.headline"
        assert self.pass_time(lambda: not (now := self._python(done))[0] and headline in now[1])
