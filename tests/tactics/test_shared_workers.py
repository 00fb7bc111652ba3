"""Work in other processes has a deadline, stops when nobody waits for it, and takes its turn."""

import asyncio
import os
import time

import psutil
import pytest

from estoc.client import Refused
from estoc.table import tactics_pool
from estoc.tactics.newest_first import NewestFirst
from estoc.tactics.shared_workers import SharedWorkers
from tests.support.fights import begin, encounter, fighter, play_round
from tests.support.waiting import eventually

FOR_EVER = 600


@pytest.fixture
async def workers():
    shared = SharedWorkers(1, int)
    yield shared
    await shared.close()


@pytest.fixture
def jobs(monkeypatch):
    """The tasks that hand work to a process, as they begin."""
    begun, call = [], SharedWorkers.call

    async def noting(*arguments):
        begun.append(asyncio.current_task())
        return await call(*arguments)

    monkeypatch.setattr(SharedWorkers, "call", noting)
    return begun


async def test_a_job_that_is_late_or_cancelled_loses_its_process_and_the_next_gets_another(workers):
    first = await workers.call("a", FOR_EVER, os.getpid)
    with pytest.raises(TimeoutError):
        await workers.call("a", 0.05, time.sleep, FOR_EVER)
    assert not psutil.pid_exists(first)

    second = await workers.call("a", FOR_EVER, os.getpid)
    job = asyncio.create_task(workers.call("a", FOR_EVER, time.sleep, FOR_EVER))
    await asyncio.sleep(0.05)
    job.cancel()
    await asyncio.wait([job])
    assert not psutil.pid_exists(second)


async def test_one_who_asks_once_does_not_wait_for_the_queue_of_another(workers):
    served = []

    async def ask(owner):
        served.append(await workers.call(owner, FOR_EVER, str, owner))

    await asyncio.gather(*map(ask, "aaaab"))
    assert served == list("abaaa")


async def test_the_newest_odds_come_first_and_those_given_up_take_no_place():
    queue, served, go_on = NewestFirst(1, FOR_EVER), [], asyncio.Event()

    async def ask(name):
        async with queue.turn():
            served.append(name)
            await go_on.wait()

    asking = {name: asyncio.create_task(ask(name)) for name in "abcd"}
    await asyncio.sleep(0)
    asking.pop("d").cancel()
    go_on.set()
    await asyncio.gather(*asking.values())
    assert served == list("acb")


async def test_odds_that_take_long_keep_no_others_waiting():
    queue, inside = NewestFirst(1, 0.01), []
    async with queue.turn(), queue.turn():
        inside.append("both")
    assert inside


async def test_odds_are_worked_out_once_however_many_ask_until_a_ruling_changes_them(local, jobs):
    gm = await local.gm()
    fight = await begin(gm, settings={"players_see_odds": True})
    player = await (await local.player(gm, "a")).watch(fight.encounter)

    async def win(seat):
        found = await seat.request("odds", prompt=fight.view["prompt"]["id"], fighter="a")
        return found["options"]["attaque"]["win"]

    assert await asyncio.gather(win(fight), win(player), win(fight)) == [0.475] * 3
    await fight.answer("b", "esquive", target="a")
    assert (await win(player), len(jobs)) == (0.475, 1)
    await fight.rule("circumstances", fighter="a", values={"modifier": 2})
    assert await win(player) > 0.5


async def test_past_the_deadline_odds_are_refused_and_pilots_act_plainly(local, monkeypatch):
    monkeypatch.setattr(tactics_pool, "DEADLINE", 0)
    fight = await begin(await local.gm(), fighter("a"), fighter("b", pilot="tactician", control="suggest"))

    with pytest.raises(Refused) as refused:
        await fight.request("odds", prompt=fight.view["prompt"]["id"], fighter="a")

    assert refused.value.code == "limit"
    view = await fight.until(lambda view: view["suggestions"])
    assert view["suggestions"]["b"]["reason"]["key"] == "pilot.reason.no_time"


async def test_closing_a_fight_cancels_its_pilots_search(local, jobs):
    gm = await local.gm()
    fight = await begin(gm, fighter("a"), fighter("guard", count=30, pilot="tactician"))
    (search, *_) = await eventually(lambda: jobs)

    await fight.request("close")

    await asyncio.wait([search])
    assert search.cancelled()


async def test_a_short_check_does_not_wait_for_the_long_one_of_another_campaign(local):
    busy, other = await local.gm("busy"), await local.gm("other")
    long = asyncio.create_task(busy.request("simulate", id="long", draft=encounter(), runs=100_000))
    await busy.request("ping")

    checked = await other.request("simulate", draft=encounter(), runs=2)

    assert (checked["balance"]["runs"], long.done()) == (2, False)
    await busy.request("simulate_cancel", request="long")
    await asyncio.gather(long, return_exceptions=True)


async def test_the_gms_odds_are_not_shared_with_a_player_who_may_not_know_a_foes_health(local):
    gm = await local.gm()
    foe = fighter("b", health_hidden=True)
    fight = await begin(gm, fighter("a"), foe, settings={"players_see_odds": True})
    player = await (await local.player(gm, "a")).watch(fight.encounter)
    asked = {"prompt": fight.view["prompt"]["id"], "fighter": "a"}
    assert (await fight.request("odds", **asked))["options"]
    assert not (await player.request("odds", **asked))["options"]


async def test_odds_that_still_wait_when_their_question_closes_are_refused(local, monkeypatch):
    waiting = asyncio.Event()

    async def never(*_):
        waiting.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(SharedWorkers, "call", never)
    fight = await begin(await local.gm())
    asking = asyncio.create_task(fight.request("odds", prompt=fight.view["prompt"]["id"], fighter="a"))
    await waiting.wait()
    await play_round(fight)
    with pytest.raises(Refused, check=lambda refused: refused.code == "late"):
        await asking
