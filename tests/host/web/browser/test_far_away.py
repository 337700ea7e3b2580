"""A friend's seat, through a real reverse proxy with TLS and a path of its own."""

import pytest
from playwright.sync_api import expect

from ludolux.live.public_url import read_public_url
from ludolux.records import parse_record
from support import proxy as proxies
from support.browser import button
from support.page import served

FRIEND = {"ignore_https_errors": True}


@pytest.fixture
def proxy(caddy, tmp_path_factory):
    started = proxies.Proxy(caddy, tmp_path_factory.mktemp("caddy"))
    yield started
    started.stop()


@pytest.mark.parametrize(
    "rule", [proxies.STRIPS_ITS_PATH, proxies.CHANGES_HOST], ids=["path", "host"]
)
def test_a_friend_plays_on_after_a_dropped_connection(open_page, proxy, tmp_path, rule):
    with served(tmp_path, "senet-keys", share=True, public=read_public_url(proxy.url)) as server:
        links = server.sources.links
        proxy.start(rule, links.port)
        friend = open_page(server.get("/api/links")["links"][0]["url"], FRIEND)
        assert friend.url.startswith(f"{proxy.url}/seat/")
        expect(friend.locator(".picture svg")).to_be_visible()

        proxy.stop()
        expect(friend.get_by_role("heading", name="Looking for the laptop")).to_be_visible()
        server.play_on(parse_record("game: senet\nA 3", "-"))
        proxy.start(rule, links.port)
        friend.get_by_role("button", name="9 to 12").click()
        button(friend, "Play it").press("Enter")
        server.wait(lambda now: now.record.lines[0] == "A 3 9-12")

        for path in ("/", "/api/games", "/api/games/live"):
            status = friend.evaluate("async (url) => (await fetch(url)).status", proxy.url + path)
            assert status == 404, path
        server.fetch("/api/links/renew", {"seats": [0]})
        expect(friend.get_by_role("heading", name="doesn't work any more")).to_be_visible()
        friend.reload()
        friend.locator("img").evaluate("(logo) => logo.decode()")


def test_a_tunnel_that_is_down_and_says_404_is_not_a_dead_link(open_page, proxy, tmp_path):
    with served(tmp_path, "senet-keys", share=True, public=read_public_url(proxy.url)) as server:
        proxy.start(proxies.STRIPS_ITS_PATH, port := server.sources.links.port)
        friend = open_page(server.sources.links.url(0), FRIEND)
        expect(friend.locator("body.your-turn")).to_be_visible()
        proxy.stop()
        with friend.expect_response(lambda answer: answer.status == 404):
            proxy.start("respond 404", port)
        proxy.stop()
        proxy.start(proxies.STRIPS_ITS_PATH, port)
        expect(friend.locator("body.your-turn")).to_be_visible()
