import pytest

from estoc.engine import Refusal
from tests.rulesets.lames_du_cardinal.stacked import (
    GAME,
    Stacked,
    attacking,
    debate,
    defending,
    figurant,
    lame,
)
from tests.support.scenes import Scene


def test_a_sheet_with_attacks_is_a_figurants_and_any_other_a_lames():
    scene = Scene(GAME, aude={}, garde={"attaques": 5}, badaud={"figurant": True})
    assert (scene["aude"].gauges["tenacite"], scene["aude"].sheet["intrigue"]) == (8, 6)
    assert scene["garde"].gauges == {"tenacite": 3, "attaques": 5, "defenses": 2}
    assert scene["badaud"].gauges == {"tenacite": 3, "attaques": 3, "defenses": 2}
    with pytest.raises(Refusal, match="figurant_feintes"):
        Scene(GAME, aude={}, garde={"attaques": 5, "feintes": ["culbute"]})


def test_l1_the_tarot_has_four_suits_of_fourteen_and_twenty_two_arcana():
    rules = attacking("griffe_1").rules
    colours = {suit.id: suit.colour for suit in rules.suits()}
    assert colours == {
        "griffe": "black",
        "souffle": "black",
        "sang": "red",
        "ecaille": "red",
        "arcane": "gold",
    }
    assert [sum(card.suit == suit for card in rules.cards()) for suit in colours] == [14, 14, 14, 14, 22]
    assert len({suit.symbol for suit in rules.suits()}) == 5


def test_l1_black_cards_attack_and_red_ones_defend():
    assert "black card" in attacking("griffe_3 sang_9").refuses("aude", "attaquer", "sang_9")
    assert "red card" in defending("griffe_3 sang_9").refuses("aude", "defendre", "griffe_3")


def test_l1_an_empty_pile_is_made_again_from_its_discards():
    sheet = {"persuasion": 20, "posture": "sang"}
    scene = Stacked(aude=sheet, gaspard=sheet).idle_until(7)
    assert len({*scene["aude"].hand, *scene["gaspard"].hand}) == 40
    assert len(scene.state.board.pile) == 16


def test_l1_a_crowd_shares_a_deck_that_runs_short():
    sheet = {"persuasion": 20, "posture": "sang"}
    scene = Stacked(aude=sheet, gaspard=sheet, ninon=sheet)
    assert [len(each.hand) for each in scene.state.fighters.values()] == [19, 19, 18]


def test_l2_a_hand_is_the_skill_in_play_and_lasts_one_assaut():
    scene = Stacked("intrigue", aude={"intrigue": 3, "persuasion": 9, "posture": "sang"}, garde=figurant())
    first = scene["aude"].hand
    assert (len(first), scene["garde"].hand) == (3, ())
    assert scene.idle_until(6)["aude"].hand == first
    assert "Sixte" in scene.story()
    assert len(scene.idle_until(7)["aude"].hand) == 3
    assert set(scene["aude"].hand).isdisjoint(first)


def test_l2_a_figurants_pools_fill_again_at_each_assaut():
    scene = defending("sang_2", against=figurant(attaques=2)).play(aude="encaisser")
    assert "No attack is left" in scene.refusal("garde", "attaquer")
    assert scene.idle_until(7)["garde"].gauges["attaques"] == 2


def test_l2_a_newcomer_is_dealt_in_at_the_next_ronde():
    scene = attacking("griffe_9").rule("join", fighters=[{"id": "ninon", "side": "aude"}]).play(aude="passer")
    scene.play(ninon="posture_sang")
    assert (len(scene["ninon"].hand), scene.hand("aude")) == (6, "griffe_9")
    assert "ninon draws arcanum" in scene.story()


def test_l3_an_arcanum_of_ten_lacks_la_main_and_one_of_eleven_chooses():
    assert Stacked(aude=lame("sang_1", 10), garde=figurant()).leaders == ["garde"]
    for choice, leader in (("prendre_la_main", "aude"), ("laisser_la_main", "garde")):
        assert Stacked(aude=lame("sang_1", 11), garde=figurant()).play(aude=choice).leaders == [leader]


