"""The page's server: it carries requests and the live line to `api`, from start to Ctrl-C."""

import asyncio
import contextlib
import webbrowser
from collections.abc import AsyncIterator

from aiohttp import WSCloseCode, WSMsgType, web

from ludolux.api import routes as everywhere
from ludolux.api.live import live_line
from ludolux.api.routing import answer
from ludolux.api.sources import Sources
from ludolux.background import in_background
from ludolux.console import out
from ludolux.live.links import LOOPBACK
from ludolux.records import link
from ludolux.textfile import MAX_BYTES
from ludolux.web import guard, hosting, links_api

ROUTES = [*everywhere.ROUTES, *links_api.routes]
_SOURCES = web.AppKey("sources", Sources)
_SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])
_MOST_UPLOADED = 2 * MAX_BYTES  # A record at its limit, in base64, and its name.
_LONGEST_LINE = link.MOST_LETTERS + 8000  # A request's path may hold a record.
_FRAMES_A_SECOND = 30
routes = web.RouteTableDef()


@routes.get("/", name=guard.FRONT_PAGE)
@routes.get("/static/{name}")
async def _static(request: web.Request) -> web.Response:
    return hosting.static_file(request.match_info.get("name", "index.html"))


@routes.get("/api/live")
async def _live(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=4096, compress=False)
    await socket.prepare(request)

    async def send(data: str | bytes) -> None:
        await (socket.send_str(data) if isinstance(data, str) else socket.send_bytes(data))

    request.app[_SOCKETS].add(socket)
    try:
        with live_line(request.app[_SOURCES], send, _FRAMES_A_SECOND) as hear:
            async for message in socket:
                if message.type == WSMsgType.TEXT:
                    await hear(message.data)
    finally:
        request.app[_SOCKETS].discard(socket)
    return socket


@routes.route("*", "/api/{target:.*}")
async def _api(request: web.Request) -> web.Response:
    target, data = request.raw_path.removeprefix("/api/"), await request.read()
    found = await answer(ROUTES, request.app[_SOURCES], request.method, target, data)
    response = hosting.response_of(found)
    response.headers["Content-Disposition"] = "attachment"  # No answer is a page of its own.
    return response


async def _close_sockets(app: web.Application) -> None:
    for socket in list(app[_SOCKETS]):
        await socket.close(code=WSCloseCode.GOING_AWAY)


def application(sources: Sources) -> web.Application:
    app = web.Application(middlewares=[guard.guard], client_max_size=_MOST_UPLOADED)
    app[_SOURCES], app[_SOCKETS] = sources, set()
    app.add_routes(routes)
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(_close_sockets)
    return app


@contextlib.asynccontextmanager
async def serving(sources: Sources, http_port: int = 0) -> AsyncIterator[str]:
    """Serve for the length of a block, which is given the address."""
    with hosting.listen(LOOPBACK, http_port, "--http-port") as listener:
        runner = web.AppRunner(
            application(sources), access_log=None, shutdown_timeout=0.5, max_line_size=_LONGEST_LINE
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        finally:
            await runner.cleanup()


async def serve(sources: Sources, http_port: int = 0, open_browser: bool = True) -> None:
    """Serve the page until cancelled, as by Ctrl-C."""
    async with serving(sources, http_port) as address:
        out.print(f"The page is at {address} (Ctrl-C stops it).")
        if open_browser:
            await in_background(webbrowser.open, address)  # A text browser would block.
        await asyncio.Future()
