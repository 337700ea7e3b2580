"""The list of prompts, and its table in the protocol's reference."""

import re
from pathlib import Path

from ludolux_firmware.play import prompts

LISTED = {name: word for name, word in vars(prompts).items() if name.isupper()}


def test_the_protocol_documents_exactly_the_listed_prompts():
    text = (Path(__file__).parents[2] / "docs/reference/protocol.md").read_text("utf-8")
    section = text.partition("\n## Prompts\n")[2].partition("\n## ")[0]
    column = " ".join(row.split("|")[1] for row in section.splitlines() if row.startswith("|"))
    words = " ".join(re.findall("`(.+?)`", column)).split()
    assert set(filter(str.islower, words)) - {"new"} == set(LISTED.values())


def test_each_prompt_is_named_after_its_word():
    assert {word.upper().replace("-", "_"): word for word in LISTED.values()} == LISTED
