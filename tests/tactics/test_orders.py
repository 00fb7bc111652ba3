"""Each order, as a scene. The guards follow their pilots; everybody else does as the scene says, or waits."""

from random import Random

import pytest

from estoc.engine import GM, Answer, Refusal
from estoc.engine.codec import decode_state, encode_state
from estoc.tactics.pilots import propose, with_effort
from estoc.tactics.rehearsal import rehearse
from tests.support.arenas import DUELLIST, opened
from tests.support.grounds import MAPPED, random_fight
from tests.support.maps import field, two_rooms, wall
from tests.support.scenes import Scene

GAME = "gant-epee"
MUSKET = {"armes": ["mousquet", "epee"]}


def guard(at=None, orders=None, **more):
    return {"side": "guards", "pilot": "plain", "at": at, "orders": orders, "pv": 500} | more


def hero(at=None, **more):
    return {"side": "heroes", "at": at, "pv": 500} | more


def proposed(scene, who):
    return propose(scene.run, [who], "seed")[who]


def play(scene, rounds=1, **answers):
    run, last = scene.run, scene.state.round + rounds
    while run.prompt and run.state.round < last:
        who = run.prompt.waiting[0]
        menu = run.prompt.menus[who]
        if who == GM or scene[who].control == "auto":
            answer = proposed(scene, who).answer
        elif who in answers:
            answer = Answer(*answers[who])
        else:
            idle = menu.find("attendre")
            answer = Answer("attendre") if idle and not idle.barred else menu.default
        run.answer(who, answer)
    return scene


def engaged(scene, who):
    return set(scene.rules.engaged(scene.state, scene[who]))


@pytest.mark.parametrize("game", MAPPED)
def test_attackers_open_the_door_and_spread_over_their_foes(game):
    sheet = DUELLIST[game]
    guards = {"side": "guards", "pilot": "plain", "count": 2, "at": [[11, 4], [12, 4]], **sheet}
    a, b = ({"side": "heroes", "at": at, **sheet} for at in ([6, 3], [6, 7]))
    scene = Scene(game, map=two_rooms(), a=a, b=b, g=guards)
    while scene.run.prompt.ask.kind != "declaration":
        scene.run.answer(scene.asked[0], scene.run.prompt.menus[scene.asked[0]].default)
    play(scene)
    assert scene.state.map.door(1) == "open"
    grid = scene.state.map.plan.grid
    assert all(any(grid.are_neighbours(scene[each].at, scene[g].at) for g in ("g-1", "g-2")) for each in "ab")


def test_the_second_attacker_goes_round_by_the_other_door():
    walls = [wall(10, 0, 10, 4), wall(10, 5, 10, 8), wall(10, 8, 10, 9, "door")]
    scene = Scene(GAME, map=field(30, 9, *walls), a=hero([9, 4]), one=guard([10, 4]), two=guard([11, 4]))
    assert proposed(scene, "two").reason.key == "orders.reason.goes_round"
    assert engaged(play(scene, 2), "a") == {"one", "two"}


def test_an_attacker_closes_on_the_musketeer_who_is_reloading():
    scene = Scene(GAME, map=field(), a=hero([4, 2]), b=hero([3, 6], **MUSKET), g=guard([14, 3], "hold"))
    play(scene, b=("tir", {"target": "g"})).rule("orders", fighters=["g"], orders=None)
    answer, reason = proposed(scene, "g")
    assert (answer.params["target"], reason.key) == ("b", "orders.reason.reloading")


def test_a_marksman_steps_aside_for_a_line_of_fire():
    scene = Scene(GAME, map=field(), a=hero([2, 4]), g=guard([9, 4], "hold"), m=guard([12, 4], **MUSKET))
    assert proposed(scene, "m").reason.key == "orders.reason.line_of_fire"
    assert proposed(play(scene), "m").answer.action == "tir"


def test_a_holder_goes_to_his_post_stays_and_fights_whoever_comes():
    scene = Scene(GAME, map=two_rooms(open=True), a=hero([2, 4]), g=guard([20, 1], {"hold": [10, 4]}))
    assert play(scene, 3)["g"].at == (10, 4)
    play(scene, 3, a=("attaque", {"target": "g"}))
    assert (scene["g"].at, engaged(scene, "g")) == ((10, 4), {"a"})


