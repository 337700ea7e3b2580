"""No hand reaches the page while its game is in play.

Two games are alike in everything but their hands. So every answer must be alike too.
"""

from dataclasses import replace

import pytest

from ludolux.records import parse_record, read_record
from support.cli import ludolux
from support.page import Running, served

GAME = """game: delhi
seats: 2
A draw Rs Rc {0} {0} {1}
B draw Ys Ys Yc Gs {2}
A lay e5 Rs Rl
A draw {1} {0}
B redraw
B draw Rc Rc Gs Bc {2}
"""
TWINS = [parse_record(GAME.format(*tiles.split()), "-") for tiles in ("Gc Bh Js", "Ys Jc Bs")]
RACKS = 32 * 32
ROUTES = ["", "/moves/0", "/moves/1", "/moves/2", "/analysis", "/file/svg", "/file/ludo"]
PICTURES = ["/file/png?move=1", "/file/gif"]


def answers(page, key, routes=ROUTES):
    return {route: page.fetch(f"/api/games/{key}{route}") for route in routes}


def everything(folder, record):
    copy = replace(record, header={**record.header, "id": "another"})
    with served(folder, "table", as_real=True, opened=record) as page:
        page.play_on(record)
        (folder / "copy.ludo").write_text(copy.text())
        saved = page.sources.link.snapshot().path.name
        found = {key: answers(page, key) for key in ("live", "opened", "copy.ludo")}
        found["saved"] = answers(page, saved, ROUTES + PICTURES)
        found["library"] = page.get("/api/games")["games"]
        found["socket"] = page.listen(lambda news: news.get("game"))[-1]["game"]
        assert page.fetch(f"/api/games/{saved}/watch", {"move": 1})[0] == 403
        # Playing on from an earlier move ends this game, so it is allowed.
        assert page.fetch(f"/api/games/{saved}/play-on", {"move": 1})[0] == 200
        page.wait(lambda now: now.record.lines == record.lines[:4])
        assert page.fetch(f"/api/games/{saved}/file/ludo")[0] == 403
        return found


def test_every_route_answers_alike_whatever_the_hands(tmp_path):
    one, other = (everything(tmp_path / str(at), record) for at, record in enumerate(TWINS))
    assert one == other
    statuses = {route: status for route, (status, _) in one["saved"].items()}
    assert statuses == {**dict.fromkeys(ROUTES + PICTURES, 200), "/file/ludo": 403}


def test_out_of_play_the_same_routes_show_the_hands(tmp_path):
    for at, record in enumerate(TWINS):
        (tmp_path / f"{at}.ludo").write_text(record.text())
    with served(tmp_path) as page:
        routes = [route for route in ROUTES + PICTURES if route != "/analysis"]
        one, other = answers(page, "0.ludo", routes), answers(page, "1.ludo", routes)
    assert all(one[route] != other[route] for route in routes)


@pytest.mark.parametrize(("lines", "seat"), [(6, 0), (4, 1)])
def test_the_virtual_board_sends_only_the_movers_rack(tmp_path, lines, seat):
    with served(tmp_path, "table") as page:
        page.play_on(replace(TWINS[0], lines=TWINS[0].lines[:lines]))
        page.board.leds = lambda: [(0, 0, 0)] * RACKS + [(at // 5 + 1, 0, 0) for at in range(20)]
        state, lights = page.listen(lambda news: isinstance(news, bytes))
    assert list(lights[3 * RACKS :: 3]) == [(seat + 1) * (at // 5 == seat) for at in range(20)]
    assert [player["hand"] for player in state["game"]["scene"]["players"]] == [None, None]


def test_a_game_in_another_process_is_hidden_until_that_one_ends(tmp_path):
    def shows_hands():
        (entry,) = page.get("/api/games")["games"]
        file, route = tmp_path / entry["key"], f"/api/games/{entry['key']}"
        ludolux("export", file, tmp_path / "a.svg", "--library", tmp_path)
        tiles = read_record(file).lines[0].split()[2:]
        printed = ludolux("replay", file, "--terminal", "--library", tmp_path).out
        return [
            page.get(f"{route}/moves/0")["players"][0]["hand"] is not None,
            "drew" in str(page.get(route)),
            page.fetch(f"{route}/file/ludo")[0] == 200,
            (tmp_path / "a.svg").read_bytes().count(b'width="96"') == 10,  # The loose tiles.
            page.fetch(f"{route}/play-on", {"move": 0})[0] != 403,
            all(tile in printed for tile in tiles),
        ]

    with (
        served(tmp_path) as page,
        Running("play", "--virtual", "--terminal", "--library", tmp_path) as other,
    ):
        other.type("new delhi, ok")
        other.expect("choose a snake")
        assert shows_hands() == [False] * 6
        assert other.interrupt() == 130
        assert shows_hands() == [True] * 6
