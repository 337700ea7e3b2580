"""The top: the squares, the buttons' names, and the legend."""

from ludolux_firmware.config.build import BUTTONS, OK, UP
from ludolux_hardware.design import BoxDesign
from ludolux_hardware.documents.templates.layers import blank
from ludolux_hardware.mechanical.games import card_of
from ludolux_hardware.mechanical.layout import PAD
from ludolux_hardware.mechanical.legend import LINE, MENU_USE, list_entries
from ludolux_hardware.sheet import GUIDE, INK, Sheet, inked


def top(design: BoxDesign) -> Sheet:
    sheet, area = blank(design, "top", 0), design.plan.legend
    material = f"{design.body.layers_mm.top:g} mm{design.construction.top.note}"
    _name_buttons(sheet, design)
    x, width = area.x + area.width * 0.37, area.width * 0.36
    y = sheet.paragraph((x, area.y + LINE), MENU_USE, width) + 1
    design.construction.draw_top(sheet, design.plan, design.games, (x, y))
    for key in design.plan.sensors:
        sheet.circle(design.plan.spots[key], design.body.piece_mm + 1, GUIDE)
    _explain(sheet, design)
    sheet.add_ruler(f"{material} Cut along the red lines, and print or engrave the rest.")
    return sheet


def _name_buttons(sheet: Sheet, design: BoxDesign) -> None:
    buttons, reach = design.plan.buttons, design.body.button_mm / 2
    for key, name in enumerate(BUTTONS[: UP - OK], OK):
        x, y = buttons[key]
        sheet.text((x, y + reach + 7.5), name.upper(), 4, "middle", bold=True)
    for key, (across, down) in PAD.items():
        if key in buttons:
            way = complex(across, down)
            tip = complex(*buttons[key]) - way * (reach + 4.5)
            arrow = [tip, tip - way * (4 + 2.5j), tip - way * (4 - 2.5j)]
            sheet.line([(at.real, at.imag) for at in arrow], inked(INK), closed=True)


def _explain(sheet: Sheet, design: BoxDesign) -> None:
    """At the left, the first game's aim and buttons. At the right, the second's, or else what the
    first's pictures mean. The cards have the rest."""
    area = design.plan.legend
    columns = (area.x, area.width * 0.34), (area.x + area.width * 0.75, area.width * 0.25)
    for (x, width), (name, art) in zip(columns, design.games.items(), strict=False):
        card = card_of(name, design.board)
        words = f"{art.title}: {card.aim} Its card has the rest."
        y = sheet.paragraph((x, area.y + LINE), words, width) + 1
        list_entries(sheet, [one for one in card.buttons if one.term != "Pad"], (x, y), width)
        if len(design.games) == 1:
            pictured = [entry for entry in card.squares if entry.picture]
            list_entries(sheet, pictured, (columns[1][0], area.y + LINE), columns[1][1])
