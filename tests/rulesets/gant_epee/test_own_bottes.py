"""What a GM's own botte can do, beyond what the book's manoeuvres do."""

import pytest

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.forms import describe
from tests.rulesets.gant_epee.scenery import a_loses, a_wins, duel, lost, modifiers, next_round

STURDY = {"pv": 99, "endurance": 30}


def with_botte(**keys):
    rules = {"bottes": {"nevers": {"name": "Botte de Nevers", "steps": [{"damage": "weapon"}], **keys}}}
    return duel({"bottes": ["nevers"], "agilite": 5} | STURDY, STURDY, house_rules=rules)


def test_it_stuns_for_the_next_round_alone():
    scene = a_wins(with_botte(success={"stun": True}), "nevers", 1)
    assert "left stunned" in scene.story("en")
    assert "attaque" not in scene.legal("b")
    a_wins(scene, "tenir", against="tenir")
    assert (modifiers(scene, "b"), "attaque" in scene.legal("b")) == ([-2], True)


def test_it_doubles_the_damage():
    scene = a_wins(with_botte(steps=[{"damage": "double"}]), "nevers", 4)
    assert lost(scene, "b") == 2 * (4 + 3)
    assert "doublés" in scene.story("fr")


def test_it_inflicts_a_condition_for_its_rounds():
    blinds = {"inflicts": {"name": "Aveuglé", "modifier": -3, "rounds": 2}}
    scene = a_wins(with_botte(success=blinds), "nevers", 1)
    assert [next_round(scene) for _ in range(3)] == [(0, -3), (0, -3), (0, 0)]


def test_once_a_fight_is_spent_even_if_it_fails():
    scene = a_loses(with_botte(once_a_fight=True), "nevers", 1)
    assert "once a fight" in scene.refusal("a", "nevers")


def test_once_a_fight_may_be_carried_to_its_last_step():
    scene = a_wins(with_botte(once_a_fight=True, steps=[{}, {"damage": 5}]), "nevers")
    assert lost(a_wins(scene, "nevers"), "b") == 5
    assert "nevers" not in scene.legal("a")


@pytest.mark.parametrize(
    ("need", "clue", "opening"),
    [
        ("wounded", "once wounded", lambda scene: a_loses(scene, "attaque", 1)),
        ("advantage", "bonus earned", lambda scene: a_wins(scene, "feinte")),
        ("disarmed_opponent", "disarmed opponent", lambda scene: a_wins(scene, "desarmement", 1)),
        ("stunned_opponent", "stunned opponent", lambda scene: a_wins(scene, "tenir")),
        ("hindered_opponent", "hindered", lambda scene: a_wins(scene, "tenir")),
    ],
)
def test_it_needs_an_opening(need, clue, opening):
    rules = {
        "bottes": {"nevers": {"steps": [{}], "requires": [need]}},
        "manoeuvres": {"tenir": {"success": {"stun": True, "inflicts": {"name": "Aveuglé"}}}},
    }
    scene = duel({"bottes": ["nevers"]} | STURDY, STURDY, house_rules=rules)
    assert clue in scene.refusal("a", "nevers")
    assert "nevers" in opening(scene).legal("a")


def test_its_hint_has_its_description_and_all_that_it_does():
    scene = with_botte(
        description="Entre les deux yeux.",
        steps=[{"damage": "double", "on_win": "1D8 + Agilité"}],
        success={"stun": True},
        once_a_fight=True,
    )
    assert rulesets.say(describe(scene.rules)["actions"]["nevers"]["hint"]) == (
        "Entre les deux yeux. (double damage, +1D8 + Agility, stuns, once a fight)"
    )


def test_damage_adds_a_score_of_whoever_deals_it():
    scene = duel({"agilite": 7}, STURDY, house_rules={"armes": {"rapiere": {"damage": "1D8 + Agilité - 1"}}})
    assert lost(a_wins(scene, "attaque", 4), "b") == 4 + 7 - 1


@pytest.mark.parametrize(
    ("game", "weapon"), [("gant-epee", "mains_nues"), ("te-deum", "poing"), ("flamberge", "poing")]
)
def test_data_without_bare_hands_is_refused(game, weapon):
    others = rulesets.load(game).data.model_dump()["armes"]
    del others[weapon]
    with pytest.raises(Refusal) as refused:
        rulesets.load(game, {"armes": None}, {"armes": others})
    assert rulesets.say(refused.value.text) == f"“{weapon}” is missing."