@pytest.mark.parametrize(("value", "leader"), [(7, "garde"), (8, "aude")])
def test_l3_a_card_of_eight_gives_la_main_and_one_of_seven_loses_it(value, leader):
    assert attacking(f"griffe_{value}").lay("aude", "attaquer", f"griffe_{value}").leaders == [leader]
    assert defending(f"sang_{value}").lay("aude", "defendre", f"sang_{value}").leaders == [leader]


def test_l3_a_pass_yields_la_main_and_an_unanswered_figurant_keeps_it():
    assert attacking("griffe_9").play(aude="passer").leaders == ["garde"]
    assert defending("sang_9").play(aude="encaisser").leaders == ["garde"]


def test_l3_between_lames_the_higher_arcanum_chooses_however_low():
    assert Stacked(aude=lame("sang_1", 2), gaspard=lame("sang_2", 3)).asked == ["gaspard"]


@pytest.mark.parametrize(
    ("attack", "defence", "leader"), [(8, 7, "aude"), (7, 7, "gaspard"), (14, 8, "gaspard")]
)
def test_l3_between_lames_a_low_attack_or_a_high_defence_passes_it(attack, defence, leader):
    scene = debate(lame(f"griffe_{attack}"), lame(f"ecaille_{defence}"))
    scene.lay("aude", "attaquer", f"griffe_{attack}").lay("gaspard", "defendre", f"ecaille_{defence}")
    assert scene.leaders == [leader]


def test_l3_between_figurants_it_alternates():
    scene = Stacked(garde=figurant(), valet=figurant())
    assert scene.play(garde="attaquer").leaders == ["valet"]
    assert scene.play(valet="attaquer").leaders == ["garde"]


def test_l3_it_is_held_for_each_pair():
    scene = Stacked(aude=lame("griffe_9 sang_9"), garde=figurant(count=2)).play(aude="prendre_la_main")
    scene.lay("aude", "attaquer", "griffe_9", target="garde-1").play(aude="en_rester_la")
    assert scene.leaders == ["aude", "garde-2"]
    scene.play(aude="acheter")
    scene.play(**{"garde-2": "passer"})
    assert "do not have the lead" in scene.refuses("aude", "attaquer", "griffe_1", target="garde-2")


def test_l3_somebody_hidden_attacks_without_it():
    scene = Stacked(aude=lame("sang_9"), garde=figurant(), ombre=figurant(side="garde", visibility="hidden"))
    scene.play(aude="prendre_la_main").play(aude="passer", ombre="attaquer").play(aude="encaisser")
    assert (scene.lost("aude"), scene["ombre"].visibility) == (2, "veiled")


def test_l4_each_defence_cancels_an_attack_and_spare_ones_lapse():
    assert defending("ecaille_3").lay("aude", "defendre", "ecaille_3").lost("aude") == 1
    scene = defending("sang_3 sang_4", attacks=1).lay("aude", "defendre", "sang_3 sang_4")
    assert scene.play(garde="attaquer").play(aude="encaisser").lost("aude") == 2


def test_l4_a_lame_defends_once_against_each_attacker():
    scene = Stacked(aude=lame("sang_2 sang_9", 0), garde=figurant(count=2))
    scene.play(**{"garde-1": "attaquer", "garde-2": "attaquer"})
    scene.lay("aude", "defendre", "sang_2").lay("aude", "defendre", "sang_9")
    assert (scene.lost("aude"), scene.leaders) == (2, ["aude", "garde-1"])


def test_l4_a_figurant_spends_two_attacks_at_most_and_one_defence_an_attack():
    assert "from 1 to 2" in Stacked(aude=lame("sang_1", 0), garde=figurant()).refusal(
        "garde", "attaquer", nombre=3
    )
    scene = attacking("griffe_9", against=figurant(defenses=3)).lay("aude", "attaquer", "griffe_9")
    assert "from 1 to 1" in scene.refusal("garde", "defendre", nombre=2)
    assert (scene.play(garde="defendre").lost("garde"), scene["garde"].gauges["defenses"]) == (0, 2)


def test_l4_an_attack_on_somebody_who_has_left_is_lost():
    scene = Stacked(aude=lame("griffe_9"), garde=figurant(defenses=1, count=2)).play(aude="prendre_la_main")
    scene.lay("aude", "attaquer", "griffe_9", target="garde-1").rule("remove", fighter="garde-1")
    assert "comes to nothing" in scene.story()
    assert scene.state.board.discards == ("griffe_9",)


