"""Faults other than a kill: of the disk, the database, the rules and the clients."""

import asyncio
import signal
import socket
import sqlite3
import sys

import psutil
import pytest

from estoc.client import Refused
from estoc.rulesets.gant_epee import GantEpee, melee
from estoc.web import limits
from tests.support.command import estoc
from tests.support.fights import begin, encounter, fighter, play_round
from tests.support.raw import raw
from tests.support.server import ServerProcess
from tests.support.waiting import eventually


async def test_a_full_disk_refuses_commands_and_recovers(server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system cannot cap another process's files")
    fight = await begin(await server.gm())
    await fight.answer("a", "feinte")
    process = psutil.Process(server.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, ((server.data / "estoc.sqlite3-wal").stat().st_size, unlimited[1]))
    with pytest.raises(Refused, match="cannot write to its disk") as refused:
        await fight.answer("b", "attaque")
    assert refused.value.code == "unavailable"
    assert (await (await server.gm()).watch(fight.encounter)).view == fight.view
    process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    await fight.answer("b", "attaque")
    assert fight.events[2]["action"] == {"key": "gant-epee.action.feinte"}


@pytest.mark.parametrize(
    ("pragma", "cure", "cause"),
    [
        ("query_only = ON", "query_only = OFF", "readonly"),
        ("max_page_count = 1", "max_page_count = 99999", "full"),
    ],
)
async def test_sqlite_s_own_read_only_and_full_errors_are_explained(local, pragma, cure, cause):
    fight = await begin(await local.gm())
    local.db._writer.execute(f"PRAGMA {pragma}")
    with pytest.raises(Refused, match=cause):
        for _ in range(5):
            await play_round(fight)
    stuck_in = fight.view["round"]
    local.db._writer.execute(f"PRAGMA {cure}")
    await play_round(fight)
    assert fight.view["round"] == stuck_in + 1


@pytest.mark.parametrize("damage", ["header", "cut", "page", "foreign"])
async def test_a_damaged_or_foreign_database_is_reported_and_left_as_it_is(local, damage):
    await play_round(await begin(await local.gm()))
    await local.close_clients()
    await local.stop()
    file = local.data / "estoc.sqlite3"
    whole = file.read_bytes()
    if damage == "foreign":
        file.unlink()
        sqlite3.connect(file).execute("CREATE TABLE recipes (name)").connection.close()
    else:
        spoilt = {"header": b"?" * 99 + whole[99:], "cut": whole[:9000], "page": whole[:-8192] + b"?" * 8192}
        file.write_bytes(spoilt[damage])
    found = file.read_bytes()
    if damage == "page":
        async with ServerProcess(local.data) as server:
            with pytest.raises(Refused, match="is damaged"):
                gm = await server.gm()
                await gm.watch(gm.welcome["encounters"][0]["id"])
            spoilt_pages = file.read_bytes()[-8192:]
        assert spoilt_pages == found[-8192:]
    else:
        done = await asyncio.to_thread(estoc, "pair", "--data", local.data)
        assert (done.code, str(file) in done.err, file.read_bytes()) == (2, True, found)


async def test_a_second_server_on_the_folder_is_refused(local):
    with pytest.raises(AssertionError, match="already using the folder"):
        await ServerProcess(local.data).start()
    await play_round(await begin(await local.gm()))


async def test_a_fault_in_the_rules_stops_that_command_alone(local, monkeypatch):
    gm = await local.gm()
    fight = await begin(gm)
    await fight.answer("a", "feinte")
    with monkeypatch.context() as broken:
        broken.setattr(melee, "pairs", lambda *_: 1 / 0)
        with pytest.raises(Refused, match="Nothing has changed"):
            await fight.answer("b", "attaque")
        await fight.rule("gauge", fighter="a", gauge="pv", value=40)
    with monkeypatch.context() as broken:
        broken.setattr(GantEpee, "badges", lambda *_: 1 / 0)
        with pytest.raises(Refused, match="fault"):
            await fight.answer("b", "attaque")
    await fight.answer("b", "attaque")
    assert [event["kind"] for event in fight.events] == ["start", "round", "ruling", "exchange", "round"]


async def test_a_fault_in_a_pilot_pauses_its_fight_alone(local, monkeypatch):
    gm = await local.gm()
    with monkeypatch.context() as broken:
        broken.setattr(local.server.tables.tactics, "propose", lambda *_, **__: 1 / 0)
        fight = await begin(gm, fighter("a"), fighter("b", pilot="tactician"))
        await fight.until(lambda view: view["settings"]["paused"])
        await play_round(await begin(gm))
    assert "core.event.pilot_failed" in [event["text"]["key"] for event in fight.events]
    await fight.rule("control", fighters=["b"], pilot="plain")
    await fight.rule("settings", settings={"paused": False})
    await fight.until(lambda view: "b" in view["answers"])


async def test_a_client_that_stops_reading_is_dropped_and_resumes(local, monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 2**16)
    gm = await local.gm()
    crowd = [fighter(side, count=15, sheet={"pv": 9999}) for side in "ab"]
    fight = await begin(gm, *crowd)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", local.port))
    async with raw(local, local.gm_key, sock=narrow) as deaf:
        await deaf.exchange({"type": "watch", "id": "w", "encounter": fight.encounter})
        deaf.socket.transport.pause_reading()
        while len(local.server.senders) > 1:
            assert fight.view["round"] < 200
            await fight.request(
                "answer_default", prompt=fight.view["prompt"]["id"], fighters=fight.view["order"]
            )
    async with raw(local, local.gm_key) as back:
        await back.send({"type": "watch", "id": "w", "encounter": fight.encounter, "since": 2})
        assert (await back.receive())["events"] == fight.events[2:]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_ends_the_server_cleanly_and_no_key_is_in_its_log(tmp_path, number):
    async with ServerProcess(tmp_path / "data", "--json-logs") as server:
        gm = await server.connect(code=server.code)
        player = await server.player(gm, "a")
        with pytest.raises(Refused):
            await server.connect(key="a-mistyped-secret")
        with pytest.raises(Refused):
            await gm.request("start", encounter=encounter(title=gm.key * 9))
        fight = await begin(
            gm, *(fighter(key, pilot="plain", sheet={"pv": 999}) for key in "ab"), settings={"pace": 0}
        )
        await fight.until(lambda view: view["round"] > 2)
        async with raw(server, server.gm_key) as bystander:
            server.process.send_signal(number)
            await bystander.socket.wait_closed()
        await eventually(lambda: server.process.poll() is not None)
    assert (server.process.returncode, bystander.socket.close_code) == (0, 1001)
    assert not (server.data / "estoc.sqlite3-wal").exists()
    assert '"message":"A seat connected"' in server.output
    for secret in ("Traceback", gm.key, player.key, server.gm_key, "a-mistyped-secret"):
        assert secret not in server.output
