"""Plays many tables through real server processes while it kills them, cuts sockets and repeats commands.

The seed fixes the faults and the choices; the machine's timing decides how they interleave.
"""

import asyncio
import itertools
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from estoc import rulesets
from estoc.client import Client, Refused
from estoc.engine.chance import keyed_face
from estoc.engine.run import Run
from estoc.store import encounters
from estoc.store.connect import open_store
from estoc.table.plans import StoredPlans
from estoc.table.recorder import dice_in, given_in, read_round_log
from tests.faults.crashing_server import MOMENTS
from tests.support.fights import encounter, fighter
from tests.support.server import GM_KEY, ServerProcess
from tests.support.waiting import eventually

PATIENCE = 180


def crashing_server(data, database=None):
    return ServerProcess(data, database=database, program=("-m", "tests.faults.crashing_server"))


class Seat:
    """A client that notes every event as it first hears it."""

    def __init__(self, client, tally):
        self.client = client
        self.heard = {}
        self.contradictions = []
        self._tally = tally
        client.listeners.append(self._note)

    def _note(self, frame):
        for event in frame.get("events", ()):
            if self.heard.setdefault(event["seq"], event) != event:
                self.contradictions.append(event)

    def cut(self):
        if socket := self.client._socket:
            socket.transport.abort()
            self._tally["sockets cut"] += 1


class FaultyTable:
    """A GM with two guards, one of them piloted, against two players."""

    def __init__(self, url, rng, tally):
        self._url, self._rng, self._tally = url, rng, tally
        self._numbers = itertools.count()
        self.acknowledged = {}

    async def sit_down(self):
        gm = await Client.connect(self._url, key=GM_KEY, patience=PATIENCE)
        tough = {"pv": 9999}
        people = [fighter(key, "roi", sheet=tough) for key in ("a", "b")]
        people.append(fighter("garde", "cardinal", sheet=tough, visibility="veiled"))
        people.append(fighter("pilote", "cardinal", sheet=tough, pilot="plain"))
        spec = encounter(*people, settings={"round_limit": 100_000})
        self.id = (await gm.request("start", encounter=spec))["encounter"]
        self.seats = {"garde": Seat(gm, self._tally)}
        for key in ("a", "b"):
            ticket = (await gm.request("invite", role="player", owns=[key]))["ticket"]
            self.seats[key] = Seat(
                await Client.connect(self._url, ticket=ticket, patience=PATIENCE), self._tally
            )
        self.watches = {key: await seat.client.watch(self.id) for key, seat in self.seats.items()}

    async def play(self, stop):
        rng = self._rng
        while not stop.is_set():
            who, luck = rng.choice(list(self.seats)), rng.random()
            if luck < 0.03:
                asyncio.get_running_loop().call_later(rng.random() / 200, self.seats[who].cut)
            if luck > 0.93 and self.acknowledged:
                await self._repeat()
            elif luck > 0.91:
                await self._give("garde", "undo", dice=rng.choice(["keep", "anew"]))
            elif luck > 0.86:
                ruling = {"kind": "act", "action": "test", "params": {"fighter": rng.choice(["a", "garde"])}}
                await self._give("garde", "ruling", ruling=ruling)
            else:
                view = self.watches[who].view
                action = rng.choice(["attaque", "feinte", "se_fendre", "esquive"])
                params = view["menus"][who]["default"]["params"]
                await self._give(
                    who, "answer", prompt=view["prompt"]["id"], fighter=who, action=action, params=params
                )
            await asyncio.sleep(rng.random() / 50)

    async def _give(self, who, kind, **body):
        body["id"] = f"play-{next(self._numbers)}"
        try:
            await self._insist(who, kind, body)
        except Refused as refused:
            assert refused.code in ("late", "not_found"), refused.frame
            self._tally["refused as late"] += 1
        else:
            self.acknowledged[f"{self.seats[who].client.welcome['seat']['id']}/{body['id']}"] = (
                who,
                kind,
                body,
            )
            self._tally["commands acknowledged"] += 1

    async def _repeat(self):
        await self._insist(*self._rng.choice(list(self.acknowledged.values())[-20:]))
        self._tally["commands repeated"] += 1

    async def _insist(self, who, kind, body):
        while True:
            try:
                return await self.watches[who].request(kind, **body)
            except Refused as refused:
                if refused.code != "unavailable":
                    raise
                self._tally["refused as unavailable"] += 1
                await asyncio.sleep(0.2)

    async def check(self, db):
        await self._check_the_clients()
        entries = [entry async for entry in encounters.forwards(db, self.id)]
        stored = [entry.command for entry in entries[1:] if entry.command]
        assert stored == list(self.acknowledged), (
            "the journal is not exactly the acknowledged commands, in order"
        )
        found = await encounters.find_encounter(db, self.id)
        for die in (die for entry in entries for die in dice_in(entry)):
            assert die.face == keyed_face(
                getattr(found.setup.seeds, die.source), die.address, die.faces, die.take
            )
            self._tally["dice checked"] += 1
        _check_the_state(found, entries, await StoredPlans.read(db, entries))

    async def _newcomer(self, seat):
        """None while the balancer still shuns the servers that it saw die."""
        with suppress(ConnectionError):
            return await Client.connect(self._url, key=seat.client.key)

    async def _check_the_clients(self):
        await self.watches["garde"].until(lambda view: "pilote" in view["answers"])
        for who, seat in self.seats.items():
            async with await eventually(partial(self._newcomer, seat)) as newcomer:
                truth = await newcomer.watch(self.id)
            async with asyncio.timeout(PATIENCE):
                await self.watches[who].until(lambda view, truth=truth: view == truth.view)
                await seat.client.request("ping")
            assert self.watches[who].events == truth.events
            assert (list(seat.heard.values()), seat.contradictions) == (truth.events, [])
            await seat.client.close()


