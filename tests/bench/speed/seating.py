"""Makes the benchmark's campaigns and seats, and prints their keys."""

import asyncio
import json
import sys
from pathlib import Path

from estoc.store import campaigns, seats
from estoc.store.connect import open_store


async def seat_everybody(folder, database, tables, fighters):
    """A campaign a table, with the seats of `cast` in toy.mjs."""
    heroes = [f"f{index}" for index in range(round(fighters * 0.4))]

    async def table(db, number):
        campaign = await campaigns.ensure_campaign(db, f"table {number}")
        keys = []
        for role, owns in [("gm", []), *(("player", heroes[seat::4]) for seat in range(4))]:
            ticket = await seats.invite(db, campaign.id, role, role, owns)
            keys.append((await seats.redeem_ticket(db, ticket.secret, ""))[1])
        return keys

    async with open_store(folder, database) as db:
        return await asyncio.gather(*(table(db, number) for number in range(tables)))


if __name__ == "__main__":
    folder, database, *sizes = sys.argv[1:]
    print(json.dumps(asyncio.run(seat_everybody(Path(folder), database or None, *map(int, sizes)))))
