"""`estoc run` and `estoc example`, with nothing recorded."""

import json
import os
import subprocess
import sys

import pytest

from estoc import __version__, rulesets
from tests.support.command import estoc
from tests.support.fights import encounter, fighter

EXAMPLES = [(game, name) for game in rulesets.installed() for name in rulesets.examples(game)]

DUEL = """\
ruleset: gant-epee
title: Derrière les Carmes
fighters:
  - id: aude
    side: bleu
    sheet: {escrime: 5, pv: 30, armes: [rapiere]}
    plays: [attaque]
    dice: [12, 4]
  - id: garde
    side: rouge
    sheet: {escrime: 5, pv: 30, armes: [rapiere]}
    dice: [7]
"""


@pytest.fixture
def run(tmp_path):
    def play(content, *arguments, **environment):
        file = tmp_path / "duel.yaml"
        file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return estoc("run", file, *arguments, **environment)

    return play


@pytest.mark.parametrize(("game", "name"), EXAMPLES)
def test_each_example_is_commented_and_runs_as_it_is(game, name, tmp_path):
    file = tmp_path / "example.yaml"
    assert estoc("example", game, name, "--output", file) == (0, "", "")
    assert "#" in file.read_text(encoding="utf-8")
    told = estoc("run", file, "--seed", 1, "--lang", "fr")
    assert told.code == 0
    assert "en suspens" not in told.out
    assert f"{game}." not in told.out, "a text key has no template"


def test_a_run_stops_when_a_script_runs_out_and_counts_only_what_was_played(run):
    result = run(DUEL, "--json").json
    assert (result["finished"], result["winner"], result["rounds"]) == (False, None, 1)
    assert result["fighters"]["garde"]["gauges"] == {"pv": 23}
    assert run(DUEL.replace("[attaque]", "[]"), "--json").json["rounds"] == 0


def test_a_fight_is_narrated_in_either_language(run):
    english, french = run(DUEL).out, run(DUEL, "--lang", "fr").out
    assert "aude, Rapier: d20 [12, entered], Agility +5, Fencing +5 = 22" in english
    assert "no plays remain for aude" in english
    assert "garde subit 7 points de dégâts" in french


@pytest.mark.parametrize(
    ("environment", "heading"),
    [
        ({"ESTOC_LANG": "fr", "LC_ALL": "en_GB"}, "Tour 1"),
        ({"ESTOC_LANG": "", "LC_ALL": "fr_CA.UTF-8"}, "Tour 1"),
        ({"ESTOC_LANG": "", "LC_ALL": "de_DE"}, "Round 1"),
    ],
)
def test_the_language_comes_from_the_environment(run, environment, heading):
    assert heading in run(DUEL, **environment).out


def test_one_seed_gives_one_fight_and_a_drawn_seed_is_told(run):
    fight = encounter(fighter("a", pilot="random"), fighter("b"))
    first = run(fight, "--json").json
    assert first["finished"]
    assert run(fight, "--json", "--seed", first["seed"]).json == first
    assert run(fight, "--json", "--seed", first["seed"] + 1).json["events"] != first["events"]


def test_a_fight_that_goes_on_too_long_is_a_draw(run):
    result = run(encounter(settings={"round_limit": 2}), "--json").json
    assert (result["finished"], result["winner"], result["rounds"]) == (True, None, 2)


def test_a_play_keeps_the_last_target(run):
    hero = fighter("a", plays=[{"action": "attaque", "target": "b-2"}, "attaque"])
    guards = fighter("b", count=2, plays=[{"action": "attaque", "target": "c"}, "attaque"])
    events = run(encounter(hero, guards, fighter("c", "a")), "--json", "--seed", 1).json["events"]
    rolls = [roll["id"] for event in events for roll in event.get("rolls", ()) if roll["fighter"] == "a"]
    assert {(roll.split("/")[0], roll.split("/")[3]) for roll in rolls} == {("1", "b-2"), ("2", "b-2")}


def test_a_score_may_be_in_quotes(run):
    assert run(DUEL.replace("pv: 30", "pv: '30'"), "--json").json["fighters"]["garde"]["gauges"] == {"pv": 23}


