"""The shared links, for the laptop's own page."""

import segno

from ludolux.api import messages
from ludolux.api.inputs import body
from ludolux.api.routing import BadRequest, NotFound, Request, Routes
from ludolux.live.links import NOT_SHARED, Links, link_name

routes = Routes()


def _links(request: Request) -> Links:
    if links := request.sources.links:
        return links
    raise NotFound(NOT_SHARED)


@routes.add("GET", "links")
async def links(request: Request) -> messages.Links:
    shared = _links(request)
    address = request.query.get("address") or shared.ways_in[0]
    if address not in shared.ways_in:
        raise BadRequest("The game is not shared at that address.")
    rows: list[messages.Link] = []
    for seat in shared.seats:
        url = shared.url(seat, address)
        code = segno.make_qr(url).svg_inline(omitsize=True, light="#fff", svgclass=None)
        code = code.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        rows.append({"seat": seat, "name": link_name(seat), "url": url, "code": code})
    return {"addresses": shared.ways_in, "links": rows}


@routes.add("POST", "links/renew")
async def renew(request: Request) -> None:
    shared, seats = _links(request), body(request).get("seats")
    if not isinstance(seats, list) or not all(seat in shared.seats for seat in seats):
        raise BadRequest("Give a list of the seats whose links are to be renewed.")
    shared.renew(seats)
    request.sources.board().wake()
