"""L12: for each feinte, a scene where it applies and one where it just fails to."""

from collections import Counter

import pytest

from estoc import rulesets
from tests.rulesets.lames_du_cardinal.stacked import (
    GAME,
    Stacked,
    attacking,
    debate,
    defending,
    figurant,
    lame,
)

FEINTES = rulesets.load(GAME).data.feintes


def attack_with(feinte, hand, **keys):
    return attacking(hand, FEINTES[feinte].skills[0], feintes=[feinte], **keys)


def defence_with(feinte, hand, **keys):
    return defending(hand, FEINTES[feinte].skills[0], feintes=[feinte], **keys)


def harm(scene):
    return sum(each["amount"] for event in scene.events() for each in event.get("harms", ()))


def test_the_source_has_eight_for_each_kind_of_confrontation_and_fencing_has_our_five():
    assert Counter(tuple(feinte.skills) for feinte in FEINTES.values()) == {
        ("persuasion", "autorite"): 8,
        ("seduction",): 8,
        ("intrigue", "duperie"): 8,
        ("athletisme", "equitation"): 8,
        ("escrime",): 5,
    }


# The feinte, the cards laid, the loss that they inflict, who then has la main, and cards that just miss.
ATTACKS = [
    ("presence_menacante", "griffe_1", 1, "aude", "souffle_1"),
    ("arguments_frappants", "griffe_7", 2, "garde", "griffe_8"),
    ("eloquence_incontrolable", "souffle_8 souffle_10", 2, "garde", "souffle_8 souffle_9"),
    ("main_au_panier", "griffe_8", 2, "aude", "souffle_8"),
    ("presence_animale", "griffe_14", 2, "aude", "souffle_14"),
    ("vague_de_compliments", "souffle_7 souffle_8", 3, "aude", "souffle_7 souffle_9"),
    ("sourire_enjoleur", "sang_8", 1, "aude", "ecaille_8"),
    ("silence_lourd", "griffe_7", 1, "garde", "griffe_8"),
    ("tac_au_tac", "souffle_8 souffle_14", 2, "garde", "griffe_8 griffe_14"),
    ("fausse_proie", "ecaille_8", 1, "aude", "sang_8"),
    ("acceleration_brutale", "griffe_6", 2, "garde", "griffe_7"),
    ("culbute", "griffe_8 griffe_10", 2, "garde", "griffe_8 griffe_9"),
]
# The same against two attacks, with the loss that gets through.
DEFENCES = [
    ("replique_cinglante", "sang_8 sang_10", 0, "garde", "sang_8 sang_9"),
    ("soutien_de_l_assistance", "ecaille_7", 0, "garde", "ecaille_8"),
    ("air_lointain", "souffle_8", 1, "aude", "griffe_8"),
    ("code_moral", "ecaille_8", 0, "aude", "sang_8"),
    ("inebranlable", "griffe_7", 1, "garde", "souffle_7"),
    ("serieux_imperturbable", "ecaille_8", 0, "garde", "ecaille_9"),
    ("comme_le_vent", "souffle_8", 1, "aude", "griffe_8"),
    ("fausse_piste", "sang_7 sang_8", 0, "aude", "sang_7 sang_9"),
    ("apprehension_du_parcours", "ecaille_1", 1, "aude", "sang_1"),
    ("maitrise_de_l_obstacle", "griffe_8", 1, "aude", "souffle_8"),
]
CASES = [(attack_with, *case) for case in ATTACKS] + [(defence_with, *case) for case in DEFENCES]
each_case = pytest.mark.parametrize(
    ("stage", "feinte", "cards", "loss", "leader", "near_miss"), CASES, ids=[case[1] for case in CASES]
)


@each_case
def test_it_applies(stage, feinte, cards, loss, leader, near_miss):
    options = {"public": True, "distance": "proche" if stage is attack_with else "moyenne"}
    scene = stage(feinte, cards, options=options).lay("aude", feinte, cards)
    assert (harm(scene), scene.leaders) == (loss, [leader])


@each_case
def test_it_just_fails_to(stage, feinte, cards, loss, leader, near_miss):
    scene = stage(feinte, near_miss, options={"public": True})
    assert "This takes" in scene.refuses("aude", feinte, near_miss)
    assert scene["aude"].stance.feintes == ()


