import pytest

from estoc.engine import Refusal
from tests.rulesets.lames_du_cardinal.stacked import GAME, Stacked, attacking, defending, figurant, lame

BOTH_ATTACK = {"garde-1": "attaquer", "garde-2": "attaquer"}


def two_guards(aude, **options):
    return Stacked("athletisme", options=options, aude=aude, garde=figurant(count=2))


def test_l13_each_point_moves_the_distance_a_step_and_costs_no_tenacite():
    scene = attacking("griffe_2", "athletisme")
    assert scene.distance("garde") == "moyenne"
    assert scene.lay("aude", "attaquer", "griffe_2").distance("garde") == "eloignee"
    assert scene.play(garde="attaquer").play(aude="encaisser").distance("garde") == "proche"
    assert (scene.lost("aude"), scene.lost("garde")) == (0, 0)


def test_l13_the_gm_says_who_flees_and_from_how_far():
    scene = attacking("griffe_2", "equitation", options={"fuyard": "garde", "distance": "eloignee"})
    assert scene.lay("aude", "attaquer", "griffe_2").distance("aude") == "moyenne"
    assert (
        attacking("griffe_2", "equitation", against=figurant(distance="proche")).distance("garde") == "proche"
    )
    with pytest.raises(Refusal) as refused:
        attacking("griffe_2", "equitation", options={"fuyard": "personne"})
    assert refused.value.place == ("options", "fuyard")


def test_l13_a_runner_with_no_tenacite_stops():
    scene = attacking("griffe_2", "athletisme").rule("gauge", fighter="aude", gauge="tenacite", value=0)
    assert "aude stops" in scene.story()
    assert (scene.state.outcome.winner, scene.rules.sequel(scene.state)) == ("garde", None)


def test_l14_past_eloignee_the_quarry_escapes():
    scene = attacking("griffe_2 griffe_3", "athletisme").lay("aude", "attaquer", "griffe_2 griffe_3")
    assert (scene.state.outcome.winner, scene.rules.sequel(scene.state)) == ("aude", None)
    assert scene.distance("garde") == "hors_d_atteinte"
    assert scene.rule("status", fighter="garde", status="active").distance("garde") == "eloignee"


@pytest.mark.parametrize(("skill", "mounted"), [("athletisme", False), ("equitation", True)])
def test_l14_contact_ends_the_chase_and_calls_for_fencing(skill, mounted):
    scene = defending("sang_1", skill, against=figurant(sheets={GAME: {"attaques": 1}})).play(
        aude="encaisser"
    )
    sequel = scene.rules.sequel(scene.state)
    assert (scene.state.outcome.winner, scene["aude"].status) == ("garde", "active")
    assert sequel.options == {"competence": "escrime", "a_cheval": mounted}
    assert (sequel.sheets["aude"], sequel.sheets["garde"]["attaques"]) == (scene["aude"].sheet, 1)


def test_l14_in_fencing_a_blade_deals_two_wounds_and_there_is_no_posture():
    scene = attacking("griffe_11 souffle_2", "escrime", posture="griffe", against=figurant(vitalite=3))
    scene.lay("aude", "attaquer", "griffe_11").lay("aude", "pousser", "souffle_2")
    assert (scene["garde"].gauges["blessures"], scene.lost("garde"), scene["garde"].status) == (3, 0, "out")


def test_l14_wounds_alone_outlast_a_scene():
    scene = attacking("griffe_2", "escrime")
    lasting = {
        gauge.id for who in ("aude", "garde") for gauge in scene.rules.gauges(scene[who]) if gauge.lasting
    }
    assert lasting == {"blessures"}


def test_l15_the_quarrys_attack_counts_against_a_whole_group():
    scene = two_guards(lame("griffe_9")).play(aude="prendre_la_main").lay("aude", "attaquer", "griffe_9")
    assert (scene.distance("garde-1"), scene.distance("garde-2"), scene.leaders) == (
        "eloignee",
        "eloignee",
        ["aude"],
    )


