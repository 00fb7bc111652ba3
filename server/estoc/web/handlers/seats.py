"""Who sits at the table."""

import secrets

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.store import seats
from estoc.store.campaigns import stored_receipt
from estoc.text.keys import server_text
from estoc.web.campaign_sockets import seat_form
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.wire.requests.seats import AskLease, Invite, IssueTicket, ListSeats, Pair, ReportOwners, Revoke


@handles(Pair)
async def pair(connection: Connection, request: Pair) -> Json:
    code = await seats.new_code(connection.db, connection.seat.campaign)
    return {"code": code.secret, "expires": code.expires}


@handles(Invite)
async def invite(connection: Connection, request: Invite) -> Json:
    name = request.name or rulesets.say(server_text(f"role.{request.role}"), connection.language)
    ticket = await seats.invite(connection.db, connection.seat.campaign, request.role, name, request.owns)
    await connection.campaign_sockets.refresh_seats()
    return {
        "link": seats.link(connection.address, ticket),
        "ticket": ticket.secret,
        "expires": ticket.expires,
    }


@handles(ListSeats)
async def list_seats(connection: Connection, request: ListSeats) -> Json:
    return {
        "seats": [seat_form(seat) for seat in await seats.seats_of(connection.db, connection.seat.campaign)],
        "online": sorted({other.seat.id for other in connection.campaign_sockets.connections}),
    }


@handles(Revoke)
async def revoke(connection: Connection, request: Revoke) -> None:
    db, campaign, command = connection.db, connection.seat.campaign, connection.command(request)
    seat = await seats.find_seat(db, request.seat)
    if seat is not None and seat.campaign == campaign:
        await seats.revoke(db, seat, command)
    elif await stored_receipt(db, campaign, command) is None:
        raise Refusal("not_found", server_text("no_seat"))
    await connection.campaign_sockets.refresh_seats()


@handles(AskLease)
async def lease(connection: Connection, request: AskLease) -> Json:
    sockets = connection.campaign_sockets
    await sockets.ask_for_lease(connection, want=request.want)
    return {"held": sockets.writer is connection}


@handles(IssueTicket)
async def issue_ticket(connection: Connection, request: IssueTicket) -> Json:
    _must_be_writer(connection)
    ticket = await seats.ticket_for_user(
        connection.db, connection.seat.campaign, request.user, request.role, request.name, request.owns
    )
    await connection.campaign_sockets.refresh_seats()
    challenge = secrets.token_urlsafe(24)
    return {"ticket": ticket.secret, "challenge": challenge, "proof": connection.server.proof(challenge)}


@handles(ReportOwners)
async def report_owners(connection: Connection, request: ReportOwners) -> None:
    _must_be_writer(connection)
    await seats.set_owners(connection.db, connection.seat.campaign, request.owners)
    await connection.campaign_sockets.refresh_seats()


def _must_be_writer(connection: Connection) -> None:
    if connection.campaign_sockets.writer is not connection:
        raise Refusal("forbidden", server_text("not_writer"))
