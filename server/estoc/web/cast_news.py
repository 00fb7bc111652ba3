"""What follows from a change in a campaign's cast or fights: other fights, and sheets, are kept in line."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

from estoc.engine import Refusal
from estoc.table.table import Table
from estoc.table.tables import Tables
from estoc.table.wound_sharing import has_characters, health_of, share_wounds


class CastNews:
    def __init__(self, tables: Tables, spawn: Callable[[Coroutine[Any, Any, None]], object]) -> None:
        self.readers: dict[str, dict[object, Callable[[], Awaitable[None]]]] = {}
        """By campaign and socket: what sends it its sheets, if they have changed."""
        self._tables = tables
        self._spawn = spawn
        self._health: WeakKeyDictionary[Table, tuple[object, Hashable]] = WeakKeyDictionary()
        self._due: set[tuple[str, bool]] = set()
        self._turns: dict[str, asyncio.Lock] = {}
        tables.listeners.append(self._table_changed)

    async def tell(self, campaign: str) -> None:
        """Act on a change made on this server, and have the others do so."""
        if self._tables.db.shared:
            await self._tables.db.write(("SELECT 1", ()), news=f"cast {campaign}")
        await self.hear(campaign)

    async def hear(self, campaign: str) -> None:
        async with self.turn(campaign):
            await share_wounds(self._tables.of_campaign(campaign))
            for send in list(self.readers.get(campaign, {}).values()):
                with suppress(Refusal):
                    await send()

    def turn(self, campaign: str) -> asyncio.Lock:
        """Held while sheets are read and sent, so that an older one never follows a newer."""
        return self._turns.setdefault(campaign, asyncio.Lock())

    def forget(self, campaign: str, reader: object) -> None:
        readers = self.readers.get(campaign, {})
        if readers.pop(reader, None) and not readers:
            del self.readers[campaign]

    def _table_changed(self, table: Table) -> None:
        campaign, state = table.encounter.campaign, table.run.state
        seen, health = self._health.get(table, (None, None))
        if state is seen:
            return
        if not ((of_the_cast := has_characters(table)) or campaign in self.readers):
            self._health[table] = state, None
            return
        now = self._health[table] = state, health_of(state)
        if now[1] != health and (campaign, of_the_cast) not in self._due:
            self._due.add((campaign, of_the_cast))
            self._spawn(self._follow(campaign, everywhere=of_the_cast))

    async def _follow(self, campaign: str, *, everywhere: bool) -> None:
        # Changes that come while the last is being followed make one more turn between them.
        async with self.turn(campaign):
            self._due.discard((campaign, everywhere))
        await (self.tell if everywhere else self.hear)(campaign)
