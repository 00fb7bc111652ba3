"""The GM's word while a prompt is half answered."""

import pytest

from estoc.engine import Refusal
from estoc.engine.state import Settings
from tests.support.fights import BLADE
from tests.support.scenes import Scene


def brawl(**changes):
    people = {
        "aude": BLADE | {"side": "roi"},
        "g1": BLADE | {"side": "gardes"},
        "g2": BLADE | {"side": "gardes"},
    }
    return Scene("gant-epee", **people | changes)


def against(target, action="attaque"):
    return action, {"target": target}


def test_two_spellings_of_a_side_are_one_side():
    scene = brawl(g2=BLADE | {"side": "GARDES"}, g3=BLADE | {"side": "gardes"})
    scene.rule("join", fighters=[{"id": "g4", "side": "Gardés", "sheet": BLADE}])
    scene.rule("side", fighter="g3", side="Roi")
    scene.play(**dict.fromkeys(scene.asked, "attendre"))
    assert [scene[who].side for who in ("g2", "g3", "g4")] == ["gardes", "roi", "gardes"]


def test_a_ruling_keeps_the_prompt_and_the_answers_that_are_still_legal():
    scene = brawl().play(aude=against("g1"))
    prompt = scene.run.prompt_id
    scene.rule("gauge", fighter="aude", gauge="pv", value=20)
    assert (scene.run.prompt_id, scene.asked) == (prompt, ["g1", "g2"])
    scene.play(g1="attaque", g2="esquive", dice={"aude": [1, 1], "g1": [20, 2], "g2": [20]})
    assert scene["aude"].gauges["pv"] == 15


def test_an_answer_that_a_ruling_makes_illegal_is_asked_again():
    scene = brawl().play(aude=against("g1"), g1="attaque")
    scene.rule("condition", fighter="aude", condition="sonne")
    assert scene.asked == ["aude", "g2"]
    assert "attaque" not in scene.legal("aude")
    assert "must be made again" in scene.story()


def test_removing_somebody_s_target_asks_him_again():
    scene = brawl().play(aude=against("g1"), g1="attaque").rule("remove", fighter="g1")
    assert scene.asked == ["aude", "g2"]
    assert "g1" not in scene.view(gm=True)["fighters"]


def test_removing_the_last_one_awaited_plays_the_round():
    scene = brawl().play(aude=against("g1"), g1="attaque").rule("remove", fighter="g2")
    assert scene.state.round == 2
    assert [event["kind"] for event in scene.events()] == ["ruling", "exchange", "round"]


def test_removing_the_last_opponent_ends_the_fight_with_no_roll():
    scene = brawl().play(aude=against("g1")).rule("remove", fighter="g2").rule("remove", fighter="g1")
    assert (scene.state.outcome.winner, scene.asked, scene.rolls("aude")) == ("roi", [], [])


def test_newcomers_and_a_turncoat_wait_for_the_next_round_and_the_outnumbering_follows():
    scene = brawl().play(aude=against("g1"))
    scene.rule("join", fighters=[{"id": "renfort", "count": 3, "side": "gardes", "sheet": BLADE}])
    scene.rule("side", fighter="g2", side="roi")
    assert scene.asked == ["g1", "g2"]
    assert list(scene.view()["fighters"]) == ["aude", "g1", "g2"]

    scene.play(g1="attaque", g2="attaque")
    assert [roll.roll.terms[-1].value for roll in scene.rolls("aude", "melee")] == [-4, -4]
    assert scene.asked == ["aude", "g1", "g2", "renfort-1", "renfort-2", "renfort-3"]

    scene.play(g2=against("g1"), **{who: against("aude") for who in scene.asked[3:]})
    scene.play(aude="attaque", g1="attaque")
    assert [roll.roll.opponent for roll in scene.rolls("aude", "melee")] == [
        "g1",
        "renfort-1",
        "renfort-2",
        "renfort-3",
    ]
    assert {roll.roll.terms[-1].value for roll in scene.rolls("aude", "melee")} == {-12}


def test_somebody_who_is_caught_reopens_a_finished_fight():
    scene = Scene("gant-epee", a=BLADE, b=BLADE).play(a="attaque", b="s_enfuir")
    assert scene.state.outcome.winner == "a"
    scene.rule("status", fighter="b", status="active")
    assert (scene.state.outcome, scene.state.round, scene.asked) == (None, 2, ["a", "b"])


def test_a_fight_that_the_gm_ended_stays_ended_under_other_rulings():
    scene = brawl().rule("end", winner="gardes").rule("gauge", fighter="aude", gauge="pv", value=9)
    assert (scene.state.outcome.winner, scene.asked) == ("gardes", [])


