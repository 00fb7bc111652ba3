from tests.support.scenes import Scene


def arms(*weapons):
    return {"pv": 99, "endurance": 30, "armes": list(weapons)}


def in_hand(scene, who):
    return scene.view()["fighters"][who]["badges"][0]["key"].removeprefix("gant-epee.arme.")


def test_g18_only_whoever_has_another_kind_of_melee_weapon_may_change():
    scene = Scene("gant-epee", a=arms("pique", "pistolet", "epee"), b=arms("epee", "epee", "pistolet"))
    assert scene.run.prompt.menus["b"].find("changer_d_arme") is None
    assert "pistolet" in scene.refusal("a", "changer_d_arme", arme="pistolet")
    assert in_hand(scene.play(a="changer_d_arme", b="attendre"), "a") == "epee"
    assert in_hand(scene.play(a="changer_d_arme", b="attendre"), "a") == "pique"


def test_g18_in_a_melee_he_strikes_with_the_new_weapon_at_a_penalty_for_one_round():
    scene = Scene("gant-epee", a=arms("poignard", "rapiere"), b=arms("rapiere"))
    scene.play(a="changer_d_arme", b="tenir", dice={"a": [20, 1], "b": [1]})
    assert [term.value for term in scene.rolls("a", "melee")[0].roll.terms] == [5, 0, -4]
    assert scene["b"].gauges["pv"] == 99 - 4
    scene.play(a="attaque", b="attaque")
    assert [term.value for term in scene.rolls("a", "melee")[0].roll.terms] == [5, 0]


def test_g18_a_shorter_weapon_must_close_in_and_a_disarm_takes_the_one_in_hand():
    scene = Scene("gant-epee", a=arms("rapiere", "poignard"), b=arms("rapiere")).play(
        a="attaque", b="attaque"
    )
    scene.play(a="changer_d_arme", b="desarmement", dice={"a": [1], "b": [20, 1]})
    assert "gant-epee.term.reach" in [term.label.key for term in scene.rolls("b", "melee")[0].roll.terms]
    assert (scene["a"].stance.dropped, in_hand(scene, "a")) == ((1,), "rapiere")
