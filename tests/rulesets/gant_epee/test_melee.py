import pytest

from tests.rulesets.gant_epee.scenery import HIGH, LOW, a_loses, a_wins, armed, duel, lost, modifiers, on
from tests.support.scenes import Scene

DAGGER = armed("poignard")
SWORD_AND_DAGGER = armed("rapiere", "main_gauche")


def outnumbered(opponents, a=None):
    return duel(a, **{who: {"side": "them"} for who in opponents})


def test_g1_a_test_is_a_die_an_attribute_a_talent_and_modifiers():
    scene = duel({"agilite": 7, "escrime": 4}).play(
        a=on("b", modifier=-3), b="tenir", dice={"a": [2], "b": [HIGH]}
    )
    roll = scene.events()[0]["rolls"][0]
    assert ([term["value"] for term in roll["terms"]], roll["total"]) == ([7, 4, -3], 10)


def test_g1_the_die_is_an_option():
    scene = duel(options={"de_de_test": "2d6+1"}).play(a="tenir", b="tenir", dice={"a": [6, 5], "b": [1, 1]})
    assert scene.rolls("a")[0].score.total == 22


def test_g1_a_bare_sheet_has_its_defaults():
    scene = Scene("gant-epee", a={}, b={"endurance": 7})
    assert [scene[who].gauges["pv"] for who in "ab"] == [25, 29]
    assert a_wins(scene, "attaque", 4).rolls("a", "melee")[0].score.total == HIGH + 5


def test_g1_the_gm_calls_a_free_test_at_an_open_prompt():
    scene = duel().play(a="feinte").enter(b=[9])
    scene.rule("act", action="test", params={"fighter": "b", "talent": "escrime", "sr": 19})
    assert (scene.story(), scene.asked) == ("b passes a test (Agility, Fencing).", ["b"])


@pytest.mark.parametrize(("weapon", "talent"), [("couteau", 1), ("sabre", 2), ("pique", 3)])
def test_g8_each_rolls_the_talent_of_the_weapon_in_hand(weapon, talent):
    sheet = armed("pistolet", weapon, "rapiere", bagarre=1, escrime=2, armes_d_hast=3)
    assert modifiers(a_wins(duel(sheet, sheet), "tenir"), "a") == [talent - 5]


def test_g8_the_higher_total_wounds():
    scene = duel().play(a="attaque", b="attaque", dice={"a": [11, 4], "b": [10]})
    assert (lost(scene, "a"), lost(scene, "b")) == (0, 7)


def test_g8_a_pair_stays_engaged_when_both_turn_to_others():
    scene = duel(b={"side": "them"}, c={"side": "a"}, d={"side": "them"})
    holding = {"a": on("b", "tenir"), "b": on("a", "tenir"), "c": on("d", "tenir"), "d": on("c", "tenir")}
    scene.play(**holding)
    assert scene.view()["fighters"]["a"]["engaged"] == ["b"]
    scene.play(**holding | {"a": on("d", "tenir"), "b": on("c", "tenir")})
    assert scene.view()["fighters"]["a"]["engaged"] == ["b", "d"]


def test_g9_a_tie_hits_both_without_the_lunges_die():
    scene = duel().play(a="se_fendre", b="attaque", dice={"a": [10, 1], "b": [10, 2]})
    assert (lost(scene, "a"), lost(scene, "b")) == (5, 4)
    assert "Coup fourré" in scene.story("fr")


def test_g9_on_a_tie_both_actions_fail():
    scene = duel().play(a="desarmement", b="esquive", dice={"a": [18, 3], "b": [10]})
    assert (lost(scene, "a"), lost(scene, "b"), scene["b"].stance.dropped) == (0, 2, ())


def test_g10_the_longer_weapon_keeps_its_bonus_while_it_wins():
    scene = duel(b=DAGGER)
    for _ in range(2):
        a_wins(scene, "attaque", 1)
        assert modifiers(scene, "a") + modifiers(scene, "b") == [2, 0]


