"""The base system (F1 to F6), and the GM's word."""

import pytest

from estoc.engine import GM
from tests.rulesets.flamberge.scenes import bonus, duel, new_turn, scene, wounds


@pytest.mark.parametrize(
    ("skill", "faces", "zone"),
    [(3, [2, 3], "failure"), (3, [3, 3], "uncertainty"), (3, [4, 4], "uncertainty"), (3, [4, 5], "success"),
     (8, [1, 1], "failure"), (0, [6, 6], "success")],
)  # fmt: skip
def test_f1_a_duel_ends_in_a_zone(skill, faces, zone):
    fight = duel({"sabre": skill}, {"sabre": 3 if skill else 8}).play({"a": faces}, a="attaque", b="parade")
    if zone == "uncertainty":
        fight.play(b="forcer")
    assert f"parry: {zone}." in fight.story()


@pytest.mark.parametrize(("skill", "face", "told"), [(3, 4, "passes"), (3, 3, "fails"), (8, 1, "fails")])
def test_f1_a_test_must_reach_its_difficulty_and_a_natural_1_fails(skill, face, told):
    test = {"fighter": "a", "competence": "courage", "difficulte": 7}
    assert told in duel({"courage": skill}).enter(a=[face]).rule("act", action="test", params=test).story()


def test_f2_rank_is_by_combat_sense_then_listed_order():
    fight = scene(a={}, b={}, c={"sens_du_combat": 4})
    for who in "cab":
        assert fight.asked == [who]
        fight.play(**{who: "attendre"})
    assert fight.state.round == 2


@pytest.mark.parametrize(
    ("a", "b", "total"),
    [
        ("agressive", "normale", 2),
        ("defensive", "normale", -2),
        ("normale", "agressive", 2),
        ("normale", "defensive", -2),
    ],
)
def test_f2_attitudes_trade_attack_for_parry(a, b, total):
    assert bonus(duel(attitudes={"a": a, "b": b}).play({"a": [1, 1]}, a="attaque", b="parade")) == total


def test_f2_flight_waits_for_the_end_of_the_turn_and_surrender_does_not():
    fight = duel().play(a="fuir")
    assert fight["a"].active
    assert fight.play(b="attendre")["a"].status == "fled"
    assert duel().play(a="se_rendre").state.outcome.winner == "b"


def test_f3_the_defence_and_its_forcing_are_asked_of_the_defender_alone():
    fight = scene(a={}, b={}, c={"side": "b"}).play(a=("attaque", {"target": "b"}))
    assert (fight.asked, fight.run.prompt.ask.reaction) == (["b"], True)
    assert fight.legal("b") == {"parade", "esquive", "subir"}
    assert fight.view(owns=frozenset({"a", "c"}))["menus"] == {}
    fight.play({"a": [3, 4]}, b="parade")
    assert (fight.asked, fight.run.prompt.ask.reaction) == (["b"], True)
    assert (wounds(fight.play(b="forcer")), fight["b"].gauges["fatigue"]) == ((0, 0, 0), 1)


def test_f3_incertitude_hits_if_not_forced():
    fight = duel()
    fight.play({"a": [3, 4]}, a="attaque", b="parade").play({"b": [2]}, b="ne_pas_forcer")
    assert wounds(fight) == (1, 1, 0)


def test_f3_fatigue_weighs_on_skills_and_ends_forcing():
    fight = duel({"gauges": {"fatigue": 3}}, {"gauges": {"fatigue": 6}}).play(
        {"a": [2, 3]}, a="attaque", b="parade"
    )
    assert "Too tired" in fight.refusal("b", "forcer")
    assert bonus(fight.play(b="ne_pas_forcer")) == -1 + 3


def test_f4_a_dodge_is_a_test_that_costs_the_attack():
    fight = duel().play({"b": [4]}, a="attaque", b="esquive")
    assert (fight.rolls("a"), wounds(fight)) == ([], (0, 0, 0))
    assert "gives up" in fight.refusal("b", "attaque")
    assert wounds(duel().play({"b": [3, 2]}, a="attaque", b="esquive")) == (1, 1, 0)


def test_f4_no_dodge_after_attacking_or_parrying():
    fight = scene(a={}, c={"side": "a"}, b={}).play({"a": [1, 1]}, a="attaque", b="parade").play(c="attaque")
    assert fight.legal("b") == {"parade", "subir"}
    fight.play({"c": [1, 1]}, b="parade").play(b=("attaque", {"target": "a"}))
    assert "Not after" in fight.refusal("a", "esquive")


