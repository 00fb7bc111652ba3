"""Who sits at the table."""

import secrets

from estoc import rulesets
from estoc.campaign import seating
from estoc.campaign.characters import Cast
from estoc.engine import Refusal
from estoc.engine.refusal import unknown, within
from estoc.engine.telling import Json
from estoc.store import seats
from estoc.store.campaigns import stored_receipt
from estoc.text.keys import cast_text, server_text
from estoc.web.campaign_sockets import seat_form
from estoc.web.connection import Connection
from estoc.web.handlers import handles
from estoc.web.seating import bind_seats, change_seats, open_fights, played
from estoc.wire.requests.seats import (
    AskLease,
    ChangeSeat,
    Invite,
    IssueTicket,
    ListSeats,
    Pair,
    ReportOwners,
    Revoke,
    ToPlay,
)


@handles(Pair)
async def pair(connection: Connection, request: Pair) -> Json:
    code = await seats.new_code(connection.db, connection.seat.campaign)
    return {"code": code.secret, "expires": code.expires}


@handles(Invite)
async def invite(connection: Connection, request: Invite) -> Json:
    name = request.name or rulesets.say(server_text(f"role.{request.role}"), connection.language)
    campaign, (characters, fighters) = connection.seat.campaign, await _to_play(connection, request.plays)
    plays = {"characters": characters, "fighters": fighters}
    ticket = await seats.invite(connection.db, campaign, request.role, name, request.owns, plays)
    await bind_seats(connection.server, campaign)
    await connection.campaign_sockets.refresh_seats()
    return {
        "link": seats.link(connection.address, ticket),
        "ticket": ticket.secret,
        "expires": ticket.expires,
    }


@handles(ListSeats)
async def list_seats(connection: Connection, request: ListSeats) -> Json:
    db, campaign = connection.db, connection.seat.campaign
    stored = await seats.seats_of(db, campaign)
    holdings = await seating.holdings_of(db, campaign, stored)
    cast, fights = await Cast.read(db, campaign), await open_fights(connection.server, campaign)
    return {
        "seats": [seat_form(seat) for seat in stored],
        "plays": {seat_id: played(held, cast, fights) for seat_id, held in holdings.items()},
        "online": sorted({other.seat.id for other in connection.campaign_sockets.connections}),
    }


@handles(ChangeSeat)
async def change_seat(connection: Connection, request: ChangeSeat) -> None:
    seat = await seats.find_seat(connection.db, request.seat)
    if seat is None or seat.campaign != connection.seat.campaign:
        raise Refusal("not_found", server_text("no_seat"))
    changes = [seats.rename(seat, request.name)] if request.name else []
    if request.plays is not None:
        changes.append(seating.plays(seat, *await _to_play(connection, request.plays)))
    await change_seats(connection.server, seat.campaign, changes)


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


async def _to_play(connection: Connection, plays: list[ToPlay]) -> tuple[list[str], list[tuple[str, str]]]:
    """The characters and the fighters, each of whom must exist."""
    characters: list[str] = []
    fighters: list[tuple[str, str]] = []
    if not plays:
        return characters, fighters
    cast = await Cast.read(connection.db, connection.seat.campaign)
    for index, each in enumerate(plays):
        with within("plays", index):
            if each.character and not (each.encounter or each.fighter):
                characters.append(cast[each.character].id)
            elif each.encounter and each.fighter and not each.character:
                state = await (await connection.table(each.encounter)).look(lambda run: run.state)
                known = [*state.fighters, *(arrival.id for arrival in state.arrivals)]
                if each.fighter not in known:
                    raise Refusal("not_found", unknown(each.fighter, known), ("fighter",))
                fighters.append((each.encounter, each.fighter))
            else:
                raise Refusal("invalid", cast_text("error.to_play"))
    return characters, fighters


def _must_be_writer(connection: Connection) -> None:
    if connection.campaign_sockets.writer is not connection:
        raise Refusal("forbidden", server_text("not_writer"))
