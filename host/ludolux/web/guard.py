"""Answer only the page that this server sent, at the address that it was sent from.

Any site that a user visits can send requests to the server, or point a name of its own at it.
"""

from aiohttp import web
from aiohttp.typedefs import Handler

from ludolux.api.routing import refusal
from ludolux.errors import UserError
from ludolux.live.links import LOOPBACK
from ludolux.web.hosting import response_of

FRONT_PAGE = "front-page"  # The name of the one route that another site may link to.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _is_own_host(request: web.Request) -> bool:
    if request.transport is None:
        return False
    address, port = request.transport.get_extra_info("sockname")[:2]
    names = [address, "localhost"] if address == LOOPBACK else [address]
    suffix = "" if port == 80 else f":{port}"
    return request.headers.get("Host", "").lower() in [name + suffix for name in names]


def _is_own_page(request: web.Request) -> bool:
    own = f"http://{request.host}".lower()
    if request.headers.get("Origin", own).lower() != own:
        return False
    # A link from elsewhere may open the page, and nothing else. Pictures send no Origin.
    site = request.headers.get("Sec-Fetch-Site", "none")
    return site in ("none", "same-origin") or request.match_info.route.name == FRONT_PAGE


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_own_host(request):
        raise web.HTTPForbidden(text="Ludolux answers only at the address that it gave.")
    if not _is_own_page(request):
        raise web.HTTPForbidden(text="Ludolux answers only its own page.")
    if request.method == "POST" and request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send JSON.")
    try:
        return await handler(request)
    except (UserError, OSError) as error:
        return response_of(refusal(error))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
