"""Requests, answers, and the table that leads from one to the other."""

import json
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

from ludolux.api.sources import Sources
from ludolux.errors import UserError
from ludolux.story import HiddenHands


@dataclass(frozen=True)
class Request:
    sources: Sources
    parts: Mapping[str, str]  # What stood for each {name} in the route's path.
    query: Mapping[str, str]
    data: bytes


class Answer(NamedTuple):
    data: bytes
    type: str
    status: int = 200


class BadRequest(UserError):
    """One that the page would never send."""


class NotFound(UserError):
    pass


Handler = Callable[[Request], Awaitable[object]]
_Given = TypeVar("_Given", bound=Handler)


class Route(NamedTuple):
    method: str
    path: str  # Under api/, such as games/{key}.
    handler: Handler


class Routes(list[Route]):
    """A handler returns an `Answer`, or else a message, which is sent as JSON."""

    def add(self, method: str, path: str) -> Callable[[_Given], _Given]:
        def added(handler: _Given) -> _Given:
            self.append(Route(method, path, handler))
            return handler

        return added


def refusal(error: UserError | OSError) -> Answer:
    status = {BadRequest: 400, HiddenHands: 403, NotFound: 404}.get(type(error), 422)
    # A file's name may not be UTF-8.
    return Answer(str(error).encode(errors="replace"), "text/plain; charset=utf-8", status)


async def answer(
    routes: Iterable[Route], sources: Sources, method: str, target: str, data: bytes
) -> Answer:
    """`target` is a path and its query, as they are written in an address."""
    path, _, query = target.partition("?")
    try:
        handler, parts = _find(routes, method, path)
        asked = dict(parse_qsl(query, keep_blank_values=True))
        found = await handler(Request(sources, parts, asked, data))
    except (UserError, OSError) as error:
        return refusal(error)
    if isinstance(found, Answer):
        return found
    return Answer(json.dumps(found).encode(), "application/json")


def _find(routes: Iterable[Route], method: str, path: str) -> tuple[Handler, dict[str, str]]:
    for route in routes:
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path)
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route.handler, {key: unquote(part) for key, part in found.groupdict().items()}
    raise NotFound("Ludolux has no such address.")
