"""Putting games into the library, so that none is doubled, overwritten or lost.

A record's `id` joins the board's serial number and the game's own random id. Its `revision` counts
the entries of the board's journal, so a later state wins even when a take-back made it shorter.
"""

import contextlib
import datetime
import itertools
import os
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from ludolux import paths
from ludolux.errors import FileError, UserError
from ludolux.library.index import Listing, Progress, list_folder, record_names
from ludolux.records import Record, peek_header, read_record
from ludolux.textfile import write_whole

_IN_PLAY = ".in-play"


def _fingerprint(lines: list[str]) -> str:
    return f"{zlib.crc32(';'.join(lines).encode()):08x}"


def _revision(record: Record) -> tuple[int, str]:
    """The revision, and the fingerprint that the lines had when it was stored."""
    number, _, fingerprint = record.header.get("revision", "").partition(" ")
    return int(number) if number.isdecimal() and len(number) < 10 else 0, fingerprint


@contextlib.contextmanager
def saving_games(folder: Path) -> Iterator[None]:
    """Say why a board's games could not be written to this folder."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UserError(f"Can't save to {folder}: {cause}. The board keeps its games.") from error


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        given = folder or os.environ.get("LUDOLUX_LIBRARY")
        self.folder = Path(given).expanduser() if given else paths.home() / "games"
        if self.folder.exists() and not self.folder.is_dir():
            raise UserError(f"The library must be a folder, and {self.folder} is a file.")
        self._ids: dict[str, str] = {}  # By file name.
        self._noted: dict[str, str | None] = {}
        self._passing: dict[str, FileLock] = {}

    def entries(self, progress: Progress = iter) -> Listing:
        return list_folder(self.folder, progress)

    def path(self, key: str) -> Path:
        """The file of an entry. Nothing outside the folder can be named."""
        if key not in record_names(self.folder):
            raise UserError("The library has no such game.")
        return self.folder / key

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        """Shut out other copies of the tool."""
        with saving_games(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=20):
                yield

    def _find(self, record_id: str) -> tuple[Record, Path] | None:
        """The readable record with this id, whatever its file has been renamed to."""
        for name in sorted(record_names(self.folder)):
            if name not in self._ids:
                self._ids[name] = ""
                with contextlib.suppress(FileError):
                    if (self.folder / name).is_file():
                        self._ids[name] = peek_header(self.folder / name).get("id", "")
            if self._ids[name] == record_id:
                with contextlib.suppress(FileError):
                    record = read_record(self.folder / name)
                    if record.header.get("id") == record_id:
                        return record, self.folder / name
        return None

    def revision(self, record_id: str) -> int:
        """0 for a game that the library lacks."""
        found = self._find(record_id)
        return max(1, _revision(found[0])[0]) if found else 0

    def store(self, record: Record, revision: int) -> tuple[Record, Path]:
        """Save a board's game, unless a later state of it is here. Return it with the user's own
        additions (names, comments, other keys), and its file."""
        record_id = record.header["id"]
        with self._writing():
            found = self._find(record_id)
            if found:
                old, path = found
            else:
                old = Record({"date": datetime.date.today().isoformat()})
                path = self._free_name(f"{old.header['date']}-{record.header['game']}-{record_id}")
            merged = _merge(old, record, revision)
            old_revision, fingerprint = _revision(old)
            if revision > old_revision:
                if found and fingerprint != _fingerprint(old.lines) and old.lines != record.lines:
                    edited = replace(old, header=old.header | {"id": f"{record_id}-edited"})
                    write_whole(self._free_name(f"{path.stem}-edited"), edited.text().encode())
                write_whole(path, merged.text().encode())
                self._ids[path.name] = record_id
        return merged, path

    def _free_name(self, stem: str) -> Path:
        names = itertools.chain([stem], (f"{stem}-copy{count}" for count in itertools.count(2)))
        return next(path for name in names if not (path := self.folder / f"{name}.ludo").exists())

    def name_players(self, path: Path, names: dict[str, str]) -> Record:
        """Name seats, as in {"A": "Light"}. An empty name is removed."""
        with self._writing():
            record = read_record(path).with_names(names)
            write_whole(path, record.text().encode())
        return record

    def note_in_play(self, board_id: str, record: Record | None) -> None:
        """Say which game a board is playing. The note outlasts the link, as the game does."""
        marks = "\n".join(_marks(record)) if record else None
        if self._noted.get(board_id, "") != marks:
            with self._writing():
                note = self.folder / _IN_PLAY / board_id
                if marks:
                    write_whole(note, marks.encode())
                else:
                    note.unlink(missing_ok=True)
            self._noted[board_id] = marks

    def note_passing(self, board_id: str) -> None:
        """Say that a board is virtual: its game ends with this process, however that ends."""
        with self._writing():
            (self.folder / _IN_PLAY).mkdir(exist_ok=True)
            write_whole(self.folder / _IN_PLAY / f"{board_id}.virtual", b"")
            self._passing[board_id] = FileLock(
                self.folder / _IN_PLAY / f"{board_id}.lock", thread_local=False
            )
            self._passing[board_id].acquire()

    def in_play(self, record: Record) -> bool:
        """Is this game, or one played on from it, under way on a board? Its hands are secret."""
        notes = [note for note in (self.folder / _IN_PLAY).glob("*") if note.name.isalnum()]
        return any(_is_live(note, _marks(record)) for note in notes)


def _marks(record: Record) -> list[str]:
    """What a game is known by: its id, and its deal, which a game played on from it shares."""
    marks = [record.header.get("id", "").removesuffix("-edited")]
    return [*marks, _fingerprint(record.lines[:2])] if len(record.lines) > 1 else marks


def _is_live(note: Path, marks: list[str]) -> bool:
    try:
        if set(marks).isdisjoint(note.read_text().split()):
            return False
        if note.with_suffix(".virtual").exists():
            with FileLock(note.with_suffix(".lock"), blocking=False):
                return False
    except Timeout:
        return True
    except (OSError, ValueError):
        return False
    return True


def _merge(old: Record, new: Record, revision: int) -> Record:
    """The board's lines, with whatever the user has added. A comment on a line that was taken
    back stays, as a remark at the place where the two lines of play part."""
    same = 0
    while same < min(len(old.lines), len(new.lines)) and new.lines[same].startswith(
        old.lines[same]
    ):
        same += 1
    remarks = {at: texts[:] for at, texts in old.remarks.items() if at <= same}
    for at in range(same, len(old.lines) + 1):
        moved = old.remarks.get(at, []) * (at > same)
        moved += [f"{old.lines[at]}: {old.comments[at]}"] if at in old.comments else []
        if moved:
            remarks.setdefault(same, []).extend(moved)
    names = {key: value for key, value in old.header.items() if key.startswith("name-")}
    header = old.header | new.header | names
    header["revision"] = f"{revision} {_fingerprint(new.lines)}"
    comments = {at: text for at, text in old.comments.items() if at < same}
    return Record(header, new.lines, comments, old.title, remarks)
