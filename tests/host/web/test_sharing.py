"""What a shared link can see and do, and what it can't. Everything here is on loopback."""

import asyncio
import base64
import contextlib
import re
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from ludolux.live import addresses
from ludolux.live.addresses import local_addresses
from ludolux.live.links import ONLOOKER
from ludolux.records import parse_record
from ludolux.web import admission, server, sharing
from support.page import PATIENCE_S, Client, Running, served
from support.phone import phones, stalled_phone

GAME = """game: delhi
seats: 3
A draw Rs Rs {}
B draw Ys Ys Yc Gs Js
C draw Bs Bs Bc Bc Bh
"""
TWINS = [parse_record(GAME.format(tiles), "-") for tiles in ("Rc Rh Jc", "Gc Gh Yh")]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    with served(tmp_path_factory.mktemp("games"), "table-pad", share=True) as page:
        yield page


@pytest.fixture
def page(table):
    table.finish(table.session.link.set_players([0, 0, 0, 0]))
    table.play_on(TWINS[0])
    table.until(lambda now: now.chooser == 0)
    return table


def urls(page, *seats):
    return [page.sources.links.url(seat) for seat in seats]


def outside(page):
    """The shared port, to send requests to."""
    return Client(urls(page, 0)[0])


def test_each_link_holds_128_bits_of_its_own(page):
    tokens = [url.rpartition("/")[2] for url in urls(page, 0, 1, 2, 3, ONLOOKER)]
    assert len(set(tokens)) == 5
    assert {len(base64.urlsafe_b64decode(f"{token}==")) for token in tokens} == {16}


def test_these_are_all_the_shared_routes():
    """A route that is added there must be added to the test of what it gives away, below."""
    assert [(route.method, route.path) for route in sharing.routes] == [
        ("GET", "/static/{name}"),
        ("GET", "/seat/{token}"),
        ("GET", "/seat/{token}/rules/{game}"),
        ("GET", "/seat/{token}/live"),
    ]


def test_no_route_of_the_laptops_page_can_be_reached_by_a_link(page):
    own, before = urlsplit(urls(page, 0)[0]).path, page.record
    values = {"key": "live", "move": "0", "kind": "ludo", "game": "delhi"}
    routes = [("GET", "/"), ("GET", "/api/live")]
    routes += [(route.method, f"/api/{route.path}") for route in server.ROUTES]
    assert len(routes) > 20
    for method, pattern in routes:
        path = re.sub(r"{(\w+)}", lambda at: values.get(at[1], "x"), pattern)
        for address in (path, own + path, f"{own}/..{path}", f"{own}/../..{path}"):
            body = None if method == "GET" else {"move": 0, "seats": [0]}
            assert outside(page).fetch(address, body)[0] in (404, 405), address
    assert page.record == before


def test_no_shared_route_answers_a_wrong_link_host_or_origin(page):
    token = urls(page, 0)[0].rpartition("/")[2]
    for route in list(sharing.routes)[1:]:
        good, bad = (route.path.format(token=each, game="delhi") for each in (token, token[:-1]))
        assert outside(page).fetch(good)[0] == (400 if "live" in good else 200)
        assert outside(page).fetch(bad)[0] == 404
        assert outside(page).fetch(good, headers={"Host": "example.test"})[0] == 403
        assert outside(page).fetch(good, headers={"Origin": "http://example.test"})[0] == 403


def test_other_links_get_the_same_bytes_whatever_the_mover_holds(page):
    """The board's own prompt differs, as it shows which ways the hand allows."""

    async def states():
        async with phones(*urls(page, 0, 1, 2, 3, ONLOOKER)) as opened:
            return [phone.heard for phone in opened]

    seen = []
    for record in TWINS:
        page.play_on(record)
        page.do(["right", "right", "ok"], "red snake")
        paths = [urlsplit(url).path for url in urls(page, 1, ONLOOKER)]
        pages = [outside(page).fetch(at + end) for at in paths for end in ("", "/rules/delhi")]
        seen.append((page.snapshot.prompt, *asyncio.run(states()), pages))
    assert [one == other for one, other in zip(*seen, strict=True)] == [False] * 2 + [True] * 5
    assert ["Hand: " in heard[0] for heard in seen[0][1:6]] == [True, True, True, False, False]