@pytest.mark.parametrize(
    ("weapon", "action", "dealt"),
    [("poing", "attaque", (0, 1, 0)), ("pommeau", "attaque", (0, 2, 0)), ("gourdin", "attaque", (0, 2, 0)),
     ("dague", "attaque", (1, 1, 0)), ("sabre", "attaque", (1, 1, 0)), ("flamberge", "attaque", (2, 2, 0)),
     ("flamberge", "attaque_totale", (3, 2, 1))],
)  # fmt: skip
def test_f5_each_category_has_its_wounds(weapon, action, dealt):
    assert wounds(duel({"armes": [weapon]}, {"resistance": 0}).play(a=action, b="subir")) == dealt


def test_f5_a_blades_pommel_uses_bagarre():
    fight = duel({"bagarre": 7}).play({"a": [1, 1]}, a=("attaque", {"arme": "pommeau"}), b="parade")
    assert bonus(fight) == 7 - 3


@pytest.mark.parametrize(("skill", "face", "graves"), [(6, 2, 2), (6, 3, 1), (6, 5, 1), (6, 6, 0), (8, 1, 2)])
def test_f6_resistance_takes_away_grave_wounds(skill, face, graves):
    fight = duel({"armes": ["flamberge"]}, {"resistance": skill}).play({"b": [face]}, a="attaque", b="subir")
    assert wounds(fight) == (graves, 2, 0)


def test_f6_a_mortal_blow_allows_no_test():
    fight = duel({"armes": ["flamberge"]}).play(
        {"a": [5]}, a=("attaque_precise", {"totale": True}), b="subir"
    )
    assert (fight.rolls("b"), fight["b"].status, fight["b"].conditions) == ([], "out", ("mourant",))


@pytest.mark.parametrize(
    ("gauges", "status"),
    [({"graves": 3}, "out"), ({"legeres": 7}, "out"), ({"graves": 2, "legeres": 6}, "active")],
)
def test_f6_four_grave_or_eight_light_wounds_put_him_out(gauges, status):
    assert duel(b={"gauges": gauges}).play({"b": [2]}, a="attaque", b="subir")["b"].status == status


def test_f6_the_gm_is_asked_after_thirty_turns():
    fight = duel()
    for _ in range(29):
        new_turn(fight.play(a="attendre", b="attendre"))
    assert fight.play(a="attendre", b="attendre").asked == [GM]
    assert fight.play(gm="arreter").state.outcome.winner is None


def test_the_gm_may_spare_a_hero():
    fight = duel(b={"hero": True, "gauges": {"graves": 3}}, settings={"guard_heroes": True})
    fight.play({"b": [2]}, a="attaque", b="subir").play(gm="spare")
    assert (fight["b"].status, wounds(fight)) == ("active", (3, 1, 0))


def test_the_gms_gauges_conditions_and_statuses_take_effect():
    fight = duel(b={"exosquelette": True}).rule("gauge", fighter="b", gauge="genes", value=4)
    assert fight["b"].conditions == ("immobilise",)
    assert (
        fight.rule("condition", fighter="b", condition="immobilise", active=False)["b"].gauges["genes"] == 3
    )
    assert fight.rule("condition", fighter="b", condition="assomme")["b"].status == "out"
    assert fight.rule("status", fighter="b", status="active")["b"].conditions == ()


def test_a_weapon_that_the_gm_adds_has_a_skill_of_its_own():
    house = {"armes": {"harpon": {"name": "Harpon", "category": "gravement_blesse"}}}
    fight = duel({"armes": ["harpon"], "harpon": 8}, house_rules=house)
    fight.play({"a": [2, 2], "b": [2]}, a="attaque", b="parade")
    assert (wounds(fight), "Harpon" in fight.story()) == ((3, 2, 1), True)


def test_a_fight_revived_by_the_gm_starts_a_clean_turn():
    fight = duel().play({"a": [1, 1]}, a="attaque_totale", b="parade")
    fight.rule("status", fighter="b", status="surrendered").rule("status", fighter="b", status="active")
    assert fight["a"].conditions == ()
    assert "attaque_totale" in new_turn(fight).legal("a")