def test_g10_the_shorter_closes_without_wounding_and_stays_close():
    scene = a_wins(duel(DAGGER), "attaque")
    assert lost(scene, "b") == 0
    a_loses(scene, "attaque", 1)
    assert modifiers(scene, "a") + modifiers(scene, "b") == [2, 0]
    a_wins(scene, "attaque", 1)
    assert (modifiers(scene, "a"), lost(scene, "b")) == ([2], 3)


def test_g10_a_tie_at_a_distance_hurts_the_shorter_alone_and_moves_nobody():
    scene = duel(DAGGER).play(a="attaque", b="attaque", dice={"a": [12], "b": [10, 1]})
    assert (lost(scene, "a"), lost(scene, "b")) == (4, 0)
    assert modifiers(a_wins(scene, "attaque"), "b") == [2]


def test_g10_breaking_off_gives_the_longer_its_reach_again():
    scene = a_loses(a_wins(duel(DAGGER), "attaque"), "attaque", against="rompre")
    assert modifiers(a_wins(scene, "attaque"), "b") == [2]


def test_g10_a_disarm_that_leaves_sizes_unequal_puts_the_pair_at_a_distance():
    scene = a_wins(a_wins(duel(b=SWORD_AND_DAGGER), "desarmement", 1), "tenir")
    assert modifiers(scene, "a") + modifiers(scene, "b") == [2, 0]


def test_g11_a_close_fighter_gives_no_bonus_and_must_still_close_in():
    scene = a_wins(duel(DAGGER | {"dons": ["combat_rapproche"]}), "attaque")
    assert (modifiers(scene, "b"), lost(scene, "b")) == ([0], 0)
    assert modifiers(a_wins(scene, "attaque", 1), "a") == [2]


def test_g11_the_gift_serves_the_longer_weapon_at_close_quarters():
    scene = a_wins(duel(DAGGER, {"dons": ["combat_rapproche"]}), "attaque")
    assert modifiers(a_wins(scene, "attaque", 1), "a") == [0]


def test_g12_at_a_distance_only_the_longer_picks_a_manoeuvre():
    scene = duel(armed("poignard", "couteau"))
    assert scene.legal("a") == {
        "attaque",
        "deux_armes",
        "s_enfuir",
        "changer_d_arme",
        "attendre",
        "se_rendre",
    }
    assert "close in first" in scene.refusal("a", "feinte")
    assert "feinte" in scene.legal("b")
    assert "feinte" in a_wins(scene, "attaque").legal("a") & scene.legal("b")


def test_g12_the_stunned_keep_their_four_actions_at_a_distance():
    scene = duel(DAGGER | {"conditions": ["sonne"]})
    assert scene.legal("a") == {"tenir", "rompre", "esquive", "s_enfuir", "se_rendre"}


@pytest.mark.parametrize(("gifts", "penalty"), [([], -5), (["ambidextrie"], -3)])
def test_g13_each_of_two_weapons_rolls_its_talent_and_strikes_its_own_blow(gifts, penalty):
    scene = duel(SWORD_AND_DAGGER | {"bagarre": 4, "dons": gifts})
    scene.play(a="deux_armes", b="attaque", dice={"a": [HIGH, HIGH, 5, 5], "b": [LOW]})
    assert modifiers(scene, "a") == [penalty, penalty - 1]
    assert (lost(scene, "b"), scene.rolls("b", "choc")) == (8 + 7, [])


@pytest.mark.parametrize(
    ("a_rolls", "b_rolls", "damage"),
    [([15, 16, 1], [10], (0, 3)), ([15, 15, 1], [10, 1], (4, 4)), ([14, 14], [10, 1], (4, 0))],
    ids=["one total beats his", "a tie is one blow", "both lose, to one blow"],
)
def test_g13_the_best_total_decides(a_rolls, b_rolls, damage):
    scene = duel(SWORD_AND_DAGGER).play(a="deux_armes", b="attaque", dice={"a": a_rolls, "b": b_rolls})
    assert (lost(scene, "a"), lost(scene, "b")) == damage


