"""What was stored in each released format still opens whole."""

import json
import shutil
from pathlib import Path

from ludolux.games.layouts import layout_header
from ludolux.library import Library
from ludolux.records import read_record
from ludolux_engine.games import new_game
from support.cable import Cable
from support.rig import Rig

STORED = Path(__file__).parents[1] / "data" / "format-1"


def stored_board():
    flash = STORED / "flash"
    files = {
        file.relative_to(flash).as_posix(): file.read_bytes()
        for file in flash.rglob("*")
        if file.is_file()
    }
    rig = Rig(json.loads(files["board.json"]), seed=7)
    rig.storage.files = files
    rig.power_on()
    return rig


def games_in(folder):
    return {record.header["id"]: record.lines for record in map(read_record, folder.glob("*.ludo"))}


def test_a_board_resumes_with_its_settings():
    rig = stored_board()
    assert rig.lines() in games_in(STORED / "library").values() and rig.game.seats == 3
    assert (rig.app.context.settings.brightness(), rig.app.context.settings.level(2)) == (1, 2)


def test_its_games_reach_a_laptop_whole(tmp_path):
    Cable(stored_board(), Library(tmp_path)).settle()
    assert len(games_in(tmp_path)) == 2 and games_in(tmp_path) == games_in(STORED / "library")


def test_a_library_knows_them_as_the_games_that_it_has(tmp_path):
    folder = shutil.copytree(STORED / "library", tmp_path / "games")
    cable = Cable(stored_board(), Library(folder))
    cable.settle()
    assert cable.mirror.fetcher.fetched == [] and len(list(folder.glob("*.ludo"))) == 2


def test_a_layout_reads():
    game = new_game(layout_header(str(STORED / "layout.txt")) | {"seats": "2"})
    assert (list(game.board.tails), sum(game.supply)) == ([0, 4, 30], 24)
