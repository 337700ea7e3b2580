"""Adding, deleting and restoring games."""

from dataclasses import replace

import pytest

from ludolux.library import Library
from ludolux.library.adding import Adder
from ludolux.library.board_games import BoardGames
from ludolux.library.emptying import empty_bin
from ludolux.records import parse_record, read_record
from ludolux_firmware.config.build import OK
from support.cable import Cable
from support.cli import ludolux
from support.club import conformance
from support.rig import Rig

TEXT = conformance("senet-game-2", name_a="Åse", date="2026-12-24")
GAME = parse_record(TEXT, "-")
MAIL = "From: Light <light@example.org>\nDate: {} Dec 2026 09:00 +0100\nSubject: Ours\n\nHello!\n\n"


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOLUX_LIBRARY", str(tmp_path / "games"))
    monkeypatch.chdir(tmp_path)
    return Library()


def add(library, *texts, encoding="utf-8"):
    files = [library.folder.parent / f"mail{number}.txt" for number in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_bytes(text.encode(encoding))
    return [facts.get("outcome") for facts in ludolux("add", "--json", *files).objects()]


def lengths(library):
    return sorted(entry.lines for entry in library.entries().games)


def start(count, **header):
    return replace(GAME, header=GAME.header | header, lines=GAME.lines[:count]).text()


def test_a_record_is_copied_byte_for_byte_and_a_bad_one_stops_no_other(library):
    assert add(library, "game: senet\nA 5", TEXT, encoding="utf-16") == [None, "added"]
    assert [file.read_bytes() for file in library.folder.glob("*.ludo")] == [TEXT.encode("utf-16")]


def test_a_game_is_not_doubled_however_it_was_saved(library):
    undated = conformance("senet-game-2", name_a="ÅSE")
    copies = [TEXT.upper(), TEXT.replace("\n", "\r\n"), MAIL.format(27) + undated, start(30)]
    assert add(library, TEXT, *copies) == ["added"] + ["present"] * 4
    assert add(library, TEXT, encoding="cp1252") == ["present"]
    assert len(lengths(library)) == 1


def test_the_same_game_mailed_on_two_days_is_one(library):
    mails = [MAIL.format(day) + conformance("senet-game-2") for day in (26, 27)]
    assert add(library, *mails) == ["added", "present"]


def test_a_mail_added_again_after_a_name_was_corrected_changes_nothing(library):
    add(library, MAIL.format(27) + TEXT)
    library.name_players(library.folder / "mail0.ludo", {"A": "Aase"})
    assert add(library, MAIL.format(27) + TEXT) == ["present"]
    assert library.entries().games[0].names["A"] == "Aase"


def test_the_librarys_copy_of_a_mail_is_the_game_alone(library):
    add(library, f"{MAIL.format(27)}{TEXT}\nYours,\nLight")
    assert (library.folder / "mail0.ludo").read_text("utf-8") == GAME.text()


@pytest.mark.parametrize("count", [30, None])
def test_a_game_played_on_from_another_is_a_game_of_its_own(library, count):
    assert add(library, start(count), start(None, **{"played-on": "20"})) == ["added"] * 2


def test_revealed_hands_make_no_other_game(library):
    assert add(library, start(30, hands="open"), start(30)) == ["added", "present"]


def test_adding_sees_what_another_tool_added_meanwhile(library):
    adder = Adder(library)
    Adder(Library()).add(TEXT.encode(), "theirs")
    assert adder.add(TEXT.encode(), "mine").outcome == "present"


@pytest.mark.parametrize(("given", "left"), [("last", []), ("mail0", ["mail0 (1).ludo"])])
def test_deleting_a_game_takes_its_copies_and_deleting_a_file_does_not(library, given, left):
    add(library, TEXT)
    (library.folder / "mail0 (1).ludo").write_text(TEXT, "utf-8")
    ludolux("delete", given)
    assert [file.name for file in library.folder.glob("*.ludo")] == left


def test_games_that_only_look_alike_are_all_kept(library):
    others = [start(2, **{"name-a": "Zoë"}), TEXT.replace("12-24", "12-25"), start(2), start(3)]
    others += [conformance(f"senet-game-{number}", id=1) for number in (0, 1)]
    assert add(library, TEXT, *others) == ["added"] * 7
    assert len(lengths(library)) == 7


def test_a_later_state_updates_the_game_and_keeps_both_sides_notes(library):
    add(library, start(20) + "# mine\n")
    assert add(library, start(40, **{"name-b": "Zoë"}) + "# yours\n") == ["updated"]
    (file,) = library.folder.glob("*.ludo")
    record = read_record(file)
    assert (len(record.lines), record.name(1)) == (40, "Zoë")
    assert record.remarks[20] == ["mine"]
    assert record.remarks[40] == ["yours"]


def test_a_later_states_mail_does_not_redate_the_game(library):
    later = MAIL.format(27) + conformance("senet-game-2")
    assert add(library, start(20), later) == ["added", "updated"]
    assert [(one.day, one.lines) for one in library.entries().games] == [
        ("2026-12-24", len(GAME.lines))
    ]


def test_a_copy_that_says_who_played_and_when_fills_that_in(library):
    bare, full = conformance("senet-game-2"), "computer-b: 3\n" + TEXT
    assert add(library, bare, full, bare, full) == ["added", "updated", "present", "present"]
    (entry,) = library.entries().games
    assert (entry.names["A"], entry.levels, entry.day) == ("Åse", {"B": 3}, "2026-12-24")


def test_a_boards_later_revision_wins_though_it_is_shorter(library, tmp_path):
    elsewhere, states = Library(tmp_path / "elsewhere"), []
    for count, revision in ((9, 10), (5, 11)):
        _, path = BoardGames(elsewhere).save(
            parse_record(start(count, id="ab-1-00"), "-"), revision
        )
        states.append(path.read_text("utf-8"))
    assert add(library, *states, states[0]) == ["added", "updated", "present"]
    assert lengths(library) == [5]


def test_a_deleted_game_comes_back_as_it_was(library):
    add(library, TEXT, start(3))
    assert ludolux("delete", "mail0", "mail1.ludo").status == 0
    assert lengths(library) == []
    assert "2 of 2" in ludolux("games", "--bin").out
    assert "mail1.ludo" in ludolux("restore").out
    assert lengths(library) == [3]
    assert add(library, TEXT) == ["restored"]
    assert (library.folder / "mail0.ludo").read_bytes() == TEXT.encode()
    assert "the bin has no games" in ludolux("restore").err


def test_restoring_overwrites_nothing(library):
    add(library, TEXT)
    ludolux("delete", "last")
    add(library, start(3))
    assert "mail0-copy2.ludo" in ludolux("restore", "mail0").out
    assert len(lengths(library)) == 2


def test_only_the_librarys_own_files_can_be_deleted(library, tmp_path):
    add(library, TEXT)
    (tmp_path / "mine.ludo").write_text(TEXT, "utf-8")
    assert ludolux("delete", "last", tmp_path / "mine.ludo").status == 1
    assert (tmp_path / "mine.ludo").exists()
    assert len(lengths(library)) == 1


def test_a_sync_brings_back_a_deleted_game_only_if_it_has_gone_on(library):
    def sync():
        cable = Cable(rig, Library())
        cable.settle()

    rig = Rig("senet-keys", header={"game": "senet"}, lines=GAME.lines[:9])
    rig.power_on()
    for count in (20, 30):
        rig.app.context.begin({"game": "senet"}, GAME.lines[:count])
        rig.wait()
    sync()
    assert lengths(library) == [9, 20, 30]
    for entry in library.entries().games:
        if entry.lines != 20:
            library.delete(entry.key)
    rig.tap(OK)  # It throws the sticks in the deleted game.
    sync()
    assert lengths(library) == [20, 31]
    for entry in library.entries(binned=True).games:
        library.restore(entry.key)
    assert lengths(library) == [9, 20, 31]


def test_no_sync_brings_back_what_was_emptied_from_the_bin_until_it_goes_on(library):
    rig = Rig("senet-keys", header={"game": "senet"}, lines=GAME.lines[:9])
    rig.power_on()
    rig.app.context.begin({"game": "senet"}, GAME.lines[:20])
    rig.wait()
    Cable(rig, Library()).settle()
    empty_bin(library, [library.delete(entry.key) for entry in library.entries().games])
    Cable(rig, Library()).settle()
    assert list(library.folder.rglob("*.ludo")) == []
    rig.tap(OK)
    Cable(rig, Library()).settle()
    assert lengths(library) == [21]


def test_emptying_the_bin_deletes_only_the_files_in_it_that_were_named(library):
    add(library, TEXT, start(3), start(2, **{"name-a": "Zoë"}))
    first, later = library.delete("mail0.ludo"), library.delete("mail1.ludo")
    empty_bin(library, [first, "../mail2.ludo"])
    assert {file.name for file in library.folder.rglob("*.ludo")} == {later, "mail2.ludo"}
