"""The user's games: a folder of records, and nothing else that can't be rebuilt from them."""

from ludolux.library.entry import Entry
from ludolux.library.folder import Library
from ludolux.library.index import Listing

__all__ = ["Entry", "Library", "Listing"]