def test_draws_stay_out_while_a_game_is_played_and_when_it_is_over(page):
    short = "game: delhi\nseats: 2\nlayout: R>..O\nA draw Rs Gh Gh Yh Yh\nB draw Rs Bh Bh Bh Jc\n"

    async def play():
        async with phones(*urls(page, 0, 1, ONLOOKER)) as (first, second, onlooker):
            for phone in (first, second):
                for label in ("Red", "Straight right", "Finish"):
                    await phone.tap(label)
            for phone in (first, second, onlooker):
                await phone.until(lambda state: state["game"]["scene"]["finished"])
            return ["".join(phone.heard) for phone in (first, second, onlooker)]

    page.play_on(parse_record(short, "-"))
    first, second, onlooker = asyncio.run(play())
    assert "green head" in first
    assert "blue head" in second
    assert "blue head" not in first + onlooker
    assert "green head" not in second + onlooker
    assert not re.search(r"\b(drew|draw)\b", first + second + onlooker)
    assert "Hand: " not in onlooker
    assert "every snake is complete" in onlooker


def test_the_computers_hand_is_not_shown_to_its_seats_link(page):
    async def state():
        async with phones(*urls(page, 1)) as (phone,):
            return phone.state

    page.finish(page.session.link.set_players([0, 3]))
    assert asyncio.run(state())["hand"] is None


def test_a_link_can_do_nothing_but_make_its_own_choices_once(page):
    async def play():
        async with phones(*urls(page, 0, 0, 1, ONLOOKER)) as (mover, twin, other, onlooker):
            stolen = {"ticket": mover.state["turn"]["ticket"], "choice": 0}
            assert await other.refusal(stolen) == "It is Orange's turn."
            assert "Orange's turn" in await other.refusal({"ticket": "", "hint": True})
            assert "only watches" in await onlooker.refusal(stolen)
            for message in ({"commands": ["undo"]}, {"commands": ["new senet"]}, {"hand": ""}, []):
                assert "only make its own" in await mover.refusal(message)
            assert "no such choice" in await mover.refusal({**stolen, "choice": -1})
            for phone in (mover, twin):
                await phone.tap("Redraw")
                await phone.until(lambda state: state["turn"])
            late = {"ticket": twin.state["turn"]["ticket"], "choice": 0}
            doubled = await mover.tap("Redraw")
            assert await mover.refusal(doubled)
            assert await twin.refusal(late)
            await other.until(lambda state: state["turn"])

    asyncio.run(play())
    assert [line.split()[:2] for line in page.record.lines[3:]] == [["A", "redraw"], ["A", "draw"]]


def test_a_doubled_tap_does_not_play_the_next_move_of_the_same_seat(page):
    async def play():
        async with phones(*urls(page, 0)) as (phone,):
            doubled = await phone.tap("Pass")
            assert "too late" in await phone.refusal(doubled)

    page.play_on(
        parse_record("game: senet\nposition: ABB......./........../.......... A\nA 1", "-")
    )
    asyncio.run(play())
    assert page.record.lines[0] == "A 1 pass"
    assert len(page.record.lines[1]) == 3


def test_a_hint_is_the_movers_to_confirm(page):
    async def play():
        async with phones(*urls(page, 0)) as (phone,):
            await phone.socket.send_json({"ticket": phone.state["turn"]["ticket"], "hint": True})
            await phone.tap("Finish")
            await phone.until(lambda state: state["idle"])

    hint = (now := page.until(bool)).line(now.hint())
    asyncio.run(play())
    assert page.record.lines[3] == hint


def test_real_pieces_are_guided_to_a_move_from_a_phone(tmp_path):
    async def play():
        async with phones(*urls(page, 0, ONLOOKER)) as (phone, onlooker):
            await phone.tap("9 to 12")
            await phone.tap("Play it")
            state = await onlooker.until(lambda state: "Take the piece" in state["notice"])
            return state["notice"]

    with served(tmp_path, "senet-box", as_real=True, share=True) as page:
        for cell in range(10):
            page.board.set_switch(cell, True)
        page.play_on(parse_record("game: senet\nA 3", "-"))
        page.until(lambda now: "choose a move" in now.advice.headline)
        assert asyncio.run(play()).endswith("Take the piece off 9. Orange goes on 12.")


