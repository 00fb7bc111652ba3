"""`estoc prepared`."""

import pytest

from estoc import rulesets
from tests.support.command import estoc
from tests.support.map_files import inn, picture, saved

RIXE = """\
ruleset: gant-epee
map: auberge.dd2vtt
waves: [{name: Le guet, round: 2}]
fighters:
  - {id: a, side: a, at: [2, 2], sheet: {pv: 60}}
  - {id: b, side: b, at: [3, 2], sheet: {pv: 60}}
  - {id: guet, side: b, count: 2, wave: Le guet, pilot: plain}
"""


@pytest.fixture
def prepared(tmp_path):
    return lambda *arguments: estoc("prepared", *arguments, "--data", tmp_path / "data")


def test_a_file_and_its_map_are_added_listed_exported_and_removed(tmp_path, prepared):
    assert prepared("list", "--json").json == {"prepared": []}
    (tmp_path / "auberge.dd2vtt").write_bytes(saved(inn()))
    (tmp_path / "Rixe.yaml").write_text(RIXE)
    key = prepared("add", tmp_path / "Rixe.yaml").out.strip()
    assert prepared("list").out == f"{key}  Rixe  gant-epee  4 fighters\n"

    (out := tmp_path / "out").mkdir()
    assert prepared("export", key, "-o", out / "rixe.yaml").code == 0
    assert [each.read_bytes() for each in out.glob("*.png")] == [picture()]
    played = [
        estoc("run", each, "--seed", 1, "--json").json for each in (out / "rixe.yaml", tmp_path / "Rixe.yaml")
    ]
    assert played[0]["fighters"] == played[1]["fighters"]
    assert "guet-2" in played[0]["fighters"]
    assert "--output" in prepared("export", key).err

    assert "Rixe" in prepared("remove", key).out
    assert key in prepared("remove", key).refusal
    assert prepared("list", "--json").json == {"prepared": []}


def test_a_fault_names_its_line_and_plays_are_not_dropped_in_silence(tmp_path, prepared):
    file = tmp_path / "duel.yaml"
    file.write_text("ruleset: gant-epee\nfighters:\n  - id: a\n    side: a\n    sheet: {escrim: 1}\n")
    assert "line 5, fighters[1].sheet.escrim" in prepared("add", file).refusal
    file.write_text("ruleset: gant-epee\nfighters: [{id: a, side: a, plays: [attaque]}]\n")
    assert "plays" in prepared("add", file).err


@pytest.mark.parametrize("game", rulesets.installed())
def test_each_game_s_example_survives_an_export(tmp_path, prepared, game):
    example = next(iter(rulesets.examples(game).values()))
    key = prepared("add", example, "--json").json["id"]
    prepared("export", key, "-o", tmp_path / "again.yaml")
    again = prepared("add", tmp_path / "again.yaml", "--json").json["id"]
    assert prepared("export", again).out == prepared("export", key).out
    assert estoc("run", tmp_path / "again.yaml", "--seed", 1).code == 0
