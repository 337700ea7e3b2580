"""The top: the squares, the buttons' names, and the legend."""

from itertools import groupby

from ludolux.kit.artwork import trace
from ludolux.kit.design import Design
from ludolux.kit.layers import blank
from ludolux.kit.layout import MENU_HEIGHT, PAD
from ludolux.kit.legend import MENU_USE, STRIP_MENU, button_uses, menu
from ludolux.kit.sheet import CUT, FAINT, GUIDE, INK, Pen, Rect, Sheet
from ludolux_firmware.config.build import OK
from ludolux_firmware.light.strip import SCORES, STICKS

WINDOW_MM = 7
_SMALL = 3
_LINE = 4.2


def top(design: Design) -> Sheet:
    sheet, area = blank(design, "top", 0), design.plan.legend
    thickness = f"{design.body.layers_mm.top:g} mm"
    _name_buttons(sheet, design)
    x, width = area.x + area.width * 0.37, area.width * 0.36
    y = sheet.paragraph((x, area.y + _LINE), MENU_USE, width) + 1
    if design.board.panels:
        _draw_table(sheet, design)
        _list_menu(sheet, design, x, y)
        material = f"{thickness} opal acrylic, or this print under a clear sheet."
    else:
        _draw_squares(sheet, design)
        _label_strip(sheet, design)
        sheet.paragraph((x, y), STRIP_MENU, width)
        material = f"{thickness}, with tracing paper under the windows."
    y = area.y + _LINE
    for name, use in button_uses(design.board):
        sheet.text((area.x, y), name, _SMALL, bold=True)
        y = sheet.paragraph((area.x + 12, y), use, area.width * 0.34 - 12) + 0.6
    _explain_games(sheet, design, y + 2)
    sheet.add_ruler(f"{material} Cut along the red lines, and print or engrave the rest.")
    return sheet


def _name_buttons(sheet: Sheet, design: Design) -> None:
    buttons, reach = design.plan.buttons, design.body.button_mm / 2
    for key, (name, _) in enumerate(button_uses(design.board), OK):
        x, y = buttons[key]
        sheet.text((x, y + reach + 7.5), name, 4, "middle", bold=True)
    for key, (across, down) in PAD.items():
        if key in buttons:
            way = complex(across, down)
            tip = complex(*buttons[key]) - way * (reach + 4.5)
            arrow = [tip, tip - way * (4 + 2.5j), tip - way * (4 - 2.5j)]
            sheet.line([(at.real, at.imag) for at in arrow], Pen(fill=INK), closed=True)


def _draw_table(sheet: Sheet, design: Design) -> None:
    """The light draws the games, so the top marks only where a piece stands."""
    plan, pitch = design.plan, design.body.pitch_mm
    for cell in plan.cells.values():
        sheet.rect(cell, GUIDE)
    for key in plan.reeds:
        sheet.circle(plan.spots[key], design.body.piece_mm + 1, GUIDE)
    for index in range(10):
        column, row = plan.cells[index], plan.cells[index * 10]
        sheet.text((column.middle[0], column.y - pitch - 2), "abcdefghij"[index], 4, "middle")
        sheet.text((row.x - pitch - 1.5, row.middle[1] + 1.4), str(index + 1), 4, "end")


def _draw_squares(sheet: Sheet, design: Design) -> None:
    plan = design.plan
    for cell in plan.cells.values():
        sheet.rect(cell, Pen(width=0.5))
    for key in plan.reeds:
        sheet.circle(plan.spots[key], design.body.piece_mm + 1, GUIDE)
    for led in plan.leds.values():
        sheet.rect(Rect.around(led, WINDOW_MM, WINDOW_MM), CUT)
    game = next(iter(design.games.values()))
    for key, name in game.squares.items():
        sheet.text((plan.cells[key].x + 2, plan.cells[key].y + 5), name, 3.5)
    for key, picture in game.pictures.items():
        middle, size = plan.spots[key], design.body.piece_mm
        if key in plan.buttons:
            start = plan.buttons[key][1] + design.body.button_mm / 2 + 3
            size = plan.cells[key].bottom - start
            middle = (middle[0], start + size / 2)
        trace(sheet, picture, middle, min(size, plan.cells[key].width))


def _label_strip(sheet: Sheet, design: Design) -> None:
    """The menu's items over the top row, its values under the bottom row, and the other lights."""
    plan = design.plan
    for item in menu(design.games):
        cell = plan.cells[item.number - 1]
        x, y = cell.middle[0], cell.y - MENU_HEIGHT + 4
        sheet.text((x - 10, y), item.name, 3.6, bold=True)
        for number, value in enumerate(item.values, 1):
            words = f"{number} {value}" if item.values[1:] else value
            sheet.text((x - 10, y + number * _LINE), words, _SMALL)
    for column in range(5):
        cell = plan.cells[20 + column]
        value = f"menu value {column + 1}"
        sheet.text((cell.middle[0], cell.bottom + 4), value, _SMALL, "middle", colour=FAINT)
    runs = (("A: pieces off", SCORES, 5), ("B: pieces off", SCORES + 5, 5), ("Throw", STICKS, 4))
    for name, first, count in runs:
        lights = Rect.holding(plan.leds[led] for led in range(first, first + count)).grown(6.5)
        sheet.rect(lights)
        sheet.text((lights.middle[0], lights.bottom + 4.5), name, 3.6, "middle", bold=True)


def _list_menu(sheet: Sheet, design: Design, x: float, y: float) -> None:
    """The panels spell the menu out, so this is only a list of what is in it."""
    alike = groupby(menu(design.games), lambda item: item.values)
    for line, (values, group) in enumerate(alike):
        first, *rest = group
        name = first.name + (f" to {rest[-1].name[-1]}" if rest else "")
        sheet.text((x, y + line * _LINE), name, _SMALL, bold=True)
        sheet.text((x + 29, y + line * _LINE), ", ".join(values), _SMALL)


def _explain_games(sheet: Sheet, design: Design, y: float) -> None:
    """Each game's notes under the buttons' uses, and its pictures with their meanings beside."""
    area = design.plan.legend
    width = area.width * (0.34 if design.board.panels else 0.64)
    key_x, key_y = area.x + area.width * 0.76, area.y + 4
    for game in design.games.values():
        if game.notes:
            sheet.text((area.x, y), game.title, _SMALL, bold=True)
            y = sheet.paragraph((area.x + 12, y), game.notes, width - 12) + 0.6
        for cell, caption in game.captions.items():
            trace(sheet, game.pictures[cell], (key_x + 4, key_y), 9)
            sheet.text((key_x + 11, key_y + 1), caption, _SMALL)
            key_y += 9
