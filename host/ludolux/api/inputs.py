"""What a request says, checked."""

import base64
import json
from typing import Any

from ludolux.api.routing import BadRequest, NotFound, Request
from ludolux.installed import working_games
from ludolux.textfile import printable
from ludolux_engine.game import SEATS


def message_in(text: str | bytes) -> object:
    """What has been sent, or None if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def body(request: Request) -> dict[str, Any]:
    found = message_in(request.data)
    if not isinstance(found, dict):
        raise BadRequest("The request must be a JSON object.")
    return found


def texts(request: Request, *keys: str) -> list[str]:
    given = body(request)
    if not all(isinstance(given.get(key), str) for key in keys):
        raise BadRequest(f"Give {' and '.join(keys)} as text.")
    return [given[key] for key in keys]


def uploaded(request: Request) -> tuple[str, bytes]:
    """A file's name, and what it holds."""
    name, packed = texts(request, "name", "base64")
    try:
        return printable(name[:200]), base64.b64decode(packed, validate=True)
    except ValueError as error:
        raise BadRequest("The file is not in base64.") from error


def game_named(name: str) -> str:
    if name not in working_games():
        raise NotFound("There is no such game.")
    return name


def number(given: object, what: str, least: int, most: int) -> int:
    text = str(given)
    if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
        raise BadRequest(f"The {what} must be a number from {least} to {most}.")
    return int(text)


def names(given: dict[str, Any]) -> list[str]:
    """Players' names in seat order, each as one line of text."""
    found = given.get("names")
    if not isinstance(found, list) or len(found) > len(SEATS):
        raise BadRequest("Give a list of names, one for each seat.")
    if not all(isinstance(name, str) and len(name) <= 200 for name in found):
        raise BadRequest("A name is text, of at most 200 characters.")
    return [printable(" ".join(name.split())) for name in found]
