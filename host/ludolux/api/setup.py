"""What a page is told once: its board, and the games with their covers."""

from ludolux.api.inputs import game_named
from ludolux.api.routing import Answer, Request, Routes
from ludolux.api.sources import OPENED
from ludolux.drawing.svg import svg
from ludolux.games import find
from ludolux.installed import working_games
from ludolux.viewers import messages, scenes

routes = Routes()


@routes.add("GET", "setup")
async def setup(request: Request) -> messages.Setup:
    sources = request.sources
    commands = sources.runner.commands if sources.runner else None
    return {
        "home": f"replay/{OPENED}" if sources.opened else "play" if commands else "library",
        "has_board": bool(commands),
        "shared": bool(sources.links),
        "virtual": scenes.build(commands),
        "games": [scenes.game_card(name, commands) for name in working_games()],
    }


@routes.add("GET", "covers/{game}")
async def cover(request: Request) -> Answer:
    picture = find(game_named(request.parts["game"])).cover()
    return Answer(svg(picture, 900).encode(), "image/svg+xml")
