"""The sockets of one campaign on this server, and which of them writes to the tabletop."""

import asyncio
from functools import reduce
from typing import Protocol

from estoc.campaign.seating import Holdings, holdings_of
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.store import encounters, seats
from estoc.store.database import Database
from estoc.store.seats import Seat
from estoc.text.keys import server_text
from estoc.web import limits


class Member(Protocol):
    """What a campaign needs of each of its connections."""

    seat: Seat
    holdings: Holdings

    def send(self, frame: Json) -> None: ...

    async def reseat(self, seat: Seat, holdings: Holdings) -> None: ...

    def dismiss(self, reason: Refusal) -> None: ...


class CampaignSockets:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db = db
        self._campaign = campaign
        self._lease = f"writer {campaign}"
        self._lock = asyncio.Lock()
        self._arriving = 0
        self.connections: list[Member] = []
        self.candidates: list[Member] = []
        """Those who want the writer's lease, in the order in which they asked."""
        self.writer: Member | None = None
        self.players = Holdings()
        """All that any player plays."""
        self._holdings: dict[str, Holdings] = {}

    @property
    def empty(self) -> bool:
        return not (self.connections or self.writer or self._arriving or self._lock.locked())

    @property
    def lacks_writer(self) -> bool:
        return bool(self.candidates) and self.writer is None

    async def admit(self, connection: Member, welcome: Json) -> None:
        self._arriving += 1
        try:
            await self._add(connection, welcome)
        finally:
            self._arriving -= 1

    async def _add(self, connection: Member, welcome: Json) -> None:
        """The seat and the fights are read under the lock, so that the socket misses no change to them."""
        async with self._lock:
            seat = (await self._stored_seats()).get(connection.seat.id)
            if seat is None:
                raise Refusal("revoked", server_text("revoked"))
            if sum(other.seat.id == seat.id for other in self.connections) >= limits.SOCKETS_A_SEAT:
                raise Refusal("limit", server_text("limit.sockets_a_seat", limit=limits.SOCKETS_A_SEAT))
            listing = await encounters.open_encounters(self._db, self._campaign)
            connection.seat, connection.holdings = seat, self._holdings.get(seat.id, Holdings())
            self.connections.append(connection)
            connection.send(welcome | {"seat": seat_form(seat), "encounters": listing})

    def remove(self, connection: Member) -> bool:
        """True if it held or wanted the lease, which must then be assigned again."""
        self.connections.remove(connection)
        if wanted_lease := connection in self.candidates:
            self.candidates.remove(connection)
        return wanted_lease

    async def refresh_seats(self) -> None:
        """Bring each socket in line with its stored seat."""
        async with self._lock:
            stored = await self._stored_seats()
            for connection in list(self.connections):
                if seat := stored.get(connection.seat.id):
                    await connection.reseat(seat, self._holdings.get(seat.id, Holdings()))
                else:
                    connection.dismiss(Refusal("revoked", server_text("revoked")))

    async def list_encounters(self) -> None:
        async with self._lock:
            listing = await encounters.open_encounters(self._db, self._campaign)
            for connection in self.connections:
                connection.send({"type": "encounters", "encounters": listing})

    async def ask_for_lease(self, connection: Member, *, want: bool) -> None:
        if want and connection not in self.candidates:
            self.candidates.append(connection)
        elif not want and connection in self.candidates:
            self.candidates.remove(connection)
        await self.assign_lease()

    async def assign_lease(self) -> None:
        """The writer keeps the lease as long as he wants it. Then it goes to whoever asked first."""
        async with self._lock:
            if self.writer is not None and self.writer not in self.candidates:
                self.drop_writer()
                await self._db.release(self._lease)
            if self.writer is None and self.candidates and await self._db.try_hold(self._lease):
                if self.candidates:
                    self.writer = self.candidates[0]
                    self.writer.send({"type": "lease", "held": True})
                else:
                    await self._db.release(self._lease)

    def drop_writer(self) -> None:
        if self.writer is not None:
            self.writer.send({"type": "lease", "held": False})
            self.writer = None

    async def _stored_seats(self) -> dict[str, Seat]:
        stored = await seats.seats_of(self._db, self._campaign)
        self._holdings = await holdings_of(self._db, self._campaign, stored)
        self.players = reduce(Holdings.joined, self._holdings.values(), Holdings())
        return {seat.id: seat for seat in stored}


def seat_form(seat: Seat) -> Json:
    return {"id": seat.id, "role": seat.role, "name": seat.name, "user": seat.user, "owns": sorted(seat.owns)}
