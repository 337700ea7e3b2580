"""The routes about one record: its moves, pictures, chart and files."""

import functools

from ludolux.api.inputs import body, names, number, uploaded
from ludolux.api.routing import Answer, BadRequest, NotFound, Request, Routes
from ludolux.background import in_background
from ludolux.errors import UserError
from ludolux.export.files import KINDS, picture_file
from ludolux.export.replay_page import replay_page
from ludolux.library.adding import Adder
from ludolux.records import LEVEL_NAMES, Record, link, parse_record
from ludolux.records.players import levels_in
from ludolux.story import Story
from ludolux.viewers import messages, scenes

routes = Routes()
_TYPES = {
    "gif": "image/gif",
    "html": "text/html",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ludo": "text/plain",
}


async def _story(request: Request) -> Story:
    return await request.sources.story(request.parts["key"])


@routes.add("GET", "games/{key}")
async def replay(request: Request) -> messages.Replay:
    binned = request.sources.library.is_binned(request.parts["key"])
    return await in_background(scenes.replay, await _story(request), binned)


@routes.add("GET", "games/{key}/moves/{move}")
async def scene(request: Request) -> messages.Scene:
    story = await _story(request)
    move = number(request.parts["move"], "move", 0, story.length)
    return scenes.scene(story, await in_background(story.at, move))


@functools.lru_cache(maxsize=16)
def _swings(text: str) -> messages.Chart:
    return scenes.swings(Story(parse_record(text, "the record")))


@routes.add("GET", "games/{key}/analysis")
async def analysis(request: Request) -> messages.Chart:
    story = await _story(request)
    if story.hidden:  # A better move would name tiles that the player holds.
        return await in_background(scenes.scores, story)
    return await request.sources.compute(_swings, story.open_record().text())


@routes.add("GET", "games/{key}/file/{kind}")
async def file(request: Request) -> Answer:
    kind = request.parts["kind"]
    if kind in KINDS:
        story = await _story(request)
        move = number(request.query.get("move", story.length), "move", 0, story.length)
        data = await in_background(picture_file, story, kind, move)
    elif kind == "html":
        data = await in_background(replay_page, await _story(request))
    elif kind == "ludo":
        data = (await _story(request)).open_record().text().encode()
    else:
        raise NotFound("A game can be saved as ludo, html, gif, png or svg.")
    return Answer(data, _TYPES[kind])


@routes.add("POST", "open")
async def open_file(request: Request) -> str:
    """The key of a record that is kept nowhere else. Of a mail, it holds the game alone."""
    name, data = uploaded(request)
    return link.pack(await in_background(parse_record, data, name))


@routes.add("GET", "games/{key}/link")
async def packed(request: Request) -> str:
    return link.pack((await _story(request)).open_record())


@routes.add("POST", "games/{key}/keep")
async def keep(request: Request) -> str:
    record, library = (await _story(request)).record, request.sources.library
    data, name = record.text().encode(), record.header["game"]
    return await in_background(lambda: Adder(library).add(data, name).words())


@routes.add("POST", "games/{key}/names")
async def name_players(request: Request) -> None:
    given = names(body(request))
    await request.sources.name_players(request.parts["key"], given)


def _count_asked(request: Request, story: Story) -> int:
    """How many of the record's lines lead to the move that the request names."""
    return story.at(number(body(request).get("move"), "move", 0, story.length)).count


@routes.add("POST", "games/{key}/play-on")
async def play_on(request: Request) -> None:
    """The board hides the hands as it does in any game, so a hidden record will do."""
    story = await _story(request)
    record = story.record
    begun = Record(record.header, record.lines[: _count_asked(request, story)])
    if begun.game().winners():
        raise UserError("The game is over at that move. Choose an earlier one.")
    recorded = levels_in(record.header)[: begun.game(0).seats]
    levels = body(request).get("levels", recorded)
    if not isinstance(levels, list) or len(levels) != len(recorded):
        raise BadRequest("Give a level for each seat: 0 for a person, or 1 to 3.")
    levels = [number(level, "level", 0, len(LEVEL_NAMES) - 1) for level in levels]
    board = request.sources.board()
    await board.finish(board.commands.play_on(begun, levels))


@routes.add("POST", "games/{key}/watch")
async def watch(request: Request) -> None:
    story, board = await _story(request), request.sources.board()
    record, count = story.open_record(), _count_asked(request, story)
    await board.finish(board.session.link.watch(record, count))


@routes.add("POST", "stop-watching")
async def stop_watching(request: Request) -> None:
    request.sources.board().session.link.stop_watching()