def test_l5_a_chain_is_two_attacks_and_its_higher_card_decides_la_main():
    scene = attacking("griffe_7 griffe_8").lay("aude", "attaquer", "griffe_8 griffe_7")
    assert (scene.lost("garde"), scene.leaders) == (2, ["aude"])


@pytest.mark.parametrize("cards", ["griffe_7 griffe_9", "griffe_7 souffle_8", "griffe_7 griffe_7"])
def test_l5_a_broken_chain_is_refused_at_no_cost(cards):
    scene = attacking("griffe_7 griffe_9 souffle_8")
    before = scene.state
    assert "A chain is two cards of one suit" in scene.refuses("aude", "attaquer", cards)
    assert scene.state is before


def test_a_card_that_is_not_in_hand_is_refused():
    assert "not in this hand" in attacking("griffe_7").refuses("aude", "attaquer", "griffe_14")


def test_l6_each_pushed_card_adds_its_worth_and_leaves_la_main_alone():
    scene = attacking("griffe_2 griffe_14 souffle_12", posture="griffe").lay("aude", "attaquer", "griffe_2")
    scene.lay("aude", "pousser", "griffe_14 souffle_12")
    assert (scene.lost("garde"), scene.leaders) == (1 + 2 + 1, ["garde"])


def test_l6_a_long_push_takes_several_goes():
    scene = attacking("griffe_1 griffe_3 griffe_5 griffe_7 griffe_9 griffe_11").lay(
        "aude", "attaquer", "griffe_9"
    )
    scene.lay("aude", "pousser", "griffe_1 griffe_3 griffe_5 griffe_7").lay("aude", "pousser", "griffe_11")
    assert scene.lost("garde") == 6


def test_l6_an_attack_that_was_stopped_cannot_be_pushed():
    scene = attacking("griffe_9 griffe_2", against=figurant(defenses=1)).lay("aude", "attaquer", "griffe_9")
    assert scene.play(garde="defendre").leaders == ["aude"]


def test_l7_one_tenacite_buys_two_cards_once_an_assaut():
    scene = attacking("sang_1", then="griffe_5 souffle_6").play(aude="acheter")
    assert (scene.hand("aude"), scene.lost("aude")) == ("griffe_5 souffle_6 sang_1", 1)
    assert "Only once an assaut" in scene.refusal("aude", "acheter")
    scene.idle_until(7).play(garde="attaquer")
    assert "acheter" in scene.legal("aude")


def test_l7_neither_the_last_point_nor_the_one_that_reaches_the_cap_buys_any():
    assert "would mean defeat" in attacking("sang_1", tenacite=1).refusal("aude", "acheter")
    assert "would mean defeat" in attacking("sang_1", options={"perte_max": 1}).refusal("aude", "acheter")
    assert "acheter" in attacking("sang_1", options={"perte_max": 2}).legal("aude")


def test_who_is_asked_never_rests_on_what_a_hand_holds():
    with_red, without = defending("sang_9 ecaille_3"), defending("griffe_9 souffle_3")
    assert with_red.view() == without.view()
    could_push, could_not = (attacking(hand) for hand in ("griffe_9 griffe_2", "griffe_9 sang_2"))
    for scene in (could_push, could_not):
        assert scene.lay("aude", "attaquer", "griffe_9").step == "push"
    assert could_push.view() == could_not.view()


def test_an_exchange_is_told_whole_in_both_languages():
    scene = debate(lame("griffe_8 griffe_9 souffle_1"), lame("ecaille_3"))
    scene.lay("aude", "attaquer", "griffe_8 griffe_9").lay("gaspard", "defendre", "ecaille_3")
    scene.lay("aude", "pousser", "souffle_1")
    assert scene.events()[0]["cards"] == ["griffe_8", "griffe_9", "ecaille_3", "souffle_1"]
    assert scene.story().splitlines()[:6] == [
        "aude argues against gaspard.",
        "aude: 2 attacks (8 of Claw, 9 of Claw).",
        "gaspard: 1 defence (3 of Scale).",
        "aude: pushes by 1 (1 of Breath).",
        "gaspard loses 2 tenacity (6 left).",
        "aude keeps the lead.",
    ]
    assert "1 défense (3 d’écaille)" in scene.story("fr")
