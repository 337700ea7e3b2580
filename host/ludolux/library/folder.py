"""The library's folder: finding games in it, and changing it so that none is doubled or lost."""

import contextlib
import itertools
import os
import re
import time
from collections.abc import Iterator
from pathlib import Path

from ludolux import paths
from ludolux.errors import FileError, UserError
from ludolux.library.entry import player_key
from ludolux.library.index import Listing, Progress, list_folder, record_names
from ludolux.records import Record, parse_record, peek_header, read_record
from ludolux.records.naming import with_keys
from ludolux.records.record import HANDS, name_header
from ludolux.textfile import move, read_bytes, write_copy, write_whole

LAST = "last"
ON_THE_BOARD = " The board keeps its games."


@contextlib.contextmanager
def saving_games(folder: Path, comfort: str = ON_THE_BOARD) -> Iterator[None]:
    """Say why games could not be written to this folder."""
    try:
        yield
    except OSError as error:
        raise UserError(f"Can't save to {folder}: {error.strerror or error}.{comfort}") from error


def is_file_given(given: str) -> bool:
    """Does a command's argument name a file itself, so that the library need not be asked?"""
    here = os.path.exists(given) and not os.path.isdir(given)
    return here or given == "-" or os.path.isabs(given)


def name_before_bin(key: str) -> str:
    """A file in the bin has the time of its deletion before its name."""
    return re.sub(r"^\d{19} ", "", key)


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        given = folder or os.environ.get("LUDOLUX_LIBRARY")
        self.folder = Path(given).expanduser() if given else paths.home() / "games"
        if self.folder.exists() and not self.folder.is_dir():
            raise UserError(f"The library must be a folder, and {self.folder} is a file.")
        self.bin = self.folder / ".bin"
        self._ids: dict[tuple[Path, str], str] = {}  # By folder and file name.

    def entries(self, progress: Progress = iter, binned: bool = False) -> Listing:
        """The games, or those in the bin with the latest to be deleted first."""
        listing = list_folder(self.bin if binned else self.folder, progress)
        if binned:
            listing.games.sort(key=lambda entry: entry.key, reverse=True)
        return listing

    def path(self, key: str, binned: bool = False) -> Path:
        """The file of an entry. Nothing outside the folder can be named."""
        folder = self.bin if binned else self.folder
        if key not in record_names(folder):
            raise UserError(f"The {'bin' if binned else 'library'} has no such game.")
        return folder / key

    def is_binned(self, key: str) -> bool:
        return key != name_before_bin(key) and key in record_names(self.bin)

    def key_for(self, given: str, progress: Progress = iter, binned: bool = False) -> str:
        """The entry that `last`, an id or a file's name means. Raises FileError."""
        folder, wanted = self.bin if binned else self.folder, player_key(given)
        keys = sorted(record_names(folder), reverse=True)
        if Path(given).name in keys and Path(given).parent.resolve() == folder.resolve():
            return Path(given).name
        names = {key: name_before_bin(key) if binned else key for key in keys}
        if wanted == LAST:
            found = keys[:1] if binned else [one.key for one in self.entries(progress).games[:1]]
        else:
            found = (
                [key for key in keys if given in (key, names[key])]
                or [key for key in keys if player_key(names[key]) in (wanted, f"{wanted}.ludo")]
                or [key for key in keys if wanted and player_key(self.id_of(folder, key)) == wanted]
            )
        if not found:
            place = "the bin" if binned else f"the library, {folder},"
            cause = "no games" if wanted == LAST else "no game with that name or id"
            raise FileError(given, None, f"{place} has {cause}")
        if len(found) > 1 and not binned:
            found = [one.key for one in self.entries(progress).games if one.key in found] or found
        if len(found) > 1 and not binned:
            raise FileError(given, None, f"the library has several: {', '.join(found[:5])}")
        return found[0]

    def with_copies(self, key: str, binned: bool = False) -> list[str]:
        """A listed game's file, and then the others that hold the same game."""
        games = self.entries(binned=binned).games
        return [key, *next((entry.copies for entry in games if entry.key == key), ())]

    def locate(self, given: str, progress: Progress = iter) -> str:
        """The file that a command's argument means. A file of that very name comes first."""
        if is_file_given(given):
            return given
        try:
            return str(self.folder / self.key_for(given, progress))
        except FileError as error:
            cause = f"can't be read: there is no such file here, and {error.cause}"
            raise FileError(given, None, cause) from error

    def read(self, given: str, progress: Progress = iter) -> Record:
        """A record by its path, its id, its name in the library, `last` or `-`."""
        return read_record(self.locate(given, progress))

    @contextlib.contextmanager
    def writing(self, comfort: str = "") -> Iterator[None]:
        """Shut out other copies of the tool."""
        from filelock import FileLock  # Late, as it is slow to import and most commands only read.

        with saving_games(self.folder, comfort):
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=20):
                yield

    def id_of(self, folder: Path, name: str) -> str:
        if (folder, name) not in self._ids:
            self._ids[folder, name] = ""
            with contextlib.suppress(FileError):
                if (folder / name).is_file():
                    self._ids[folder, name] = peek_header(folder / name).get("id", "")
        return self._ids[folder, name]

    def note_id(self, path: Path, record_id: str) -> None:
        self._ids[path.parent, path.name] = record_id

    def free_name(self, stem: str) -> Path:
        return free_path(self.folder / f"{stem}.ludo")

    def rewrite(self, path: Path, old: Record, new: Record) -> None:
        """Write a record afresh. A file that was typed, or saved by another program, would lose
        its own spelling, and its letters if its encoding was misjudged, so a copy is kept."""
        if path.exists() and (data := read_bytes(path)) != old.text().encode():
            write_copy(_names(self.folder / ".originals" / path.name), data)
        write_whole(path, new.text().encode())

    def name_players(self, path: Path, names: dict[str, str]) -> Record:
        """Name seats, as in {"A": "Light"}. An empty name is removed."""
        with self.writing():
            data, file = read_bytes(path), str(path)
            old = parse_record(data, file)
            new = old.with_names(names)
            with contextlib.suppress(UnicodeError, FileError):
                edited = with_keys(data, file, name_header(names))
                if not old.mailed and parse_record(edited, file) == new:
                    write_whole(path, edited)
                    return new
            self.rewrite(path, old, new)
        return new

    def delete(self, key: str) -> str:
        """Move a file to the bin, and return its key there."""
        with self.writing():
            path, binned = self.path(key), self.bin / f"{time.time_ns():019} {key}"
            self.bin.mkdir(exist_ok=True)
            move(path, binned)
            self._ids.pop((self.folder, key), None)
        return binned.name

    def restore(self, key: str) -> str:
        """Bring a file back from the bin, and return its key in the library."""
        with self.writing():
            return self.move_back(self.path(key, binned=True)).name

    def move_back(self, binned: Path) -> Path:
        path = free_path(self.folder / name_before_bin(binned.name))
        self._ids.pop((self.folder, path.name), None)
        move(binned, path)
        return path

    def reveal(self, path: Path) -> None:
        """Stop hiding the hands of an unfinished game. Its board's next move hides them again."""
        with saving_games(path.parent, ""):
            write_whole(path, with_keys(read_bytes(path), str(path), {HANDS: "open"}))


def _names(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-copy{count}") for count in itertools.count(2))


def free_path(path: Path) -> Path:
    return next(name for name in _names(path) if not os.path.lexists(name))
