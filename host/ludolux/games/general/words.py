"""What is said of an added game: its moves, what to do next, and why a key did nothing."""

from collections import Counter
from collections.abc import Sequence

from ludolux.games.general.moves import (
    Prompt,
    after,
    allows,
    cell_of,
    cells_of,
    line_of,
    preview,
    square_name,
    squares_of,
)
from ludolux.presentation.advice import (
    HINT,
    TAKE_BACK,
    Advice,
    Offer,
    Situation,
    hint_words,
)
from ludolux.presentation.options import Choice, Options
from ludolux.presentation.sides import SIDE_NAMES
from ludolux.presentation.step import Step
from ludolux.presentation.words import result_words
from ludolux_engine.grid import GridGame
from ludolux_firmware.config.build import BACK, MENU, OK
from ludolux_firmware.games.general.state import in_order
from ludolux_firmware.play import prompts

_Now = Situation[GridGame]
_HOW = {
    "keys": "Press a square that pulses, then the one that blinks.",
    "pad": "Step through the moves with left and right, then press OK.",
}


def describe(game: GridGame) -> str:
    """For people who can't see the picture."""
    sides: dict[int, list[str]] = {}
    for (square, seat), count in sorted(Counter(game.pieces()).items()):
        sides.setdefault(seat, []).append(square_name(game, square) + f" ({count})" * (count > 1))
    told = (f"{(*SIDE_NAMES, 'Pieces')[seat]} on {', '.join(at)}." for seat, at in sides.items())
    return " ".join(told) or "An empty board."


def tell(step: Step[GridGame]) -> str:
    line = line_of(step)
    if len(line.chance) + len(line.moves) < len(step.actions):
        return f"played {step.line[2:]}"
    parts = [f"threw {line.throw}" if line.throw >= 0 else f"drew {' '.join(line.chance)}"]
    parts = parts if line.chance else []
    words = " ".join(move.words for move in line.moves)
    if line.moves:
        parts.append("passed" if words == "pass" else f"played {words}")
    taken = sum(move.taken is not None for move in line.moves)
    taking = f", taking {'a piece' if taken == 1 else f'{taken} pieces'}" if taken else ""
    return " and ".join(parts) + taking


def explain(step: Step[GridGame], names: Sequence[str]) -> list[str]:
    game, seat = step.after, step.before.seat
    again = game.seat == seat and not game.mid_line and not game.winners() and line_of(step).moves
    return [f"{names[seat]} goes again."] if again else []


def _label(game: GridGame, action: int) -> str:
    words = game.text(action)
    return "Pass" if words == "pass" else f"Play {words}"


def _threw(now: _Now) -> str:
    return f"{now.mover} threw {now.game.throw}" if now.game.throw >= 0 else now.mover


def _chance_words(game: GridGame) -> str:
    return "draw" if game.own_draws else "throw"


def advise(now: _Now, prompt: Prompt, why_good: str) -> Advice | None:
    game, word = now.game, prompt.word
    if game.winners():
        headline = result_words([now.names[seat] for seat in game.winners()])
        return Advice(
            f"{headline}!", "Press OK to play again.", offers=[Offer("Play again", ["ok"])]
        )
    if word == prompts.THROW and game.chance_due():
        verb = _chance_words(game)
        detail = f"{game.aim} Press OK to {verb}."
        return Advice(f"{now.mover} to {verb}", detail, offers=[Offer(f"OK: {verb}", ["ok"])])
    if game.chance_due():
        return None
    if word == prompts.THINKING:
        return Advice(f"{_threw(now)}: {'thinking' if now.by_computer else 'finding a hint'}…")
    if game.own_draws or not allows(game, prompt):  # Only the mover's phone may list the choices.
        return Advice(f"{now.mover} to play", "" if now.by_computer else _how(now))
    view = after(game, prompt.draft)
    if word == prompts.PASS:
        offers = [Offer("OK: pass", ["ok"]), TAKE_BACK]
        return Advice(f"{_threw(now)} and can't move", "Press OK to pass.", offers=offers)
    if prompt.chosen is None:
        starts = [start if start >= 0 else end for start, end in map(view.move, in_order(view))]
        return Advice(
            f"{_threw(now)}: choose a move",
            _how(now),
            _choices(view, None),
            [HINT, Offer("Back", ["back"]) if prompt.draft else TAKE_BACK],
            cells_of(now, starts),
            preview(game, prompt.draft) if prompt.draft else None,
        )
    label, cells = _label(view, prompt.chosen), cells_of(now, view.move(prompt.chosen))
    if now.by_computer:
        return Advice(f"{_threw(now)}: {label.lower()}", cells=cells)
    hinted = word == prompts.HINT
    return Advice(
        f"Hint: {label.lower()}" if hinted else f"{_threw(now)}: {label.lower()}?",
        f"{hint_words(why_good)} " * hinted + "Press OK to play it, or BACK to think again.",
        _choices(view, prompt.chosen),
        [Offer(f"OK: {label.lower()}", ["ok"]), Offer("Back", ["back"])],
        cells,
        preview(game, [*prompt.draft, prompt.chosen]),
    )


