"""`--share-url`: which addresses it takes, and that it lets in just that one."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest

from ludolux.live.public_url import read_public_url
from support import proxy
from support.cli import ludolux
from support.page import Client, Running, served

HOST, ORIGIN = "games.example.org", "https://games.example.org"


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder, public = tmp_path_factory.mktemp("games"), read_public_url(f"{ORIGIN}/ludolux")
    with served(folder, "senet-keys", share=True, public=public) as page:
        yield page


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        (" HTTPS://Games.Example.org:443/Ludolux/ ", f"{ORIGIN}/Ludolux"),
        ("http://example.org:8000/", "http://example.org:8000"),
        ("https://bücher.example/a/b", "https://xn--bcher-kva.example/a/b"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_an_address_is_spelt_as_a_browser_sends_it(typed, spelt):
    assert str(read_public_url(typed)) == spelt


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "does not begin"),
        ("games.example.org/ludolux", "does not begin"),
        ("https://*.example.org", "host or a port"),
        ("https://example.org:x", "host or a port"),
        ("https://me:secret@example.org", "more than a host"),
        ("https://example.org/?a", "more than a host"),
        ("https://example.org/a/../b", "plain names"),
        ('https://example.org/"{a}', "plain names"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(typed, cause):
    result = ludolux("play", "--virtual", "--share-url", typed)
    assert result.status == 2
    assert cause in " ".join(result.err.replace("│", "").split())


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": HOST}, 200),
        ({"Host": f"{HOST}:443", "Origin": ORIGIN}, 200),
        ({"Origin": ORIGIN}, 200),
        ({"Host": HOST, "Sec-Fetch-Site": "cross-site"}, 200),  # A link in a mail.
        ({"Host": f"{HOST}:8443"}, 403),
        ({"Host": f"other.{HOST}"}, 403),
        ({"Host": "example.org", "X-Forwarded-Host": HOST}, 403),
        ({"Host": HOST, "Origin": f"http://{HOST}"}, 403),
        ({"Host": HOST, "Origin": f"{ORIGIN}.example.test"}, 403),
    ],
)
def test_just_one_more_host_and_origin_are_let_in(page, headers, status):
    links = page.sources.links
    seats = Client(f"http://127.0.0.1:{links.port}")
    assert seats.fetch(urlsplit(links.url(0)).path, headers=headers)[0] == status


@pytest.mark.parametrize("headers", [{"Host": HOST}, {"Origin": ORIGIN}])
def test_the_laptops_page_does_not_answer_to_that_address(page, headers):
    assert page.fetch("/api/games", headers=headers)[0] == 403


def test_the_command_prints_links_under_it_and_listens_on_loopback_alone(tmp_path):
    options = "--virtual", "--terminal", "--share-url", f"{ORIGIN}/ludolux", "--library", tmp_path
    with Running("play", *options) as play:
        link = urlsplit(play.expect(f"{ORIGIN}/ludolux/seat/").split()[-1])
        (target,) = [word for word in play.expect("passed on").split() if "http://" in word]
        assert Client(target.rstrip(",")).fetch(link.path, headers={"Host": HOST})[0] == 200
        assert target.startswith("http://127.0.0.1:")


def test_the_guide_gives_the_proxy_rule_that_is_tested():
    guide = (Path(__file__).parents[3] / "docs/guide/play-on-phones.md").read_text("utf-8")
    rule = proxy.STRIPS_ITS_PATH.format(prefix=proxy.PREFIX, port=8765)
    assert " ".join(rule.split()) in " ".join(guide.split())
    assert f"--share-port 8765 --share-url {ORIGIN}{proxy.PREFIX}" in guide
