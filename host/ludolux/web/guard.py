"""Answer only the page that this server sent, at the address that it was sent from.

Any site that a user visits can send requests to the server, or point a name of its own at it.
"""

from aiohttp import web
from aiohttp.typedefs import Handler

from ludolux.api.routing import refusal
from ludolux.errors import UserError
from ludolux.live.links import LOOPBACK
from ludolux.live.public_url import PublicUrl
from ludolux.web.hosting import response_of

FRONT_PAGE = "front-page"  # Begins the name of a route that another site may link to.
PUBLIC = web.AppKey[PublicUrl]("public")  # One more address, if the application has it.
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


def _is_public_host(request: web.Request) -> bool:
    public = request.app.get(PUBLIC)
    return bool(public and request.headers.get("Host", "").lower() in public.hosts)


def _is_own_page(request: web.Request) -> bool:
    origins = [f"http://{request.host}".lower()] if _is_own_host(request) else []
    if public := request.app.get(PUBLIC):  # A proxy may have put this server's name in Host.
        origins.append(public.origin)
    if request.headers.get("Origin", origins[0]).lower() not in origins:
        return False
    # A link from elsewhere may open the page, and nothing else. Pictures send no Origin.
    site = request.headers.get("Sec-Fetch-Site", "none")
    is_front_page = (request.match_info.route.name or "").startswith(FRONT_PAGE)
    return site in ("none", "same-origin") or is_front_page


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not (_is_own_host(request) or _is_public_host(request)):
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
