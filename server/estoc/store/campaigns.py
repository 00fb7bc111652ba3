"""Campaigns, their JSON documents (the cast, house rules), and the server's own values in `meta`."""

import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson

from estoc.engine.refusal import Refusal, unknown
from estoc.store.database import Conflict, Database, Statement
from estoc.text.keys import server_text

DEFAULT_CAMPAIGN = "default"

Json = dict[str, Any]


class Campaign(NamedTuple):
    id: str
    name: str


def new_id() -> str:
    return secrets.token_hex(6)


def dumps(value: Any) -> str:
    return orjson.dumps(value).decode()


async def ensure_campaign(db: Database, name: str = DEFAULT_CAMPAIGN) -> Campaign:
    name = name.strip()
    if not 1 <= len(name) <= 120:
        raise Refusal("invalid", server_text("campaign_name"))
    _, found = await db.write(
        (
            "INSERT INTO campaigns VALUES (?, ?, ?) ON CONFLICT (name) DO NOTHING",
            (new_id(), name, time.time()),
        ),
        ("SELECT id, name FROM campaigns WHERE name = ?", (name,)),
    )
    return Campaign(*found[0])


async def find_campaign(db: Database, name: str) -> Campaign:
    known = {each: Campaign(key, each) for key, each in await db.read("SELECT id, name FROM campaigns")}
    if name.strip() not in known:
        raise Refusal("not_found", server_text("no_campaign", reason=unknown(name, known)))
    return known[name.strip()]


async def lasting_value(db: Database, key: str, first: str) -> str:
    """The value of that key in `meta`. If there is none yet, `first` is stored and returned."""
    _, found = await db.write(
        ("INSERT INTO meta VALUES (?, ?) ON CONFLICT (key) DO NOTHING", (key, first)),
        ("SELECT value FROM meta WHERE key = ?", (key,)),
    )
    return str(found[0][0])


async def set_address(db: Database, address: str) -> None:
    sql = "INSERT INTO meta VALUES ('address', ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
    await db.write((sql, (address,)))


async def last_address(db: Database) -> str | None:
    """The address of the last server that ran on this store."""
    found = await db.read("SELECT value FROM meta WHERE key = 'address'")
    return found[0][0] if found else None


async def documents(db: Database, campaign: str, kind: str) -> dict[str, Json]:
    rows = await db.read(
        "SELECT id, body FROM documents WHERE campaign = ? AND kind = ? ORDER BY id", campaign, kind
    )
    return {key: orjson.loads(body) for key, body in rows}


def put_document(campaign: str, kind: str, key: str, body: Json) -> Statement:
    sql = (
        "INSERT INTO documents VALUES (?, ?, ?, ?)"
        " ON CONFLICT (campaign, kind, id) DO UPDATE SET body = excluded.body"
    )
    return sql, (campaign, kind, key, dumps(body))


async def document(db: Database, campaign: str, kind: str, key: str) -> str | None:
    """One document's text, as `replace_document` wants it."""
    sql = "SELECT body FROM documents WHERE campaign = ? AND kind = ? AND id = ?"
    return next((str(body) for (body,) in await db.read(sql, campaign, kind, key)), None)


async def find_document(db: Database, campaign: str, kind: str, key: str) -> Json | None:
    text = await document(db, campaign, kind, key)
    return None if text is None else orjson.loads(text)


def replace_document(campaign: str, kind: str, key: str, read: str | None, body: Json) -> Statement:
    """It conflicts if the document is no longer the text that was `read`, by giving it a null body."""
    sql = (
        "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT (campaign, kind, id)"
        " DO UPDATE SET body = CASE WHEN documents.body = ? THEN excluded.body END"
    )
    return sql, (campaign, kind, key, dumps(body), read or "")


def delete_document(campaign: str, kind: str, key: str) -> Statement:
    return "DELETE FROM documents WHERE campaign = ? AND kind = ? AND id = ?", (campaign, kind, key)


async def stored_receipt(db: Database, campaign: str, command: str) -> Json | None:
    found = await db.read("SELECT result FROM receipts WHERE campaign = ? AND command = ?", campaign, command)
    return orjson.loads(found[0][0]) if found else None


def keep_receipt(campaign: str, command: str, result: Json) -> Statement:
    return "INSERT INTO receipts VALUES (?, ?, ?)", (campaign, command, dumps(result))


async def write_once(
    db: Database,
    campaign: str,
    command: str,
    statements: Sequence[Statement],
    result: Json,
    news: str | None = None,
) -> Json:
    """Commit a command that belongs to no fight. A repeat gets the same result, and writes nothing."""
    try:
        await db.write(keep_receipt(campaign, command, result), *statements, news=news)
    except Conflict:
        if (earlier := await stored_receipt(db, campaign, command)) is None:
            raise
        return earlier
    return result
