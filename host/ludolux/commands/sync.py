"""`ludolux sync`."""

from typing import TYPE_CHECKING

from ludolux.commands import PLAY
from ludolux.commands._options import LibraryFolder, Port
from ludolux.console import err, out

if TYPE_CHECKING:
    from ludolux.session.link import Snapshot
    from ludolux.session.session import Session
    from ludolux.session.steps import Steps

PANEL = PLAY


def run(port: Port = None, library: LibraryFolder = None) -> None:
    """Fetch the games that were played with no laptop."""
    from ludolux.library import Library
    from ludolux.link.finder import need_board
    from ludolux.live.real_board import with_board

    games = Library(library)

    def fetch(session: "Session") -> "Steps[Snapshot]":
        for _ in session.link.sync():
            status.update(f"Fetching games: {len(session.link.snapshot.fetched)} so far")
            yield
        return session.link.snapshot

    with err.status("Fetching games") as status:
        now = with_board(need_board(port), games, fetch)
    for warning in now.warnings:
        err.print(f"Warning: {warning}", style="yellow")
    count = len(now.fetched)
    playing = ", and the latest game is saved" if now.path else ""
    out.print(
        f"{count} earlier game{'' if count == 1 else 's'} fetched{playing}. Library: {games.folder}"
    )
