"""All of a browser's games as one zip file of their records, and back again.

Unfinished games are in it too. Their hands stay hidden when they come back.
"""

import asyncio
import io
import zipfile
import zlib
from collections import Counter

from ludolux.api.routing import Answer, Request, Routes
from ludolux.errors import FileError, UserError
from ludolux.library.adding import Adder
from ludolux.library.index import record_names
from ludolux.textfile import MAX_BYTES, printable

routes = Routes()
MOST_BYTES = 64 << 20  # Of the file, and of the records in it.
MOST_GAMES = 20_000
_MOST_FAULTS = 20
_TOLD = {
    "added": "added",
    "updated": "brought up to date",
    "restored": "brought back from the bin",
    "present": "here already",
    "refused": "refused",
}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@routes.add("GET", "backup")
async def save_all(request: Request) -> Answer:
    folder, file = request.sources.library.folder, io.BytesIO()
    if not (names := sorted(record_names(folder))):
        raise UserError("There are no games to save yet.")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.write(folder / name, name)
    return Answer(file.getvalue(), "application/zip")


@routes.add("POST", "backup")
async def bring_back(request: Request) -> list[str]:
    """What came of it, and then each fault. The body is the file itself."""
    records, adder = _records_in(request.data), Adder(request.sources.library)
    outcomes: list[str] = []
    faults = []
    for name, data in records:
        try:
            outcomes.append(adder.add(data, name).outcome)
        except FileError as error:
            outcomes.append("refused")
            faults.append(str(error))
        await asyncio.sleep(0)  # The board goes on meanwhile.
    counts = ", ".join(f"{count:,} {_TOLD[kind]}" for kind, count in Counter(outcomes).items())
    return [f"Games: {counts}.", *faults[:_MOST_FAULTS]]


def _records_in(data: bytes) -> list[tuple[str, bytes]]:
    too_large = UserError(f"The limit is {MOST_GAMES:,} games and {MOST_BYTES >> 20} MiB.")
    if len(data) > MOST_BYTES:
        raise too_large
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            found = [one for one in archive.infolist() if _is_record(one.filename)]
            if len(found) > MOST_GAMES or sum(one.file_size for one in found) > MOST_BYTES:
                raise too_large
            records = [
                (printable(one.filename), archive.open(one).read(MAX_BYTES + 1)) for one in found
            ]
    except _UNREADABLE as error:
        raise UserError(printable(f"This can't be read as a zip file: {error}.")) from error
    if not records:
        raise UserError("This zip file holds no .ludo records.")
    return records


def _is_record(path: str) -> bool:
    """A library's folder, zipped by hand, has its bin and its system's notes under hidden names."""
    return path.lower().endswith(".ludo") and "/." not in f"/{path}"
