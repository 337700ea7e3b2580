"""From a phone's last tap until all four phones have the move, on loopback.

The real command runs in a process of its own, with the virtual table, the laptop's page open, and
a fifth phone that has stopped reading. The time includes the board's check and its write to flash,
and the library's write to disk. It leaves out the Wi-Fi, and the phone's drawing.
"""

import asyncio
import contextlib
import json
import random
import statistics
import tempfile
import time

import aiohttp

from bench.figures import Figure
from support.page import Running
from support.phone import phones, stalled_phone

MOVES = 60  # Of each game, at least.
_TARGET_MS = 100
_PAUSE_S = 0.25  # Between moves: nobody plays faster.


async def _move(opened, chance):
    """Tap at random until a line is played. Return how long that took to reach everyone, in ms."""
    mover = next(phone for phone in opened if phone.state["turn"])
    while True:
        turn = mover.state["turn"]
        choices = [each for each in turn["choices"] if not (each["minor"] or each["refusal"])]
        choice = chance.choice([each for each in choices if each["label"]])
        if choice["plays"]:
            break
        await mover.tap(choice["label"])
        await mover.until(lambda state: state["turn"])
    await asyncio.sleep(_PAUSE_S)
    before, began = mover.state["game"], time.perf_counter()
    await mover.tap(choice["label"])
    await asyncio.gather(*(phone.until(lambda now: now["game"] != before) for phone in opened))
    return (time.perf_counter() - began) * 1000


async def _times(page, urls, command):
    times, chance = [], random.Random(1)
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{page}api/live") as laptop:

        async def read_on():
            async for _ in laptop:
                pass

        reading = asyncio.create_task(read_on())
        while len(times) < MOVES:
            await laptop.send_str(json.dumps({"commands": [command]}))
            await asyncio.sleep(2)
            async with phones(*urls) as opened:
                await _move(opened, chance)  # The first throw or the deal.
                while not opened[0].state["game"]["scene"]["finished"] and len(times) < MOVES:
                    times.append(await _move(opened, chance))
        reading.cancel()
    return times


def measure():
    options = "--virtual", "--no-browser", "--share", "--share-on", "127.0.0.1"
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        play = stack.enter_context(Running("play", *options, "--library", folder))
        *seats, onlooker = (play.expect("http://").split()[-1] for _ in range(5))
        page = play.expect("The page is at").split()[4]
        stack.enter_context(stalled_phone(onlooker))
        for title, command in (("Senet", "new senet"), ("Delhi", "new delhi" + " person" * 4)):
            times = asyncio.run(_times(page, seats, command))
            name = f"{title}: a move reaches four phones"
            yield Figure(f"{name}, median", statistics.median(times), "ms", _TARGET_MS)
            yield Figure(f"{name}, slowest of {len(times)}", max(times), "ms", _TARGET_MS)
