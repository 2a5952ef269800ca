import json
from pathlib import Path

import pytest

from cuckoo import Record
from cuckoo.engine.record import summary

DATA = Path(__file__).parents[1] / "data"
FILES = "rule-cases.json", "family-cases.json", "pack-cases.json"
CASES = [case for file in FILES for case in json.loads((DATA / file).read_bytes())]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_example(case):
    game = Record.from_json(json.dumps(case["record"])).replay()
    assert {key: summary(game)[key] for key in case["result"]} == case["result"]
