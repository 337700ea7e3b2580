"""The page's own files, with what the site adds to them."""

import hashlib
import json
import re
import shutil
from pathlib import Path
from urllib.parse import quote

from ludolux.paths import STATIC

_SCRIPTS = STATIC.with_name("site")
_SERVICE_WORKER = "service-worker.js"
_OLD_FONT = re.compile(r"/fonts/.*\.(eot|svg|ttf|woff)$")  # For browsers that could not run this.
_POLICY = "default-src 'self'; img-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"
_ADDITIONS = {
    '<html lang="en">': '<html lang="en" data-site>',
    "<!-- The site's head. -->": f"""\
<meta http-equiv="Content-Security-Policy" content="{_POLICY}; base-uri 'none'">
  <meta name="description" content="Play on a light-up game board in your browser, and build one.">
  <link rel="stylesheet" href="site/site.css">""",
    "<!-- The site's links. -->": '<a href="#/build">Build</a> <a href="manual/">Manual</a>',
    "<!-- The site's welcome. -->": """\
<section class="card loading">
      <h1>A light-up board for old games</h1>
      <p class="lead">Ludolux is a game board that you build from a Raspberry Pi Pico, switches and
        LEDs. It knows the rules, lights up your moves, and plays against you.</p>
      <p>You can try it here first. The board on this page runs the same firmware, in your browser.
        Your games stay on your own device.</p>
      <progress aria-label="Loading"></progress>
      <p class="quiet small" role="status">Loading the board. The first visit fetches about 8 MB,
        and after that it works offline.</p>
    </section>""",
}


def write_page(folder: Path) -> None:
    unused = shutil.ignore_patterns("*.html", "seat*", "*.ts", _SERVICE_WORKER)
    shutil.copytree(STATIC, folder / "static", ignore=unused)
    shutil.copytree(_SCRIPTS, folder / "site", ignore=unused)
    text = (STATIC / "index.html").read_text("utf-8")
    for place, addition in _ADDITIONS.items():
        before, after = text.split(place)
        text = before + addition + after
    (folder / "index.html").write_text(text, "utf-8")


def write_service_worker(folder: Path, first: list[str], every: list[str]) -> None:
    """`first` are the files that a game needs. The copy has the others a little later."""
    digest = hashlib.sha256()
    for name in every:
        digest.update(name.encode() + (folder / name).read_bytes())
    site = {
        "version": digest.hexdigest()[:16],
        "first": list(map(_address, first)),
        "later": [
            _address(name) for name in every if name not in first and not _OLD_FONT.search(name)
        ],
    }
    script = (_SCRIPTS / _SERVICE_WORKER).read_text("utf-8")
    (folder / _SERVICE_WORKER).write_text(f"const SITE = {json.dumps(site)};\n{script}", "utf-8")


def _address(name: str) -> str:
    return quote(f"./{name}").replace("/index.html", "/")
