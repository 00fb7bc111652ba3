"""The nine special cases (F7 to F15), and the source's worked example."""

import pytest

from estoc.engine import GM
from tests.rulesets.flamberge.scenes import bonus, duel, new_turn, scene, wounds
from tests.support.scenes import Scene

ENERGY = ("attaque", {"energie": True})


def test_the_worked_example_knocks_out_a_pirate_with_a_pommel():
    fight = scene(hero={"armes": ["sabre"]}, pirate={})
    blow = ("attaque_surprise", {"arme": "pommeau", "coup": "assommer", "totale": True})
    fight.play({"hero": [5, 5, 6], "pirate": [6]}, hero=blow)
    (brawl,), (resistance,) = fight.rolls("hero", "precision"), fight.rolls("pirate")
    assert (brawl.score.total, brawl.roll.goal, resistance.score.total) == (9, 8, 9)
    assert "severely wounded" in fight.story()
    assert wounds(fight, "pirate") == (0, 3, 0)
    assert (fight["pirate"].status, fight["pirate"].conditions) == ("out", ("assomme",))


def test_f7_a_threat_that_the_gm_refuses_costs_no_action():
    fight = duel().play(a="menacer")
    assert fight.asked == [GM]
    assert "does not allow" in fight.play(gm="refuser").refusal("a", "intimider")
    assert "attaque" in fight.legal("a")


@pytest.mark.parametrize(
    ("faces", "status", "conditions"),
    [([2, 3], "active", ()), ([3, 3], "active", ("hesitation",)), ([4, 5], "fled", ())],
)
def test_f7_the_zone_decides_between_nothing_hesitation_and_flight(faces, status, conditions):
    fight = duel().play({"a": faces}, a="intimider", gm="autoriser")
    assert (fight["b"].status, fight["b"].conditions) == (status, conditions)


def test_f7_it_is_suggested_to_the_gm_once_against_the_wounded():
    fight = duel({"hero": True, "menace": 5}, {"gauges": {"legeres": 1}})
    assert fight.asked == [GM]
    assert "may try a threat" in fight.play(gm=("autoriser", {"modifier": -1})).story(gm=False)
    assert bonus(fight.play({"a": [1, 1]}, a="menacer")) == 5 + 2 - 1 - 3
    assert new_turn(fight.play(b="attendre")).asked == ["a"]


@pytest.mark.parametrize(("choice", "status"), [("tenir", "active"), ("fuir", "fled")])
def test_f7_a_hero_hesitates_and_is_asked(choice, status):
    fight = duel(b={"hero": True}).play({"a": [6, 6]}, a="menacer", gm="autoriser")
    assert (fight.asked, fight["b"].conditions) == (["b"], ("hesitation",))
    assert fight.play(b=choice)["b"].status == status


def test_f7_once_a_target_and_whoever_has_attacked_loses_his_next_attack():
    fight = scene(a={}, b={}, c={"side": "b"}).play({"a": [1, 1]}, a=("attaque", {"target": "b"}), b="parade")
    fight.play({"b": [3, 3]}, b="menacer", gm="autoriser")
    assert "Only once" in fight.refusal("c", "menacer")
    assert "attaque" not in new_turn(fight.play(c="attendre")).legal("a")
    assert "attaque" in new_turn(fight.play(a="attendre", b="attendre", c="attendre")).legal("a")


def test_f8_a_weapon_too_large_cannot_attack_and_parries_at_minus_4():
    fight = duel(b={"armes": ["flamberge"]}, options={"place": 1})
    assert bonus(fight.play({"a": [1, 1]}, a="attaque", b="parade")) == 4
    assert "too large" in fight.refusal("b", "attaque", arme="flamberge")


def test_f9_an_ordinary_blow_on_an_exoskeleton_is_four_categories_lower():
    for action, dealt in (("attaque", (0, 0, 0)), ("attaque_totale", (0, 1, 0))):
        assert (
            wounds(duel({"armes": ["flamberge"]}, {"exosquelette": True}).play(a=action, b="subir")) == dealt
        )


@pytest.mark.parametrize(("armoured", "faces", "genes"), [(True, [3], 0), (True, [4], 1), (False, [], 0)])
def test_f9_energy_mode_gives_genes_and_no_wounds(armoured, faces, genes):
    fight = duel(b={"exosquelette": armoured}).play({"a": faces}, a=ENERGY, b="subir")
    assert (fight["b"].gauges["genes"], wounds(fight)) == (genes, (0, 0, 0))


def immobilised():
    return duel(b={"exosquelette": True, "gauges": {"genes": 3}}).play({"a": [6]}, a=ENERGY, b="subir")


def test_f9_climbing_out_takes_three_turns_without_defence():
    fight = immobilised()
    for _ in range(2):
        assert "no defence" in new_turn(fight.play(b="sortir")).play(a="attaque").story()
    new_turn(fight.play(b="sortir")).play({"b": [2]}, a="attaque", b="subir")
    assert (fight["b"].conditions, fight["b"].gauges["genes"], wounds(fight)) == ((), 0, (1, 1, 0))


