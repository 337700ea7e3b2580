"""Choosing house rules on the page, reading them, and playing by them on a phone."""

from playwright.sync_api import expect

from ludolux.records import parse_record
from support.club import random_game

NARROW = {"viewport": {"width": 360, "height": 740}}


def test_a_mix_is_chosen_with_its_length_in_sight_and_is_then_the_rules_page(visit):
    page, server = visit("senet-keys", window=NARROW)
    page.get_by_role("button", name="Play Senet").click()
    page.get_by_role("radio", name="Kendall's rules").check()
    page.get_by_text("Change single rules").click()
    page.get_by_label("A piece may leave").select_option("yes")
    expect(page.locator(".clash")).to_contain_text("could pass for ever")
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("button", name="wherever the others are").click()
    page.get_by_label("Pieces for each side").select_option("3")
    page.get_by_role("checkbox", name="15").check()
    expect(page.locator("dialog").get_by_text("Usually about")).to_be_in_viewport()
    assert "rules" not in server.record.header
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".ruled")).to_contain_text("House rules: kendall pieces=3 safe=15")
    page.get_by_role("button", name="New game").click()
    expect(page.get_by_label("Pieces for each side")).to_have_value("3")
    page.get_by_role("button", name="Cancel").click()
    page.locator(".masthead").get_by_role("link", name="Rules").click()
    for words in ("played by these rules", "three pieces each", "A piece on 15 is safe", "Ludii"):
        expect(page.locator("main")).to_contain_text(words)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_phone_reads_the_rules_in_play_and_waits_in_the_water(visit, open_page):
    _, server = visit("senet-keys", "#/phones", share=True)
    position = "A.AB....../........../......A... A"
    server.play_on(parse_record(f"game: senet\nrules: kendall\nposition: {position}\nA 2", "-"))
    phone = open_page(server.sources.links.url(0), NARROW)
    phone.locator("summary", has_text="Kendall's rules").click()
    expect(phone.locator("details")).to_contain_text("seven pieces each")
    phone.get_by_role("button", name="Wait in the water for a 4").click()
    phone.get_by_role("button", name="Play it").press("Enter")
    expect(phone.locator(".moves")).to_contain_text("Orange threw 2 and waited in the water.")


def test_the_library_is_filtered_by_rules_and_a_replay_leads_to_its_own(visit, tmp_path):
    for rules in ("standard", "quick"):
        record = random_game({"game": "senet", "rules": rules}, 1)
        (tmp_path / f"{rules}.ludo").write_text(record.text().partition("\nA")[0])
    page, _ = visit()
    page.get_by_label("Rules").select_option(label="Quick rules")
    expect(page.locator(".entry")).to_have_count(1)
    page.locator(".entry a").click()
    page.locator(".title").get_by_role("link", name="Quick rules").click()
    expect(page.locator("main")).to_contain_text("Orange starts on 1, 3 and 5, and throws first.")
