"""Worked cases: an encounter with its plays and dice, and how it must come out."""

import json
from pathlib import Path

import pytest

from tests.support.command import estoc

FILES = sorted((Path(__file__).parent / "cases").glob("*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['rule']} {case['about']}")
def test_a_worked_case(case, tmp_path):
    file = tmp_path / "encounter.json"
    file.write_text(json.dumps(case["encounter"]))
    done = estoc("run", file, "--json", "--seed", 1)
    if case["expect"] == "refused":
        assert case["names"] in done.refusal.replace(str(file), "")
        return
    for who, expected in case["expect"].items():
        fighter = done.json["fighters"][who]
        had = [condition for condition in expected.get("has", ()) if condition in fighter["conditions"]]
        found = {"status": fighter["status"], "has": had, **fighter["gauges"]}
        assert {key: found[key] for key in expected} == expected
