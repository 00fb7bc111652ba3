from pathlib import Path

import pytest
import yaml

from estoc import rulesets
from estoc.engine import Refusal
from tests.rulesets.lames_du_cardinal.stacked import GAME, attacking

BOTTE = {
    "name": {"fr": "Botte du pont Neuf", "en": "Pont Neuf thrust"},
    "skills": ["escrime"],
    "when": ["attack"],
    "card": {"suit": "ecaille", "max": 3},
    "becomes": "griffe",
    "cost": 3,
    "bonus": 1,
    "draw": {"cards": 1},
    "la_main": "keep",
}


def test_a_gm_composes_his_own_feinte_in_house_rules():
    house_rules = {"feintes": {"botte": BOTTE}}
    scene = attacking("ecaille_3", "escrime", house_rules=house_rules, feintes=["botte"], then="sang_5")
    hint = scene.view(owns={"aude"})["actions"]["botte"]["hint"]
    assert rulesets.say(hint).startswith(
        "Played in attack, with a Scale card from 1 to 3: the card counts as Claw"
    )
    scene.lay("aude", "botte", "ecaille_3").play(aude="en_rester_la")
    assert (scene["garde"].gauges["blessures"], scene.hand("aude"), scene.leaders) == (6, "sang_5", ["aude"])
    assert "Botte du pont Neuf" in scene.story("fr")


def test_a_gm_changes_one_threshold():
    house_rules = {"feintes": {"acceleration_brutale": {"card": {"max": 7}}}}
    assert "acceleration_brutale" in attacking(
        "griffe_7", "athletisme", feintes=["acceleration_brutale"], house_rules=house_rules
    ).legal("aude")


@pytest.mark.parametrize(
    ("key", "change", "reason"),
    [
        ("botte", {"card": None}, "a feinte needs a card"),
        ("botte", {"becomes": None}, "A red card makes no attack"),
        ("botte", {"riposte": "free"}, "only in defence"),
        ("botte", {"card": {"suit": "sang", "min": 9, "max": 3}}, "above"),
        ("botte", {"bonnus": 1}, "Did you mean “bonus”"),
        ("attaquer", {}, "already an action"),
    ],
)
def test_a_feinte_that_cannot_work_is_refused_with_its_reason(key, change, reason):
    with pytest.raises(Refusal) as refused:
        rulesets.load(GAME, {"feintes": {key: BOTTE | change}})
    assert reason in rulesets.say(refused.value.text)


def test_the_manuals_feinte_plays_as_it_says():
    page = (Path(__file__).parents[3] / "docs" / "feintes.md").read_text(encoding="utf-8")
    house_rules = {"feintes": yaml.safe_load(page.split("```")[1].removeprefix("yaml"))["feintes"]}
    scene = attacking("sang_14", house_rules=house_rules, feintes=["mot_de_la_fin"], options={"public": True})
    assert (scene.lay("aude", "mot_de_la_fin", "sang_14").lost("garde"), scene.leaders) == (2, ["garde"])
