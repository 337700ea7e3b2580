"""Records as people type and mail them: each is read as the clean one, or refused at its line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolux.errors import FileError
from ludolux.records import parse_record, read_record
from ludolux.records.dates import read_date
from ludolux.records.players import levels_in
from support.cli import ludolux

SENET, DELHI = "game: senet\nname-a: Light\n", "game: delhi\nseats: 2\nname-a: Light\n"
STRAYS = [
    "A: {}",
    "a : {}",
    "Move 1: A {}",
    "Move 1: {}",
    "move: {}",
    "1: A {}",
    "1. A: {}",
    "14:02 A {}",
    "[14:02:31] A {}",
    "A {} (note: safe)",
    "A {} :)",
    "A {}:",
    "Light: {}",
    "Player A: {}",
    "Zoë: A {}",
    "Zoë: {} - your go",
]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    ("header", "move", "rest"),
    [(SENET, "3 9-12", ""), (SENET, "1 9–10", "A 3 10-13"), (DELHI, "draw Rs Rc Gc Jc Bh", "")],
)
def test_a_first_move_with_a_colon_is_refused_at_its_line(header, move, rest, gap):
    for form in STRAYS:
        with pytest.raises(FileError, match="a move stands alone") as caught:
            parse_record(f"{header}{gap}{form.format(move)}\n{rest}", "x")
        assert caught.value.line == (header + gap).count("\n") + 1, form


@pytest.mark.parametrize("line", ["A: 4", "A: 5 9-14", "Move 1: B 3 9 to 12", "Zoë: A 3 9-11"])
def test_so_is_one_that_is_also_wrong_or_unfinished(line):
    with pytest.raises(FileError, match="line 3: a move stands alone"):
        parse_record(SENET + line, "x")


@pytest.mark.parametrize(
    ("header", "line"),
    [
        *((SENET, line) for line in ("A3: 9-12", "A: 9-12", "Light: A3 9-12", "a3 9-12 (n: x)")),
        *((SENET, line) for line in ("A throws three: 9-12", "Orange: threw 3 9-12")),
        *((DELHI, f"{key}: Rs Rc Gc Jc Bh") for key in ("A", "A draws", "hand A", "draw", "Light")),
    ],
)
def test_so_is_one_that_is_loosely_worded(header, line):
    with pytest.raises(FileError, match="a move stands alone") as caught:
        parse_record(f"{header}\n{line}\n", "x")
    assert caught.value.line == header.count("\n") + 2


@pytest.mark.parametrize("end", ["\v", "\u2028", "\u2029"])
def test_no_move_is_lost_after_a_word_processors_line_break(end, tmp_path):
    text = f"game: senet\nname-a: Light{end}A 1 9-10 # a swap{end}A 3 10-13\n"
    (tmp_path / "a.ludo").write_text(text, "utf-8")
    record = read_record(tmp_path / "a.ludo")
    assert (record.name(0), record.lines) == ("Light", ["A 1 9-10", "A 3 10-13"])


@pytest.mark.parametrize(
    ("slip", "key"),
    [("Name B", "name-b"), ("computer_b", "computer-b"), ("positon", "position")],
)
def test_a_misspelt_key_gets_a_warning(slip, key):
    for text, line in ((f"{SENET}{slip}: hard", 3), (f"{slip}: hard\n{SENET}", 1)):
        ((at, cause),) = parse_record(text, "x").doubts
        assert at == line and f"did you mean '{key}'?" in cause
    assert not parse_record(f"{SENET}title: x\ndata: x\nname: x\nname a: x", "x").doubts


def test_so_is_a_later_one_and_one_above_the_header():
    with pytest.raises(FileError, match="line 4: a move stands alone"):
        parse_record(SENET + "A 1 9-10\nA: 3 10-13", "x")
    for above in ("A 1 9-10", "A: 1 9-10", "Move 1: A 1 9-10", "1. A 1 9-10"):
        with pytest.raises(FileError, match="line 1: the moves must come after"):
            parse_record(f"{above}\n{SENET}", "x")
    assert parse_record("Subject: A 1 9-10\n" + SENET, "x").title == ["Subject: A 1 9-10"]


@pytest.mark.parametrize("header", [SENET, DELHI])
@pytest.mark.parametrize(
    "key",
    [
        "time: 14:02",
        "round: 4",
        "round 2: the rematch",
        "score: 3 2-1",
        "result: A 5, B 2",
        "result: a draw by agreement",
        "duration: 1 hour",
        "table 3: 2 boards",
        "note: I liked A 3 9-12",
        "a: Light",
        "rating-a: 4",
        "player a: 1500",
    ],
)
def test_a_key_that_is_no_move_is_kept(header, key):
    name, _, value = key.partition(": ")
    assert parse_record(header + key, "x").header[name] == value


@pytest.mark.parametrize("after", ["\n\nA 3 9-12", "\ndate: 2026-12-24\nA 3 9-12"])
def test_a_key_may_quote_a_move(after):
    record = parse_record(f"{SENET}opening: A 3 9-12{after}", "x")
    assert (record.header["opening"], record.lines) == ("A 3 9-12", ["A 3 9-12"])


CLEAN = "date: 2026-12-24\ngame: senet\nname-a: Zoë\n\nA 1 9-10\nA 4\n"
MAIL = "From: Light <light@example.org>\nDate: Sat, 26 Dec 2026 09:15:00 +0100\nSubject: Ours\n\n"


@pytest.mark.parametrize(
    "text",
    [
        MAIL + CLEAN,
        MAIL + "Hello,\nhere it is: have a look.\n\n" + CLEAN,
        MAIL + "game: senet\n" + CLEAN.replace("game: senet\n", ""),
        "Date: 26/12/2026\nTo: Zoë\nFrom: Light\n" + CLEAN,
        MAIL + "--- Forwarded message ---\n" + MAIL + CLEAN,
        MAIL + "Light wrote:\n" + "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        "De : Light\nDate : 26 décembre 2026\nObjet : Senet\n\n" + CLEAN,
    ],
)
def test_a_record_under_its_mails_headers_reads_as_the_clean_one(text):
    record, clean = parse_record(text, "x"), parse_record(CLEAN, "x")
    assert (record.header, record.lines, record.doubts) == (clean.header, clean.lines, [])
    assert parse_record(record.text(), "x") == record


def test_a_record_with_no_date_takes_its_mails():
    record = parse_record(MAIL + "game: senet\n", "x")
    assert read_date(record.header["date"]) == "2026-12-26 09:15"


def test_a_mail_that_is_still_encoded_is_not_read_with_garbled_names():
    text = "Content-Transfer-Encoding: quoted-printable\n" + MAIL + CLEAN
    assert parse_record(text, "x").name(0) == "Zoë"
    with pytest.raises(FileError, match="line 1: this mail is still encoded"):
        parse_record(text.replace("ë", "=C3=AB"), "x")


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-24", "24 Dec 2026", "24.12.2026", "2026/12/24", "24/12/2026", "12/24/2026"),
        *("20261224", "24. 12. 2026", "12.24.2026", "24-Dec-26", "24.12.26", "2026 December 24"),
        *("Thursday, December 24th, 2026", "the 24th of DEC. 2026", "2026-12-24, evening"),
        *("2026-12-24T14:02:00Z", "24/12/2026 2:02 pm", "Thu Dec 24 14:02:11 CET 2026"),
        *("24 December 2026 at 14:02:11 GMT+1", "Dec 24, 2026 at 2:02\u202fPM GMT+5:30"),
    ],
)
def test_a_date_is_read_as_people_write_it(text):
    assert read_date(text) == "2026-12-24" + " 14:02" * (":" in text)


@pytest.mark.parametrize("time", ["2pm", "2 p.m.", "14h00", "14:00 GMT+0100"])
def test_so_is_its_time(time):
    assert read_date(f"24 Dec 2026 {time}") == "2026-12-24 14:00"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("03/04/2026", "ambiguous: write 2026-03-04 or 2026-04-03"),
        ("24-12-26", "ambiguous"),
        *((text, "not a day") for text in ("2026-02-30", "24 Dec", "Christmas", "2026-12", "²")),
    ],
)
def test_a_doubtful_date_gets_a_warning_and_the_game_still_reads(text, cause, tmp_path):
    (tmp_path / "a.ludo").write_text(f"game: senet\ndate: {text}\n", "utf-8")
    result = ludolux("check", "--json", tmp_path / "a.ludo")
    ((warning,),) = [facts["warnings"] for facts in result.objects()]
    assert result.status == 0 and warning["line"] == 2 and cause in warning["warning"]


@given(st.dates().filter(lambda day: day.year > 999), st.data())
def test_no_date_is_ever_read_as_another(day, data):
    forms = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%Y/%m/%d"]
    form = data.draw(st.sampled_from(forms))
    try:
        assert read_date(day.strftime(form)) == day.isoformat()
    except ValueError as error:
        assert form.endswith("/%Y") and day.day <= 12 and day.isoformat() in str(error)


def test_the_computers_seats_are_read_tolerantly():
    text = (
        "game: delhi\nseats: 4\nComputer-A: Hard\ncomputer-b: level 2 # fair\ncomputer-c: maybe\n"
    )
    record = parse_record(text, "x")
    assert levels_in(record.header) == [3, 2, 0, 0] and [at for at, _ in record.doubts] == [5]
