"""Encounter files that have a map."""

import subprocess
import sys

import pytest

from estoc import rulesets
from tests.support.command import estoc
from tests.support.map_files import inn, saved

FIGHT = """\
ruleset: gant-epee
map: {map}
fighters:
  - {{id: aude, side: roi, at: {at}, plays: [{{action: courir, to: [7, 5]}}]}}
  - {{id: garde, side: cardinal, at: [10, 1], plays: [{{action: courir, to: [10, 2]}}]}}
"""


@pytest.fixture
def fight(tmp_path):
    def write(at="[2, 2]", map="inn.dd2vtt", **changes):
        (tmp_path / "inn.dd2vtt").write_bytes(saved(inn(**changes)))
        (tmp_path / "fight.yaml").write_text(FIGHT.format(at=at, map=map))
        return tmp_path / "fight.yaml"

    return write


def test_a_run_tells_where_they_went(fight):
    done = estoc("run", fight(), "--json").json
    assert done["fighters"]["aude"]["at"] == [7, 5]
    told = [each for each in done["events"] if each.get("actor") == "aude"]
    assert [each["kind"] for each in told] == ["door", "move"]
    assert told[1]["path"][0] == [2, 2]


@pytest.mark.parametrize(
    "command", [("run",), ("odds", "--fighter", "aude"), ("simulate", "--runs", 2, "--jobs", 1)]
)
def test_each_command_reads_the_map_and_passes_on_its_warnings(fight, command):
    done = estoc(command[0], fight(image="x"), *command[1:], "--json")
    assert done.json
    assert "without its picture" in done.err


def test_a_fighter_who_is_walled_in_is_warned_of(fight):
    assert "No way leads from" in estoc("simulate", fight(at="[3, 5]"), "--runs", 1, "--jobs", 1).err


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"at": "[40, 2]"}, ("line 4", "off the map")),
        ({"map": "lost.uvtt"}, ("lost.uvtt", "no such file")),
        ({"map": "{size: [1000, 1000]}"}, ("line 2", "too large")),
        ({"map": "{size: [12, 8], walls: [{from: [1, 1]}]}"}, ("line 2", "map.walls[1]")),
    ],
)
def test_a_fault_is_placed(fight, changes, words):
    refusal = estoc("run", fight(**changes)).refusal
    assert all(word in refusal for word in words), refusal


def test_a_fight_without_a_map_imports_nothing_that_maps_need():
    program = (
        "import sys, estoc.web.running; from estoc.cli import main; assert main(sys.argv[1:]) == 0;"
        " assert not (found := {'numpy', 'scipy', 'shapely', 'PIL'} & set(sys.modules)), found"
    )
    file = str(rulesets.examples("gant-epee")["duel"])
    done = subprocess.run([sys.executable, "-c", program, "run", file], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
