"""Moving on a map, whatever the game. These scenes use 1626 unless they need another."""

import pytest

from estoc.engine import Refusal
from tests.support.maps import field, kinds, moves, two_rooms, wall
from tests.support.scenes import Scene

SWORD = {"armes": ["rapiere"], "pv": 200, "bravoure": 99}
HERO, GUARD = {**SWORD, "side": "roi"}, {**SWORD, "side": "cardinal"}


def duel(map, aude, garde, **others):
    return Scene("gant-epee", map=map, aude={**HERO, "at": aude}, garde={**GUARD, "at": garde}, **others)


def test_an_attack_walks_to_its_target_and_strikes():
    scene = duel(field(), (2, 4), (7, 4)).play(aude="attaque", garde="attendre")
    assert moves(scene) == [[[2, 4], [3, 4], [4, 4], [5, 4], [6, 4]]]
    assert kinds(scene)[:2] == ["move", "exchange"]
    assert scene.view()["fighters"]["aude"]["engaged"] == ["garde"]


def test_a_target_beyond_his_pace_is_run_at_and_takes_no_wound():
    scene = duel(field(), (2, 4), (12, 4)).play(
        {"aude": [20], "garde": [1]}, aude="attaque", garde="attendre"
    )
    assert scene["aude"].at == (11, 4)
    assert "too far to strike as well" in scene.story()
    assert scene["garde"].gauges["pv"] == 200


def test_two_who_go_for_each_other_meet_halfway_and_both_strike():
    scene = duel(field(), (2, 4), (10, 4)).play(aude="attaque", garde="attaque")
    assert (scene["aude"].at, scene["garde"].at) == ((6, 4), (7, 4))
    assert "too far" not in scene.story()
    assert "exchange" in kinds(scene)


def test_two_who_have_both_run_cross_blades_only_next_round():
    scene = duel(field(), (2, 4), (22, 4)).play(aude="attaque", garde="attaque")
    assert (scene["aude"].at, scene["garde"].at) == ((12, 4), (13, 4))
    assert "exchange" not in kinds(scene)


def test_a_pursuer_follows_his_target_as_it_moves():
    scene = duel(field(), (2, 4), (8, 4)).play(aude="courir", garde=("attendre", {"to": [8, 8]}))
    assert scene.view()["fighters"]["aude"]["engaged"] == ["garde"]


def test_a_defence_goes_looking_for_nobody():
    scene = duel(field(), (2, 4), (5, 4)).play(aude="esquive", garde="tenir")
    assert kinds(scene) == ["round"]


def test_a_blow_goes_to_whoever_bars_the_way():
    scene = duel(field(30, 1), (2, 0), (5, 0), chef={**GUARD, "at": (6, 0)})
    scene.play(aude=("se_fendre", {"target": "chef"}), garde="attendre", chef="attendre")
    (exchange,) = [event for event in scene.events() if event["kind"] == "exchange"]
    assert (exchange["target"], exchange["action"]["key"]) == ("garde", "gant-epee.action.se_fendre")


def test_whoever_passes_an_unengaged_foe_is_stopped():
    scene = duel(field(30, 2), (2, 0), (6, 1)).play(aude=("courir", {"to": [12, 0]}), garde="attendre")
    assert scene["aude"].at == (5, 0)
    assert "garde bars the way" in scene.story()


def test_a_foe_who_is_engaged_stops_nobody():
    scene = duel(field(30, 3), (2, 0), (6, 1), ami={**HERO, "at": (6, 2)})
    scene.play(aude=("courir", {"to": [12, 0]}), garde="attaque", ami="tenir")
    assert scene["aude"].at == (12, 0)


def test_he_passes_through_a_friend_but_never_stops_on_him():
    scene = duel(field(30, 1), (2, 0), (29, 0), ami={**HERO, "at": (3, 0)})
    scene.play(aude=("attendre", {"to": [5, 0]}), garde="attendre", ami="attendre")
    assert scene["aude"].at == (5, 0)
    scene.play(aude=("attendre", {"to": [3, 0]}), garde="attendre", ami="attendre")
    assert scene["aude"].at == (4, 0)


