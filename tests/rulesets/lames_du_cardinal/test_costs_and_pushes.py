"""What feintes and postures give a card: in a chain, against a defence, and in a push."""

import pytest

from tests.rulesets.lames_du_cardinal.stacked import attacking, defending, figurant


def seducing(hand, feinte, **keys):
    return attacking(hand, "seduction", feintes=[feinte], **keys)


def test_main_au_panier_doubles_one_card_of_a_chain():
    scene = seducing("griffe_8 griffe_9", "main_au_panier")
    assert scene.lay("aude", "main_au_panier", "griffe_8 griffe_9").lost("garde") == 3


def test_a_defence_cancels_the_costliest_attack():
    scene = seducing("griffe_8 griffe_9", "main_au_panier", against=figurant(defenses=1))
    assert scene.lay("aude", "main_au_panier", "griffe_8 griffe_9").play(garde="defendre").lost("garde") == 1


def test_main_au_panier_gives_nothing_to_a_card_that_pushes_it():
    scene = seducing("griffe_2 griffe_9", "main_au_panier").lay("aude", "main_au_panier", "griffe_9")
    assert scene.lay("aude", "pousser", "griffe_2").lost("garde") == 3


@pytest.mark.parametrize(
    ("feinte", "card", "posture", "pushed"),
    [
        ("main_au_panier", "griffe_2", "sang", 2),
        ("main_au_panier", "griffe_12", "griffe", 4),
        ("presence_animale", "griffe_2", "sang", 2),
        ("sourire_enjoleur", "sang_12", "souffle", 2),
    ],
)
def test_a_pushed_card_keeps_what_its_feinte_and_the_posture_give(feinte, card, posture, pushed):
    scene = seducing(f"souffle_9 {card}", feinte, posture=posture).lay("aude", "attaquer", "souffle_9")
    assert scene.lay("aude", feinte, card).lost("garde") == 1 + pushed


def test_a_la_fin_de_l_envoi_doubles_pushed_souffles_and_no_griffe():
    house = {"feintes": {"a_la_fin_de_l_envoi": {"requires": []}}}
    scene = attacking("griffe_4 souffle_2 souffle_9", feintes=["a_la_fin_de_l_envoi"], house_rules=house)
    scene.lay("aude", "a_la_fin_de_l_envoi", "souffle_9").lay("aude", "pousser", "griffe_4 souffle_2")
    assert scene.lost("garde") == 2 + 2 + 1


@pytest.mark.parametrize(("posture", "riposte"), [("ecaille", 2), ("sang", 0)])
def test_a_defence_with_a_figure_of_the_posture_ripostes(posture, riposte):
    scene = defending("ecaille_12", attacks=1, posture=posture).lay("aude", "defendre", "ecaille_12")
    assert (scene.lost("aude"), scene.lost("garde")) == (0, riposte)


def test_a_push_never_wins_the_last_step_of_a_chase():
    hand = "griffe_2 griffe_9 souffle_4"
    scene = attacking(hand, "athletisme", options={"distance": "proche"}).lay("aude", "attaquer", "griffe_9")
    assert len(scene.run.prompt.menus["aude"].default.params["cards"]) == 1
    assert scene.lay("aude", "pousser", "griffe_2 souffle_4").distance("garde") == "eloignee"
    scene = attacking(hand, "athletisme").lay("aude", "attaquer", "griffe_9")
    assert "last step" in scene.refuses("aude", "pousser", "griffe_2")


def test_a_fencing_feinte_deals_a_blade_s_wounds():
    scene = attacking("griffe_3", "escrime", feintes=["fente_a_corps_perdu"])
    assert scene.lay("aude", "fente_a_corps_perdu", "griffe_3")["garde"].gauges["blessures"] == 4
