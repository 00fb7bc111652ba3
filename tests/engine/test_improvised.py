"""What a table adds to any game: own words, stunts, made-up conditions and hidden health."""

import pytest

from estoc.engine import Answer, Refusal
from estoc.engine.own_words import tidy
from estoc.engine.run import Run
from estoc.tactics.odds import Query, odds
from tests.support.scenes import Scene

SHEETS = {
    "gant-epee": {"armes": ["rapiere"]},
    "te-deum": {"armes": ["rapiere"]},
    "solomon-kane": {},
    "flamberge": {"armes": ["sabre"]},
    "lames-du-cardinal": {"escrime": 5, "posture": "griffe"},
}
DICE_GAMES = [game for game in SHEETS if game != "lames-du-cardinal"]
every_game = pytest.mark.parametrize("game", SHEETS)


def duel(game, **keys):
    options = {"competence": "escrime"} if game == "lames-du-cardinal" else {}
    scene = Scene(game, options=options, a=SHEETS[game], b=SHEETS[game], **keys)
    while scene.run.prompt.ask.reaction:
        by_default(scene)
    return scene


def by_default(scene):
    menus = scene.run.prompt.menus
    return scene.play(**{who.strip("@"): tuple(menus[who].default) for who in scene.asked})


def parties(scene):
    who = scene.asked[0]
    return who, "b" if who == "a" else "a"


def stunt(scene, *, succeeds, **keys):
    """A modifier too large to be outdone settles it."""
    who, foe = parties(scene)
    scene.rule("made_up", fighter=who, name="Fate", modifier=30 if succeeds else -30)
    if scene.rules.id == "flamberge":
        scene.enter(**{who: [3]})
    scene.rule("stunt_tried", fighter=who, words="The chandelier!", target=foe)
    scene.rule("stunt", fighter=who, **{"wins": {"kind": "nothing"}} | keys)
    assert scene.events()[0]["text"]["key"] == f"improvised.event.{'passed' if succeeds else 'failed'}"
    return who, foe


def conditions(scene, who):
    return {each.name: each.modifier for each in scene[who].made_up if each.name != "Fate"}


@every_game
def test_words_are_sealed_with_the_answer_and_told_with_it(game):
    scene = duel(game)
    prompt = scene.run.prompt
    who, *others = prompt.menus
    step = scene.run.answer(who, prompt.menus[who].default, words="En garde !")
    scene.told = list(step.told)
    if others:
        assert scene.view(owns={who})["answers"][who]["words"] == "En garde !"
        assert "En garde" not in str(scene.view(owns={others[0]})) + scene.story()
        by_default(scene)
    assert scene.story(gm=False).count(f"{who}: “En garde !”") == 1


def test_words_come_just_before_their_speakers_exchange_and_go_with_a_changed_answer():
    blade = SHEETS["gant-epee"]
    scene = Scene("gant-epee", a=blade, b=blade, c=blade, d=blade)
    scene.run.answer("a", Answer("attaque", {"target": "b"}), words="Forgotten")
    scene.run.answer("d", Answer("attaque", {"target": "c"}), words="Second")
    scene.run.answer("c", Answer("attaque", {"target": "d"}), words="First")
    scene.play(a=("tenir", {"target": "b"}), b=("tenir", {"target": "a"}))
    told = [event["text"]["params"].get("words", event["kind"]) for event in scene.events()[:4]]
    assert told == ["exchange", "First", "Second", "exchange"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" « Place ! » ", "Place !"), ("a\n\tb\x00\u202e", "a b"), ('"a" or "b"', '"a" or "b"'), ('"', '"')],
)
def test_words_are_one_line_without_their_own_quotes(typed, kept):
    assert tidy(typed) == kept


@every_game
def test_a_stunt_is_rolled_by_the_games_test_and_shown_as_a_house_rule(game):
    scene = duel(game)
    prompt = scene.run.prompt_id
    who, foe = stunt(scene, succeeds=True, wins={"kind": "condition"}, difficulty="daring")
    assert conditions(scene, foe) == {"off_balance": -scene.rules.stunt_rules.step}
    card = scene.events(gm=False)[0]
    assert card.get("rolls") or card["cards"]
    assert "Daring)" in scene.story().partition("House rule")[2]
    assert (scene.run.prompt_id, who in scene.asked) == (prompt, True)
    assert Run.resume(scene.rules, scene.run.round_log, scene.run.chance).state == scene.state


@every_game
def test_a_failed_stunt_costs_what_the_gm_said(game):
    scene = duel(game)
    who, foe = stunt(scene, succeeds=False, wins={"kind": "bonus"}, costs={"kind": "damage", "amount": 1})
    assert [event["harms"] for event in scene.events() if "harms" in event] == [
        [{"by": None, "to": who, "amount": 1}]
    ]
    assert scene.rules.vitality(scene[who]) < scene.rules.vitality(scene[foe]) == 1
    assert conditions(scene, who) == {}


@pytest.mark.parametrize(
    ("game", "is_disarmed"),
    [
        ("gant-epee", lambda him: him.stance.dropped == (0,)),
        ("te-deum", lambda him: him.stance.weapon != "rapiere"),
        ("solomon-kane", lambda him: "desarme" in him.conditions),
        ("flamberge", lambda him: him.stance.dropped == ("sabre",)),
        ("lames-du-cardinal", lambda him: him.modifier == -2),
    ],
)
def test_a_disarm_is_the_games_own_where_it_has_one(game, is_disarmed):
    scene = duel(game)
    who, foe = stunt(scene, succeeds=True, wins={"kind": "disarm"})
    assert (is_disarmed(scene[foe]), is_disarmed(scene[who])) == (True, False)