def test_a_reaction_takes_the_next_play_only_if_it_is_one_of_its_options(run):
    plays = ["attaque", {"action": "enter", "face": 20}, "attaque"]
    result = run(encounter(fighter("a", by_hand=True, plays=plays), fighter("b", dice=[1])), "--json").json
    dice = [die for event in result["events"] for roll in event.get("rolls", ()) for die in roll["dice"]]
    assert [die["face"] for die in dice if die["source"] == "entered"] == [20, 1]
    assert result["rounds"] == 2


@pytest.mark.parametrize(
    ("written", "instead", "message"),
    [
        (
            "escrime: 5",
            "escrim: 5",
            "line 6, fighters[1].sheet.escrim: “escrim” is not known. Did you mean “escrime”?",
        ),
        ("plays:", "play:", "line 7, fighters[1].play: “play” is not known. Did you mean “plays”?"),
        ("[attaque]", "[tir]", "line 7, fighters[1].plays[1]: “tir” is not possible."),
        ("[attaque]", "[{target: garde}]", "line 7, fighters[1].plays[1]: “action” is missing."),
        ("[attaque]", "[{action: attaque, target: [x]}]", "line 7, fighters[1].plays[1]: “attaque” is not"),
        ("[7]", "[21]", "line 12, fighters[2].dice: garde rolls a d20, which has no face 21."),
        ("gant-epee", "gant-épée", "line 1, ruleset: “gant-épée” is not known. Did you mean “gant-epee”?"),
        ("side: rouge", "side: bleu", "line 3, fighters: A fight needs at least two sides."),
        ("side: rouge", "pilot: plain", "line 9, fighters[2]: “side” is missing."),
        ("dice: [7]", "pilot: plane", "line 12, fighters[2].pilot: “plane” is not known."),
        ("title: Derrière les Carmes", "house_rules: {de_de_test: d1}", "line 2, house_rules.de_de_test: "),
    ],
)
def test_a_fault_is_told_with_its_file_line_key_and_cause(run, written, instead, message):
    assert f"duel.yaml, {message}" in run(DUEL.replace(written, instead, 1), "--json").refusal


def test_house_rules_may_lie_in_a_file_beside_the_encounter(run, tmp_path):
    duel, rules = f"{DUEL}house_rules: maison.yaml\n", tmp_path / "maison.yaml"
    assert "maison.yaml: There is no such file." in run(duel).refusal
    rules.write_text("armes:\n  rapiere:\n    damage: 1d10+4\n")
    assert run(duel, "--json").json["fighters"]["garde"]["gauges"] == {"pv": 22}
    rules.write_text("armes:\n  rapiere:\n    damages: 1d10+4\n")
    assert "maison.yaml, line 3, armes.rapiere.damages: " in run(duel).refusal


def test_other_bad_input_is_refused_too(run, tmp_path):
    assert "cannot be read" in estoc("run", tmp_path).refusal
    assert "is empty" in run("# nothing\n").refusal
    assert "“de” is not known" in run(DUEL, "--lang", "de").refusal
    assert "“nope” is not known" in estoc("example", "gant-epee", "nope").refusal
    assert "cannot be written" in estoc("example", "gant-epee", "--output", tmp_path).refusal
    assert "No such option" in run(DUEL, "--sed", 1).refusal


def test_a_name_cannot_drive_the_terminal(run):
    told = run(encounter(fighter("a", name="\x1b[2JAude"), fighter("b"))).out
    assert "Aude" in told
    assert "\x1b" not in told


def test_output_is_utf_8_whatever_the_locale(tmp_path):
    file = tmp_path / "duel.yaml"
    file.write_text(DUEL.replace("Derrière", "⚔ Derrière"), encoding="utf-16")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-m", "estoc", "run", file], capture_output=True, env=environment)
    assert done.stdout.decode().startswith("⚔ Derrière les Carmes")


def test_the_version_is_told():
    assert estoc("--version") == (0, f"estoc {__version__}\n", "")
