"""What the tactician and the temperaments do, as short scenes."""

from collections import Counter
from random import Random

import pytest

from estoc import rulesets
from estoc.engine.telling import Teller
from estoc.tactics.estimates import interval
from estoc.tactics.pilots import PILOTS, with_effort
from estoc.tactics.rehearsal import rehearse
from estoc.tactics.temperament import temperaments
from estoc.text import LANGUAGES
from tests.support.arenas import DUELLIST, GAMES, duel, opened, questions, started
from tests.support.scenes import Scene
from tests.support.solving import Duel

BLADE = DUELLIST["gant-epee"]


def choices(scene, pilot, who="a", times=40):
    proposals = [PILOTS[pilot](scene.run, who, Random(seed)) for seed in range(times)]
    return Counter(each.answer.action for each in proposals)


def targets(scene, pilot):
    return {PILOTS[pilot](scene.run, "a", Random(seed)).answer.params["target"] for seed in range(10)}


@pytest.mark.parametrize("game", GAMES)
def test_every_example_is_fought_to_its_end_with_legal_answers_and_reasons(game):
    names = list(temperaments())
    for number, name in enumerate(rulesets.examples(game)):
        run, rng = started(rulesets.example(game, name), seed=number), Random(number)
        pilots = {who: with_effort(rng.choice(names), 6) for who in run.state.fighters}
        while prompt := run.prompt:
            for who in prompt.waiting:
                before = run.round_log
                answer, reason = pilots.get(who, PILOTS["plain"])(run, who, rng)
                assert run.round_log == before
                for language in LANGUAGES:
                    assert "pilot." not in rulesets.say(Teller(run.state, gm=True).text(reason), language)
                run.answer(who, answer)
        assert run.state.outcome.reason != "core.outcome.round_limit"


def test_each_pilot_has_a_name_and_a_hint():
    for language in LANGUAGES:
        assert {f"pilot.{name}{end}" for name in PILOTS for end in ("", ".hint")} <= set(
            rulesets.catalogue(language)
        )


@pytest.mark.parametrize(
    ("game", "house_rules", "effort", "fights"),
    [("te-deum", {"melee": {"fences_by_default": False}}, 30, 100), ("lames-du-cardinal", {}, 8, 30)],
)
def test_the_tactician_beats_plain_play_by_more_than_luck(game, house_rules, effort, fights):
    """Te Deum's duel has one good answer, so it tests a search only where that is not the default."""
    rules, state = opened(duel(game) | {"house_rules": house_rules})

    def share_won_by(pilot):
        ends = (rehearse(rules, state, {"a": pilot}, Random(seed)) for seed in range(fights))
        return interval(sum(end.outcome.winner == "a" for end in ends), fights)

    assert min(share_won_by(with_effort("tactician", effort))) > max(share_won_by(PILOTS["plain"]))


def test_it_picks_the_opponent_whom_it_can_finish():
    fresh = BLADE | {"side": "guards"}
    scene = Scene("gant-epee", a=BLADE, fresh=fresh, spent=fresh | {"gauges": {"pv": 3}})
    assert scene.run.prompt.menus["a"].default.params["target"] == "fresh"
    assert targets(scene, "tactician") == {"spent"}


def test_it_shoots_then_reloads_while_a_comrade_holds_the_foe():
    marksman = {"perception": 9, "armes_de_tir": 9, "agilite": 2, "armes": ["arbalete"], "side": "us"}
    wall = BLADE | {"pv": 200, "endurance": 30}
    scene = Scene("gant-epee", friend=wall | {"side": "us"}, a=marksman, foe=wall)
    scene.play(friend="attaque", a="attendre", foe=("attaque", {"target": "friend"}))
    assert choices(scene, "tactician").most_common(1)[0][0] == "tir"
    scene.play(friend="attaque", a="tir", foe="attaque", dice={"a": [20, 5]})
    assert choices(scene, "tactician").most_common(1)[0][0] == "recharger"


def test_it_closes_on_a_pike():
    pikeman = {"armes_d_hast": 3, "armes": ["pique"]}
    scene = Scene("te-deum", a=DUELLIST["te-deum"] | {"armes": ["rapiere"]}, b=pikeman)
    assert choices(scene, "tactician").most_common(1)[0][0] == "approcher"


def test_it_finishes_its_bind():
    scene = Scene("gant-epee", a=BLADE, b=BLADE)
    for _ in range(2):
        scene.play(a="liement", b="attaque", dice={"a": [20], "b": [1]})
    assert choices(scene, "tactician").most_common(1)[0][0] == "liement"


