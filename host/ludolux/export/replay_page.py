"""A game as one web page that stands alone. It holds each move's picture and words, and the few of
the page's own modules that show them."""

import base64
import gzip
import json
import re
from html import escape

from ludolux.errors import UserError
from ludolux.paths import STATIC
from ludolux.story import Story
from ludolux.viewers import messages, scenes

MOST_MOVES = 5000
_FIRST_MODULE = "exported.js"
_IMPORT = re.compile(r'(?<=from ")\./([\w-]+\.js)')
_PIECE = re.compile(r"(?=<g[ >])")
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style} body {{ padding-top: 16px }}</style>
<main data-view="replay" data-game="{game}">
<h1>{title}</h1>
<p>{status}. To go through the moves, open this file in a web browser.</p>
</main>
<script type="importmap">{modules}</script>
<script type="module">import "{first}";</script>
</html>
"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:"


def replay_page(story: Story, opens_at: int = 0) -> bytes:
    if story.length > MOST_MOVES:
        raise UserError(f"A page holds {MOST_MOVES:,} moves, and this game has {story.length:,}.")
    replay = scenes.replay(story)
    game = json.dumps(_exported(story, replay, opens_at), separators=(",", ":"))
    return _PAGE.format(
        policy=_POLICY,
        title=escape(f"{story.title}: {', '.join(story.names)}"),
        status=escape(replay["scene"]["status"]),
        style=re.sub(r"\n\s*", "\n", (STATIC / "page.css").read_text("utf-8")),
        game=_base64(gzip.compress(game.encode(), mtime=0)),
        modules=json.dumps({"imports": _modules(_FIRST_MODULE)}),
        first=_FIRST_MODULE,
    ).encode()


def _exported(story: Story, replay: messages.Replay, opens_at: int) -> messages.Exported:
    """Scenes differ little, but by more than gzip can look back, so each piece is stored once."""
    pieces: dict[str, int] = {}
    cut = (_PIECE.split(json.dumps(scenes.scene(story, one))) for one in story.moments())
    numbers = [[pieces.setdefault(piece, len(pieces)) for piece in scene] for scene in cut]
    return {
        "replay": replay,
        "pieces": list(pieces),
        "scenes": numbers,
        "record": None if story.hidden else story.open_record().text(),
        "opens_at": opens_at,
    }


def _modules(first: str) -> dict[str, str]:
    """By name, the address of a module and of all that it imports."""
    source = (STATIC / first).read_text("utf-8")
    named = _IMPORT.sub(r"\1", source)  # Nothing can be relative to a data: address.
    found = {first: f"data:text/javascript;base64,{_base64(named.encode())}"}
    for name in _IMPORT.findall(source):
        found |= _modules(name)
    return found


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
