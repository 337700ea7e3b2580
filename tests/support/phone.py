"""A shared link's socket, as a phone's page uses it."""

import asyncio
import contextlib
import json
import socket
from urllib.parse import urlsplit

import aiohttp

from support.page import PATIENCE_S


class Phone:
    def __init__(self, live):
        self.socket, self.state, self.heard = live, {}, []

    async def until(self, condition):
        """Read until the state meets the condition, and return the state."""
        async with asyncio.timeout(PATIENCE_S):
            while not (self.state and condition(self.state)):
                self.heard.append(await self.socket.receive_str())
                self.state |= json.loads(self.heard[-1])
        return self.state

    async def tap(self, label):
        """Choose what begins with these words. Return the message that was sent."""

        def found(state):
            choices = state["turn"]["choices"] if state["turn"] else []
            return [at for at, choice in enumerate(choices) if choice["label"].startswith(label)]

        state = await self.until(found)
        message = {"ticket": state["turn"]["ticket"], "choice": found(state)[0]}
        state["turn"] = None  # It is spent.
        await self.socket.send_json(message)
        return message

    async def refusal(self, message):
        self.state.pop("refusal", None)
        await self.socket.send_json(message)
        return (await self.until(lambda state: "refusal" in state))["refusal"]

    async def closed(self):
        async with asyncio.timeout(PATIENCE_S):
            async for _ in self.socket:
                pass


@contextlib.asynccontextmanager
async def phones(*urls):
    """A phone on each link, with the whole state read."""
    async with aiohttp.ClientSession() as session:
        opened = [Phone(await session.ws_connect(f"{url}/live")) for url in urls]
        for phone in opened:
            await phone.until(bool)
        yield opened


@contextlib.contextmanager
def stalled_phone(url):
    """A phone that opens its socket and then reads no more."""
    at = urlsplit(url)
    headers = [
        f"GET {at.path}/live HTTP/1.1",
        f"Host: {at.netloc}",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
    ]
    with socket.create_connection((at.hostname, at.port), PATIENCE_S) as connection:
        connection.sendall("\r\n".join([*headers, "", ""]).encode())
        assert b" 101 " in connection.recv(20)
        yield
