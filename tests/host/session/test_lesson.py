"""The laptop tells the board's lessons, and keeps nothing of them."""

import pytest

from ludolux.errors import UserError
from ludolux.presentation.advice import HINT, TAKE_BACK, Advice
from ludolux.session.commands import Commands
from ludolux.session.lesson import lesson_step
from ludolux.viewers.page import Page
from ludolux.viewers.phone import Phone
from ludolux_firmware.lessons import lesson_for
from support.table import Table


def follow_the_page(table, game):
    """Click what the page stresses, or else its first choice. Returns the headlines."""
    headlines = [table.do([f"lesson {game}"], "Lesson").headline]
    while (now := table.until(bool)).lesson:
        headlines.append(now.advice.headline)
        table.pause(0.6)
        if now.advice == table.now().advice and now.lesson.phase != "done":
            table.do((now.advice.usual or now.advice.choices[0]).commands)
        assert len(headlines) < 150, now.advice
    return list(dict.fromkeys(headlines))


@pytest.mark.parametrize(("build", "game"), [("starter", "delhi"), ("senet-box", "senet")])
def test_the_page_leads_through_every_step_in_the_boards_words(tmp_path, build, game):
    table = Table(tmp_path, build)
    record, tasks = table.record, lesson_for(game).tasks
    *steps, last = follow_the_page(table, game)
    words = [task.words(table.board.board.input) for task in tasks]
    assert [step.partition(": ")[2] for step in steps] == words
    assert last == "Well done!"
    assert table.now().story.record == record
    assert list(tmp_path.glob("*.ludo")) == []


@pytest.mark.parametrize("phase", ["saying", "trying", "done"])
@pytest.mark.parametrize("played", [None, Advice("Touch a snake", offers=[HINT, TAKE_BACK])])
def test_leaving_is_never_what_the_page_stresses(phase, played):
    advice = lesson_step(["lesson", "delhi", "2", phase], "reed").narrate(played)
    assert advice.offers[-1].label == "Leave the lesson"
    assert advice.usual is not advice.offers[-1]


def test_the_lessons_hands_are_on_show_and_no_phone_can_play_them(tmp_path):
    table = Table(tmp_path, "table-pad")
    table.do(["new delhi easy easy", "lesson delhi"], "step 1")
    for headline in ("step 1", "step 2"):
        table.until(lambda now, words=headline: words in now.advice.headline)
        table.pause(0.6)
        table.do(["ok", "ok"] if headline == "step 1" else ["ok"])
    news = Page(Commands(table.session)).news()
    assert news["hand"]["picture"]
    assert Phone(0).options(table.now()) is None


def test_a_refusal_in_a_lesson_has_its_reason(tmp_path):
    table = Table(tmp_path, "senet-keys")
    table.do(["lesson senet"], "step 1")
    table.until(lambda now: now.lesson.phase == "trying")
    table.do(["1"])
    assert "hrow" in table.warnings()[0]


def test_a_game_without_a_lesson_is_refused_by_name(tmp_path):
    with pytest.raises(UserError, match="There is a lesson for senet"):
        Table(tmp_path, "starter").commands.do("lesson chess")


@pytest.mark.parametrize(
    "prompt", ["senet 0 saying", "senet 99 done", "chess 1 saying", "senet 2 done A 2 9-1", "senet"]
)
def test_a_prompt_that_fits_no_lesson_is_ignored(prompt):
    assert lesson_step(["lesson", *prompt.split()], "buttons") is None
