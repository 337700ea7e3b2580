"""One socket for each open page: the game and the lights go out, and commands come in."""

import asyncio
import contextlib
import itertools
import json
from dataclasses import asdict

from aiohttp import WSCloseCode, WSMsgType, web

from ludolux.drawing.svg import svg
from ludolux.errors import UserError
from ludolux.presentation.handling import Handling
from ludolux.presentation.live import Now, Present
from ludolux.web import scenes
from ludolux.web.sources import SOURCES, Sources
from ludolux_engine.games import NAMES
from ludolux_firmware.light.panels import RACKS

routes = web.RouteTableDef()
SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])
_FRAME_S = 1 / 30
_RECENT_MOVES = 30


@routes.get("/api/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    sources, socket = request.app[SOURCES], web.WebSocketResponse(max_msg_size=4096, compress=False)
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    feeding = asyncio.create_task(_feed(socket, sources))
    pushed: set[str] = set()
    try:
        async for message in socket:
            if message.type == WSMsgType.TEXT:
                try:
                    _obey(message.data, sources.handling, pushed)
                except UserError as error:
                    await socket.send_json({"refusal": str(error)})
    finally:
        feeding.cancel()
        request.app[SOCKETS].discard(socket)
        with contextlib.suppress(UserError):
            while sources.handling and pushed:  # A page that closes lets go.
                sources.handling.do(f"release {pushed.pop()}")
    return socket


async def close_sockets(app: web.Application) -> None:
    for socket in list(app[SOCKETS]):
        await socket.close(code=WSCloseCode.GOING_AWAY)


def _obey(text: str, handling: Handling | None, pushed: set[str]) -> None:
    if handling is None:
        raise UserError("Only the virtual board can be played from the page.")
    try:
        commands = json.loads(text)["commands"]
    except (ValueError, LookupError, TypeError, RecursionError):
        commands = None
    if not isinstance(commands, list) or not all(isinstance(each, str) for each in commands):
        raise UserError('Send {"commands": [...]}, with each command as text.')
    for command in commands:
        handling.do(command)
        verb, _, button = command.partition(" ")
        if verb in ("push", "release"):
            (pushed.add if verb == "push" else pushed.discard)(button)


async def _feed(socket: web.WebSocketResponse, sources: Sources) -> None:
    """Send each part of the state when it changes, and the lights when they do."""
    with contextlib.suppress(ConnectionError):
        if sources.link is None:
            await socket.send_json({"connection": {"words": "No board", "connected": False}})
            return
        present, handling = Present(sources.link), sources.handling
        sent: scenes.Json = {}
        story, advice, lights = None, None, b""
        while True:
            # Ask whether the hands are busy first: if they are not, what follows is up to date.
            busy = handling is not None and handling.busy
            now = present.now(handling.backstage() if handling else None)
            state = _state(now, handling, busy)
            if now.story is not story:
                story, state["game"] = now.story, _game(now)
            if now.advice is not advice:
                advice, preview = now.advice, now.advice.preview
                state["preview"] = story and preview and svg(story.looks.picture(preview))
            if news := {key: part for key, part in state.items() if sent.get(key, ...) != part}:
                sent.update(news)
                await socket.send_json(news)
            if (latest := _lights(sources, now)) != lights:
                await socket.send_bytes(lights := latest)
            await asyncio.sleep(_FRAME_S)


def _state(now: Now, handling: Handling | None, busy: bool) -> scenes.Json:
    snapshot, surface, advice = now.snapshot, now.surface, now.advice
    words = "Virtual board" if handling else "Build connected"
    words = words if snapshot.connected else "Build not connected"
    state: scenes.Json = {
        "connection": {"words": words, "connected": snapshot.connected},
        "advice": {
            "headline": advice.headline,
            "detail": advice.detail,
            "choices": list(map(asdict, advice.choices)),
            "offers": [
                {**asdict(offer), "usual": offer is advice.usual} for offer in advice.offers
            ],
            "cells": advice.cells,
        },
        "warnings": now.warnings,
        "surface": {"labels": surface.labels, "centres": surface.centres, "legend": surface.legend},
    }
    if handling:
        pieces, names = handling.pieces, now.story.names if now.story else []
        each = 0 if now.backstage.pieces is None else surface.pieces_each
        rack = now.rack_seat
        state["table"] = {
            "busy": busy,
            "levels": now.backstage.levels,
            "pieces": pieces.standing,
            "held": pieces.held and {"cell": pieces.held[0], "seat": pieces.held[1]},
            "spare": [pieces.spare(seat, each) for seat in range(len(names)) if each],
            "rack": None if rack is None else f"{names[rack]}'s rack",
        }
    return state


def _game(now: Now) -> scenes.Json | None:
    if now.story is None or now.moment is None:
        return None
    story = now.story
    recent = list(story.moments(max(1, story.length + 1 - _RECENT_MOVES)))
    whole = [moment.told for moment in recent if not moment.game.mid_line]
    return {
        "name": now.moment.game.name,
        "title": story.looks.title,
        # A board that has never been used holds the first game, with nothing played.
        "begun": bool(story.record.lines) or now.moment.game.name != NAMES[0],
        "latest": whole[-1] if whole else story.looks.aim,
        "scene": scenes.scene(story, now.moment),
        "moves": [scenes.move(story, moment) for moment in recent],
    }


def _lights(sources: Sources, now: Now) -> bytes:
    if sources.virtual is None:
        return b""
    leds = sources.virtual.leds()
    if sources.virtual.board.panels:
        leds = leds[:RACKS] + now.rack(leds)
    return bytes(itertools.chain.from_iterable(leds))
