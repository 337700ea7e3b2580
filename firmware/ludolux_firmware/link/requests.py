"""What the board does when the laptop asks for something. Loaded at the first request."""

from ludolux_engine import wire
from ludolux_engine.games import load
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.storage.journal import game_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.app import App


def answer(app: "App", request: str) -> None:
    """A request of an unknown kind is ignored, since it may come from a newer laptop."""
    kind, _, rest = request.partition(" ")
    try:
        if kind in ("guest", "adopt", "leave"):
            load("ludolux_firmware.link.preview").answer(app, kind, rest)
        elif kind == "probe":
            load("ludolux_firmware.link.probe").answer(app, rest)
        else:
            _answer_from_flash(app, kind, rest.split())
    except (ValueError, IndexError) as error:
        app.warn("refused", wire.printable("%s: %s" % (kind, error.args[0] if error.args else "")))


def _answer_from_flash(app: "App", kind: str, fields: "list[str]") -> None:
    link, journal, settings, storage = app.link, app.journal, app.settings, app.hardware.storage
    last = game_number(journal.game_id) - 1
    if kind == "hello":
        link.greet()
    elif kind == "send" and fields[0] == journal.game_id:
        link.answer = journal.frames(int(fields[1]))
    elif kind == "list":
        link.answer = load("ludolux_firmware.storage.archive").list_games(
            storage, int(fields[0]), last
        )
    elif kind == "fetch" and game_number(fields[0]) <= last:
        link.answer = load("ludolux_firmware.storage.archive").send_game(storage, fields[0])
    elif (
        kind == "got" and fields[0] == journal.game_id and settings.values.get("fetched", 0) != last
    ):
        settings.values["fetched"] = last
        settings.save()  # At most one write for each game.
        link.warn("flash", "-")
    unload("ludolux_firmware.storage.archive")  # An answer under way holds on to it until the end.
