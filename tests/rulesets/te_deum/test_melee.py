"""Attacks, defences, sizes, pikes and narrow places (T10 to T16)."""

import pytest

from tests.rulesets.te_deum.scenes import die, pv, scene, soldier

SIZES = {
    "short": "pied poing arme_improvisee poignard dague main_gauche",
    "medium": "gourdin maillet hache marteau_d_armes fauchon lansquenette forte_epee rapiere epee_d_estoc",
    "long": "espadon hallebarde lance_d_arcon lancegaye pertuisane",
    "very_long": "pique",
}
WEAPONS = [(weapon, size) for size, weapons in SIZES.items() for weapon in weapons.split()]
FENCING = {
    "lansquenette",
    "forte_epee",
    "rapiere",
    "epee_d_estoc",
    "fauchon",
    "espadon",
    "dague",
    "main_gauche",
}
ONE_OF = {"short": "poignard", "medium": "hache", "long": "hallebarde", "very_long": "pique"}
# Against each size in turn: the dodges that it takes to close, and what becomes of a d12.
AGAINST = {
    "short": [(0, 12), (0, 10), (0, 8), (2, 12)],
    "medium": [(0, 12), (0, 12), (0, 10), (2, 12)],
    "long": [(0, 12), (0, 12), (0, 12), (1, 10)],
    "very_long": [(0, 12), (0, 12), (0, 12), (0, 12)],
}


def duel(one="rapiere", other="rapiere", **options):
    return scene(options, a=soldier(one), b=soldier(other))


def test_house_damage_adds_a_characteristic_s_die_and_a_skill_s_score():
    house_rules = {"armes": {"rapiere": {"damage": "1D4 + Puissance + Escrime"}}}
    fight = scene(house_rules=house_rules, a=soldier("rapiere", puissance="d12"), b=soldier("rapiere"))
    assert pv(fight.play({"a": [2, 1, 11]}, a="attaque", b="attendre"), "b") == [20 - 1 - 11 - 5]


def test_t10_seven_hits_somebody_who_does_not_defend():
    assert pv(duel().play({"a": [1]}, a="attaque", b="attendre"), "b") == [20]
    assert pv(duel().play({"a": [2, 6]}, a="attaque", b="attendre"), "b") == [14]


@pytest.mark.parametrize("defence", ["parade", "esquive"])
def test_t11_the_higher_total_wins_and_a_tie_goes_to_the_defender(defence):
    assert pv(duel().play({"a": [4], "b": [4]}, a="attaque", b=defence), "b") == [20]
    assert pv(duel().play({"a": [5, 3], "b": [4]}, a="attaque", b=defence), "b") == [17]


def test_t11_the_attacker_still_needs_seven():
    fight = scene(a=soldier("rapiere"), b=soldier(esquive=0))
    assert pv(fight.play({"a": [1], "b": [1]}, a="attaque", b="esquive"), "b") == [20]


def test_t11_one_defence_roll_stands_against_all_and_none_is_made_unattacked():
    fight = scene(a=soldier("hache"), b=soldier("hache"), c=soldier("hache", side="b"))
    fight.play({"a": [4], "b": [4], "c": [5, 2]}, a="parade", b="attaque", c="attaque")
    assert (pv(fight, "a"), len(fight.rolls("a"))) == ([18], 1)
    assert fight.play(a="parade", b="esquive", c="attendre").rolls("a") == []


def test_t12_a_fencer_parries_and_hits_with_one_test():
    fight = duel(other="hache").play({"a": [4, 5], "b": [3]}, a="escrime", b="attaque")
    assert pv(fight, "a", "b") == [20, 15]


def test_t12_between_fencers_a_tie_wounds_nobody_and_the_higher_alone_hits():
    fight = duel().play({"a": [4], "b": [4]}, a="escrime", b="escrime")
    assert pv(fight.play({"a": [4], "b": [5, 7]}, a="escrime", b="escrime"), "a", "b") == [13, 20]


@pytest.mark.parametrize(("weapon", "size"), WEAPONS)
def test_t12_t14_each_weapon_has_its_skill_and_damage_and_only_some_fence(weapon, size):
    skill = "escrime" if weapon in FENCING else "bagarre" if size in ("short", "medium") else "armes_d_hast"
    fight = scene(a=soldier(weapon, **{skill: 9}), b=soldier())
    assert ("escrime" in fight.legal("a")) == (weapon in FENCING)
    attack, blow = fight.play(a="attaque", b="attendre").rolls("a")
    assert attack.roll.terms[0].value == 9
    assert blow.dice[0].die.faces == {"short": 4, "medium": 8, "long": 10, "very_long": 8}[size]


