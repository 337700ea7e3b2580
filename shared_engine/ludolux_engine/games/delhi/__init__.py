"""Die Schlangen von Delhi: lay tiles to lengthen the snakes."""

from ludolux_engine.compat import override
from ludolux_engine.game import RecordError
from ludolux_engine.games.delhi.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Delhi(Rules):
    """The rules, with the parts that a Pico loads only when they are wanted."""

    def __init__(self, header: "dict[str, str]") -> None:
        super().__init__(header)
        if "layout" in header or "tiles" in header:
            from ludolux_engine.games.delhi.notation import read_header

            self._set_up(*read_header(header, self._header))

    @override
    def refusal(self, words: "list[str]") -> RecordError:
        from ludolux_engine.games.delhi.explain import refusal

        return refusal(self, words)

    @override
    def think(self, level: int, seed: int) -> "Iterator[list[int] | None]":
        from ludolux_engine.games.delhi.computer import think

        return think(self, level, seed)
