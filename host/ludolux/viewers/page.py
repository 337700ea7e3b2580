"""One open page's part in the game: the state that it is sent, and its clicks."""

import contextlib
import itertools
from collections.abc import Mapping

from ludolux.drawing.svg import svg
from ludolux.errors import UserError
from ludolux.presentation.advice import HINT, TAKE_BACK, Offer
from ludolux.session.commands import Commands
from ludolux.session.state import Now
from ludolux.session.switches import Pieces
from ludolux.story import Story
from ludolux.viewers import messages, scenes
from ludolux.viewers.board_face import card
from ludolux.viewers.hands import SharedScreen, is_secret, open_hands
from ludolux_engine.game import SEATS
from ludolux_engine.games import NAMES

MOMENT_S = 0.4  # The second half of a double click comes within this.
_RECENT_MOVES = 30
_LONGEST_NAME = 200


class Page:
    """A click names one of the offers that this page was sent, by their ticket. There is no ticket
    while a command is under way, nor in the moment after the offers change. So a late or doubled
    click does nothing."""

    def __init__(self, commands: Commands) -> None:
        self._commands, self._session = commands, commands.session
        self._screen = SharedScreen()
        self._worked_in = ""  # The turn in which it last worked the board.
        self._pushed: set[str] = set()  # The buttons that it is holding down.
        self._sent: dict[str, object] = {}
        self._story: Story | None = None
        self._game: messages.LiveGame | None = None
        self._card: messages.Card | None = None
        self._card_for: dict[str, str] = {}  # The header of its game.
        self._hand: messages.Hand | None = None
        self._preview: str | None = None
        self._open_hands: dict[int, str] = {}
        self._drawn: tuple[Now | None, int | None] = None, None  # With the hand that was on show.
        self._offered: object = None
        self._offered_at, self._tickets = 0.0, 0

    def obey(self, message: object) -> None:
        """Raises UserError for a message that makes no sense."""
        match message:
            case {"hand": str(turn)}:
                self._screen.ask(turn)
            case {"ticket": ticket, "offer": int(index)}:
                offers = _offers(self._session.now())
                if ticket and ticket == self._ticket() and 0 <= index < len(offers):
                    self._offered = None  # The ticket is spent.
                    for command in offers[index].commands:
                        self._do(command)
            case {"new": str(words), "names": list(names)} if all(map(_is_name, names)):
                self._commands.do(f"new {words}", names)
            case {"commands": list(commands)} if all(isinstance(one, str) for one in commands):
                for command in commands:
                    self._do(command)
                    verb, _, button = command.partition(" ")
                    if verb in ("push", "release"):
                        (self._pushed.add if verb == "push" else self._pushed.discard)(button)
            case _:
                raise UserError('Send {"commands": [...]}, with each command as text.')

    def _do(self, command: str) -> None:
        self._commands.do(command)
        self._worked_in = self._session.now().turn

    def close(self) -> None:
        with contextlib.suppress(UserError):
            while self._pushed:
                self._commands.do(f"release {self._pushed.pop()}")

    def _ticket(self) -> int | None:
        now, time = self._session.now(), self._session.clock.now
        offered = now.snapshot.place, now.advice.headline, _offers(now)
        if offered != self._offered:
            self._offered, self._offered_at, self._tickets = offered, time, self._tickets + 1
        return None if self._session.busy or time - self._offered_at < MOMENT_S else self._tickets

    @property
    def has_new_game(self) -> bool:
        """Will the next news hold the list of moves, which is some work?"""
        return self._session.now().story is not self._story

    def news(self, phones: Mapping[int, int] | None = None) -> dict[str, object]:
        """The parts of the state that have changed since the last call."""
        now, commands = self._session.now(), self._commands
        story, surface, pieces = now.story, now.surface, now.pieces or Pieces()
        if self.has_new_game:
            self._story, self._game = story, _game(now)
            self._make_card(now)
        on_show, step = self._screen.shown(now), now.advice.preview
        if now is not self._drawn[0] or on_show != self._drawn[1]:
            self._drawn = now, on_show
            self._preview = svg(story.kind.picture(step)) if story and step else None
            self._hand = _hand(now, self._screen.owner(now), on_show is not None)
            self._open_hands = open_hands(now)
        seats = len(story.names) if story and now.pieces and surface.pieces_each else 0
        spare = [pieces.spare(seat, surface.pieces_each) for seat in range(seats)]
        state: messages.PageState = {
            "connected": now.snapshot.connected,
            "synced": now.snapshot.synced,
            "fetched": len(now.snapshot.fetched),
            "playable": list(commands.games),
            "in_lesson": bool(now.lesson),
            "busy": bool(self._session.virtual and self._session.busy),
            "ticket": self._ticket(),
            "game": self._game,
            "levels": now.levels,
            "tone": self._session.virtual.tone() if self._session.virtual else 0,
            "advice": _advice(now, commands, phones or {}),
            "picked": now.advice.cells,
            "preview": self._preview,
            "previewed": _previewed(now),
            "warnings": commands.warnings(now),
            "surface": {"labels": surface.labels, "centres": surface.centres},
            "card": self._card,
            "pieces": {"placed": pieces.placed, "held": pieces.held, "spare": spare},
            "hand": self._hand,
            "open_hands": self._open_hands,
            "phones": dict(phones or {}),
        }
        return messages.unsent(state, self._sent)

    def _make_card(self, now: Now) -> None:
        virtual, game = self._session.virtual, now.moment.game if now.moment else None
        if virtual and now.story and game and game.header() != self._card_for:
            self._card_for, self._card = game.header(), card(now.story.kind, game, virtual.board)

    def lights(self) -> bytes:
        """A virtual board's LEDs, with every rack dark but the one on show. A hand that is part of
        the picture also shows on a page that has worked the board in its owner's turn."""
        if not (virtual := self._session.virtual):
            return b""
        leds, now = virtual.leds(), self._session.now()
        shown = self._screen.shown(now)
        if self._worked_in != now.turn:
            self._worked_in = ""  # Or a take-back would bring the hand up again.
        for led in virtual.secret_leds(self._screen.owner(now) if self._worked_in else shown):
            leds[led] = 0, 0, 0
        for seat in set(range(len(SEATS))) - {shown}:
            first, count = virtual.board.geometry.runs.get(_rack(seat), (0, 0))
            leds[first : first + count] = [(0, 0, 0)] * count
        return bytes(itertools.chain.from_iterable(leds))


