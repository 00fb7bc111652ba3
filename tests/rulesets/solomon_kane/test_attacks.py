import pytest

from tests.rulesets.solomon_kane.scenery import FAIL, PASS, goals, kane, on, wounds

BAND = ("a", "b", "c", "d", "e")


def surrounded(size, **target):
    return kane(**{who: {"side": "band"} for who in BAND[:size]}, hero=target)


def test_k1_a_test_passes_at_its_score_and_fails_above():
    scene = kane(a={}, b={}).play(a="attaque", b="attaque", dice={"a": [3, 4], "b": [4, 4, *FAIL, *PASS]})
    assert (wounds(scene, "a"), wounds(scene, "b")) == (0, 1)


def test_k1_the_gms_free_test_may_be_a_prouesse():
    scene = kane(a={"adresse": 9}, b={}).enter(a=[4, 4])
    scene.rule("act", action="test", params={"fighter": "a", "score": "adresse", "prouesse": True})
    assert goals(scene, "a", "test") == [7]
    assert scene.story() == "a fails a test (Dexterity)."
    assert scene.asked == ["a", "b"]


def test_k2_a_defence_that_passes_turns_the_blow():
    scene = kane(a={}, b={}).play(a="attaque", b="attendre", dice={"a": PASS, "b": [3, 4]})
    assert wounds(scene, "b") == 0
    assert scene.story("fr") == "a attaque b\nb pare ou esquive.\nAssaut 2"


def test_k2_attacks_are_simultaneous_so_both_may_fall():
    faces = PASS + FAIL + FAIL
    scene = kane(a={}, b={}).play(a="attaque", b="attaque", dice={"a": faces, "b": faces})
    assert [scene[who].status for who in "ab"] == ["out", "out"]
    assert scene.state.outcome.winner is None


def test_k2_the_gms_modifier_is_his_alone():
    scene = kane(a={}, b={}).play(a=on("b", modifier=-3), b="attendre", dice={"a": FAIL})
    assert goals(scene, "a", "attaque") == [4]
    assert "modifier" not in str(scene.view(owns={"a"})["menus"])


def test_k3_surprise_lasts_one_assaut():
    scene = kane(a={}, b={"surpris": True})
    assert scene.legal("b") == {"attendre"}
    assert "Surprise" in scene.refusal("b", "defense_totale")
    scene.play(a="attaque", b="attendre", dice={"a": PASS, "b": PASS})
    assert goals(scene, "a", "attaque") + goals(scene, "b", "defense") == [9, 5]
    scene.play(a="attaque", b="attaque", dice={"a": PASS, "b": FAIL + PASS})
    assert goals(scene, "a", "attaque") + goals(scene, "b", "defense") == [7, 7]


def test_k3_surprise_helps_the_first_shot_alone():
    scene = kane(a={"pistolets": 2}, b={"surpris": True})
    scene.play(a="deux_pistolets", b="attendre", dice={"a": FAIL * 2})
    assert goals(scene, "a", "tir") == [9, 5]


def test_k3_an_ambush_that_the_gm_rules_takes_back_a_sealed_attack():
    scene = kane(a={}, b={}).play(b="attaque").rule("condition", fighter="b", condition="surpris")
    assert scene.asked == ["a", "b"]
    assert scene.legal("b") == {"attendre"}


def test_k4_one_attack_but_a_defence_against_each():
    scene = surrounded(3)
    dice = {"a": PASS, "b": PASS, "c": PASS, "hero": FAIL + PASS * 3}
    scene.play(a="attaque", b="attaque", c="attaque", hero=on("b"), dice=dice)
    assert goals(scene, "hero", "attaque") == [7]
    assert [each.roll.opponent for each in scene.rolls("hero", "defense")] == ["a", "b", "c"]
    assert scene.view()["fighters"]["hero"]["engaged"] == ["a", "b", "c"]


