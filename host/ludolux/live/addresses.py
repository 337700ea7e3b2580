"""The addresses at which phones can reach this computer."""

import ipaddress
import re

import ifaddr

from ludolux.errors import UserError
from ludolux.textfile import printable

# Containers, virtual machines and tunnels have addresses that no phone can reach.
_UNLIKELY = re.compile("docker|^br-|veth|virbr|vmnet|vbox|virtual|^u?tun|^tap|^wg|vpn", re.I)


def local_addresses(wanted: str | None = None) -> list[str]:
    """This computer's addresses on private networks, the likeliest first; or the one wanted."""
    found = {
        address.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv4.
    }
    if wanted is not None:
        if wanted not in found:
            given = printable(wanted[:40])
            raise UserError(f"This computer has no address '{given}'. It has {', '.join(found)}.")
        return [wanted]
    parsed = {text: ipaddress.IPv4Address(text) for text in found}
    return sorted(
        (
            text
            for text, address in parsed.items()
            if not (address.is_global or address.is_loopback)
        ),
        key=lambda text: (
            bool(_UNLIKELY.search(found[text])),
            parsed[text].is_link_local,
            not text.startswith("192.168."),
        ),
    )
