"""Games as the JSON that the page shows. The page itself knows no game."""

import functools
from bisect import bisect_right
from dataclasses import replace

from ludolux.analysis.report import TurningPoint, analyse
from ludolux.drawing.svg import svg
from ludolux.errors import FileError
from ludolux.games import find
from ludolux.installed import shown_score
from ludolux.presentation.advice import cell_name
from ludolux.presentation.card import BUTTON_ORDER
from ludolux.presentation.house_rules import HouseRules
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.presentation.words import sentence
from ludolux.records import NAME_KEYS
from ludolux.records.players import levels_in
from ludolux.records.rules import game_under, rules_in
from ludolux.session.commands import Commands
from ludolux.story import Moment, Story
from ludolux.viewers import messages
from ludolux_engine import games
from ludolux_engine.game import SEATS
from ludolux_firmware.lessons import TAUGHT


def game_card(name: str, commands: Commands | None) -> messages.GameCard:
    kind, layout = find(name), commands.layout if commands else None
    return {
        "name": name,
        "title": kind.title,
        "aim": kind.aim,
        "emblem": svg(kind.emblem()),
        "colours": kind.seat_colours,
        "seat_names": kind.seat_names,
        "seat_counts": games.rules_of(name).seat_counts,
        "house_rules": _house_rules(house) if (house := kind.house_rules()) else None,
        "has_lesson": name in TAUGHT,
        "layout": layout.file if layout and layout.header["game"] == name else "",
    }


def _house_rules(house: HouseRules) -> messages.HouseRules:
    """What the page makes its form from."""
    return {
        "sets": [
            {"name": s.name, "title": s.title, "summary": s.summary, "values": house.values(s.name)}
            for s in house.sets
        ],
        "settings": [
            {"key": s.key, "title": s.title, "values": [*s.values.items()], "several": s.several}
            for s in house.settings
        ],
        "clashes": [(clash.values, clash.why) for clash in house.clashes],
    }


@functools.lru_cache(maxsize=16)
def rules(name: str, header: str = "") -> messages.Rules:
    """The rules page, for the value of a `rules` header."""
    kind, game = find(name), game_under(name, header)
    house, spelt = kind.house_rules(), rules_in(game)
    return {
        "title": kind.title,
        "aim": kind.aim_in(game),
        "chapters": [
            {
                "title": chapter.title,
                "paragraphs": chapter.paragraphs,
                "decided": chapter.decided,
                "figures": [(svg(figure), figure.description) for figure in chapter.figures],
            }
            for chapter in kind.chapters_for(game)
        ],
        "rules": spelt,
        "rules_title": house.title(spelt) if house else "",
        "nearest": house.nearest(spelt).title if house else "",
        "changes": house.changes(spelt) if house else [],
    }


def build(commands: Commands | None) -> messages.Build | None:
    if not (commands and (virtual := commands.session.virtual)):
        return None
    geometry = virtual.board.geometry
    grid = geometry.width * geometry.height
    return {
        "input": virtual.board.input,
        "has_cells": commands.has_cells,
        "has_buzzer": virtual.board.buzzer_pin >= 0,
        "has_pad": "up" in commands.buttons,
        "buttons": BUTTON_ORDER,
        "sides": SIDE_NAMES,
        "width": geometry.width,
        "height": geometry.height,
        "side": geometry.side,
        "cell_height": geometry.cell_height,
        "cells": [(cell_name(cell), geometry.corner(cell)) for cell in range(10 * geometry.rows)],
        "runs": {name: run for name, run in geometry.runs.items() if run[0] >= grid},
    }


def _players(story: Story, moment: Moment) -> list[messages.Player]:
    kind, game = story.kind, moment.game
    hands = [kind.hand_picture(view, seat) for seat, view in enumerate(moment.hands)]
    return [
        {
            "name": name,
            "given": story.given[seat],
            "seat_name": kind.seat_names[seat],
            "colour": kind.seat_colours[seat],
            "token": svg(kind.token(seat)),
            "level": levels_in(story.record.header)[seat],
            "score": shown_score(game, seat),
            "to_play": seat == game.seat and not game.winners(),
            "won": seat in game.winners(),
            "hand": svg(hand) if hands and (hand := hands[seat]) else None,
        }
        for seat, name in enumerate(story.names)
    ]


def scene(story: Story, moment: Moment) -> messages.Scene:
    return {
        "number": moment.number,
        "picture": svg(story.kind.picture(moment.step)),
        "told": moment.told,
        "status": story.status(moment.game),
        "finished": bool(moment.game.winners()),
        "players": _players(story, moment),
    }


def _move(story: Story, moment: Moment) -> messages.Move:
    return {
        "number": moment.number,
        "line": moment.step.line,
        "told": moment.told,
        "notes": [*moment.reasons, *moment.notes],
        "colour": story.kind.seat_colours[moment.step.before.seat] if moment.number else None,
    }


def game(story: Story, last: Moment, listed: list[Moment]) -> messages.Game:
    return {
        "name": story.kind.name,
        "title": story.kind.title,
        "date": story.record.header.get("date", ""),
        "rules": story.rules,
        "rules_title": story.rules_title,
        "scene": scene(story, last),
        "moves": [_move(story, moment) for moment in listed],
    }


def replay(story: Story, binned: bool = False) -> messages.Replay:
    moments = list(story.moments())
    return {**game(story, moments[-1], moments), "hidden": story.hidden, "binned": binned}


def scores(story: Story, *notes: str) -> messages.Chart:
    """The chart that needs nothing but what everyone can see."""
    seats = range(len(story.names))
    curve: list[list[float]] = [[one.game.score(at) for at in seats] for one in story.moments()]
    return {
        "label": "Scores",
        "is_chance": False,
        "curve": curve,
        "turning_points": [],
        "notes": notes,
    }


def swings(story: Story) -> messages.Chart:
    """The chart: a point for each move, and the turning points."""
    named = {**story.record.header, **dict(zip(NAME_KEYS, story.names, strict=False))}
    if not (review := story.kind.review()):
        return scores(story)
    try:
        analysis = analyse(replace(story.record, header=named), review)
    except FileError as error:
        return scores(story, sentence(error.cause))
    counts = [moment.count for moment in story.moments()]
    better = {move.index: move.best for move in analysis.moves if move.mistake}

    def in_words(point: TurningPoint) -> str:
        if line := better.get(point.index):
            told = story.retell(point.index, line).removesuffix(".")
            return point.why.replace(f"{line} was", f"“{told}” would have been")
        return point.why

    return {
        "label": analysis.curve_label,
        "is_chance": analysis.curve_is_chance,
        "curve": [analysis.curve[count] for count in counts],
        "notes": analysis.notes,
        "turning_points": [
            {
                "move": bisect_right(counts, point.index),
                "seat": SEATS.index(story.record.lines[point.index][0]),
                "why": f"{in_words(point)}.",
            }
            for point in analysis.turning_points
        ],
    }