def test_k4_a_fourth_finds_no_room_in_front():
    scene = surrounded(4)
    scene.play(**dict.fromkeys("abcd", "attaque"), hero="attendre", dice=dict.fromkeys("abc", FAIL))
    assert not scene.rolls("d")
    assert "d finds no room to attack hero." in scene.story()


@pytest.mark.parametrize("intended", [on("b"), "defense_totale", "incanter"])
def test_k4_a_fourth_from_behind_catches_the_target_off_guard(intended):
    scene = surrounded(5)
    dice = dict.fromkeys("abcd", PASS) | {"hero": PASS * 4}
    scene.play(a="a_revers", b="attaque", c="attaque", d="attaque", e="a_revers", hero=intended, dice=dice)
    assert [goals(scene, who, "attaque") for who in BAND] == [[9], [7], [7], [7], []]
    assert goals(scene, "hero", None) == [5, 5, 5, 5]
    assert scene.state.round == 2


def test_k4_the_gm_may_rule_that_a_plain_attack_comes_from_behind():
    scene = surrounded(4)
    behind = ("attaque", {"a_revers": True})
    scene.play(**dict.fromkeys("abc", "attaque"), d=behind, hero="attendre", dice=dict.fromkeys("abcd", FAIL))
    assert [goals(scene, who, "attaque") for who in "abcd"] == [[7], [7], [7], [9]]


def test_k4_nobody_gets_behind_unless_three_others_attack():
    assert "3 other attackers" in surrounded(3).refusal("a", "a_revers")
    scene = surrounded(4)
    dice = {"a": FAIL, "hero": FAIL}
    scene.play(a="a_revers", **dict.fromkeys("bcd", "attendre"), hero=on("a"), dice=dice)
    assert goals(scene, "a", "attaque") == goals(scene, "hero", "attaque") == [7]


def test_k4_a_shot_takes_no_place():
    scene = kane(a={"side": "band", "pistolets": 1}, **{who: {"side": "band"} for who in "bcd"}, hero={})
    scene.play(a="tir", **dict.fromkeys("bcd", "attaque"), hero="attendre", dice=dict.fromkeys("abcd", FAIL))
    assert "no room" not in scene.story()


@pytest.mark.parametrize(("traits", "goal"), [([], 5), (["arme_d_hast"], 7), (["a_cheval"], 7)])
def test_k5_a_rider_is_hard_to_reach_from_the_ground(traits, goal):
    scene = kane(a={"traits": traits}, b={"traits": ["a_cheval"]})
    assert goals(scene.play(a="attaque", b="attendre", dice={"a": FAIL}), "a", "attaque") == [goal]


def test_k5_a_rider_charges_in_the_first_assaut_alone():
    scene = kane(a={"traits": ["a_cheval"]}, b={})
    assert "horse" in scene.refusal("b", "charger")
    scene.play(a="charger", b="attendre", dice={"a": PASS, "b": FAIL + PASS})
    assert goals(scene, "a", "attaque") + goals(scene, "b", "endurance") == [9, 4]
    assert "first assault" in scene.refusal("a", "charger")


def test_k6_a_shot_tests_adresse_allows_no_defence_and_empties_the_pistol():
    scene = kane(a={"adresse": 9, "pistolets": 1}, b={"traits": ["a_cheval"]})
    assert "two loaded" in scene.refusal("a", "deux_pistolets")
    scene.play(a="tir", b="defense_totale", dice={"a": [4, 5], "b": PASS})
    assert wounds(scene, "b") == 1
    assert "No pistol is loaded" in scene.refusal("a", "tir")


def test_k6_the_second_pistol_is_a_prouesse():
    scene = kane(a={"pistolets": 2}, b={}).play(a="deux_pistolets", b="attendre", dice={"a": FAIL * 2})
    assert goals(scene, "a", "tir") == [7, 5]
    assert scene["a"].gauges["pistolets"] == 0