def test_f9_whoever_stays_inside_is_out():
    assert immobilised().play(b="renoncer")["b"].status == "out"


def test_f10_a_total_attack_is_aggressive_and_leaves_no_defence_for_the_turn():
    fight = duel(attitudes={"a": "defensive"}).play({"a": [4, 3], "b": [2]}, a="attaque_totale", b="parade")
    assert (bonus(fight), wounds(fight)) == (2, (2, 2, 0))
    assert "Not after" in fight.refusal("b", "attaque_totale")
    fight.play({"a": [2]}, b="attaque")
    assert (fight.rolls("b"), wounds(fight, "a"), fight["a"].conditions) == ([], (1, 1, 0), ())


@pytest.mark.parametrize(
    ("faces", "reaction", "fatigue", "dealt"),
    [
        ([2, 3], {}, 0, 0),
        ([3, 3], {"b": "forcer"}, 1, 0),
        ([3, 3], {"b": "ne_pas_forcer"}, 0, 2),
        ([4, 5], {}, 0, 2),
    ],
)
def test_f11_a_surprise_attack_ends_the_turn_whatever_its_result(faces, reaction, fatigue, dealt):
    fight = duel(b={"resistance": 0}).play({"a": faces}, a="attaque_surprise", **reaction)
    assert (fight["b"].gauges["fatigue"], wounds(fight), fight.state.round) == (fatigue, (dealt, dealt, 0), 2)
    assert "on guard" in new_turn(fight).refusal("a", "attaque_surprise")


def test_f11_nobody_is_surprised_when_all_are_on_guard():
    assert "attaque_surprise" not in duel(options={"sur_leurs_gardes": True}).legal("a")


def test_f12_a_precise_attack_is_at_minus_4_and_the_head_adds_a_category():
    fight = duel().play({"a": [6, 6], "b": [2]}, a="attaque_precise", b="parade")
    assert (bonus(fight), wounds(fight)) == (-4, (2, 2, 0))


@pytest.mark.parametrize(("face", "dealt"), [(5, (2, 2, 0)), (4, (1, 1, 0))])
def test_f12_on_a_passive_target_it_is_bagarre_against_8_or_an_ordinary_hit(face, dealt):
    assert wounds(duel({"sabre": 8}).play({"a": [face], "b": [2]}, a="attaque_precise", b="subir")) == dealt


def test_f12_an_object_takes_the_same_test():
    assert "hits the object" in duel().play({"a": [5]}, a="viser_un_objet").story()
    assert "misses the object" in duel().play({"a": [4]}, a="viser_un_objet").story()


def test_f12_the_weapon_drops_if_a_grave_wound_is_left():
    assert duel().play({"a": [6, 6], "b": [6]}, a="desarmer", b="parade")["b"].stance.weapon == "sabre"
    fight = duel().play({"a": [6, 6], "b": [5]}, a="desarmer", b="parade")
    assert fight["b"].stance.weapon == "poing"
    assert fight.play(b="ramasser")["b"].stance.weapon == "sabre"


def test_f13_no_knock_out_without_a_grave_wound():
    fight = duel().play({"a": [5], "b": [6]}, a="assommer", b="subir")
    assert (fight["b"].status, wounds(fight), "Pommel" in fight.story()) == ("active", (0, 1, 0), True)


def test_f13_struck_to_stun_a_mortal_blow_leaves_only_light_wounds():
    house = {"armes": {"gourdin": {"category": "gravement_blesse"}}}
    fight = duel({"armes": ["gourdin"]}, house_rules=house).play(
        {"a": [5], "b": [2]}, a="assommer", b="subir"
    )
    assert (fight["b"].conditions, wounds(fight)) == (("assomme",), (0, 6, 0))


@pytest.mark.parametrize(("action", "left"), [("assommer", (0, 2, 0)), ("attaque_precise", (1, 1, 0))])
def test_f13_only_a_blow_struck_to_stun_turns_grave_wounds_light(action, left):
    fight = duel({"armes": ["gourdin"]}).play({"a": [5], "b": [2]}, a=action, b="subir")
    assert (fight["b"].conditions, wounds(fight)) == (("assomme",), left)


def test_f14_a_delay_puts_him_after_whoever_he_picks_or_fails():
    fight = scene(a={}, b={}, c={}).play({"a": [4]}, a=("retarder", {"apres": "b"}))
    assert fight.play(b="attendre").play(a="attendre").asked == ["c"]
    fight = duel().play({"a": [3]}, a="retarder")
    assert "one try" in fight.refusal("a", "retarder")


