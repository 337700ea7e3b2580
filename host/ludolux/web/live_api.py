"""One socket for each open page: the game and the lights go out, and commands come in."""

import asyncio
import contextlib
import itertools
import json
from dataclasses import asdict

from aiohttp import WSCloseCode, WSMsgType, web

from ludolux.drawing.svg import svg
from ludolux.errors import UserError
from ludolux.live.commands import Commands
from ludolux.live.state import Now
from ludolux.live.switches import Pieces
from ludolux.web import scenes
from ludolux.web.sources import SOURCES, Sources
from ludolux_engine.game import SEATS
from ludolux_engine.games import NAMES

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
                    _obey(message.data, sources.commands, pushed)
                except UserError as error:
                    await socket.send_json({"refusal": str(error)})
    finally:
        feeding.cancel()
        request.app[SOCKETS].discard(socket)
        with contextlib.suppress(UserError):
            while sources.commands and pushed:  # A page that closes lets go.
                sources.commands.do(f"release {pushed.pop()}")
    return socket


async def close_sockets(app: web.Application) -> None:
    for socket in list(app[SOCKETS]):
        await socket.close(code=WSCloseCode.GOING_AWAY)


def _obey(text: str, commands: Commands | None, pushed: set[str]) -> None:
    if commands is None:
        raise UserError("Only the virtual board can be played from the page.")
    try:
        asked = json.loads(text)["commands"]
    except (ValueError, LookupError, TypeError, RecursionError):
        asked = None
    if not isinstance(asked, list) or not all(isinstance(each, str) for each in asked):
        raise UserError('Send {"commands": [...]}, with each command as text.')
    for command in asked:
        commands.do(command)
        verb, _, button = command.partition(" ")
        if verb in ("push", "release"):
            (pushed.add if verb == "push" else pushed.discard)(button)


async def _feed(socket: web.WebSocketResponse, sources: Sources) -> None:
    """Send each part of the state when it changes, and the lights when they do."""
    with contextlib.suppress(ConnectionError):
        if sources.observer is None:
            await socket.send_json({"connection": {"words": "No board", "connected": False}})
            return
        observer, commands = sources.observer, sources.commands
        sent: scenes.Json = {}
        story, advice, lights = None, None, b""
        while True:
            # Ask whether a command is under way first: if none is, what follows is up to date.
            busy = commands is not None and commands.busy
            now = observer.now()
            state = _state(now, commands, busy)
            if now.story is not story:
                story, state["game"] = now.story, _game(now)
            if now.advice is not advice:
                advice, preview = now.advice, now.advice.preview
                state["preview"] = story and preview and svg(story.kind.picture(preview))
                state["hand"] = _hand(now) if commands else None
            if news := {key: part for key, part in state.items() if sent.get(key, ...) != part}:
                sent.update(news)
                await socket.send_json(news)
            if (latest := _lights(sources, now)) != lights:
                await socket.send_bytes(lights := latest)
            await asyncio.sleep(_FRAME_S)


def _state(now: Now, commands: Commands | None, busy: bool) -> scenes.Json:
    snapshot, surface, advice = now.snapshot, now.surface, now.advice
    words = "Virtual board" if commands else "Board connected"
    words = words if snapshot.connected else "Board not connected"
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
        "warnings": list(filter(None, [*snapshot.warnings, commands and commands.refusal])),
        "surface": {"labels": surface.labels, "centres": surface.centres, "legend": surface.legend},
    }
    if commands:
        pieces, seats = now.pieces or Pieces(), now.moment.game.seats if now.moment else 0
        each = surface.pieces_each if now.pieces else 0
        state["table"] = {
            "busy": busy,
            "levels": snapshot.levels,
            "pieces": pieces.placed,
            "held": pieces.held and {"cell": pieces.held[0], "seat": pieces.held[1]},
            "spare": [pieces.spare(seat, each) for seat in range(seats) if each],
        }
    return state


def _hand(now: Now) -> scenes.Json | None:
    if now.story is None or (seat := now.hand_seat) is None:
        return None
    if not (picture := now.story.kind.hand_picture(now.view(seat), seat)):
        return None
    return {"owner": now.story.names[seat], "run": _rack(seat), "picture": svg(picture)}


def _rack(seat: int) -> str:
    return f"rack-{SEATS[seat].lower()}"


def _game(now: Now) -> scenes.Json | None:
    if now.story is None or now.moment is None:
        return None
    story = now.story
    recent = list(story.moments(max(1, story.length + 1 - _RECENT_MOVES)))
    whole = [moment.told for moment in recent if not moment.game.mid_line]
    return {
        "name": now.moment.game.name,
        "title": story.kind.title,
        # A board that has never been used holds the first game, with nothing played.
        "begun": bool(story.record.lines) or now.moment.game.name != NAMES[0],
        "latest": whole[-1] if whole else story.kind.aim,
        "scene": scenes.scene(story, now.moment),
        "moves": [scenes.move(story, moment) for moment in recent],
    }


def _lights(sources: Sources, now: Now) -> bytes:
    if sources.virtual is None:
        return b""
    leds = sources.virtual.leds()
    for seat in set(range(len(SEATS))) - {now.hand_seat}:
        first, count = sources.virtual.board.geometry.runs.get(_rack(seat), (0, 0))
        leds[first : first + count] = [(0, 0, 0)] * count
    return bytes(itertools.chain.from_iterable(leds))
