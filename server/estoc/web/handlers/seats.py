"""Who sits at the table."""

import secrets

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.telling import Json
from estoc.journal import seats
from estoc.journal.campaigns import stored_receipt
from estoc.journal.database import t
from estoc.web.handlers import handles
from estoc.web.session import Session, seat_form
from estoc.wire.requests.seats import AskLease, Invite, IssueTicket, ListSeats, Pair, ReportOwners, Revoke


@handles(Pair)
async def pair(session: Session, request: Pair) -> Json:
    code = await seats.new_code(session.db, session.seat.campaign)
    return {"code": code.secret, "expires": code.expires}


@handles(Invite)
async def invite(session: Session, request: Invite) -> Json:
    name = request.name or rulesets.say(t(f"role.{request.role}"), session.language)
    ticket = await seats.invite(session.db, session.seat.campaign, request.role, name, request.owns)
    await session.hall.room(session).refresh_seats()
    return {"link": seats.link(session.address, ticket), "ticket": ticket.secret, "expires": ticket.expires}


@handles(ListSeats)
async def list_seats(session: Session, request: ListSeats) -> Json:
    return {
        "seats": [seat_form(seat) for seat in await seats.seats_of(session.db, session.seat.campaign)],
        "online": sorted({other.seat.id for other in session.hall.room(session).sessions}),
    }


@handles(Revoke)
async def revoke(session: Session, request: Revoke) -> None:
    db, campaign, command = session.db, session.seat.campaign, session.command(request)
    seat = await seats.find_seat(db, request.seat)
    if seat is not None and seat.campaign == campaign:
        await seats.revoke(db, seat, command)
    elif await stored_receipt(db, campaign, command) is None:
        raise Refusal("not_found", t("no_seat"))
    await session.hall.room(session).refresh_seats()


@handles(AskLease)
async def lease(session: Session, request: AskLease) -> Json:
    room = session.hall.room(session)
    await room.stand(session, want=request.want)
    return {"held": room.writer is session}


@handles(IssueTicket)
async def issue_ticket(session: Session, request: IssueTicket) -> Json:
    _must_be_writer(session)
    ticket = await seats.ticket_for_user(
        session.db, session.seat.campaign, request.user, request.role, request.name, request.owns
    )
    await session.hall.room(session).refresh_seats()
    challenge = secrets.token_urlsafe(24)
    return {"ticket": ticket.secret, "challenge": challenge, "proof": session.hall.proof(challenge)}


@handles(ReportOwners)
async def report_owners(session: Session, request: ReportOwners) -> None:
    _must_be_writer(session)
    await seats.set_owners(session.db, session.seat.campaign, request.owners)
    await session.hall.room(session).refresh_seats()


def _must_be_writer(session: Session) -> None:
    if session.hall.room(session).writer is not session:
        raise Refusal("forbidden", t("not_writer"))
