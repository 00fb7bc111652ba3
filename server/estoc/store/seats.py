"""Seats, and the secrets that give access to them. Only hashes of the secrets are stored.

A pairing code makes a new GM's seat, and a ticket opens an existing seat. Each works once, and is exchanged
for a key, with which the client connects from then on.
"""

import hashlib
import itertools
import secrets
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import orjson

from estoc.engine.refusal import Refusal
from estoc.store.campaigns import Json, delete_document, dumps, new_id, put_document, write_once
from estoc.store.database import Database, Row, Statement
from estoc.text.keys import server_text
from estoc.wire.shapes import Role

PLAYS = "seat_plays"
"""The kind of the documents that say whom seats play."""

CODE_LIFE = 30 * 60
INVITATION_LIFE = 7 * 24 * 3600
TICKET_LIFE = 120
WRONG_CODES = 20
"""How many wrong pairing codes the whole server accepts per `CODE_LIFE`. A new code resets the count."""

# Crockford's alphabet: ten of these are 50 bits, and none is mistaken for another.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_TYPED = str.maketrans("OIL", "011", "- \u00a0\u2010\u2011\u2013")
_SEAT = (
    "SELECT seats.id, campaign, campaigns.name, role, seats.name, tabletop_user, owns"
    " FROM seats JOIN campaigns ON campaigns.id = campaign"
)


class Seat(NamedTuple):
    id: str
    campaign: str
    campaign_name: str
    role: Role
    name: str
    user: str | None
    owns: frozenset[str]


class OneTimeSecret(NamedTuple):
    """A pairing code or a ticket."""

    secret: str
    expires: float


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


async def find_seat(db: Database, seat_id: str) -> Seat | None:
    return _first(await db.read(f"{_SEAT} WHERE seats.id = ?", seat_id))


async def seats_of(db: Database, campaign: str) -> list[Seat]:
    return [
        _seat(row) for row in await db.read(f"{_SEAT} WHERE campaign = ? ORDER BY seats.created", campaign)
    ]


async def seat_for_key(db: Database, key: str, origin: str | None) -> Seat:
    """The seat that a key opens, if it comes from the origin that it was given to.

    HTTP requests pass None as `origin`, which skips that check.
    """
    rows = await db.read("SELECT seat, origin FROM keys WHERE hash = ?", hashed(key))
    if rows and origin is not None and rows[0][1] != origin:
        raise Refusal("unauthorized", server_text("wrong_origin"))
    if not rows or (seat := await find_seat(db, rows[0][0])) is None:
        raise Refusal("unauthorized", server_text("wrong_key"))
    return seat


async def new_code(db: Database, campaign: str) -> OneTimeSecret:
    letters, now = "".join(secrets.choice(_ALPHABET) for _ in range(10)), time.time()
    await db.write(
        ("DELETE FROM pairing_tries", ()),
        ("DELETE FROM pairing_codes WHERE expires < ?", (now,)),
        ("INSERT INTO pairing_codes VALUES (?, ?, ?)", (hashed(letters), campaign, now + CODE_LIFE)),
    )
    return OneTimeSecret(f"{letters[:4]}-{letters[4:8]}-{letters[8:]}", now + CODE_LIFE)


async def redeem_code(db: Database, code: str, name: str, origin: str) -> tuple[Seat, str]:
    """Exchange a pairing code for a new GM's seat and its key.

    The try is counted before the code is checked, so that simultaneous tries cannot exceed `WRONG_CODES`.
    """
    attempt, now = new_id(), time.time()
    count = (
        "INSERT INTO pairing_tries SELECT CAST(? AS TEXT), CAST(? AS DOUBLE PRECISION)"
        " WHERE (SELECT count(*) FROM pairing_tries) < ? RETURNING id"
    )
    _, counted = await db.write(
        ("DELETE FROM pairing_tries WHERE at < ?", (now - CODE_LIFE,)), (count, (attempt, now, WRONG_CODES))
    )
    if not counted:
        raise Refusal("limit", server_text("limit.pairing", limit=WRONG_CODES))
    spend = "DELETE FROM pairing_codes WHERE hash = ? AND expires > ? RETURNING campaign"
    (spent,) = await db.write((spend, (hashed(code.strip().upper().translate(_AS_TYPED)), now)))
    if not spent:
        raise Refusal("unauthorized", server_text("wrong_code"))
    seat_id, taken = new_id(), {seat.name for seat in await seats_of(db, spent[0][0])}
    name = next(
        each
        for each in itertools.chain([name], (f"{name} {n}" for n in itertools.count(2)))
        if each not in taken
    )
    forget_try: Statement = ("DELETE FROM pairing_tries WHERE id = ?", (attempt,))
    return await _give_key(db, seat_id, origin, forget_try, _new_seat(seat_id, spent[0][0], "gm", name))


