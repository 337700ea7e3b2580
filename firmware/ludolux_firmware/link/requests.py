"""What the board does when the laptop asks for something."""

from ludolux_engine import wire
from ludolux_firmware.drivers.heap import unload
from ludolux_firmware.link.port import Link
from ludolux_firmware.play.context import Context
from ludolux_firmware.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ludolux_firmware.link.probe import Probe


def answer(session: Session, link: Link, request: str) -> "Probe | None":
    """Return a probe if one is to run in the game's place.

    A request of an unknown kind is ignored, since it may come from a newer laptop.
    """
    kind, _, rest = request.partition(" ")
    try:
        if kind == "probe":
            from ludolux_firmware.link import probe

            return probe.answer(session.context.hardware, link, rest)
        with session.context.scanner:  # Most answers load their code.
            if kind in ("guest", "adopt", "leave"):
                from ludolux_firmware.link import preview

                preview.answer(session, kind, rest)
            elif kind in ("start", "players", "play", "undo", "lesson"):
                from ludolux_firmware.link import commands

                commands.answer(session, link, kind, rest)
            else:
                _answer_from_flash(session.context, link, kind, rest.split())
    except (ValueError, IndexError) as error:
        cause = "%s: %s" % (kind, error.args[0] if error.args else "")
        session.context.warn("refused", wire.printable(cause))
    return None


def _answer_from_flash(context: Context, link: Link, kind: str, fields: "list[str]") -> None:
    if kind == "hello":
        link.greet()
    elif kind == "trace":
        from ludolux_firmware.link import trace

        link.answer = iter(trace.frames(context))
        unload("link.trace", "entries")
    elif kind in ("send", "list", "fetch"):
        link.answer = context.store.answer(kind, fields) or link.answer
    elif kind == "got" and context.store.note_fetched(fields[0]):
        link.warn("flash", "-")
