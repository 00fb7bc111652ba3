"""The sockets of one campaign on this server, and which of them writes to the tabletop."""

import asyncio

from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.engine.views import Lens
from estoc.journal import encounters, seats
from estoc.journal.database import Database, t
from estoc.journal.seats import Seat
from estoc.web import limits
from estoc.web.session import Session, seat_form


class Room:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db = db
        self._campaign = campaign
        self._lease = f"writer {campaign}"
        self._turn = asyncio.Lock()
        self._arriving = 0
        self.sessions: list[Session] = []
        self.candidates: list[Session] = []
        self.writer: Session | None = None
        self.claimed = Lens()
        """The fighters that any player owns."""

    @property
    def empty(self) -> bool:
        return not (self.sessions or self.writer or self._arriving or self._turn.locked())

    async def admit(self, session: Session, welcome: Json) -> None:
        self._arriving += 1
        try:
            await self._seat(session, welcome)
        finally:
            self._arriving -= 1

    async def _seat(self, session: Session, welcome: Json) -> None:
        """The seat is read again, in turn, lest a revocation or a new fight fall just before the welcome."""
        async with self._turn:
            seat = (await self._stored_seats()).get(session.seat.id)
            if seat is None:
                raise Refusal("revoked", t("revoked"))
            if sum(other.seat.id == seat.id for other in self.sessions) >= limits.SOCKETS_A_SEAT:
                raise Refusal("limit", t("limit.sockets_a_seat", limit=limits.SOCKETS_A_SEAT))
            listing = await encounters.open_encounters(self._db, self._campaign)
            session.seat = seat
            self.sessions.append(session)
            session.send(welcome | {"seat": seat_form(seat), "encounters": listing})

    async def refresh_seats(self) -> None:
        """Bring each socket in line with its stored seat."""
        async with self._turn:
            stored = await self._stored_seats()
            for session in list(self.sessions):
                if seat := stored.get(session.seat.id):
                    await session.reseat(seat)
                else:
                    session.dismiss(Refusal("revoked", t("revoked")))

    async def list_encounters(self) -> None:
        async with self._turn:
            listing = await encounters.open_encounters(self._db, self._campaign)
            for session in self.sessions:
                session.send({"type": "encounters", "encounters": listing})

    async def stand(self, session: Session, *, want: bool) -> None:
        if want and session not in self.candidates:
            self.candidates.append(session)
        elif not want and session in self.candidates:
            self.candidates.remove(session)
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
        self.claimed = Lens(owns=frozenset().union(*(seat.owns for seat in stored if seat.role == "player")))
        return {seat.id: seat for seat in stored}