def test_a_card_that_does_not_fit_says_why_beside_one_that_does():
    scene = attack_with("arguments_frappants", "griffe_7 griffe_12")
    assert "a Claw card from 1 to 7" in scene.refuses("aude", "arguments_frappants", "griffe_12")


def test_two_attacks_need_two_defences_but_one_that_costs_two_needs_one():
    for feinte, loss in (("presence_animale", 1), ("main_au_panier", 0)):
        scene = attack_with(feinte, "griffe_9", against=figurant(defenses=1)).lay("aude", feinte, "griffe_9")
        assert scene.play(garde="defendre").lost("garde") == loss


def test_a_la_fin_de_l_envoi_makes_each_souffle_cost_two_in_sixte():
    scene = attack_with("a_la_fin_de_l_envoi", "souffle_3 souffle_4").idle_until(6)
    scene.act("donner_la_main", fighter="aude")
    assert scene.lay("aude", "a_la_fin_de_l_envoi", "souffle_3 souffle_4").lost("garde") == 4


def test_a_la_fin_de_l_envoi_fails_in_quinte():
    scene = attack_with("a_la_fin_de_l_envoi", "souffle_3").idle_until(5)
    assert "Only in sixte" in scene.refuses("aude", "a_la_fin_de_l_envoi", "souffle_3")


def test_saillie_drolatique_ripostes_with_a_black_card_which_may_be_defended():
    scene = debate(
        lame("griffe_9 sang_14"),
        lame("sang_11 souffle_12", feintes=["saillie_drolatique"], posture="souffle"),
    )
    scene.lay("aude", "attaquer", "griffe_9").lay("gaspard", "saillie_drolatique", "sang_11")
    scene.lay("gaspard", "riposter", "souffle_12")
    assert scene.step == "parry"
    scene.play(aude="encaisser")
    assert (scene.lost("aude"), scene.lost("gaspard"), scene.leaders) == (2, 0, ["gaspard"])


def test_a_riposte_is_answered_with_one_red_card_that_does_not_move_la_main():
    scene = debate(lame("griffe_9 sang_9 sang_10"), lame("sang_11 souffle_2", feintes=["saillie_drolatique"]))
    scene.lay("aude", "attaquer", "griffe_9").lay("gaspard", "saillie_drolatique", "sang_11")
    scene.lay("gaspard", "riposter", "souffle_2")
    assert "Just one card" in scene.refuses("aude", "defendre", "sang_9 sang_10")
    assert (scene.lay("aude", "defendre", "sang_10").lost("aude"), scene.leaders) == (0, ["gaspard"])


def test_saillie_drolatique_fails_with_a_ten_or_with_no_black_card():
    feinte = "saillie_drolatique"
    assert "from 11 to 14" in defence_with(feinte, "sang_10 griffe_2").refuses("aude", feinte, "sang_10")
    assert "also takes a black card" in defence_with(feinte, "sang_11").refuses("aude", feinte, "sang_11")


def test_soutien_de_l_assistance_fails_with_no_audience():
    scene = defence_with("soutien_de_l_assistance", "ecaille_7")
    assert "needs an audience" in scene.refuses("aude", "soutien_de_l_assistance", "ecaille_7")


def test_c_est_un_peu_court_draws_at_a_start_without_la_main_and_counts_against_no_ronde():
    aude = lame("sang_2 sang_9", 0, then="griffe_5", feintes=["c_est_un_peu_court", "replique_cinglante"])
    scene = Stacked(aude=aude, garde=figurant()).play(aude="c_est_un_peu_court")
    assert scene.hand("aude") == "griffe_5 sang_2 sang_9"
    assert "replique_cinglante" in scene.play(garde="attaquer").legal("aude")


def test_c_est_un_peu_court_draws_on_yielding_freely():
    scene = attack_with("c_est_un_peu_court", "sang_2", then="griffe_5").play(aude="c_est_un_peu_court")
    assert (scene.hand("aude"), scene.leaders) == ("griffe_5 sang_2", ["garde"])