def test_the_gm_who_asked_can_spare_a_hero():
    scene = Scene("gant-epee", settings={"guard_heroes": True}, a=BLADE, b=BLADE | {"pv": 2})
    scene.play(a="attaque", b="attaque", dice={"a": [20, 5], "b": [1]})
    assert scene.asked == ["@gm"]
    assert scene.view(owns=frozenset("b"))["prompt"]["id"] == ""
    scene.play(gm="spare")
    assert (scene["b"].status, scene["b"].gauges["pv"], scene.state.round) == ("active", 1, 2)


def test_a_hidden_fighter_is_nowhere_until_he_strikes():
    scene = brawl(g2=BLADE | {"side": "gardes", "visibility": "hidden", "alias": "Une ombre"})
    assert scene.view()["prompt"]["fighters"] == ["aude", "g1"]
    scene.play(aude="attaque", g1="attaque", g2="lurk")
    assert "g2" not in str(scene.view()) + str(scene.events(gm=False))
    scene.play(aude="attaque", g1="attaque", g2="attaque")
    assert scene.view()["fighters"]["~1"]["name"] == "Une ombre"
    assert "Une ombre appears." in scene.story(gm=False)


def test_a_private_ruling_shows_its_effect_and_no_event():
    scene = brawl().rule("gauge", fighter="g1", gauge="pv", value=7, private=True)
    assert scene.events(gm=False) == []
    assert scene.view()["fighters"]["g1"]["gauges"][0]["value"] == 7


def test_a_free_test_leaves_the_prompt_as_it_was():
    scene = brawl().play(aude=against("g1")).enter(g1=[10])
    scene.rule("act", action="test", params={"fighter": "g1", "attribut": "agilite", "sr": 15})
    assert "g1 passes a test" in scene.story()
    assert scene.asked == ["g1", "g2"]


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("gauge", {"fighter": "nobody", "gauge": "pv", "value": 1}),
        ("gauge", {"fighter": "aude", "gauge": "mana", "value": 1}),
        ("gauge", {"fighter": "aude", "gauge": "pv", "value": -1}),
        ("condition", {"fighter": "aude", "condition": "ivre"}),
        ("join", {"fighters": [{"id": "new", "side": "roi"}, {"id": "g1", "side": "roi"}]}),
        ("control", {"fighters": ["aude", "nobody"], "control": "auto"}),
        ("options", {"options": {"a_mort": "yes"}}),
        ("act", {"action": "dance"}),
        ("end", {"winner": "pirates"}),
    ],
)
def test_a_faulty_ruling_changes_nothing(kind, keys):
    scene = brawl().play(aude=against("g1"))
    before = scene.state, scene.run.round_log
    with pytest.raises(Refusal):
        scene.rule(kind, **keys)
    assert (scene.state, scene.run.round_log) == before
    assert scene.run.fight.told == []


def test_a_fight_that_was_ended_with_newcomers_on_their_way_stays_ended():
    scene = brawl().rule("join", fighters=[{"id": "late", "side": "gardes"}]).rule("end", winner="roi")
    assert scene.rule("places", places={"aude": [1, 2, 0]}).state.outcome.winner == "roi"


def test_tidying_up_after_a_fight_does_not_change_who_won():
    scene = Scene("gant-epee", a=BLADE, b=BLADE).play(a="attaque", b="se_rendre").rule("remove", fighter="a")
    assert scene.state.outcome.winner == "a"


def test_the_survivor_of_a_double_knock_out_wins():
    scene = Scene("gant-epee", a=BLADE | {"pv": 1}, b=BLADE | {"pv": 1})
    scene.play(a="attaque", b="attaque", dice={"a": [9, 1], "b": [9, 1]})
    assert scene.state.outcome.winner is None
    assert scene.rule("status", fighter="a", status="active").state.outcome.winner == "a"


def test_calling_off_a_newcomer_is_logged_for_the_gm_alone():
    scene = brawl().rule("join", fighters=[{"id": "late", "side": "gardes"}]).rule("remove", fighter="late")
    assert (len(scene.events()), scene.events(gm=False), scene.state.arrivals) == (1, [], ())


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_setting_is_told_by_its_name(language):
    told = str(brawl().rule("settings", settings=Settings().model_dump()).story(language))
    assert "limit" in told
    assert "_" not in told
    assert "core." not in told


def test_who_plays_a_fighter_is_told_in_words():
    scene = brawl().rule(
        "control", fighters=["g1"], control="auto", pilot="cautious", by_hand=False, hero=True
    )
    assert (
        "(played: by the pilot alone, pilot: Cautious, dice rolled by hand: no, a player’s character: yes)"
        in str(scene.story())
    )


def test_an_option_and_its_choice_are_told_by_their_labels():
    told = str(Scene("lames-du-cardinal", a={}, b={}).rule("options", options={"duree": "heure"}).story())
    assert "hour" in told
    assert "duree" not in told
