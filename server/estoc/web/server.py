"""All that one server holds: its store, its fights and its sockets."""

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
from estoc.web.connection import Connection
from estoc.web.metrics import Metrics
from estoc.web.sender import Sender

log = logging.getLogger(__name__)

IDLE_SECONDS = 60.0
SWEEP_SECONDS = 1.0


class Server:
    def __init__(self, db: Database, public_url: str | None) -> None:
        self.db = db
        self.public_url = public_url
        self.tables = Tables(db)
        self.campaigns_here: dict[str, CampaignSockets] = {}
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
                await seats.standing_seat(self.db, campaign.id, "ESTOC_GM_KEY"),
            )
        self.db.listeners.append(lambda news: self.spawn(self._hear_surely(news)))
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
        return self.campaigns_here.get(campaign) or self.campaigns_here.setdefault(
            campaign, CampaignSockets(self.db, campaign)
        )

    def leave(self, connection: Connection) -> None:
        connection.end()
        sockets = self.sockets(connection)
        sockets.connections.remove(connection)
        if connection in sockets.candidates:
            sockets.candidates.remove(connection)
            self.spawn(sockets.settle_lease())

    def sockets(self, connection: Connection) -> CampaignSockets:
        return self.sockets_of(connection.seat.campaign)

    async def hear(self, news: str) -> None:
        """Act on the news of a write: this server's own, or another's."""
        if news == LEASES_LOST:
            for each in self.campaigns_here.values():
                each.depose()
        elif news == NEWS_MISSED:
            for key in self.tables.loaded:
                self.spawn(self._hear_surely(f"entry {key}"))
            for campaign in self.campaigns_here:
                self.spawn(self._hear_surely(f"seats {campaign}"))
                self.spawn(self._hear_surely(f"encounters {campaign} -"))
        match news.split():
            case ["entry", encounter_id] if table := self.tables.loaded.get(encounter_id):
                await table.catch_up()
            case ["encounters", campaign, encounter_id]:
                await self.hear(f"entry {encounter_id}")
                if sockets := self.campaigns_here.get(campaign):
                    await sockets.list_encounters()
            case ["seats", campaign] if sockets := self.campaigns_here.get(campaign):
                await sockets.refresh_seats()

    async def _hear_surely(self, news: str) -> None:
        """News comes once, so it is kept until the store can be read: it may be a revocation."""
        while True:
            try:
                return await self.hear(news)
            except Unavailable:
                await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.tables.let_go_of_idle(IDLE_SECONDS)
            for campaign, sockets in list(self.campaigns_here.items()):
                if sockets.empty:
                    del self.campaigns_here[campaign]
            for sockets in [
                sockets
                for sockets in self.campaigns_here.values()
                if sockets.candidates and sockets.writer is None
            ]:
                with suppress(Refusal):
                    await sockets.settle_lease()
            if self.db.shared:
                with suppress(Refusal):
                    await self.tables.adopt_orphans()


SERVER = web.AppKey("server", Server)
