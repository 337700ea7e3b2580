"""Limits on what the local network may ask of the server."""

import asyncio
from typing import cast

from aiohttp import web

from ludolux_engine.compat import override

MOST_CONNECTIONS = 128
MOST_FROM_ONE_ADDRESS = 48
MOST_PHONES_A_SEAT = 4
MOST_ONLOOKERS = 16
MOST_HEADER_BYTES = 4096  # In the request line, and in each header.
MOST_HEADERS = 64  # A browser sends 20 or so, and a tunnel adds its own.
MOST_MESSAGE_BYTES = 256
REQUEST_S = 10  # A connection is one request, which must be over by then, or be a live socket.


class Admission:
    """Makes the protocol for each new connection."""

    def __init__(self) -> None:
        self.server: web.Server
        self.live: set[asyncio.BaseTransport] = set()  # Those that have shown a good link.
        self._open: dict[asyncio.Transport, str] = {}  # Each one's address.

    def __call__(self) -> asyncio.Protocol:
        return _Arrival(self)

    def admit(self, transport: asyncio.Transport) -> None:
        self._open = {each: peer for each, peer in self._open.items() if not each.is_closing()}
        address = (transport.get_extra_info("peername") or [""])[0]
        peers = list(self._open.values())
        if len(peers) >= MOST_CONNECTIONS or peers.count(address) >= MOST_FROM_ONE_ADDRESS:
            transport.abort()
            return
        self._open[transport] = address
        handler = self.server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        asyncio.get_running_loop().call_later(REQUEST_S, self._time_up, transport)

    def _time_up(self, transport: asyncio.Transport) -> None:
        if transport not in self.live:
            transport.abort()

    def drop_all(self) -> None:
        for transport in self._open:
            transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, admission: Admission) -> None:
        self._admission = admission

    @override
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admission.admit(cast(asyncio.Transport, transport))
