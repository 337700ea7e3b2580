"""Updates of every file, on boards whose flash the firmware has filled with games."""

import re

import pytest

from ludolux.library import Library
from ludolux.pico import packs, repl
from ludolux.records import read_record
from support.chip import bundle
from support.chip_fake import BOARD_ID, FakePico
from support.cli import CONFORMANCE, ludolux
from support.rig import Rig

pytestmark = pytest.mark.usefixtures("firmware")

PICO_W_BLOCKS = 212
GAMES = 400  # A Pico W holds these, with no room left to update every file.
FIRST_PACK = "ludolux/pack2-000002"


def flash_after(count):
    record, rig = read_record(CONFORMANCE / "records/senet-game-0.ludo"), Rig("senet-keys")
    rig.power_on()
    for _ in range(count):
        rig.app.context.begin({"game": "senet"}, record.lines[:])
        rig.wait()
    return rig.storage.files


@pytest.fixture(scope="module")
def games():
    return flash_after(GAMES)


@pytest.fixture
def pico_w(games, monkeypatch):
    def make(changes=()):
        older = {path: code + b"\n" for path, code in bundle().items()}
        pico = FakePico(older | games | dict(changes), PICO_W_BLOCKS).power_on()
        monkeypatch.setattr(repl, "open_port", lambda *_: pico)
        return pico

    return make


def flash(*arguments):
    return ludolux("flash", "--port", "fake", *arguments)


def kept_games(files):
    rig = Rig("senet-keys")
    rig.storage.files = files
    rig.power_on()
    return [frame.split()[1] for frame in rig.ask("list", 1) if frame[:3] == "has"]


def library_games():
    records = map(read_record, Library().folder.glob("*.ludo"))
    return {record.header["id"].removeprefix(f"{BOARD_ID}-"): record.lines for record in records}


def copies():
    return {f"ludolux/{it.name}": it.read_bytes() for it in packs.copies_folder(BOARD_ID).iterdir()}


def test_the_oldest_games_move_to_the_library_on_request_and_only_as_many_as_named(pico_w):
    pico = pico_w()
    before, refused = kept_games(pico.files()), flash()
    assert refused.status == 1
    assert pico.writes == 0
    count = int(re.search(r"--make-room`, which moves up to (\d+) of", refused.err)[1])

    result = flash("--make-room")
    assert result.status == 0
    assert "Warning" not in result.out
    assert bundle().items() <= pico.started.items()
    assert kept_games(pico.files()) == before[count:]
    assert len(before) - count > 150
    lines = read_record(CONFORMANCE / "records/senet-game-0.ludo").lines
    assert library_games() == dict.fromkeys(before[:count], lines)


def released_firmware():
    lines = (CONFORMANCE.parent / "released-firmware.tsv").read_text().splitlines()[1:]
    files = {path: bytes(int(size)) for path, size in map(str.split, lines)}
    return files | {"main.py": bundle()["main.py"] + b"\n"}


@pytest.mark.parametrize(("blocks", "options"), [(352, ()), (PICO_W_BLOCKS, ("--make-room",))])
def test_nothing_is_left_of_the_released_firmware(monkeypatch, blocks, options):
    games = flash_after(300)  # That firmware has room for no more.
    pico = FakePico(released_firmware() | games, blocks)
    monkeypatch.setattr(repl, "open_port", lambda *_: pico)
    if options:
        assert "This update needs" in flash().err
        assert pico.writes == 0
    assert flash(*options).status == 0
    kept = {path: games[path] for path in games if path in pico.started or not options}
    assert pico.started == bundle() | kept
    assert pico.folders() == FakePico(bundle() | kept).folders()


def test_a_damaged_pack_is_saved_as_it_was_beside_an_earlier_one_of_its_name(pico_w, games):
    damaged = games[FIRST_PACK][:500] + b"\0" + games[FIRST_PACK][501:]
    earlier = packs.copies_folder(BOARD_ID) / "pack2-000002"
    earlier.parent.mkdir(parents=True)
    earlier.write_bytes(b"from before the board was wiped")
    pico = pico_w({FIRST_PACK: damaged})
    result = flash("--make-room")
    assert result.status == 0
    assert "Warning: the end of game 2-" in result.out
    gone = {path: games[path] for path in games if path not in pico.files()}
    assert copies() == gone | {FIRST_PACK: earlier.read_bytes(), FIRST_PACK + ".2": damaged}
    assert earlier.read_bytes() == b"from before the board was wiped"


def test_nothing_is_erased_if_the_library_cannot_take_the_games(pico_w, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LUDOLUX_LIBRARY", str(tmp_path / "file/games"))
    pico = pico_w()
    result = flash("--make-room")
    assert result.status == 1
    assert "file/games: Not a directory" in result.err
    assert pico.writes == 0
    assert pico.running


def test_nothing_is_erased_if_a_pack_arrives_garbled(pico_w):
    pico = pico_w()
    pico.before_code = lambda code: code.replace(f"{FIRST_PACK}', 4000,", f"{FIRST_PACK}', 4001,")
    result = flash("--make-room")
    assert result.status == 1
    assert "garbled" in result.err
    assert pico.writes == 0


def test_nothing_is_moved_if_that_would_not_be_enough(games, monkeypatch):
    few = {path: games[path] for path in sorted(games)[:5]}
    pico = FakePico(few, blocks=60).power_on()
    monkeypatch.setattr(repl, "open_port", lambda *_: pico)
    result = flash("--make-room")
    assert result.status == 1
    assert "mpremote connect fake tree -h" in result.err
    assert pico.writes == 0


def test_games_move_to_the_library_that_is_named(pico_w, tmp_path):
    pico_w()
    result = flash("--make-room", "--library", str(tmp_path / "elsewhere"))
    assert result.status == 0
    assert library_games() == {}
    assert len(Library(tmp_path / "elsewhere").entries().games) > 10


def test_each_game_whose_start_is_damaged_is_named(pico_w, games):
    pico_w({FIRST_PACK: games[FIRST_PACK].replace(b"game=senet", b"game=sen?t", 5)})
    result = flash("--make-room")
    named = re.findall(r"Warning: the start of game (\d+)-", result.out)
    assert result.status == 0
    assert named == ["2", "3", "4", "5", "6"]