def _is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= _LONGEST_NAME


def _offers(now: Now) -> list[Offer]:
    return [*now.advice.choices, *now.advice.offers]


def _next(now: Now) -> int | None:
    """The offer for the keyboard to rest on. A stray Enter must not show a hand or undo a move."""
    likely = [one for one in (now.advice.usual, *now.advice.choices) if one and one.commands]
    return next((_offers(now).index(one) for one in likely if one not in (HINT, TAKE_BACK)), None)


def _advice(now: Now, commands: Commands, phones: Mapping[int, int]) -> messages.Advice:
    advice, virtual = now.advice, bool(commands.session.virtual)
    offers: list[messages.Offer] = [
        {"label": one.label, "kind": "choice", "acts": virtual and bool(one.commands)}
        for one in advice.choices
    ]
    for one in advice.offers if virtual else ():
        kind = "primary" if one is advice.usual else "plain"
        offers.append({"label": one.label, "kind": kind, "acts": bool(one.commands)})
    detail = advice.detail
    if now.story and now.chooser is not None and phones.get(now.chooser):
        detail = f"{now.story.names[now.chooser]} can play on their phone, or here. {detail}"
    return {
        "headline": advice.headline,
        "detail": detail.strip(),
        "refusal": commands.refusal(now),
        "offers": offers,
        "next": _next(now) if virtual else None,
    }


def _previewed(now: Now) -> str:
    story, step = now.story, now.advice.preview
    if not (story and step):
        return ""
    mover = story.names[step.before.seat]
    if not step.actions:
        return f"Not final until OK: the picture shows {mover}'s turn so far."
    return f"Not final until OK: {mover} {story.kind.tell(step)}."


def _hand(now: Now, seat: int | None, shown: bool) -> messages.Hand | None:
    if now.story is None or seat is None:
        return None
    picture = now.story.kind.hand_picture(now.view(seat), seat) if shown else None
    return {
        "owner": now.story.names[seat],
        "run": _rack(seat),
        "picture": svg(picture) if picture else None,
        "turn": now.turn if is_secret(now) else None,
    }


def _rack(seat: int) -> str:
    return f"rack-{SEATS[seat].lower()}"


def _game(now: Now) -> messages.LiveGame | None:
    if now.story is None or now.moment is None:
        return None
    story, game, latest = now.story, now.moment.game, now.story.latest
    recent = [each for each in story.recent(_RECENT_MOVES) if each.number]
    return {
        **scenes.game(story, now.moment, recent),
        # A board that has never been used holds the first game, with nothing played.
        "begun": bool(story.record.lines or story.rules_title) or game.name != NAMES[0],
        "latest": [latest.told, *latest.reasons] if latest else [story.kind.aim_in(game)],
    }
