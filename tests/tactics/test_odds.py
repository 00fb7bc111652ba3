"""Odds against icepool, which shares no code with them, and against plain sampling."""

from collections import Counter
from random import Random

import icepool
import pytest
from icepool import d6, d8, d10, d20

from estoc.engine import Fight, Refusal
from estoc.engine.chance import Seeds
from estoc.engine.dice import Dice, Draw, Roll
from estoc.engine.dice import Test as Contest
from estoc.engine.prompts import with_circumstances
from estoc.engine.text import Text
from estoc.engine.throwing import Thrower
from estoc.tactics.answers import target_of, variants
from estoc.tactics.odds import Query, first_odds, odds
from estoc.tactics.outcomes import chances
from estoc.tactics.tree import by_default
from tests.support.arenas import DUELLIST, GAMES, duel, opened, questions, started
from tests.support.scenes import Scene


def odds_of(encounter, **query):
    return first_odds(*opened(encounter), Seeds.chosen(1), Query("a", **query))[1]


def chance(event):
    return float(event.probability(True))


@pytest.mark.parametrize(
    ("action", "modifier", "on_win", "on_tie"),
    [
        ("attaque", 0, d10 + 3, d10 + 3),
        ("se_fendre", 0, d10 + 3 + d6, d10 + 3),
        ("desarmement", -8, d10 + 3, d10 + 3),
    ],
)
def test_1626_agrees_with_icepool(action, modifier, on_win, on_tie):
    margin = d20 + modifier - d20
    win, tie, loss = chance(margin > 0), chance(margin == 0), chance(margin < 0)
    dealt = win * on_win.mean() + tie * on_tie.mean()
    assert odds_of(duel("gant-epee"))[action] == pytest.approx((win, tie, loss, dealt, (tie + loss) * 8.5, 0))


def test_odds_follow_what_the_opponent_is_said_to_do():
    softened = (d10 + 3 - 4).clip(0, None).mean()
    found = odds_of(duel("gant-epee"), against="esquive")["attaque"]
    assert (found.damage_dealt, found.damage_taken) == pytest.approx((0.525 * softened, 0))


def test_te_deum_agrees_with_icepool_within_its_stated_error():
    added = d8.explode(depth=12)
    die = d8.map(lambda face: 8 + added if face == 8 else 1 - d8 if face == 1 else face)
    hits = chance(die + 4 >= 7)
    wins = chance(icepool.map(lambda ours, theirs: ours >= 7 and ours > theirs, die + 4, die + 4))

    plain = odds_of(duel("te-deum"), against="attaque")["attaque"]
    fencing = odds_of(duel("te-deum"), against="escrime")["escrime"]

    assert 0 < plain.error < 1e-4
    assert plain.win == pytest.approx(hits * (1 - hits), abs=plain.error)
    assert fencing.win == pytest.approx(wins, abs=fencing.error)
    assert fencing.damage_dealt == pytest.approx(wins * 4.5, abs=1e-3)


def test_solomon_kane_agrees_with_icepool():
    lands = chance(2 @ d6 <= 8) * chance(2 @ d6 > 7)
    alone = lands * (1 - lands)
    found = odds_of(duel("solomon-kane"), against="attaque")["attaque"]
    assert found == pytest.approx((alone, 1 - 2 * alone, alone, lands, lands, 0))


def test_flamberge_agrees_with_icepool():
    run = started(duel("flamberge", None, {"sheet": DUELLIST["flamberge"] | {"sabre": 3}}))
    next(who for who in questions(run) if who == "a" and run.prompt.menus["a"].find("attaque"))
    total = 2 @ d6 + 4 - 3
    forced = odds(run, Query("a"))["attaque"]
    unforced = odds(run, Query("a", against="ne_pas_forcer"))["attaque"]
    assert forced[:3] == pytest.approx(
        (chance(total >= 9), chance((total - 7).abs() <= 1), chance(total <= 5))
    )
    assert unforced.win == pytest.approx(chance(total >= 6))


@pytest.mark.parametrize("game", GAMES)
def test_odds_agree_with_exchanges_played_with_the_real_dice(game):
    run, found = first_odds(*opened(duel(game)), Seeds.chosen(1), Query("a", deals=400))
    menu, rules, trials = run.prompt.menus["a"], run.rules, 1200
    option = menu.find(max(found, key=lambda action: found[action].damage_dealt))
    answer = next(variants(option, target_of(menu, menu.default), menu.default.params))
    edges, dealt = Counter(), 0
    for seed in range(trials):
        fight = Fight(rules.imagine(run.state, "a", Random(seed).randrange))
        script = rules.exchange(fight, "a", with_circumstances(option, answer, {}), None)
        edges[played(script, fight, Thrower(fight, Seeds.chosen(seed)))] += 1
        dealt += sum(harm.amount for event, _ in fight.told for harm in event.harms if harm.to == "b")

    expected = found[answer.action]
    shares = [edges[edge] / trials for edge in ("win", "tie", "loss")]
    assert shares == pytest.approx(expected[:3], abs=0.045 + expected.error)
    assert dealt / trials == pytest.approx(expected.damage_dealt, rel=0.15)


def played(script, fight, thrower):
    def driven():
        reply = None
        try:
            while True:
                request = script.send(reply)
                if isinstance(request, Contest):
                    reply = yield from thrower.test(request)
                else:
                    reply = thrower.draw(request) if isinstance(request, Draw) else by_default(fight, request)
        except StopIteration as end:
            yield end.value

    return next(driven())


