"""What to do next in Delhi where PEEK steps, OK takes and BACK undoes. It never sees a hand."""

from ludolux.games.delhi.prompt import Lay, Prompt
from ludolux.games.delhi.words.narration import snake_words
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice, Offer, Situation
from ludolux.presentation.step import Step
from ludolux.presentation.words import counted
from ludolux_engine.games.delhi import Delhi
from ludolux_engine.games.delhi.board import cell_name
from ludolux_engine.games.delhi.rules import LAY_JOKER, SNAKE
from ludolux_firmware.config.build import BACK, MENU, OK, PEEK
from ludolux_firmware.play import prompts

_Now = Situation[Delhi]
_TILES = ("straight", "curve to its left", "curve to its right", "head")
_NEXT = Offer("PEEK: something else", ["peek"])
_BACK = Offer("BACK", ["back"])


def advise(now: _Now, prompt: Prompt) -> Advice | None:
    """None for a prompt that means the same on every board."""
    board = now.game.board
    match prompt.word:
        case prompts.HANDOVER:
            return Advice(
                f"Pass the board to {now.mover}",
                "When the others look away, press OK to see your hand. PEEK shows the scores.",
                offers=[Offer("OK: show my hand", ["ok"]), Offer("Scores", ["peek"]), TAKE_BACK],
            )
        case prompts.CHOOSE:
            return Advice(
                f"{now.mover}: choose a snake",
                "PEEK steps through the snakes that your hand suits, from the longest down, then "
                "any jokers that you can swap for, then a redraw. You score the whole snake.",
                offers=[Offer("PEEK: the first choice", ["peek"]), HINT, TAKE_BACK],
            )
        case prompts.SNAKE:
            name, length = snake_words(board, prompt.snake), board.lengths[prompt.snake]
            headline = f"{now.mover}: {name}, {length} long?"
            return _stop(headline, "choose it", "", [board.ends[prompt.snake]])
        case prompts.SWAP:
            headline = f"Swap your tile for the joker on {cell_name(prompt.cell)}?"
            return _stop(headline, "swap", "It is then still your turn.", [prompt.cell])
        case prompts.REDRAW:
            detail = "A redraw gives back your whole hand for new tiles, and is your turn."
            return _stop(f"{now.mover}: redraw?", "redraw", detail, [])
    return _laying(now, prompt, prompt.lay) if prompt.lay and prompt.lay.tiles else None


def _stop(headline: str, doing: str, more: str, cells: list[int]) -> Advice:
    detail = f"Press OK to {doing}, or PEEK for the next choice. {more}".strip()
    offers = [Offer(f"OK: {doing}", ["ok"]), _NEXT, _BACK, HINT]
    return Advice(headline, detail, offers=offers, cells=cells)


def _laying(now: _Now, prompt: Prompt, lay: Lay) -> Advice:
    name, points = snake_words(now.game.board, prompt.snake), counted(lay.points, "point")
    if prompt.word == prompts.TRYING:
        tile = "joker " * (lay.tiles[-1] >= LAY_JOKER) + _TILES[lay.tiles[-1] & 3]
        headline = f"Tile {len(lay.tiles)} on {name}: a {tile}, for {points}?"
        detail = "Press OK to keep it, or PEEK for another"
        detail += " or to finish without it." if len(lay.tiles) > 1 else "."
        first = Offer("OK: keep it", ["ok"])
    else:
        headline = f"{counted(len(lay.tiles), 'tile')} on {name}: {points}"
        detail = "Press OK to finish your turn, or BACK to change the last tile."
        first = Offer(f"OK: score {lay.points}", ["ok"])
    return Advice(
        headline,
        detail,
        offers=[first, _NEXT, _BACK],
        preview=Step(now.game, lay.drafted),
        drafted=[SNAKE + prompt.snake, *lay.tiles],
    )


def why_refused(prompt: Prompt, key: int) -> str:
    """Empty where the reason is the same on every board."""
    match prompt.word:
        case prompts.HANDOVER if key == OK:
            return "That OK came straight after the last turn, so the hand stayed hidden."
        case prompts.HANDOVER if key in (BACK, MENU):
            return "Press OK first, to see your hand."
        case prompts.TRYING if key == PEEK:
            return "Your hand allows no other tile here. Press OK to keep this one, or BACK."
        case prompts.LAYING if key == PEEK:
            return "Your hand allows no more tiles here. Press OK to finish your turn, or BACK."
    return ""
