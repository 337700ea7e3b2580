"""What release 9b06660 stored and sent opens whole."""

import json

import pytest

from ludolux.boards import load_board
from ludolux.library import Library
from ludolux.link.mirror import Mirror
from ludolux.records import read_record
from support.cable import Cable
from support.cli import ludolux
from support.release import STORED
from support.rig import Rig

BOARDS = json.loads((STORED / "boards.json").read_bytes())
each_board = pytest.mark.parametrize("build", BOARDS)


def stored_board(build):
    flash = STORED / "boards" / build / "flash"
    rig = Rig(json.loads((flash / "board.json").read_bytes()), seed=BOARDS[build]["seed"])
    rig.storage.files = {
        file.relative_to(flash).as_posix(): file.read_bytes()
        for file in flash.rglob("*")
        if file.is_file()
    }
    rig.power_on()
    return rig


def games_in(folder, build):
    records = map(read_record, folder.glob(f"*-{BOARDS[build]['id']}-*.ludo"))
    return {record.header["id"]: record.lines for record in records}


def frames(build, mark):
    lines = (STORED / "boards" / build / "wire.txt").read_bytes().splitlines(keepends=True)
    return [line for line in lines if line.startswith(mark)]


@each_board
def test_a_board_file_reads(build):
    assert load_board(STORED / "boards" / build / "flash" / "board.json").board.name == build


@each_board
def test_a_board_resumes_its_game(build):
    record, rig = read_record(STORED / "library" / BOARDS[build]["in_play"]), stored_board(build)
    assert rig.lines() == record.lines and rig.game.checksum() == record.game().checksum()


def test_a_board_keeps_its_settings():
    settings = stored_board("senet-keys").app.context.settings
    assert (settings.level(0), settings.level(1)) == (1, 2)
    assert stored_board("senet-box").app.context.settings.brightness() == 1


@each_board
def test_a_laptop_makes_the_same_records_of_what_a_board_said(build, tmp_path):
    mirror = Mirror(Library(tmp_path), lambda request: None)
    for frame in frames(build, b"!"):
        mirror.feed(frame)
    assert mirror.synced and not mirror.warnings
    assert games_in(tmp_path, build) == games_in(STORED / "library", build) != {}


@each_board
def test_a_board_gives_the_same_answers_to_what_a_laptop_asked(build):
    rig, said = stored_board(build), []
    for request in frames(build, b"?"):
        said += rig.ask(request[1:].decode().rpartition(" *")[0])
    for frame in frames(build, b"!"):
        fields = frame[1:].decode().rpartition(" *")[0].split(" ")
        now = [answer.split(" ") for answer in said]
        if fields[0] == "hello":  # All but the version.
            assert fields[:4] + fields[5:] in [one[:4] + one[5:7] for one in now]
        elif fields[0] in ("at", "has", "listed", "sent"):  # These may gain fields.
            assert fields in [one[: len(fields)] for one in now]
        elif fields[0] != "show":
            assert fields in now


@each_board
def test_a_sync_changes_no_record_in_the_library(build, stored):
    cable = Cable(stored_board(build), Library(stored / "library"))
    cable.settle()
    now, then = (
        {file.name: file.read_bytes() for file in (folder / "library").glob("*.ludo")}
        for folder in (stored, STORED)
    )
    assert now == then


def test_every_record_is_written_back_as_it_was():
    for file in (STORED / "library").glob("*.ludo"):
        assert read_record(file).text() == file.read_text("utf-8")


@pytest.mark.parametrize("name", ["small.txt", "standard.txt"])
def test_a_layout_reads_as_itself(name):
    assert (
        ludolux("layout", STORED / "layouts" / name).out == (STORED / "layouts" / name).read_text()
    )
