"""All that a shared link is ever sent. Each field is named here, so that nothing slips in.

Only `own` is given anything but an onlooker's view, and then only its own seat's.
Hands that the board's menu has made open are the exception.
"""

import functools
from dataclasses import replace

from ludolux.drawing.svg import svg
from ludolux.presentation.options import Options
from ludolux.session.state import RECENT, Now
from ludolux.story import Story
from ludolux.viewers import messages, scenes
from ludolux.viewers.hands import open_hands
from ludolux.viewers.phone import ONLOOKER, Phone, why_idle, why_not_in_play, why_only_watching


@functools.lru_cache(maxsize=2)
def _game(story: Story) -> messages.Game:
    # Hands and draws stay out even once the game is over: it may yet be played on from a move.
    *earlier, last = (replace(each, hands=[], notes=[]) for each in story.recent(RECENT))
    whole = [each for each in (*earlier, last) if each.number and not each.game.mid_line]
    return scenes.game(story, last, whole)


def public(now: Now) -> messages.PublicState:
    """The board's advice names its buttons, and tells what the mover's hand allows. A phone gets
    it only when real pieces need someone's hands."""
    story, headline, notice = now.story, why_not_in_play(now), ""
    if story and now.moment and now.playing:
        headline = "Waiting for the deal" if now.dealing else story.status(now.moment.game)
        if now.advice.for_all and now.pieces is None:
            notice = f"At the board: {now.advice.headline}. {now.advice.detail}"
    return {
        "game": _game(story) if story else None,
        "headline": headline,
        "notice": notice,
        "open_hands": open_hands(now),
        "levels": now.snapshot.levels,
        "centres": now.surface.centres,
    }


def own(now: Now, phone: Phone) -> messages.OwnState:
    story, seat, options = now.story, phone.seat, phone.options(now)
    hand = preview = turn = None
    if story and seat in now.people:
        view = story.view(seat)
        for action in options.drafted if options else ():
            view.apply(action)
        hand = story.kind.hand_picture(view, seat) if story.has_secrets else None
        if options:
            preview = story.kind.picture(options.preview) if options.preview else None
            turn = _turn(options, phone.ticket, view.chance_due())
    return {
        "seat": None if seat == ONLOOKER else seat,
        "hand": svg(hand) if hand else None,
        "preview": svg(preview) if preview else None,
        "turn": turn,
        "idle": why_idle(now, seat),
        "seatless": "" if seat == ONLOOKER else why_only_watching(now, seat),
    }


def _turn(options: Options, ticket: str, chance_due: bool) -> messages.Turn:
    return {
        "ticket": ticket,
        "headline": options.headline,
        "detail": options.detail,
        "choices": [
            {
                "label": choice.label,
                "cells": choice.cells,
                "plays": choice.plays,
                "minor": choice.minor,
                "refusal": choice.refusal,
            }
            for choice in options.choices
        ],
        "refusals": options.refusals,
        "can_hint": not chance_due and len(options.choices) > 1,
    }