def test_it_plays_the_feintes_of_its_hand():
    runs = [started(duel("lames-du-cardinal"), seed) for seed in range(3)]
    tactician = with_effort("tactician", 20)
    played = {tactician(run, who, Random(0)).answer.action for run in runs for who in questions(run)}
    assert played & set(DUELLIST["lames-du-cardinal"]["feintes"])


def test_it_mixes_a_secret_choice():
    run = started(duel("gant-epee"))
    mixed = [
        {PILOTS["tactician"](run, who, Random(seed)).answer.action for seed in range(30)}
        for who in questions(run)
    ]
    assert any(len(actions) > 1 for actions in mixed)


def test_the_weaker_man_still_strikes():
    scene = Scene("gant-epee", a=BLADE, b=BLADE | {"escrime": 11})
    assert choices(scene, "tactician").most_common(1)[0][0] in ("attaque", "se_fendre")


@pytest.mark.parametrize("game", GAMES)
def test_two_who_would_rather_defend_still_end_their_fight(game):
    rules, state = opened(duel(game))
    timid = temperaments()["tactician"].model_copy(update={"leanings": {"defend": 1.0, "wait": 1.0}})
    pilot = type(PILOTS["tactician"])(timid, effort=4)
    assert (
        rehearse(rules, state, {"a": pilot, "b": pilot}, Random(1)).outcome.reason
        != "core.outcome.round_limit"
    )


@pytest.mark.parametrize(
    ("pv", "leaving"),
    [
        (25, {}),
        (12, {"cowardly": "s_enfuir"}),
        (6, {"cowardly": "s_enfuir", "cautious": "s_enfuir"}),
        (2, {"cowardly": "s_enfuir", "cautious": "s_enfuir", "chivalrous": "se_rendre"}),
    ],
)
def test_each_temperament_breaks_in_its_own_time_and_way(pv, leaving):
    scene = Scene(
        "gant-epee", a=BLADE | {"gauges": {"pv": pv}}, b=BLADE | {"gauges": {"pv": min(25, 2 * pv)}}
    )
    actions = {name: choices(scene, name, times=1).most_common(1)[0][0] for name in temperaments()}
    assert {
        name: action for name, action in actions.items() if action in ("s_enfuir", "se_rendre")
    } == leaving


def test_a_coward_runs_from_three_unhurt():
    scene = Scene("gant-epee", a=BLADE, guard=BLADE | {"count": 3})
    assert set(choices(scene, "cowardly")) == {"s_enfuir"}


def test_the_reckless_lunge_where_the_cautious_cover():
    scene = Scene("gant-epee", a=BLADE, b=BLADE)
    scene.play(a="se_fendre", b="tenir", dice={"a": [1], "b": [20]})
    assert choices(scene, "reckless").most_common(1)[0][0] == "se_fendre"
    assert choices(scene, "cautious").most_common(1)[0][0] == "esquive"


def test_the_chivalrous_are_loath_to_strike_a_beaten_man():
    scene = Scene("gant-epee", a=BLADE, b=BLADE | {"gauges": {"pv": 2}})
    blows = {action.id for action in scene.rules.actions() if action.intent == "attack"}
    assert set(choices(scene, "tactician")) <= blows
    assert sum(count for action, count in choices(scene, "chivalrous").items() if action in blows) < 20


def test_none_joins_in_against_one_who_is_already_at_grips_unless_told_to():
    us, them = BLADE | {"side": "us"}, BLADE | {"side": "them"}
    scene = Scene("gant-epee", a=us, friend=us, busy=them | {"gauges": {"pv": 9}}, free=them)
    holds = {"friend": ("tenir", {"target": "busy"}), "busy": ("tenir", {"target": "friend"})}
    scene.play(a="attendre", free="attendre", **holds)
    assert targets(scene, "tactician") == targets(scene, "chivalrous") == {"free"}
    scene.rule("orders", fighters=["a"], orders={"attack": "busy"})
    assert targets(scene, "tactician") == {"busy"}


def test_in_solomon_kane_it_is_within_a_point_of_the_best_play():
    """Between frailer men than the benchmark's, who make few positions."""
    frail = {"sheet": DUELLIST["solomon-kane"] | {"destin": 0, "endurance": 5}}
    solved = Duel(duel("solomon-kane", frail, frail))
    plain, tactician = (solved.value_of(PILOTS[name]) for name in ("plain", "tactician"))
    assert plain + 0.01 < solved.optimum() < tactician + 0.01
