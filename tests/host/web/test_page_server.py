"""The page's server: whom it answers, and what it makes of bad requests."""

import json
import shutil
import socket
from urllib.parse import urlsplit

import aiohttp
import pytest

from ludolux.records import read_record
from support.cli import CONFORMANCE, ludolux
from support.page import Client, Running, served

RECORDS = CONFORMANCE / "records"
GAME = "/api/games/senet-game-2.ludo"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "games"
    folder.mkdir()
    for name in ("senet-game-2", "delhi-game-0", "delhi-midgame-2", "delhi-bad-colour"):
        shutil.copy(RECORDS / f"{name}.ludo", folder)
    shutil.copy(RECORDS / "senet-game-0.ludo", folder.parent / "private.ludo")
    with served(folder) as page:
        yield page


def port(page):
    return urlsplit(page.address).port


def test_it_listens_on_loopback_only(tmp_path, monkeypatch):
    opened, create = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at: opened.append(at) or create(at))
    with served(tmp_path):
        assert opened == [("127.0.0.1", 0)]


@pytest.mark.parametrize("path", ["/", "/static/app.js", "/api/games", "/api/live"])
@pytest.mark.parametrize(
    "host", ["example.test:{}", "127.0.0.1.example.test:{}", "localhost:1", "localhost", ""]
)
def test_another_host_is_refused(page, path, host):
    assert page.fetch(path, headers={"Host": host.format(port(page))})[0] == 403


def test_localhost_is_its_own_name(page):
    own = f"localhost:{port(page)}"
    assert page.fetch("/api/games", headers={"Host": own, "Origin": f"http://{own}"})[0] == 200


@pytest.mark.parametrize("origin", ["http://example.test", "null", "http://127.0.0.1:1"])
def test_another_origin_is_refused(page, origin):
    headers = {"Origin": origin}
    assert page.fetch("/api/games", headers=headers)[0] == 403
    assert page.fetch(f"{GAME}/names", {"names": ["X"]}, headers)[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        page.listen(bool, headers=headers)


def test_another_site_may_link_to_the_page_but_not_embed_its_pictures(page):
    headers = {"Sec-Fetch-Site": "cross-site"}
    assert page.fetch("/", headers=headers)[0] == 200
    assert page.fetch(f"{GAME}/file/png", headers=headers)[0] == 403


def test_a_form_cannot_post(page):
    assert page.fetch(f"{GAME}/names", {"names": ["X"]}, {"Content-Type": "text/plain"})[0] == 415


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/static/..%2Fserver.py", None, 404, "Not Found"),
        ("/api/games/..%2Fprivate.ludo", None, 422, "no such game"),
        ("/api/games/live", None, 422, "no such game"),
        ("/api/games/delhi-bad-colour.ludo", None, 422, "line 7"),
        ("/api/games?skip=-1", None, 400, "must be a number"),
        ("/api/rules/chess", None, 404, "no such game"),
        (f"{GAME}/moves/9999", None, 400, "from 0 to 134"),
        (f"{GAME}/file/png?move=x", None, 400, "from 0 to 134"),
        (f"{GAME}/file/exe", None, 404, "gif, png or svg"),
        (f"{GAME}/names", b"{", 400, "JSON object"),
        (f"{GAME}/names", {"names": "AB"}, 400, "list of names"),
        (f"{GAME}/names", {"names": [1]}, 400, "A name is text"),
        (f"{GAME}/play-on", {"move": 134}, 422, "The game is over"),
        (f"{GAME}/play-on", {"move": 3}, 422, "no board"),
    ],
)
def test_a_bad_request_is_told_why(page, path, body, status, words):
    answer = page.fetch(path, body)
    assert (answer[0], words in answer[1].decode()) == (status, True), answer


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("", {"senet-game-2", "delhi-game-0", "delhi-midgame-2"}),
        ("game=delhi", {"delhi-game-0", "delhi-midgame-2"}),
        ("game=delhi&result=finished", {"delhi-game-0"}),
        ("player=nobody", set()),
    ],
)
def test_the_library_is_filtered_and_names_its_bad_file(page, query, keys):
    found = page.get(f"/api/games?{query}")
    assert {game["key"].removesuffix(".ludo") for game in found["games"]} == keys
    ((_, words),) = found["bad"]
    assert words.startswith("delhi-bad-colour.ludo, line 7: ")


def test_the_chart_has_a_point_for_each_move_and_its_marks_are_in_words(page):
    moves = page.get("/api/games/delhi-game-0.ludo")["moves"]
    chart = page.get("/api/games/delhi-game-0.ludo/analysis")
    assert (len(chart["curve"]), chart["curve"][-1]) == (len(moves), [65, 70])
    assert chart["turning_points"]
    for point in chart["turning_points"]:
        assert moves[point["move"]]["line"][0] == "AB"[point["seat"]]
        assert " lay " not in point["why"]


def test_a_name_cannot_add_a_line_to_the_record(tmp_path):
    shutil.copy(RECORDS / "senet-game-2.ludo", tmp_path)
    with served(tmp_path) as page:
        assert page.fetch(f"{GAME}/names", {"names": ["N\nrules: x", ""]})[0] == 200
    assert read_record(tmp_path / "senet-game-2.ludo").header["name-a"] == "N rules: x"


@pytest.mark.parametrize("junk", ["{", "[]", '{"commands": [1]}', '{"commands": ["up"]}'])
def test_junk_on_the_socket_is_refused_and_a_closed_page_lets_go(tmp_path, junk):
    with served(tmp_path, "senet-keys") as page:
        push = json.dumps({"commands": ["push menu"]})
        assert page.listen(lambda news: isinstance(news, dict) and "refusal" in news, [push, junk])[
            -1
        ]["refusal"]
        page.wait(lambda now: now.prompt[0] == "menu")  # MENU counts when it is let go.


def test_a_real_boards_switches_cannot_be_worked(tmp_path):
    with served(tmp_path, "senet-keys", as_real=True) as page:
        heard = page.listen(
            lambda news: isinstance(news, dict) and "refusal" in news, ['{"commands": ["ok"]}']
        )
        assert "Only the virtual board" in heard[-1]["refusal"]


def test_a_busy_port_is_named(page):
    result = ludolux("replay", RECORDS / "senet-game-0.ludo", "--http-port", port(page))
    assert result.status == 1
    assert f"can't use port {port(page)}" in result.err


def test_replay_serves_its_record_until_ctrl_c():
    with Running("replay", RECORDS / "delhi-game-0.ludo", "--no-browser") as command:
        page = Client(command.expect("http://").split()[4])
        assert page.get("/api/setup")["home"] == "replay/opened"
        assert page.get("/api/games/opened")["scene"]["status"] == "Cyan wins"
        assert command.interrupt() == 130
