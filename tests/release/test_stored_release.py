"""Each release's boards open whole under today's firmware, as a laptop or a player can tell."""

import json

import pytest

from ludolux.records import read_record
from ludolux_firmware.config.build import MENU
from support.cli import ludolux
from support.release import DATA, RELEASES, copy_of, facts, games_in, powered_on, sync
from support.rig import Rig

each_board = pytest.mark.parametrize(
    ("release", "build"), [(one, build) for one in RELEASES for build in facts(one, "boards")]
)
MAY_GAIN_FIELDS = ("at", "has", "listed", "sent")
# A move that the laptop played in Delhi. Its draw now comes from that seat's own sequence.
DRAWN_ANEW = {"put": ("4-7490223e", "8"), "at": ("4-7490223e", "9")}


def stored(release, build):
    """The board's flash and its seed."""
    return DATA / release / "boards" / build / "flash", facts(release, "boards")[build]["seed"]


def frames(release, build, mark):
    lines = (DATA / release / "boards" / build / "wire.txt").read_text().splitlines()
    return [line[1:].rpartition(" *")[0] for line in lines if line.startswith(mark)]


def says_the_same(now, then):
    now, then = now.split(" "), then.split(" ")
    if then[0] == "hello":  # All but the version. The list of extras may grow.
        extras = set(",".join(then[7:]).split(",")) - {""} <= set(now[7].split(","))
        return extras and now[:4] + now[5:7] == then[:4] + then[5:7]
    if then[0] in ("put", "at") and now[:3] == then[:3] == [then[0], *DRAWN_ANEW[then[0]]]:
        return True
    return now[: len(then) if then[0] in MAY_GAIN_FIELDS else None] == then


@each_board
def test_a_board_resumes_its_game(release, build):
    record = read_record(DATA / release / "library" / facts(release, "boards")[build]["in_play"])
    assert powered_on(*stored(release, build)).game.checksum() == record.game().checksum()


@each_board
def test_a_board_gives_the_same_answers_to_what_a_laptop_asked(release, build):
    rig = powered_on(*stored(release, build))
    said = [answer for request in frames(release, build, "?") for answer in rig.ask(request)]
    # A game's prompts, and the settings in a trace, depend on the moment.
    promised = [
        frame
        for frame in frames(release, build, "!")
        if not frame.startswith(("show play", "show menu", "traced"))
    ]
    assert [then for then in promised if not any(says_the_same(now, then) for now in said)] == []


@pytest.mark.parametrize(
    ("release", "build", "shown"),
    [
        ("release-9b06660", "senet-keys", {"player-a": "level-1", "player-b": "level-2"}),
        ("release-9b06660", "senet-box", {"brightness": "2"}),
        (
            "release-125a439",
            "senet-box",
            {"player-a": "level-2", "brightness": "2", "colours": "clear", "rules": "house"},
        ),
    ],
)
def test_the_menu_shows_the_settings(release, build, shown):
    rig, menu = powered_on(*stored(release, build)), {}
    for _ in range(12):
        rig.tap(MENU)
        _, item, value, *_ = rig.prompt().split()
        menu[item] = value
    assert {item: menu.get(item) for item in shown} == shown


@each_board
def test_a_sync_brings_every_game_whole(release, build, tmp_path):
    board_id, library = facts(release, "boards")[build]["id"], DATA / release / "library"
    sync(*stored(release, build), tmp_path)
    then = games_in(library, board_id) | games_in(library / ".bin", board_id)
    assert games_in(tmp_path) == then != {}


@each_board
def test_a_sync_changes_no_record_in_the_library_and_brings_none_back(release, build, tmp_path):
    library = copy_of(release, tmp_path) / "library"
    sync(*stored(release, build), library)
    now, then = (
        {file.name: file.read_bytes() for file in folder.glob("*.ludo")}
        for folder in (library, DATA / release / "library")
    )
    assert now == then


@pytest.mark.parametrize("release", RELEASES)
def test_a_record_from_a_board_is_written_back_as_it_was(release):
    texts = {file: file.read_text("utf-8") for file in (DATA / release).glob("library/2*.ludo")}
    assert {file: read_record(file).text() for file in texts} == texts != {}


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", ["small.txt", "standard.txt"])
def test_a_layout_reads_as_itself(release, name):
    file = DATA / release / "layouts" / name
    assert ludolux("layout", file).out == file.read_text()


@pytest.mark.parametrize("name", facts("release-125a439", "board-files"))
def test_a_board_file_describes_the_same_board(name):
    rig = Rig(json.loads((DATA / "release-125a439" / name).read_bytes()))
    rig.power_on()
    _, _, build, _, *kinds = rig.latest("hello").split()
    ends = sorted(rig.machine.ends.items())
    assert facts("release-125a439", "board-files")[name] == {
        "build": build,
        "kinds": kinds[:2],
        "leds": len(rig.rp2.colours()),
        "switches": " ".join(f"{key}:{driven}-{read}" for key, (driven, read) in ends),
    }
