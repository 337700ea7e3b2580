"""A lesson that the board is giving, in the same words, with its game in the real one's place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ludolux.presentation.advice import HINT, Advice, Offer
from ludolux.records import Record
from ludolux_engine.game import RecordError
from ludolux_firmware.lessons import TAUGHT, lesson_for
from ludolux_firmware.play import prompts

_LEAVE = Offer("Leave the lesson", ["back"], minor=True)


@dataclass(frozen=True)
class LessonStep:
    number: int  # From 1. The one after the last is the farewell.
    count: int
    phase: str
    words: str
    record: Record  # For the pictures. It is never saved.
    prompt: Sequence[str]  # The game's own, while the move is being tried.

    def narrate(self, played: Advice | None) -> Advice:
        """`played` is what the game itself advises."""
        if self.number > self.count:
            detail = "That was the whole lesson. The board's own game is as you left it."
            return Advice("Well done!", detail, offers=[Offer("Back to the game", ["back"])])
        headline = f"Lesson, step {self.number} of {self.count}: {self.words}"
        if self.phase == prompts.SAYING:
            detail = "Press OK to try it. BACK leaves the lesson at any time."
            return Advice(headline, detail, offers=[Offer("OK: try it", ["ok"]), _LEAVE])
        if self.phase == prompts.DONE:
            return Advice(headline, "That's it!", offers=[Offer("OK: go on", ["ok"]), _LEAVE])
        if played is None:
            return Advice(headline, offers=[_LEAVE])
        # BACK would leave the lesson, so what the game offers by it is left out.
        offers = [
            offer
            for offer in played.offers
            if offer != HINT and not {"back", "undo"} & set(offer.commands)
        ]
        detail = f"{played.headline.rstrip('.?!…')}{_stop(played.headline)} {played.detail}"
        return replace(played, headline=headline, detail=detail, offers=[*offers, _LEAVE])


def _stop(sentence: str) -> str:
    return sentence[-1] if sentence.endswith(("?", "!", "…")) else "."


def lesson_step(prompt: Sequence[str], kind: str) -> LessonStep | None:
    """None unless the prompt is one of a lesson. `kind` is the board's kind of input."""
    match prompt:
        case [prompts.LESSON, game, number, phase, *rest] if game in TAUGHT:
            lesson = lesson_for(game)
        case _:
            return None
    count = len(lesson.tasks)
    if number not in map(str, range(1, count + 2)):
        return None
    task, trying = lesson.tasks[min(int(number), count) - 1], phase == prompts.TRYING
    record = Record(lesson.header(task), task.lines)
    if rest and not trying:
        whole = task.lines[: len(task.lines) - record.game().mid_line]
        record = Record(record.header, [*whole, *" ".join(rest).split(";")])
        try:
            record.game()
        except RecordError:
            return None
    return LessonStep(int(number), count, phase, task.words(kind), record, rest if trying else ())
