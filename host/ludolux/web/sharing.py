"""The server that phones reach. It has its own port and its own few routes, so a route that is
added to the laptop's page is out of every link's reach without anyone's having to close it."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from functools import partial

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from ludolux.api.inputs import game_named, message_in
from ludolux.background import in_background
from ludolux.errors import UserError
from ludolux.live.links import LOOPBACK, Links
from ludolux.live.runner import Runner
from ludolux.session.state import Now
from ludolux.viewers import messages, scenes, seat_scenes
from ludolux.viewers.phone import ONLOOKER, Phone
from ludolux.web import admission, guard, hosting

_BEAT_S = 4  # A phone that hears nothing for longer knows that the network has gone.
_PING_S = 20
_TAP_GAP_S = 0.02
_GONE = "This link doesn't work any more. Scan your code on the laptop again."


@dataclass
class _Shared:
    runner: Runner
    links: Links
    door: admission.Admission = field(default_factory=admission.Admission)
    visits: list["_Visit"] = field(default_factory=list)  # The oldest first.


_SHARED = web.AppKey("shared", _Shared)
routes = web.RouteTableDef()


def _seat(request: web.Request) -> int:
    seat = request.app[_SHARED].links.seat_of(request.match_info["token"])
    if seat is None:
        raise web.HTTPNotFound(text=_GONE)
    return seat


def _html(request: web.Request, name: str) -> web.Response:
    """Its files are under the public address's path, which is all that a proxy passes."""
    page, public = hosting.static_file(name), request.app[_SHARED].links.public
    page.text = (page.text or "").replace(
        '"/static/', f'"{public.prefix if public else ""}/static/'
    )
    return page


@routes.get("/static/{name}")
async def _static(request: web.Request) -> web.Response:
    return hosting.static_file(request.match_info["name"])


@routes.get("/seat/{token}", name=guard.FRONT_PAGE)
async def _page(request: web.Request) -> web.Response:
    _seat(request)
    return _html(request, "seat.html")


@routes.get("/seat/{token}/rules/{game}")
async def _rules(request: web.Request) -> web.Response:
    _seat(request)
    name = game_named(request.match_info["game"])
    story = request.app[_SHARED].runner.session.now().story
    rules = story.rules if story and story.kind.name == name else ""
    return web.json_response(await in_background(scenes.rules, name, rules))


@routes.get("/seat/{token}/live")
async def _live(request: web.Request) -> web.WebSocketResponse:
    shared, seat = request.app[_SHARED], _seat(request)
    too_long = admission.MOST_MESSAGE_BYTES + 1  # aiohttp refuses a message of just this size.
    live = web.WebSocketResponse(max_msg_size=too_long, compress=False, heartbeat=_PING_S)
    await live.prepare(request)
    if transport := request.transport:
        await _Visit(shared, request.match_info["token"], Phone(seat), live, transport).run()
    return live