def test_k6_three_assauts_in_a_row_or_not_load_one_pistol():
    scene = kane(a={"pistolets": 2}, b={})
    assert "No pistol is empty" in scene.refusal("a", "recharger")
    scene.play(a="deux_pistolets", b="attendre", dice={"a": FAIL * 2})
    for action in ("recharger", "recharger", "attendre", "recharger"):
        assert "tir" not in scene.legal("a")
        scene.play(a=action, b="attendre")
    assert {"tir", "deux_pistolets", "recharger"} & scene.legal("a") == {"tir", "recharger"}


def test_k6_a_house_rule_allows_a_defence_against_shots():
    scene = kane(a={"pistolets": 1}, b={}, house_rules={"tir": {"allows_defense": True}})
    assert wounds(scene.play(a="tir", b="attendre", dice={"a": PASS, "b": PASS}), "b") == 0


@pytest.mark.parametrize("action", ["attaque", "tir"])
@pytest.mark.parametrize(
    ("traits", "goal"),
    [
        (["protection"], 5),
        (["cuirasse"], 5),
        (["cuirasse", "protection"], 5),
        (["mastodonte"], 3),
        (["cuirasse", "protection", "mastodonte"], 3),
    ],
)
def test_k8_armour_calls_for_a_weak_spot_and_does_not_add_up(traits, goal, action):
    scene = kane(a={"pistolets": 1}, b={"traits": traits}).play(a=action, b="attendre", dice={"a": FAIL})
    assert goals(scene, "a", None) == [goal]


def test_k8_a_mastodon_attacks_everybody_in_reach():
    scene = surrounded(3, traits=["mastodonte"])
    waiting = dict.fromkeys("abc", "attendre")
    scene.play(**waiting, hero="attaque", dice={"hero": FAIL * 3})
    scene.rule("places", places={"hero": [0, 0, 0], "a": [2, 0, 0], "b": [9, 0, 0], "c": [9, 0, 0]})
    scene.play(**waiting, hero=on("c"), dice={"hero": FAIL * 2})
    assert [each.roll.opponent for each in scene.rolls("hero")] == ["a", "c"]


def test_k12_full_defence_gives_up_the_attack():
    scene = kane(a={}, b={}).play(a="attaque", b="defense_totale", dice={"a": PASS, "b": [4, 5]})
    assert goals(scene, "b", None) == [9]
    assert wounds(scene, "b") == 0


def test_k12_a_disarm_wounds_nobody_and_hampers_until_the_weapon_is_picked_up():
    scene = kane(a={}, b={}).play(a="desarmer", b="attaque", dice={"a": PASS, "b": FAIL + FAIL})
    assert goals(scene, "a", "attaque") + goals(scene, "b", "attaque") == [5, 7]
    assert (wounds(scene, "b"), scene["b"].conditions) == (0, ("desarme",))
    assert "no weapon to lose" in scene.refusal("a", "desarmer")
    assert goals(scene.play(a="attendre", b="attaque", dice={"b": FAIL}), "b", "attaque") == [5]
    assert scene.run.prompt.menus["b"].default.action == "ramasser"
    assert scene.play(a="attendre", b="ramasser")["b"].conditions == ()


def test_k12_surrender_comes_before_any_roll():
    scene = kane(a={}, b={}).play(a="attaque", b="se_rendre")
    assert not scene.rolls("a")
    assert (scene["b"].status, scene.state.outcome.winner) == ("surrendered", "a")


@pytest.mark.parametrize(("endurance", "status"), [(PASS, "fled"), (FAIL, "out")])
def test_k12_whoever_flees_faces_that_assauts_attacks(endurance, status):
    scene = kane(a={}, b={}).play(a="attaque", b="fuir", dice={"a": PASS, "b": FAIL + endurance})
    assert scene["b"].status == status


def test_k12_a_house_rule_lets_him_flee_at_once():
    scene = kane(a={}, b={}, house_rules={"tactics": {"fuir_at_once": True}}).play(a="attaque", b="fuir")
    assert (scene["b"].status, scene.rolls("a")) == ("fled", [])
