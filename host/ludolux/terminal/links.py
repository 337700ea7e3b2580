"""The shared links and their QR codes, as text."""

import io

import segno
from rich.columns import Columns
from rich.text import Text

from ludolux.console import out
from ludolux.live.links import LOOPBACK, Links, link_name


def print_links(links: Links) -> None:
    codes = [Text.assemble(f"{link_name(at)}\n", _code(links.url(at))) for at in links.seats]
    out.print(Columns(codes), soft_wrap=False)
    for seat in links.seats:
        out.print(f"{link_name(seat) + ':':<11}{links.url(seat)}")
    if links.public:
        out.print(f"Have {links.public} passed on to {_targets(links)}, with its WebSockets.")
    elif links.addresses[0] == LOOPBACK:
        out.print("These links work only on this computer. For phones, put it on their network.")
    elif others := links.addresses[1:]:
        out.print(f"If a phone can't open its link, try --share-on {' or '.join(others)}.")
    if not (links.public and links.public.is_encrypted):
        out.print("This is plain HTTP, for a network that you trust.", end=" ")
    out.print("A link lasts until Ludolux stops.")


def _targets(links: Links) -> str:
    addresses = dict.fromkeys([LOOPBACK, *links.addresses])
    return " or ".join(f"http://{address}:{links.port}" for address in addresses)


def _code(url: str) -> Text:
    """White on black whatever the terminal's colours, as the blocks are the code's light parts."""
    blocks = io.StringIO()
    segno.make_qr(url, error="L").terminal(blocks, compact=True, border=2)
    return Text(blocks.getvalue(), "bright_white on black", no_wrap=True)