def test_those_who_hold_one_cell_gather_round_it_and_keep_still():
    scene = Scene(GAME, map=two_rooms(), a=hero([2, 4]), g=guard([20, 4], {"hold": [10, 4]}, count=4))
    cells = [each.at for each in play(scene, 3).state.active()[1:]]
    assert (10, 4) in cells
    assert all(10 <= column <= 12 for column, _ in cells)
    assert [each.at for each in play(scene, 3).state.active()[1:]] == cells


def test_a_guard_keeps_between_his_ward_and_the_foe():
    ward = guard([15, 4], "hold")
    scene = Scene(GAME, map=field(), a=hero([2, 4]), ward=ward, g=guard([20, 7], {"guard": "ward"}))
    assert play(scene)["g"].at == (14, 4)
    assert play(scene.rule("move", at={"a": [28, 4]}))["g"].at == (16, 4)


def test_a_skirmisher_takes_cover_shoots_falls_back_and_draws_steel():
    ground = field(40, 9, wall(22, 2, 22, 4, "low"))
    scene = Scene(GAME, map=ground, a=hero([2, 3]), g=guard([24, 6], "skirmish", **MUSKET))
    assert scene.state.map.low_wall_covers((2, 3), play(scene)["g"].at)
    assert proposed(scene, "g").answer.action == "tir"
    answer = proposed(play(scene).rule("move", at={"a": [17, 3]}), "g").answer
    assert answer.action == "recharger"
    assert answer.params["to"][0] > scene["g"].at[0]
    column, row = scene["g"].at
    assert proposed(scene.rule("move", at={"a": [column + 1, row]}), "g").answer.action == "attaque"


def test_an_ambusher_stays_hidden_until_a_foe_is_within_one_move():
    scene = Scene(GAME, map=field(), a=hero([2, 4]), g=guard([15, 4], "ambush"))
    assert (play(scene, 2)["g"].at, scene["g"].visibility) == ((15, 4), "hidden")
    play(scene.rule("move", at={"a": [11, 4]}))
    assert (scene["g"].visibility, engaged(scene, "g")) == ("veiled", {"a"})


def test_a_fugitive_makes_for_the_exit_and_fights_only_who_bars_the_way():
    ground = two_rooms(open=True) | {"exits": [[0, 4]]}
    scene = Scene(GAME, map=ground, a=hero([9, 4]), b=hero([28, 0]), g=guard([13, 4], "flee"))
    assert proposed(scene, "g").answer.params["target"] == "a"
    assert play(scene.rule("move", at={"a": [28, 8]}), 3)["g"].status == "fled"


def test_a_fugitive_stops_at_the_cell_that_he_was_given():
    scene = Scene(GAME, map=field(), a=hero([2, 4]), g=guard([8, 4], {"flee": [25, 5]}))
    assert (play(scene, 4)["g"].at, scene["g"].status) == ((25, 5), "active")


def test_when_the_captain_falls_they_flee_and_players_are_told_nothing():
    orders = {"when": {"falls": "captain"}, "then": "flee"}
    scene = Scene(GAME, a=hero(), captain=guard(), g=guard(orders=orders))
    assert decode_state(scene.rules, encode_state(scene.rules, scene.state)) == scene.state
    scene.rule("status", fighter="captain", status="out")
    assert "second order: Flee" in scene.story()
    assert "order" not in scene.story(gm=False)
    assert "orders" not in str(scene.view(owns=frozenset(["a", "g"])))
    assert scene.view(gm=True)["fighters"]["g"]["gm"]["orders"] == {"kind": "flee"}
    assert proposed(scene, "g").answer.action == "s_enfuir"


def test_after_firing_he_holds_the_stairs():
    orders = {"skirmish": None, "when": "fired", "then": {"hold": [20, 1]}}
    scene = Scene(GAME, map=field(), a=hero([2, 4]), g=guard([12, 4], orders, **MUSKET))
    assert play(scene, 3)["g"].at == (20, 1)


def test_a_side_is_given_orders_with_those_who_are_to_join_it():
    scene = Scene(GAME, a=hero(), ward=guard(), g=guard())
    scene.rule("join", fighters=[{"id": "late", "side": "guards"}])
    scene.rule("orders", side="Guards", orders={"guard": "ward"})
    assert (scene.story(), scene.story(gm=False)) == ("Orders for g, late: Guard ward.", "")
    assert (play(scene)["late"].orders.fighter, scene["ward"].orders) == ("ward", None)


