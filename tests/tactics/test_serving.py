"""Pilots, odds and the balance check on a server."""

import asyncio

import psutil
import pytest

from estoc.client import Refused
from tests.support.fights import begin, encounter, fighter
from tests.support.waiting import eventually


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value


def workers_of(process):
    def spawned(child):
        try:
            return child.status() != psutil.STATUS_ZOMBIE and "spawn_main" in " ".join(child.cmdline())
        except (psutil.Error, OSError):  # Windows refuses to describe a process that is ending.
            return False

    return [child for child in process.children(recursive=True) if spawned(child)]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_the_gm_alone_sees_suggestions_with_their_reasons_and_a_dead_thinker_is_replaced(local):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("guard", count=2, pilot="tactician", control="suggest"))
    player = await (await local.player(gm, "a")).watch(fight.encounter)
    view = await fight.until(lambda view: len(view["suggestions"]) == 2)
    assert all(each["reason"]["key"].startswith("pilot.reason.") for each in view["suggestions"].values())
    assert not player.view.get("suggestions")

    (thinker, *_) = workers_of(psutil.Process())
    thinker.kill()
    await fight.request("approve", prompt=view["prompt"]["id"])
    await player.answer("a", "attaque", target="guard-1")
    await fight.until(lambda view: view["round"] == 2 and len(view["suggestions"]) == 2)


async def test_an_unattended_fight_can_be_stopped(local):
    gm = await local.gm()
    heroes = [fighter(key, pilot="plain", hero=True) for key in "ab"]
    fight = await begin(gm, *heroes, settings={"pace": 60})
    await fight.rule("settings", settings={"paused": True, "pace": 0})
    await gm.request("ping")
    assert (fight.view["round"], fight.view["answers"]) == (1, {})

    await fight.rule("settings", settings={"paused": False})
    view = await fight.until(lambda view: view["outcome"])
    assert "out" in {each["status"] for each in view["fighters"].values()}


async def test_a_fight_goes_on_after_a_kill_and_its_thinkers_do_not(server):
    gm = await server.gm()
    duellists = [fighter(key, pilot="tactician", sheet={"pv": 90}) for key in "ab"]
    fight = await begin(gm, *duellists, settings={"pace": 0.2})
    await fight.until(lambda view: view["round"] >= 2)
    thinkers = workers_of(psutil.Process(server.process.pid))
    await gm.close()
    await server.kill()

    assert thinkers
    await eventually(lambda: all(map(gone, thinkers)))
    await server.start()
    await eventually(lambda: workers_of(psutil.Process(server.process.pid)))
    fight = await (await server.gm()).watch(fight.encounter)
    await fight.rule("settings", settings={"pace": 0})
    await fight.until(lambda view: view["outcome"])


async def test_players_have_odds_only_by_leave_for_their_own_and_never_against_the_veiled(local):
    gm = await local.gm()
    foes = [fighter(key, "foes", visibility=key) for key in ("open", "veiled", "hidden")]
    fight = await begin(gm, fighter("a"), fighter("friend", "a"), *foes)
    player = await (await local.player(gm, "a")).watch(fight.encounter)

    def odds(seat, who, **more):
        return seat.request("odds", **{"prompt": fight.view["prompt"]["id"], "fighter": who} | more)

    assert "attaque" in (await odds(fight, "a", target="veiled"))["options"]
    assert (await refusal(odds(player, "a"))).code == "forbidden"
    await fight.rule("settings", settings={"players_see_odds": True})

    assert (await odds(player, "a", target="open"))["options"]["attaque"]["win"] == 0.475
    assert await odds(player, "a", target="~1") == {"options": {}}
    assert (await refusal(odds(player, "open"))).code == "forbidden"
    for name in ("veiled", "hidden", "nobody"):
        assert (await refusal(odds(player, "a", target=name))).code == "invalid"
    assert (await refusal(odds(player, "a", prompt="0.9.9"))).code == "late"
    assert (await refusal(odds(fight, "nobody"))).code == "not_asked"


async def test_a_check_of_a_fight_under_way_heeds_the_gms_rulings_and_changes_nothing(local):
    gm = await local.gm()
    fight = await begin(gm)
    await fight.rule("gauge", fighter="b", gauge="pv", value=1)
    before = fight.view, len(fight.events)

    checked = await fight.request("simulate", runs=50, seed=1)

    assert checked["balance"]["wins"]["a"] > 0.9
    assert "50 simulated fights" in checked["report"]
    assert (fight.view, len(fight.events)) == before


async def test_a_cancelled_check_stops_its_processes(local):
    gm = await local.gm()
    check = asyncio.create_task(gm.request("simulate", id="long", draft=encounter(), runs=100_000))
    workers = await eventually(lambda: workers_of(psutil.Process()))

    await gm.request("simulate_cancel", request="long")

    assert (await refusal(check)).code == "cancelled"
    assert all(map(gone, workers))
    await gm.request("simulate_cancel", request="long")


async def test_checks_that_cannot_be_made_are_refused(local):
    gm = await local.gm()
    for runs in (0, -1, 10**9, "many", 2.5, True):
        assert "runs" in str(await refusal(gm.request("simulate", draft=encounter(), runs=runs)))
    assert (await refusal(gm.request("simulate"))).code == "malformed"
    assert "draft" in str(await refusal(gm.request("simulate", draft=encounter(fighter("a")))))
    assert (
        await refusal((await local.player(gm)).request("simulate", draft=encounter()))
    ).code == "forbidden"
    fight = await begin(gm)
    await fight.rule("end")
    assert "over" in str(await refusal(fight.request("simulate")))
