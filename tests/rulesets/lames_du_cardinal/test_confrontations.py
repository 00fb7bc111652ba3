import pytest

from estoc import rulesets
from estoc.engine import GM
from estoc.tactics.odds import Query, odds
from tests.rulesets.lames_du_cardinal.stacked import Stacked, attacking, defending, figurant, lame
from tests.support.command import estoc


def until_the_gm_is_asked(scene):
    while scene.asked != [GM]:
        scene.idle()
    return scene


def test_l8_a_lame_who_reaches_the_cap_is_beaten_and_loses_no_more():
    scene = defending("sang_1", options={"perte_max": 3}).play(aude="encaisser")
    assert scene["aude"].active
    scene.play(garde="attaquer").play(aude="encaisser")
    assert (scene["aude"].status, scene.lost("aude"), scene.state.outcome.winner) == ("out", 3, "garde")
    assert "aude loses 1 tenacity (5 left)" in scene.story()


def test_l8_the_cap_counts_what_is_lost_here_and_spares_figurants():
    assert (
        defending("sang_1", options={"perte_max": 3}, gauges={"tenacite": 5})
        .play(aude="encaisser")["aude"]
        .active
    )
    scene = attacking("griffe_8 griffe_9", options={"perte_max": 1}).lay(
        "aude", "attaquer", "griffe_8 griffe_9"
    )
    assert scene["garde"].active


def test_l8_at_the_limit_of_assauts_the_gm_names_a_winner_or_plays_on():
    scene = until_the_gm_is_asked(attacking("sang_1", options={"assauts": 1}))
    assert scene.state.round == 6
    assert until_the_gm_is_asked(scene.play(gm="prolonger")).state.round == 12
    assert scene.play(gm=("victoire", {"camp": "garde"})).state.outcome.winner == "garde"


def test_l8_with_no_limit_he_is_asked_after_ten():
    scene = until_the_gm_is_asked(Stacked(garde=figurant(), valet=figurant()))
    assert scene.state.round == 60
    assert "no winner" in scene.idle().story()


def test_l8_the_board_says_how_long_an_assaut_lasts_and_where_it_stands():
    setting, rondes, la_main = (
        attacking("sang_1", options={"duree": "jour", "assauts": 3}).idle().view()["board"]
    )
    assert "duree.jour" in str(setting)
    assert (rondes["label"]["params"], rondes["current"]) == ({"assaut": 1, "limit": 3}, 1)
    assert la_main["places"][la_main["current"]]["params"]["text"][0]["fighter"] == "garde"


def test_l8_anybody_may_concede_and_a_side_holds_while_one_member_does():
    scene = Stacked(aude=lame("sang_1", 0), garde=figurant(count=2))
    scene.play(**{"garde-1": "conceder", "garde-2": "attaquer"})
    assert (scene["garde-1"].status, scene.state.outcome) == ("surrendered", None)
    assert scene.play(aude="conceder").state.outcome.winner == "garde"


@pytest.mark.parametrize(
    ("skill", "fate"), [("persuasion", "convinced"), ("intrigue", "deceived"), ("seduction", "seduced")]
)
def test_l9_tenacite_zero_is_defeat_with_no_wound(skill, fate):
    scene = defending("sang_1", skill, tenacite=2).play(aude="encaisser")
    assert f"aude is {fate}." in scene.story()
    assert (scene["aude"].gauges["blessures"], scene["aude"].conditions) == (0, ())


def test_l9_the_gm_rules_on_a_lasting_mark():
    scene = defending("sang_1", "seduction", tenacite=2, options={"sequelles": True}).play(aude="encaisser")
    scene.play(gm=("marquer", {"sequelle": "chagrin_d_amour", "detail": "Six mois de vers tristes."}))
    assert scene["aude"].conditions == ("chagrin_d_amour",)
    assert "Six mois de vers tristes." in scene.story(gm=False)
    assert all(condition.lasting for condition in scene.rules.conditions())


def test_l9_partial_successes_come_at_the_losses_that_the_gm_chose():
    scene = attacking("griffe_9 souffle_9", options={"reussite_partielle": 2})
    assert scene.lay("aude", "attaquer", "griffe_9").play(aude="en_rester_la").leaders == ["aude"]
    scene.lay("aude", "attaquer", "souffle_9").play(gm=("accorder", {"nature": "information"}))
    assert "A partial success against garde: a scrap of information" in scene.story(gm=False)
    assert "a doubt takes hold" in scene.act("reussite_partielle", fighter="garde").story()


def test_the_gm_may_spare_a_hero():
    scene = Stacked(aude=lame("sang_1", 0, tenacite=2), garde=figurant(), settings={"guard_heroes": True})
    scene.play(garde="attaquer").play(aude="encaisser").play(gm="spare")
    assert (scene["aude"].status, scene["aude"].gauges["tenacite"]) == ("active", 1)


