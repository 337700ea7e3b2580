"""The server: its routes put together, and its life from start to Ctrl-C."""

import asyncio
import concurrent.futures
import contextlib
import socket
import threading
import time
import webbrowser
from collections.abc import Iterator
from pathlib import Path

from aiohttp import web

from ludolux.console import out
from ludolux.drawing.svg import svg
from ludolux.errors import UserError
from ludolux.games import find
from ludolux.library import Library
from ludolux.link import Link
from ludolux.records import Record
from ludolux.virtual.realtime import VirtualBoard
from ludolux.web import guard, library_api, live_api, records_api, scenes
from ludolux.web.sources import OPENED, SOURCES, Sources
from ludolux_engine.games import NAMES

_HOST = "127.0.0.1"
_STATIC = Path(__file__).parent / "static"
# Not from `mimetypes`: on Windows that asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

routes = web.RouteTableDef()


@routes.get("/")
@routes.get("/static/{name}")
async def _static(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    for file in _STATIC.iterdir():
        if file.name == name and file.suffix in _TYPES:
            kind = _TYPES[file.suffix]
            return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")
    raise web.HTTPNotFound


@routes.get("/api/setup")
async def _setup(request: web.Request) -> web.Response:
    sources, virtual = request.app[SOURCES], None
    if sources.virtual and (commands := sources.commands):
        board = sources.virtual.board
        virtual = {
            **scenes.build(board.geometry),
            "input": board.input,
            "has_cells": commands.has_cells,
            "buttons": list(commands.buttons),
            "games": commands.games,
        }
    home = f"replay/{OPENED}" if sources.opened else "play" if sources.link else "library"
    games = [scenes.game_card(name) for name in NAMES]
    facts = {"home": home, "has_board": sources.link is not None, "virtual": virtual}
    return web.json_response({**facts, "games": games})


def _game(request: web.Request) -> str:
    if request.match_info["game"] not in NAMES:
        raise web.HTTPNotFound(text="There is no such game.")
    return request.match_info["game"]


@routes.get("/api/rules/{game}")
async def _rules(request: web.Request) -> web.Response:
    return web.json_response(scenes.rules(_game(request)))


@routes.get("/api/covers/{game}")
async def _cover(request: web.Request) -> web.Response:
    return web.Response(text=svg(find(_game(request)).cover(), 900), content_type="image/svg+xml")


def _application(sources: Sources) -> web.Application:
    app = web.Application(middlewares=[guard.guard], client_max_size=8192)
    app[SOURCES], app[live_api.SOCKETS] = sources, set()
    for table in (routes, library_api.routes, live_api.routes, records_api.routes):
        app.add_routes(table)
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(live_api.close_sockets)
    return app


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        advice = "Give another --http-port, or leave it out."
        raise UserError(f"The page can't use port {port}: {cause}. {advice}") from error


async def _serve_until(
    stop: "concurrent.futures.Future[None]", app: web.Application, listener: socket.socket
) -> None:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    await asyncio.wrap_future(stop)
    await runner.cleanup()


@contextlib.contextmanager
def running(sources: Sources, http_port: int = 0) -> Iterator[str]:
    """Serve on a thread of its own for the length of a `with` block, which is given the address."""
    stop: concurrent.futures.Future[None] = concurrent.futures.Future()
    with contextlib.closing(sources), _listen(http_port) as listener:
        serving = _serve_until(stop, _application(sources), listener)
        thread = threading.Thread(target=asyncio.run, args=[serving], name="page", daemon=True)
        thread.start()
        try:
            yield f"http://{_HOST}:{listener.getsockname()[1]}/"
        finally:
            stop.set_result(None)
            thread.join()


def serve(
    *,
    library: Library,
    link: Link | None = None,
    virtual: VirtualBoard | None = None,
    record: Record | None = None,
    http_port: int = 0,
    open_browser: bool = True,
) -> None:
    """Serve the page until Ctrl-C, which is passed on. With `record`, it opens at that replay."""
    with running(Sources(library, link, virtual, record), http_port) as address:
        out.print(f"The page is at {address} (Ctrl-C stops it).")
        if open_browser:  # A text browser would block, so it gets a thread.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while True:
            time.sleep(3600)
