"""One authenticated socket: its seat, what it watches, and the frames that it is sent."""

import asyncio
from collections.abc import Coroutine
from typing import Any, NamedTuple

import orjson

from estoc import rulesets
from estoc.campaign.seating import Holdings
from estoc.engine import Refusal
from estoc.engine.lineup import AnyState
from estoc.engine.telling import Json, Teller, Unseen, plain_text
from estoc.engine.views import Viewer
from estoc.store.database import Database
from estoc.store.seats import Seat
from estoc.table.draft import Command
from estoc.table.recorder import Author
from estoc.table.table import Table
from estoc.text import Language
from estoc.text.keys import server_text
from estoc.web import limits
from estoc.web.campaign_sockets import CampaignSockets
from estoc.web.sender import Sender
from estoc.web.server import Server
from estoc.wire.requests.base import Request
from estoc.wire.shapes import Stream


class RefusalInFight(Refusal):
    """A refusal whose text may name fighters, told as one seat may know them."""

    def __init__(self, refusal: Refusal, state: AnyState | None, *, gm: bool) -> None:
        super().__init__(refusal.code, refusal.text, refusal.place)
        try:
            self.form = Teller(state, gm=gm).text(refusal.text)
        except (Unseen, KeyError):
            self.form = plain_text(server_text("ask_the_gm"))


class Watching(NamedTuple):
    table: Table
    peeks: bool


class Connection:
    def __init__(self, server: Server, sender: Sender, seat: Seat, language: Language, address: str) -> None:
        self.server = server
        self.sender = sender
        self.seat = seat
        self.holdings = Holdings()
        self.language = language
        self.address = address
        """The server's address as this client reached it, for links."""
        self.watching: dict[tuple[str, Stream], Watching] = {}
        self.long_requests: dict[str, asyncio.Task[None]] = {}
        self.ended = False

    @property
    def db(self) -> Database:
        return self.server.db

    @property
    def campaign_sockets(self) -> CampaignSockets:
        return self.server.sockets_of(self.seat.campaign)

    @property
    def is_gm(self) -> bool:
        return self.seat.role == "gm"

    def viewer(self, table: Table | None = None, *, peeks: bool = False) -> Viewer:
        if self.is_gm:
            return Viewer(gm=True, peeks=peeks)
        return self.holdings.viewer(table.encounter.id if table else None)

    def command(self, request: Request) -> str:
        """The request's id, made unique in the campaign."""
        return f"{self.seat.id}/{request.id}"

    def author(self, request: Request) -> Author:
        return Author(self.seat.name, self.command(request))

    def begin_long(self, request_id: str, work: Coroutine[Any, Any, None]) -> None:
        task = self.long_requests[request_id] = self.server.spawn(work)
        task.add_done_callback(lambda _: self.long_requests.pop(request_id))

    def send(self, frame: Json) -> None:
        self.sender.send(orjson.dumps(frame))

    async def table(self, encounter_id: str) -> Table:
        return await self.server.tables.get(encounter_id, self.seat.campaign)

    async def carry_out(self, table: Table, request: Request, command: Command) -> None:
        self.sender.gather()
        try:
            await table.carry_out(self.author(request), command)
        except Refusal as refusal:
            state = table.run.state if hasattr(table, "run") else None
            raise RefusalInFight(refusal, state, gm=self.is_gm) from None

    async def watch(self, table: Table, stream: Stream, since: int | None, *, peeks: bool) -> None:
        key = table.encounter.id, stream
        if key not in self.watching and len(self.watching) >= limits.WATCHES:
            raise Refusal("limit", server_text("limit.watches", limit=limits.WATCHES))
        self.watching[key] = Watching(table, peeks)
        shown = None
        # The seat can change, or the socket close, while the snapshot waits for the table's lock.
        while key in self.watching:
            viewer = Viewer() if stream == "public" else self.viewer(table, peeks=peeks)
            if viewer == shown:
                return
            try:
                await table.watch(self.sender, viewer, stream, since)
            except BaseException:
                self.unwatch(*key)
                raise
            shown, since = viewer, None
        table.audience.leave(self.sender, stream)

    def unwatch(self, encounter_id: str, stream: Stream) -> None:
        if watching := self.watching.pop((encounter_id, stream), None):
            watching.table.audience.leave(self.sender, stream)

    async def reseat(self, seat: Seat, holdings: Holdings) -> None:
        """The seat has changed: it gets a snapshot of each fight that it watches."""
        earlier, self.seat = self.seat, seat
        held, self.holdings = self.holdings, holdings
        if (earlier.role == "gm") != (seat.role == "gm"):
            # The numbering of events changes with the role, so the client must start afresh.
            self.dismiss(Refusal("revoked", server_text("revoked")))
        elif held != holdings:
            try:
                for (key, stream), (table, peeks) in list(self.watching.items()):
                    if stream == "seat" and held.viewer(key) != holdings.viewer(key):
                        await self.watch(table, stream, None, peeks=peeks)
            except Refusal:
                # It must not keep its old view. It will reconnect, and ask for the new one.
                self.end()
                self.server.spawn(self.sender.close(1011))

    def dismiss(self, reason: Refusal) -> None:
        self.send(refusal_frame(reason, None, self.language))
        self.end()
        self.server.spawn(self.sender.close(1008))

    def leave(self) -> None:
        """The socket has closed."""
        self.end()
        sockets = self.campaign_sockets
        if sockets.remove(self):
            self.server.spawn(sockets.assign_lease())

    def end(self) -> None:
        """From here on it is told nothing, and may do nothing."""
        self.ended = True
        self.server.cast_news.forget(self.seat.campaign, self)
        for encounter_id, stream in list(self.watching):
            self.unwatch(encounter_id, stream)
        for task in self.long_requests.values():
            task.cancel()


def refusal_frame(refusal: Refusal, request_id: str | None, language: Language) -> Json:
    form = refusal.form if isinstance(refusal, RefusalInFight) else plain_text(refusal.text)
    message = rulesets.say(form, language)
    frame: dict[str, Any] = {"type": "refusal", "id": request_id, "code": refusal.code, "text": form}
    if refusal.place:
        frame["place"] = refusal.place
        message = f"{'.'.join(map(str, refusal.place))}: {message}"
    return frame | {"message": message}
