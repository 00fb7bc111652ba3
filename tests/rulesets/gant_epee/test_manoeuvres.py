import pytest

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.forms import describe
from tests.rulesets.gant_epee.scenery import (
    HIGH,
    LOW,
    a_loses,
    a_wins,
    armed,
    duel,
    lost,
    modifiers,
    next_round,
)


def disarmed(scene, who):
    return bool(scene[who].stance.dropped)


@pytest.mark.parametrize(
    ("action", "modifier", "faces", "damage", "after_a_win", "after_a_loss"),
    [
        ("attaque", 0, [2], 5, 0, 0),
        ("esquive", 0, [], 0, 0, 0),
        ("feinte", -2, [], 0, 2, 0),
        ("in_quartata", -4, [], 0, 4, 0),
        ("passata_soto", -4, [2], 5, 0, 0),
        ("rompre", 0, [], 0, 0, 0),
        ("se_fendre", 0, [2, 4], 9, -4, -4),
        ("tenir", 0, [], 0, 1, 0),
    ],
)
def test_g16_a_manoeuvres_modifier_damage_and_next_round(
    action, modifier, faces, damage, after_a_win, after_a_loss
):
    scene = a_wins(duel(), action, *faces)
    assert (modifiers(scene, "a"), lost(scene, "b")) == ([modifier], damage)
    assert [next_round(scene), next_round(scene)] == [(after_a_win, 0), (0, 0)]
    assert next_round(a_loses(duel(), action, 1)) == (after_a_loss, 0)


def test_g16_desarmement_wounds_and_disarms():
    scene = a_wins(duel(), "desarmement", 2)
    assert (modifiers(scene, "a"), lost(scene, "b"), disarmed(scene, "b")) == ([-8], 5, True)
    assert not disarmed(a_loses(duel(), "desarmement", 1), "b")


@pytest.mark.parametrize(("weapon", "face", "damage"), [("rapiere", 6, 5), ("baton", 1, 0)])
def test_g16_a_failed_esquive_takes_four_less_and_never_heals(weapon, face, damage):
    assert lost(a_loses(duel(b=armed(weapon)), "esquive", face), "a") == damage


def test_g16_in_quartata_needs_close_quarters():
    scene = duel(b=armed("poignard"))
    assert "close quarters" in scene.refusal("a", "in_quartata")
    assert "in_quartata" in a_loses(scene, "attaque").legal("a")


@pytest.mark.parametrize(("action", "status"), [("rompre", "active"), ("s_enfuir", "fled")])
def test_g16_after_a_passata_soto_he_leaves_with_no_roll(action, status):
    scene = a_wins(duel(), "passata_soto", 1).play(a=action, b="se_fendre")
    assert scene.rolls("a") == scene.rolls("b") == []
    assert (scene["a"].status, lost(scene, "a"), scene.view()["fighters"]["b"]["engaged"]) == (status, 0, [])


def test_g16_a_passata_sotos_way_out_lasts_one_round():
    scene = a_wins(a_wins(duel(), "passata_soto", 1), "esquive")
    assert lost(a_loses(scene, "rompre", 1), "a") == 4


def test_g16_rompre_ends_the_engagement_so_that_he_may_shoot():
    scene = a_loses(duel(armed("rapiere", "pistolet")), "rompre", 1)
    assert "tir" not in scene.legal("a")
    assert "tir" in a_wins(scene, "rompre").legal("a")


def test_g16_rompre_needs_room_which_the_gm_may_take_away_at_an_open_prompt():
    scene = duel().play(a="rompre").rule("options", options={"place_pour_rompre": False})
    assert scene.asked == ["a", "b"]
    assert "no room" in scene.refusal("a", "rompre")


def test_g16_a_flight_that_succeeds_costs_nothing():
    scene = a_wins(duel(), "s_enfuir")
    assert (scene["a"].status, lost(scene, "a"), lost(scene, "b")) == ("fled", 0, 0)


@pytest.mark.parametrize(("against", "faces", "damage"), [("attaque", [2, 4], 9), ("tenir", [4], 4)])
def test_g16_a_failed_flight_takes_a_die_more_and_still_flees(against, faces, damage):
    scene = a_loses(duel(), "s_enfuir", *faces, against=against)
    assert (scene["a"].status, lost(scene, "a")) == ("fled", damage)


def test_g16_next_rounds_modifiers_add_up():
    scene = duel().play(a="se_fendre", b="attaque", dice={"a": [10, 1, 1], "b": [10, 8]})
    assert next_round(scene) == (-4 + 2, 0)


@pytest.mark.parametrize(
    ("action", "steps"),
    [
        ("enveloppement", [(-2, [], 0), (-4, [], 0)]),
        ("opposition", [(-3, [], 0), (-1, [4], 3), (-2, [], 0)]),
        ("liement", [(-1, [], 1), (-2, [], 2), (-3, [], 3)]),
    ],
)
def test_g17_a_bind_disarms_once_every_step_is_won(action, steps):
    scene = duel()
    for modifier, faces, damage in steps:
        before = lost(scene, "b")
        assert not disarmed(scene, "b")
        a_wins(scene, action, *faces)
        assert (modifiers(scene, "a"), lost(scene, "b") - before) == ([modifier], damage)
    assert disarmed(scene, "b")


