"""Tests, open dice, slots and wounds (T1 to T5), and the GM's word."""

import pytest

from estoc import rulesets
from estoc.engine import Refusal
from tests.rulesets.te_deum.scenes import die, pv, scene, soldier
from tests.support.scenes import Scene


def test_an_empty_sheet_has_a_d8_fists_and_pv_from_complexion():
    fight = scene(a={}, b={"complexion": "d12"})
    assert pv(fight, "a", "b") == [18, 22]
    assert (fight["a"].sheet["adresse"], fight["a"].stance.weapon) == ("d8", "poing")


def test_t1_a_test_is_the_adresse_die_and_the_skill():
    fight = scene(a=soldier("rapiere", adresse="d12", escrime=2), b=soldier("rapiere"))
    fight.play({"a": [4]}, a="attaque", b="attendre")
    assert (die(fight, "a"), fight.rolls("a")[0].score.total) == (12, 6)


def test_t1_no_die_goes_below_a_d4():
    fight = scene(a=soldier(adresse="d6"), b=soldier("hallebarde")).play(a="attaque", b="attendre")
    assert die(fight, "a") == 4


@pytest.mark.parametrize(
    ("house", "faces", "total"),
    [
        ({}, [5], 5),
        ({}, [8, 3], 11),
        ({}, [8, 8, 2], 18),
        ({}, [1, 3], -2),
        ({}, [1, 8], -7),
        ({}, [1, 1], 0),
        ({}, [8, 1], 9),
        ({"added_die_opens": False}, [8, 8], 16),
        ({"subtracted_die_opens": True}, [1, 8, 2], -9),
        ({"only_first_die_subtracts": False}, [8, 1, 3], 6),
    ],
)
def test_t2_dice_are_open_by_default(house, faces, total):
    fight = Scene("te-deum", house_rules={"des_ouverts": house}, a={}, b={}).enter(a=faces)
    (rolled,) = fight.rule("act", action="test", params={"fighter": "a"}).rolls("a")
    assert (len(rolled.dice), rolled.score.total) == (len(faces), total)


@pytest.mark.parametrize(
    ("seuil", "value"),
    {"facile": 5, "par_defaut": 7, "difficile": 11, "perilleux": 13, "desespere": 15}.items(),
)
def test_t3_reaching_the_threshold_succeeds(seuil, value):
    fight = scene(a={"puissance": "d20"}, b={}).enter(a=[value, value - 1])
    test = {"fighter": "a", "caracteristique": "puissance", "seuil": seuil}
    assert "passes" in fight.rule("act", action="test", params=test).story()
    assert "fails" in fight.rule("act", action="test", params=test).story()


@pytest.mark.parametrize(
    ("level", "actions"), {"d4": 1, "d6": 2, "d8": 2, "d10": 3, "d12": 3, "d20": 4}.items()
)
def test_t4_adresse_gives_the_actions_of_a_turn(level, actions):
    fight = scene(a={"adresse": level}, b={"adresse": "d4"}).play(a="attendre", b="attendre")
    for _ in range(actions - 1):
        assert (fight.state.round, fight.asked) == (1, ["a"])
        fight.play(a="attendre")
    assert (fight.state.round, fight.asked) == (2, ["a", "b"])


def test_t4_somebody_with_no_action_left_does_not_defend():
    fight = scene(a=soldier("rapiere"), b=soldier("rapiere", adresse="d4")).play(a="attendre", b="parade")
    assert pv(fight.play({"a": [2, 6]}, a="attaque"), "b") == [14]


def test_t4_a_slots_wounds_land_together():
    fight = scene(a=soldier("pistolet", pv=1), b=soldier("hache", pv=1))
    fight.play({"a": [8, 9], "b": [8, 5]}, a="tir", b="attaque")
    assert (fight["a"].status, fight["b"].status, fight.state.outcome.winner) == ("out", "out", None)


def test_t4_changing_weapon_takes_an_action():
    fight = scene(a=soldier("arquebuse", "hache", "rapiere"), b=soldier())
    assert "fencing weapon" in fight.refusal("a", "escrime")
    assert "escrime" in fight.play(a="changer_d_arme", b="attendre").legal("a")


def test_t4_surrender_comes_before_the_blows_and_flight_after():
    fight = scene(a=soldier("hache"), b=soldier()).play(a="attaque", b="se_rendre")
    assert (fight["b"].status, pv(fight, "b")) == ("surrendered", [20])
    fight = scene(a=soldier("hache"), b=soldier()).play({"a": [5, 3]}, a="attaque", b="fuir")
    assert (fight["b"].status, pv(fight, "b")) == ("fled", [17])


def test_t5_damage_is_not_open_and_pv_stop_at_0():
    fight = scene({"des_ouverts": True}, a=soldier("hache"), b=soldier(pv=5))
    fight.play({"a": [4, 8]}, a="attaque", b="attendre")
    assert [len(rolled.dice) for rolled in fight.rolls("a")] == [1, 1]
    assert (pv(fight, "b"), fight["b"].status, fight.state.outcome.winner) == ([0], "out", "a")


def test_the_gm_may_spare_a_hero():
    fight = scene(settings={"guard_heroes": True}, a=soldier("hache"), b=soldier(pv=5))
    fight.play({"a": [4, 8]}, a="attaque", b="attendre").play(gm="spare")
    assert (pv(fight, "b"), fight["b"].status) == ([1], "active")


def test_the_gms_gauges_and_statuses_take_effect():
    fight = scene(a={}, b={}).rule("gauge", fighter="b", gauge="pv", value=0)
    assert fight["b"].status == "out"
    assert pv(fight.rule("status", fighter="b", status="active"), "b") == [1]


def test_a_gm_adds_a_weapon_and_changes_a_threshold():
    house = {
        "seuils": {"par_defaut": 9},
        "armes": {"faux": {"name": "Faux", "size": "long", "damage": "2d6+1"}},
    }
    fight = scene(house_rules=house, a=soldier("faux"), b=soldier())
    assert pv(fight.play({"a": [3]}, a="attaque", b="attendre"), "b") == [20]
    assert pv(fight.play({"a": [4, 2, 3]}, a="attaque", b="attendre"), "b") == [14]
    assert "Faux" in fight.story("fr")


def test_ranges_out_of_order_are_refused_with_their_place():
    with pytest.raises(Refusal) as refused:
        rulesets.load("te-deum", {"armes": {"fronde": {"tir": {"ranges": [9, 5, 30, 40]}}}})
    assert refused.value.place == ("armes", "fronde", "tir", "ranges")