def test_t13_two_who_do_not_fence_can_both_hit():
    fight = duel("gourdin", "hache").play({"a": [4, 2], "b": [2, 7]}, a="attaque", b="attaque")
    assert pv(fight, "a", "b") == [13, 18]
    assert [event["kind"] for event in fight.events()] == ["exchange"]


@pytest.mark.parametrize(("weapon", "size"), WEAPONS)
def test_t14_t15_every_weapon_against_every_size(weapon, size):
    for other, (dodges, faces) in zip(ONE_OF.values(), AGAINST[size], strict=True):
        fight = scene(a=soldier(weapon, adresse="d12"), b=soldier(other, adresse="d12"))
        for _ in range(dodges):
            assert "close in first" in fight.refusal("a", "attaque")
            fight.play({"a": [2]}, a="approcher", b="attendre")
        assert "approcher" not in fight.legal("a")
        assert die(fight.play(a="attaque", b="attendre"), "a") == faces


@pytest.mark.parametrize(("action", "faces"), [("parade", 8), ("esquive", 8), ("escrime", 6)])
def test_t14_defences_lose_nothing_but_fencing_is_an_attack(action, faces):
    assert die(duel(other="hallebarde").play(a=action, b="attaque"), "a") == faces


@pytest.mark.parametrize(("action", "faces"), [("approcher", [1]), ("esquive", [])])
def test_t15_a_failure_or_another_action_starts_the_count_again(action, faces):
    fight = duel(other="pique").play({"a": [2]}, a="approcher", b="attendre")
    fight.play({"a": faces}, a=action, b="attendre").play({"a": [2]}, a="approcher", b="attendre")
    assert "attaque" not in fight.legal("a")
    assert "attaque" in fight.play({"a": [2]}, a="approcher", b="attendre").legal("a")


def test_t15_under_attack_the_approach_succeeds_if_he_is_not_hit():
    fight = duel("hallebarde", "pique").play({"a": [6], "b": [7, 3]}, a="approcher", b="attaque")
    assert (pv(fight, "a"), "attaque" in fight.legal("a")) == ([17], False)
    assert "attaque" in fight.play({"a": [1], "b": [1]}, a="approcher", b="attaque").legal("a")


@pytest.mark.parametrize(
    ("weapon", "dodges", "left"), [("dague", 2, "Fists"), ("hache", 2, "Fists"), ("espadon", 1, "Pike")]
)
def test_t15_a_pike_is_useless_once_a_short_or_medium_weapon_has_closed(weapon, dodges, left):
    fight = duel(weapon, "pique")
    for _ in range(dodges):
        fight.play({"a": [2]}, a="approcher", b="attendre")
    assert f"b (Attack, {left})" in fight.play(a="attendre", b="attaque").story()


def test_t15_the_plain_pilot_closes_in_and_the_pikeman_draws_his_sword():
    fight = scene(a=soldier("rapiere"), b=soldier("pique", "fauchon"))
    for _ in range(2):
        assert fight.run.prompt.menus["a"].default.action == "approcher"
        fight.play({"a": [2]}, a="approcher", b="attendre")
    assert fight.run.prompt.menus["b"].default == ("changer_d_arme", {"arme": "fauchon"})


@pytest.mark.parametrize("weapon", ["espadon", "hallebarde", "pique"])
def test_t16_in_a_narrow_place_a_long_weapon_only_parries(weapon):
    fight = duel("poignard", weapon, espace_etroit=True)
    assert "no room" in fight.refusal("b", "attaque")
    assert not {"escrime"} & fight.legal("b")
    assert die(fight.play(a="attaque", b="parade"), "a") == 8


@pytest.mark.parametrize(("weapon", "action"), [("rapiere", "escrime"), ("hache", "attaque")])
def test_t12_the_plain_pilot_fences_if_his_weapon_allows(weapon, action):
    fight = scene(a=soldier(weapon), b=soldier("rapiere"))
    assert fight.run.prompt.menus["a"].default == (action, {"target": "b"})
