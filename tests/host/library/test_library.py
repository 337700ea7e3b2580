import os
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from ludolux.errors import UserError
from ludolux.library import Library
from ludolux.records import read_record
from support.cli import CONFORMANCE, ludolux

GAME = read_record(CONFORMANCE / "records" / "senet-game-2.ludo")  # A wins.


def state(count, record_id="ab-1-00", **header):
    return replace(
        GAME, header={"game": "senet", "id": record_id, **header}, lines=GAME.lines[:count]
    )


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "games")


def lengths(library):
    return sorted(entry.lines for entry in library.entries().games)


def test_the_folder_is_the_option_then_the_variable_then_the_data_folder(tmp_path, monkeypatch):
    assert Library().folder.name == "games"
    monkeypatch.setenv("LUDOLUX_LIBRARY", str(tmp_path / "set"))
    assert (Library().folder.name, Library(tmp_path / "given").folder.name) == ("set", "given")


def test_an_earlier_state_never_replaces_a_later_one(library):
    library.store(state(9), 12)
    Library(library.folder).store(state(20), 11)
    assert lengths(library) == [9]


def test_a_renamed_file_is_still_the_same_game(library):
    _, path = library.store(state(5), 6)
    path.rename(path.with_name("the final.ludo"))
    assert library.store(state(6), 7)[1].name == "the final.ludo" and lengths(library) == [6]


def test_what_the_user_wrote_survives_a_take_back(library):
    _, path = library.store(state(5), 6)
    text = path.read_text().replace("date:", "place: Home\nname-a: Light\ndate:")
    text = text.replace("\n\n", "\n\n# a slow start\n").rstrip() + " # risky\n# tea\n"
    path.write_text("The final\n" + text, newline="\r\n")
    library.store(state(3), 7)
    for words in ("The final", "place: Home", "name-a: Light", "a slow start", "risky", "tea"):
        assert words in path.read_text()
    assert lengths(library) == [3]


def test_moves_that_the_user_typed_on_are_kept_as_a_game_of_their_own(library):
    _, path = library.store(state(5), 6)
    path.write_text(path.read_text() + "\n".join(GAME.lines[5:9]))
    for revision in (7, 8):
        library.store(state(6), revision)
    assert lengths(library) == [6, 9]


def test_a_file_that_the_user_broke_is_not_overwritten(library):
    _, path = library.store(state(5), 6)
    path.write_text(broken := path.read_text() + "my notes\n")
    for revision in (7, 8):
        library.store(state(revision), revision)
    assert path.read_text() == broken and lengths(library) == [8]


WRITER = """
import os, sys
from pathlib import Path
from ludolux.library import Library
from ludolux.records import read_record
record, library = read_record(sys.argv[2]), Library(Path(sys.argv[1]))
lines = record.lines
if sys.argv[3] == "die":
    os.fsync = lambda descriptor: os._exit(9)
for count in range(10, 40):
    record.header["id"], record.lines = f"ab-{count % 3}-00", lines[:count]
    library.store(record, count)
"""


def writer(library, fate):
    game = CONFORMANCE / "records" / "senet-game-2.ludo"
    return subprocess.Popen([sys.executable, "-c", WRITER, library.folder, game, fate])


def test_copies_of_the_tool_that_write_at_once_double_nothing(library):
    assert [process.wait() for process in [writer(library, "live") for _ in range(3)]] == [0] * 3
    assert lengths(library) == [37, 38, 39]


def test_a_kill_in_mid_write_leaves_the_old_record_and_no_lock(library):
    library.store(state(5), 6)
    assert writer(library, "die").wait() == 9
    assert lengths(library) == [5] and not library.entries().bad
    library.store(state(6), 7)
    assert lengths(library) == [6]


def test_a_listing_follows_changes_and_survives_a_spoilt_cache(library):
    _, path = library.store(state(5), 6)
    assert lengths(library) == [5]
    library.name_players(path, {"b": " Dark\nHorse "})
    assert library.entries().games[0].names == {"A": "", "B": "Dark Horse"}
    cache = library.folder / ".index.json"
    edited = cache.read_text().replace(",5,", ",99,")
    assert edited != cache.read_text()
    for junk in ("", "[]", '["1 0.1.0", {"x": 1}]', "{", "[" * 100_000, edited):
        cache.write_text(junk)
        assert lengths(library) == [5]


def test_only_the_folders_own_records_can_be_named(library):
    library.store(state(5), 6)
    for key in ("../games/x.ludo", ".lock", ""):
        with pytest.raises(UserError):
            library.path(key)