@pytest.mark.parametrize("game", GAMES)
def test_every_prompt_of_a_fight_has_odds_that_add_up(game):
    run, contests = started(duel(game)), 0
    for who, _ in zip(questions(run, "random"), range(16), strict=False):
        for each in odds(run, Query(who, deals=4)).values():
            contests += 1
            assert each.win + each.tie + each.loss == pytest.approx(1)
    assert contests


def test_cards_are_sampled_to_within_three_points():
    rough, fine = odds_of(duel("lames-du-cardinal"), deals=30), odds_of(duel("lames-du-cardinal"))
    for action, each in rough.items():
        assert 0 < fine[action].error < 0.03 < each.error
        assert each[:3] == pytest.approx(fine[action][:3], abs=each.error + fine[action].error)


def test_odds_are_for_the_cards_that_he_means_to_lay():
    run, _ = first_odds(*opened(duel("lames-du-cardinal")), Seeds.chosen(1), Query("a", deals=1))
    option = run.prompt.menus["a"].find("attaquer")
    (cards,) = [field for field in option.fields if field.kind == "cards"]
    assert len(cards.sets) > 1
    for laid in cards.sets:
        assert next(variants(option, "b", {cards.id: list(laid[::-1])})).params[cards.id] == laid


def test_a_test_of_too_many_dice_is_sampled_and_says_so():
    def first_is_best(first, *others):
        return all(first.total > other.total for other in others)

    roll = Roll("a", "test", Text(""), (Dice(1, 20),))
    found = chances(Contest((roll,) * 5, first_is_best), most=2500)
    exact = chance(d20 > icepool.highest(d20, d20, d20, d20))
    assert found.error == 0.02
    assert dict(found.outcomes)[True] == pytest.approx(exact, abs=found.error)


@pytest.mark.parametrize("game", GAMES)
def test_a_player_has_no_odds_against_the_veiled(game):
    run = started(duel(game, None, {"visibility": "veiled"}))
    for_gm = 0
    for who, _ in zip(questions(run), range(12), strict=False):
        if who == "a":
            for_gm += len(odds(run, Query("a", deals=2)))
            assert not any(each.damage_dealt for each in odds(run, Query("a", gm=False, deals=2)).values())
    assert for_gm


def test_a_players_odds_are_the_same_with_a_hidden_man_in_the_room():
    ambush = duel("gant-epee")
    ambush["fighters"].append(
        {"id": "c", "side": "b", "visibility": "hidden", "sheet": DUELLIST["gant-epee"]}
    )
    assert odds_of(ambush, gm=False) == odds_of(duel("gant-epee"))


def against(game, guards, **query):
    scene = Scene(game, a=DUELLIST[game], g=DUELLIST[game] | {"count": guards})
    return odds(scene.run, Query("a", **query))


def test_one_parry_must_stop_both_guards():
    added = d8.explode(depth=12)
    die = d8.map(lambda face: 8 + added if face == 8 else 1 - d8 if face == 1 else face) + 4
    safe = die.map(lambda parry: 2 @ (die >= max(7, parry + 1)) == 0)
    found = against("te-deum", 2)["parade"]
    assert found.win == pytest.approx(chance(safe), abs=found.error)
    assert found.error < 0.005


def test_in_1626_each_guard_strikes_and_a_dodge_must_beat_them_all():
    scene = Scene("gant-epee", a=DUELLIST["gant-epee"], g=DUELLIST["gant-epee"] | {"count": 2})
    wins = chance(d20 + scene.rules.data.melee.outnumbered > d20)
    found = odds(scene.run, Query("a"))
    assert (found["attaque"].win, found["esquive"].win) == pytest.approx((wins, wins**2))
    assert found["attaque"].damage_taken == pytest.approx(2 * (1 - wins) * 8.5)


@pytest.mark.parametrize(("guards", "striking"), [(2, 2), (6, 3)])
def test_in_solomon_kane_those_for_whom_there_is_room_strike(guards, striking):
    lands = chance(2 @ d6 <= 8) * chance(2 @ d6 > 7)
    found = against("solomon-kane", guards)["attaque"]
    assert found.win == pytest.approx(lands * (1 - lands) ** striking, abs=found.error + 1e-8)
    assert found.damage_taken == pytest.approx(striking * lands, rel=0.1)
    assert found.error < 0.06


def test_an_attitude_is_weighed_against_both_pirates():
    one, two = (against("flamberge", count)["normale"] for count in (1, 2))
    assert two.damage_taken > 1.5 * one.damage_taken


@pytest.mark.parametrize(("damage", "mean"), [("20d20", 210), ("20d100", 1010), ("2d1000", 1001)])
def test_large_dice_have_odds(damage, mean):
    found = odds_of(duel("gant-epee") | {"house_rules": {"armes": {"rapiere": {"damage": damage}}}})
    assert found["attaque"] == pytest.approx((0.475, 0.05, 0.475, 0.525 * mean, 0.525 * mean, 0))


def test_large_dice_agree_with_icepool_on_sums_and_doubles():
    roll = Roll("a", "test", Text(""), (Dice(1, 60), Dice(1, 100)))
    found = chances(Contest((roll,), lambda score: (score.total, score.double)), most=1000)
    exact = icepool.map(lambda one, other: (one + other, one == other), icepool.d(60), icepool.d(100))
    assert dict(found.outcomes) == pytest.approx({each: float(exact.probability(each)) for each in exact})


def test_an_unknown_reply_is_refused():
    with pytest.raises(Refusal) as refused:
        odds_of(duel("gant-epee"), against="atack")
    assert refused.value.place == ("against",)
