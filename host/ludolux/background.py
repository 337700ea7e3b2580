"""Long work, kept off an event loop."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

Result = TypeVar("Result")


async def in_background(work: Callable[..., Result], *arguments: Any) -> Result:
    """Like `asyncio.to_thread`, but Ctrl-C doesn't have to wait for a half-made GIF."""
    if sys.platform == "emscripten":  # A browser's Python has no threads.
        return work(*arguments)
    future: Future[Result] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work(*arguments))
            except Exception as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
