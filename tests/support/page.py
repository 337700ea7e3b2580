"""The page's server, with or without a virtual board behind it."""

import asyncio
import contextlib
import http.client
import json
import queue
import signal
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

import aiohttp
import pytest

from ludolux.api.sources import Sources
from ludolux.boards import load_board
from ludolux.library import Library
from ludolux.library.board_games import BoardGames
from ludolux.live.links import LOOPBACK, Links
from ludolux.live.real_board import on_port
from ludolux.live.runner import Runner, feeding
from ludolux.session.session import Session
from ludolux.virtual.stepped import VirtualBoard
from ludolux.web.server import serving
from ludolux.web.sharing import sharing
from support.socket_board import BoardOnSocket
from support.table import AtTable

_WINDOWS = sys.platform == "win32"
PATIENCE_S = 60


@dataclass
class Client:
    address: str

    def fetch(self, path, body=None, headers=None):
        """(status, bytes). With a body it is a POST."""
        connection = http.client.HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE_S)
        with contextlib.closing(connection):
            data = body if body is None or isinstance(body, bytes) else json.dumps(body)
            headers = {"Content-Type": "application/json", **(headers or {})}
            connection.request("GET" if body is None else "POST", path, data, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def get(self, path):
        status, data = self.fetch(path)
        assert status == 200, data
        return json.loads(data)

    def listen(self, until, send=(), headers=None):
        """The live socket's messages, up to the one that `until` accepts."""

        async def talk():
            heard = []
            async with (
                asyncio.timeout(PATIENCE_S),
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self.address}api/live", headers=headers) as socket,
            ):
                for text in send:
                    await socket.send_str(text)
                while not (heard and until(heard[-1])):
                    data = (await socket.receive()).data
                    heard.append(json.loads(data) if isinstance(data, str) else data)
            return heard

        return asyncio.run(talk())


class Served(AtTable, Client):
    """An event loop on a thread of its own, as it is in another process for a browser."""

    address = sources = runner = board = None

    def __init__(self, stack):
        self._loop, self._stack = asyncio.new_event_loop(), stack
        thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        thread.start()
        stack.callback(self._loop.close)
        stack.callback(thread.join)
        stack.callback(self._loop.call_soon_threadsafe, self._loop.stop)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def enter(self, block):
        """Stay inside an asynchronous `with` block until the end."""
        entered, leaving = queue.Queue(), asyncio.Event()

        async def stay():
            try:
                async with block as value:
                    entered.put(lambda: value)
                    await leaving.wait()
            finally:
                entered.put(lambda: staying.result())

        staying = asyncio.run_coroutine_threadsafe(stay(), self._loop)
        value = entered.get()()
        self._stack.callback(staying.result)
        self._stack.callback(self._loop.call_soon_threadsafe, leaving.set)
        return value

    def attach(self, runner):
        self.runner, self.session, self.commands = runner, runner.session, runner.commands
        return self

    def catch_up(self):
        self.wait(lambda now: now.synced and now.prompt)
        return self

    def call(self, function, *arguments):
        async def call():
            return function(*arguments)

        return self._run(call())

    def pass_time(self, condition):
        return self._run(self.runner.until(condition, PATIENCE_S))


@contextlib.contextmanager
def mirroring(block):
    """Inside `on_port` or `on_virtual_board`."""
    with contextlib.ExitStack() as stack:
        page = Served(stack)
        yield page.attach(page.enter(block))


@contextlib.contextmanager
def served(
    folder, build=None, *, seed=1, as_real=False, opened=None, share=False, public=None, port=0
):
    """With `as_real`, the page is given only a port, as it is for a Pico."""
    library, links = Library(folder), Links([LOOPBACK], public) if share else None
    with contextlib.ExitStack() as stack:
        board = None
        if build and as_real:
            board = stack.enter_context(BoardOnSocket(load_board(build).data, seed))
        page = Served(stack)
        if board:
            page.attach(page.enter(on_port(board.url, library))).catch_up()
        elif build:
            board = VirtualBoard(load_board(build).data, seed)
            runner = Runner(Session(BoardGames(library), board))
            page.enter(feeding(runner.run_virtual()))
            page.attach(runner).catch_up()
        if links:
            page.enter(sharing(page.runner, links))
        page.board, page.sources = board, Sources(library, page.runner, opened, links)
        page.address = page.enter(serving(page.sources, port))
        yield page


class Running:
    """A `ludolux` command in a process of its own, which is stopped with Ctrl-C."""

    def __init__(self, *arguments):
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-m", "ludolux", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            # A shell starts its background jobs with Ctrl-C ignored.
            preexec_fn=None if _WINDOWS else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.lines = []
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.lines.append(line)
            self._unread.put(line)
        self._unread.put(None)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()

    def type(self, line):
        print(line, file=self._process.stdin, flush=True)

    def expect(self, words):
        """The next line that holds these words."""
        with contextlib.suppress(queue.Empty):
            while (line := self._unread.get(timeout=PATIENCE_S)) is not None:
                if words in line:
                    return line
        raise AssertionError(f"no '{words}' in:\n{''.join(self.lines)}")

    def finish(self):
        """End its input, and return the exit status."""
        self._process.stdin.close()
        return self._status()

    def interrupt(self):
        """The exit status."""
        if _WINDOWS:
            pytest.skip("Windows can't send Ctrl-C to one process")
        time.sleep(0.3)  # Python misses a signal that comes just as it begins to wait for input.
        self._process.send_signal(signal.SIGINT)
        return self._status()

    def _status(self):
        status = self._process.wait(PATIENCE_S)
        self._reader.join()
        assert "Traceback" not in "".join(self.lines)
        return status
