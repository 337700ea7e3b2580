"""What both servers need: a port, the page's own files, and a way to answer."""

import socket

from aiohttp import web

from ludolux.api.routing import Answer
from ludolux.errors import UserError
from ludolux.paths import STATIC

# Not from `mimetypes`: on Windows that asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def static_file(name: str) -> web.Response:
    for file in STATIC.iterdir():
        if file.name == name and file.suffix in _TYPES:
            kind = _TYPES[file.suffix]
            return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")
    raise web.HTTPNotFound


def response_of(answer: Answer) -> web.Response:
    return web.Response(
        body=answer.data, status=answer.status, headers={"Content-Type": answer.type}
    )


def listen(address: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        advice = f"Give another {option}, or leave it out."
        raise UserError(
            f"The page can't use port {port} at {address}: {cause}. {advice}"
        ) from error
