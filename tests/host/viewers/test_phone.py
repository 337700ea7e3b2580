"""A phone is told only what it can do."""

import pytest

from ludolux.records import parse_record
from ludolux.viewers import seat_scenes
from ludolux.viewers.page import Page
from ludolux.viewers.phone import ONLOOKER, Phone
from support.table import Table

DEALT = "game: delhi\nseats: 2\nA draw Rs Rc Gh Yc Js\nB draw Bs Bs Bs Bc Bh\n"


def screen(table, seat):
    return seat_scenes.public(table.now()) | seat_scenes.own(table.now(), Phone(seat))


@pytest.mark.parametrize(
    ("build", "commands"),
    [
        ("table", ["new delhi person person"]),
        ("starter", ["new delhi person person", "ok"]),
        ("senet-box", ["tidy"]),
        ("senet-box", ["tidy", "ok", "lift 2"]),
        ("senet-keys", ["menu"]),
        ("senet-keys", ["lesson senet"]),
    ],
)
def test_no_phone_is_told_to_press_the_boards_buttons(tmp_path, build, commands):
    table = Table(tmp_path, build)
    table.do(commands)
    for seat in (0, 1, ONLOOKER):
        shown = screen(table, seat)
        words = str([shown[key] for key in ("headline", "notice", "idle", "turn")])
        assert [name for name in ("OK", "BACK", "PEEK", "MENU") if name in words] == []


@pytest.mark.parametrize(
    "command", ["delhi person person", "delhi hard person", "senet easy person"]
)
def test_the_game_can_be_begun_from_the_phone_of_a_person_who_does_not_go_first(tmp_path, command):
    table = Table(tmp_path, "table-pad")
    table.do([f"new {command}"])
    now = table.now()
    phone = Phone(1 - now.moment.game.seat)
    phone.options(now)
    table.finish(table.commands.play(phone.choose(now, phone.ticket, 0), now.snapshot.place))
    assert table.record.lines != []


def test_a_link_with_no_seat_says_so_and_cannot_deal(tmp_path):
    table = Table(tmp_path, "table-pad")
    table.do(["new delhi person easy"])
    assert [(screen(table, seat)["seatless"], screen(table, seat)["turn"]) for seat in (1, 2)] == [
        ("The computer plays Cyan in this game, so this link only watches.", None),
        ("This game has no seat for Pink, so this link only watches.", None),
    ]


def test_a_hint_is_labelled_until_the_next_choice(tmp_path):
    table, phone = Table(tmp_path, "table-pad"), Phone(0)
    table.play_on(parse_record(DEALT, "-"))
    now = table.now()
    phone.options(now)
    phone.hint(now, now.hint())
    hinted = phone.options(now)
    assert (hinted.headline[:6], hinted.detail[:22]) == ("Hint: ", "Good because it scores")
    phone.choose(now, phone.ticket, len(hinted.choices) - 1)
    assert "Hint" not in phone.options(now).headline


def test_hands_show_to_everyone_only_while_the_menu_has_them_open(tmp_path):
    table = Table(tmp_path, "table-pad")
    table.play_on(parse_record(DEALT, "-"))

    def seen():
        table.pause(1.5)
        return [*Page(table.commands).news()["open_hands"], *screen(table, ONLOOKER)["open_hands"]]

    for wanted in ([0, 1, 0, 1], []):
        table.do(["menu"])
        while table.snapshot.prompt[1] != "option":
            table.do(["menu"])
        table.do(["peek"])
        assert seen() == []
        table.do(["ok"])
        assert seen() == wanted