def test_a_doorway_lets_one_attacker_at_whoever_stands_in_it():
    scene = Scene(
        "gant-epee",
        map=two_rooms(open=True),
        aude={**HERO, "at": (9, 4)},
        g={**GUARD, "count": 4, "at": (13, 4)},
    )
    scene.play(aude=("tenir", {"target": "g-1"}), **{f"g-{n}": "attaque" for n in (1, 2, 3, 4)})
    assert len(scene.view()["fighters"]["aude"]["engaged"]) == kinds(scene).count("exchange") == 1
    assert "aude holds the door" in scene.story()
    assert len({each.at for each in scene.state.active()}) == 5


def test_a_closed_door_costs_a_cell_and_is_told_before_the_move():
    scene = duel(two_rooms(), (8, 4), (25, 4))
    assert "it takes a run" in scene.refusal("aude", "attendre", to=[12, 4])
    scene.play(aude=("attendre", {"to": [11, 4]}), garde="attendre")
    assert kinds(scene)[:2] == ["door", "move"]
    assert scene.view()["doors"] == {"1": "open"}


def test_a_door_is_opened_on_whoever_stands_right_behind_it():
    scene = duel(two_rooms(), (9, 4), (12, 4)).play(aude="attendre", garde="attaque")
    assert (scene["garde"].at, kinds(scene).count("door"), kinds(scene).count("exchange")) == ((10, 4), 1, 1)


@pytest.mark.parametrize(
    "opening", [{"locked": True}, {"secret": True}, {"kind": "window"}, {"kind": "wall"}]
)
def test_a_target_that_no_way_leads_to_is_barred(opening):
    scene = duel(two_rooms(**opening), (9, 4), (10, 4))
    assert "No way leads there" in scene.refusal("aude", "attaque")
    assert scene.run.prompt.menus["aude"].default.action == "attendre"


def test_vaulting_costs_a_cell():
    scene = duel(field(30, 9, wall(4, 0, 4, 9, "low")), (2, 4), (25, 4))
    assert "7.5 m" in scene.refusal("aude", "attendre", to=[6, 4])
    assert scene.play(aude=("attendre", {"to": [5, 4]}), garde="attendre")["aude"].at == (5, 4)


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        ([30, 4], "off the map"),
        ([20, 4], "Too far: 27 m"),
        ([5, 0], "An opponent stands"),
        ("là", "not a cell"),
    ],
)
def test_a_destination_that_is_none_is_refused(to, reason):
    assert reason in duel(field(), (2, 4), (5, 0)).refusal("aude", "courir", to=to)


def test_a_sealed_destination_that_a_ruling_cuts_off_is_asked_for_again():
    scene = duel(two_rooms(open=True), (8, 4), (25, 4)).play(aude=("attendre", {"to": [11, 4]}))
    assert scene.rule("door", door=1, state="locked").asked == ["aude", "garde"]


@pytest.mark.parametrize("grid", ["hex-rows", "hex-columns"])
def test_a_hex_has_six_neighbours_each_one_cell_away(grid):
    scene = duel(field(9, 9, grid=grid), (4, 4), (0, 0))
    steps = scene.state.map.ways.steps((4, 4))
    assert [round(step.cost, 9) for step in steps.values()] == [1] * 6
    assert ((3, 5) if grid == "hex-rows" else (5, 3)) in steps


@pytest.mark.parametrize("x", [5, 5.2, 5.5, 5.87])
@pytest.mark.parametrize(("top", "bottom"), [(4, 5), (3.5, 4.5), (3.6, 3.9), (4.55, 4.8)])
def test_any_door_can_be_walked_through_and_no_locked_one_leaks(x, top, bottom):
    def ways(**door):
        walls = wall(x, 0, x, top), wall(x, top, x, bottom, "door", **door), wall(x, bottom, x, 9)
        return duel(field(12, 9, *walls), (1, 1), (10, 1)).state.map.ways

    assert ways(open=True).region((1, 1)) == ways(open=True).region((10, 1))
    assert ways(locked=True).region((1, 1)) != ways(locked=True).region((10, 1))