@dataclass(eq=False)
class _Visit:
    """One phone's socket. Only its own tasks ever wait for it, so a stalled phone holds nobody
    up, and it is sent the latest state, not a backlog, when it reads again."""

    shared: _Shared
    token: str
    phone: Phone
    live: web.WebSocketResponse
    transport: asyncio.Transport
    tapped: bool = False
    ousted: bool = False

    async def run(self) -> None:
        shared, seat = self.shared, self.phone.seat
        most = admission.MOST_ONLOOKERS if seat == ONLOOKER else admission.MOST_PHONES_A_SEAT
        # The oldest makes way, since a phone that has slept leaves a dead socket behind.
        for old in [visit for visit in shared.visits if visit.phone.seat == seat][: 1 - most]:
            old.oust()
        shared.visits.append(self)
        shared.door.live.add(self.transport)
        shared.links.phones[seat] += 1
        tasks = [asyncio.create_task(work) for work in (self._feed(), self._cut_off_when_renewed())]
        try:
            with contextlib.suppress(ConnectionError):
                await self._listen()
        finally:
            for task in tasks:
                task.cancel()
            # A polite close would wait for ever on a phone that has stopped reading.
            asyncio.get_running_loop().call_later(1, self.transport.abort)
            shared.visits.remove(self)
            shared.door.live.discard(self.transport)
            shared.links.phones[seat] -= 1

    def oust(self) -> None:
        """A phone that is still there is told, or it would come back and oust the next."""
        self.ousted = True
        self.shared.runner.wake()
        asyncio.get_running_loop().call_later(1, self.transport.abort)

    @property
    def _renewed(self) -> bool:
        return self.shared.links.seat_of(self.token) is None

    async def _feed(self) -> None:
        sent: dict[str, object] = {}
        runner = self.shared.runner
        with contextlib.suppress(ConnectionError):
            while not (self._renewed or self.ousted):
                now, self.tapped = runner.session.now(), False
                state = {**seat_scenes.public(now), **seat_scenes.own(now, self.phone)}
                await self.live.send_json(messages.unsent(state, sent))
                await runner.until(partial(self._has_news, now), _BEAT_S)
            if self.ousted:
                await self.live.send_json(messages.Ousted(ousted=True))

    def _has_news(self, sent: Now) -> bool:
        return self.tapped or self.ousted or self.shared.runner.session.now() is not sent

    async def _cut_off_when_renewed(self) -> None:
        await self.shared.runner.until(lambda: self._renewed)
        self.transport.abort()

    async def _listen(self) -> None:
        async for message in self.live:
            if message.type != WSMsgType.TEXT or self._renewed:
                return
            try:
                await self._obey(message.data)
            except UserError as error:
                await self.live.send_json(messages.Refusal(refusal=str(error)))
            self.tapped = True
            self.shared.runner.wake()
            await asyncio.sleep(_TAP_GAP_S)

    async def _obey(self, text: str) -> None:
        runner, phone = self.shared.runner, self.phone
        now = runner.session.now()
        match message_in(text):
            case {"ticket": ticket, "choice": index}:
                if line := phone.choose(now, ticket, index):
                    await runner.finish(runner.commands.play(line, now.snapshot.place))
            case {"ticket": ticket, "hint": True}:
                phone.check(now, ticket)
                actions = await in_background(now.hint)
                phone.check(runner.session.now(), ticket)
                phone.hint(now, actions)
            case _:
                raise UserError("A link can only make its own seat's choices.")


@web.middleware
async def _no_body(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.body_exists and not request.match_info.http_exception:
        raise web.HTTPBadRequest(text="A link's requests have no body.")
    return await handler(request)


@web.middleware
async def _dead_link(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A person who follows a dead link, or a part of one, gets a page."""
    try:
        return await handler(request)
    except web.HTTPNotFound:
        if "text/html" not in request.headers.get("Accept", ""):
            raise
    page = _html(request, "gone.html")
    page.set_status(web.HTTPNotFound.status_code)
    return page


async def _sign(request: web.Request, response: web.StreamResponse) -> None:
    """A tunnel that is down may answer 404 too, and that is no dead link."""
    response.headers["Ludolux"] = "seats"


async def _one_request(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.force_close()
        response.headers["Connection"] = "close"


def _under(prefix: str) -> Iterator[web.RouteDef]:
    """The same routes, for a proxy that leaves its path in the request."""
    for route in routes if prefix else ():
        assert isinstance(route, web.RouteDef)
        name = route.kwargs.get("name")
        yield web.get(prefix + route.path, route.handler, name=name and f"{name}-prefixed")


@contextlib.asynccontextmanager
async def sharing(board: Runner, links: Links, port: int = 0) -> AsyncIterator[None]:
    """Serve the links, at their addresses and on loopback, for the length of a block."""
    shared = _Shared(board, links)
    app = web.Application(middlewares=[guard.guard, _no_body, _dead_link])
    app[_SHARED] = shared
    app.add_routes(routes)
    if links.public:
        app[guard.PUBLIC] = links.public
        app.add_routes(_under(links.public.prefix))
    app.on_response_prepare.extend([guard.add_headers, _sign, _one_request])
    quiet = logging.getLogger(__name__)  # A stranger's bad requests must not fill the terminal.
    quiet.addFilter(
        lambda entry: not isinstance((entry.exc_info or [0, 0])[1], HttpProcessingError)
    )
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=quiet,
        shutdown_timeout=0.5,
        max_line_size=admission.MOST_HEADER_BYTES,
        max_field_size=admission.MOST_HEADER_BYTES,
        max_headers=admission.MOST_HEADERS,
        lingering_time=0,
    )
    await runner.setup()
    assert runner.server
    shared.door.server, loop = runner.server, asyncio.get_running_loop()
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        stack.callback(shared.door.drop_all)
        for address in dict.fromkeys([*links.addresses, LOOPBACK]):
            listener = hosting.listen(address, port, "--share-port")
            links.port = port = listener.getsockname()[1]
            stack.callback((await loop.create_server(shared.door, sock=listener)).close)
        yield
