"""The routes about rules: their page, and how long a game by them lasts."""

from ludolux.api.inputs import game_named
from ludolux.api.messages import Length
from ludolux.api.routing import NotFound, Request, Routes
from ludolux.background import in_background
from ludolux.games import find
from ludolux.presentation.length import usual_length
from ludolux.records.rules import game_under, rules_in
from ludolux.viewers import scenes
from ludolux.viewers.messages import Rules

routes = Routes()


def _asked(request: Request) -> tuple[str, str]:
    """A game and its rules. With none given, they are those being replayed or played."""
    name = game_named(request.parts["game"])
    if "rules" not in request.query:
        return name, request.sources.rules_in_use(name)
    house, typed = find(name).house_rules(), request.query["rules"]
    return name, house.read(typed) if house else rules_in(game_under(name, typed))


@routes.add("GET", "rules/{game}")
async def rules(request: Request) -> Rules:
    return await in_background(scenes.rules, *_asked(request))


@routes.add("GET", "rules/{game}/length")
async def length(request: Request) -> Length:
    name, asked = _asked(request)
    if not find(name).house_rules():
        raise NotFound("This game has only one set of rules.")
    async with request.sources.trial:
        return await request.sources.compute(_length, name, asked)


def _length(name: str, rules: str) -> Length:
    house = find(name).house_rules()
    assert house
    found = usual_length(house, rules)
    return {"words": found.words, "method": found.method, "very_long": found.very_long}
