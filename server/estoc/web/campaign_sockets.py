"""The sockets of one campaign on this server, and which of them writes to the tabletop."""

import asyncio

from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.engine.views import Viewer
from estoc.store import encounters, seats
from estoc.store.database import Database
from estoc.store.seats import Seat
from estoc.text.keys import server_text
from estoc.web import limits
from estoc.web.connection import Connection, seat_form


class CampaignSockets:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db = db
        self._campaign = campaign
        self._lease = f"writer {campaign}"
        self._turn = asyncio.Lock()
        self._arriving = 0
        self.connections: list[Connection] = []
        self.candidates: list[Connection] = []
        self.writer: Connection | None = None
        self.claimed = Viewer()
        """The fighters that any player owns."""

    @property
    def empty(self) -> bool:
        return not (self.connections or self.writer or self._arriving or self._turn.locked())

    async def admit(self, connection: Connection, welcome: Json) -> None:
        self._arriving += 1
        try:
            await self._seat(connection, welcome)
        finally:
            self._arriving -= 1

    async def _seat(self, connection: Connection, welcome: Json) -> None:
        """The seat is read again, in turn, lest a revocation or a new fight fall just before the welcome."""
        async with self._turn:
            seat = (await self._stored_seats()).get(connection.seat.id)
            if seat is None:
                raise Refusal("revoked", server_text("revoked"))
            if sum(other.seat.id == seat.id for other in self.connections) >= limits.SOCKETS_A_SEAT:
                raise Refusal("limit", server_text("limit.sockets_a_seat", limit=limits.SOCKETS_A_SEAT))
            listing = await encounters.open_encounters(self._db, self._campaign)
            connection.seat = seat
            self.connections.append(connection)
            connection.send(welcome | {"seat": seat_form(seat), "encounters": listing})

    async def refresh_seats(self) -> None:
        """Bring each socket in line with its stored seat."""
        async with self._turn:
            stored = await self._stored_seats()
            for connection in list(self.connections):
                if seat := stored.get(connection.seat.id):
                    await connection.reseat(seat)
                else:
                    connection.dismiss(Refusal("revoked", server_text("revoked")))

    async def list_encounters(self) -> None:
        async with self._turn:
            listing = await encounters.open_encounters(self._db, self._campaign)
            for connection in self.connections:
                connection.send({"type": "encounters", "encounters": listing})

    async def stand(self, connection: Connection, *, want: bool) -> None:
        if want and connection not in self.candidates:
            self.candidates.append(connection)
        elif not want and connection in self.candidates:
            self.candidates.remove(connection)
        await self.settle_lease()

    async def settle_lease(self) -> None:
        """The holder keeps the lease while he stands. Then it goes to whoever has stood longest."""
        async with self._turn:
            if self.writer is not None and self.writer not in self.candidates:
                self.depose()
                await self._db.release(self._lease)
            if self.writer is None and self.candidates and await self._db.try_hold(self._lease):
                if self.candidates:
                    self.writer = self.candidates[0]
                    self.writer.send({"type": "lease", "held": True})
                else:
                    await self._db.release(self._lease)

    def depose(self) -> None:
        if self.writer is not None:
            self.writer.send({"type": "lease", "held": False})
            self.writer = None

    async def _stored_seats(self) -> dict[str, Seat]:
        stored = await seats.seats_of(self._db, self._campaign)
        self.claimed = Viewer(
            owns=frozenset().union(*(seat.owns for seat in stored if seat.role == "player"))
        )
        return {seat.id: seat for seat in stored}
