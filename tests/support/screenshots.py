"""`python -m support.screenshots` photographs the page for the manual."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from ludolux.records import parse_record
from support import tools
from support.added_games import with_ur
from support.cli import CONFORMANCE
from support.page import served

IMAGES = Path(__file__).parents[2] / "docs" / "images"
_RECORDS = CONFORMANCE / "records"
_LAPTOP, _PHONE = (1180, 760), (390, 760)


def _photograph(browser: Browser, address: str, name: str, size: tuple[int, int]) -> None:
    with browser.new_context(viewport={"width": size[0], "height": size[1]}) as context:
        page = context.new_page()
        page.goto(address)
        page.wait_for_timeout(3000)
        Image.open(io.BytesIO(page.screenshot())).quantize(255).save(IMAGES / f"page-{name}.png")


def _opening(name: str, lines: int) -> str:
    text = (_RECORDS / f"{name}.ludo").read_text("utf-8")
    whole = text.splitlines()
    return "\n".join(whole[: len(whole) - len(parse_record(text, name).lines) + lines])


def _take(browser: Browser, library: Path) -> None:
    shutil.copy(_RECORDS / "delhi-game-1.ludo", library)
    with served(library, "starter", share=True) as table:
        _photograph(browser, f"{table.address}#/replay/delhi-game-1.ludo/60", "replay", _LAPTOP)
        table.play_on(parse_record(_opening("senet-game-0", 60), "senet"))
        table.do(["ok"], "threw")
        _photograph(browser, table.address, "senet", _LAPTOP)
        table.do(["new ur person person", *["ok"] * 40, "peek"])
        _photograph(browser, table.address, "ur", _LAPTOP)
        table.play_on(parse_record(_opening("delhi-game-1", 40), "delhi"))
        _photograph(browser, table.sources.links.url(table.now().moment.game.seat), "phone", _PHONE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, with_ur(), sync_playwright() as playwright:
        _take(playwright.chromium.launch(executable_path=tools.chromium()), Path(scratch))
