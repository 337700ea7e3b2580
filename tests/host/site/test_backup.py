"""The site's zip file of games, on CPython."""

import asyncio
import io
import json
import zipfile

import pytest

from ludolux.api.routing import answer
from ludolux.api.sources import Sources
from ludolux.browser import backup
from ludolux.browser.edge import ROUTES
from ludolux.library import Library
from support.club import conformance

GAME = conformance("senet-game-2")


def ask(folder, method, target, data=b""):
    return asyncio.run(answer(ROUTES, Sources(Library(folder)), method, target, data))


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def test_a_game_in_play_comes_back_whole_and_still_hidden(tmp_path):
    text = conformance("delhi-midgame-2", id="a", revision=9)
    (tmp_path / "a.ludo").write_text(text)
    ask(tmp_path / "new", "POST", "backup", ask(tmp_path, "GET", "backup").data)
    assert (tmp_path / "new" / "a.ludo").read_text() == text
    assert ask(tmp_path / "new", "GET", "games/a.ludo/link").status == 403


def test_a_folder_zipped_by_hand_gives_its_games_and_names_the_bad_one(tmp_path):
    files = {"games/a.LUDO": GAME, "games/bad.ludo": "game: senet\nA 9"}
    files |= {"games/.bin/b.ludo": "game: senet", "__MACOSX/games/._a.ludo": "\0", "a.txt": ""}
    told, fault = json.loads(ask(tmp_path, "POST", "backup", zipped(files)).data)
    assert told == "Games: 1 added, 1 refused."
    assert fault.startswith("games/bad.ludo, line 2")
    assert [file.name for file in tmp_path.rglob("*.ludo")] == ["a.ludo"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "can't be read as a zip"),
        (zipped({"a.ludo": GAME})[:-30], "can't be read as a zip"),
        (zipped({"a.txt": GAME}), "no .ludo records"),
        (zipped({"a.ludo": GAME, "b.ludo": "#" * 20_000}), "The limit is"),
    ],
    ids=["empty", "cut", "no records", "too large"],
)
def test_a_bad_file_is_refused_and_adds_nothing(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(backup, "MOST_BYTES", 10_000)
    assert cause in ask(tmp_path, "POST", "backup", data).data.decode()
    assert list(tmp_path.glob("*.ludo")) == []
