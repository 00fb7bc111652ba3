"""What the map answers for the GM, game by game."""

import pytest

from estoc.combat.preview import surroundings
from tests.support.maps import field, kinds, moves, two_rooms, wall
from tests.support.scenes import Scene

CORRIDOR = field(30, 9, wall(0, 4, 30, 4), wall(0, 5, 30, 5))
BARRICADE = field(30, 9, wall(12, 0, 12, 9, "low"))


def terms(rolled):
    return {term.label.key.partition(".")[2]: term.value for term in rolled.roll.terms}


class Test1626:
    def scene(self, map, aude, garde, arme="rapiere", **more):
        tough = {"pv": 200, "bravoure": 99}
        return Scene(
            "gant-epee",
            map=map,
            a={"at": aude, "armes": [arme], **tough},
            g={"at": garde, "armes": ["rapiere"], **tough},
            **more,
        )

    @pytest.mark.parametrize(
        ("map", "params", "threshold"),
        [
            (field(), {}, 20),
            (BARRICADE, {}, 25),
            (BARRICADE, {"couvert": False}, 20),
            (BARRICADE, {"sr": 12}, 12),
        ],
    )
    def test_a_shots_threshold_follows_distance_and_cover(self, map, params, threshold):
        scene = self.scene(map, (4, 4), (12, 4), "pistolet").play(a=("tir", params), g="attendre")
        assert scene.rolls("a", "tir")[0].roll.goal == threshold

    def test_a_low_wall_far_from_the_target_is_no_cover_but_a_body_is(self):
        assert (
            self.scene(BARRICADE, (10, 4), (16, 4), "pistolet")
            .play(a="tir", g="attendre")
            .rolls("a")[0]
            .roll.goal
            == 20
        )
        scene = self.scene(field(), (10, 4), (16, 4), "pistolet", ami={"side": "a", "at": (13, 4)})
        assert scene.play(a="tir", g="attendre", ami="attendre").rolls("a")[0].roll.goal == 25

    def test_no_sight_no_shot(self):
        assert "hides the target" in self.scene(two_rooms(), (4, 4), (14, 4), "pistolet").refusal("a", "tir")
        assert "tir" in self.scene(two_rooms("window"), (4, 4), (14, 4), "pistolet").legal("a")

    def test_he_shoots_and_then_moves(self):
        scene = self.scene(two_rooms(open=True), (9, 4), (14, 4), "pistolet")
        assert kinds(scene.play(a=("tir", {"to": [9, 2]}), g="attendre"))[:2] == ["exchange", "move"]

    def test_one_leaves_a_foe_only_by_breaking_off(self):
        scene = self.scene(field(), (4, 4), (5, 4))
        assert "break off or flee first" in scene.refusal("a", "courir")
        assert scene.play({"a": [20], "g": [1]}, a="rompre", g="attaque")["a"].at == (3, 4)
        assert scene.view()["fighters"]["a"]["engaged"] == []

    def test_there_is_no_breaking_off_with_ones_back_to_the_wall(self):
        assert "no room to step back" in self.scene(CORRIDOR, (0, 4), (1, 4)).refusal("a", "rompre")

    def test_flight_from_a_melee_takes_the_blow_and_then_runs(self):
        scene = self.scene(field(exits=[[29, 4]]), (5, 4), (4, 4)).play(a="s_enfuir", g="attaque")
        assert (kinds(scene)[:2], scene["a"].at) == (["exchange", "move"], (17, 4))

    def test_whoever_has_run_wounds_nobody_not_even_a_fugitive(self):
        scene = self.scene(field(exits=[[29, 4]]), (2, 4), (12, 4), ami={"side": "a", "at": (12, 5)})
        scene.play({"a": [20], "g": [1, 1]}, a="attaque", g=("s_enfuir", {"target": "a"}), ami="attaque")
        assert [roll.roll.purpose for roll in scene.rolls("a")] == ["melee"]

    def test_a_fugitive_must_get_away_from_whoever_stops_him(self):
        scene = self.scene(field(30, 2, exits=[[29, 0]]), (5, 0), (0, 0), b={"side": "g", "at": (12, 1)})
        scene.play(a=("s_enfuir", {"target": "g"}), g="attendre", b="attendre")
        (exchange,) = [event for event in scene.events() if event["kind"] == "exchange"]
        assert (exchange["target"], exchange["action"]["key"]) == ("b", "gant-epee.action.s_enfuir")

    def test_the_routed_can_only_run_until_the_gm_rallies_them(self):
        scene = self.scene(field(exits=[[29, 4]]), (5, 4), (0, 4)).rule(
            "condition", fighter="a", condition="fuite"
        )
        assert scene.legal("a") == {"s_enfuir", "se_rendre"}
        assert "attaque" in scene.rule("condition", fighter="a", condition="fuite", active=False).legal("a")


