import pytest

from estoc import rulesets
from estoc.engine import GM, Refusal
from tests.rulesets.solomon_kane.scenery import FAIL, PASS, goals, kane, on, wounds

WON, LOST, UNDECIDED = (PASS, FAIL), (FAIL, PASS), (PASS, PASS)


def boarding(theirs=7, salve=False, **heroes):
    aboard = {who: {"side": "us", **sheet} for who, sheet in heroes.items()}
    options = {"abordage": True, "salve": salve}
    return kane(options=options, us={"combativite": 7}, them={"combativite": theirs}, **aboard)


def assaut(scene, tide, **dice):
    return scene.play(us="aborder", them="aborder", dice={"us": tide[0], "them": tide[1], **dice})


def spirit(scene):
    return [scene[crew].gauges["combativite"] for crew in ("us", "them")]


@pytest.mark.parametrize(
    ("tide", "left"), [(WON, [7, 6]), (LOST, [6, 7]), (UNDECIDED, [7, 7]), ((FAIL, FAIL), [7, 7])]
)
def test_k14_the_side_that_alone_fails_loses_a_point(tide, left):
    assert spirit(assaut(boarding(), tide)) == left


def test_k14_a_crew_at_nothing_is_beaten_whatever_its_heroes():
    scene = assaut(boarding(theirs=1, captain={"side": "them"}), WON, captain=FAIL)
    assert (scene["them"].status, scene["captain"].status) == ("out", "active")
    assert scene.state.outcome.winner == "us"


def test_k14_the_gm_may_have_a_crew_strike_its_colours():
    scene = boarding(hero={}).play(us="aborder", them="amener_pavillon")
    assert (scene["them"].status, scene.state.outcome.winner, scene.rolls("hero")) == (
        "surrendered",
        "us",
        [],
    )


def test_k14_the_gm_may_set_a_combativite():
    scene = boarding().rule("gauge", fighter="them", gauge="combativite", value=0)
    assert scene.state.outcome.winner == "us"
    assert spirit(scene.rule("status", fighter="them", status="active")) == [7, 1]


def test_k14_a_third_crew_picks_its_opponent_and_each_tests_once():
    scene = kane(
        options={"abordage": True}, **{crew: {"combativite": 7} for crew in ("us", "them", "pirates")}
    )
    dice = {"us": FAIL, "them": PASS, "pirates": PASS}
    scene.play(us=on("them", "aborder"), them=on("us", "aborder"), pirates=on("us", "aborder"), dice=dice)
    assert spirit(scene) == [5, 7]


@pytest.mark.parametrize(
    ("options", "reason"),
    [({}, "solomon-kane.error.crew_in_single_combat"), ({"abordage": True}, "solomon-kane.error.no_crew")],
)
def test_k14_crews_go_with_a_boarding_and_each_side_needs_one(options, reason):
    with pytest.raises(Refusal) as refused:
        kane(options=options, us={"combativite": 7}, hero={})
    assert refused.value.text.key == reason


@pytest.mark.parametrize(("tide", "value"), [(UNDECIDED, 8), (LOST, 10), (WON, 6)])
def test_k15_the_battle_test_follows_the_tide(tide, value):
    scene = assaut(boarding(hero={}), tide, hero=FAIL)
    assert (goals(scene, "hero", None), wounds(scene, "hero")) == ([value], 0)


def test_k15_it_wounds_with_no_defence_and_calls_for_endurance_and_destin():
    scene = assaut(boarding(hero={"destin": 1}), UNDECIDED, hero=[4, 4, *FAIL])
    assert goals(scene, "hero", "endurance") == [6]
    assert scene.play(hero="subir")["hero"].status == "out"
    assert scene.asked == ["us", "them"]


def test_k16_heroism_is_a_second_test_and_feats_add_up_for_one_assaut():
    scene = assaut(boarding(a={}, b={}, c={}, d={}), LOST, **dict.fromkeys("abcd", FAIL))
    dice = {"a": FAIL, "b": PASS + PASS, "c": PASS + FAIL}
    scene.play(a="heroisme", b="heroisme", c="heroisme", d="tenir_son_rang", dice=dice)
    assert goals(scene, "a", "heroisme") == [10]
    assert [scene[who].status for who in "abcd"] == ["active", "active", "out", "active"]
    for ours in (6 + 2, 6):
        assaut(scene, UNDECIDED, **dict.fromkeys("abd", FAIL))
        assert goals(scene, "us", None) + goals(scene, "them", None) == [ours, 7]
        scene.play(**dict.fromkeys("abd", "tenir_son_rang"))


def test_k16_a_hero_may_leave_the_battle_which_goes_on():
    scene = assaut(boarding(hero={}), WON, hero=FAIL).play(hero="fuir")
    assert (scene["hero"].status, scene.asked) == ("fled", ["us", "them"])


def test_k17_a_cuirass_lowers_the_battle_test_alone():
    scene = assaut(boarding(salve=True, hero={"traits": ["cuirasse"]}), LOST, hero=FAIL * 2)
    assert goals(scene, "hero", "feu") + goals(scene, "hero", "bataille") == [6, 8]
    assert goals(scene.play(hero="heroisme", dice={"hero": FAIL}), "hero", "heroisme") == [10]


def test_k17_the_gms_volley_opens_the_next_assaut_and_strikes_every_hero_once():
    scene = boarding(hero={}, captain={"side": "them"}).rule("act", action="salve")
    assaut(scene, UNDECIDED, hero=[2, 4, *PASS, *FAIL], captain=[3, 4, *FAIL])
    assert (wounds(scene, "hero"), wounds(scene, "captain")) == (1, 0)
    scene.play(hero="tenir_son_rang", captain="tenir_son_rang")
    assert not assaut(scene, UNDECIDED, hero=FAIL, captain=FAIL).rolls("hero", "feu")


def after(*tides):
    scene = boarding()
    for tide in tides:
        assaut(scene, tide)
    return scene


def test_k14_a_crew_two_points_down_strikes_its_colours_from_the_fourth_assaut():
    scene = after(WON, WON, UNDECIDED, UNDECIDED)
    assert (scene.asked, scene.run.prompt.menus[GM].default.action) == ([GM], "amener_pavillon")
    assert "wavering, 2 points" in rulesets.say(scene.view(gm=True)["prompt"]["text"])
    assert (scene.play(gm="amener_pavillon")["them"].status, scene.state.outcome.winner) == (
        "surrendered",
        "us",
    )


def test_k14_a_crew_that_the_gm_has_hold_on_is_not_asked_about_again_at_once():
    scene = after(WON, WON, UNDECIDED, UNDECIDED).play(gm="tenir_son_rang")
    assert assaut(scene, UNDECIDED).asked == ["us", "them"]


def test_k14_one_point_is_enough_in_the_end_but_never_between_equals():
    assert after(WON, *[UNDECIDED] * 6).asked == [GM]
    assert after(WON, LOST, WON, LOST).asked == ["us", "them"]