@pytest.mark.parametrize(
    "interruption",
    [
        lambda scene: a_loses(scene, "liement", 1),
        lambda scene: a_wins(scene, "esquive"),
        lambda scene: a_wins(scene, "opposition"),
    ],
    ids=["lost", "dropped", "swapped"],
)
def test_g17_a_bind_that_is_lost_or_dropped_starts_again(interruption):
    scene = interruption(a_wins(duel(), "liement"))
    assert modifiers(a_wins(scene, "liement"), "a") == [-1]


def test_g17_a_tied_step_deals_its_damage_and_lapses():
    scene = a_wins(duel(), "liement").play(a="liement", b="tenir", dice={"a": [12], "b": [10]})
    assert (lost(scene, "b"), scene["a"].stance.bind) == (1 + 2, None)


@pytest.mark.parametrize(("own", "his"), [("rapiere", "poignard"), ("pique", "rapiere"), ("pique", "pique")])
@pytest.mark.parametrize("action", ["enveloppement", "opposition", "liement"])
def test_g17_a_bind_needs_fencing_against_fencing(action, own, his):
    assert "fencing weapon" in duel(armed(own), armed(his)).refusal("a", action)


def test_g18_the_disarmed_goes_on_with_his_next_weapon_then_bare_hands():
    scene = duel(b=armed("rapiere", "sabre"))
    for weapon in ("Sabre", "Bare hands"):
        a_wins(scene, "desarmement", 1)
        assert rulesets.say(scene.view()["fighters"]["b"]["badges"][0]) == weapon
    assert "Bare hands" in scene.refusal("a", "desarmement")


def test_g18_ramasser_deals_nothing_and_takes_a_win():
    scene = duel()
    assert "on the ground" in scene.refusal("b", "ramasser")
    assert disarmed(a_wins(a_wins(scene, "desarmement", 1), "esquive", against="ramasser"), "b")
    a_loses(scene, "attaque", against="ramasser")
    assert (modifiers(scene, "b"), lost(scene, "a"), disarmed(scene, "b")) == ([-4], 0, False)


def test_g19_a_botte_is_for_those_who_know_it():
    scene = duel({"bottes": ["botte_du_heron"]}, {"endurance": 9})
    assert "botte_du_heron" in scene.legal("a") - scene.legal("b")
    assert lost(a_wins(a_wins(scene, "botte_du_heron"), "botte_du_heron", 1, 2, 3), "b") == 4 + 5


def test_g19_a_gm_adds_a_botte_and_a_weapon():
    house_rules = {
        "armes": {"colichemarde": {"name": "Colichemarde", "size": "medium", "damage": "2d4"}},
        "bottes": {
            "jarret": {
                "name": {"fr": "Coup de jarret", "en": "Hamstring cut"},
                "steps": [{"modifier": -3, "damage": "weapon", "on_win": 2}],
                "requires": ["close"],
                "success": {"disarm": True, "next_round": 1},
            }
        },
    }
    scene = a_wins(duel(armed("colichemarde", bottes=["jarret"]), house_rules=house_rules), "jarret", 3, 4)
    assert (modifiers(scene, "a"), lost(scene, "b"), disarmed(scene, "b")) == ([-3], 9, True)
    assert "Coup de jarret" in scene.story("fr")
    hint = describe(scene.rules)["actions"]["jarret"]["hint"]
    assert rulesets.say(hint) == "−3 to the roll, weapon damage, +2, +1 next round on a win, disarms"
    assert "close quarters" in scene.refusal("a", "jarret")


def test_g19_a_gm_corrects_a_value_and_the_rest_stands():
    scene = duel(house_rules={"manoeuvres": {"feinte": {"success": {"next_round": 3}}}})
    scene.play(a="feinte", b="attaque", dice={"a": [HIGH], "b": [LOW]})
    assert (modifiers(scene, "a"), next_round(scene)) == ([-2], (3, 0))


@pytest.mark.parametrize(
    ("house_rules", "clue"),
    [
        ({"bottes": {"feinte": {"name": "Feinte", "steps": [{}]}}}, "feinte"),
        ({"armes": {"mains_nues": {"size": "ranged"}}}, "Bare hands"),
        ({"choc": {"when_sonne": ["tennir"]}}, "tennir"),
        (
            {"choc": {"table": [{"up_to": 9, "condition": "fuite"}, {"up_to": 3, "condition": "sonne"}]}},
            "goes up to 9",
        ),
        ({"tir": {"sr_by_distance": [{"up_to": 20, "sr": 20}, {"up_to": 5, "sr": 15}]}}, "goes up to 20"),
    ],
)
def test_g19_a_house_rule_that_cannot_work_is_refused(house_rules, clue):
    with pytest.raises(Refusal) as refused:
        duel(house_rules=house_rules)
    assert clue in rulesets.say(refused.value.text)