@pytest.mark.parametrize(
    ("against", "faces", "blows"), [("esquive", [5, 5], [4, 3]), ("s_enfuir", [1, 6, 1], [10, 3])]
)
def test_g13_a_dodge_lessens_each_blow_and_a_failed_flight_adds_to_the_first(against, faces, blows):
    scene = a_wins(duel(SWORD_AND_DAGGER), "deux_armes", HIGH, *faces, against=against)
    assert [harm["amount"] for harm in scene.events()[0]["harms"]] == blows


def test_g13_the_longest_counts_and_none_may_be_a_polearm():
    scene = a_wins(duel(armed("main_gauche", "rapiere")), "deux_armes", LOW, 1)
    assert (modifiers(scene, "b"), lost(scene, "b")) == ([0], 3)
    assert "both hands" in duel(armed("rapiere", "pique")).refusal("a", "deux_armes")
    assert "two melee weapons" in duel(armed("rapiere", "pistolet")).refusal("a", "deux_armes")


@pytest.mark.parametrize(("action", "modifier"), [("tenir", 2), ("rompre", 2), ("esquive", 2), ("feinte", 0)])
def test_g14_a_shield_helps_now_and_forfeits_next_rounds_bonus(action, modifier):
    scene = a_wins(duel({"bouclier": True}), (action, {"bouclier": True}))
    assert modifiers(scene, "a") == [modifier]
    assert modifiers(a_wins(scene, "esquive"), "a") == [0]


def test_g14_a_shield_must_be_owned_and_serves_no_other_action():
    scene = duel({"bouclier": True})
    assert "bouclier" in scene.refusal("a", "attaque", bouclier=True)
    assert "bouclier" in scene.refusal("b", "tenir", bouclier=True)


@pytest.mark.parametrize(("opponents", "penalty"), [("bc", -4), ("bcd", -8), ("bcde", -12)])
def test_g15_he_rolls_against_each_at_a_penalty(opponents, penalty):
    scene = outnumbered(opponents).play(a=on("b", "tenir"), **dict.fromkeys(opponents, "tenir"))
    assert modifiers(scene, "a") == [penalty] * len(opponents)
    assert [each.roll.opponent for each in scene.rolls("a")] == list(opponents)
    assert modifiers(scene, "b") == [0]


def test_g15_his_manoeuvre_is_for_his_target_and_the_others_get_a_plain_attack():
    scene = outnumbered("bc")
    scene.play(
        a=on("c", "feinte"), b="attaque", c="attaque", dice={"a": [HIGH, HIGH, 2], "b": [LOW], "c": [LOW]}
    )
    assert (modifiers(scene, "a"), lost(scene, "b"), lost(scene, "c")) == ([-4, -6], 5, 0)


def test_g15_a_dodge_applies_against_all():
    dice = {"a": [LOW, LOW], "b": [HIGH, 2], "c": [HIGH, 3]}
    assert (
        lost(outnumbered("bc").play(a=on("b", "esquive"), b="attaque", c="attaque", dice=dice), "a") == 1 + 2
    )


def test_g15_exchanges_are_simultaneous_so_a_falling_fighter_still_strikes():
    dice = {"a": [LOW, HIGH, 2], "b": [HIGH, 1], "c": [LOW]}
    scene = outnumbered("bc", {"pv": 1}).play(a=on("c"), b="attaque", c="attaque", dice=dice)
    assert (scene["a"].status, lost(scene, "c")) == ("out", 5)


def test_g15_newcomers_and_turncoats_count_from_the_next_round():
    scene = duel(c={"side": "a"}).play(a="tenir")
    scene.rule("side", fighter="c", side="b").rule("join", fighters=[{"id": "d", "side": "b"}])
    assert modifiers(scene.play(b=on("a", "esquive"), c="attendre", dice={"a": [LOW], "b": [HIGH]}), "a") == [
        0
    ]
    scene.play(a=on("b", "esquive"), b="esquive", c="esquive", d="s_enfuir")
    assert modifiers(scene, "a") == [-8, -8, -8 + 2]