def test_f15_a_knock_down_does_no_damage_and_lasts_the_turn():
    fight = scene(a={}, c={"side": "a"}, b={"acrobatie": 5}).play({"a": [4, 5]}, a="faire_tomber", b="parade")
    assert (fight.asked, fight.legal("b")) == (["b"], {"bagarre", "acrobatie"})
    fight.play({"a": [4, 4]}, b="acrobatie")
    assert (fight["b"].conditions, wounds(fight)) == (("a_terre",), (0, 0, 0))
    assert bonus(fight.play({"c": [1, 1]}, c="attaque", b="parade"), "c") == 2
    assert "ground" in fight.refusal("b", "attaque", target="a")
    assert fight.play(b="attendre")["b"].conditions == ()


def test_f15_an_echec_leaves_him_standing_and_incertitude_is_an_ordinary_attack():
    fight = duel().play(a="faire_tomber", b="subir").play({"a": [2, 3]}, b="bagarre")
    assert (fight["b"].conditions, wounds(fight)) == ((), (0, 0, 0))
    fight = duel().play({"a": [3, 3]}, a="faire_tomber", b="parade").play({"b": [2]}, b="ne_pas_forcer")
    assert (fight["b"].conditions, wounds(fight)) == ((), (1, 1, 0))


def ambush(**more):
    sentry = {"armes": ["sabre"], "vigilance": 0, "sens_du_combat": 8, "resistance": 0}
    fight = Scene("flamberge", a={"armes": ["sabre"], "furtivite": 8, **more}, b=sentry)
    return fight.play(a="normale", b="normale")


def test_f11_an_ambush_comes_before_a_quicker_sentry_and_ends_the_turn():
    fight = ambush().play({"a": [3, 3]}, a="attaque_surprise", b="attendre_son_rang")
    assert (wounds(fight), wounds(fight, "a"), fight.state.round) == ((2, 2, 0), (0, 0, 0), 2)


def test_f11_a_hidden_ambusher_is_asked_out_of_the_players_sight():
    fight = ambush(visibility="hidden")
    assert (fight.asked, fight.view()["prompt"]["fighters"]) == (["a"], [])
    assert wounds(fight.play({"a": [3, 3]}, a="attaque_surprise")) == (2, 2, 0)


def test_f11_of_two_ambushes_the_first_in_rank_alone_is_played():
    fight = ambush().play({"b": [1, 1]}, a="attaque_surprise", b="attaque_surprise")
    assert (fight.rolls("a"), fight.state.round) == ([], 2)
    assert "comes before the one that a had in mind" in fight.story()


def test_f9_fists_have_no_energy_mode():
    unarmed = duel({"armes": []}, {"exosquelette": True})
    assert "needs a weapon" in unarmed.refusal("a", "attaque", energie=True)
    assert "energie" not in unarmed.run.prompt.menus["a"].default.params
    armed = duel(b={"exosquelette": True}).play(a=("attaque", {"energie": True, "arme": "poing"}))
    assert "no energy mode" in armed.story()
    assert armed.play(b="subir").rolls("a") == []


@pytest.mark.parametrize(("action", "eased"), [("attaque", 0), ("attaque_precise", 4), ("desarmer", 4)])
def test_f4_a_precise_attack_is_easier_to_dodge(action, eased):
    assert bonus(duel().play({"b": [6]}, a=action, b="esquive"), "b") == 3 + eased


def test_f10_a_total_attack_on_an_object_needs_no_roll_and_leaves_him_open():
    fight = duel().play(a=("viser_un_objet", {"totale": True}))
    assert (fight.rolls("a"), fight["a"].conditions) == ([], ("a_decouvert",))
    assert "severely wounded" in fight.story()


def test_f8_with_no_shorter_weapon_the_attack_is_barred_and_the_fist_is_named():
    fight = duel({"armes": ["flamberge"]}, options={"place": 1})
    assert "too large for the place (Flamberge)" in fight.refusal("a", "attaque")
    assert "arme" in fight.refusal("a", "assommer")
    assert fight.run.prompt.menus["a"].default.action == "coup_de_poing"
    assert wounds(fight.play(a="coup_de_poing", b="subir")) == (0, 1, 0)


def test_f8_changing_to_a_shorter_weapon_costs_no_action():
    fight = duel({"armes": ["flamberge", "dague"]}, options={"place": 1}).play(a="changer_d_arme")
    assert (fight["a"].stance.weapon, fight.asked) == ("dague", ["a"])
    assert not {"changer_d_arme", "coup_de_poing"} & fight.legal("a")


@pytest.mark.parametrize(
    ("a", "b", "options", "default"),
    [
        ({}, {}, {}, "autoriser"),
        ({}, {}, {"sur_leurs_gardes": True}, "refuser"),
        ({"armes": []}, {}, {}, "refuser"),
        ({}, {"exosquelette": True}, {}, "refuser"),
        ({"armes": []}, {"gauges": {"legeres": 1}}, {"sur_leurs_gardes": True}, "autoriser"),
    ],
)
def test_f7_by_default_a_threat_is_allowed_on_the_wounded_or_to_open_the_fight(a, b, options, default):
    assert duel(a, b, options=options).play(a="menacer").run.prompt.menus[GM].default.action == default
