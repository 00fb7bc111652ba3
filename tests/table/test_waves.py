"""Reinforcements that come at a set round, or at the GM's call."""

import json

import pytest

from tests.support.fights import begin, encounter, fighter, play_round, pv
from tests.support.maps import field
from tests.table.test_cast import GAME, ROWS, playing, refusal, wounds

WAVES = [{"name": "La ronde", "round": 3}, {"name": "Le capitaine"}]
WATCH = fighter("sergent", "b", count=2, wave="la RONDE")
CAPTAIN = fighter("jussac", "b", wave="Le capitaine")


async def test_waves_come_when_due_or_called_and_players_hear_nothing_of_them_before(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("b"), WATCH, CAPTAIN, waves=WAVES, notes="Trahison")
    player = await local.player(gm, "a")
    seen = await player.watch(fight.encounter)
    await play_round(fight)
    await seen.until(lambda view: view["round"] == 2)
    assert not [
        word for word in ("ronde", "sergent", "jussac", "Trahison") if word in json.dumps(player.frames)
    ]

    await local.restart()
    fight = await (await local.gm()).watch(fight.encounter)
    assert (fight.view["order"], fight.view["notes"]) == (["a", "b"], "Trahison")
    await play_round(fight)
    assert fight.view["order"] == ["a", "b", "sergent-1", "sergent-2"]

    await fight.rule("wave", wave="Le capitaine")
    assert [each["id"] for each in fight.view["arrivals"]] == ["jussac"]
    await fight.request("undo")
    assert (fight.view["arrivals"], len(fight.view["waves"][1]["fighters"])) == ([], 1)
    await fight.rule("end", winner="a")
    await fight.rule("wave", wave="Le capitaine")
    assert (fight.view["outcome"], fight.view["order"][-1]) == (None, "jussac")


async def test_a_wave_that_is_held_back_does_not_come_and_keeps_its_ids(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("b"), WATCH, waves=WAVES)
    await fight.rule("wave_round", wave="La ronde", round=None)
    for _ in range(2):
        await play_round(fight)
    assert fight.view["order"] == ["a", "b"]
    await fight.rule("wave", wave="La ronde")
    again = {"kind": "wave", "wave": "La ronde"}
    assert "already on its way" in await refusal(gm, "ruling", encounter=fight.encounter, ruling=again)


async def test_a_wave_finds_room_on_a_map_that_has_changed(local):
    people = (
        fighter("a", at=[1, 1]),
        fighter("b", at=[2, 1]),
        fighter("c", "tiers", at=[25, 8], wave="La ronde"),
    )
    fight = await begin(await local.gm(), *people, waves=[WAVES[0] | {"round": 2}], map=field())
    await fight.rule("map", map=field(5, 5), at={"a": [1, 1], "b": [2, 1]})
    await play_round(fight)
    assert max(fight.view["fighters"]["c"]["at"]) < 5


async def test_a_character_in_a_wave_comes_with_the_wounds_that_he_has_by_then(local):
    gm = await local.gm()
    await gm.request("roster_import", ruleset=GAME, text=ROWS)
    late = playing("aude", id="aude", wave="La ronde")
    fight = await begin(gm, fighter("a"), fighter("b"), late, waves=[WAVES[0] | {"round": 2}])
    await gm.request("cast_save", characters=[{"id": "aude", "wounds": {GAME: {"gauges": {"pv": 21}}}}])
    await play_round(fight)
    await fight.until(lambda view: pv(view, "aude") == 21)
    await gm.request("discard", encounter=fight.encounter)
    assert await wounds(gm, "aude") == (21, [])


async def test_the_balance_check_counts_the_waves_that_have_a_round(local):
    gm = await local.gm()
    crowd = WATCH | {"count": 8}
    draft = encounter(fighter("a", sheet={"escrime": 12}), fighter("b"), crowd, CAPTAIN, waves=WAVES)
    balance = (await gm.request("simulate", draft=draft, runs=3, seed=1))["balance"]
    assert (balance["wins"]["b"], "sergent-8" in balance["fighters"], "jussac" in balance["fighters"]) == (
        1,
        True,
        False,
    )
    assert "La ronde" in await refusal(gm, "simulate", draft=draft, even="sergent")


@pytest.mark.parametrize(
    ("late", "waves", "cause"),
    [
        (CAPTAIN | {"wave": "Le capitain"}, WAVES, "Le capitaine"),
        (CAPTAIN, [WAVES[1], {"name": "le capitaine"}], "Two waves"),
        (CAPTAIN | {"id": "a"}, WAVES, "fighters.2.id"),
        (CAPTAIN | {"sheet": {"escrim": 1}}, WAVES, "escrime"),
    ],
)
async def test_a_faulty_wave_is_refused_before_the_fight(local, late, waves, cause):
    faulty = encounter(fighter("a"), fighter("b"), late, waves=waves)
    assert cause in await refusal(await local.gm(), "start", encounter=faulty)