def test_a_move_breaks_an_engagement_or_crosses_the_map():
    scene = duel("gant-epee").play(a="tenir", b="tenir")
    assert scene["b"].stance.engaged
    stunt(scene, succeeds=True, wins={"kind": "move"})
    assert scene["b"].stance.engaged == ()

    scene = Scene("gant-epee", map={"size": [9, 3]}, a={"at": (0, 0)}, b={"at": (1, 0)})
    stunt(scene, succeeds=True, wins={"kind": "move"})
    assert "the GM is to move the token" in scene.story()
    stunt(scene, succeeds=True, wins={"kind": "move"}, to=(8, 2))
    assert scene["a"].at == (8, 2)


def test_a_stunt_takes_back_his_answer_and_an_answer_lets_the_stunt_go():
    scene = duel("gant-epee").play(a="attaque").rule("stunt_tried", fighter="a", words="Hop")
    assert scene.asked == ["a", "b"]
    assert scene.view()["stunts"] == [{"fighter": "a", "words": "Hop"}]
    assert scene.play(a="attaque").story() == "a makes no stunt after all."
    with pytest.raises(Refusal, match="no_stunt"):
        scene.rule("stunt", fighter="a", wins={"kind": "bonus"})


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"wins": {"kind": "damage"}}, "no_target"),
        ({"wins": {"kind": "damage"}, "target": "a"}, "bad_target"),
        ({"wins": {"kind": "bonus"}, "params": {"attribut": "charm"}}, "charm"),
        ({"wins": {"kind": "bonus"}, "costs": {"kind": "move"}}, "move"),
    ],
)
def test_a_faulty_ruling_leaves_the_stunt_awaited(keys, reason):
    scene = duel("gant-epee").rule("stunt_tried", fighter="a", words="Hop")
    before = scene.view(gm=True), scene.run.round_log
    with pytest.raises(Refusal, match=reason):
        scene.rule("stunt", fighter="a", **keys)
    assert (scene.view(gm=True), scene.run.round_log) == before


@every_game
@pytest.mark.parametrize("bearer", ["himself", "his foe"])
def test_a_made_up_condition_counts_in_the_odds(game, bearer):
    scene = duel(game)
    while not scene.run.prompt.menus[scene.asked[0]].default.params.get("target"):
        by_default(scene)
    who, foe = parties(scene)
    action = scene.run.prompt.menus[who].default.action
    before = odds(scene.run, Query(who))[action].win
    scene.rule("made_up", fighter=who if bearer == "himself" else foe, name="Blinded", modifier=-2)
    after = odds(scene.run, Query(who))[action].win
    assert after < before if bearer == "himself" else after > before


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_made_up_condition_is_a_named_term_of_tests_and_never_of_damage(game):
    scene, rolls = duel(game), []
    scene.rule("made_up", fighter="a", name="Inspired", modifier=1)
    while scene.run.prompt:
        rolls += by_default(scene).rolls("a")
    assert rolls
    for each in rolls:
        labels = [dict(term.label.params).get("en") for term in each.roll.terms]
        assert labels.count("Inspired") == (each.roll.purpose not in ("degats", "choc", "gene"))


def test_a_made_up_condition_lasts_its_rounds_and_is_replaced_or_lifted_by_name():
    scene = duel("gant-epee").rule("made_up", fighter="a", name="Aveuglé", modifier=-1, rounds=9)
    scene.rule("made_up", fighter="a", name="Ivre").rule(
        "made_up", fighter="a", name="AVEUGLE", modifier=-4, rounds=2
    )
    assert scene.story() == "House rule for a: AVEUGLE −4 (2 rounds)."
    assert scene.play(a="tenir", b="tenir")["a"].modifier == -4
    assert "AVEUGLE: over for a." in scene.play(a="tenir", b="tenir").story()
    assert conditions(scene, "a") == {"Ivre": 0}
    assert scene.rule("made_up", fighter="a", name="ivre", active=False)["a"].made_up == ()


@every_game
def test_hiding_a_health_hides_nothing_else(game):
    scene = duel(game)
    before = scene.view()
    after = scene.rule("hide_health", fighter="b").view()
    shown, was = after["fighters"]["b"], before["fighters"]["b"]
    assert shown["health"] == "unknown"
    assert was["gauges"][0] not in shown["gauges"]
    assert {key for key in was if was[key] != shown[key]} == {"health", "fares", "gauges"}
    assert before["sheets"]["b"].keys() - after["sheets"]["b"].keys() <= {"pv", "tenacite", "vitalite"}
    assert scene.view(gm=True)["fighters"]["b"]["gauges"] == was["gauges"]
    assert scene.rule("hide_health", fighter="b", hidden=False).view() == before


def test_a_player_gets_no_odds_that_would_tell_a_hidden_health():
    scene = Scene("solomon-kane", a={}, b={"malignite": 11, "health_hidden": True})
    assert "attaque" in odds(scene.run, Query("a")).keys() - odds(scene.run, Query("a", gm=False)).keys()


def test_a_creatures_dice_show_and_what_is_left_of_its_malignite_does_not():
    scene = Scene("solomon-kane", a={}, b={"malignite": 11, "health_hidden": True}).enter(b=[1, 2])
    stunt(scene, succeeds=True, wins={"kind": "damage"})
    roll = scene.events(gm=False)[1]["rolls"][0]
    assert (roll["total"], "goal" in roll, "value" in roll["terms"][0]) == (3, False, False)
    assert scene.events()[1]["rolls"][0]["goal"] == 11
