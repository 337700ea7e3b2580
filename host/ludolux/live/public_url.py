"""The address, given by `--share-url`, at which a proxy or a tunnel passes the links on."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from ludolux.errors import UserError
from ludolux.textfile import printable

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:.]+\]")
_PREFIX = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*")
_EXAMPLE = "such as https://games.example.org/ludolux"


@dataclass(frozen=True)
class PublicUrl:
    """Each part is spelt as a browser sends it."""

    origin: str
    hosts: tuple[str, str]  # The Host header, without the scheme's usual port and with it.
    prefix: str  # Empty, or a path with no slash at its end.

    def __str__(self) -> str:
        return self.origin + self.prefix

    @property
    def is_encrypted(self) -> bool:
        return self.origin.startswith("https:")


def read_public_url(given: str) -> PublicUrl:
    def fault(cause: str) -> UserError:
        return UserError(f"'{printable(given[:100])}' {cause}. Give an address {_EXAMPLE}")

    try:
        parts = urlsplit(given.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise fault("has a host or a port that can't be read") from error
    name, prefix = f"[{name}]" if ":" in name else name, parts.path.rstrip("/")
    if parts.scheme not in _USUAL_PORTS:
        raise fault("does not begin with https:// or http://")
    if not _HOST.fullmatch(name) or port == 0:
        raise fault("has a host or a port that can't be read")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise fault("has more than a host, a port and a path")
    if not _PREFIX.fullmatch(prefix):
        raise fault("has a path with more than plain names of letters, digits and - . _ ~")
    usual = _USUAL_PORTS[parts.scheme]
    in_full = f"{name}:{port or usual}"
    host = name if port in (None, usual) else in_full
    return PublicUrl(f"{parts.scheme}://{host}", (host, in_full), prefix)
