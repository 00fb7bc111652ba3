"""Odds are those of the ground as it will be when the blow is struck."""

import pytest

from estoc.tactics.odds import Query, odds
from tests.support.maps import field, wall
from tests.support.scenes import Scene


def odds_of(scene, who="a", **query):
    return odds(scene.run, Query(who, **query))


def kane(map, a, b, **sheet):
    return Scene("solomon-kane", map=map, a={"at": a, **sheet}, b={"at": b})


def test_an_attack_has_odds_only_if_the_two_will_meet():
    in_the_open = odds_of(Scene("solomon-kane", a={}, b={}))["attaque"]
    assert odds_of(kane(field(), (2, 4), (10, 4)))["attaque"] == in_the_open
    assert "attaque" not in odds_of(kane(field(), (2, 4), (10, 4)), against="attendre")
    assert "attaque" not in odds_of(kane(field(), (2, 4), (28, 4)))


def test_a_shot_is_from_where_he_stands_and_no_blade_answers_it_from_afar():
    barricade = field(30, 9, wall(25, 0, 25, 9, "low"))
    clear, covered = (odds_of(kane(map, (2, 4), (25, 4), pistolets=1))["tir"] for map in (field(), barricade))
    assert covered.win < clear.win
    assert clear.damage_taken == 0
    assert odds_of(kane(field(), (2, 4), (6, 4), pistolets=1))["tir"].damage_taken > 0


def test_a_charge_that_has_no_straight_run_has_the_odds_of_a_plain_attack():
    found = [
        odds_of(kane(map, (3, 4), (8, 4), traits=["a_cheval"]), against="defense_totale")
        for map in (field(), field(30, 9, wall(6, 2, 6, 7)))
    ]
    assert [each["charger"].win > each["attaque"].win for each in found] == [True, False]


def test_whoever_walks_in_between_two_foes_is_outnumbered():
    def win(to):
        sword = {"armes": ["rapiere"]}
        guards = {"count": 2, "at": [(5, 3), (5, 5)], **sword}
        scene = Scene(
            "gant-epee", map=field(), a={"at": (2, 4), **sword}, g=guards, friend={"at": (6, 6), "side": "a"}
        )
        return odds_of(scene, target="g-1", against="attendre", params={"to": to})["attaque"].win

    assert (
        win([4, 4])
        < odds_of(Scene("gant-epee", a={"armes": ["rapiere"]}, g={"armes": ["rapiere"]}))["attaque"].win
    )


@pytest.mark.parametrize("game", ["te-deum", "solomon-kane"])
def test_the_parting_blow_counts_against_whoever_walks_off(game):
    scene = Scene(
        game, map=field(), a={"at": (4, 4)}, b={"at": (3, 4), "side": "g"}, c={"at": (6, 4), "side": "g"}
    )
    found = odds_of(scene, target="c", against="attendre")["attaque"]
    assert found.damage_taken > 0
    assert found.win + found.tie + found.loss == pytest.approx(1)


def test_only_the_guards_who_get_to_him_this_round_are_counted():
    def taken(second):
        scene = Scene("solomon-kane", map=field(), a={"at": (4, 4)}, g={"count": 2, "at": [(5, 4), second]})
        return odds_of(scene, target="g-1")["attaque"].damage_taken

    alone = odds_of(kane(field(), (4, 4), (5, 4)))["attaque"].damage_taken
    assert taken((2, 2)) > 1.8 * alone
    assert taken((14, 4)) == taken((28, 4)) == alone


def test_one_who_springs_from_hiding_has_the_odds_of_surprise():
    hidden = odds_of(kane(field(), (2, 4), (5, 4), visibility="hidden"))["attaque"]
    surprised = Scene("solomon-kane", a={}, b={"conditions": ["surpris"]})
    assert hidden == odds_of(surprised)["attaque"]
    assert hidden.win > odds_of(kane(field(), (2, 4), (5, 4)), against="attendre")["attaque"].win


def test_one_who_gives_ground_takes_no_blow_from_a_foe_who_must_run():
    sword = {"armes": ["rapiere"]}
    scene = Scene("gant-epee", map=field(), a={"at": (4, 4), **sword}, b={"at": (9, 4), **sword})
    standing, retreating = (odds_of(scene, params={"to": to})["attaque"] for to in ([4, 4], [1, 4]))
    assert standing.damage_taken > 0
    assert (retreating.damage_dealt, retreating.damage_taken) == (standing.damage_dealt, 0)


def test_a_fugitive_whom_nobody_catches_has_no_contest():
    assert "s_enfuir" not in odds_of(Scene("gant-epee", map=field(), a={"at": (12, 4)}, b={"at": (28, 4)}))