def test_c_est_un_peu_court_fails_when_la_main_was_lost_to_a_card():
    scene = (
        attack_with("c_est_un_peu_court", "griffe_2")
        .lay("aude", "attaquer", "griffe_2")
        .play(garde="attaquer")
    )
    assert "as you yield the lead" in scene.refusal("aude", "c_est_un_peu_court")


def test_a_converted_card_has_its_new_suit_for_postures_and_chains():
    scene = attack_with("sourire_enjoleur", "sang_11 souffle_10", posture="souffle")
    assert scene.lay("aude", "sourire_enjoleur", "sang_11 souffle_10").lost("garde") == 3
    scene = attack_with("sourire_enjoleur", "sang_11 sang_10", posture="sang")
    assert "This takes" in scene.refuses("aude", "sourire_enjoleur", "sang_11 sang_10")
    assert scene.lay("aude", "sourire_enjoleur", "sang_11").play(aude="en_rester_la").lost("garde") == 1


def test_a_card_turned_black_may_push():
    scene = attack_with("sourire_enjoleur", "griffe_9 sang_2").lay("aude", "attaquer", "griffe_9")
    assert scene.lay("aude", "sourire_enjoleur", "sang_2").lost("garde") == 2


def test_a_card_turned_red_may_answer_a_riposte_but_not_in_a_chain():
    aude = lame("griffe_9 souffle_2 ecaille_3", feintes=["air_lointain"])
    scene = debate(aude, lame("ecaille_11", feintes=["subtile_approche"]), "seduction")
    scene.lay("aude", "attaquer", "griffe_9").lay("gaspard", "subtile_approche", "ecaille_11")
    assert "This takes" in scene.refuses("aude", "air_lointain", "souffle_2 ecaille_3")
    assert (scene.lay("aude", "air_lointain", "souffle_2").lost("aude"), scene.state.round) == (0, 2)


@pytest.mark.parametrize("feinte", ["esprit_libertin", "prestance"])
def test_drawing_two_keeps_a_sang_and_not_an_ecaille_and_shows_neither(feinte):
    scene = attack_with(feinte, "griffe_9", then="sang_4 ecaille_4").play(aude=feinte)
    assert (scene.hand("aude"), scene.leaders) == ("griffe_9 sang_4", ["aude"])
    assert "_4" not in str(scene.events())


@pytest.mark.parametrize("feinte", ["esprit_libertin", "prestance"])
def test_drawing_two_fails_after_his_action(feinte):
    aude = lame("sang_2 sang_9", 0, feintes=[feinte])
    scene = Stacked(FEINTES[feinte].skills[0], aude=aude, garde=figurant(count=2))
    scene.play(**{"garde-1": "attaquer", "garde-2": "attaquer"}).lay("aude", "defendre", "sang_2")
    assert "already played" in scene.refusal("aude", feinte)


def test_code_moral_fails_on_a_second_card_or_after_a_start_with_la_main():
    scene = (
        defence_with("code_moral", "sang_2 ecaille_3")
        .lay("aude", "defendre", "sang_2")
        .play(garde="attaquer")
    )
    assert "first card" in scene.refuses("aude", "code_moral", "ecaille_3")
    scene = attack_with("code_moral", "ecaille_3").play(aude="passer").play(garde="attaquer")
    assert "started the assaut without" in scene.refuses("aude", "code_moral", "ecaille_3")


@pytest.mark.parametrize("posture", ["ecaille", "griffe"])
def test_subtile_approche_is_one_defence_and_one_attack_in_any_posture(posture):
    scene = defence_with("subtile_approche", "ecaille_11", posture=posture)
    scene.lay("aude", "subtile_approche", "ecaille_11")
    assert (scene.lost("aude"), scene.lost("garde")) == (1, 1)


def test_subtile_approche_fails_with_a_ten():
    scene = defence_with("subtile_approche", "ecaille_10")
    assert "from 11 to 14" in scene.refuses("aude", "subtile_approche", "ecaille_10")


def test_silence_lourd_takes_the_card_back_at_the_rondes_end():
    scene = attack_with("silence_lourd", "griffe_7", against=figurant(defenses=1))
    assert scene.lay("aude", "silence_lourd", "griffe_7").hand("aude") == ""
    assert scene.play(garde="defendre").hand("aude") == "griffe_7"