def test_whoever_walks_into_a_hidden_fighter_stops_and_finds_him():
    scene = duel(field(), (2, 4), (25, 0), spy={**GUARD, "at": (5, 4), "visibility": "hidden"})
    scene.play(aude=("attendre", {"to": [6, 4]}), garde="attendre", spy="lurk")
    assert (scene["aude"].at, scene["spy"].visibility) == ((4, 4), "veiled")
    assert kinds(scene, gm=False)[:2] == ["move", "note"]


def test_a_hidden_fighter_moves_unseen_until_he_opens_a_door():
    scene = duel(two_rooms(), (0, 0), (25, 0), spy={**GUARD, "at": (14, 4), "visibility": "hidden"})
    scene.play(aude="attendre", garde="attendre", spy=("attendre", {"to": [10, 4]}))
    assert (kinds(scene, gm=False), scene["spy"].at) == (["round"], (10, 4))
    scene.play(aude="attendre", garde="attendre", spy=("attendre", {"to": [9, 4]}))
    assert kinds(scene, gm=False) == ["note", "door", "move", "round"]


def test_a_secret_door_is_a_wall_to_players_until_it_opens():
    scene = duel(two_rooms(secret=True, id="w1"), (2, 4), (20, 4))
    assert scene.view() == duel(two_rooms("wall"), (2, 4), (20, 4)).view()
    assert scene.view(gm=True)["doors"] == {"1": "secret"}
    assert scene.rule("door", door=1, state="open").view()["map"]["walls"][1]["kind"] == "door"


def test_a_fugitive_runs_round_after_round_and_is_gone_at_the_exit():
    scene = duel(field(30, 9, exits=[[29, 4]]), (5, 4), (0, 4)).play(aude="s_enfuir", garde="attendre")
    assert (scene["aude"].at, scene["aude"].status) == ((17, 4), "active")
    assert scene.run.prompt.menus["aude"].default.action == "s_enfuir"
    assert scene.play(aude="s_enfuir", garde="attendre")["aude"].status == "fled"


def test_a_fugitive_whom_nobody_sees_or_can_catch_is_gone():
    scene = duel(two_rooms(open=True) | {"exits": [[29, 0]]}, (9, 4), (0, 8))
    assert "shakes off pursuit" in scene.play(aude="s_enfuir", garde="attendre").story()


def test_a_fugitive_with_no_way_out_yields():
    scene = duel(two_rooms(locked=True) | {"exits": [[29, 0]]}, (9, 4), (0, 8))
    assert scene.play(aude="s_enfuir", garde="attendre")["aude"].status == "surrendered"


def test_a_flight_by_a_window_is_told_so():
    scene = duel(two_rooms("window") | {"exits": [[9, 4]]}, (5, 4), (0, 8))
    assert "flees by the window" in scene.play(aude="s_enfuir", garde="attendre").story()


def test_newcomers_gather_round_their_cell_on_its_side_of_the_wall():
    scene = duel(two_rooms(), (2, 4), (20, 4))
    scene.rule("join", fighters=[{"id": "renfort", "side": "cardinal", "count": 6, "at": [10, 4]}])
    scene.play(aude="attendre", garde="attendre")
    cells = {scene[f"renfort-{n}"].at for n in range(1, 7)}
    assert len(cells) == 6
    assert all(column in (10, 11) for column, _ in cells)


def test_the_gm_moves_anybody_but_not_onto_another():
    scene = duel(field(), (2, 4), (20, 4)).rule("move", at={"aude": [20, 4], "garde": [2, 4]})
    assert scene["aude"].at == (20, 4)
    with pytest.raises(Refusal):
        scene.rule("move", at={"aude": [2, 4]})
    assert scene["aude"].at == (20, 4)


def test_a_wall_drawn_through_a_fighter_moves_him_aside():
    scene = duel(field(), (2, 4), (20, 4)).rule("walls", walls=[wall(2.5, 3, 2.5, 6)])
    assert scene["aude"].at in ((1, 4), (3, 4))


def test_the_gm_is_warned_of_somebody_who_is_walled_in():
    scene = duel(two_rooms("wall"), (2, 4), (20, 4))
    assert "No way leads from aude" in scene.story()
    assert "No way" not in scene.story(gm=False)
