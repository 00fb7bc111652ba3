import pytest

from estoc.tactics.odds import Query, odds
from tests.rulesets.solomon_kane.scenery import FAIL, PASS, kane

AT_MOST = {4: 6 / 36, 5: 10 / 36, 6: 15 / 36, 7: 21 / 36, 8: 26 / 36, 9: 30 / 36}


def chances(scene, who, **query):
    return odds(scene.run, Query(who, **query))


def test_a_charge_a_shot_and_a_full_defence_are_weighed_against_the_same_attack():
    found = chances(kane(a={"traits": ["a_cheval"], "pistolets": 1}, b={}), "a")
    assert found["charger"].damage_dealt == pytest.approx(AT_MOST[9] * (1 - AT_MOST[7]))
    assert found["tir"].damage_dealt == pytest.approx(AT_MOST[7])
    assert found["defense_totale"].loss == pytest.approx(AT_MOST[5] * (1 - AT_MOST[9]))


def test_a_crew_weighs_its_assaut_and_a_hero_his_heroism():
    scene = kane(
        options={"abordage": True}, us={"combativite": 8}, them={"combativite": 5}, hero={"side": "us"}
    )
    assert chances(scene, "us")["aborder"].win == pytest.approx(AT_MOST[8] * (1 - AT_MOST[5]))
    scene.play(us="aborder", them="aborder", dice={"us": PASS, "them": PASS, "hero": FAIL})
    assert chances(scene, "hero")["heroisme"].loss == pytest.approx(AT_MOST[8] * (1 - AT_MOST[6]))


def test_destin_is_certain():
    scene = kane(a={}, b={"destin": 1}).play(a="attaque", b="attendre", dice={"a": PASS, "b": FAIL * 2})
    found = chances(scene, "b")
    assert (found["destin"].win, found["subir"].loss) == (1, 1)