def test_l15_so_does_his_defence_and_the_group_shares_one_main():
    scene = two_guards(lame("sang_9", 0)).play(
        **{"garde-1": "attaquer", "garde-2": ("attaquer", {"nombre": 1})}
    )
    scene.lay("aude", "defendre", "sang_9")
    assert (scene.distance("garde-1"), scene.distance("garde-2"), scene.leaders) == (
        "proche",
        "moyenne",
        ["aude"],
    )


def test_l15_pursuers_apart_are_played_one_by_one():
    scene = two_guards(lame("griffe_9"), en_groupe=False).play(aude="prendre_la_main")
    scene.lay("aude", "attaquer", "griffe_9", target="garde-2")
    assert (scene.distance("garde-1"), scene.distance("garde-2")) == ("moyenne", "eloignee")
    assert scene.leaders == ["aude", "garde-1"]


def test_l15_the_gm_splits_a_group_and_makes_one():
    scene = (
        two_guards(lame("griffe_9 souffle_9"))
        .play(aude="prendre_la_main")
        .act("separer", fighters=["garde-2"])
    )
    scene.lay("aude", "attaquer", "griffe_9", target="garde-1").play(aude="en_rester_la")
    assert scene.leaders == ["aude", "garde-2"]
    assert scene.act("regrouper", fighters=["garde-1", "garde-2"]).leaders == ["aude"]
    scene.lay("aude", "attaquer", "souffle_9")
    assert (scene["garde-1"].status, scene.distance("garde-2"), scene.state.outcome) == (
        "out",
        "eloignee",
        None,
    )


def test_l15_the_first_to_reach_contact_ends_the_chase():
    scene = two_guards(lame("sang_1", 0), en_groupe=False).play(**BOTH_ATTACK).play(aude="encaisser")
    assert (scene.distance("garde-1"), scene.distance("garde-2")) == ("contact", "moyenne")
    assert list(scene.rules.sequel(scene.state).sheets) == ["aude", "garde-1", "garde-2"]


def test_the_gm_sets_a_distance():
    scene = two_guards(lame("sang_1", 0)).act("placer", fighters=["garde-1"], distance="hors_d_atteinte")
    assert scene["garde-1"].status == "out"
    scene.act("placer", fighters=["garde-2"], distance="contact")
    assert list(scene.rules.sequel(scene.state).sheets) == ["aude", "garde-2"]


def test_a_pursuer_who_changes_sides_flees():
    scene = two_guards(lame("sang_1", 0)).rule("side", fighter="garde-2", side="aude").idle_until(2)
    (track,) = [part for part in scene.view()["board"] if part.get("markers")]
    assert list(track["markers"]) == ["garde-1"]


FOUR_SUCCESSES = "sang_14 ecaille_10 ecaille_11 griffe_14"


@pytest.mark.parametrize(("distance", "loss"), [("proche", 2), ("moyenne", 2), ("eloignee", 0)])
def test_l16_a_shot_counts_red_cards_from_the_pile_against_the_distance(distance, loss):
    scene = attacking("griffe_9", "equitation", then=FOUR_SUCCESSES, options={"distance": distance})
    assert "Successes: 4" in scene.play(aude="tir").story()
    assert (scene.lost("garde"), scene.distance("garde"), scene.hand("aude")) == (loss, distance, "griffe_9")


def test_l16_it_gives_up_la_main_and_empties_the_weapon():
    scene = attacking("griffe_9", "equitation", then=FOUR_SUCCESSES).play(aude=("tir", {"difficulte": 6}))
    assert (scene.lost("garde"), scene.leaders) == (0, ["garde"])
    assert "No loaded weapon" in scene.play(garde="passer").refusal("aude", "tir")
    assert "tir" in scene.act("recharger", fighter="aude").legal("aude")