def test_assurance_buys_three_cards():
    scene = attack_with("assurance", "sang_1").play(aude="assurance")
    assert (len(scene["aude"].hand), scene.lost("aude")) == (4, 1)
    assert "Only once an assaut" in scene.refusal("aude", "acheter")


def test_assurance_fails_after_a_purchase_or_on_the_last_point():
    assert "Only once" in attack_with("assurance", "sang_1").play(aude="acheter").refusal("aude", "assurance")
    assert "defeat" in attack_with("assurance", "sang_1", tenacite=1).refusal("aude", "assurance")


def test_air_de_confiance_pushes_with_a_sang_beside_black_cards():
    scene = attack_with("air_de_confiance", "griffe_9 souffle_2 sang_3").lay("aude", "attaquer", "griffe_9")
    assert scene.lay("aude", "air_de_confiance", "souffle_2 sang_3").lost("garde") == 3


def test_air_de_confiance_fails_with_an_ecaille_or_a_second_sang():
    scene = attack_with("air_de_confiance", "griffe_9 sang_3 sang_4 ecaille_3").lay(
        "aude", "attaquer", "griffe_9"
    )
    for cards in ("ecaille_3", "sang_3 sang_4"):
        assert "a Blood card" in scene.refuses("aude", "air_de_confiance", cards)


def test_fausse_proie_ripostes_in_place_of_defending():
    scene = defence_with("fausse_proie", "ecaille_3").lay("aude", "fausse_proie", "ecaille_3")
    assert (scene.lost("aude"), scene.lost("garde")) == (2, 1)


def at_the_end(scene):
    while scene.step != "end":
        scene.idle()
    return scene


def test_gestion_des_forces_keeps_a_souffle_on_top_of_the_next_hand_and_does_not_show_it():
    scene = at_the_end(attack_with("gestion_des_forces", "souffle_12 sang_3"))
    scene.lay("aude", "gestion_des_forces", "souffle_12")
    assert scene.hand("aude") == "griffe_1 griffe_2 souffle_12"
    assert "souffle_12" not in str(scene.events())


def test_gestion_des_forces_fails_with_a_griffe():
    scene = at_the_end(attack_with("gestion_des_forces", "griffe_12"))
    assert "a Breath card" in scene.refuses("aude", "gestion_des_forces", "griffe_12")


def test_fausse_piste_draws_a_card():
    scene = defence_with("fausse_piste", "sang_7 sang_8", then="souffle_5")
    assert scene.lay("aude", "fausse_piste", "sang_7 sang_8").hand("aude") == "souffle_5"


def test_passant_bienvenu_lays_a_sang_for_no_action_and_leaves_la_main_alone():
    scene = defence_with("passant_bienvenu", "ecaille_2", then="sang_10").play(aude="passant_bienvenu")
    scene.lay("aude", "defendre", "ecaille_2")
    assert (scene.distance("garde"), scene.leaders) == ("moyenne", ["garde"])


def test_passant_bienvenu_discards_an_ecaille_and_is_no_use_in_attack():
    scene = defence_with("passant_bienvenu", "ecaille_2", then="ecaille_10").play(aude="passant_bienvenu")
    assert scene.hand("aude") == "ecaille_2"
    assert scene.lay("aude", "defendre", "ecaille_2").distance("garde") == "proche"
    assert "against an attack" in attack_with("passant_bienvenu", "sang_1").refusal(
        "aude", "passant_bienvenu"
    )


def test_a_feinte_overrides_card_values_and_the_holders_overrides_the_defenders():
    aude, gaspard = lame("griffe_2"), lame("sang_9 sang_12", feintes=["replique_cinglante"])
    scene = debate(aude, gaspard).lay("aude", "attaquer", "griffe_2")
    assert scene.lay("gaspard", "replique_cinglante", "sang_9 sang_12").leaders == ["aude"]
    scene = debate({**aude, "feintes": ["arguments_frappants"]}, gaspard).lay(
        "aude", "arguments_frappants", "griffe_2"
    )
    assert scene.lay("gaspard", "replique_cinglante", "sang_9 sang_12").leaders == ["gaspard"]
