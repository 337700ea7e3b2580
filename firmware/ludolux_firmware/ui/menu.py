"""The menu. MENU steps through the items and PEEK through the values; OK accepts, BACK doesn't.

On a strip, the top row shows the item and the bottom row its value, by the legend on the lid.
"""

from ludolux_engine.compat import const
from ludolux_engine.games import load
from ludolux_firmware.config.build import BACK, DOWN, LEFT, MENU, OK, PEEK, RIGHT, UP
from ludolux_firmware.games import catalogue
from ludolux_firmware.light import inks
from ludolux_firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ludolux_firmware.app import App

# In the order of the legend's columns.
ITEMS = (
    "new",
    "game",
    "seats",
    "player-a",
    "player-b",
    "player-c",
    "player-d",
    "brightness",
    "colours",
    "option",
)
_NEW = const(0)
_GAME = const(1)
_SEATS = const(2)
_PLAYER = const(3)
_BRIGHTNESS = const(7)
_COLOURS = const(8)
_OPTION = const(9)


class Menu(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._games = catalogue.games_for(app.board)
        self._game, self._seats = app.play.game.name, app.play.game.seats
        self._saved = app.settings.values.copy()  # Changes show at once, and BACK restores this.
        self._item = _NEW
        app.play.thought = None

    def _package(self) -> "Any":
        return load("ludolux_firmware.games." + self._game)

    def _choices(self, item: int) -> "tuple[str, list[str], int]":
        """An item's label, its values' labels, and which value is set. It may have none."""
        settings, package = self.app.settings, self._package()
        if item == _NEW:
            return "NEW GAME", ["OK"], 0
        if item == _GAME:
            return "GAME", self._games, self._games.index(self._game)
        if item == _SEATS:
            return (
                "SEATS",
                [str(count) for count in package.SEATS],
                package.SEATS.index(self._seats),
            )
        if item == _BRIGHTNESS:
            return "LIGHT", list("12345"), settings.brightness()
        if item == _COLOURS:
            return "COLOURS", ["USUAL", "CLEAR"], settings.colour_blind()
        if item == _OPTION:
            return (
                "".join(package.OPTION[:1]),
                list(package.OPTION[1:]),
                settings.option(self._game),
            )
        seat = item - _PLAYER
        players = ["PERSON", "LEVEL 1", "LEVEL 2", "LEVEL 3"] if seat < self._seats else []
        return "PLAYER " + "ABCD"[seat], players, settings.level(seat)

    def _offered(self, item: int) -> bool:
        return item == _NEW or len(self._choices(item)[1]) > 1

    def _set(self, value: int) -> None:
        item = self._item
        if item == _GAME:
            self._game = self._games[value]
            if self._seats not in self._package().SEATS:
                self._seats = self._package().SEATS[0]
        elif item == _SEATS:
            self._seats = self._package().SEATS[value]
        else:
            self.app.settings.values[self._game if item == _OPTION else ITEMS[item]] = value
            self.app.configure()

    def press(self, button: int) -> bool:
        if button in (MENU, DOWN, UP):
            step = -1 if button == UP else 1
            self._item = (self._item + step) % len(ITEMS)
            while not self._offered(self._item):
                self._item = (self._item + step) % len(ITEMS)
        elif button in (PEEK, RIGHT, LEFT) and self._item != _NEW:
            _, values, value = self._choices(self._item)
            self._set((value + (-1 if button == LEFT else 1)) % len(values))
        elif button == OK:
            self._accept()
        elif button == BACK:
            self.app.settings.values = self._saved
            self.app.configure()
            self.app.show_game(guide=False)
        else:
            return False
        return True

    def _accept(self) -> None:
        app, game = self.app, self.app.play.game
        if app.settings.values != self._saved:
            app.settings.save()
        if self._item == _NEW or (self._game, self._seats) != (game.name, game.seats):
            app.begin(catalogue.header_for(app, self._game, self._seats), [])
        else:
            app.show_game(guide=False)

    def cell(self, cell: int, closed: int, when_ms: int) -> bool:
        """A strip's push buttons choose an item or a value directly."""
        row, column = divmod(cell, 10)
        if not closed or self.app.board.panels:
            return not closed
        if row == 0 and self._offered(column):
            self._item = column
        elif row == 2 and self._item != _NEW and column < len(self._choices(self._item)[1]):
            self._set(column)
        else:
            return False
        return True

    def paint(self, canvas: bytearray) -> None:
        label, values, value = self._choices(self._item)
        ink = inks.GO
        if _PLAYER <= self._item < _BRIGHTNESS:
            ink = inks.SEAT + self._item - _PLAYER
        items = [item for item in range(len(ITEMS)) if self._offered(item)]
        if self.app.board.panels:
            panels = load("ludolux_firmware.light.panels")
            for item in items:
                chosen = item == self._item
                panels.box(canvas, 66 + 3 * item - 1, 2, 2, inks.WHITE if chosen else inks.GREY)
            panels.write(canvas, 16, 8, label, inks.WHITE)
            panels.write(canvas, 16, 17, values[value].upper()[:8], ink | inks.PULSE)
            for hue in range(4 if self._item in (_BRIGHTNESS, _COLOURS) else 0):
                panels.box(canvas, 26 * 32 + 3 + 7 * hue, 5, 2, inks.HUE + hue)
                panels.box(canvas, 29 * 32 + 3 + 7 * hue, 5, 1, inks.SEAT + hue)
        else:
            for item in items:
                canvas[item] = inks.WHITE | inks.BLINK if item == self._item else inks.GREY
            for column in range(len(values)):
                canvas[20 + column] = ink | inks.PULSE if column == value else inks.GREY

    def prompt(self) -> str:
        _, values, value = self._choices(self._item)
        word = values[value].lower().replace(" ", "-")
        return "menu %s %s %s" % (ITEMS[self._item], word, self._game)
