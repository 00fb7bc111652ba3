"""`estoc run` with `--data` and with `--server`."""

import asyncio
import json
import socket

import pytest

from estoc import rulesets
from estoc.store.connect import open_store
from tests.support.command import estoc
from tests.support.fights import encounter, fighter


@pytest.fixture
def run(tmp_path):
    async def play(fight, *arguments, **environment):
        file = tmp_path / "fight.json"
        file.write_text(json.dumps(fight, indent=1))
        return await asyncio.to_thread(estoc, "run", file, "--json", "--seed", 5, *arguments, **environment)

    return play


@pytest.fixture
def run_on(run):
    return lambda server, fight: run(fight, "--server", server.url, ESTOC_GM_KEY=server.gm_key)


def the_fight(done):
    """All that must not depend on where it was played."""
    events = [
        {key: value for key, value in event.items() if key not in ("seq", "entry")}
        for event in done.json["events"]
        if event["kind"] not in ("start", "close")
    ]
    return done.json | {"events": events, "encounter": None}


async def statuses(data):
    async with open_store(data) as db:
        return [status for (status,) in await db.read("SELECT status FROM encounters ORDER BY started")]


@pytest.mark.parametrize("game", rulesets.installed())
async def test_one_seed_gives_one_fight_offline_recorded_and_served(game, run, run_on, local, tmp_path):
    fight = rulesets.example(game, next(iter(rulesets.examples(game))))
    fighters = [
        each | {"pilot": "random" if index else "plain"} for index, each in enumerate(fight["fighters"])
    ]
    fight = fight | {"fighters": fighters}
    offline = the_fight(await run(fight))
    assert offline["finished"]
    assert the_fight(await run(fight, "--data", tmp_path / "own")) == offline
    assert the_fight(await run_on(local, fight)) == offline
    assert await statuses(tmp_path / "own") == await statuses(local.data) == ["closed"]


async def test_a_script_that_runs_out_leaves_its_fight_open(run, run_on, local, tmp_path):
    fight = encounter(fighter("a", plays=["feinte", "attaque"], dice=[15]), fighter("b", pilot="random"))
    offline = the_fight(await run(fight))
    assert (offline["finished"], offline["rounds"]) == (False, 2)
    assert the_fight(await run(fight, "--data", tmp_path / "own")) == offline
    assert the_fight(await run_on(local, fight)) == offline
    assert await statuses(tmp_path / "own") == await statuses(local.data) == ["running"]


@pytest.mark.parametrize(
    ("fault", "key"),
    [
        ({"plays": ["tir"]}, "fighters[1].plays[1]: “tir”"),
        ({"plays": ["attaque"], "dice": [21]}, "fighters[1].dice: a rolls a d20"),
        ({"sheet": {"escrim": 1}}, "fighters[1].sheet.escrim: "),
    ],
)
async def test_a_fault_reads_the_same_everywhere_and_leaves_no_fight_open(
    fault, key, run, run_on, local, tmp_path
):
    fight = encounter(fighter("a", **fault), fighter("b"))
    message = (await run(fight)).refusal
    assert key in message
    assert (await run(fight, "--data", tmp_path / "own")).refusal == message
    assert (await run_on(local, fight)).refusal == message
    assert "running" not in await statuses(tmp_path / "own") + await statuses(local.data)


async def test_a_pilot_s_impossible_face_does_not_hang_a_served_run(run_on, local):
    done = await run_on(local, encounter(fighter("a", dice=[21]), fighter("b")))
    assert "fighters[1].dice: a rolls a d20, which has no face 21" in done.refusal


async def test_a_run_outlasts_a_server_that_is_killed(run, run_on, server):
    giant = {"pv": 999}
    fight = encounter(fighter("a", sheet=giant, plays=["attaque"] * 60), fighter("b", sheet=giant))
    expected = the_fight(await run(fight))
    gm, begun = await server.gm(), asyncio.Event()
    gm.listeners.append(lambda frame: frame["type"] == "encounters" and begun.set())
    running = asyncio.create_task(run_on(server, fight))
    await begun.wait()
    await server.kill()
    assert not running.done()
    await server.start()
    assert the_fight(await running) == expected


async def test_a_server_that_cannot_be_used_is_explained(run, local, monkeypatch):
    monkeypatch.setattr("estoc.cli.playing.remote._PAUSE", 0)
    fight = encounter()
    assert "ESTOC_GM_KEY" in (await run(fight, "--server", local.url, ESTOC_GM_KEY="")).refusal
    assert "key" in (await run(fight, "--server", local.url, ESTOC_GM_KEY="wrong")).refusal
    assert "such as http://" in (await run(fight, "--server", "8626")).refusal
    assert "does not go with" in (await run(fight, "--server", local.url, "--data", "x")).refusal
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert "No Estoc server answers" in (await run(fight, "--server", url, ESTOC_GM_KEY="k")).refusal
