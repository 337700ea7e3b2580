"""One moment of a game as lines of text."""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ludolux.installed import has_scores
from ludolux.story import Moment, Story
from ludolux_engine.game import SEATS


def frame(story: Story, moment: Moment) -> Text:
    game = moment.game
    lines = [story.kind.diagram(game), Text()]
    sides = zip(story.names, story.kind.seat_names, strict=False)
    names = [side if name == side else f"{side}: {name}" for name, side in sides]
    widest = max(map(cell_len, names))
    for seat, name in enumerate(names):
        to_play = seat == game.seat and not game.winners()
        line = Text(f"{'>' if to_play else ' '} {SEATS[seat]} ")
        line.append(f"{set_cell_size(name, widest)} ", story.kind.seat_colours[seat])
        if has_scores(game.name):
            line.append(f"{game.score(seat):>4}   ", "bold")
        if moment.hands:
            line.append(story.kind.hand_text(moment.hands[seat], seat) or "")
        line.rstrip()
        lines.append(line)
    told = Text(moment.told)
    if game.winners():
        told.append(f" {story.status(game)}.", "bold")
    notes = [Text(note, "dim") for note in (*moment.reasons, *moment.notes)]
    return Text("\n").join([*lines, Text(), told, *notes])