def test_what_the_gm_sets_takes_effect_and_he_can_bring_somebody_back():
    scene = attacking("griffe_9").rule("gauge", fighter="aude", gauge="tenacite", value=0)
    assert (scene["aude"].status, scene["aude"].hand, scene.state.outcome.winner) == ("out", (), "garde")
    scene.rule("status", fighter="aude", status="active")
    assert (scene["aude"].gauges["tenacite"], len(scene["aude"].hand), scene.state.outcome) == (1, 1, None)


def test_the_gm_gives_la_main():
    assert attacking("griffe_9").act("donner_la_main", fighter="garde").leaders == ["garde"]


def test_a_free_test_draws_from_the_pile_and_hides_a_veiled_score():
    scene = attacking(
        "griffe_9", tir=3, then="sang_2 ecaille_12 griffe_14", against=figurant(visibility="veiled")
    )
    assert "passes" in scene.act("test", fighter="aude", competence="tir", difficulte=3).story()
    assert scene.hand("aude") == "griffe_9"
    assert "A secret draw, against" in scene.act("test", fighter="garde").story(gm=False)
    assert "cards" not in scene.events(gm=False)[0]


def test_l10_the_posture_is_chosen_before_any_card_is_seen():
    scene = Stacked(aude=lame("souffle_11", posture=None), garde=figurant())
    assert (scene.step, scene["aude"].hand) == ("posture", ())
    scene.play(aude="posture_souffle").play(aude="prendre_la_main")
    assert scene.lay("aude", "attaquer", "souffle_11").lost("garde") == 2


@pytest.mark.parametrize(("card", "loss"), [("griffe_11", 2), ("griffe_10", 1), ("souffle_11", 1)])
def test_l10_only_the_figures_of_that_suit_count_twice(card, loss):
    assert attacking(card, posture="griffe").lay("aude", "attaquer", card).lost("garde") == loss


def test_l11_a_feinte_serves_once_an_assaut():
    scene = attacking("griffe_2 griffe_4", feintes=["presence_menacante"], then="griffe_6")
    scene.lay("aude", "presence_menacante", "griffe_2").play(aude="en_rester_la")
    assert "already been used" in scene.refuses("aude", "presence_menacante", "griffe_4")
    scene.idle_until(8)
    assert "presence_menacante" in scene.legal("aude")


def test_l7_one_feinte_a_ronde():
    scene = attacking("griffe_2", "seduction", feintes=["esprit_libertin", "presence_animale"])
    assert "one feint a ronde" in scene.play(aude="esprit_libertin").refuses(
        "aude", "presence_animale", "griffe_2"
    )


def test_l11_a_feinte_not_learnt_or_of_another_skill_is_refused_without_being_listed():
    scene = attacking("griffe_2", feintes=["presence_animale", "replique_cinglante"])
    assert "not been learnt" in scene.refuses("aude", "arguments_frappants", "griffe_2")
    assert "another skill: Seduction" in scene.refuses("aude", "presence_animale", "griffe_2")
    assert "It is played in defence" in scene.refuses("aude", "replique_cinglante", "griffe_2")
    listed = [option["id"] for option in scene.view(owns={"aude"})["menus"]["aude"]["options"]]
    assert listed == ["attaquer", "acheter", "passer", "conceder", "replique_cinglante"]


def odds_for(scene, who="aude", **query):
    return odds(scene.run, Query(who, deals=4, **query))


def test_the_odds_of_an_attack_count_the_defence_that_it_meets():
    scene = attacking("griffe_7", feintes=["arguments_frappants"], against=figurant(defenses=1))
    found = odds_for(scene)
    assert (found["attaquer"].loss, found["arguments_frappants"].damage_dealt) == (1, 1)
    assert "passer" not in found
    assert odds_for(scene, against="encaisser")["attaquer"].win == 1


def test_the_odds_of_a_defence_are_its_mirror():
    found = odds_for(defending("sang_9", attacks=1))
    assert (found["defendre"].win, found["encaisser"].loss, found["encaisser"].damage_taken) == (1, 1, 1)


def test_a_newcomers_posture_is_no_contest():
    scene = attacking("griffe_9").rule("join", fighters=[{"id": "ninon", "side": "aude"}]).play(aude="passer")
    assert (scene.step, odds_for(scene, "ninon")) == ("posture", {})


def test_a_beaten_debater_is_not_narrated_as_a_casualty(tmp_path):
    file = tmp_path / "debate.yaml"
    file.write_text(estoc("example", "lames-du-cardinal").out, encoding="utf-8")
    story = estoc("run", file, "--seed", 1, "--lang", "fr").out
    assert "a perdu" in story
    assert "hors de combat" not in story


@pytest.mark.parametrize(("given", "told"), [("jour", "a day"), ("dix minutes", "dix minutes")])
def test_l8_an_assaut_lasts_as_long_as_the_gm_says(given, told):
    setting = attacking("griffe_2", options={"duree": given}).view()["board"][0]["label"]
    assert f"an assaut lasts {told}" in rulesets.say(setting)