@pytest.mark.parametrize(
    "orders",
    [{"hold": [99, 0]}, {"guard": "a"}, "guard", {"attack": "nobody"}, {"when": "fired"}, {"skirmish": 3}],
)
def test_orders_that_make_no_sense_are_refused(orders):
    with pytest.raises((Refusal, ValueError)):
        Scene(GAME, map=field(), a=hero([2, 4]), g=guard([8, 4], orders))


def test_two_sides_that_wait_for_each_other_end_by_attacking():
    scene = Scene(GAME, map=field(), a=hero([2, 4], pilot="plain", orders="hold"), g=guard([25, 4], "hold"))
    assert engaged(play(scene, 6), "a") == {"g"}


@pytest.mark.parametrize("game", MAPPED)
def test_random_fights_with_random_orders_come_to_an_end(game):
    for seed in range(6):
        rules, state = opened(random_fight(game, seed, ordered=True))
        pilots = {"f0": with_effort("tactician", 4), "f1": with_effort("cowardly", 0)}
        assert rehearse(rules, state, pilots, Random(seed)).outcome.reason != "core.outcome.round_limit"


def test_with_no_map_tacticians_spread_unless_told_to_gang_up_and_none_dodges_the_air():
    heroes = {"a": hero(), "b": hero(gauges={"pv": 5}), "c": hero()}
    scene = Scene(GAME, **heroes, g=guard(count=3, pilot="cautious"))

    def targets():
        answers = [proposed(scene, f"g-{number}").answer for number in (1, 2, 3)]
        assert all(scene.rules.action(each.action).intent != "defend" for each in answers)
        return {each.params["target"] for each in answers}

    assert targets() == {"a", "b", "c"}
    scene.rule("orders", side="guards", orders="gang_up")
    assert targets() == {"b"}


def test_a_tactician_gives_ground_to_a_charge_that_ends_short_and_strikes_first():
    scene = Scene(GAME, map=field(), a=hero([24, 4]), g=guard([8, 4], pilot="tactician"))
    charge = ("attaque", {"target": "g"})
    assert play(scene, a=charge)["g"].at == (8, 4)
    assert proposed(scene, "g").reason.key == "orders.reason.gives_ground"
    play(scene, a=charge)
    assert (engaged(scene, "g"), scene["a"].ran, scene["g"].gauges["pv"]) == ({"a"}, True, 500)


def test_a_tactician_fires_the_round_before_his_foe_can_be_on_him():
    scene = Scene(
        "solomon-kane", map=field(), a={"at": [24, 4]}, g={"at": [4, 4], "pilot": "tactician", "pistolets": 1}
    )
    assert proposed(scene, "g").answer.action == "tir"


def test_a_friend_who_holds_the_doorway_does_not_block_the_others():
    holder = guard([10, 4], "hold")
    scene = Scene(GAME, map=two_rooms(open=True), a=hero([2, 4]), holder=holder, g=guard([14, 4]))
    assert (engaged(play(scene, 2), "a"), scene["holder"].at) == ({"g"}, (10, 4))


def test_those_who_queue_at_the_only_door_keep_still_and_step_in_for_the_fallen():
    scene = Scene(GAME, map=two_rooms(open=True), a=hero([9, 4], orders="hold"), g=guard([14, 4], count=3))
    cells = [each.at for each in play(scene, 3).state.active()]
    assert [each.at for each in play(scene, 3).state.active()] == cells
    (first,) = engaged(scene, "a")
    assert len(engaged(play(scene.rule("status", fighter=first, status="out"), 2), "a")) == 1


def test_pilots_act_alike_with_a_hidden_foe_in_their_way_or_a_secret_door_at_hand():
    def answers(*walls, **more):
        ground = field(30, 9, wall(10, 0, 10, 4), wall(10, 5, 10, 8), *walls)
        scene = Scene(GAME, map=ground, a=hero([8, 4]), g=guard([13, 4], count=2, pilot="tactician"), **more)
        return [proposed(scene, who) for who in ("g-1", "g-2")]

    secret = wall(10, 4, 10, 5, "door") | {"secret": True}
    assert answers(secret, b=hero([11, 6], visibility="hidden")) == answers(wall(10, 4, 10, 5))
