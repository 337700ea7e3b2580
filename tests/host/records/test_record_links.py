"""A whole record in an address."""

import base64
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolux.errors import UserError
from ludolux.records import link, parse_record
from support.club import conformance

GAME = parse_record(conformance("senet-game-2"), "-")


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20))
def test_a_link_gives_back_the_record_whatever_its_names(name):
    record = parse_record(GAME.with_names({"A": name}).text(), "-")
    assert link.unpack(link.pack(record)) == record


def test_a_link_of_format_1_still_opens():
    record = link.unpack(
        "r1-eNrLKU3JzymtsFIw5EpPzE21UihOzUst4coDsnUTrRQOtxancnE5KhgrWOoaGnEBAG1YDgQ"
    )
    assert (record.name(0), record.lines) == ("Åse", ["A 3 9-12"])


def test_a_link_that_is_cut_short_anywhere_says_so():
    whole = link.pack(GAME)
    for length in range(len(whole)):
        with pytest.raises(UserError, match="cut short"):
            link.unpack(whole[:length])


def test_a_newer_link_says_so():
    with pytest.raises(UserError, match="newer Ludolux"):
        link.unpack("r2-AAAA")


def test_a_link_that_unpacks_past_the_limit_is_refused():
    packed = base64.urlsafe_b64encode(zlib.compress(b"#" * 20_000_000)).rstrip(b"=").decode()
    with pytest.raises(UserError, match="size limit"):
        link.unpack(f"r1-{packed}")
