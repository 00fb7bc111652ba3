"""Several servers on one PostgreSQL."""

import asyncio
import re
import sys

import aiohttp
import pytest

from estoc.client import Refused
from estoc.store.connect import open_store
from estoc.store.schema import FORMAT
from tests.support.command import estoc
from tests.support.fights import begin, fighter, play_round, pv
from tests.support.nginx import nginx_with
from tests.support.postgres import PASSWORD, on_postgres
from tests.support.programs import free_port
from tests.support.proxy_samples import DOCS
from tests.support.server import LocalServer, Seating
from tests.support.waiting import eventually


@pytest.fixture
async def other(tmp_path, database):
    async with LocalServer(tmp_path / "other", database) as started:
        yield started


@on_postgres
async def test_servers_that_start_together_migrate_once(database):
    async def formats():
        async with open_store(None, database) as db:
            return await db.read("SELECT value FROM meta WHERE key = 'format'")

    assert await asyncio.gather(*(formats() for _ in range(4))) == [[(str(FORMAT),)]] * 4


@on_postgres
async def test_a_table_spread_over_two_servers_plays_one_fight(local, other):
    gm = await local.gm()
    fight = await begin(gm)
    ticket = (await gm.request("invite", role="player", owns=["a"]))["ticket"]
    seen = await (await other.connect(ticket=ticket)).watch(fight.encounter)
    for number in (1, 2, 3, 4):
        await asyncio.gather(seen.answer("a", "attaque"), fight.answer("b", "attaque"))
        for each in (fight, seen):
            await each.until(lambda view, number=number: view["round"] == number + 1)
    await fight.request("undo")
    await seen.until(lambda view: view["round"] == 4)
    assert [event["seq"] for event in seen.events] == list(range(1, len(fight.events) + 1))
    assert (pv(seen.view, "a"), pv(seen.view, "b")) == (pv(fight.view, "a"), pv(fight.view, "b"))


@on_postgres
async def test_one_command_sent_to_both_servers_is_carried_out_once(local, other):
    first, second = await local.gm(), await other.gm()
    here = await begin(first)
    there = await second.watch(here.encounter)
    test = {"id": "same", "ruling": {"kind": "act", "action": "test", "params": {"fighter": "a"}}}
    await asyncio.gather(here.request("ruling", **test), there.request("ruling", **test))
    assert [event["kind"] for event in there.events].count("test") == 1
    assert there.events == here.events


@on_postgres
async def test_a_revocation_and_a_new_fight_reach_the_other_server(local, other):
    gm = await local.gm()
    spectator = await other.player(gm)
    fight = await begin(gm)
    await eventually(lambda: [frame for frame in spectator.frames if frame["type"] == "encounters"])
    seen = await spectator.watch(fight.encounter)
    await gm.request("revoke", seat=spectator.welcome["seat"]["id"])
    with pytest.raises(Refused, match="removed"):
        await seen.until(lambda view: False)


@on_postgres
async def test_when_a_server_is_killed_its_lease_and_its_pilots_pass_to_another(server, other):
    doomed, heir = await server.gm(), await other.gm()
    assert [await doomed.request("lease"), await heir.request("lease")] == [{"held": True}, {"held": False}]
    pilots = [fighter(key, pilot="plain", sheet={"pv": 40}) for key in "ab"]
    unattended = await begin(doomed, *pilots, settings={"pace": 0.3})
    sealed = await begin(doomed)
    await sealed.answer("a", "feinte")
    await server.kill()

    await eventually(lambda: {"type": "lease", "held": True} in heir.frames)
    finished = "SELECT id FROM encounters WHERE status = 'finished'"
    assert await eventually(lambda: other.db.read(finished)) == [(unattended.encounter,)]
    assert (await heir.watch(sealed.encounter)).view == sealed.view


@on_postgres
async def test_while_the_database_is_away_commands_are_refused_and_then_play_resumes(local, postgres):
    gm = await local.gm()
    await gm.request("lease")
    fight = await begin(gm)
    await fight.answer("a", "feinte")
    await asyncio.to_thread(postgres.stop)
    try:
        with pytest.raises(Refused, match="database does not answer") as refused:
            await fight.answer("b", "attaque")
        assert (refused.value.code, fight.view["round"]) == ("unavailable", 1)
        await eventually(lambda: {"type": "lease", "held": False} in gm.frames)
    finally:
        await asyncio.to_thread(postgres.start)
    await eventually(
        lambda: [frame["held"] for frame in gm.frames if frame["type"] == "lease"] == [True, False, True]
    )
    await play_round(fight)
    assert fight.events[2]["action"] == {"key": "gant-epee.action.feinte"}


@on_postgres
async def test_a_server_without_its_database_is_alive_but_not_ready(local, postgres):
    async def statuses():
        async with aiohttp.ClientSession(local.url) as http:
            return [(await http.get(route)).status for route in ("/healthz", "/readyz")]

    async def is_ready():
        return await statuses() == [200, 200]

    assert await is_ready()
    await asyncio.to_thread(postgres.stop)
    try:
        assert await statuses() == [200, 503]
    finally:
        await asyncio.to_thread(postgres.start)
    await eventually(is_ready)


def test_a_wrong_url_gets_one_line_without_the_password(postgres):
    right = postgres.new_database()
    for url in (
        right.replace(PASSWORD, "s3cret"),
        right.replace(PASSWORD, "s3cret/x"),
        f"{right}_missing",
        right.replace(f":{postgres.port}/", ":99999/"),
        right.replace(f":{postgres.port}/", f":{postgres.port},/"),
        right.replace("postgresql", "mysql"),
    ):
        done = estoc("pair", "--database", url)
        assert (done.code, done.err.count("\n")) == (2, 1)
        assert "s3cret" not in done.err
        assert PASSWORD not in done.err


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    monkeypatch.delitem(sys.modules, "estoc.store.postgres", raising=False)
    done = estoc("pair", "--database", "postgresql://estoc:s3cret@127.0.0.1/estoc")
    assert (done.code, "[postgres]" in done.err, "s3cret" in done.err) == (2, True, False)


@on_postgres
async def test_behind_the_sample_proxy_a_campaign_meets_on_one_server_and_moves_to_the_other(
    local, other, tmp_path
):
    port = free_port()
    sample = (DOCS / "deploy" / "nginx.conf").read_text("utf-8")
    sample = re.sub(r"ssl_certificate.*", "", sample).replace("443 ssl", f"127.0.0.1:{port}")
    sample = re.sub(r":862([67])", lambda at: f":{(local if at[1] == '6' else other).port}", sample)
    with nginx_with(tmp_path / "nginx", sample, port):
        proxy = Seating(local.data, local.database)
        proxy.url = f"http://127.0.0.1:{port}/duel"
        fights = []
        for number in range(16):
            gm = await proxy.gm(f"campaign {number}")
            fight = await begin(gm)
            fights.append((fight, await (await proxy.player(gm, "a")).watch(fight.encounter)))
        here, there = (set(each.server.tables.loaded) for each in (local, other))
        assert (bool(here), bool(there), here & there) == (True, True, set())

        await other.stop()
        fight, seen = next(pair for pair in fights if pair[0].encounter in there)
        await play_round(fight)
        await seen.until(lambda view: view["round"] == 2)
        await proxy.close_clients()
