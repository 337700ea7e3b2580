"""The list of saved games."""

from dataclasses import asdict
from pathlib import Path

from aiohttp import web

from ludolux.games import find
from ludolux.library import Entry, results
from ludolux.presentation.words import result_words
from ludolux.story import short_name
from ludolux.textfile import printable
from ludolux.web.inputs import in_background, number
from ludolux.web.scenes import Json
from ludolux.web.sources import SOURCES

routes = web.RouteTableDef()
_PAGE = 30


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    library, query = request.app[SOURCES].library, request.query
    skip = number(query.get("skip", 0), "number of games to skip", 0, 10**8)
    listing = await in_background(library.entries)
    game, state, player = (query.get(key, "") for key in ("game", "state", "player"))
    found = [
        entry
        for entry in listing.games
        if game in ("", entry.game)
        and state in ("", "finished" if entry.winners else "unfinished")
        and player.casefold() in ("", *map(str.casefold, entry.names.values()))
    ]
    bad = [
        printable(str(error).replace(error.file, Path(error.file).name)) for error in listing.bad
    ]
    return web.json_response(
        {
            "total": len(found),
            "games": [_row(entry) for entry in found[skip : skip + _PAGE]],
            "players": [asdict(result) for result in results(listing.games)],
            "bad": bad,
            "folder": printable(str(library.folder)),
        }
    )


def _row(entry: Entry) -> Json:
    usual = find(entry.game).seat_names
    names = {
        seat: short_name(entry.names[seat]) or usual[at] for at, seat in enumerate(entry.names)
    }
    return {
        "key": entry.key,
        "game": entry.game,
        "date": entry.date[:40],
        "finished": bool(entry.winners),
        "standing": result_words([names[seat] for seat in entry.winners]) or "Unfinished",
        "players": [
            {"name": name, "score": entry.scores[seat], "won": seat in entry.winners}
            for seat, name in names.items()
        ],
    }
