"""An update of every file, on a Pico W whose flash the firmware has filled with games."""

import json
import re

import pytest

from ludolux.pico import repl
from ludolux.records import read_record
from support.chip import bundle
from support.chip_fake import FakePico
from support.cli import CONFORMANCE, ludolux
from support.rig import Rig

PICO_W_BLOCKS = 212
GAMES = 255  # A few more, and the board would drop some itself.
SETTINGS = "ludolux/settings.json"


@pytest.fixture(scope="module")
def games():
    record, rig = read_record(CONFORMANCE / "records/senet-game-0.ludo"), Rig("senet-keys")
    rig.power_on()
    for _ in range(GAMES):
        rig.app.begin({"game": "senet"}, record.lines[:])
        rig.wait()
    return rig.storage.files


@pytest.fixture
def pico_w(games, monkeypatch):
    def make(settings):
        older = {path: code + b"\n" for path, code in bundle().items()}
        pico = FakePico(older | games | settings, PICO_W_BLOCKS).power_on()
        monkeypatch.setattr(repl, "open_port", lambda *_: pico)
        return pico

    return make


def fetched(number):
    return {SETTINGS: json.dumps({"format": 1, "fetched": number}).encode()}


def flash(*arguments):
    return ludolux("flash", "--port", "fake", *arguments)


def kept_games(files):
    rig = Rig("senet-keys")
    rig.storage.files = files
    rig.power_on()
    frames = rig.ask("list", 1)
    return [int(frame.split()[1].partition("-")[0]) for frame in frames if frame[:3] == "has"]


def test_fetched_games_make_room_on_request_and_only_as_many_as_were_named(pico_w):
    pico = pico_w(fetched(GAMES))
    before, refused = kept_games(pico.files()), flash()
    assert refused.status == 1 and pico.writes == 0 and "sync" not in refused.err
    count = int(re.search(r"--make-room`, which drops up to (\d+) of", refused.err)[1])

    result = flash("--make-room")
    assert result.status == 0 and "Dropped the board's oldest games" in result.out
    assert bundle().items() <= pico.started.items()
    assert kept_games(pico.files()) == before[count:] and len(before) - count > 100


@pytest.mark.parametrize(
    "settings", [{}, fetched(20), fetched("all"), {SETTINGS: b"[]"}, {SETTINGS: b"\xff"}]
)
def test_games_that_no_laptop_has_are_never_dropped(pico_w, settings):
    pico = pico_w(settings)
    result = flash("--make-room")
    assert result.status == 1 and "`ludolux sync`" in result.err
    assert pico.writes == 0 and pico.running


def test_nothing_is_dropped_if_that_would_not_be_enough(games, monkeypatch):
    few = {path: games[path] for path in sorted(games)[:5]}
    pico = FakePico(few | fetched(GAMES), blocks=60).power_on()
    monkeypatch.setattr(repl, "open_port", lambda *_: pico)
    result = flash("--make-room")
    assert result.status == 1 and "mpremote tree -h" in result.err and pico.writes == 0
