"""One open page's live line: the game and the lights go out, and clicks come in."""

import asyncio
import contextlib
import json
import time
from collections.abc import Awaitable, Callable, Iterator

from ludolux.api.inputs import message_in
from ludolux.api.sources import Sources
from ludolux.errors import UserError
from ludolux.viewers.messages import Refusal
from ludolux.viewers.page import Page

Send = Callable[[str | bytes], Awaitable[None]]  # JSON, or the lights.


@contextlib.contextmanager
def live_line(
    sources: Sources, send: Send, frames_a_second: int
) -> Iterator[Callable[[str], Awaitable[None]]]:
    """Feed a page for the length of a block, which is given a function for the page's messages."""
    page = Page(sources.runner.commands) if sources.runner else None

    async def hear(text: str) -> None:
        try:
            if page is None:
                raise UserError("There is no board here.")
            page.obey(message_in(text))
        except UserError as error:
            await send(json.dumps(Refusal(refusal=str(error))))

    with contextlib.ExitStack() as stack:
        if page:
            stack.callback(page.close)
            feeding = asyncio.create_task(_feed(page, sources, send, 1 / frames_a_second))
            stack.callback(feeding.cancel)
        yield hear


async def _feed(page: Page, sources: Sources, send: Send, frame_s: float) -> None:
    links, awake = sources.links, sources.board().awake
    with contextlib.suppress(ConnectionError):
        lights = b""
        while await awake.wait():
            if page.has_new_game and links and links.phones.total():
                await asyncio.sleep(frame_s)  # Phones first.
            if news := page.news(links.phones if links else None):
                await send(json.dumps(news))
            if (latest := page.lights()) != lights:
                await send(lights := latest)
            await asyncio.sleep(frame_s - time.monotonic() % frame_s)