def test_a_real_boards_game_stays_in_play_and_a_virtual_boards_ends_with_it(library):
    other = Library(library.folder)
    library.note_in_play("ab", state(1, "ab-1-00"))
    library.note_passing("cd")
    library.note_in_play("cd", state(1, "cd-1-00"))
    games = [state(1, record_id) for record_id in ("ab-1-00", "ab-2-00", "cd-1-00")]
    assert [other.in_play(game) for game in games] == [True, False, True]
    library.notes.passing["cd"].release()
    assert [other.in_play(game) for game in games] == [True, False, False]


def test_a_record_is_in_play_while_a_game_played_on_from_it_is(library):
    library.note_in_play("ab", state(9))
    assert library.in_play(GAME)
    library.note_in_play("ab", None)
    assert not library.in_play(GAME)


def test_a_board_that_never_returns_stops_hiding_its_game(library):
    def wait(days):
        then = time.time() - days * 86400
        os.utime(library.folder / ".in-play" / "ab", (then, then))

    library.note_in_play("ab", state(9))
    wait(6)
    assert library.in_play(state(9))
    wait(8)
    assert not library.in_play(state(9))
    library.note_in_play("ab", state(10))  # It does return.
    assert library.in_play(state(9))


def test_a_game_whose_end_came_by_mail_is_not_in_play(library):
    library.note_in_play("ab", state(9))
    assert not library.in_play(state(None))


def test_a_game_that_was_given_up_is_revealed_until_its_board_plays_on(library):
    library.store(state(9), 9)
    library.note_in_play("ab", state(9))
    assert "now show" in ludolux("reveal", "last", "--library", library.folder).out
    assert not library.in_play(state(9))
    library.note_in_play("ab", state(10))
    assert library.in_play(state(9))


def test_a_killed_virtual_board_hides_nothing_and_its_notes_are_swept_up(library):
    program = (
        "import os, sys; from ludolux.library import Library; from ludolux.records import Record;"
        "games = Library(sys.argv[1]); games.note_passing('cd');"
        "games.note_in_play('cd', Record({'id': 'cd-1-00'})); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", program, library.folder]).returncode == 9
    assert (library.folder / ".in-play" / "cd").exists()
    assert not library.in_play(state(1, "cd-1-00"))
    library.note_passing("ef")
    assert {file.stem for file in (library.folder / ".in-play").iterdir()} == {"ef"}


NOTES = "Caf\x8e night\r\nGAME:  Senet \r\nname-a: Old\r\nplace: \x81rhus\r\n\r\na 1  9-10 #\x9f"


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_naming_changes_no_byte_of_any_other_line(library, encoding):
    library.folder.mkdir()
    file = library.folder / "a.ludo"
    file.write_bytes(NOTES.encode(encoding))
    library.name_players(file, {"A": "Åse", "B": "Zoë"})
    both = NOTES.replace("name-a: Old", "name-b: Zoë\r\nname-a: Åse")
    assert file.read_bytes() == both.encode(encoding)
    library.name_players(file, {"A": "Old", "B": ""})
    assert file.read_bytes() == NOTES.encode(encoding)


def test_a_name_that_the_files_encoding_lacks_keeps_the_original(library):
    library.folder.mkdir()
    file = library.folder / "a.ludo"
    file.write_bytes(NOTES.encode("latin-1"))
    library.name_players(file, {"A": "王"})
    assert read_record(file).name(0) == "王"
    assert (library.folder / ".originals" / "a.ludo").read_bytes() == NOTES.encode("latin-1")


def test_a_boards_next_move_keeps_the_original_of_a_file_that_was_typed_in(library):
    _, path = library.store(state(5), 6)
    path.write_bytes(typed := b"Caf\x8e\n" + path.read_bytes())
    for revision in (7, 8):
        library.store(state(revision), revision)
    assert [file.read_bytes() for file in (library.folder / ".originals").iterdir()] == [typed]


def test_a_file_that_windows_holds_open_for_a_moment_is_still_saved(library, monkeypatch):
    refusals, real = [PermissionError(13, "in use")] * 2, os.replace

    def replace_later(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", replace_later)
    library.store(state(5), 6)
    assert lengths(library) == [5] and not refusals


def test_an_interrupted_listing_goes_on_where_it_stopped(library):
    def interrupted(names):
        yield from names[:2]
        raise KeyboardInterrupt

    for number in range(5):
        library.store(state(5, f"ab-{number}-00"), 6)
    with pytest.raises(KeyboardInterrupt):
        library.entries(interrupted)
    left = []
    assert len(library.entries(lambda names: left.extend(names) or names).games) == 5
    assert len(left) == 3
