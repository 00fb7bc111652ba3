"""The short form. For the long one: ESTOC_KILLS=200 pytest -s tests/faults --timeout 0"""

import asyncio
import os

from tests.faults.crashing_server import MOMENTS
from tests.faults.harness import crashing_server, play_through_faults
from tests.support.nginx import nginx
from tests.support.postgres import on_postgres
from tests.support.waiting import eventually

KILLS = int(os.environ.get("ESTOC_KILLS", "5"))
SEED = int(os.environ.get("ESTOC_SEED", "1"))
TABLES = 4 if KILLS < 50 else 12


async def test_nothing_is_lost_when_the_server_is_killed(tmp_path):
    async with crashing_server(tmp_path / "data") as server:
        tally = await play_through_faults(server.url, [server], seed=SEED, tables=TABLES, kills=KILLS)
    print(dict(tally))
    assert all(tally[f"kills {moment}"] for moment in MOMENTS)
    assert tally["sockets cut"] and tally["commands repeated"] and tally["dice checked"]
    assert "Traceback" not in server.output


@on_postgres
async def test_nothing_is_lost_on_two_servers_behind_nginx_with_the_database_restarted(
    tmp_path, database, postgres
):
    async def restart_the_database(tally):
        await asyncio.to_thread(postgres.stop)
        try:
            await eventually(lambda: tally["refused as unavailable"])
        finally:
            await asyncio.to_thread(postgres.start)

    async with (
        crashing_server(tmp_path / "one", database) as one,
        crashing_server(tmp_path / "two", database) as two,
    ):
        with nginx(tmp_path / "nginx", {"/": [one.port, two.port]}) as url:
            tally = await play_through_faults(
                url, [one, two], seed=SEED, tables=TABLES, kills=KILLS, outage=restart_the_database
            )
    print(dict(tally))
    assert "Traceback" not in one.output + two.output
