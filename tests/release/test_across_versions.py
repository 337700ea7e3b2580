"""Release 9b06660's laptop tool with today's firmware, and the other way round, on loopback."""

import contextlib
import json
import subprocess
import time
from pathlib import Path

import pytest

from ludolux.records import read_record
from support.release import STORED, release, today

BOARDS = json.loads((STORED / "boards.json").read_bytes())
PATIENCE_S = 240
both_ways = pytest.mark.parametrize(
    ("tool", "firmware"), [(today, release), (release, today)], ids=["old board", "old tool"]
)


@contextlib.contextmanager
def started(keywords):
    with subprocess.Popen(**keywords, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def board_of(firmware, build):
    program, flash = (
        Path(__file__).with_name("board_process.py"),
        STORED / "boards" / build / "flash",
    )
    with started(
        firmware.python(program, firmware.virtual_board, flash, BOARDS[build]["seed"])
    ) as board:
        yield board, board.stdout.readline().strip()


def finished(keywords):
    done = subprocess.run(**keywords, capture_output=True, timeout=PATIENCE_S)
    assert done.returncode == 0 and "Warning" not in done.stderr, done.stderr
    return done.stdout


def games_in(folder, board_id):
    records = map(read_record, folder.glob(f"*-{board_id}-*.ludo"))
    return {record.header["id"]: record.lines for record in records}


def test_each_version_runs_its_own_code():
    ask = "import ludolux as a, ludolux_engine as b, ludolux_firmware as c; print(a, b, c)"
    assert release().root != today().root
    for version in (release(), today()):
        assert finished(version.python("-c", ask)).count(version.root.name) >= 3


@both_ways
@pytest.mark.parametrize("build", ["senet-box", "table"])
def test_a_sync_brings_every_game(tool, firmware, build, tmp_path):
    with board_of(firmware(), build) as (_, url):
        finished(tool().ludolux("sync", "--port", url, "--library", tmp_path))
    games = games_in(tmp_path, BOARDS[build]["id"])
    assert len(games) > 1 and games == games_in(STORED / "library", BOARDS[build]["id"])


@both_ways
def test_a_game_is_mirrored_as_it_is_played(tool, firmware, tmp_path):
    facts = BOARDS["senet-keys"]  # The computer has both seats.
    before = read_record(STORED / "library" / facts["in_play"]).lines

    def mirrored():
        return max(games_in(tmp_path, facts["id"]).items(), default=("", []))[1]

    with board_of(firmware(), "senet-keys") as (board, url):
        play = tool().ludolux("play", "--port", url, "--library", tmp_path, "--terminal")
        with started(play) as laptop:
            deadline = time.monotonic() + PATIENCE_S
            while len(lines := mirrored()) < len(before) + 2:
                assert time.monotonic() < deadline and laptop.poll() is None
                print(file=board.stdin, flush=True)
                time.sleep(0.3)
            laptop.kill()
            assert "Senet" in laptop.stdout.read()
        journal = board.communicate(timeout=PATIENCE_S)[0]
    played = []
    for frame in journal.splitlines():
        if frame.startswith("!put "):
            _, _, _, keep, _, _, text = frame.rpartition(" *")[0].split(" ", 6)
            played[int(keep) :] = text.split(";") if text != "-" else []
    assert lines[:-1] == played[: len(lines) - 1] and played[len(lines) - 1].startswith(lines[-1])


@both_ways
def test_a_record_is_shown_on_the_board(tool, firmware, tmp_path):
    record = STORED / "library" / BOARDS["table"]["in_play"]
    with board_of(firmware(), "table") as (board, url):
        options = "--on-board", "--seconds", "0", "--port", url, "--library", tmp_path
        finished(tool().ludolux("replay", record, *options))
        journal = board.communicate(timeout=PATIENCE_S)[0]
    assert journal == (STORED / "boards/table/flash/ludolux/game").read_text()
