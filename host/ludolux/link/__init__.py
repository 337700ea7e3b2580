"""The laptop's end of the wire protocol."""

from ludolux.link.connection import Link, Refused, Snapshot
from ludolux.link.mirror import BoardInfo

__all__ = ["BoardInfo", "Link", "Refused", "Snapshot"]