async def invite(
    db: Database, campaign: str, role: Role, name: str, owns: Iterable[str] = (), plays: Json | None = None
) -> OneTimeSecret:
    seat_id = new_id()
    seat = _new_seat(seat_id, campaign, role, name, None, owns)
    held = put_document(campaign, PLAYS, seat_id, {"waits": True, **(plays or {})})
    return await _give_ticket(db, seat_id, INVITATION_LIFE, seat, held)


def rename(seat: Seat, name: str) -> Statement:
    return "UPDATE seats SET name = ? WHERE id = ?", (name, seat.id)


async def ticket_for_user(
    db: Database, campaign: str, user: str, role: Role, name: str, owns: Iterable[str]
) -> OneTimeSecret:
    """A ticket for a tabletop's user. He has one seat per campaign, which this creates or updates."""
    seat_id = user_seat_id(campaign, user)
    sql, params = _new_seat(seat_id, campaign, role, name, user, owns)
    sql += " ON CONFLICT (id) DO UPDATE SET role = excluded.role, name = excluded.name, owns = excluded.owns"
    return await _give_ticket(db, seat_id, TICKET_LIFE, (sql, params), news=seats_news(campaign))


async def ticket_for_owner(db: Database, campaign: str, name: str) -> OneTimeSecret:
    """A ticket for the one GM's seat of whoever comes from the home page."""
    seat_id = user_seat_id(campaign, "\n\nowner")
    sql, params = _new_seat(seat_id, campaign, "gm", name)
    return await _give_ticket(db, seat_id, TICKET_LIFE, (f"{sql} ON CONFLICT (id) DO NOTHING", params))


async def redeem_ticket(db: Database, ticket: str, origin: str) -> tuple[Seat, str]:
    spend = "DELETE FROM tickets WHERE hash = ? AND expires > ? RETURNING seat"
    (spent,) = await db.write((spend, (hashed(ticket), time.time())))
    if not spent:
        raise Refusal("unauthorized", server_text("wrong_ticket"))
    return await _give_key(db, spent[0][0], origin)


async def permanent_seat(db: Database, campaign: str, name: str) -> str:
    """The id of the GM's seat of that name, created if need be. It is for a key that is not stored."""
    seat_id = user_seat_id(campaign, f"\n{name}")
    sql, params = _new_seat(seat_id, campaign, "gm", name)
    await db.write((f"{sql} ON CONFLICT (id) DO NOTHING", params))
    return seat_id


async def set_owners(db: Database, campaign: str, owners: Mapping[str, Iterable[str]]) -> None:
    sql = "UPDATE seats SET owns = ? WHERE campaign = ? AND tabletop_user = ?"
    updates = [(sql, (dumps(sorted(owns)), campaign, user)) for user, owns in owners.items()]
    await db.write(*updates, news=seats_news(campaign))


async def revoke(db: Database, seat: Seat, command: str) -> None:
    removal: Statement = ("DELETE FROM seats WHERE id = ?", (seat.id,))
    held = delete_document(seat.campaign, PLAYS, seat.id)
    await write_once(db, seat.campaign, command, [removal, held], {}, news=seats_news(seat.campaign))


def link(address: str, ticket: OneTimeSecret) -> str:
    """The ticket is in the fragment, which a browser sends to no server or proxy."""
    return f"{address.rstrip('/')}/#ticket={ticket.secret}"


def seats_news(campaign: str) -> str:
    return f"seats {campaign}"


def user_seat_id(campaign: str, user: str) -> str:
    return hashed(f"{campaign}/{user}")[:16]


def _new_seat(
    seat_id: str, campaign: str, role: Role, name: str, user: str | None = None, owns: Iterable[str] = ()
) -> Statement:
    values = (seat_id, campaign, role, name, user, dumps(sorted(owns)), time.time())
    return "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", values


async def _give_ticket(
    db: Database, seat_id: str, life: float, *seat: Statement, news: str | None = None
) -> OneTimeSecret:
    ticket, now = secrets.token_urlsafe(24), time.time()
    await db.write(
        ("DELETE FROM tickets WHERE expires < ?", (now,)),
        *seat,
        ("INSERT INTO tickets VALUES (?, ?, ?)", (hashed(ticket), seat_id, now + life)),
        news=news,
    )
    return OneTimeSecret(ticket, now + life)


async def _give_key(db: Database, seat_id: str, origin: str, *before: Statement) -> tuple[Seat, str]:
    key = secrets.token_urlsafe(32)
    *_, rows = await db.write(
        *before,
        ("INSERT INTO keys VALUES (?, ?, ?)", (hashed(key), seat_id, origin)),
        (f"{_SEAT} WHERE seats.id = ?", (seat_id,)),
    )
    return _seat(rows[0]), key


def _first(rows: list[Row]) -> Seat | None:
    return _seat(rows[0]) if rows else None


def _seat(row: Row) -> Seat:
    seat_id, campaign, campaign_name, role, name, user, owns = row
    return Seat(seat_id, campaign, campaign_name, role, name, user, frozenset(orjson.loads(owns)))