def _check_the_state(found, entries, plans):
    """A run that is given each stored input once, and is never interrupted, ends in the stored state."""
    rules, run, checkpoint = rulesets.with_data(found.ruleset, found.setup.data), None, 0
    for index, entry in enumerate(entries):
        checkpoint = index if entry.checkpoint else checkpoint
        if run is None or entry.undoes:
            run = Run.resume(rules, read_round_log(rules, [entry], plans)[0], found.setup.seeds)
        else:
            for given in given_in(entry):
                run.apply(given)
    assert run.state == read_round_log(rules, entries[checkpoint:], plans)[1]


async def play_through_faults(url, servers, *, seed, tables, kills, outage=None):
    """`servers` are running behind `url`. `outage` is one more fault. Returns what happened, counted."""
    rng, tally, stop = Random(seed), Counter(), asyncio.Event()
    playing = [FaultyTable(url, Random(f"{seed}/{number}"), tally) for number in range(tables)]
    await asyncio.gather(*(table.sit_down() for table in playing))
    async with asyncio.TaskGroup() as group:
        for table in playing:
            group.create_task(table.play(stop))
        if outage:
            await _progress(tally, 10 * tables)
            await outage(tally)
        for number in range(kills):
            server = servers[number % len(servers)]
            await _kill(server, rng, tally)
            # Each start is armed for that server's next kill, and the last is left alone.
            last = number + len(servers) >= kills
            moment = "never" if last else (*MOMENTS, "never")[(number // len(servers)) % 4]
            server.env["ESTOC_CRASH"] = f"{moment} {rng.randint(3, 25)}"
            await server.start()
        await _progress(tally, 10 * tables)
        stop.set()
    async with open_store(servers[0].data, servers[0].database) as db:
        for table in playing:
            await table.check(db)
    return tally


async def _kill(server, rng, tally):
    moment = server.env.get("ESTOC_CRASH", "never 0").rpartition(" ")[0]
    before = tally["commands acknowledged"]
    # Behind a balancer an armed server may get no client, and so never reach its moment.
    while (
        moment != "never" and server.process.poll() is None and tally["commands acknowledged"] < before + 400
    ):
        await asyncio.sleep(0.02)
    if server.process.poll() is None:
        await _progress(tally, rng.randint(10, 60))
        moment = "at any moment"
    await server.kill()
    tally[f"kills {moment}"] += 1


async def _progress(tally, commands):
    goal = tally["commands acknowledged"] + commands
    async with asyncio.timeout(PATIENCE):
        while tally["commands acknowledged"] < goal:
            await asyncio.sleep(0.02)