def test_a_renewed_link_is_cut_off_and_the_others_go_on(page):
    async def renew():
        async with phones(*old) as (kept, cut):
            await asyncio.to_thread(page.fetch, "/api/links/renew", {"seats": [1]})
            await cut.closed()
            await kept.tap("Redraw")
            await kept.until(lambda state: state["turn"])

    old = urls(page, 0, 1)
    asyncio.run(renew())
    new = [link["url"] for link in page.get("/api/links")["links"]]
    statuses = [outside(page).fetch(urlsplit(url).path)[0] for url in (*old, new[1])]
    assert statuses == [200, 404, 200]


def test_the_oldest_phone_on_a_link_makes_way_and_a_long_message_ends_a_socket(page):
    async def crowd():
        async with phones(*urls(page, *[2] * (admission.MOST_PHONES_A_SEAT + 1))) as opened:
            await opened[0].closed()
            assert await opened[1].refusal("x" * (admission.MOST_MESSAGE_BYTES - len('""')))
            await opened[1].socket.send_str("x" * (admission.MOST_MESSAGE_BYTES + 1))
            await opened[1].closed()
            assert opened[1].socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    asyncio.run(crowd())


def connect(page):
    return socket.create_connection(("127.0.0.1", page.sources.links.port), PATIENCE_S)


def is_cut(connection):
    with contextlib.suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def test_requests_past_the_limits_are_refused(page, monkeypatch, caplog):
    long = "x" * admission.MOST_HEADER_BYTES
    assert outside(page).fetch(f"/seat/{long}")[0] == 400
    assert outside(page).fetch("/static/seat.js", headers={"Cookie": long * 2})[0] == 400
    assert caplog.text == ""
    with connect(page) as sender:
        at = urlsplit(urls(page, 0)[0])
        head = f"GET {at.path} HTTP/1.1\r\nHost: {at.netloc}\r\nContent-Length: 1\r\n\r\n"
        sender.sendall(f"{head}x".encode())
        assert sender.recv(12) == b"HTTP/1.1 400"
    with contextlib.ExitStack() as stack:
        held = [stack.enter_context(connect(page)) for _ in range(admission.MOST_FROM_ONE_ADDRESS)]
        extra = stack.enter_context(connect(page))
        extra.settimeout(admission.REQUEST_S / 2)
        assert is_cut(extra)
        held[0].sendall(b"GET /nothing HTTP/1.0\r\n\r\n")
        assert held[0].recv(5) == b"HTTP/"
    monkeypatch.setattr(admission, "REQUEST_S", 0.05)
    with connect(page) as idle:
        assert is_cut(idle)


def test_a_phone_that_has_stopped_reading_holds_nobody_up(page, monkeypatch):
    """Each state is padded, so that the first already fills the stalled phone's buffers."""

    async def play():
        async with phones(*urls(page, 0, 1)) as opened:
            for phone in opened:
                await phone.tap("Redraw")
                await phone.tap("Redraw")
            await opened[0].until(lambda state: "Pink" in state["idle"])

    def padded(now, phone):
        return own(now, phone) | {"padding": "x" * (20_000_000 if phone.seat == ONLOOKER else 0)}

    own = sharing.seat_scenes.own
    monkeypatch.setattr(sharing.seat_scenes, "own", padded)
    with stalled_phone(urls(page, ONLOOKER)[0]):
        asyncio.run(play())


def test_addresses_come_from_the_interfaces_with_the_home_network_first(monkeypatch):
    listed = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "eth0": ["169.254.3.4", "10.0.0.5", "8.8.8.8"],
        "wlan0": ["192.168.1.20"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in listed.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert local_addresses() == ["192.168.1.20", "10.0.0.5", "169.254.3.4", "172.17.0.1"]
    assert local_addresses("10.0.0.5") == ["10.0.0.5"]


def test_the_command_prints_links_and_codes_and_renews_them(tmp_path):
    options = "--virtual", "--terminal", "--share", "--share-on", "127.0.0.1", "--library", tmp_path
    with Running("play", *options) as play:
        play.expect("█▀")
        old = urlsplit(play.expect("Orange:").split()[-1])
        play.expect("Onlookers: http://127.0.0.1:")
        shared = Client(old.geturl())
        assert shared.fetch(old.path)[0] == 200
        play.type("renew")
        new = urlsplit(play.expect("Orange:").split()[-1])
        assert [shared.fetch(url.path)[0] for url in (old, new)] == [404, 200]
        assert play.finish() == 0