class TestTeDeum:
    def scene(self, map, a, g, arme="rapiere"):
        return Scene(
            "te-deum", map=map, a={"at": a, "armes": [arme]}, g={"at": g, "armes": ["rapiere"], "pv": 99}
        )

    def test_an_action_carries_three_metres_and_a_run_nine(self):
        scene = self.scene(field(), (2, 4), (25, 4))
        assert "it takes a run" in scene.refusal("a", "parade", to=[5, 4])
        assert scene.play(a="courir", g="attendre")["a"].at == (8, 4)

    def test_a_target_who_ran_and_cover_are_a_step_each(self):
        scene = self.scene(BARRICADE, (9, 4), (18, 4), "arquebuse")
        scene.play(a="attendre", g=("courir", {"to": [12, 4]})).play(a="tir", g="attendre")
        assert scene.rolls("a", "tir")[0].roll.goal == 13
        assert "target in cover" in scene.story()

    def test_a_neighbour_is_at_point_blank_unless_a_window_is_between(self):
        assert (
            self.scene(field(), (9, 4), (10, 4), "pistolet")
            .play(a="tir", g="attendre")
            .rolls("a")[0]
            .roll.goal
            == 5
        )
        scene = self.scene(two_rooms("window"), (9, 4), (10, 4), "pistolet").play(a="tir", g="attendre")
        assert scene.rolls("a")[0].roll.goal == 7

    def test_a_halberd_cannot_strike_in_a_corridor(self):
        assert "attaque" not in self.scene(CORRIDOR, (4, 4), (5, 4), "hallebarde").legal("a")
        assert "attaque" in self.scene(two_rooms(), (9, 0), (8, 0), "hallebarde").legal("a")

    def test_walking_off_gives_an_undefended_blow(self):
        scene = self.scene(field(), (4, 4), (5, 4)).play(
            {"a": [7, 5]}, a="parade", g=("parade", {"to": [7, 4]})
        )
        assert (scene["g"].gauges["pv"], scene["g"].at, scene.rolls("g")) == (94, (7, 4), [])

    def test_circling_a_foe_is_not_walking_off(self):
        scene = self.scene(field(), (4, 4), (5, 4)).play(a="parade", g=("parade", {"to": [5, 5]}))
        assert kinds(scene) == ["move"]


