"""What a table does for any fight, it does for one on a map."""

import asyncio

import pytest

from estoc.store import encounters
from tests.support.command import estoc
from tests.support.fights import begin, fighter, play_round, pv
from tests.support.logs import command, exported
from tests.support.maps import field, two_rooms, wall
from tests.support.postgres import on_both_stores
from tests.support.server import LocalServer


async def by_the_door(gm, **keys):
    """In the first round `a` opens the door, goes through and strikes `b`, who waits."""
    return await begin(gm, fighter("a", at=[8, 4]), fighter("b", at=[12, 4]), map=two_rooms(), **keys)


def ground(view):
    return {who: each.get("at") for who, each in view["fighters"].items()}, view.get("doors")


BEFORE = {"a": [8, 4], "b": [12, 4]}, {"1": "closed"}
AFTER = {"a": [11, 4], "b": [12, 4]}, {"1": "open"}


@on_both_stores
async def test_an_undo_takes_back_the_move_and_the_door_for_everybody(local):
    gm = await local.gm()
    fight = await by_the_door(gm)
    seen = await (await local.player(gm, "a")).watch(fight.encounter)
    await first_round(fight)
    assert ground(fight.view) == AFTER
    await fight.rule("move", at={"b": [20, 0]})
    await fight.request("undo")
    assert ground(fight.view) == AFTER
    await fight.request("undo")
    assert ground(fight.view) == BEFORE
    assert (
        ground(
            await seen.until(
                lambda view: view["round"] == 1 and view["prompt"]["id"] == fight.view["prompt"]["id"]
            )
        )
        == BEFORE
    )


async def first_round(fight):
    await fight.answer("a", "attaque")
    await fight.answer("b", "attendre")


async def test_an_undo_keeps_the_walls_that_were_drawn_since_and_takes_back_another_map(local):
    fight = await by_the_door(await local.gm())
    await first_round(fight)
    await fight.rule("walls", walls=[wall(0, 1, 3, 1), *two_rooms(open=True)["walls"]])
    await fight.request("undo")
    assert (len(fight.view["map"]["walls"]), ground(fight.view)) == (4, (BEFORE[0], {"2": "closed"}))
    drawn = fight.view["map"]
    for other in ({"map": field(5, 5), "at": {"a": [0, 0], "b": [4, 4]}}, {"map": None}):
        await fight.rule("map", **other)
        await local.restart()
        await fight.request("undo")
        await fight.until(lambda view: view.get("map") == drawn)
        assert ground(fight.view)[0] == BEFORE[0]


async def test_an_amended_roll_leaves_the_moves_as_they_were(local):
    fight = await by_the_door(await local.gm())
    await first_round(fight)
    await fight.rule("door", door=1, state="locked")
    (exchange,) = [event for event in fight.events if event["kind"] == "exchange"]
    loser = min(("a", "b"), key=lambda who: pv(fight.view, who))
    roll = next(roll for roll in exchange["rolls"] if roll["fighter"] == loser)
    await fight.request("amend", roll=roll["id"], value=30)
    assert pv(fight.view, loser) == 60
    assert ground(fight.view) == (AFTER[0], {"1": "locked"})


@on_both_stores
async def test_a_kill_in_mid_round_loses_no_sealed_destination(server):
    gm = await server.gm()
    fight = await by_the_door(gm)
    await first_round(fight)
    await fight.rule("move", at={"b": [25, 4]})
    await fight.answer("a", "courir", to=[2, 4])
    await server.kill()
    await server.start()
    await fight.answer("b", "attendre")
    await fight.until(lambda view: view["round"] == 3)
    assert ground(fight.view) == ({"a": [2, 4], "b": [25, 4]}, {"1": "open"})
    assert [event["kind"] for event in fight.events].count("note") == 0


async def test_a_destination_is_as_secret_as_its_action(local):
    gm = await local.gm()
    fight = await by_the_door(gm)
    other = await (await local.player(gm, "b")).watch(fight.encounter)
    await fight.answer("a", "courir", to=[2, 7])
    assert (await other.until(lambda view: view["answers"]))["answers"] == {"a": True}


async def test_reinforcements_arrive_at_their_cell_or_beside_whoever_has_taken_it(local):
    fight = await by_the_door(await local.gm())
    await fight.rule("join", fighters=[fighter("c", "b", at=[20, 2]), fighter("d", "b", at=[11, 4])])
    await local.restart()
    await first_round(fight)
    cells = ground(await fight.until(lambda view: view["round"] == 2))[0]
    assert (cells["a"], cells["c"]) == ([11, 4], [20, 2])
    assert cells["d"] in ([10, 4], [11, 3], [11, 5])


async def test_a_plan_is_stored_once_however_long_the_fight(local):
    fight = await by_the_door(await local.gm())
    await first_round(fight)
    await local.restart()
    for _ in range(2):
        await play_round(fight)
    await fight.request("undo")
    entries = [entry async for entry in encounters.forwards(local.db, fight.encounter, 0)]
    assert [entry.number for entry in entries if "walls" in f"{entry.play}{entry.public_record}"] == [1]


@pytest.mark.parametrize("view", ["players", "gm"])
async def test_the_proof_holds(local, tmp_path, view):
    gm = await local.gm()
    fight = await by_the_door(gm)
    await first_round(fight)
    await fight.rule("map", map=None)
    await fight.request("undo")
    await fight.request("close")
    file = tmp_path / "fight.jsonl"
    file.write_text(await exported(gm, fight.encounter, "jsonl", view=view), encoding="utf-8")
    assert estoc("log", "verify", file).code == 0
    file.write_text(file.read_text("utf-8").replace("[11,4]", "[11,5]"), encoding="utf-8")
    assert estoc("log", "verify", file).code != 0


@on_both_stores
async def test_a_fight_goes_on_from_a_backup(local, tmp_path):
    fight = await by_the_door(await local.gm())
    await first_round(fight)
    file, laptop = tmp_path / "all.estoc-backup", tmp_path / "laptop"
    assert (await command(local, "backup", file)).code == 0
    assert (await asyncio.to_thread(estoc, "restore", file, "--data", laptop)).code == 0
    async with LocalServer(laptop) as other:
        again = await (await other.gm()).watch(fight.encounter)
        assert (again.view["map"], ground(again.view)) == (fight.view["map"], AFTER)
        await play_round(again)
        assert again.view["round"] == 3


async def test_odds_come_from_a_worker_that_has_the_map(local):
    fight = await by_the_door(await local.gm())
    asked = {"prompt": fight.view["prompt"]["id"], "fighter": "a", "against": "attendre"}
    assert "attaque" in (await fight.request("odds", **asked))["options"]
    await fight.rule("move", at={"b": [25, 4]})
    assert "attaque" not in (await fight.request("odds", **asked))["options"]