def _how(now: _Now) -> str:
    return _HOW.get(now.input, "Step through the moves with PEEK, then press OK.")


def _choices(view: GridGame, chosen: int | None) -> list[Offer]:
    """The other moves, each with the presses of PEEK that reach it."""
    order = in_order(view)
    at = -1 if chosen is None else order.index(chosen)
    return [
        Offer(_label(view, action), ["peek"] * ((index - at - 1) % len(order) + 1))
        for index, action in enumerate(order)
        if index != at
    ]


def why_refused(now: _Now, prompt: Prompt, key: int) -> str:
    game = now.game
    if game.winners():
        return "The game is over."
    if key == BACK or now.by_computer:
        return ""
    if game.chance_due():
        return f"Press OK to {_chance_words(game)} first."
    if prompt.word == prompts.PASS and key != MENU:
        return f"There is no move. Press OK{' again' * (key == OK)} to pass."
    return _no_move(game) if key < OK else ""


def _no_move(game: GridGame) -> str:
    with_throw = f" with a {game.throw}" if game.throw >= 0 else ""
    return f"No move starts or ends on that square{with_throw}."


def options(now: _Now, prompt: Prompt | None, draft: Sequence[int]) -> Options:
    """The last action of `draft` is only chosen if it ends the line."""
    game = now.game
    if game.chance_due():
        verb = _chance_words(game)
        return Options(f"Your {verb}", "", [Choice(verb.title(), plays=True)])
    view = after(game, draft)
    whole = bool(draft) and (not view.mid_line or view.chance_due())
    made = list(draft[:-1] if whole else draft)
    view, choices = after(game, made), []
    order = in_order(view)
    threw = f"You threw {game.throw}" if game.throw >= 0 else "Your turn"
    if not made and len(order) == 1 and max(view.move(order[0])) < 0:
        only = Choice(_label(view, order[0]), order, plays=not after(view, order).mid_line)
        return Options(f"{threw}: there is no move", "", [only])
    if whole:
        choices.append(
            Choice("Play it", draft, cells_of(now, view.move(draft[-1]))[-1:], plays=True)
        )
    for action in order:
        if [*made, action] != list(draft):
            cells = cells_of(now, view.move(action))
            choices.append(Choice(_label(view, action), [*made, action], cells, minor=whole))
    if made:
        choices.append(Choice("Back", draft[:-1], minor=True))
    task = _label(view, draft[-1]).lower() if whole else "choose a move"
    refusals = {cell_of(now, square): _no_move(game) for square in squares_of(game)}
    if whole and min(view.move(draft[-1])) >= 0:
        refusals[cell_of(now, view.move(draft[-1])[0])] = (
            "That piece is chosen. Touch where it goes."
        )
    shown = preview(game, draft) if draft else None
    return Options(f"{threw}: {task}", "", choices, shown, refusals=refusals)