class TestSolomonKane:
    def test_the_fourth_to_come_is_behind(self):
        cells = [(5, 0), (4, 4), (6, 4), (5, 5)]
        scene = Scene(
            "solomon-kane", map=field(), k={"at": (5, 4), "endurance": 20}, b={"count": 4, "at": cells}
        )
        scene.play(k=("attaque", {"target": "b-2"}), **{f"b-{n}": "attaque" for n in (1, 2, 3, 4)})
        assert [n for n in (1, 2, 3, 4) if "action.a_revers" in terms(scene.rolls(f"b-{n}")[0])] == [1]

    @pytest.mark.parametrize(("map", "charges"), [(field(), True), (field(30, 9, wall(6, 2, 6, 7)), False)])
    def test_a_charge_needs_a_straight_run(self, map, charges):
        scene = Scene("solomon-kane", map=map, r={"at": (3, 4), "traits": ["a_cheval"]}, k={"at": (8, 4)})
        scene.play(r="charger", k="defense_totale")
        assert ("term.charge" in terms(scene.rolls("r")[0])) == charges

    def test_a_mastodon_strikes_from_three_metres(self):
        scene = Scene(
            "solomon-kane", map=field(), m={"at": (2, 4), "traits": ["mastodonte"]}, k={"at": (6, 4)}
        )
        assert moves(scene.play(m="attaque", k="attendre")) == [[[2, 4], [3, 4], [4, 4]]]
        assert scene.rolls("m", "attaque")

    def test_a_preview_counts_a_mastodons_reach(self):
        scene = Scene(
            "solomon-kane", map=field(), m={"at": (2, 4), "traits": ["mastodonte"]}, k={"at": (8, 4)}
        )
        around = surroundings(scene.rules, scene.state, "m", scene.run.prompt.menus["m"])
        assert around.foes["k"].approach == "walk"

    @pytest.mark.parametrize(("opened", "surprised"), [(False, True), (True, False)])
    def test_somebody_who_could_not_see_it_coming_is_surprised(self, opened, surprised):
        scene = Scene(
            "solomon-kane", map=two_rooms(open=opened), b={"at": (11, 4)}, k={"at": (8, 4), "endurance": 20}
        )
        scene.play(b="attaque", k="attendre")
        assert ("term.surprise" in terms(scene.rolls("b")[0])) == surprised
        assert "surpris" not in scene["k"].conditions

    def test_cover_takes_two_from_a_shot(self):
        scene = Scene("solomon-kane", map=BARRICADE, k={"at": (4, 4), "pistolets": 1}, b={"at": (12, 4)})
        assert terms(scene.play(k="tir", b="attendre").rolls("k")[0])["term.cover"] == -2

    def test_a_boarding_shows_the_map_and_ignores_it(self):
        crews = {"a": {"combativite": 7, "at": (0, 0)}, "b": {"combativite": 7}}
        scene = Scene("solomon-kane", map=two_rooms("wall"), options={"abordage": True}, **crews)
        assert scene.view()["map_ignored"]
        assert "exchange" in kinds(scene.play(a="aborder", b="aborder"))


class TestFlamberge:
    def scene(self, map, a, g):
        scene = Scene(
            "flamberge",
            map=map,
            a={"at": a, "armes": ["sabre", "dague"], "sens_du_combat": 5},
            g={"at": g, "armes": ["dague"]},
        )
        return scene.play(a="normale", g="normale")

    def test_each_moves_at_his_rank(self):
        scene = self.scene(field(), (2, 4), (18, 4)).play(a="attaque")
        assert (scene["a"].at, scene.asked) == ((14, 4), ["g"])
        assert (scene.play(g="attaque")["g"].at, scene.run.prompt.ask.kind) == ((15, 4), "defence")

    def test_a_sabre_is_too_large_for_a_corridor(self):
        assert "too large" in self.scene(CORRIDOR, (4, 4), (5, 4)).refusal("a", "attaque", arme="sabre")

    def test_only_somebody_who_cannot_see_him_can_be_surprised(self):
        assert "see it coming" in self.scene(two_rooms(open=True), (8, 4), (11, 4)).refusal(
            "a", "attaque_surprise"
        )
        assert "attaque_surprise" in self.scene(two_rooms(), (8, 4), (11, 4)).legal("a")

    def test_the_prone_do_not_move(self):
        scene = self.scene(field(), (2, 4), (18, 4)).rule("condition", fighter="a", condition="a_terre")
        assert "courir" not in scene.legal("a")

    def test_walking_off_gives_a_blow_with_no_defence(self):
        scene = self.scene(field(), (4, 4), (5, 4)).play(a=("courir", {"to": [0, 4]}))
        assert (scene["a"].gauges["legeres"], scene["a"].at) == (1, (0, 4))
