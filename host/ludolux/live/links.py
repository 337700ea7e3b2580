"""The links that `--share` hands out."""

import secrets
from collections import Counter
from collections.abc import Sequence

from ludolux.live.public_url import PublicUrl
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.viewers.phone import ONLOOKER

LOOPBACK = "127.0.0.1"
NOT_SHARED = "To play on phones, start with `ludolux play --share`."
_TOKEN_BYTES = 16


class Links:
    """One for each seat, and one for onlookers. Whoever holds a link has its rights."""

    def __init__(self, addresses: Sequence[str], public: PublicUrl | None = None) -> None:
        self.public = public
        self.addresses, self.port = addresses, 0  # The server sets the port.
        self.seats = [*range(len(SIDE_NAMES)), ONLOOKER]
        self.phones: Counter[int] = Counter()  # How many have each link open.
        self._tokens: dict[int, str] = {}
        self.renew(self.seats)

    def renew(self, seats: Sequence[int]) -> None:
        """The old links stop working at once."""
        fresh = {seat: secrets.token_urlsafe(_TOKEN_BYTES) for seat in seats}
        self._tokens = self._tokens | fresh

    @property
    def ways_in(self) -> list[str]:
        """The addresses that a link can have, the usual one first."""
        local = [one for one in self.addresses if one != LOOPBACK]
        return [str(self.public), *local] if self.public else list(self.addresses)

    def url(self, seat: int, way_in: str = "") -> str:
        way_in = way_in or self.ways_in[0]
        start = f"http://{way_in}:{self.port}" if way_in in self.addresses else way_in
        return f"{start}/seat/{self._tokens[seat]}"

    def seat_of(self, token: str) -> int | None:
        given = token.encode(errors="replace")
        known = self._tokens.items()
        return next((at for at, own in known if secrets.compare_digest(own.encode(), given)), None)


def link_name(seat: int) -> str:
    return "Onlookers" if seat == ONLOOKER else SIDE_NAMES[seat]
