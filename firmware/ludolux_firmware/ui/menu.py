"""The menu. MENU steps through the items and PEEK through the values; OK accepts, BACK doesn't."""

from ludolux_engine.compat import override
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, PEEK, RIGHT, UP
from ludolux_firmware.games import find, for_build
from ludolux_firmware.lessons import TAUGHT_TEXT
from ludolux_firmware.play import prompts
from ludolux_firmware.play.screen import Screen
from ludolux_firmware.ui.menu_items import (
    BRIGHTNESS,
    COLOURS,
    GAME,
    HOUSE,
    ITEMS,
    LESSON,
    NEW,
    OPTION,
    PLAYER,
    READING_MS,
    RULES,
    SEATS,
    SOUND,
    value_word,
)
from ludolux_firmware.ui.menu_picture import paint_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ludolux_firmware.ui.teaching import Screens


class Menu(Screen):
    def __init__(self, session: "Screens") -> None:
        self._session, context = session, session.context
        super().__init__(context)
        game = context.referee.game
        self._games = for_build(context.build)
        self._game, self._seats = find(game.name), game.seats
        self._lessons = [other.name for other in self._games if other.name in TAUGHT_TEXT.split()]
        self._lesson = self._lessons.index(game.name) if game.name in self._lessons else 0
        self._saved = context.settings.values.copy()  # Changes show at once. BACK restores this.
        self._item = NEW
        self._warned_ms = -1  # When it said that the game in play would end, while it says so.
        self._changed = -1  # The item whose value was changed last.
        self._offer_rules()

    def offer_lessons(self) -> None:
        """Go to that item, and start the lesson if there is only one."""
        self._item = LESSON
        if len(self._lessons) == 1:
            self._accept()

    def _offer_rules(self) -> None:
        """List the game's named sets and then any mix, and choose the rules last played."""
        game, settings, last = self._game, self.context.settings, self.context.referee.game.header()
        self._rule_texts = texts = list(game.rule_sets)
        name, _, mix = settings.mix.partition(" ")
        if name == game.name and mix:
            texts.append(mix)
        self._rules = settings.get(game.name + "-rules", len(texts))
        if texts and last["game"] == game.name:
            rules = last.get("rules", texts[0])
            if rules not in texts:
                texts[len(game.rule_sets) :] = [rules]
            self._rules = texts.index(rules)

    def _choices(self, item: int) -> "tuple[str, Sequence[str], int]":
        """An item's label, its values' labels, and which value is set. It may have none."""
        settings, game = self.context.settings, self._game
        _, label, values = ITEMS[item]
        if item == NEW:
            return (label, values, 0) if self._warned_ms < 0 else ("END GAME", ("SURE?",), 0)
        if item == GAME:
            names = [other.name for other in self._games]
            return label, names, names.index(game.name)
        if item == SEATS:
            return label, list(map(str, game.seat_counts)), game.seat_counts.index(self._seats)
        if item == BRIGHTNESS:
            return label, values, settings.brightness()
        if item == COLOURS:
            return label, values, settings.colour_blind()
        if item == OPTION:
            return "".join(game.option[:1]), game.option[1:], settings.option(game.name)
        if item == RULES:
            return label, (game.rule_sets + (HOUSE,))[: len(self._rule_texts)], self._rules
        if item == LESSON:
            return label, self._lessons, self._lesson
        if item == SOUND:
            fitted = self.context.build.buzzer_pin >= 0
            return label, values if fitted else (), settings.get("sound", 2)
        return label, values if item - PLAYER < self._seats else (), settings.level(item - PLAYER)

    def _offered(self, item: int) -> bool:
        return len(self._choices(item)[1]) > (item not in (NEW, LESSON))

    def _set(self, value: int) -> None:
        item = self._changed = self._item
        if item == GAME:
            self._game = self._games[value]
            if self._seats not in self._game.seat_counts:
                self._seats = self._game.seat_counts[0]
            self._offer_rules()
        elif item == RULES:
            self._rules = value
        elif item == LESSON:
            self._lesson = value
        elif item == SEATS:
            self._seats = self._game.seat_counts[value]
        else:
            self.context.settings.values[self._game.name if item == OPTION else ITEMS[item][0]] = (
                value
            )
            self.context.configure()

    @override
    def press(self, button: int) -> bool:
        if button in (MENU, DOWN, UP):
            step, self._warned_ms, self._changed = -1 if button == UP else 1, -1, -1
            self._item = (self._item + step) % len(ITEMS)
            while not self._offered(self._item):
                self._item = (self._item + step) % len(ITEMS)
        elif button in (PEEK, RIGHT, LEFT) and self._item != NEW:
            _, values, value = self._choices(self._item)
            self._set((value + (-1 if button == LEFT else 1)) % len(values))
        elif button == OK:
            return self._accept()
        elif button == BACK:
            self.cancel()
            self.done = True
        else:
            return False
        return True

    @override
    def cancel(self) -> None:
        self.context.settings.values = self._saved
        self.context.configure()

    def _accept(self) -> bool:
        context, game = self.context, self.context.referee.game
        header = self._game.header(self._seats, context.store.header)
        if self._rules:
            header["rules"] = self._rule_texts[self._rules]
        chosen = self._game.name, self._seats, header.get("rules")
        other_game = chosen != (game.name, game.seats, game.header().get("rules"))
        other_game = other_game and self._item != LESSON
        if other_game and self._item != NEW and context.store.entries > 1 and not game.winners():
            self._item, self._warned_ms = NEW, self.pressed_ms
            return True
        shown_ms = context.clock.ticks_diff(self.pressed_ms, self._warned_ms)
        if self._warned_ms >= 0 and 0 <= shown_ms < READING_MS:
            return False
        if context.settings.values != self._saved:
            context.settings.save()
        if other_game or self._item == NEW:
            context.begin(header, [])
        elif self._item == LESSON:
            with context.scanner:
                from ludolux_firmware.ui.teaching import teach

            teach(self._session, self._lessons[self._lesson])
        else:
            self.done = True
        return True

    @override
    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """Without text, the cells choose an item or a value directly."""
        row, column = divmod(cell - self.context.geometry.first_track_cell, 10)
        if not closed or self.context.geometry.has_text:
            return not closed
        item = 10 * row + column
        if item < len(ITEMS) and self._offered(item):
            self._item = item
        elif row == 2 and self._item != NEW and column < len(self._choices(self._item)[1]):
            self._set(column)
        else:
            return False
        return True

    @override
    def paint(self, canvas: bytearray) -> None:
        offered = [item for item in range(len(ITEMS)) if self._offered(item)]
        geometry, choices = self.context.geometry, self._choices(self._item)
        if self._changed == self._item and geometry.height < 16:
            choices = "", choices[1], choices[2]  # On one line, a new value must show at once.
        paint_menu(canvas, geometry, offered, self._item, choices)

    @override
    def prompt(self) -> str:
        _, values, value = self._choices(self._item)
        word = value_word(values[value]) if self._warned_ms < 0 else prompts.END_GAME
        return " ".join((prompts.MENU, ITEMS[self._item][0], word, self._game.name))
