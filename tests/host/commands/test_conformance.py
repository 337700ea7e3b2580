import json

import pytest

from ludolux_engine.games import NAMES
from support.cli import CONFORMANCE, ludolux

CASES = [json.loads(line) for line in (CONFORMANCE / "expected.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    "case",
    [case for case in CASES if case["file"].partition("-")[0] in NAMES],
    ids=lambda case: case["file"],
)
def test_check_and_moves_agree_with_the_independent_implementation(case):
    file = str(CONFORMANCE / "records" / case["file"])
    checked, listed = ludolux("check", "--json", file), ludolux("moves", "--json", file)
    found = listed.objects()[0] | checked.objects()[0]
    expected = case | {"file": file}
    for facts in (found, expected):
        facts.get("moves", []).sort()
    assert {key: found[key] for key in expected} == expected
    assert checked.status == listed.status == (0 if case["ok"] else 1)
