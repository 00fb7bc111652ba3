"""All that one server process holds: its store, its fights and its sockets.

The life of a socket:

1. `app` routes it to `socket.serve_socket`, which gives it a `Sender`.
2. `handshake` checks its key, ticket or code, and makes a `Connection` for that seat. The connection joins
   its campaign's `CampaignSockets`.
3. `socket` reads its requests one by one, checks them against `limits`, and calls their `handlers`.
4. A handler that changes a fight gets its `Table` from `tables`, and has it carry out a command. The table
   sends the updates to those who watch; the handler's result is the receipt.

Several servers may share a PostgreSQL store. A write then comes with a line of news, such as `entry ID`,
which the other servers `hear`: they read what changed, and tell their own sockets.

Once a second, `_sweep` unloads idle fights, asks again for writers' leases, and wakes stalled fights.
"""

import asyncio
import hmac
import logging
import secrets
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from aiohttp import web

from estoc.engine import Refusal
from estoc.store import campaigns, encounters, seats
from estoc.store.database import LEASES_LOST, NEWS_MISSED, Database, Unavailable
from estoc.store.seats import Seat
from estoc.table.tables import Tables
from estoc.text.keys import server_text
from estoc.web.campaign_sockets import CampaignSockets
from estoc.web.cast_news import CastNews
from estoc.web.metrics import Metrics
from estoc.web.sender import Sender

log = logging.getLogger(__name__)

IDLE_SECONDS = 60.0
SWEEP_SECONDS = 1.0


class Server:
    def __init__(self, db: Database, public_url: str | None, hosts: frozenset[str]) -> None:
        self.db = db
        self.public_url = public_url
        self.hosts = hosts
        """The names that it answers to, besides any IP address."""
        self.tables = Tables(db)
        self.cast_news = CastNews(self.tables, self.spawn)
        self._by_campaign: dict[str, CampaignSockets] = {}
        self.senders: set[Sender] = set()
        self.opening = 0
        """How many sockets have yet to say who they are."""
        self.metrics = Metrics()
        self.metrics.sockets.set_function(lambda: len(self.senders))
        self.metrics.fights.set_function(lambda: len(self.tables.loaded))
        self.id = ""
        self._secret = b""
        self._gm_key: tuple[str, str] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, gm_key: str | None) -> None:
        """`gm_key` opens a GM's seat in the default campaign. It is never stored."""
        self.id = await campaigns.lasting_value(self.db, "id", campaigns.new_id())
        self._secret = bytes.fromhex(await campaigns.lasting_value(self.db, "secret", secrets.token_hex(32)))
        if gm_key:
            campaign = await campaigns.ensure_campaign(self.db)
            self._gm_key = (
                seats.hashed(gm_key),
                await seats.permanent_seat(self.db, campaign.id, "ESTOC_GM_KEY"),
            )
        self.db.listeners.append(self._notified)
        self.spawn(self.tables.wake(await encounters.driven_encounters(self.db)))
        self.spawn(self._sweep())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.tables.close()
        await asyncio.gather(
            *self._tasks, *(each.close(1001) for each in self.senders), return_exceptions=True
        )

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()) and not isinstance(error, Refusal):
                log.error("A background task failed", exc_info=error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)
        return task

    def proof(self, challenge: str) -> str:
        return hmac.new(self._secret, challenge.encode(), "sha256").hexdigest()

    async def seat_for_key(self, key: str, origin: str | None) -> Seat:
        if self._gm_key and hmac.compare_digest(seats.hashed(key), self._gm_key[0]):
            if seat := await seats.find_seat(self.db, self._gm_key[1]):
                return seat
            raise Refusal("revoked", server_text("revoked"))
        return await seats.seat_for_key(self.db, key, origin)

    def sockets_of(self, campaign: str) -> CampaignSockets:
        if campaign not in self._by_campaign:
            self._by_campaign[campaign] = CampaignSockets(self.db, campaign)
        return self._by_campaign[campaign]

    async def hear(self, news: str) -> None:
        """Act on the news of a write: this server's own, or another's."""
        if news == LEASES_LOST:
            for each in self._by_campaign.values():
                each.drop_writer()
        elif news == NEWS_MISSED:
            for key in self.tables.loaded:
                self.spawn(self._hear_with_retries(f"encounters - {key}"))
            for campaign in self._by_campaign:
                self.spawn(self._hear_with_retries(f"seats {campaign}"))
                self.spawn(self._hear_with_retries(f"encounters {campaign} -"))
        match news.split():
            case ["entry", encounter_id] if (
                table := self.tables.loaded.get(encounter_id)
            ) and not table.discarded:
                await table.catch_up()
            case ["encounters", campaign, encounter_id]:
                if table := self.tables.loaded.get(encounter_id):
                    await table.notice_if_discarded()
                await self.hear(f"entry {encounter_id}")
                if sockets := self._by_campaign.get(campaign):
                    # A fight's start may have linked a character to a player's actor.
                    await sockets.refresh_seats()
                    await sockets.list_encounters()
            case ["seats", campaign] if sockets := self._by_campaign.get(campaign):
                await sockets.refresh_seats()
                await self.cast_news.hear(campaign)
            case ["cast", campaign]:
                await self.hear(f"seats {campaign}")

    def _notified(self, news: str) -> None:
        # Most news is of entries, in fights that only another server follows.
        kind, _, encounter_id = news.partition(" ")
        if kind != "entry" or encounter_id in self.tables.loaded:
            self.spawn(self._hear_with_retries(news))

    async def _hear_with_retries(self, news: str) -> None:
        """News is sent only once, and may be of a revoked seat. So try until the store can be read."""
        while True:
            try:
                return await self.hear(news)
            except Unavailable:
                await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.tables.unload_idle(IDLE_SECONDS)
            for campaign, sockets in list(self._by_campaign.items()):
                if sockets.empty:
                    del self._by_campaign[campaign]
            for sockets in [each for each in self._by_campaign.values() if each.lacks_writer]:
                with suppress(Refusal):
                    await sockets.assign_lease()
            if self.db.shared:
                with suppress(Refusal):
                    await self.tables.wake_stalled()


SERVER = web.AppKey("server", Server)
