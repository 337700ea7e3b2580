"""Saving the games that come from a board, so that none is doubled or lost."""

import contextlib
import datetime
from dataclasses import replace
from pathlib import Path

from ludolux import paths
from ludolux.errors import FileError, UserError
from ludolux.library.emptying import emptied
from ludolux.library.folder import ON_THE_BOARD, Library, free_path, saving_games
from ludolux.library.index import record_names
from ludolux.library.merging import fingerprint, leads_to, merge, revision_of, same_setup
from ludolux.records import Record, read_record
from ludolux.records.players import COMPUTER_KEYS
from ludolux.records.record import CHANGED_HANDS, HANDS, PLAYED_ON
from ludolux.textfile import MAX_BYTES, write_numbered_copy, write_whole
from ludolux_firmware import games

MOST_LINES = 60_000  # In one file, which then has room to spare within a record's size limit.
_BOARD_SAYS = (*COMPUTER_KEYS, CHANGED_HANDS)


class BoardGames:
    """A session's keeper. The file that was saved last is read again only if it has changed."""

    lasting = True

    def __init__(self, library: Library) -> None:
        self._library = library
        self.notice = ""
        self._latest: dict[str, tuple[Record, Path, object]] = {}  # By id, with the file's stamp.
        self._said: dict[str, dict[str, str]] = {}  # By id: who the board last said was playing.
        self._starts: dict[tuple[str, int], str] = {}  # Where each later file of a game starts.

    def _find(self, record_id: str) -> tuple[Record, Path] | None:
        """The readable record with this id, whatever its file's name, and even in the bin."""
        if (known := self._latest.get(record_id)) and _stamp(known[1]) == known[2]:
            return known[:2]
        for folder in (self._library.folder, self._library.bin):
            copies = []
            for name in sorted(record_names(folder)):
                if self._library.id_of(folder, name) == record_id:
                    with contextlib.suppress(FileError):
                        copies.append((read_record(folder / name), folder / name))
            if copies := [copy for copy in copies if copy[0].header.get("id") == record_id]:
                return max(copies, key=lambda copy: revision_of(copy[0])[0])
        return None

    def revision(self, record_id: str) -> int:
        found = self._find(record_id)
        return max(1, revision_of(found[0])[0]) if found else self._emptied(record_id)

    def _emptied(self, record_id: str) -> int:
        return emptied(self._library).get(record_id, 0)

    def save(self, record: Record, revision: int) -> tuple[Record, Path]:
        with self._library.writing(ON_THE_BOARD):
            # The first file is written last, as its revision says that all are saved.
            for first in range(MOST_LINES, len(record.lines), MOST_LINES):
                self._save(self._continuation(record, first), revision)
            saved, path = self._save(replace(record, lines=record.lines[:MOST_LINES]), revision)
        return replace(saved, lines=record.lines), path

    def _continuation(self, record: Record, first: int) -> Record:
        """The lines from `first` on, as a game that is played on from there."""
        record_id = record.header["id"]
        place = fingerprint(record.lines[:first]), first
        if place not in self._starts:
            self._starts[place] = games.find(record.header["game"]).position(record.game(first))
            self.notice = f"This game has over {first:,} lines, so it goes on in another file."
        header = {"id": f"{record_id}-{first}", "position": self._starts[place], PLAYED_ON: "0"}
        return Record(record.header | header, record.lines[first : first + MOST_LINES])

    def _save(self, record: Record, revision: int) -> tuple[Record, Path]:
        library, record_id = self._library, record.header["id"]
        if found := self._find(record_id):
            old, path = found
        else:
            now = datetime.datetime.now()
            old = Record({"date": record.header.get("date") or f"{now:%Y-%m-%d %H:%M}"})
            path = library.free_name(f"{now:%Y-%m-%d}-{record.header['game']}-{record_id}")
            if revision <= self._emptied(record_id):
                return record, path
        old_revision, as_stored = revision_of(old)
        # A game that goes on is hidden again.
        stale = (*_BOARD_SAYS, HANDS) if revision > old_revision else _BOARD_SAYS
        kept = {key: value for key, value in old.header.items() if key not in stale}
        given = {key: value for key, value in record.header.items() if key in _BOARD_SAYS}
        undated = {key: value for key, value in record.header.items() if key != "date"}
        merged = merge(replace(old, header=kept), replace(record, header=undated))
        merged.header["revision"] = f"{revision} {fingerprint(record.lines)}"
        reseated = self._said.get(record_id, given) != given and old.lines == record.lines
        self._said[record_id] = given
        if revision > old_revision or (revision == old_revision and reseated):
            if found and path.parent == library.bin and revision > old_revision:
                path = library.move_back(path)
                self.notice = "The game that you deleted has gone on, so it is back in the library."
            typed_on = as_stored != fingerprint(old.lines) and old.lines != record.lines
            if found and (typed_on or not same_setup(old, record)):
                edited = replace(old, header=old.header | {"id": f"{record_id}-edited"})
                write_whole(
                    free_path(path.with_stem(f"{path.stem}-edited")), edited.text().encode()
                )
            if len(merged.text().encode()) > MAX_BYTES:
                raise UserError(f"{path} would be over 1 MiB. Take some comments out of it.")
            library.rewrite(path, old, merged)
            library.note_id(path, record_id)
            self._latest = dict([*self._latest.items()][-3:])
            self._latest[record_id] = merged, path, _stamp(path)
        return merged, path

    def save_start(self, record: Record) -> Path | None:
        found = self._find(record.header["id"])
        if found and (leads_to(record, found[0]) or not leads_to(found[0], record)):
            return None
        return self.save(record, revision_of(found[0])[0] + 1 if found else 1)[1]

    def save_remains(self, record_id: str, frames: bytes) -> Path:
        file = paths.home() / "boards" / "damaged" / record_id
        with saving_games(file.parent):
            return write_numbered_copy(file, frames)

    def name_players(self, record_id: str, names: dict[str, str]) -> Record:
        if not (found := self._find(record_id)):
            raise UserError("The game's file has gone. It comes back with the next move.")
        return self._library.name_players(found[1], names)


def _stamp(path: Path) -> object:
    with contextlib.suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return None
