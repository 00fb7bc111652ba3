"""How soon the tables of a killed server go on at another, behind nginx."""

import asyncio
import tempfile
import time
from pathlib import Path

from estoc.client import Client
from estoc.store import encounters
from estoc.store.connect import open_store
from tests.support.fights import begin, encounter, fighter
from tests.support.nginx import nginx
from tests.support.programs import free_port
from tests.support.server import GM_KEY, ServerProcess
from tests.support.waiting import eventually


async def seconds_to_go_on(database):
    with tempfile.TemporaryDirectory() as name:
        doomed, heir = (ServerProcess(Path(name, each), database=database) for each in ("doomed", "heir"))
        heir.port = free_port()
        async with doomed, open_store(None, database) as db:
            with nginx(Path(name, "nginx"), {"/": [doomed.port, heir.port]}) as url:
                # The heir starts late, so that the client has landed on the other.
                async with await Client.connect(url, key=GM_KEY) as gm, heir:
                    return await _measure(doomed, heir, gm, db)


async def _measure(doomed, heir, gm, db):
    await gm.request("lease")
    second_tab = await heir.gm()
    await second_tab.request("lease")
    fight = await begin(gm)
    pilots = [fighter(key, pilot="plain", sheet={"pv": 9999}) for key in "ab"]
    unwatched = (await gm.request("start", encounter=encounter(*pilots)))["encounter"]
    await asyncio.sleep(2)
    await doomed.kill()
    killed, last = time.monotonic(), await encounters.head(db, unwatched, None)

    async def moved():
        return await encounters.head(db, unwatched, None) != last

    async def timed(awaitable):
        await awaitable
        return time.monotonic() - killed

    awaited = {
        "the next answer is acknowledged": fight.answer("a", "attaque"),
        "another tab holds the lease": eventually(
            lambda: {"type": "lease", "held": True} in second_tab.frames
        ),
        "an unwatched fight of pilots moves": eventually(moved),
    }
    return dict(zip(awaited, await asyncio.gather(*map(timed, awaited.values())), strict=True))
